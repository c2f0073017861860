//! What a player does with a seat. Its link says which.

use super::rematch::rematch;
use crate::catalog::Position;
use crate::engine::{DecisionId, QUOTES, Seat, Submitted, TableId};
use crate::present::Language;
use crate::service::limits::Limit;
use crate::service::lobby::{guests, substitutes};
use crate::service::mail_queue::Notification;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::table::{
    LoadedTable, TableTx, change_seat, moderation, notes, notify, nudges, orders, pause, play, run_bots, seating,
    senders, talk, votes,
};
use crate::service::{Caller, Error, LinkEnd, MailReason, Motion, Result, SeatToken, Service, account};
use crate::store::{Generation, MailId, SeatId, seats};
use crate::{paths, refusal};

pub enum SeatAction {
    /// `plan` holds lines of orders for what follows. Neither it nor the move is stored without the other.
    Move {
        decision: DecisionId,
        text: String,
        plan: Option<String>,
    },
    /// Sets or revokes a standing order. One that covers the present question acts at once.
    Order(String),
    /// Makes or stops a plan, and leaves the present question to the player. Their next plans start from it.
    Plan(String),
    Say(String),
    /// `seen` is the last event that the speaker knew of, since the listener's seat may have changed hands.
    Whisper {
        listener: Seat,
        seen: usize,
        text: String,
    },
    /// `version` stands for the notes that the form was filled in with.
    SaveNotes {
        text: String,
        version: String,
    },
    /// Holds for this seat's pages and mail, also in a browser that keeps no cookies.
    SetLanguage(Language),
    /// Stops all mail about this table but what the player asks for, or starts it again.
    SetMuted(bool),
    /// Keeps the name and words of another seat's player out of this one's sight, or shows them again.
    SetIgnored {
        other: Seat,
        ignored: bool,
    },
    /// Takes replies from the address whose reply was held, and told of in this answer.
    TrustSender(MailId),
    /// Reminds those who are awaited.
    Nudge,
    Vote {
        motion: Motion,
        in_favour: bool,
    },
    /// Ends a pause.
    Resume,
    /// Takes the seat back from the bot that was keeping it.
    TakeBack,
    /// Gives a seat that has no address to the caller's account.
    AttachAccount,
    /// Ends every link to the seat. It leads to the new one.
    ReplaceLink,
    /// Invites the typed address to take the seat over.
    AskSubstitute(String),
    /// Withdraws that invitation.
    KeepSeat,
    /// Leaves for good. A bot plays on, or before the start the seat is freed.
    Resign,
    /// Plays the same game again with the same people.
    Rematch {
        starts_itself: bool,
    },
}

