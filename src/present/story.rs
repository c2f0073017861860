//! Sentences about a table that are the same for every game.

use super::{Audience, Doer, Pace, Role, Words, when};
use crate::engine::{Actor, Delay, Entry, EventKind, Holder, Ledger, Seat, Span, Stage, TableId, Viewer};
use crate::say;

/// More names than this would crowd the rest out of a subject.
const NAMES_IN_A_TITLE: usize = 3;
/// Of a table's id: enough to tell two tables apart, and far too little to find one.
const TAG_CHARS: usize = 4;

pub fn tag(table: &TableId) -> &str {
    &table.as_str()[..TAG_CHARS]
}

/// "Antidote with Bo and Cy #k3f9", or by the name that its host gave it. The same in every list and subject.
pub fn title(game: &str, name: &str, table: &TableId, audience: &Audience) -> String {
    let (words, tag) = (audience.words, tag(table));
    let others = (0..audience.names.len()).map(Seat::at).filter(|seat| audience.viewer.seat() != Some(*seat));
    match others.collect::<Vec<_>>() {
        _ if !name.is_empty() => say!(words, "table-title-named", name = name, game = game, tag = tag),
        none if none.is_empty() => say!(words, "table-title-alone", game = game, tag = tag),
        few if few.len() <= NAMES_IN_A_TITLE => {
            say!(words, "table-title", game = game, names = audience.names_of(few), tag = tag)
        }
        many => {
            let (name, others) = (audience.name(many[0]), many.len() - 1);
            say!(words, "table-title-crowd", game = game, name = name, others = others, tag = tag)
        }
    }
}

/// Whether an event of the table's own business is no longer worth a line.
pub fn is_filler(entry: &Entry, ledger: &Ledger) -> bool {
    match entry.what {
        EventKind::Opened(_) | EventKind::Started { .. } => true,
        EventKind::Joined { .. } | EventKind::Left {} => ledger.stage != Stage::Lobby,
        _ => false,
    }
}

/// A join, a pause and the like. The game's own events go through its presenter. `before` has the names until this event.
pub fn describe(entry: &Entry, ledger: &Ledger, before: &Audience, audience: &Audience) -> String {
    let words = audience.words;
    let name = seat_now(entry, ledger).map_or_else(|| words.get("story-someone"), |seat| audience.name(seat));
    match &entry.what {
        EventKind::Opened(_) => words.get("story-opened"),
        EventKind::Joined { shout } if shout.is_empty() => say!(words, "story-joined", name = name),
        EventKind::Joined { shout } => say!(words, "story-joined-shouting", name = name, shout = shout),
        EventKind::Left {} => words.get("story-left"),
        EventKind::Started { seats } => say!(words, "story-started", seats = *seats),
        EventKind::Played(()) => String::new(),
        EventKind::Paused {} => words.get("story-paused-plainly"),
        EventKind::Resumed {} => words.get("story-resumed"),
        EventKind::Extended { reason: Delay::Vacation } => say!(words, "story-vacation", name = name),
        EventKind::Extended { reason: Delay::Downtime } => words.get("story-downtime"),
        EventKind::Extended { reason: Delay::Mail } => say!(words, "story-late-mail", name = name),
        EventKind::Handed { to: Holder::Bot } => match entry.by {
            Actor::Timeout => say!(words, "story-bot-after-timeouts", name = name),
            Actor::Table => say!(words, "story-bot-given", name = name),
            _ => say!(words, "story-resigned", name = name),
        },
        EventKind::Handed { to: Holder::Player } => say!(words, "story-taken-back", name = name),
        EventKind::Handed { to: Holder::Substitute } => {
            match entry.seat.and_then(|seat| before.names.get(seat.index())).filter(|former| !former.is_empty()) {
                Some(former) if *former == name => say!(words, "story-reseated", name = name),
                Some(former) => say!(words, "story-substitute-for", name = name, former = former),
                None => say!(words, "story-substitute", name = name),
            }
        }
        EventKind::Ended { .. } => ending(ledger, audience),
        EventKind::Abandoned {} if ledger.was_cancelled() => words.get("table-was-cancelled"),
        EventKind::Abandoned {} => words.get("story-abandoned"),
    }
}

/// Whether the log leaves open who caused an event of this kind.
pub fn has_doer(what: &EventKind<()>) -> bool {
    matches!(
        what,
        EventKind::Left {}
            | EventKind::Paused {}
            | EventKind::Resumed {}
            | EventKind::Handed { .. }
            | EventKind::Abandoned {}
    )
}

/// Whether an event changes the table for everyone at it, by someone's choice or for want of it.
pub fn is_change(entry: &Entry) -> bool {
    match entry.what {
        EventKind::Paused {} | EventKind::Resumed {} | EventKind::Abandoned {} => true,
        EventKind::Handed { to } => to != Holder::Player && entry.by != Actor::Timeout,
        _ => false,
    }
}

