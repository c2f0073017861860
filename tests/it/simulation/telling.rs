//! Whoever's seat, table or season another person has changed is told, and the true actor is named.

use turnpost::engine::{Actor, Entry, EventKind, Holder};
use turnpost::present::{Language, Words};
use turnpost::service::history::{self, Access};
use turnpost::service::{SeatToken, table};

use super::Fault;
use super::run::Run;
use super::world::{Season, World, rows, seat_of, tokens_in};
use crate::transport::sink::Received;

const THE_OPERATOR: [&str; 3] = ["hoever runs this site", "사이트 운영자", "дминистратор сайта"];

/// What a step was.
pub enum Cause {
    Person { who: usize, kind: String, path: String, succeeded: bool },
    Operator,
    Time,
}

/// Something that a person must be mailed.
pub struct News {
    reader: i64,
    about: Subject,
    /// What happened, for a report.
    what: String,
    /// The mail must name them.
    actor: Option<Named>,
    step: usize,
}

#[derive(Clone, PartialEq)]
enum Subject {
    /// The mail must tell of this event as the history does.
    Event {
        table: String,
        number: u32,
    },
    /// A seat or a note at this table.
    Own {
        table: String,
        season: Option<String>,
    },
    Season(String),
}

#[derive(Clone)]
enum Named {
    Person { tag: String, name: String },
    Operator,
}

impl Named {
    fn is_in(&self, text: &str) -> bool {
        match self {
            Named::Person { name, .. } => text.contains(name),
            Named::Operator => THE_OPERATOR.iter().any(|phrase| text.contains(phrase)),
        }
    }
}

/// The changes that another person makes to a table. A deadline's are the absent player's own doing.
fn is_change(entry: &Entry) -> bool {
    match entry.what {
        EventKind::Paused {} | EventKind::Resumed {} | EventKind::Abandoned {} => true,
        EventKind::Handed { to } => to != Holder::Player && entry.by != Actor::Timeout,
        _ => false,
    }
}

/// One step's changes, and who made them.
struct Step<'a> {
    before: &'a World,
    /// The account of the person who acted.
    account: Option<i64>,
    /// It is None where nobody can be named: for time, a vote, a guest, and someone blocked or deleted.
    actor: Option<Named>,
    kind: &'a str,
}

impl Run {
    pub fn note_news(&mut self, before: &World, cause: &Cause) {
        let step = match cause {
            Cause::Time => Step { before, account: None, actor: None, kind: "time" },
            Cause::Operator => Step { before, account: None, actor: Some(Named::Operator), kind: "the operator" },
            Cause::Person { who, kind, path, .. } => {
                let person = &self.people[*who];
                let account = self.world.account_of(person);
                let seat = tokens_in(path).next().and_then(seat_of).and_then(|id| before.seats.get(&id));
                let is_guest = account.is_none() || seat.is_some_and(|seat| seat.account.is_none());
                let is_nameless = is_guest || person.is_blocked || kind.contains("/vote");
                let actor = (!is_nameless).then(|| Named::Person { tag: person.tag.clone(), name: person.name() });
                Step { before, account, actor, kind }
            }
        };
        let closed = match cause {
            Cause::Person { kind, path, succeeded: true, .. } if kind.ends_with(" close") => path.split('/').nth(2),
            _ => None,
        };
        let mut news = self.news_of_seats(&step);
        for (id, season) in &self.world.seasons.clone() {
            news.extend(self.news_of_season(&step, id, season, closed == Some(id)));
        }
        for id in Vec::from_iter(self.world.tables.keys().cloned()) {
            news.extend(self.news_of_table(&step, &id));
        }
        for item in news.into_iter().filter(|item| Some(item.reader) != step.account) {
            // Later news of a season stands for the earlier.
            self.news.retain(|earlier| earlier.reader != item.reader || earlier.about != item.about);
            self.news.push(item);
        }
    }

    fn news_for(&self, step: &Step, reader: i64, about: Subject, what: &str) -> News {
        News {
            reader,
            about,
            what: format!("{what}, by {}", step.kind),
            actor: step.actor.clone(),
            step: self.story.len(),
        }
    }

    fn news_of_seats(&self, step: &Step) -> Vec<News> {
        let mut news = Vec::new();
        for (id, old) in &step.before.seats {
            let table = &step.before.tables[&old.table];
            let is_kept = self
                .world
                .seats
                .get(id)
                .is_some_and(|seat| seat.owner == old.owner && seat.generation == old.generation);
            let is_open = matches!(table.stage.as_str(), "lobby" | "playing");
            if let Some(owner) = old.owner.filter(|_| !is_kept && is_open) {
                let about = Subject::Own { table: old.table.clone(), season: table.season.clone() };
                news.push(self.news_for(step, owner, about, "a seat is taken or given a new link"));
            }
        }
        news
    }

