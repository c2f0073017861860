//! A table as one viewer sees it. This is all that pages, mail and the API are given.

use super::{AnyObservation, AnyTable, EarlierNames, Edition, Orders};
use crate::engine::{Actor, DecisionId, Entry, EventKind, Ledger, TableId, Verb, Viewer, text};
use crate::present::{Ask, Audience, Doer, Form, HandForm, Preview, Scene, Words, story};

/// Enough for the turns between two of a player's own at the fullest table.
const ORDER_RESULTS: usize = 12;
/// In columns. Longer names would push a decision off a phone's first screen.
const BRIEF_NAME_WIDTH: usize = 20;

pub struct Position {
    pub edition: &'static Edition,
    pub ledger: Ledger,
    pub viewer: Viewer,
    /// By seat.
    pub names: Vec<String>,
    pub earlier_names: Vec<EarlierNames>,
    pub observation: Box<dyn AnyObservation>,
    /// The viewer's own, as stored. None in a past position, and once the table is over.
    pub orders: Orders,
    /// What its host calls the table, or nothing.
    pub name: String,
    /// With every card open, once the table is over. None in a past position.
    pub open: Option<Box<dyn AnyObservation>>,
    /// Who caused each event such as a pause, and who hid each of the `hidden`, where that is known.
    pub doers: Vec<(u32, Doer)>,
    /// The events whose shout or note is hidden from everyone.
    pub hidden: Vec<u32>,
}

impl Position {
    pub fn new(edition: &'static Edition, table: &dyn AnyTable, viewer: Viewer, names: Vec<String>) -> Position {
        let observation = table.observation(viewer);
        Position {
            edition,
            ledger: table.ledger().clone(),
            viewer,
            names,
            earlier_names: Vec::new(),
            observation,
            orders: None,
            name: String::new(),
            open: None,
            doers: Vec::new(),
            hidden: Vec::new(),
        }
    }

    /// Takes out the shout or the note of each of these events.
    pub fn hide_notes(&mut self, numbers: impl IntoIterator<Item = u32>) {
        for number in numbers {
            let entry = (number as usize).checked_sub(1).and_then(|index| self.ledger.entries.get_mut(index));
            if let Some(EventKind::Joined { shout }) = entry.map(|entry| &mut entry.what) {
                shout.clear();
            }
            self.observation.hide_note(number);
            self.open.iter_mut().for_each(|open| open.hide_note(number));
        }
    }

    pub fn table(&self) -> &TableId {
        &self.ledger.header.table
    }

    pub fn title(&self, words: Words) -> String {
        story::title(&self.edition.title(words), &self.name, self.table(), &self.audience(words))
    }

