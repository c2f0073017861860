//! Playing by reply: whose mail it is, what its lines do, and the answer that it gets.

mod carry_out;
mod judge;
mod parsed;
mod seat_requests;
mod verdict;

pub use parsed::ParsedReply;
pub(super) use seat_requests::language_named;

use super::limits::Limit;
use super::mail_queue::Notification;
use super::reply_token::{self, Scope};
use super::table::deadlines::REPLY_AWAITED_FOR;
use super::table::{TableTx, run_bots};
use super::{MailReason, ReplyReport, Result, SeatToken, Service};
use crate::catalog::Edition;
use crate::engine::{Seat, Span};
use crate::present::Phrasebook;
use crate::service::table::{change_seat, moderation};
use crate::service::{Command, CommandKind, SeatRequest, Status};
use crate::store::{Conn, MailId, inbox, outbox, tables, waiting_replies};

/// This is longer than any mail server goes on trying to deliver.
pub(super) const REPLIES_REMEMBERED: Span = Span::days(90);
/// The answer is sent as soon as the bots have moved. This is in case of a crash before then.
const WAIT_FOR_BOTS: Span = Span::seconds(30);

/// The seat that a reply has shown its right to.
pub struct Addressee {
    /// The words of its game.
    pub phrasebook: &'static Phrasebook,
    pub stage: Status,
    pub(super) seat_token: SeatToken,
    reply_token: String,
    pub(super) scope: Scope,
}

impl Addressee {
    /// The mail about the end of a game asks whether to play again.
    pub fn asks_about_rematch(&self) -> bool {
        self.scope == Scope::Seat && matches!(self.stage, Status::Finished | Status::Abandoned)
    }
}

/// None if none of the tokens is good. Two good ones act on nothing, as either could be meant.
pub fn addressee(service: &Service, tokens: &[String]) -> Result<Option<Addressee>> {
    let good: Vec<Addressee> = service
        .read(|conn| tokens.iter().filter_map(|token| check_token(service, conn, token).transpose()).collect())?;
    let several = good.iter().any(|other| other.reply_token != good[0].reply_token);
    Ok(good.into_iter().next().map(|first| if several { Addressee { scope: Scope::Digest, ..first } } else { first }))
}

fn check_token(service: &Service, conn: &mut Conn, given: &str) -> Result<Option<Addressee>> {
    let Some((row, scope)) = reply_token::verify(conn, &service.signer, given)? else { return Ok(None) };
    let Some(table) = tables::find(conn, &row.table_id)? else { return Ok(None) };
    Ok(Some(Addressee {
        phrasebook: Edition::find(&table.game)?.phrasebook(),
        stage: table.stage,
        seat_token: service.links.seat(&row),
        reply_token: reply_token::encode(&service.signer, &row, &scope),
        scope,
    }))
}

/// Does what a reply asks in one transaction, and queues its answer. The same reply again does nothing.
pub fn take_reply(service: &Service, addressee: &Addressee, reply: &ParsedReply) -> Result<()> {
    let fingerprint = reply.fingerprint(&service.signer, &addressee.reply_token);
    let take = |tx: &mut TableTx, seat: Seat| {
        let id = tx.occupant(seat).row.id;
        waiting_replies::delete(tx.conn, id)?;
        inbox::prune(tx.conn, tx.now - REPLIES_REMEMBERED)?;
        if !inbox::record(tx.conn, fingerprint, tx.now)? {
            return Ok(None);
        }
        let report = judge::take(tx, seat, addressee, reply)?;
        let holds = report.held.is_some();
        let answer = queue_answer(tx, seat, report)?;
        if holds {
            tx.seat_row(seat).held_answer = answer;
        }
        Ok(answer)
    };
    let mutes_someone = |command: &Command| matches!(command.kind, CommandKind::Seat(SeatRequest::SetIgnored { .. }));
    let (answer, loaded) = service.write(|tx| {
        if reply.commands.iter().any(mutes_someone) {
            moderation::lock_owner(tx, &addressee.seat_token)?;
        }
        change_seat(tx, &addressee.seat_token, take)
    })?;
    service.tables.count_moves(&loaded);
    run_bots(service, loaded);
    let Some(id) = answer else { return Ok(()) };
    service.write(|tx| match outbox::find(tx.conn, id)?.filter(|mail| mail.attempts == 0) {
        Some(mail) => Ok(outbox::reschedule(tx.conn, &mail, tx.now)?),
        None => Ok(()),
    })
}

/// Keeps the seat's deadline from passing, after its reply could not be taken.
pub fn hold_deadline(service: &Service, addressee: &Addressee) -> Result<()> {
    let Some(seat) = addressee.seat_token.unverified_id() else { return Ok(()) };
    Ok(service.db.write(|conn| waiting_replies::set(conn, seat, service.now() + REPLY_AWAITED_FOR))?)
}

/// Gives None past the seat's limit, which holds with rate limits off too.
fn queue_answer(tx: &mut TableTx, seat: Seat, report: ReplyReport) -> Result<Option<MailId>> {
    let id = tx.occupant(seat).row.id;
    let last_move = tx.ledger().seat(seat).map_or(0, |state| state.last_own_move);
    let left = Limit::Answers { seat: id, last_move, went_well: report.went_well() }.count(&mut tx.lend())?;
    if left < 0 {
        return Ok(None);
    }
    let answer = MailReason::Answer(ReplyReport { is_last: left == 0, ..report });
    let reader = tx.occupant(seat).row.account_id;
    Notification::to_seat(id, reader, answer).after(WAIT_FOR_BOTS).queue(&mut tx.lend())
}
