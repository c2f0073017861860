//! Antidote's rules, notation, bots and secrecy.

mod actions;
mod bot;
mod conformance;
mod deal;
mod deciding;
pub mod lab;
mod notation;
mod opponents;
mod orders;
mod placebo;
mod plans;
mod presenter;
mod romance;
mod scoring;
mod secrecy;
mod trade;
pub mod twin;
