//! The two ways to join: an invitation's link, and the link that a host shares.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::new_table::joiner;
use super::table::Terms;
use crate::engine::{Receipt, Stage};
use crate::present::Block;
use crate::say;
use crate::service::{InvitationState, InvitationView, Result};
use crate::web::frame::{Page, Reply, Visit, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/i/{token}", get(invitation))
        .route("/i/{token}", post(accept))
        .route("/i/{token}/decline", post(decline))
        .route("/i/{token}/refuse", get(invitation))
        .route("/i/{token}/refuse", post(refuse_all))
        .route("/i/{token}/allow", post(allow_again))
        .route("/t/{table}/join/{code}", get(join_page))
        .route("/t/{table}/join/{code}", post(join));
}

#[derive(Template)]
#[template(path = "invitation.html")]
struct Invitation<'a> {
    page: Page<'a>,
    view: &'a InvitationView,
    terms: Terms,
    primer: Vec<Block>,
    /// Seen before the shout is given, it proves that the table's secret came first.
    receipt: Receipt,
}

fn invitation(visit: &mut Visit) -> Result<Reply> {
    let view = visit.service.invitation(visit.param("token"))?;
    let (edition, words) = (view.position.edition, visit.words);
    if let (InvitationState::Accepted(Some(seat)), true) = (&view.state, visit.path == view.path) {
        return Ok(Reply::redirect(seat.path()));
    }
    let title = say!(words, "invitation-title", name = &view.inviter, game = edition.title(words));
    Reply::html(&Invitation {
        page: Page::of_game(visit, title, edition),
        view: &view,
        terms: Terms::new(&view.position, view.expected_players, words),
        primer: (edition.primer)(words),
        receipt: view.position.ledger.receipt(),
    })
}

fn answered(visit: &mut Visit, outcome: Result<()>) -> Result<Reply> {
    let path = visit.service.invitation(visit.param("token"))?.path;
    visit.then(outcome.map(|()| path), invitation)
}

fn accept(visit: &mut Visit) -> Result<Reply> {
    let outcome = visit.service.accept_invitation(visit.param("token"), &joiner(visit), visit.words.language());
    answered(visit, outcome)
}

fn decline(visit: &mut Visit) -> Result<Reply> {
    let outcome = visit.service.decline_invitation(visit.param("token"));
    answered(visit, outcome)
}

/// Also an invitation's one-click unsubscribe, which must be answered without a redirect.
fn refuse_all(visit: &mut Visit) -> Result<Reply> {
    visit.service.refuse_invitations(visit.param("token"), true)?;
    invitation(visit)
}

fn allow_again(visit: &mut Visit) -> Result<Reply> {
    let outcome = visit.service.refuse_invitations(visit.param("token"), false);
    answered(visit, outcome)
}

#[derive(Template)]
#[template(path = "join.html")]
struct Join<'a> {
    page: Page<'a>,
    terms: Terms,
    primer: Vec<Block>,
    /// Seen before the shout is given, it proves that the table's secret came first.
    receipt: Receipt,
    has_room: bool,
}

fn join_page(visit: &mut Visit) -> Result<Reply> {
    let (position, seat) = visit.service.join_view(&visit.table()?, visit.param("code"), visit.visitor())?;
    if let Some(token) = seat {
        return Ok(Reply::redirect(token.path()));
    }
    let (edition, ledger, words) = (position.edition, &position.ledger, visit.words);
    Reply::html(&Join {
        page: Page::of_game(visit, say!(words, "join-title", game = edition.title(words)), edition),
        terms: Terms::new(&position, ledger.seats.len() + 1, words),
        primer: (edition.primer)(words),
        receipt: ledger.receipt(),
        has_room: ledger.stage == Stage::Lobby && ledger.seat_count() < *ledger.seat_range.end(),
    })
}

fn join(visit: &mut Visit) -> Result<Reply> {
    let seat = visit.service.join(&visit.table()?, visit.param("code"), visit.member()?, &joiner(visit));
    visit.then(seat.map(|token| token.path()), join_page)
}
