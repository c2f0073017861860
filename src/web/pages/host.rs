//! The host's page: inviting, adding bots, and starting.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::table::Terms;
use crate::engine::{Seat, Stage};
use crate::say;
use crate::service::{Answer, Error, HostView, InvitationId, Result, SeatId};
use crate::web::frame::{Page, Reply, Visit, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/t/{table}/host", get(show)).route("/t/{table}/host", post(act));
}

#[derive(Template)]
#[template(path = "host.html")]
struct Host<'a> {
    page: Page<'a>,
    view: &'a HostView,
    terms: Terms,
    /// Each seat's label, and its id unless it is the host's own.
    seats: Vec<(String, Option<i64>)>,
    still_needed: u8,
    is_full: bool,
    awaits_answers: bool,
}

fn show(visit: &mut Visit) -> Result<Reply> {
    let view = visit.service.host_view(&visit.table()?, visit.member()?)?;
    let (position, words) = (&view.position, visit.words);
    let ledger = &position.ledger;
    if ledger.stage != Stage::Lobby {
        return Ok(Reply::redirect(
            view.own_seat.map_or_else(|| format!("/t/{}", position.table()), |token| token.path()),
        ));
    }
    let seats = Seat::all(ledger.seat_count()).zip(&view.seat_ids);
    let pending = view.guests.iter().filter(|guest| guest.answer == Answer::Pending).count();
    Reply::html(&Host {
        page: Page::of_game(visit, say!(words, "host-title", game = position.edition.title(words)), position.edition),
        view: &view,
        terms: Terms::new(position, view.seat_ids.len() + pending, words),
        seats: seats
            .map(|(seat, id)| (position.audience(words).seat_label(seat), (seat != Seat::FIRST).then_some(id.0)))
            .collect(),
        still_needed: ledger.seat_range.start().saturating_sub(ledger.seat_count()),
        is_full: ledger.seat_count() >= *ledger.seat_range.end(),
        awaits_answers: pending > 0,
    })
}

fn act(visit: &mut Visit) -> Result<Reply> {
    let (table, host, service, form) = (&visit.table()?, visit.member()?, &visit.service, &visit.form);
    let id = form.text("id").parse().unwrap_or_default();
    let done = match &*form.text("do") {
        "invite" => service.invite(table, host, &form.text("addresses"), &visit.client),
        "resend" => service.resend_invitation(table, host, InvitationId(id), &visit.nonce(), &visit.client),
        "uninvite" => service.remove_invitation(table, host, InvitationId(id)),
        "unseat" => service.remove_seat(table, host, SeatId(id)),
        "bot" => service.add_bot(table, host, form.text("bot").parse().unwrap_or_default(), &visit.nonce()),
        "list" => service.set_listed(table, host, true),
        "unlist" => service.set_listed(table, host, false),
        "start" => service.start_table(table, host),
        "cancel" => service.cancel_table(table, host),
        _ => Err(Error::NotFound),
    };
    match done {
        // Once the table has started there is no form to show the refusal beside.
        Err(error) if service.table(table)?.position.ledger.stage != Stage::Lobby => Err(error),
        done => visit.then(done.map(|()| visit.path.clone()), show),
    }
}
