//! One person: their tables, their name, and blocking them.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use super::{after, block};
use crate::service::actions::OperatorAction;
use crate::service::admin::{self, ListedTable};
use crate::service::{Account, AccountId, Error, Result};
use crate::web::http::{Page, RequestContext, Response, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/admin/people/{id}", get(show)).route("/admin/people/{id}", post(act));
}

#[derive(Template)]
#[template(path = "operator/person.html")]
struct Person<'a> {
    page: Page<'a>,
    person: Account,
    tables: Vec<ListedTable>,

    is_own: bool,
}

fn named(ctx: &RequestContext) -> Result<(Account, Vec<ListedTable>)> {
    admin::person(&ctx.service, AccountId(ctx.params.id.parse().map_err(|_| Error::NotFound)?))
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    ctx.operator()?;
    let (person, tables) = named(ctx)?;
    let is_own = ctx.visitor().is_some_and(|visitor| visitor.id == person.id);
    Response::html(&Person { page: Page::new(ctx, person.address.to_string()), person, tables, is_own })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum PersonForm {
    Rename(NameForm),
    Block,
    Unblock,
    Unseat,
}

fields! { struct NameForm { new_name: String } }

fn act(ctx: &mut RequestContext) -> Result<Response> {
    let operator = ctx.operator()?;
    let address = named(ctx)?.0.address;
    let action = match ctx.form.parse()? {
        PersonForm::Rename(form) => OperatorAction::Rename { address, name: form.new_name },
        PersonForm::Block => block(ctx, address)?,
        PersonForm::Unblock => OperatorAction::SetBlocked { address, blocked: false },
        PersonForm::Unseat => OperatorAction::UnseatEverywhere(address),
    };
    let done = action.perform(&ctx.service, &operator);
    after(ctx, done, show)
}