impl SeatAction {
    fn rules(&self, tx: &mut TableTx, seat: Seat) -> Result<Rules> {
        let id = tx.occupant(seat).row.id;
        let account = tx.occupant(seat).owner().map(|owner| owner.id);
        let holder = Permission::LinkHolder(account);
        let unblocked_holder =
            |tx: &TableTx| Permission::UnblockedLinkHolder(tx.occupant(seat).owner().cloned().map(Box::new));
        let talk_limits = || vec![Limit::RemarksBy(id), Limit::RemarksFromClient];
        Ok(match self {
            SeatAction::Move { text, .. } => Rules {
                // A move's note is words, which a blocked player may send to nobody.
                who: if text.contains(QUOTES) { unblocked_holder(tx) } else { holder },
                // Its decision already tells a second press from a first.
                safeguard: Safeguard::None,
                limits: vec![],
                told: vec![],
            },
            // The first press may already have used the order up, and a second would renew it.
            SeatAction::Order(text) | SeatAction::Plan(text) => {
                Rules { who: holder, safeguard: Safeguard::Once(text.clone()), limits: vec![], told: vec![] }
            }
            SeatAction::Say(text) => Rules {
                who: unblocked_holder(tx),
                safeguard: Safeguard::Once(format!("say {text}")),
                limits: talk_limits(),
                told: told_of_talk(tx, seat),
            },
            SeatAction::Whisper { listener, text, .. } => Rules {
                who: unblocked_holder(tx),
                safeguard: Safeguard::Once(format!("whisper {listener} {text}")),
                limits: talk_limits(),
                told: told_of_whisper(tx, seat, *listener)?,
            },
            SeatAction::SaveNotes { .. }
            | SeatAction::SetLanguage(_)
            | SeatAction::SetMuted(_)
            | SeatAction::TrustSender(_)
            | SeatAction::SetIgnored { .. } => {
                Rules { who: holder, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            SeatAction::Nudge => Rules {
                who: match nudges::may_nudge(tx, seat) {
                    true => unblocked_holder(tx),
                    false => Permission::Nobody(refusal!("not-possible-now")),
                },
                safeguard: Safeguard::None,
                limits: vec![],
                told: told_of_nudge(tx, seat),
            },
            SeatAction::Vote { motion, in_favour } => Rules {
                who: holder,
                safeguard: if *in_favour && *motion == Motion::Abandon {
                    Safeguard::Confirmed
                } else {
                    Safeguard::None
                },
                limits: vec![],
                told: if *in_favour { told_of_support(tx, seat, *motion)? } else { vec![] },
            },
            SeatAction::Resume => {
                Rules { who: who_may_resume(tx, holder)?, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            SeatAction::TakeBack => {
                let is_closed = tx.row.closed_at.is_some();
                let who =
                    if is_closed { Permission::Nobody(refusal!("season-is-finishing")) } else { unblocked_holder(tx) };
                Rules { who, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            SeatAction::AttachAccount => {
                Rules { who: Permission::SignedIn, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            SeatAction::ReplaceLink => Rules {
                who: Permission::Owner(account),
                // A second press comes by the old link, which `perform` deals with.
                safeguard: Safeguard::None,
                limits: vec![],
                told: notify::to_seats(tx, [seat], &MailReason::NewLink {}),
            },
            SeatAction::AskSubstitute(_) | SeatAction::KeepSeat => Rules {
                who: match account {
                    Some(_) => Permission::Owner(account),
                    // Nothing would record who had seen its cards, and they could take another seat.
                    None => Permission::Nobody(refusal!("not-possible-now")),
                },
                safeguard: Safeguard::None,
                limits: vec![],
                told: vec![],
            },
            SeatAction::Resign => {
                Rules { who: Permission::Owner(account), safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
            // The new table has rules of its own.
            SeatAction::Rematch { .. } => {
                Rules { who: Permission::Owner(account), safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
        })
    }

    fn apply(&self, tx: &mut TableTx, seat: Seat, caller: &Caller) -> Result<Outcome> {
        match self {
            SeatAction::Move { decision, text, plan } => {
                let submitted = play::in_person(tx, seat, decision, text, plan.as_deref())?;
                return Ok(Outcome::changed_if(submitted == Submitted::Stored));
            }
            SeatAction::Order(text) => orders::change_orders(tx, seat, text)?,
            SeatAction::Plan(text) => orders::change_plan(tx, seat, text)?,
            SeatAction::Say(text) => talk::say(tx, seat, text)?,
            SeatAction::Whisper { listener, seen, text } => talk::whisper(tx, seat, *listener, *seen, text)?,
            SeatAction::SaveNotes { text, version } => notes::save(tx, seat, text, version)?,
            SeatAction::SetLanguage(language) => tx.seat_row(seat).language = Some(language.code().to_owned()),
            SeatAction::SetMuted(muted) => notify::set_muted(tx, seat, *muted)?,
            SeatAction::SetIgnored { other, ignored } => moderation::set_ignored(tx, seat, *other, *ignored)?,
            SeatAction::TrustSender(answer) => senders::trust(tx, seat, *answer)?,
            SeatAction::Nudge => {
                for (nudged, _) in nudges::reached(tx, seat, tx.now) {
                    tx.seat_row(nudged).nudged_at = Some(tx.now);
                }
            }
            SeatAction::Vote { motion, in_favour } => votes::vote(tx, seat, *motion, *in_favour)?,
            SeatAction::Resume => pause::end(tx)?,
            SeatAction::TakeBack => seating::take_back(tx, seat)?,
            SeatAction::AttachAccount => guests::attach_account(tx, seat, caller.account()?)?,
            SeatAction::ReplaceLink => {
                let links = &tx.service.links;
                let generation = next_generation(tx.service, &links.seat(&tx.occupant(seat).row), caller)?;
                seating::renew_link(tx, seat, generation, LinkEnd::Replaced)?;
                senders::forget(tx, seat)?;
                return Ok(Outcome::DONE.leading_to(links.seat(&tx.occupant(seat).row).path()));
            }
            SeatAction::AskSubstitute(typed) => substitutes::ask(tx, seat, typed)?,
            SeatAction::KeepSeat => seating::cancel_substitute(tx, seat, None)?,
            SeatAction::Resign => {
                tx.require_not_over()?;
                seating::unseat(tx, seat)?;
                return Ok(Outcome::DONE.leading_to(paths::table(&tx.row.id)));
            }
            SeatAction::Rematch { starts_itself } => return rematch(tx, seat, *starts_itself, caller),
        }
        Ok(Outcome::DONE)
    }

    /// Does the action at a table that is locked already, as a reply does with each of its lines.
    pub(in crate::service) fn perform_in(&self, tx: &mut TableTx, seat: Seat, caller: &Caller) -> Result<Outcome> {
        let rules = self.rules(tx, seat)?;
        let Some(admitted) = rules.admit(&mut tx.lend(), caller)? else { return Ok(Outcome::UNCHANGED) };
        tx.cause = admitted.cause;
        tx.acting_seat = Some(seat);
        let outcome = self.apply(tx, seat, caller)?;
        admitted.complete(&mut tx.lend(), outcome)
    }

    /// Stores the action durably, and lets the bots answer.
    pub fn perform(&self, service: &Service, token: &SeatToken, caller: &Caller) -> Result<Outcome> {
        match self.perform_at(service, None, token, caller) {
            Err(Error::BadLink) if matches!(self, SeatAction::ReplaceLink) => link_just_made(service, token, caller),
            performed => Ok(performed?.outcome),
        }
    }

    /// As `perform`, for a program, which names the `table` and is shown it again.
    pub fn perform_at(
        &self,
        service: &Service,
        table: Option<&TableId>,
        token: &SeatToken,
        caller: &Caller,
    ) -> Result<SeatOutcome> {
        let act = |tx: &mut TableTx, seat| {
            if table.is_some_and(|table| *table != tx.row.id) {
                return Err(Error::BadLink);
            }
            let id = tx.occupant(seat).row.id;
            Ok((self.perform_in(tx, seat, caller)?, id))
        };
        let ((outcome, seat), loaded) = service.write(|tx| {
            if matches!(self, SeatAction::SetIgnored { .. }) {
                moderation::lock_owner(tx, token)?;
            }
            change_seat(tx, token, act)
        })?;
        service.tables.count_moves(&loaded);
        if let Some(rematch) = &outcome.started {
            run_bots(service, service.read(|conn| service.tables.load(conn, rematch))?);
        }
        Ok(SeatOutcome { outcome, table: run_bots(service, loaded), seat })
    }
}

/// What came of an action, and the table once its bots have answered.
pub struct SeatOutcome {
    pub outcome: Outcome,
    table: LoadedTable,
    seat: SeatId,
}

impl SeatOutcome {
    /// It is an error where the action gave the seat up.
    pub fn position(&self) -> Result<Position> {
        let seat = self.table.seat_with_id(self.seat).filter(|seat| !self.table.occupant(*seat).row.vacated);
        Ok(self.table.own_position(seat.ok_or(Error::BadLink)?))
    }
}

/// Any one player can end a pause, so that nobody can hold a table up with one. A season's is its organiser's to end.
fn who_may_resume(tx: &mut TableTx, holder: Permission) -> Result<Permission> {
    let now = tx.now;
    let (conn, table) = tx.parts();
    let is_the_seasons = pause::is_the_seasons(conn, table, now)?;
    Ok(if is_the_seasons { Permission::Nobody(refusal!("season-paused-table")) } else { holder })
}

/// Talk goes with the next mail. After the end there is none, so it gets one of its own.
fn told_of_talk(tx: &TableTx, speaker: Seat) -> Vec<Notification> {
    let listeners =
        tx.seats().filter(|seat| tx.ledger().stage.is_over() && *seat != speaker && !tx.ignores(*seat, speaker));
    notify::to_seats(tx, listeners, &MailReason::Whispers {})
}

fn told_of_whisper(tx: &mut TableTx, speaker: Seat, listener: Seat) -> Result<Vec<Notification>> {
    if !talk::is_whisper_mailed(tx, speaker, listener)? {
        return Ok(Vec::new());
    }
    Ok(notify::to_seats(tx, [listener], &MailReason::Whispers {}))
}

fn told_of_nudge(tx: &TableTx, by: Seat) -> Vec<Notification> {
    // The nudge counts all the same, or its sender could tell that they are muted.
    let reached = nudges::reached(tx, by, tx.now).into_iter().filter(|(seat, _)| !tx.ignores(*seat, by));
    reached.filter_map(|(seat, decision)| notify::to_seat(tx, seat, MailReason::Nudge { decision, by })).collect()
}

/// The others hear of a proposal, and a player hears that their seat has been voted to the bot.
fn told_of_support(tx: &mut TableTx, voter: Seat, motion: Motion) -> Result<Vec<Notification>> {
    let Some(ballot) = votes::ballot_on(tx, voter, motion, tx.now) else { return Ok(Vec::new()) };
    if ballot.is_carried_by(voter) {
        return Ok(match motion {
            Motion::Replace { seat, .. } => notify::to_seats(tx, [seat], &MailReason::BotTookOver {}),
            Motion::Pause | Motion::Abandon => Vec::new(),
        });
    }
    let (conn, table) = tx.parts();
    let is_blocked =
        table.occupant(voter).owner().map_or(Ok(false), |owner| account::is_blocked(conn, &owner.address))?;
    if is_blocked || !ballot.in_favour.is_empty() {
        return Ok(Vec::new());
    }
    let others = ballot.yet_to_agree.into_iter().filter(|other| *other != voter && !table.ignores(*other, voter));
    Ok(notify::to_seats(table, others, &MailReason::Motion { motion }))
}

fn next_generation(service: &Service, old: &SeatToken, caller: &Caller) -> Result<Generation> {
    Ok(service.links.generation_for(&caller.nonce()?, old.to_string().as_bytes()))
}

/// The second press of a double click finds the link already replaced, by this very form.
fn link_just_made(service: &Service, old: &SeatToken, caller: &Caller) -> Result<Outcome> {
    let generation = next_generation(service, old, caller).map_err(|_| Error::BadLink)?;
    let id = old.unverified_id().ok_or(Error::BadLink)?;
    let seat = service.db.read(|conn| seats::find(conn, id))?.filter(|seat| seat.generation == generation);
    Ok(Outcome::UNCHANGED.leading_to(service.links.seat(&seat.ok_or(Error::BadLink)?).path()))
}
