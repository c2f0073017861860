//! `/admin`: the site's health, its failed mail, and finding a table or a person.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use super::{after, block};
use crate::person::{Address, Contact};
use crate::service::actions::OperatorAction;
use crate::service::admin::{self, DamagedTable, Health, ListedTable, TableFilter};
use crate::service::outbox::MailRecord;
use crate::service::{AccountId, Caller, Result, Status};
use crate::web::http::{Page, RequestContext, Response, get, post};

/// Of each list. A search narrows it.
const MOST_SHOWN: usize = 30;

pub fn routes(config: &mut ServiceConfig) {
    config.route("/admin", get(show)).route("/admin", post(act)).route("/admin/find", get(find));
}

#[derive(Template)]
#[template(path = "operator/overview.html")]
struct Overview<'a> {
    page: Page<'a>,
    health: Health,
    blocked: Vec<Address>,
}

impl Overview<'_> {
    /// The newest come first.
    fn failed(&self) -> Vec<&MailRecord> {
        self.health.mail.failed.iter().rev().take(MOST_SHOWN).collect()
    }

    fn why_stuck(&self) -> Option<&str> {
        self.health.mail.stuck.iter().find_map(|mail| mail.error.as_deref())
    }

    fn own_address(&self) -> &str {
        self.page.account().map_or("", |account| account.address.as_str())
    }
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    ctx.operator()?;
    let (health, blocked) = (admin::health(&ctx.service)?, admin::blocked(&ctx.service)?);
    Response::html(&Overview { page: Page::new(ctx, ctx.words.get("admin-title")), health, blocked })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum OverviewForm {
    Test(AddressForm),
    Retry(MailForm),
    Block(AddressForm),
    Unblock(AddressForm),
}

fields! { struct AddressForm { address: String } }
fields! { struct MailForm { id: String } }

fn act(ctx: &mut RequestContext) -> Result<Response> {
    let operator = ctx.operator()?;
    let done = perform(ctx, &operator);
    after(ctx, done, show)
}

fn perform(ctx: &RequestContext, operator: &Caller) -> Result<()> {
    let address = |form: AddressForm| Contact::parse_one(&form.address).map(|contact| contact.address);
    let full = |address: Address| address.require_full_domain().map(|()| address);
    let actions = match ctx.form.parse()? {
        OverviewForm::Test(to) => {
            vec![OperatorAction::SendTestMail { to: full(address(to)?)?, language: ctx.words.language() }]
        }
        OverviewForm::Block(form) => vec![block(ctx, address(form)?)?],
        OverviewForm::Unblock(form) => vec![OperatorAction::SetBlocked { address: address(form)?, blocked: false }],
        OverviewForm::Retry(MailForm { id }) => {
            let mut failed = admin::health(&ctx.service)?.mail.failed;
            failed.retain(|mail| id == "all" || mail.id.0.to_string() == id);
            OperatorAction::retry_all(&failed)
        }
    };
    actions.iter().try_for_each(|action| action.perform(&ctx.service, operator).map(drop))
}

#[derive(Template)]
#[template(path = "operator/found.html")]
struct Found<'a> {
    page: Page<'a>,
    query: String,
    people: Vec<(AccountId, Contact)>,
    tables: Vec<ListedTable>,
    damaged: Vec<DamagedTable>,
    is_cut_short: bool,
}

fields! { struct Search { q: String } }

fn find(ctx: &mut RequestContext) -> Result<Response> {
    ctx.operator()?;
    let query = ctx.query.parse::<Search>()?.q;
    let mut people = admin::find_people(&ctx.service, &query)?;
    let mut is_cut_short = people.len() > MOST_SHOWN;
    people.truncate(MOST_SHOWN);

    let filter =
        TableFilter { statuses: vec![Status::Lobby, Status::Playing], player: Some(query.clone()), idle: None };
    let mut tables = Vec::new();
    let damaged = admin::list_tables(&ctx.service, &filter, |table| match tables.len() < MOST_SHOWN {
        true => tables.push(table),
        false => is_cut_short = true,
    })?;
    let page = Page::new(ctx, ctx.words.get("admin-find-title"));
    Response::html(&Found { page, query, people, tables, damaged, is_cut_short })
}
