//! All that a mail about one seat is written from, and whether it is still worth sending.

use super::enclosures::Enclosures;
use crate::engine::{DecisionId, Entry, EventKind, Stage};
use crate::present::{Language, Words, story};
use crate::service::error::ignore_unreadable;
use crate::service::reply_token::{self, Scope};
use crate::service::screen::Screen;
use crate::service::table::{Remark, SeatView, deadlines, view_of_seat};
use crate::service::{Account, Answer, Held, MailReason, Result, Service, inviting};
use crate::store::outbox::OutboxRow;
use crate::store::seats::{self, SeatRow};
use crate::store::{Conn, InvitationId, MailId, invitations};

pub struct SeatNews {
    pub mail: MailId,
    pub reason: MailReason,
    pub view: SeatView,
    /// The last event that an earlier mail told of.
    pub since: u32,
    /// What a reply must carry to act on the seat as it is shown here.
    pub reply_token: String,
    /// Where the mail asks for a vote, a yes with this token casts it.
    pub vote_token: Option<String>,
    pub may_ask_for_rematch: bool,
    pub enclosures: Enclosures,
    /// Whom an undelivered invitation was for, as far as the inviter may know.
    pub invitee: Option<String>,
    pub(super) row: SeatRow,
    pub(super) owner: Account,
    pub(super) language: Language,
}

impl SeatNews {
    /// None where it is no longer news, or there is nobody to tell.
    pub(super) fn load(service: &Service, conn: &mut Conn, mail: &OutboxRow) -> Result<Option<SeatNews>> {
        let Some(reason) = MailReason::of(mail) else { return Ok(None) };
        let Some(id) = mail.seat_id else { return Ok(None) };
        let Some(row) = seats::find(conn, id)? else { return Ok(None) };
        let loaded = service.tables.load(conn, &row.table_id)?;
        let Some(seat) = loaded.seat_with_id(id) else { return Ok(None) };
        let Some(owner) = loaded.occupant(seat).owner().cloned() else { return Ok(None) };
        let decision = loaded.ledger().decision(seat);
        let is_held = still_held(&reason, decision.as_ref()).is_some();
        let scope = if is_held { Scope::Mail(mail.id) } else { decision.map_or(Scope::Seat, Scope::Decision) };
        let enquiries = if let MailReason::Answer(report) = &reason { &report.enquiries[..] } else { &[] };
        let view = view_of_seat(conn, &service.links, &loaded, seat, service.now())?;
        let has_next_table = view.has_rematch || service.policy.may_host(Some(&owner));
        let mut news = SeatNews {
            may_ask_for_rematch: view.may_play_again && view.season.is_none() && has_next_table,
            mail: mail.id,
            vote_token: matches!(reason, MailReason::Motion { .. })
                .then(|| reply_token::encode(&service.signer, &row, &Scope::Mail(mail.id))),
            enclosures: Enclosures::load(service, conn, &loaded, seat, enquiries)?,
            invitee: if let MailReason::Undelivered { invitation } = reason {
                invitee(conn, invitation, &owner)?
            } else {
                None
            },
            reason,
            view,
            since: row.mailed_event.cast_unsigned(),
            reply_token: reply_token::encode(&service.signer, &row, &scope),
            language: loaded.occupant(seat).mail_language(),
            row,
            owner,
        };
        // The clock starts over when a late turn mail goes, so the mail gives the deadline as it will then be.
        let is_turn_mail = matches!(news.reason, MailReason::Turn { .. });
        if is_turn_mail && deadlines::starts_over_with_mail(&loaded, seat, service.now() - mail.wanted_at) {
            let clock = deadlines::started_over(&loaded, seat, service.now());
            news.view.table.statuses[seat.index()].deadline = clock.deadline();
        }
        Ok(news.is_still_news().then_some(news))
    }

    /// This news and the rest of its digest, in order of table.
    pub(super) fn with_batch(self, service: &Service, conn: &mut Conn, batch: &[OutboxRow]) -> Result<Vec<SeatNews>> {
        let reader = self.owner.id;
        let mut all = vec![self];
        for mail in batch {
            let news = ignore_unreadable(SeatNews::load(service, conn, mail))?.flatten();
            // A seat that has just changed hands is no longer this reader's to see.
            all.extend(news.filter(|news| news.owner.id == reader));
        }
        all.sort_by(|one, other| one.row.table_id.cmp(&other.row.table_id));
        Ok(all)
    }

    /// What others have said that no mail has carried yet.
    pub fn new_talk(&self) -> impl Iterator<Item = &Remark> {
        self.view.talk.iter().filter(|said| said.number > self.row.mailed_talk && said.speaker != Some(self.view.seat))
    }

