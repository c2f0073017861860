//! The parsed log of a table of any game. Like a table, it has no way to hand out an event.

use std::sync::Arc;

use super::AnyTable;
use crate::engine::{Damage, Log, Record, Table};
use crate::present::Presenter;

/// See [`Log`].
pub trait AnyLog: Send + Sync {
    fn followed_by(&self, records: &[Record]) -> Result<Arc<dyn AnyLog>, Damage>;
    fn fold(&self) -> Box<dyn AnyTable>;
    /// The table as it stood after this event, which must be in the log.
    fn fold_through(&self, number: u32) -> Box<dyn AnyTable>;
}

impl<G: Presenter> AnyLog for Log<G> {
    fn followed_by(&self, records: &[Record]) -> Result<Arc<dyn AnyLog>, Damage> {
        Ok(Arc::new(self.followed_by(records)?))
    }

    fn fold(&self) -> Box<dyn AnyTable> {
        Box::new(Table::fold(self))
    }

    fn fold_through(&self, number: u32) -> Box<dyn AnyTable> {
        Box::new(Table::fold(&self.through(number)))
    }
}
