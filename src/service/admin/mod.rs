//! What the operator sees and changes, and the upkeep that the worker does for them.

pub(super) mod commands;
pub(super) mod mend;
mod reports;
mod upkeep;

pub use reports::{
    DamagedTable, ListedTable, TableFilter, backlog, blocked, check_logs, failed_mail, list_tables, season_tables,
};
pub use upkeep::{check_health, delete_expired, heartbeat, notice_gap, remember_settings, remembered_settings};

pub use crate::store::admin::Backlog;