    fn news_of_season(&mut self, step: &Step, id: &str, season: &Season, is_closed: bool) -> Vec<News> {
        let Some(old) = step.before.seasons.get(id) else { return Vec::new() };
        let about = Subject::Season(id.to_owned());
        let mut news = Vec::new();
        let mut is_an_act = false;
        for (entrant_id, was) in step.before.entrants.iter().filter(|(_, entrant)| entrant.season == id) {
            let membership = self.world.entrants.get(entrant_id).map_or("", |entrant| &entrant.membership);
            let is_out = was.plays() && matches!(membership, "removed" | "dropped");
            is_an_act |= is_out && membership == "dropped";
            let has_ended = old.stage != season.stage && season.stage != "playing";
            let has_new_organiser = old.organiser != season.organiser && season.organiser.is_some();
            let (what, is_named) = match () {
                _ if is_out => ("a player is taken out of a season", true),
                _ if is_closed && old.stage == "playing" && was.plays() => ("a season is closed", true),
                _ if has_ended && (was.plays() || was.membership == "dropped") => {
                    ("a season ends", season.stage == "abandoned")
                }
                _ if has_new_organiser && was.plays() && matches!(season.stage.as_str(), "lobby" | "playing") => {
                    ("a season has a new organiser", true)
                }
                _ if old.is_paused != season.is_paused && was.plays() => ("a season's pause begins or ends", true),
                _ => continue,
            };
            is_an_act |= is_named && season.stage != "lobby" && season.stage != "abandoned";
            if let Some(reader) = was.account {
                let item = self.news_for(step, reader, about.clone(), what);
                news.push(News { actor: item.actor.clone().filter(|_| is_named), ..item });
            }
        }
        if old.organiser != season.organiser && season.organiser.is_some() {
            let organisers = [old.organiser, season.organiser].into_iter().flatten();
            news.extend(organisers.map(|reader| self.news_for(step, reader, about.clone(), "an organiser is changed")));
        }
        if let Some(actor) = step.actor.as_ref().filter(|_| is_an_act) {
            let acts = self.app.browser().get(&format!("/seasons/{id}")).texts("#acts + ul li");
            if !acts.first().is_some_and(|latest| actor.is_in(latest)) {
                self.faults.push(Fault::new(
                    format!("a season's page does not name who acted: {}", step.kind),
                    acts.join("\n"),
                ));
            }
        }
        news
    }

    fn news_of_table(&mut self, step: &Step, id: &str) -> Vec<News> {
        let now = self.world.tables[id].clone();
        let Some(old) = step.before.tables.get(id).filter(|old| **old != now) else { return Vec::new() };
        let position = table::public_view(&self.app.service, &id.parse().unwrap()).unwrap().position;
        let stayers = self
            .world
            .seats_at(id)
            .filter(|(id, seat)| step.before.seats.get(id).is_some_and(|old| old.owner == seat.owner));
        let stayers: Vec<(u8, i64)> = stayers.filter_map(|(_, seat)| Some((seat.number, seat.owner?))).collect();
        // One mail about the season stands for its tables'.
        let season_changed = now.season.as_ref().is_some_and(|season| {
            step.before.seasons[season].is_paused != self.world.seasons[season].is_paused
                || step.kind.ends_with(" close")
        });

        let mut news = Vec::new();
        for entry in position.ledger.entries[old.events..].iter().filter(|entry| is_change(entry)) {
            let what = format!("{:?}", entry.what);
            let sentence = position.describe(entry, Words::english());
            let is_true = match &step.actor {
                // A reply may be a vote, which names nobody.
                Some(actor) => actor.is_in(&sentence) || step.kind == "reply" && sentence.contains("agree"),
                None => step.kind == "reply" || step.kind.contains("/vote") == sentence.contains("agree"),
            };
            if !is_true {
                self.faults
                    .push(Fault::new(format!("a history does not name who acted: {what}, by {}", step.kind), sentence));
            }
            for (_, reader) in stayers.iter().filter(|_| !season_changed) {
                news.push(self.news_for(
                    step,
                    *reader,
                    Subject::Event { table: id.to_owned(), number: entry.number },
                    &what,
                ));
            }
        }
        for event in now.hidden.iter().filter(|event| !old.hidden.contains(event)) {
            let entry = position.ledger.entry(*event).unwrap();
            let seat = turnpost::present::story::seat_now(entry, &position.ledger);
            let writer = seat.filter(|seat| !position.ledger.has_new_player_since(*seat, *event as usize));
            for (_, reader) in stayers.iter().filter(|(number, _)| writer.is_some_and(|seat| seat.number() == *number))
            {
                news.push(self.news_for(
                    step,
                    *reader,
                    Subject::Own { table: id.to_owned(), season: None },
                    "a note is hidden",
                ));
            }
        }
        news
    }

