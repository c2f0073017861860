//! Queueing mail. Errands are stored as JSON, so a variant, once released, must stay readable.

use serde::{Deserialize, Serialize};

use super::outcome::LATE;
use crate::engine::{Actor, DecisionId, Seat, Span, Time};
use crate::service::replies::Report;
use crate::service::sitting::Sitting;
use crate::service::{Error, Motion, Result};
use crate::store::outbox::Mail;
use crate::store::settings::{self, Setting};
use crate::store::{Conn, InvitationId, MailId, ProofId, SeatId, outbox};

/// How long a player who is evidently at the table has to move before they are mailed.
const STILL_AT_THE_TABLE: Span = Span::minutes(5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    Proof {
        id: ProofId,
    },
    Invitation {
        id: InvitationId,
    },
    /// To the player of the outbox row's seat.
    Seat(Occasion),
}

/// Why a seat's player is written to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Turn {
        decision: DecisionId,
    },
    Reminder {
        decision: DecisionId,
        last: bool,
    },
    Nudge {
        decision: DecisionId,
        by: Seat,
    },
    Resumed {
        decision: DecisionId,
    },
    TimedOut {
        event: u32,
    },
    Improvised {
        event: u32,
    },
    BotTookOver {},
    Motion {
        motion: Motion,
    },
    Whispers {},
    /// To the host: someone has joined or declined.
    Lobby {},
    SubstituteDeclined {},
    NewLink {},
    Over {},
    /// What became of the player's own reply.
    Answer(Report),
    /// To the host: mail to one of the players has bounced.
    Unreachable {},
    /// To whoever invited: the invitation has bounced.
    Undelivered {
        invitation: InvitationId,
    },
}

impl Occasion {
    pub(super) fn of(mail: &Mail) -> Option<Occasion> {
        match Errand::of(mail) {
            Ok(Errand::Seat(occasion)) => Some(occasion),
            _ => None,
        }
    }

    /// Whether the player has just asked for this mail, so that it waits for no digest or morning.
    pub(super) fn is_expected(&self) -> bool {
        matches!(self, Occasion::Answer(_) | Occasion::NewLink {})
    }

    /// Whether the answer to a reply says all that this mail would.
    pub(super) fn fits_in_answer(&self) -> bool {
        matches!(self, Occasion::Turn { .. } | Occasion::Over {})
    }

    /// The decision that this mail asks for. Once that is over, the mail is not sent.
    pub fn decision(&self) -> Option<&DecisionId> {
        match self {
            Occasion::Turn { decision }
            | Occasion::Reminder { decision, .. }
            | Occasion::Nudge { decision, .. }
            | Occasion::Resumed { decision } => Some(decision),
            _ => None,
        }
    }
}

impl Errand {
    pub fn of(mail: &Mail) -> Result<Errand> {
        serde_json::from_str(&mail.errand).map_err(|error| Error::Internal(format!("unreadable errand: {error}")))
    }

    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn queue(&self, conn: &mut Conn, seat: Option<SeatId>, now: Time, due: Time) -> Result<()> {
        Ok(outbox::queue(conn, self.to_json(), seat, now, due).map(drop)?)
    }
}

impl Sitting<'_> {
    /// Queues a mail, if the seat has anyone to send it to.
    pub fn tell(&mut self, seat: Seat, occasion: &Occasion, due: Time) -> Result<()> {
        let sitter = self.sitter(seat);
        match sitter.owner().map(|_| sitter.row.id) {
            Some(id) => Errand::Seat(occasion.clone()).queue(self.conn, Some(id), self.now, due),
            None => Ok(()),
        }
    }

    /// As `tell`, unless the same mail is still waiting: that one will carry this news too.
    pub fn tell_once(&mut self, seat: Seat, occasion: &Occasion, due: Time) -> Result<()> {
        let (id, errand) = (self.sitter(seat).row.id, Errand::Seat(occasion.clone()).to_json());
        if outbox::hold_untried(self.conn, id, &errand)? { Ok(()) } else { self.tell(seat, occasion, due) }
    }

    pub fn tell_everyone(&mut self, occasion: &Occasion) -> Result<()> {
        self.seats().try_for_each(|seat| self.tell(seat, occasion, self.now))
    }

    /// Queues the one mail for a decision that newly waits on a player.
    pub fn call_to_table(&mut self, seat: Seat) -> Result<()> {
        let row = &self.sitter(seat).row;
        let uncalled = |decision: &DecisionId| row.awaited && row.mailed_decision.as_ref() != Some(decision);
        let Some(decision) = self.ledger().decision(seat).filter(uncalled) else { return Ok(()) };
        self.seat_row(seat).mailed_decision = Some(decision.clone());
        let grace = self
            .ledger()
            .header
            .deadline()
            .map_or(STILL_AT_THE_TABLE, |allowed| allowed.divided_by(4).min(STILL_AT_THE_TABLE));
        let due = if self.has_just_acted(seat) { self.now + grace } else { self.now };
        self.tell(seat, &Occasion::Turn { decision }, due)
    }

    /// Calls a player anew, once mail can reach them again.
    pub fn call_again(&mut self, seat: Seat) -> Result<()> {
        let id = self.sitter(seat).row.id;
        for mail in outbox::queued_for(self.conn, id)? {
            if matches!(Occasion::of(&mail), Some(Occasion::Turn { .. })) {
                outbox::withdraw(self.conn, mail.id)?;
            }
        }
        (self.seat_row(seat).mailed_decision, self.seat_row(seat).mail_error) = (None, None);
        Ok(())
    }

    /// Whether the last thing that any person did here, this player did, and a moment ago.
    fn has_just_acted(&self, seat: Seat) -> bool {
        let latest = self.ledger().entries.iter().rfind(|entry| entry.by == Actor::Player && entry.mover().is_some());
        latest.is_some_and(|entry| entry.seat == Some(seat) && self.now - entry.at < STILL_AT_THE_TABLE)
    }

    /// Whether this player may have moved by a reply that we cannot fetch.
    pub fn reply_may_be_stuck(&mut self, seat: Seat) -> Result<bool> {
        Ok(self.sitter(seat).owner().is_some() && settings::get(self.conn, Setting::InboxTrouble)?.is_some())
    }

    /// Whether the mail that calls this seat has yet to go out, through a fault of ours.
    pub fn turn_mail_is_stuck(&mut self, seat: Seat) -> Result<bool> {
        match self.queued_call(seat)? {
            Some(mail) => Ok(mail.error.is_some() || settings::get(self.conn, Setting::MailTrouble)?.is_some()),
            None => Ok(false),
        }
    }

    /// Gives a player their time back, if the mail that calls them is among these and is late.
    pub fn make_up_for_failed_call(&mut self, seat: Seat, retried: &[MailId]) -> Result<()> {
        match self.queued_call(seat)? {
            Some(call) if retried.contains(&call.id) && self.now - call.created_at > LATE => {
                self.make_up_for_mail(seat)
            }
            _ => Ok(()),
        }
    }

    fn queued_call(&mut self, seat: Seat) -> Result<Option<Mail>> {
        let Some(decision) = self.ledger().decision(seat) else { return Ok(None) };
        let (id, errand) = (self.sitter(seat).row.id, Errand::Seat(Occasion::Turn { decision }).to_json());
        Ok(outbox::queued_for(self.conn, id)?.into_iter().find(|mail| mail.errand == errand))
    }
}
