//! The answer to a mail that no seat's own answer serves. It waits in the outbox as JSON, so a change here needs a
//! migration.

use serde::{Deserialize, Serialize};

use super::{InvitationId, OwnerRequest, SeasonId, SeatId};
use crate::engine::Span;
use crate::person::Address;
use crate::store::Generation;

/// A proposal can be confirmed for this long after its mail has gone.
pub const PROPOSAL_LIFE: Span = Span::days(3);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Response {
    /// It is the address that the answered mail went to, or an account's or a host's own. It is never taken from a reply.
    pub to: Address,
    pub language: String,
    /// The Message-ID of the mail that is answered.
    pub message_id: String,
    /// The answered mail had no token, so anyone may have sent it.
    pub is_unproved: bool,
    pub topic: Topic,
    pub parts: Vec<ResponsePart>,
}

/// What a mail is about, and so what a reply to it may act on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Nothing,
    Seat { id: SeatId, generation: Generation },
    Invitation(InvitationId),
    Season(SeasonId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResponsePart {
    /// A `yes` to this mail does these.
    Proposal(Vec<OwnerRequest>),
    Done(Vec<OwnerRequest>),
    /// Nothing was done. It holds the reason, in the reader's language.
    Refused(String),
    /// It holds a sentence in the reader's language.
    Remark(String),
    /// Where the invitation stands.
    Invitation,
    Help,
    /// The rules of the topic's game, or else of every game.
    Rules,
    Standings,
    Tables,
    /// The operator is trying the mail out. This answers no mail.
    Test,
}

impl Response {
    pub fn proposal(&self) -> Option<&[OwnerRequest]> {
        self.parts
            .iter()
            .find_map(|part| if let ResponsePart::Proposal(requests) = part { Some(&requests[..]) } else { None })
    }
}
