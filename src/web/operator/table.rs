//! One table, and what the operator can do at it.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use super::after;
use crate::engine::{Seat, Stage, Time};
use crate::person::{Address, Contact, tidy_name};
use crate::service::actions::{OperatorAction, TableAction};
use crate::service::admin::{self, ListedTable};
use crate::service::{Caller, Error, Result};
use crate::web::http::{Page, RequestContext, Response, get, post};
use crate::{paths, refusal};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/admin/tables/{table}", get(show)).route("/admin/tables/{table}", post(act));
}

#[derive(Template)]
#[template(path = "operator/table.html")]
struct Table<'a> {
    page: Page<'a>,
    public_path: String,
    seats: Vec<SeatLine>,
    is_open: bool,
    is_playing: bool,
    /// It is set where the log cannot be read.
    damage: Option<String>,
}

struct SeatLine {
    seat: Seat,
    label: String,
    name: String,
    is_unreachable: bool,
    /// Its form was just sent, and refused.
    was_refused: bool,
    address: Option<Address>,
    is_a_persons: bool,
    awaited_since: Option<Time>,
}

fn seat_lines(table: &ListedTable, ctx: &RequestContext) -> Vec<SeatLine> {
    let line = |seat: Seat| SeatLine {
        seat,
        label: table.position.audience(ctx.words).seat_label(seat),
        name: table.position.names[seat.index()].clone(),
        is_unreachable: table.is_unreachable[seat.index()],
        was_refused: matches!(ctx.form.parse(), Ok(TableForm::Move(form)) if form.seat == seat.to_string()),
        address: table.addresses[seat.index()].clone(),
        is_a_persons: !table.is_vacated[seat.index()],
        awaited_since: table.awaited.iter().find(|(awaited, _)| *awaited == seat).map(|(_, since)| *since),
    };
    Seat::all(table.position.ledger.seat_count()).map(line).collect()
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    ctx.operator()?;
    let id = ctx.table()?;
    let (title, seats, stage, damage) = match admin::table(&ctx.service, &id) {
        Ok(table) => (table.position.title(ctx.words), seat_lines(&table, ctx), table.position.ledger.stage, None),
        Err(Error::Damaged { damage, .. }) => (id.to_string(), Vec::new(), Stage::Playing, Some(damage.to_string())),
        Err(error) => return Err(error),
    };
    let (is_open, is_playing) = (!stage.is_over(), stage == Stage::Playing);
    Response::html(&Table {
        page: Page::new(ctx, title),
        public_path: paths::table(&id),
        seats,
        is_open,
        is_playing,
        damage,
    })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum TableForm {
    Move(SeatForm),
    Link(SeatForm),
    Bot(SeatForm),
    Abandon,
}

fields! { struct SeatForm { seat: String, address: String, holder: String } }

fn act(ctx: &mut RequestContext) -> Result<Response> {
    let operator = ctx.operator()?;
    let done = perform(ctx, &operator);
    after(ctx, done, show)
}

fn perform(ctx: &RequestContext, operator: &Caller) -> Result<()> {
    let table = ctx.table()?;
    let seat = |form: &SeatForm| form.seat.parse::<Seat>().map_err(|_| Error::NotFound);
    let action = match ctx.form.parse()? {
        TableForm::Move(form) => {
            let mut to = Contact::parse_one(&form.address)?;
            if to.name.is_empty() && !form.holder.trim().is_empty() {
                to.name = tidy_name(&form.holder)?;
            }
            to.address.require_full_domain()?;
            TableAction::MoveSeat { seat: seat(&form)?, to }
        }
        TableForm::Link(form) => {
            // The page never shows the link, so one that cannot be mailed would lock its player out.
            if admin::table(&ctx.service, &table)?.is_unreachable.get(seat(&form)?.index()) == Some(&true) {
                return Err(refusal!("admin-unreachable").into());
            }
            TableAction::RenewLink(seat(&form)?)
        }
        TableForm::Bot(form) => TableAction::GiveToBot(seat(&form)?),
        TableForm::Abandon => return OperatorAction::abandon(&ctx.service, &table, operator),
    };
    action.perform(&ctx.service, &table, operator).map(drop)
}
