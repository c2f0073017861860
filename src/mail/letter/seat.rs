//! A letter about one seat. Whatever its occasion, it tells all that no earlier one has told.

use super::occasion::{self, Opening};
use super::{Letter, Piece, seated, table_name};
use crate::engine::Stage;
use crate::present::{Block, Scene, Words, story, when};
use crate::say;
use crate::service::post::{Occasion, SeatNews};
use crate::service::{Links, Said, SeatView};

/// These two keep the longest letter well under the size at which Gmail clips.
const EVENTS_TOLD: usize = 40;
const REMARKS_TOLD: usize = 20;

pub(super) fn write(news: &SeatNews, links: &Links, words: Words) -> Letter {
    let (view, position) = (&news.view, news.view.position());
    let Opening { headline, sentences, button, in_full } = Opening::of(news, words);
    let subject = say!(words, "mail-subject", headline = &headline, table = table_name(position, words));
    let mut letter = Letter::new(subject, headline, words);
    letter.show(sentences.into_iter().map(Block::Text));
    letter.button(button, links.url(&view.token.path()));
    letter.show(clock(view, words));
    if news.occasion == (Occasion::Lobby {}) {
        letter.button(words.get("mail-lobby-button"), links.url(&format!("/t/{}/host", position.table())));
        letter.show(seated(position, words));
    }
    let Scene { lead, rest, aside } = if in_full { position.scene(words) } else { Scene::default() };
    letter.show(lead);
    talk(&mut letter, news);
    letter.show(events(news, words));
    letter.show(rest.into_iter().chain(aside));
    if needs_primer(news) {
        letter.show([Block::Heading(words.get("mail-primer"))]);
        letter.show((position.edition.primer)(words));
    }
    foot(&mut letter, view, links);
    letter
}

/// The reader's deadline, or else whom the table waits for.
fn clock(view: &SeatView, words: Words) -> Option<Block> {
    let (position, ledger) = (view.position(), &view.position().ledger);
    let sentence = match view.deadline() {
        _ if ledger.stage != Stage::Playing => return None,
        Some(deadline) => say!(words, "mail-deadline", time = when::moment(deadline, view.zone, words)),
        None if ledger.paused => words.get("mail-paused"),
        None if ledger.awaits(view.seat) => return None,
        None => story::awaited(ledger, &position.audience(words)),
    };
    Some(Block::Text(sentence))
}

fn talk(letter: &mut Letter, news: &SeatNews) {
    let (words, said) = (letter.words, news.new_talk().collect::<Vec<&Said>>());
    let left_out = said.len().saturating_sub(REMARKS_TOLD);
    letter.show((!said.is_empty()).then(|| Block::Heading(words.get("mail-talk"))));
    letter.show((left_out > 0).then(|| Block::Hint(say!(words, "mail-talk-left-out", count = left_out))));
    let audience = news.view.position().audience(words);
    for said in &said[left_out..] {
        let name = said.speaker.map_or_else(|| words.get("story-someone"), |seat| audience.seat_label(seat));
        let by = match said.listener {
            Some(_) => say!(words, "mail-whisper-by", name = name),
            None => say!(words, "mail-said-by", name = name),
        };
        letter.body.push(Piece::Quote { by, text: said.text.clone() });
    }
}

fn events(news: &SeatNews, words: Words) -> Vec<Block> {
    let (lines, left_out) = news.view.position().news(news.since, EVENTS_TOLD, words);
    if lines.is_empty() {
        return Vec::new();
    }
    let heading = words.get(if news.since == 0 { "mail-so-far" } else { "mail-since" });
    let earlier = (left_out > 0).then(|| Block::Hint(say!(words, "mail-events-left-out", count = left_out)));
    [Block::Heading(heading)].into_iter().chain(earlier).chain([Block::List(lines)]).collect()
}

fn needs_primer(news: &SeatNews) -> bool {
    let has_moved = news.view.position().ledger.seat(news.view.seat).is_some_and(|state| state.last_own_move > 0);
    matches!(news.occasion, Occasion::Turn { .. }) && (!has_moved || occasion::is_new_substitute(news))
}

fn foot(letter: &mut Letter, view: &SeatView, links: &Links) {
    let (words, position) = (letter.words, view.position());
    letter.footnote(words.get("mail-keep-private"));
    letter.footnote(words.get("mail-receipt"));
    letter.foot.push(Piece::Block(Block::Code(position.ledger.receipt().to_string())));
    letter.footlink(words.get("mail-rules-link"), links.url(&format!("/rules/{}", position.edition.id)));
}