    pub fn cross_off_news(&mut self, who: usize, mail: &Received) {
        let reader = self.world.account_of(&self.people[who]);
        let prose = format!("{} {}", mail.subject, mail.prose());
        let mut news = std::mem::take(&mut self.news);
        news.retain(|item| Some(item.reader) != reader || !self.tells(who, item, mail, &prose));
        self.news = news;
    }

    fn tells(&self, who: usize, item: &News, mail: &Received, prose: &str) -> bool {
        let names_actor = match &item.actor {
            Some(Named::Person { tag, .. }) if self.is_unnamed_to(who, tag) => true,
            actor => actor.as_ref().is_none_or(|actor| actor.is_in(prose)),
        };
        let names_season = |id: &String| prose.contains(&self.world.seasons[id].name);
        match &item.about {
            Subject::Season(id) => names_season(id) && names_actor,
            Subject::Own { table, season } => {
                (prose.contains(&format!("#{}", &table[..4])) || season.as_ref().is_some_and(names_season))
                    && names_actor
            }
            Subject::Event { table, number } => {
                let is_there = |token: &&str| {
                    seat_of(token).and_then(|id| self.world.seats.get(&id)).is_some_and(|seat| seat.table == *table)
                };
                let Some(token) = tokens_in(&mail.text).find(is_there) else { return false };
                let access = Access::Seat(SeatToken::from_client(token));
                let position = history::history(&self.app.service, &access, None, None).unwrap().now;
                let entry = position.ledger.entry(*number).unwrap();
                Language::all().any(|language| prose.contains(&position.describe(entry, Words::new(language))))
            }
        }
    }

    fn is_unnamed_to(&self, who: usize, tag: &String) -> bool {
        let is_blocked = self.people.iter().any(|person| person.tag == *tag && person.is_blocked);
        is_blocked || self.deleted.contains(tag) || self.people[who].muted.contains(tag)
    }

    /// News that has not been mailed must still be in the outbox.
    pub fn check_news(&mut self) {
        let mut news = std::mem::take(&mut self.news);
        news.retain(|item| self.is_still_owed(item));
        if news.is_empty() {
            return;
        }
        let queued = rows(
            &self.app,
            ["account_id", "job"],
            "outbox LEFT JOIN seats ON seats.id = seat_id WHERE due_at IS NOT NULL",
        );
        for item in news {
            let reader = item.reader.to_string();
            if queued.iter().any(|[account, job]| *account == reader || job.contains(&reader)) {
                self.news.push(item);
                continue;
            }
            let person = &self.people[self.person_of(item.reader).unwrap()];
            let last =
                person.mail.last().map_or(String::new(), |mail| format!("{}\n{:.500}", mail.subject, mail.prose()));
            let detail = format!("{} has no mail on step {}. Their last: {last}", person.name(), item.step);
            self.faults.push(Fault::new(format!("not told, or not by whom: {}", item.what), detail));
        }
    }

    /// Nothing is owed to someone who wants no mail, or about a table that is no longer theirs.
    fn is_still_owed(&self, item: &News) -> bool {
        let is_blocked = self.person_of(item.reader).is_none_or(|who| self.people[who].is_blocked);
        if is_blocked || !self.world.accounts[&item.reader].takes_mail {
            return false;
        }
        let own_seat =
            |table| self.world.seats_at(table).map(|(_, seat)| seat).find(|seat| seat.owner == Some(item.reader));
        let is_closed = |table: &String| {
            let season = self.world.tables.get(table).and_then(|table| table.season.as_ref());
            season.is_some_and(|season| self.world.seasons[season].stage == "finished")
        };
        match &item.about {
            Subject::Event { table, .. } => own_seat(table).is_some_and(|seat| !seat.is_muted) && !is_closed(table),
            Subject::Own { table, .. } => own_seat(table).is_none_or(|seat| !seat.is_muted),
            Subject::Season(_) => true,
        }
    }
}
