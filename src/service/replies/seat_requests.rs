//! The actions behind a reply's words. A page has no button for what would do nothing, so here that is refused.

use crate::engine::{Refusal, Seat};
use crate::present::{Language, Words};
use crate::refusal;
use crate::service::actions::SeatAction;
use crate::service::table::{TableTx, notes_version, nudges, votes};
use crate::service::{Motion, SeatRequest};

pub fn actions(tx: &TableTx, seat: Seat, request: &SeatRequest) -> Result<Vec<SeatAction>, Refusal> {
    let action = match request {
        SeatRequest::Vote { motion, in_favour } => {
            votes::ballot_on(tx, seat, *motion, tx.now).ok_or_else(|| why_no_vote(tx, seat, *motion))?;
            SeatAction::Vote { motion: *motion, in_favour: *in_favour }
        }
        SeatRequest::Resume if tx.ledger().paused => SeatAction::Resume,
        SeatRequest::Resume => return withdrawals(tx, seat),
        SeatRequest::Nudge if nudges::reached(tx, seat, tx.now).is_empty() => {
            return Err(refusal!("reply-nobody-to-nudge"));
        }
        SeatRequest::Nudge if !nudges::may_nudge(tx, seat) => return Err(refusal!("reply-host-only")),
        SeatRequest::Nudge => SeatAction::Nudge,
        SeatRequest::TakeBack if !tx.held_by_bot(seat) => return Err(refusal!("reply-seat-is-yours")),
        SeatRequest::TakeBack => SeatAction::TakeBack,
        SeatRequest::SetMuted(muted) => SeatAction::SetMuted(*muted),
        SeatRequest::SetIgnored { player, ignored } => {
            let other = seat_named(tx, player).filter(|other| *other != seat);
            SeatAction::SetIgnored { other: other.ok_or_else(|| refusal!("reply-mute-usage"))?, ignored: *ignored }
        }
        SeatRequest::AddToNotes(line) => {
            let notes = &tx.occupant(seat).row.notes;
            SeatAction::SaveNotes {
                text: format!("{notes}\n{line}").trim_start().to_owned(),
                version: notes_version(notes),
            }
        }
        SeatRequest::Language(typed) => SeatAction::SetLanguage(language_named(typed)?),
    };
    Ok(vec![action])
}

fn why_no_vote(tx: &TableTx, seat: Seat, motion: Motion) -> Refusal {
    match motion {
        Motion::Pause if tx.ledger().paused => refusal!("mail-paused"),
        Motion::Pause if tx.ledger().header.deadline().is_none() => refusal!("reply-no-clock"),
        _ if tx.held_by_bot(seat) => refusal!("mail-bot-holds"),
        _ => refusal!("not-possible-now"),
    }
}

fn withdrawals(tx: &TableTx, seat: Seat) -> Result<Vec<SeatAction>, Refusal> {
    let own = votes::ballots(tx, seat, tx.now).into_iter().filter(|ballot| ballot.in_favour.contains(&seat));
    let actions: Vec<_> = own.map(|ballot| SeatAction::Vote { motion: ballot.motion, in_favour: false }).collect();
    if actions.is_empty() { Err(refusal!("reply-not-paused")) } else { Ok(actions) }
}

fn seat_named(tx: &TableTx, typed: &str) -> Option<Seat> {
    let by_name = || match tx.edition.phrasebook().split_name(typed, &tx.names())? {
        (seats, rest) if seats.len() == 1 && rest.trim().is_empty() => Some(seats[0]),
        _ => None,
    };
    typed.parse().ok().filter(|seat| tx.ledger().seat(*seat).is_some()).or_else(by_name)
}

/// By its code, or by its name in any of our languages.
pub fn language_named(typed: &str) -> Result<Language, Refusal> {
    let typed = typed.trim().trim_end_matches(['.', '!']).to_lowercase();
    let is_named = |language: &Language| {
        let names = Words::new(*language).get("typed-language-names");
        language.code() == typed || names.split(", ").any(|name| name == typed)
    };
    Language::all().find(is_named).ok_or_else(|| refusal!("reply-language-usage"))
}
