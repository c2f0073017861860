//! The token in a reply address. It names one seat and one decision, and stops working when the seat's link is replaced.

use data_encoding::{BASE32_DNSSEC, HEXLOWER};

use super::signer::Signer;
use crate::engine::DecisionId;
use crate::store::seats::{self, SeatRow};
use crate::store::{Conn, MailId, Result, SeatId};

/// The seat's 8 bytes, the decision's 8 and the signature's, in lower-case base 32.
pub const REPLY_TOKEN_CHARS: usize = 40;
/// Each guess costs a mail, so 72 bits are out of reach.
const SIGNATURE_BYTES: usize = 9;
const NO_DECISION: [u8; 8] = [0; 8];
const SEVERAL_TABLES: [u8; 8] = [0xff; 8];

/// What a reply may act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    Decision(DecisionId),
    /// What this mail asked for a yes to: a vote, or what an answer held back, with its decision.
    Mail(MailId),
    /// Talk and orders, but no move.
    Seat,
    /// Nothing, since the mail was about several tables.
    Digest,
}

pub fn encode(signer: &Signer, seat: &SeatRow, scope: &Scope) -> String {
    // A mail's id looks like a decision's, so only the signature tells them apart.
    let purpose = if matches!(scope, Scope::Mail(_)) { "held" } else { "ticket" };
    let scope = match scope {
        Scope::Mail(answer) => answer.0.to_be_bytes(),
        Scope::Decision(id) => {
            let decoded = HEXLOWER.decode(id.as_str().as_bytes()).ok();
            decoded.and_then(|bytes| bytes.try_into().ok()).unwrap_or(NO_DECISION)
        }
        Scope::Seat => NO_DECISION,
        Scope::Digest => SEVERAL_TABLES,
    };
    let id = seat.id.0.to_be_bytes();
    let signature = signer.derive(purpose, &[&id, &scope, &seat.generation.0.to_be_bytes()]);
    BASE32_DNSSEC.encode(&[&id, &scope, &signature.0[..SIGNATURE_BYTES]].concat())
}

/// The seat and scope of a token, if its signature is ours.
pub fn verify(conn: &mut Conn, signer: &Signer, token: &str) -> Result<Option<(SeatRow, Scope)>> {
    let Some((id, claims)) = decode(token) else { return Ok(None) };
    let Some(seat) = seats::find(conn, id)? else { return Ok(None) };
    let scope = claims.into_iter().find(|scope| signer.matches(token, &encode(signer, &seat, scope)));
    Ok(scope.map(|scope| (seat, scope)))
}

/// What a token may claim. It is good only if [`encode`] gives it back.
fn decode(token: &str) -> Option<(SeatId, [Scope; 2])> {
    let bytes = BASE32_DNSSEC.decode(token.as_bytes()).ok()?;
    let ([id, scope, ..], _) = bytes.as_chunks::<8>() else { return None };
    let usual = match *scope {
        NO_DECISION => Scope::Seat,
        SEVERAL_TABLES => Scope::Digest,
        decision => Scope::Decision(DecisionId::from_client(HEXLOWER.encode(&decision))),
    };
    Some((SeatId(i64::from_be_bytes(*id)), [usual, Scope::Mail(MailId(i64::from_be_bytes(*scope)))]))
}