    /// The pauses, handovers and the like that no mail has told of yet.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.view.position().ledger.entries.iter().skip(self.since as usize).filter(|entry| story::is_change(entry))
    }

    pub fn is_held_by_bot(&self) -> bool {
        self.view.position().ledger.seat(self.view.seat).is_some_and(|state| state.held_by_bot)
    }

    /// Whether the table waits for this player.
    pub fn is_awaited(&self) -> bool {
        self.view.position().ledger.awaits(self.view.seat) && !self.is_held_by_bot()
    }

    pub fn can_move_on(&self) -> bool {
        self.is_awaited() || self.view.has_opportunity
    }

    /// Whether this player has a move, if only to take one back.
    pub fn may_move(&self) -> bool {
        self.view.position().decision().is_some() && !self.is_held_by_bot()
    }

    /// Whether this only says that a reply went well: nothing is revealed, asked or said.
    pub fn is_confirmation(&self) -> bool {
        let MailReason::Answer(report) = &self.reason else { return false };
        let position = self.view.position();
        let is_quiet = !self.can_move_on()
            && !self.is_held_by_bot()
            && !position.ledger.stage.is_over()
            && self.new_talk().next().is_none();
        is_quiet && report.needs_no_answer() && position.recap(self.recap_since(), Words::english()).is_empty()
    }

    /// What a yes in reply to this mail would do.
    pub fn held(&self) -> Option<&Held> {
        still_held(&self.reason, self.view.position().decision().as_ref())
    }

    /// Whether this only asks again for what its reader was asked before.
    pub fn is_doubt(&self) -> bool {
        let MailReason::Answer(report) = &self.reason else { return false };
        report.asks_again() && report.open_decision == self.view.position().decision()
    }

    /// A reply may hold several moves, and its answer tells what came of them all.
    pub fn recap_since(&self) -> u32 {
        if let MailReason::Answer(_) = self.reason { self.since } else { self.view.position().before_own_move() }
    }

    fn is_start_untold(&self) -> bool {
        let ledger = &self.view.position().ledger;
        let mut untold = ledger.entries.iter().skip(self.since as usize);
        ledger.stage == Stage::Playing && untold.any(|entry| matches!(entry.what, EventKind::Started { .. }))
    }

    fn is_still_news(&self) -> bool {
        let view = &self.view;
        let ledger = &view.position().ledger;
        match &self.reason {
            MailReason::Reminder { .. } if view.deadline().is_none() => false,
            MailReason::BotTookOver {} => self.is_held_by_bot() && !ledger.stage.is_over(),
            MailReason::Answer(_) => self.owner.wants_confirmations || !self.is_confirmation(),
            MailReason::Started {} => self.is_start_untold() && !self.is_awaited(),
            MailReason::SeasonOpened {} => self.is_start_untold(),
            MailReason::Joined {} => !ledger.stage.is_over(),
            MailReason::Opportunity {} => view.has_opportunity,
            MailReason::Lobby {} => ledger.stage == Stage::Lobby,
            MailReason::Whispers {} => self.new_talk().any(|said| said.listener.is_some() || ledger.stage.is_over()),
            MailReason::Changed {} => self.changes().next().is_some(),
            MailReason::NoteHidden { event } => view.position().hidden.contains(event),
            MailReason::Nudge { by, .. } if view.speakers.contains(&(*by, true)) => false,
            MailReason::Unreachable {} => view.table.statuses.iter().any(|status| status.unreachable),
            MailReason::Undelivered { .. } => self.invitee.is_some(),
            MailReason::Motion { motion } => view.ballots.iter().any(|ballot| {
                ballot.motion == *motion && ballot.is_proposed() && ballot.yet_to_agree.contains(&view.seat)
            }),
            MailReason::Turn { decision }
            | MailReason::Repeat { decision }
            | MailReason::Reminder { decision, .. }
            | MailReason::Nudge { decision, .. }
            | MailReason::OrganiserNudge { decision }
            | MailReason::Resumed { decision } => {
                self.is_awaited() && ledger.decision(view.seat).as_ref() == Some(decision)
            }
            MailReason::TimedOut { .. }
            | MailReason::SubstituteDeclined {}
            | MailReason::NewLink {}
            | MailReason::LinkFromOperator {}
            | MailReason::Over {} => true,
        }
    }
}

/// Once the seat has a new question, a reply to the answer is to that question.
fn still_held<'r>(reason: &'r MailReason, decision: Option<&DecisionId>) -> Option<&'r Held> {
    let MailReason::Answer(report) = reason else { return None };
    let is_current = report.open_decision.as_ref() == decision;
    report.held.as_deref().filter(|held| is_current || held.request.moves.is_empty() && decision.is_none())
}

fn invitee(conn: &mut Conn, id: InvitationId, inviter: &Account) -> Result<Option<String>> {
    let pending = invitations::find(conn, id)?
        .filter(|invitation| invitation.answer == Answer::Pending && invitation.mail_error.is_some());
    let screen = Screen::load(conn, Some(inviter))?;
    pending
        .map(|invited| {
            if invited.address_shown {
                Ok(invited.address.to_string())
            } else {
                inviting::name_shown(conn, &invited, &screen)
            }
        })
        .transpose()
}
