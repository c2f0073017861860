//! What a player does with a seat besides playing it: standing orders, votes, its link, and leaving.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::seat;
use crate::engine::Stage;
use crate::person::Address;
use crate::present::Words;
use crate::say;
use crate::service::{Motion, Nonce, Result, SeatView};
use crate::web::frame::{MoveForm, Page, Reply, Visit, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/s/{token}/orders", get(orders))
        .route("/s/{token}/orders", post(instruct))
        .route("/s/{token}/options", get(options))
        .route("/s/{token}/vote", post(vote))
        .route("/s/{token}/replace-link", post(replace_link))
        .route("/s/{token}/substitute", post(ask_substitute))
        .route("/s/{token}/keep", post(keep_seat))
        .route("/s/{token}/resign", post(resign));
}

#[derive(Template)]
#[template(path = "orders.html")]
struct Orders<'a> {
    page: &'a Page<'a>,
    base: &'a str,
    in_force: Vec<String>,
    forms: Vec<MoveForm<'a>>,
}

fn orders(visit: &mut Visit) -> Result<Reply> {
    let view = visit.seat()?;
    let (position, words, base) = (view.position(), visit.words, view.token.path());
    let page = Page::of_game(visit, words.get("orders-title"), position.edition);
    let mut forms = position.sight.order_forms(&view.orders, &position.audience(words));
    forms.retain(|_| position.ledger.stage == Stage::Playing);
    Reply::html(&Orders {
        page: &page,
        base: &base,
        in_force: position.sight.orders_in_words(&view.orders, words),
        forms: MoveForm::all(&page, &format!("{base}/orders?nonce={}", Nonce::fresh()), None, &forms),
    })
}

fn instruct(visit: &mut Visit) -> Result<Reply> {
    let nonce = Nonce::from_client(&visit.query.text("nonce"));
    let done = visit.service.instruct(&visit.seat_token(), &MoveForm::line(&visit.form), &nonce);
    visit.then(done.map(|()| visit.path.clone()), orders)
}

/// A motion as one seat sees it.
pub(super) struct Vote {
    pub motion: Motion,
    pub question: String,
    pub tally: String,
    pub is_proposed: bool,
    pub in_favour: bool,
}

impl Vote {
    pub fn all(view: &SeatView, words: Words) -> Vec<Vote> {
        let audience = view.position().audience(words);
        let votes = view.ballots.iter().map(|ballot| {
            let (agreed, others) =
                (audience.names_of(ballot.in_favour.clone()), audience.names_of(ballot.yet_to_agree.clone()));
            Vote {
                motion: ballot.motion,
                question: match ballot.motion {
                    Motion::Pause => words.get("vote-pause"),
                    Motion::Abandon => words.get("vote-abandon"),
                    Motion::Replace { seat, .. } => say!(words, "vote-replace", name = audience.name(seat)),
                },
                tally: match (ballot.in_favour.len(), ballot.yet_to_agree.len()) {
                    (0, 1) => words.get("vote-yours-alone"),
                    (0, _) => say!(words, "vote-needs", names = others),
                    _ => say!(words, "vote-tally", agreed = agreed, others = others),
                },
                is_proposed: !ballot.in_favour.is_empty() || matches!(ballot.motion, Motion::Replace { .. }),
                in_favour: ballot.in_favour.contains(&view.seat),
            }
        });
        votes.collect()
    }
}

#[derive(Template)]
#[template(path = "options.html")]
struct Options<'a> {
    page: Page<'a>,
    view: &'a SeatView,
    base: String,
    url: String,
    votes: Vec<Vote>,
    is_owner: bool,
    /// Who has been offered the seat.
    substitute: Option<Address>,
}

fn options(visit: &mut Visit) -> Result<Reply> {
    let view = visit.seat()?;
    Reply::html(&Options {
        page: Page::of_game(visit, visit.words.get("options-title"), view.position().edition),
        view: &view,
        base: view.token.path(),
        url: visit.service.links.url(&view.token.path()),
        votes: Vote::all(&view, visit.words),
        is_owner: view.is_owned_by(visit.visitor()),
        substitute: visit.visitor().map_or(Ok(None), |player| visit.service.substitute_asked(&view.token, player))?,
    })
}

fn vote(visit: &mut Visit) -> Result<Reply> {
    let voted =
        visit.service.vote(&visit.seat_token(), visit.form.text("motion").parse()?, visit.form.text("vote") == "yes");
    seat::back(visit, voted, "")
}

fn replace_link(visit: &mut Visit) -> Result<Reply> {
    let token = visit.service.replace_link(&visit.seat_token(), visit.visitor(), &visit.nonce());
    visit.then(token.map(|token| format!("{}/options?replaced", token.path())), options)
}

fn ask_substitute(visit: &mut Visit) -> Result<Reply> {
    let asked =
        visit.service.ask_substitute(&visit.seat_token(), visit.member()?, &visit.form.text("address"), &visit.client);
    visit.then(asked.map(|()| format!("{}/options?asked", visit.seat_token().path())), options)
}

fn keep_seat(visit: &mut Visit) -> Result<Reply> {
    let kept = visit.service.keep_seat(&visit.seat_token(), visit.member()?);
    visit.then(kept.map(|()| format!("{}/options", visit.seat_token().path())), options)
}

fn resign(visit: &mut Visit) -> Result<Reply> {
    if !visit.form.has("sure") {
        return visit.show_again(crate::refusal!("error-not-confirmed").into(), options);
    }
    let table = visit.service.resign(&visit.seat_token(), visit.visitor());
    visit.then(table.map(|table| format!("/t/{table}")), options)
}
