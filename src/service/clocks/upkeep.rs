//! The worker's heartbeat, by which downtime is noticed, and the clearing out of what has expired.

use crate::engine::{Span, Time};
use crate::service::{Error, Result, Service};
use crate::store::settings::{self, Setting};
use crate::store::{counters, mailbox, outbox, proofs, sessions, tables};

const BETWEEN_BEATS: Span = Span::seconds(30);
/// A longer silence means that no node was running.
const OUTAGE: Span = Span::minutes(2);
const SENT_MAIL_KEPT: Span = Span::days(90);

impl Service {
    /// Records that a worker is running. If none has been, deadlines are owed the time that was
    /// lost: all of them after an outage, and after a mere restart those that fell in it.
    pub fn beat(&self, starting: bool) -> Result<()> {
        let now = self.now();
        let stored = self.db.read(|conn| settings::get(conn, Setting::Heartbeat))?;
        let Some((last, stored)) = stored.and_then(|text| Some((text.parse::<Time>().ok()?, text))) else {
            return Ok(self.db.write(|conn| settings::set(conn, Setting::Heartbeat, &now.to_string()))?);
        };
        let silence = now - last;
        if !starting && (Span::ZERO..BETWEEN_BEATS).contains(&silence) {
            return Ok(());
        }
        self.db.write(|conn| {
            let noticed_first = settings::replace(conn, Setting::Heartbeat, &stored, &now.to_string())?;
            if noticed_first && silence > OUTAGE {
                tracing::warn!(seconds = silence.millis() / 1000, "no worker was running, so deadlines move back");
                tables::owe_outage(conn, silence, Time::from_millis(i64::MAX), now)?;
            } else if noticed_first && starting && silence > Span::ZERO {
                tables::owe_outage(conn, silence, now, now)?;
            }
            Ok::<_, Error>(())
        })
    }

    pub fn clear_out(&self) -> Result<()> {
        let now = self.now();
        Ok(self.db.write(|conn| {
            sessions::prune(conn, now)?;
            proofs::prune(conn, now)?;
            counters::prune(conn, now)?;
            outbox::prune(conn, now - SENT_MAIL_KEPT)?;
            mailbox::prune(conn, now - SENT_MAIL_KEPT)
        })?)
    }
}
