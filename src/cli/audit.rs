//! The audit commands.

use clap::Subcommand;

use super::Outcome;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Outcome {
        match self {}
    }
}
