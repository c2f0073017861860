//! Running Turnpost for real: its commands, its limits, and faults against the real binary.

mod backups;
mod batches;
mod bounds;
mod clock;
mod cluster;
mod commands;
mod copies;
mod crowd;
mod faults;
mod limits;
mod locks;
pub mod node;
mod nodes;
mod openapi;
mod pooler;
mod postgres;
mod proxy;
mod round_trip;
mod setup;
mod upgrades;
mod watching;
