//! What the operator sees and changes, and the upkeep that the worker does for them.

mod access;
pub(super) mod commands;
mod health;
pub(super) mod mend;
mod reports;
mod upkeep;

pub use access::{OPERATOR_SESSION_LIFE, end_session, is_link_good, is_session_good, new_link, open_session};
pub use health::{Health, has_trouble, health};
pub use reports::{
    DamagedTable, ListedTable, TableFilter, backlog, blocked, check_logs, failed_mail, find_people, list_tables,
    person, season_tables, table,
};
pub use upkeep::{
    check_health, delete_expired, heartbeat, keep_backups, notice_gap, remember_settings, remembered_settings,
};

pub use crate::store::admin::Backlog;
