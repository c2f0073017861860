//! The form that checks an export. Anyone may use it, so what it can cost is bounded.

use std::sync::{Mutex, PoisonError};

use actix_web::http::StatusCode;
use actix_web::web::ServiceConfig;
use askama::Template;
use tokio::sync::Semaphore;

use crate::catalog::Edition;
use crate::engine::audit::Flaw;
use crate::engine::{Receipt, Refusal};
use crate::refusal;
use crate::service::Result;
use crate::service::audit::{Report, explain, read_receipts};
use crate::web::frame::{Fields, Page, Reply, Trouble, Visit, get, upload};

const MAX_UPLOAD_MIB: usize = 4;

/// Checks take one core between them, and few threads wait for it, so tables always play on.
static ADMITTED: Semaphore = Semaphore::const_new(4);
static CHECKING: Mutex<()> = Mutex::new(());

pub fn routes(config: &mut ServiceConfig) {
    config.route("/verify", get(form)).route("/verify", upload(check, MAX_UPLOAD_MIB << 20));
}

#[derive(Template)]
#[template(path = "audit/verify.html")]
struct VerifyPage<'a> {
    page: Page<'a>,
    report: Option<Report>,
    faults: Vec<String>,
}

fn form(visit: &mut Visit) -> Result<Reply> {
    let page = Page::new(visit, visit.words.get("link-verify"));
    Reply::html(&VerifyPage { page, report: None, faults: Vec::new() })
}

fn sent(form: &Fields) -> std::result::Result<(&[u8], Vec<Receipt>), Refusal> {
    let file = match (form.bytes("file"), form.bytes("text").trim_ascii()) {
        ([], []) => return Err(refusal!("audit-verify-nothing")),
        (file, []) | ([], file) => file,
        _ => return Err(refusal!("audit-verify-both")),
    };
    Ok((file, read_receipts(&form.text("receipts"))?))
}

fn check(visit: &mut Visit) -> Result<Reply> {
    let (file, receipts) = match sent(&visit.form) {
        Ok(sent) => sent,
        Err(refusal) => return visit.show_again(refusal.into(), form),
    };
    let Ok(_admitted) = ADMITTED.try_acquire() else {
        return Ok(Trouble::new(StatusCode::SERVICE_UNAVAILABLE, refusal!("audit-verify-busy")).reply(visit));
    };
    let _checking = CHECKING.lock().unwrap_or_else(PoisonError::into_inner);
    let words = visit.words;
    match Edition::verify(file, &receipts) {
        Ok((edition, verified)) => Reply::html(&VerifyPage {
            page: Page::new(visit, words.get("audit-verify-passed")),
            report: Some(Report::new(edition, &verified, words)),
            faults: Vec::new(),
        }),
        Err(flaw) => failed(visit, &flaw),
    }
}

fn failed(visit: &Visit, flaw: &Flaw) -> Result<Reply> {
    let page = Page::new(visit, visit.words.get("audit-verify-failed"));
    let reply = Reply::html(&VerifyPage { page, report: None, faults: explain(flaw, visit.words) })?;
    Ok(reply.with_status(StatusCode::UNPROCESSABLE_ENTITY))
}
