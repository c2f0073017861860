//! No word of a muted, blocked or deleted person reaches where it should not, and no hidden card.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use turnpost::catalog::Position;
use turnpost::engine::{Seat, Viewer};
use turnpost::present::{Language, Words};

use super::Fault;
use super::crowd::Mark;
use super::offers::Offer;
use super::run::Run;
use super::world::{World, rows, seat_of, tokens_in};
use crate::sources::files_in;
use crate::support::fold_stored;

/// A page, a file or a mail that someone is shown.
pub struct Reading<'a> {
    /// It is `mail` for a mail.
    pub path: &'a str,
    pub source: &'a str,
    pub text: &'a str,
}

/// A word of a whisper or of private notes, and the seats that may be shown it.
pub struct Private {
    pub word: String,
    pub seats: Vec<i64>,
}

/// The wording names some cards as examples.
static EXAMPLES: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| files_in("locales").iter().flat_map(|(_, text)| cards_in(text)).collect());

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
}

fn cards_in(text: &str) -> BTreeSet<String> {
    let is_card = |word: &&str| matches!(word.as_bytes(), [b'A'..=b'Z', b'1'..=b'7' | b'X']);
    words_in(text).filter(is_card).map(str::to_owned).collect()
}

impl Run {
    pub fn check_secrets(&mut self, who: usize, reading: &Reading) {
        let place =
            if reading.path == "mail" { "mail".to_owned() } else { Offer::Link(reading.path.to_owned()).kind() };
        let marked: BTreeSet<&str> = words_in(reading.source).filter(|word| word.ends_with('q')).collect();
        let seats: BTreeSet<i64> =
            tokens_in(reading.source).chain(tokens_in(reading.path)).filter_map(seat_of).collect();
        let mut leaks = self.unwanted_words(who, reading, &marked);
        for private in self.private.iter().filter(|private| marked.contains(private.word.as_str())) {
            if !private.seats.iter().any(|seat| seats.contains(seat)) && reading.path != "/account/data.json" {
                leaks.push(("another seat's whisper or notes".to_owned(), private.word.clone()));
            }
        }
        leaks.extend(self.strange_link(who, reading).map(|token| ("another's link".to_owned(), token)));
        leaks.extend(self.hidden_card(reading, &seats).map(|card| ("a hidden card".to_owned(), card)));
        for (what, word) in leaks {
            let line = reading.source.lines().find(|line| line.contains(&word)).unwrap_or_default();
            self.faults.push(Fault::new(
                format!("{place} shows {what}"),
                format!("{} reads {word} in: {line:.600}", self.people[who].name()),
            ));
        }
    }

    /// Each with what is wrong with it.
    fn unwanted_words(&self, who: usize, reading: &Reading, marked: &BTreeSet<&str>) -> Vec<(String, String)> {
        let reader = &self.people[who];
        let path = reading.path.split('?').next().unwrap();
        // An export is the record, and is the same for everyone.
        let is_record = path.ends_with(".json") || path.ends_with(".csv");
        let is_known =
            path == "mail" || tokens_in(path).next().is_some() || reader.is_signed_in() && !reader.is_blocked;
        let blocked = self.people.iter().filter(|person| person.is_blocked).map(|person| (&person.tag, "blocked"));
        let muted = reader.muted.iter().filter(|_| is_known && !is_record).map(|tag| (tag, "muted"));
        let deleted = self.deleted.iter().map(|tag| (tag, "deleted"));

        let mut found = Vec::new();
        for (tag, state) in blocked.chain(muted).chain(deleted) {
            // A host must see a note in order to hide it.
            let may_show_log = state == "deleted" || is_record || state == "muted" && path.ends_with("/notes");
            for mark in Mark::ALL.into_iter().filter(|mark| *mark != Mark::Logged || !may_show_log) {
                // The operator must find a person by name, in order to rename or unblock them.
                let is_looked_up = mark == Mark::Name && state != "deleted" && path.starts_with("/admin");
                // A blocked person may be shown what they have just typed.
                if marked.contains(mark.of(tag).as_str()) && *tag != reader.tag && !is_looked_up {
                    found.push((format!("a {state} person's {mark:?}"), mark.of(tag)));
                }
            }
        }
        found
    }

    /// A seat's link shows its cards, so a new one must be the reader's own.
    fn strange_link(&mut self, who: usize, reading: &Reading) -> Option<String> {
        let own = self.world.account_of(&self.people[who]);
        for token in tokens_in(reading.source) {
            let was_shown = self.people.iter().any(|person| person.tokens.contains(token));
            let is_new = self.people[who].tokens.insert(token.to_owned());
            let account = seat_of(token).and_then(|id| self.world.seats.get(&id)).and_then(|seat| seat.account);
            if is_new && (was_shown || account.is_some() && account != own) {
                return Some(token.to_owned());
            }
        }
        None
    }

    /// A card in another's hand that nothing in the reader's own view of the log names.
    fn hidden_card(&self, reading: &Reading, seats: &BTreeSet<i64>) -> Option<String> {
        let shown: Vec<String> = cards_in(reading.text).difference(&EXAMPLES).cloned().collect();
        // The rules have examples of their own.
        let is_rules = |language| reading.text.starts_with(&Words::new(language).get("mail-rules-link"));
        if shown.is_empty() || seats.len() > 1 || reading.path.ends_with("/rules") || Language::all().any(is_rules) {
            return None;
        }
        let own = seats.first().and_then(|id| self.world.seats.get(id));
        let id =
            own.map(|seat| seat.table.as_str()).or(reading.path.strip_prefix("/t/").and_then(|rest| rest.get(..24)))?;
        self.world.tables.get(id).filter(|table| table.stage == "playing")?;
        let folded = self
            .app
            .service
            .database()
            .read(|conn| Ok::<_, turnpost::store::Error>(fold_stored(conn, &id.parse().unwrap())));
        let table = folded.unwrap();
        let edition = turnpost::catalog::Edition::find(&table.ledger().header.game)
            .ok()
            .filter(|edition| edition.id == "antidote")?;
        let position = |viewer| Position::new(edition, &*table, viewer, Vec::new());
        let viewer = own.map_or(Viewer::Public, |seat| Viewer::Seat(Seat::new(seat.number).unwrap()));
        let view = position(viewer);
        let in_view = cards_in(&view.observation.view().to_string());
        let unexplained: Vec<String> = shown.into_iter().filter(|card| !in_view.contains(card)).collect();
        if unexplained.is_empty() {
            return None;
        }
        let words = Words::english();
        let told: BTreeSet<String> =
            view.ledger.entries.iter().flat_map(|entry| cards_in(&view.describe(entry, words))).collect();
        let hands = Seat::all(view.ledger.seat_count()).flat_map(|seat| position(Viewer::Seat(seat)).scene(words).hand);
        hands.map(|face| face.code).find(|card| unexplained.contains(card) && !told.contains(card))
    }

    /// Whoever has held two seats at one table has seen two hands.
    pub fn check_seats(&mut self, before: &World) {
        let has_new_player = |(id, seat): (&i64, &super::world::Seat)| {
            before.seats.get(id).is_none_or(|old| old.account != seat.account)
        };
        if !self.world.seats.iter().any(has_new_player) {
            return;
        }
        let held = "(SELECT table_id, account_id, number FROM seats UNION SELECT table_id, account_id, seat FROM former_players) held \
                    WHERE account_id IS NOT NULL GROUP BY table_id, account_id HAVING count(*) > 1";
        for [table] in rows(&self.app, ["table_id"], held) {
            self.faults.push(Fault::new("one person has seen two hands", self.world.describe(&table)));
        }
    }
}
