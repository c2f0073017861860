//! The rest of the table and its latest events, as far as a letter has room for them.

use super::{Letter, Section, plain};
use crate::present::{Block, Words, story};
use crate::say;
use crate::service::outbox::SeatNews;

/// Keeps the longest letter well under the size at which Gmail clips.
const MOST_EVENTS: usize = 40;
/// All but the first part of the table leaves this much to the events, if they need it.
const LINES_FOR_EVENTS: usize = 4;

/// Ends a letter with as much as leaves it within `most` lines, blank ones included. `ending` takes the room that it has.
pub(super) fn within(letter: &mut Letter, most: usize, ending: impl Fn(usize) -> Vec<Section>) {
    let kept = letter.body.len();
    for room in (1..=most.saturating_sub(letter.text().lines().count())).rev() {
        letter.body.extend(ending(room));
        if letter.text().lines().count() <= most {
            return;
        }
        letter.body.truncate(kept);
    }
}

/// `room` is in lines of text that are not blank.
pub(super) fn table_and_events(table: &[Block], news: &SeatNews, room: usize, words: Words) -> Vec<Section> {
    let position = news.view.position();
    let mut untold = position.news(news.since);
    // The letter opens with these.
    untold.retain(|entry| !story::is_change(entry));
    let told = untold[untold.len().saturating_sub(MOST_EVENTS)..].iter().map(|entry| position.tell(entry, words));
    let told: Vec<String> = told.collect();
    let latest = |count: usize| {
        let heading = Block::Heading(words.get(if news.since == 0 { "mail-so-far" } else { "mail-since" }));
        let left_out = untold.len() - count;
        let earlier = (left_out > 0).then(|| Block::Hint(say!(words, "mail-events-left-out", count = left_out)));
        [heading]
            .into_iter()
            .chain(earlier)
            .chain([Block::List(told[told.len() - count..].to_vec())])
            .collect::<Vec<_>>()
    };
    let lines = |blocks: &[Block]| plain::count_lines(&plain::blocks(blocks, words));
    let for_events = if told.is_empty() { 0 } else { lines(&latest(told.len())).min(LINES_FOR_EVENTS) };
    let ends_a_part = |end: &usize| !matches!(table[end - 1], Block::Heading(_) | Block::Subheading(_));
    let ends = (1..=table.len()).filter(ends_a_part).enumerate();
    let fitting = ends.take_while(|(part, end)| lines(&table[..*end]) + for_events * usize::from(*part > 0) <= room);
    let table = &table[..fitting.last().map_or(0, |(_, end)| end)];
    let room = room - lines(table);
    let events = (1..=told.len()).rev().map(latest).find(|events| lines(events) <= room);
    table.iter().cloned().chain(events.into_iter().flatten()).map(Section::Block).collect()
}