/// An event under the name of whoever caused it. It is None where `describe` says all that there is to say.
pub fn describe_deed(entry: &Entry, doer: &Doer, ledger: &Ledger, audience: &Audience) -> Option<String> {
    let words = audience.words;
    let who = doer.subject(words);
    let name = entry.seat.map(|seat| audience.name(seat)).unwrap_or_default();
    Some(match (&entry.what, doer.role) {
        (EventKind::Abandoned {}, Role::Server) if ledger.was_cancelled() => words.get("story-expired"),
        (_, Role::Server) => return None,
        (EventKind::Abandoned {}, _) if ledger.was_cancelled() => say!(words, "story-cancelled-by", who = who),
        (EventKind::Resumed {}, _) => say!(words, "story-resumed-by", who = who),
        // A player does these three only by casting the last vote.
        (EventKind::Paused {}, Role::Player) => words.get("story-paused"),
        (EventKind::Abandoned {}, Role::Player) => words.get("story-abandoned-by-vote"),
        (EventKind::Handed { to: Holder::Bot }, Role::Player) if entry.by == Actor::Table => {
            say!(words, "story-bot-by-vote", name = name)
        }
        (_, Role::Player) => return None,
        (EventKind::Paused {}, _) => say!(words, "story-paused-by", who = who),
        (EventKind::Abandoned {}, _) => say!(words, "story-abandoned-by", who = who),
        (EventKind::Left {}, _) => say!(words, "story-removed-by", who = who),
        (EventKind::Handed { to: Holder::Bot }, _) => say!(words, "story-bot-by", who = who, name = name),
        (EventKind::Handed { .. }, _) => say!(words, "story-seat-moved-by", who = who, seat = entry.seat?, name = name),
        _ => return None,
    })
}

/// Says that an event's shout or note has been hidden, and by whom if that is known.
pub fn hidden_mark(doer: Option<&Doer>, words: Words) -> String {
    doer.map_or_else(|| words.get("story-hidden"), |doer| say!(words, "story-hidden-by", who = doer.subject(words)))
}

/// Where the entry's player sits now, since seats move up when someone leaves the lobby.
pub fn seat_now(entry: &Entry, ledger: &Ledger) -> Option<Seat> {
    let later = ledger.entries.get(entry.number as usize - 1..).unwrap_or_default();
    let mut leavers = later.iter().filter(|later| later.what == EventKind::Left {}).filter_map(|later| later.seat);
    leavers.try_fold(entry.seat?, |seat, left| match left.cmp(&seat) {
        std::cmp::Ordering::Less => Some(Seat::at(seat.index() - 1)),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(seat),
    })
}

/// Marks a move that its player did not make in person.
pub fn with_actor(sentence: String, entry: &Entry, ledger: &Ledger, words: Words) -> String {
    match entry.mover().map(|_| entry.by) {
        Some(Actor::Timeout) => say!(words, "story-by-timeout", sentence = sentence),
        Some(Actor::StandingOrder) => say!(words, "story-by-order", sentence = sentence),
        _ if ledger.is_by_stand_in(entry) => say!(words, "story-by-stand-in", sentence = sentence),
        _ => sentence,
    }
}

/// Who won, or that the table was abandoned.
pub fn ending(ledger: &Ledger, audience: &Audience) -> String {
    match &ledger.stage {
        Stage::Finished(outcome) => winners(&outcome.winners, audience),
        _ if ledger.was_cancelled() => audience.words.get("table-was-cancelled"),
        _ => audience.words.get("story-abandoned"),
    }
}

pub fn winners(winners: &[Seat], audience: &Audience) -> String {
    match winners.len() {
        0 => audience.words.get("story-nobody-wins"),
        count => say!(audience.words, "story-winners", names = audience.names_of(winners.to_vec()), count = count),
    }
}

/// Who is awaited.
pub fn awaited(ledger: &Ledger, audience: &Audience) -> String {
    waiting_for(&ledger.waiting_for(), audience)
}

pub fn waiting_for(seats: &[Seat], audience: &Audience) -> String {
    let words = audience.words;
    let others: Vec<Seat> = seats.iter().copied().filter(|seat| audience.viewer != Viewer::Seat(*seat)).collect();
    match (others.len() < seats.len(), others.is_empty()) {
        (false, _) => say!(words, "story-waiting-for", names = audience.names_of(others)),
        (true, true) => words.get("story-waiting-for-you"),
        (true, false) => say!(words, "story-waiting-for-you-and", names = audience.names_of(others)),
    }
}

pub fn deadline(allowed: Option<Span>, words: Words) -> String {
    match allowed {
        Some(span) => say!(words, "story-deadline", time = when::span(span, words)),
        None => words.get("story-no-deadline"),
    }
}

pub fn length(pace: Pace, seats: u8, words: Words) -> String {
    let [days, without] = [pace.days, pace.days_without_plans].map(|days| days.round().max(1.0) as u32);
    let length = say!(words, "story-length", seats = seats, days = days);
    // A small saving is within the estimate's own error.
    if without * 4 > days * 5 {
        say!(words, "story-length-without-plans", length = length, days = without)
    } else {
        length
    }
}
