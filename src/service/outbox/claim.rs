//! Taking the next mail from the queue.

use super::daily_limit::lowest_allowed;
use super::triage::{Triage, triage};
use crate::engine::{Span, Time};
use crate::service::mail_queue::{has_had_share, is_own_backlog};
use crate::service::{Result, Service};
use crate::store::outbox::{self, OutboxRow};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, SeatId, locks};

const ROWS_A_READ: usize = 50;
/// Bounds one call. The next takes up what is left.
const MAX_READS: usize = 100;
/// How long a claim lasts unless it is renewed.
const LEASE: Span = Span::minutes(5);
const BETWEEN_LOOKS_AT_A_SHARE: Span = Span::minutes(10);

/// Where this installation's mail goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Smtp,
    LocalMailbox,
    /// No server is set, but this database has mailed real people, so its mail waits for one.
    Held,
}

/// The outbox rows that one message will settle, kept from other nodes for the length of a lease.
/// If no outcome is recorded by then, as after a crash, the mail is sent again.
pub struct Claim {
    pub(super) leader: OutboxRow,
    /// The other rows that go in the same message, as they were before the claim.
    pub(super) batch: Vec<OutboxRow>,
    pub(super) as_digest: bool,
}

impl Claim {
    pub(super) fn rows(&self) -> impl Iterator<Item = &OutboxRow> {
        [&self.leader].into_iter().chain(&self.batch)
    }

    pub(super) fn seats(&self) -> Vec<SeatId> {
        self.rows().filter_map(|row| row.seat_id).collect()
    }
}

/// Settles where mail goes, at start-up.
pub fn choose_route(service: &Service, has_smtp: bool) -> Result<Route> {
    service.db.write(|conn| {
        if has_smtp {
            settings::set(conn, Setting::UsedSmtp, "true")?;
            // While mail is waiting, the outage stands until an attempt shows that it is over.
            if outbox::stuck(conn, service.now(), 1)?.is_empty() {
                settings::clear(conn, Setting::SmtpOutage)?;
                settings::clear(conn, Setting::SmtpRefusal)?;
            }
            Ok(Route::Smtp)
        } else if settings::get(conn, Setting::UsedSmtp)?.is_some() {
            settings::set(conn, Setting::SmtpOutage, "no SMTP server is set")?;
            Ok(Route::Held)
        } else {
            Ok(Route::LocalMailbox)
        }
    })
}

/// Claims the first due mail that should go now. Those before it are dropped or held in the same
/// write, since at a quick table most turn mail is overtaken by its move.
/// Mail that has been refused with none sent since is taken only `with_refused`.
pub fn claim_next(service: &Service, with_refused: bool) -> Result<Option<Claim>> {
    for _ in 0..MAX_READS {
        let now = service.now();
        let mut needless = Vec::new();
        let mut held = Vec::new();
        let next = service.read(|conn| {
            let Some(lowest) = lowest_allowed(service, conn)? else { return Ok(None) };
            for row in outbox::next_due(conn, now, lowest as i32, with_refused, ROWS_A_READ as i64)? {
                match triage(conn, &service.tables, &row, now)? {
                    Triage::Needless => needless.push(row),
                    Triage::Hold { until, by_choice } => held.push((row, until, by_choice)),
                    Triage::Send { .. } if has_had_share(service, conn, &row.payer)? => {
                        // A player who has spent their own share gains no time by it.
                        let is_own = is_own_backlog(service, conn, &row.payer)?;
                        held.push((row, now + BETWEEN_LOOKS_AT_A_SHARE, is_own));
                    }
                    Triage::Send { batch, as_digest } => return Ok(Some(Claim { leader: row, batch, as_digest })),
                }
            }
            Ok(None)
        })?;
        let skipped = needless.len() + held.len();
        let found = next.is_some();
        if skipped == 0 && !found {
            break;
        }
        let claimed = service.db.write(|conn| {
            let rows = needless.iter().chain(held.iter().map(|(row, ..)| row)).chain(next.iter().flat_map(Claim::rows));
            locks::tables_of_seats(conn, rows.filter_map(|row| row.seat_id))?;
            if !needless.is_empty() {
                outbox::cancel_all(conn, &Vec::from_iter(needless.iter().map(|row| row.id)))?;
            }
            let claimed = next.map_or(Ok(None), |wanted| lease(conn, wanted, now));
            for (row, until, by_choice) in &held {
                if *by_choice { outbox::hold(conn, row, *until)? } else { outbox::reschedule(conn, row, *until)? }
            }
            claimed
        })?;
        if claimed.is_some() || (!found && skipped < ROWS_A_READ) {
            return Ok(claimed);
        }
    }
    Ok(None)
}

/// None if another node was first.
fn lease(conn: &mut Conn, Claim { leader, batch: wanted, as_digest }: Claim, now: Time) -> Result<Option<Claim>> {
    if !outbox::claim(conn, &leader, None, now, now + LEASE)? {
        return Ok(None);
    }
    let mut batch = Vec::new();
    for member in wanted {
        if outbox::claim(conn, &member, Some(leader.id), now, now + LEASE)? {
            batch.push(member);
        }
    }
    let leader = OutboxRow {
        attempts: leader.attempts + 1,
        leader_id: None,
        counted_at: Some(now),
        tried_at: Some(now),
        ..leader
    };
    Ok(Some(Claim { leader, batch, as_digest }))
}

/// Keeps a claim whose server is slow to answer.
pub fn renew(service: &Service, claim: &Claim) -> Result<()> {
    Ok(service.db.write(|conn| {
        locks::tables_of_seats(conn, claim.seats())?;
        claim.rows().try_for_each(|row| outbox::renew_claim(conn, row.id, service.now() + LEASE))
    })?)
}
