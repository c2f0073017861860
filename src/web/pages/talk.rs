//! Table talk: its part of a seat's page, and the pages of all that was said before.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::page_budget::latest;
use crate::engine::{Seat, Stage};
use crate::service::Result;
use crate::service::table::{self, Remark, SeatView};
use crate::web::http::{Page, RequestContext, Response, get};
use crate::{paths, say};

const REMARKS_ON_THE_SEATS_PAGE: usize = 12;
const REMARKS_A_PAGE: usize = 30;

pub fn routes(config: &mut ServiceConfig) {
    config.route("/s/{token}/talk", get(show));
}

pub(super) struct Talk<'a> {
    /// Who spoke to whom and when, and what they said.
    pub lines: Vec<(String, &'a str)>,
    pub has_earlier: bool,
    pub listeners: Vec<(Seat, String)>,
    /// The seat that is chosen under "To", or nothing for everyone.
    pub to: String,
}

impl<'a> Talk<'a> {
    /// As much as fits in so many bytes, and always the newest remark.
    pub fn new(view: &'a SeatView, bytes: usize, page: &Page) -> Talk<'a> {
        let fitting = latest(view.talk.iter().map(|said| &said.text), bytes).clamp(1, REMARKS_ON_THE_SEATS_PAGE);
        let (earlier, shown) = view.talk.split_at(view.talk.len().saturating_sub(fitting));
        let listeners = view.others.iter().filter(|_| view.position().ledger.stage != Stage::Lobby);
        // So that the line after a whisper is not said to everyone by mistake.
        let last_listener =
            view.talk.iter().rfind(|said| said.speaker == Some(view.seat)).and_then(|said| said.listener);
        let last_listener = last_listener.map(|seat| seat.to_string());
        Talk {
            lines: lines(shown, view, page),
            has_earlier: !earlier.is_empty(),
            listeners: listeners
                .map(|seat| (*seat, view.position().audience(page.words()).seat_label(*seat)))
                .collect(),
            to: page.typed("to", &last_listener.unwrap_or_default()),
        }
    }

    /// The name for a choice under "To" that is no longer offered.
    pub fn lost_listener(&self, view: &SeatView, page: &Page) -> Option<String> {
        let is_offered = self.to.is_empty() || self.listeners.iter().any(|(seat, _)| seat.to_string() == self.to);
        let name = |seat| view.position().audience(page.words()).seat_label(seat);
        (!is_offered).then(|| self.to.parse().map_or_else(|_| self.to.clone(), name))
    }
}

fn lines<'a>(remarks: &'a [Remark], view: &SeatView, page: &Page) -> Vec<(String, &'a str)> {
    let words = page.words();
    let audience = view.position().audience(words);
    let heading = |said: &Remark| {
        let name = said.speaker.map_or_else(|| words.get("story-someone"), |seat| audience.name(seat));
        let time = page.moment(&said.at);
        match said.listener {
            Some(seat) => say!(words, "talk-whispered", name = name, listener = audience.name(seat), time = time),
            None => say!(words, "talk-said", name = name, time = time),
        }
    };
    remarks.iter().map(|said| (heading(said), said.text.as_str())).collect()
}

#[derive(Template)]
#[template(path = "talk.html")]
struct TalkPage<'a> {
    page: &'a Page<'a>,
    base: String,
    lines: Vec<(String, &'a str)>,
    earlier: Option<String>,
    later: Option<String>,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    let skip = ctx.offset();
    let remarks = table::earlier_talk(&ctx.service, &view.token, skip, REMARKS_A_PAGE + 1)?;
    let (earlier, shown) = remarks.split_at(remarks.len().saturating_sub(REMARKS_A_PAGE));
    let page = Page::of_game(ctx, ctx.words.get("talk-title"), view.position().edition);
    let path = |skip| paths::with_offset(&paths::talk(&view.token), skip);
    Response::html(&TalkPage {
        page: &page,
        base: view.token.path(),
        lines: lines(shown, &view, &page),
        earlier: (!earlier.is_empty()).then(|| path(skip + REMARKS_A_PAGE)),
        later: (skip > 0).then(|| path(skip.saturating_sub(REMARKS_A_PAGE))),
    })
}
