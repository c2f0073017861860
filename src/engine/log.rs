//! A table's stored events, checked against the chain and parsed. It holds no state: a fold makes that.

use std::sync::Arc;

use serde::de::IgnoredAny;

use super::{Damage, DecisionId, Entry, EventKind, FORMAT, Game, Hash, Header, Private, Public, Record, Secret};

pub struct Log<G: Game> {
    pub(super) header: Header,
    pub(super) secret: Secret,
    pub(super) options: G::Options,
    pub(super) events: Vec<(Entry, Option<Arc<Play<G>>>)>,
}

/// One of the game's own events.
#[derive(Debug)]
pub(super) struct Play<G: Game> {
    pub number: u32,
    pub decision: Option<DecisionId>,
    pub event: G::Event,
}

impl<G: Game> Play<G> {
    pub fn of(number: u32, private: Private<G::Event>) -> Option<Arc<Play<G>>> {
        Some(Arc::new(Play { number, decision: private.decision, event: private.outcome? }))
    }
}

impl Header {
    /// Reads event 1, to learn which game's rules fold the rest.
    pub fn of(records: &[Record]) -> Result<Header, Damage> {
        let first = records.first().ok_or_else(|| Damage::at(1, "it is missing"))?;
        let public: Public<IgnoredAny> = serde_json::from_str(&first.public).map_err(|error| Damage::at(1, error))?;
        match public.what {
            EventKind::Opened(header) if header.format == FORMAT => Ok(*header),
            EventKind::Opened(header) => Err(Damage::at(1, format!("its format, {}, is unknown", header.format))),
            _ => Err(Damage::at(1, "it does not open a table")),
        }
    }
}

impl<G: Game> Log<G> {
    /// Reads a whole log, or the start of one.
    pub fn read(secret: Secret, records: &[Record]) -> Result<Self, Damage> {
        let header = Header::of(records)?;
        let options = serde_json::from_value(header.options.clone()).map_err(|error| Damage::at(1, error))?;
        Log { header, secret, options, events: Vec::new() }.followed_by(records)
    }

    /// The start of this log, up to and with the event of this number.
    pub fn through(&self, number: u32) -> Self {
        let events = self.events.iter().take(number as usize).cloned().collect();
        Log { header: self.header.clone(), secret: self.secret.clone(), options: self.options.clone(), events }
    }

    /// The same log with the events that come next.
    pub fn followed_by(&self, records: &[Record]) -> Result<Self, Damage> {
        let mut events = Vec::with_capacity(self.events.len() + records.len());
        events.extend_from_slice(&self.events);
        for record in records {
            let (number, previous) = events.last().map_or((1, Hash::ORIGIN), |(last, _)| (last.number + 1, last.hash));
            if record.number != number {
                return Err(Damage::at(number, "it is missing"));
            }
            if record.hash_after(previous, &self.secret) != record.hash {
                return Err(Damage::at(number, "it does not match its hash"));
            }
            let damage = |error| Damage::at(number, error);
            let public: Public<IgnoredAny> = serde_json::from_str(&record.public).map_err(damage)?;
            if public.number != number {
                return Err(Damage::at(number, "it has the wrong number"));
            }
            let private = serde_json::from_str(&record.private).map_err(damage)?;
            events.push((Entry::new(public, record.hash), Play::of(number, private)));
        }
        Ok(Log { header: self.header.clone(), secret: self.secret.clone(), options: self.options.clone(), events })
    }
}
