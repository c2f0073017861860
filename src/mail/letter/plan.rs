//! What a letter says of standing orders: what they did, what is in force, and the plan on offer.

use super::{Context, Letter, Link, Section};
use crate::paths;
use crate::present::{Block, Words};
use crate::service::outbox::SeatNews;

fn labelled(label: String, sentences: Vec<String>) -> Option<Section> {
    (!sentences.is_empty()).then(|| Section::Labelled { label, text: sentences.join(" ") })
}

pub(super) fn results(news: &SeatNews, words: Words) -> Option<Section> {
    labelled(words.get("orders-results"), news.view.position().order_results(words))
}

pub(super) fn in_force(news: &SeatNews, words: Words) -> Option<Section> {
    labelled(words.get("orders-in-force"), news.view.position().orders_in_words(words))
}

/// Gives a link, and a line to copy where the letter can be answered.
pub(super) fn offer(letter: &mut Letter, news: &SeatNews, explains: bool, ctx: Context) {
    let words = ctx.words;
    let Some(plan) = news.view.offered_plan(words).filter(|_| news.can_move_on()) else { return };
    if explains && !plan.is_ticked {
        letter.say(plan.help.clone());
    }
    let link = Link::to(words.get("mail-plan"), ctx.page_or_reply(&paths::orders(&news.view.token), "plan"));
    letter.body.extend(link.map(Section::Link));
    if ctx.takes_replies() {
        letter.show([Block::Hint(words.get("mail-plan-line")), Block::Code(plan.line())]);
    }
}
