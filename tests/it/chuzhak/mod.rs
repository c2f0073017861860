//! Chuzhak's rules, files, bot and presentation.

mod aliens;
mod bot;
mod dice;
mod files;
mod given;
mod movement;
mod opponents;
mod parsers;
mod presentation;
mod setup;
mod subject;
mod turns;
pub mod twin;
