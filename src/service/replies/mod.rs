//! Playing by reply: whose mail it is, what its lines do, and the answer that it gets.

mod report;
mod shortcut;
mod steps;
mod ticket;

pub use report::{Outcome, Report, Verdict};
pub use steps::Step;
pub(super) use ticket::Scope;
pub use ticket::{Addressee, TICKET_CHARS};

use super::post::{Errand, Occasion};
use super::sitting::Sitting;
use super::{Result, Service};
use crate::engine::{Hash, Seat, Span};
use crate::store::{MailId, counters, inbox, outbox};

/// Longer than any mail server goes on trying to deliver.
const REPLIES_REMEMBERED: Span = Span::days(90);
/// For one seat in a day, unless its player moves. A program that answers our answers is thus cut off.
const MOST_ANSWERS: i32 = 10;
/// The answer is sent as soon as the bots have moved. This is in case of a crash before then.
const WAIT_FOR_BOTS: Span = Span::seconds(30);

/// A player's mail, as far as it could be read.
pub struct Request {
    pub message_id: String,
    pub steps: Vec<Step>,
    /// Their lines that ask for nothing.
    pub skipped: Vec<String>,
    pub wrote_in_quote: bool,
}

impl Service {
    /// Does what a reply asks in one transaction, and queues its answer. The same reply again does nothing.
    pub fn take_reply(&self, addressee: &Addressee, request: &Request) -> Result<()> {
        let (answer, loaded) = self.amend_as(&addressee.token, |sitting, seat| {
            inbox::prune(sitting.conn, sitting.now - REPLIES_REMEMBERED)?;
            if !inbox::record(sitting.conn, self.fingerprint(addressee, request), sitting.now)? {
                return Ok(None);
            }
            let report = sitting.carry_out(seat, addressee, request)?;
            sitting.answer(seat, report)
        })?;
        self.let_bots_answer(loaded);
        let Some(id) = answer else { return Ok(()) };
        self.write(|conn| match outbox::find(conn, id)?.filter(|mail| mail.attempts == 0) {
            Some(mail) => Ok(outbox::reschedule(conn, &mail, self.now())?),
            None => Ok(()),
        })
    }

    /// Covers the lines too, since some clients give an edited draft the id of the mail before it.
    fn fingerprint(&self, addressee: &Addressee, request: &Request) -> Hash {
        let identity = [addressee.ticket.as_bytes(), request.message_id.as_bytes()];
        let lines = request.steps.iter().map(|step| step.typed().as_bytes());
        self.links.derive("reply", &identity.into_iter().chain(lines).collect::<Vec<_>>())
    }
}

impl Sitting<'_> {
    /// Queues the answer, unless the seat has had its fill. This holds with rate limits off too.
    fn answer(&mut self, seat: Seat, report: Report) -> Result<Option<MailId>> {
        let id = self.sitter(seat).row.id;
        let last_move = self.ledger().seat(seat).map_or(0, |state| state.last_own_move);
        // Counted apart, so that much talk does not leave a mistake unanswered.
        let kind = [u8::from(report.went_well())];
        let counter = self.service.links.code("answers", &[&id.0.to_be_bytes(), &last_move.to_be_bytes(), &kind]);
        let (count, _) = counters::add_one(self.conn, &counter, Span::days(1), self.now)?;
        if count > MOST_ANSWERS {
            return Ok(None);
        }
        let errand = Errand::Seat(Occasion::Answer(Report { is_last: count == MOST_ANSWERS, ..report }));
        Ok(Some(outbox::queue(self.conn, errand.to_json(), Some(id), self.now, self.now + WAIT_FOR_BOTS)?))
    }
}
