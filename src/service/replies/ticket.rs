//! The token in a reply address. It names one seat and one decision, and ends with the seat's link.

use data_encoding::{BASE32_DNSSEC, HEXLOWER};

use crate::catalog::Edition;
use crate::engine::DecisionId;
use crate::service::{Links, Result, SeatToken, Service};
use crate::store::seats::{self, SeatRow};
use crate::store::{Conn, SeatId, tables};

/// The seat's 8 bytes, the decision's 8 and the signature's, in lower-case base 32.
pub const TICKET_CHARS: usize = 40;
/// Each guess costs a mail, so 72 bits are out of reach.
const SIGNATURE_BYTES: usize = 9;
const NO_DECISION: [u8; 8] = [0; 8];
const SEVERAL_TABLES: [u8; 8] = [0xff; 8];

/// What a reply may act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::service) enum Scope {
    Decision(DecisionId),
    /// Talk and orders, but no move.
    Seat,
    /// Nothing, since the mail was about several tables.
    Digest,
}

impl Scope {
    fn bytes(&self) -> [u8; 8] {
        match self {
            Scope::Decision(id) => {
                let decoded = HEXLOWER.decode(id.as_str().as_bytes()).ok();
                decoded.and_then(|bytes| bytes.try_into().ok()).unwrap_or(NO_DECISION)
            }
            Scope::Seat => NO_DECISION,
            Scope::Digest => SEVERAL_TABLES,
        }
    }

    fn from_bytes(bytes: [u8; 8]) -> Scope {
        match bytes {
            NO_DECISION => Scope::Seat,
            SEVERAL_TABLES => Scope::Digest,
            _ => Scope::Decision(DecisionId::from_client(HEXLOWER.encode(&bytes))),
        }
    }
}

/// The seat that a reply has shown its right to.
pub struct Addressee {
    /// The words that begin a move in its game.
    pub verbs: &'static [&'static str],
    pub(super) token: SeatToken,
    pub(super) ticket: String,
    pub(super) scope: Scope,
}

impl Links {
    pub(in crate::service) fn ticket(&self, seat: &SeatRow, scope: &Scope) -> String {
        let (id, scope) = (seat.id.0.to_be_bytes(), scope.bytes());
        let signature = self.derive("ticket", &[&id, &scope, &seat.generation.0.to_be_bytes()]);
        BASE32_DNSSEC.encode(&[&id, &scope, &signature.0[..SIGNATURE_BYTES]].concat())
    }
}

impl Service {
    /// None if none of the tickets is good. Two good ones act on nothing, as either could be meant.
    pub fn addressee(&self, tickets: &[String]) -> Result<Option<Addressee>> {
        self.db.read(|conn| {
            let mut good = Vec::new();
            for ticket in tickets {
                good.extend(self.check_ticket(conn, ticket)?);
            }
            let several = good.iter().any(|other| other.ticket != good[0].ticket);
            Ok(good
                .into_iter()
                .next()
                .map(|first| if several { Addressee { scope: Scope::Digest, ..first } } else { first }))
        })
    }

    fn check_ticket(&self, conn: &mut Conn, given: &str) -> Result<Option<Addressee>> {
        let bytes = BASE32_DNSSEC.decode(given.as_bytes()).unwrap_or_default();
        let ([id, scope, ..], _) = bytes.as_chunks::<8>() else { return Ok(None) };
        let Some(row) = seats::find(conn, SeatId(i64::from_be_bytes(*id)))? else { return Ok(None) };
        let scope = Scope::from_bytes(*scope);
        let ticket = self.links.ticket(&row, &scope);
        let Some(table) = tables::find(conn, &row.table_id)?.filter(|_| self.links.same(given, &ticket)) else {
            return Ok(None);
        };
        Ok(Some(Addressee { verbs: Edition::find(&table.game)?.verbs, token: self.links.seat(&row), ticket, scope }))
    }
}