    pub fn audience(&self, words: Words) -> Audience<'_> {
        Audience { words, viewer: self.viewer, names: &self.names }
    }

    /// By seat, as they were once this event had happened.
    pub fn names_at(&self, event: u32) -> &[String] {
        self.earlier_names.iter().find(|earlier| event < earlier.until).map_or(&self.names, |earlier| &earlier.names)
    }

    /// What the viewer's predecessor did is not told as theirs.
    pub fn audience_at(&self, event: u32, words: Words) -> Audience<'_> {
        let names = self.names_at(event);
        let is_another = self.viewer.seat().is_some_and(|seat| names.get(seat.index()) != self.names.get(seat.index()));
        Audience { words, viewer: if is_another { Viewer::Public } else { self.viewer }, names }
    }

    pub fn decision(&self) -> Option<DecisionId> {
        self.ledger.decision(self.viewer.seat()?)
    }

    /// Words something that stands beside a decision, with long names cut short.
    fn briefly<T>(&self, words: Words, tell: impl FnOnce(&Audience) -> T) -> T {
        let names: Vec<String> = self.names.iter().map(|name| text::cut_to_width(name, BRIEF_NAME_WIDTH)).collect();
        tell(&Audience { words, viewer: self.viewer, names: &names })
    }

    pub fn ask(&self, words: Words) -> Option<Ask> {
        self.briefly(words, |audience| self.observation.ask(audience))
    }

    pub fn forms(&self, words: Words) -> Vec<(Verb, Form)> {
        self.briefly(words, |audience| self.observation.forms(audience))
    }

    pub fn hand_form(&self, words: Words) -> Option<HandForm> {
        self.briefly(words, |audience| self.observation.hand_form(audience))
    }

    pub fn scene(&self, words: Words) -> Scene {
        match &self.open {
            Some(open) => open.final_scene(&self.audience(words)),
            None => self.briefly(words, |audience| self.observation.scene(audience)),
        }
    }

    /// The number of the event before the viewer's last move in person.
    pub fn before_own_move(&self) -> u32 {
        let state = self.viewer.seat().and_then(|seat| self.ledger.seat(seat));
        state.map_or(0, |state| state.last_own_move.saturating_sub(1))
    }

    /// What the viewer most needs to know of the events after number `since`, beginning with what their orders did.
    /// At the end, the scene says it.
    pub fn recap(&self, since: u32, words: Words) -> Vec<String> {
        if self.ledger.stage.is_over() {
            return Vec::new();
        }
        let ordered = self.ordered_moves(since);
        self.briefly(words, |audience| self.observation.recap(since, &ordered, audience))
    }

    /// The numbers of the viewer's moves after event `since` that their orders made.
    fn ordered_moves(&self, since: u32) -> Vec<u32> {
        let is_own = |entry: &&Entry| entry.by == Actor::StandingOrder && entry.mover() == self.viewer.seat();
        self.ledger.entries.iter().skip(since as usize).filter(is_own).map(|entry| entry.number).collect()
    }

    pub fn explain(&self, text: &str, words: Words) -> Option<Preview> {
        self.observation.explain(text, &self.audience(words))
    }

    pub fn doer(&self, event: u32) -> Option<&Doer> {
        self.doers.iter().find(|(number, _)| *number == event).map(|(_, doer)| doer)
    }

    /// Any event as plain sentences.
    pub fn describe(&self, entry: &Entry, words: Words) -> String {
        let audience = self.audience_at(entry.number, words);
        let doer = self.doer(entry.number);
        let of_table = || {
            let deed = doer.and_then(|doer| story::describe_deed(entry, doer, &self.ledger, &audience));
            deed.unwrap_or_else(|| {
                story::describe(entry, &self.ledger, &self.audience_at(entry.number - 1, words), &audience)
            })
        };
        let sentence = self.observation.describe(entry.number, &audience).unwrap_or_else(of_table);
        if self.hidden.contains(&entry.number) {
            format!("{sentence} {}", story::hidden_mark(doer, words))
        } else {
            sentence
        }
    }

    /// The events after number `since` that are worth telling.
    pub fn news(&self, since: u32) -> Vec<&Entry> {
        let is_filler =
            |entry: &Entry| story::is_filler(entry, &self.ledger) || self.observation.is_filler(entry.number);
        let fresh = self.ledger.entries.iter().skip(since as usize);
        fresh.filter(|entry| entry.by == Actor::Timeout || !is_filler(entry)).collect()
    }

    /// As `describe`, with a mark on a move that its player did not make in person.
    pub fn tell(&self, entry: &Entry, words: Words) -> String {
        story::with_actor(self.describe(entry, words), entry, &self.ledger, words)
    }

    pub fn orders_in_words(&self, words: Words) -> Vec<String> {
        self.observation.orders_in_words(&self.orders, words)
    }

    /// What the viewer's orders have done since their last move in person, and what came of it.
    pub fn order_results(&self, words: Words) -> Vec<String> {
        let Some(state) = self.viewer.seat().and_then(|seat| self.ledger.seat(seat)) else { return Vec::new() };
        let ordered = self.ordered_moves(state.last_own_move);
        let latest = &ordered[ordered.len().saturating_sub(ORDER_RESULTS)..];
        latest.iter().filter_map(|number| self.observation.order_result(*number, &self.audience(words))).collect()
    }

    /// How long the game is likely to take with this many players.
    pub fn length(&self, players: usize, words: Words) -> String {
        let range = &self.ledger.seat_range;
        let seats = u8::try_from(players).unwrap_or(u8::MAX).clamp(*range.start(), *range.end());
        story::length(self.observation.pace(seats), seats, words)
    }
}
