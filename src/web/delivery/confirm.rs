//! Where a move's link in a mail leads: that one move, and a button. Only the button plays it.

use askama::Template;

use crate::engine::DecisionId;
use crate::present::Block;
use crate::service::Result;
use crate::web::frame::{Page, Reply, Visit};

#[derive(Template)]
#[template(path = "delivery/confirm.html")]
struct ConfirmPage<'a> {
    page: Page<'a>,
    seat_path: String,
    /// None where the move can no longer be made.
    offer: Option<Offer>,
}

struct Offer {
    decision: DecisionId,
    text: String,
    meaning: Option<String>,
    ask: Option<String>,
    lead: Vec<Block>,
}

pub(super) fn show(visit: &mut Visit) -> Result<Reply> {
    let decision = DecisionId::from_client(visit.query.text("decision"));
    match visit.service.try_move(&visit.seat_token(), &decision, &visit.query.text("move")) {
        Ok(text) => page(visit, Some((decision, text))),
        Err(error) => visit.show_again(error, |visit| page(visit, None)),
    }
}

fn page(visit: &mut Visit, legal: Option<(DecisionId, String)>) -> Result<Reply> {
    let view = visit.seat()?;
    let (position, words) = (view.position(), visit.words);
    let offer = legal.map(|(decision, text)| Offer {
        meaning: view.meaning_of(&text, words),
        ask: position.ask(words).map(|ask| ask.text),
        lead: position.scene(words).lead,
        decision,
        text,
    });
    let title = words.get(if offer.is_some() { "confirm-title" } else { "confirm-gone-title" });
    Reply::html(&ConfirmPage {
        page: Page::of_game(visit, title, position.edition),
        seat_path: view.token.path(),
        offer,
    })
}
