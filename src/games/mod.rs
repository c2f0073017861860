//! The rules of each game. No I/O and no clock.

pub mod antidote;
pub mod chuzhak;
