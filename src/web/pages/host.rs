//! The host's page: inviting, adding bots, and starting.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use super::table::Terms;
use crate::engine::{Seat, Stage};
use crate::service::actions::TableAction;
use crate::service::lobby::{self, HostView};
use crate::service::{Answer, InvitationId, Result, SeatId, table};
use crate::web::http::{Page, RequestContext, Response, get, post_list};
use crate::{paths, say};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/t/{table}/host", get(show)).route("/t/{table}/host", post_list(act));
}

#[derive(Template)]
#[template(path = "host.html")]
struct Host<'a> {
    page: Page<'a>,
    view: &'a HostView,
    terms: Terms,
    /// Each seat's label, its id unless it is the host's own, and whether it is a bot's.
    seats: Vec<(String, Option<i64>, bool)>,
    still_needed: u8,
    is_full: bool,
    awaits_answers: bool,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = lobby::host_view(&ctx.service, &ctx.table()?, ctx.signed_in()?)?;
    let position = &view.position;
    let words = ctx.words;
    let ledger = &position.ledger;
    if ledger.stage != Stage::Lobby {
        return Ok(Response::redirect(
            view.own_seat.map_or_else(|| paths::table(position.table()), |token| token.path()),
        ));
    }
    let seats = Seat::all(ledger.seat_count()).zip(&view.seat_ids);
    let pending = view.guests.iter().filter(|guest| guest.answer == Answer::Pending).count();
    Response::html(&Host {
        page: Page::of_game(ctx, say!(words, "host-title", game = position.edition.title(words)), position.edition),
        view: &view,
        terms: Terms::new(position, view.seat_ids.len() + pending, words),
        seats: seats
            .map(|(seat, id)| {
                (
                    position.audience(words).seat_label(seat),
                    (seat != Seat::FIRST).then_some(id.0),
                    ledger.seats[seat.index()].held_by_bot,
                )
            })
            .collect(),
        still_needed: ledger.seat_range.start().saturating_sub(ledger.seat_count()),
        is_full: ledger.is_full(),
        awaits_answers: pending > 0,
    })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum HostForm {
    Invite(InviteForm),
    Resend(Target),
    Uninvite(Target),
    Unseat(Target),
    Bot(BotForm),
    Rename(NameForm),
    List,
    Unlist,
    Start,
    Cancel,
}

fields! { struct InviteForm { addresses: String } }
fields! { struct BotForm { bot: String } }
fields! { struct NameForm { title: String } }
fields! { struct Target { id: String } }

fn act(ctx: &mut RequestContext) -> Result<Response> {
    let table = ctx.table()?;
    let id = |target: Target| target.id.parse().unwrap_or_default();
    let action = match ctx.form.parse()? {
        HostForm::Invite(InviteForm { addresses }) => TableAction::Invite(addresses),
        HostForm::Resend(guest) => TableAction::ResendInvitation(InvitationId(id(guest))),
        HostForm::Uninvite(guest) => TableAction::WithdrawInvitation(InvitationId(id(guest))),
        HostForm::Unseat(seat) => TableAction::RemoveSeat(SeatId(id(seat))),
        HostForm::Bot(BotForm { bot }) => TableAction::AddBot(bot.parse().unwrap_or_default()),
        HostForm::Rename(NameForm { title }) => TableAction::Rename(title),
        HostForm::List => TableAction::SetListed(true),
        HostForm::Unlist => TableAction::SetListed(false),
        HostForm::Start => TableAction::Start,
        HostForm::Cancel => TableAction::Cancel,
    };
    let sends_mail = matches!(action, TableAction::Invite(_) | TableAction::ResendInvitation(_));
    let next = if sends_mail { paths::with_flag(&paths::host(&table), "invited") } else { paths::host(&table) };
    match action.perform(&ctx.service, &table, &ctx.caller()) {
        // Once the table has started there is no form to show the refusal beside.
        Err(error) if table::public_view(&ctx.service, &table)?.position.ledger.stage != Stage::Lobby => Err(error),
        outcome => ctx.after(outcome, next, show),
    }
}
