//! The moves that a letter offers to type in a reply. All come from the menu.

use super::Section;
use crate::engine::{Choice, Field, Stage, Verb};
use crate::present::{Block, Form, Words};
use crate::say;
use crate::service::outbox::SeatNews;

/// A field with more choices than this is a board's squares, which the board shows better.
const MOST_CHOICES_LISTED: usize = 70;

/// What can be typed in a reply: in one line, unless its reader has asked for help.
pub(super) fn by_reply(news: &SeatNews, wants_help: bool, words: Words) -> Vec<Section> {
    let position = news.view.position();
    let next_step = position.ask(words).and_then(|ask| ask.next_step).filter(|_| position.orders.is_none());
    if !wants_help {
        return [in_one_line(news, words)].into_iter().chain(next_step).map(Section::Line).collect();
    }
    let mut blocks = Vec::new();
    if news.may_move() {
        let forms = position.forms(words);
        blocks.extend([Block::Heading(words.get("reply-heading")), Block::Text(words.get("reply-how"))]);
        blocks.extend(forms.iter().flat_map(|(verb, form)| explained(verb, form, words)));
        blocks.extend(next_step.map(Block::Text));
    }
    blocks.extend(help(news, words));
    blocks.into_iter().map(Section::Block).collect()
}

pub(super) fn in_one_line(news: &SeatNews, words: Words) -> String {
    let view = &news.view;
    match view.position().ledger.stage {
        _ if news.may_move() => say!(words, "reply-in-one-line", moves = examples(news)),
        Stage::Lobby if view.hosts => words.get("reply-as-host"),
        Stage::Lobby => words.get("reply-in-lobby"),
        Stage::Playing if news.is_held_by_bot() && !view.is_closed => words.get("reply-back"),
        Stage::Playing if view.position().ledger.paused && !view.is_season_paused => words.get("reply-in-pause"),
        Stage::Playing => words.get("reply-talk"),
        _ if view.season.is_some() => words.get("reply-at-end-in-season"),
        _ if view.position().ledger.was_cancelled() => words.get("reply-for-help"),
        _ if news.may_ask_for_rematch => words.get("reply-at-end"),
        _ => words.get("reply-at-end-without-rematch"),
    }
}

/// One example of each kind of move.
pub(super) fn examples(news: &SeatNews) -> String {
    news.view.position().observation.menu().verbs.iter().map(plainest).collect::<Vec<_>>().join(" · ")
}

fn help(news: &SeatNews, words: Words) -> Vec<Block> {
    let (view, position) = (&news.view, news.view.position());
    let neighbour = view.seat.next(position.ledger.seat_count());
    let mut blocks = vec![
        Block::Heading(words.get("reply-help-heading")),
        Block::Text(words.get("reply-help-steps")),
        Block::List(vec![
            words.get("reply-help-plan"),
            words.get("reply-help-status"),
            words.get("reply-help-say"),
            say!(words, "reply-help-whisper", seat = neighbour, name = position.audience(words).name(neighbour)),
        ]),
        listed(words.get("reply-help-at-seat")),
        Block::Text(words.get("reply-help-confirmed")),
        listed(words.get("reply-help-own-seat")),
        listed(words.get("reply-help-account")),
    ];
    if position.ledger.stage == Stage::Lobby && view.hosts {
        blocks.push(listed(words.get("reply-help-host")));
    }
    let orders = position.observation.order_forms(&position.orders, &position.audience(words));
    if !orders.is_empty() && !position.ledger.stage.is_over() {
        blocks.push(Block::Heading(words.get("reply-help-orders")));
        blocks.extend(orders.into_iter().flat_map(|(verb, form)| {
            [Block::Subheading(form.title), Block::Text(form.help), Block::Code(plainest(&verb))]
        }));
    }
    blocks
}

/// A message that has an item on each line.
pub(super) fn listed(message: String) -> Block {
    Block::List(message.lines().map(str::to_owned).collect())
}

fn explained(verb: &Verb, form: &Form, words: Words) -> Vec<Block> {
    let plain = plainest(verb);
    let mut fullest = spelt(verb, |field| field.choices.iter().find(|choice| choice.with_terms));
    if verb.takes_note {
        fullest = format!("{fullest} \"{}\"", words.get("reply-example-note"));
    }
    let mut blocks = vec![Block::Subheading(form.title.clone()), Block::Text(form.help.clone())];
    blocks.push(Block::Code(if fullest == plain { plain } else { format!("{plain}\n{fullest}") }));
    let lists: Vec<String> = verb.fields.iter().filter_map(choices).collect();
    blocks.extend((!lists.is_empty()).then(|| Block::Hint(say!(words, "reply-choices", choices = lists.join(" · ")))));
    blocks
}

fn choices(field: &Field) -> Option<String> {
    let plain = field.choices.iter().filter(|choice| !choice.with_terms && !choice.text.is_empty());
    let plain: Vec<&str> = plain.map(|choice| choice.text.as_str()).collect();
    (2..=MOST_CHOICES_LISTED).contains(&plain.len()).then(|| plain.join(", "))
}

pub(super) fn plainest(verb: &Verb) -> String {
    spelt(verb, |_| None)
}

/// The verb with one choice from each field: the preferred one, or else the first.
fn spelt(verb: &Verb, preferred: impl Fn(&Field) -> Option<&Choice>) -> String {
    let chosen = verb.fields.iter().filter_map(|field| preferred(field).or(field.choices.first()));
    let words = [verb.word].into_iter().chain(chosen.map(|choice| choice.text.as_str()));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
