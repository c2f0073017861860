//! How each reason for mail is treated. Whatever queues, holds, merges or drops a mail asks here.

#![deny(clippy::wildcard_enum_match_arm)]

use super::job::{MailJob, MailReason};
use crate::engine::Span;
use crate::store::votes::Motion;

#[derive(Clone, Copy)]
pub struct MailPolicy {
    pub kind: MailKind,
    pub priority: Priority,
    pub consent: Consent,
    /// Whether it waits for its reader's digest, and for the end of their quiet hours.
    pub may_hold: bool,
    /// Whether a player who has muted the table is spared it.
    pub may_mute: bool,
    /// With a time, the mail waits that long, and until it goes it stands for every other that is just like it.
    pub gathers_for: Option<Span>,
    /// Whether the answer to a reply says all that this mail would, and so takes its place.
    pub fits_in_answer: bool,
    pub allowance: Allowance,
}

/// What a player's list of their mail calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailKind {
    Link,
    Invitation,
    Turn,
    Answer,
    News,
}

/// The order of sending. The numbers are stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// Someone is waiting at their mailbox for it.
    Urgent = 0,
    Turn = 1,
    Other = 2,
}

/// Why we may write to this reader, and so what stops the mail. Nothing goes to a blocked address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    /// It was asked for at this address, so it is tried even after a bounce.
    Requested,
    /// It goes unless the address has bounced or refuses invitations.
    Invited,
    /// The reader wrote to us, so it goes even if they want no other mail.
    Answering,
    /// It goes while the reader takes mail about their games.
    Subscribed,
}

/// What bounds how often a mail can be caused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allowance {
    /// The course of a game or a season calls for it, and nobody can have it sent at will. It is never put off.
    Course,
    /// Someone could cause it again and again, so it counts against their hourly allowance.
    Extra,
    /// Its reader's clock is running, so it is put off only where they caused it themselves.
    ExtraForOneself,
    /// Anyone may have asked for it in its reader's name, so all such mail has one payer, who is none of its readers.
    Unproved,
    /// It counts for its address, and for the client that asked.
    Links,
    /// It counts for the inviter, for its address, and for the client that asked.
    Invitations,
}

/// Most mail is treated so. The others say how they differ.
const NEWS: MailPolicy = MailPolicy {
    kind: MailKind::News,
    priority: Priority::Other,
    consent: Consent::Subscribed,
    may_hold: true,
    may_mute: true,
    gathers_for: None,
    fits_in_answer: false,
    allowance: Allowance::Extra,
};
const QUESTION: MailPolicy = MailPolicy { kind: MailKind::Turn, ..NEWS };
const TURN: MailPolicy = MailPolicy { priority: Priority::Turn, fits_in_answer: true, ..QUESTION };
/// The reader has just asked for it.
const EXPECTED: MailPolicy = MailPolicy { priority: Priority::Urgent, may_hold: false, may_mute: false, ..NEWS };
const TO_INVITEE: MailPolicy =
    MailPolicy { kind: MailKind::Invitation, consent: Consent::Invited, may_hold: false, may_mute: false, ..NEWS };

const fn gathering(time: Span) -> MailPolicy {
    MailPolicy { gathers_for: Some(time), ..NEWS }
}

const fn in_due_course(policy: MailPolicy) -> MailPolicy {
    MailPolicy { allowance: Allowance::Course, ..policy }
}

impl MailJob {
    pub fn policy(&self) -> MailPolicy {
        match self {
            MailJob::EmailToken { .. } => MailPolicy {
                kind: MailKind::Link,
                consent: Consent::Requested,
                allowance: Allowance::Links,
                ..EXPECTED
            },
            MailJob::Invitation { .. } => MailPolicy { allowance: Allowance::Invitations, ..TO_INVITEE },
            MailJob::InvitationEnded { .. } => in_due_course(TO_INVITEE),
            MailJob::Notice { .. } => MailPolicy { may_mute: false, ..NEWS },
            MailJob::Response(response) => {
                let answer =
                    in_due_course(MailPolicy { kind: MailKind::Answer, consent: Consent::Requested, ..EXPECTED });
                match response.is_unproved {
                    true => MailPolicy { priority: Priority::Other, allowance: Allowance::Unproved, ..answer },
                    false => answer,
                }
            }
            MailJob::Erased => NEWS,
            MailJob::Seat(reason) => reason.policy(),
        }
    }
}

impl MailReason {
    pub(in crate::service) fn policy(&self) -> MailPolicy {
        match self {
            MailReason::Turn { .. } => in_due_course(TURN),
            MailReason::Repeat { .. } => TURN,
            MailReason::Resumed { .. } => MailPolicy {
                priority: Priority::Turn,
                gathers_for: Some(Span::ZERO),
                allowance: Allowance::ExtraForOneself,
                ..QUESTION
            },
            MailReason::Reminder { .. } => in_due_course(QUESTION),
            MailReason::Nudge { .. } | MailReason::OrganiserNudge { .. } => QUESTION,
            MailReason::Opportunity {} => {
                in_due_course(MailPolicy { priority: Priority::Turn, fits_in_answer: true, ..gathering(Span::ZERO) })
            }
            MailReason::TimedOut { .. } => in_due_course(MailPolicy { priority: Priority::Turn, ..NEWS }),
            MailReason::Over {} => in_due_course(MailPolicy { fits_in_answer: true, ..NEWS }),
            // A reply has a limit of its own on answers.
            MailReason::Answer(_) => {
                in_due_course(MailPolicy { kind: MailKind::Answer, consent: Consent::Answering, ..EXPECTED })
            }
            MailReason::NewLink {} | MailReason::LinkFromOperator {} => EXPECTED,
            MailReason::Whispers {} | MailReason::Lobby {} => gathering(Span::minutes(2)),
            // Whoever proposes has a moment to change their mind.
            MailReason::Motion { motion: Motion::Pause | Motion::Abandon } => gathering(Span::minutes(3)),
            MailReason::Started {} | MailReason::SeasonOpened {} => in_due_course(gathering(Span::ZERO)),
            MailReason::Motion { motion: Motion::Replace { .. } }
            | MailReason::Changed {}
            | MailReason::NoteHidden { .. }
            | MailReason::Unreachable {}
            | MailReason::Undelivered { .. } => gathering(Span::ZERO),
            MailReason::BotTookOver {} => in_due_course(NEWS),
            MailReason::Joined {} | MailReason::SubstituteDeclined {} => NEWS,
        }
    }
}
