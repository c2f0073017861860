//! The mail commands.

use std::io::Read;

use clap::Subcommand;

use super::{Failure, Outcome, Settings, doctor, print};
use crate::mail::transport::MAX_MAIL_BYTES;
use crate::mail::{self, Arrival};
use crate::service::admin;
use std::time::Duration;

/// `EX_TEMPFAIL`: the mail server keeps the mail, and delivers it again later.
const TRY_AGAIN: u8 = 75;

#[derive(Subcommand)]
pub enum Command {
    /// Take one mail on standard input, as a mail server's pipe delivers it; exit 75 means try again
    Ingest(Settings),
    /// Check the settings, the mail and every log, and say what to mend
    Doctor {
        /// Also mail the club's own mailbox, and look for that mail there
        #[arg(long)]
        round_trip: bool,
        /// How long that mail may take
        #[arg(long, value_name = "SECONDS", default_value_t = 90)]
        wait: u64,
        #[command(flatten)]
        settings: Settings,
    },
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            // Any other status would bounce a player's move, even for a slip in the operator's settings.
            Command::Ingest(settings) => ingest(&settings).map_err(|failure| Failure { status: TRY_AGAIN, ..failure }),
            Command::Doctor { round_trip, wait, settings } => {
                doctor::run(&settings, round_trip.then(|| Duration::from_secs(wait)))
            }
        }
    }
}

/// Mail that is no use is dropped with success, since a bounce would go to whomever it claims to be from.
fn ingest(settings: &Settings) -> Outcome {
    let (mut raw, mut input) = (Vec::new(), std::io::stdin().lock());
    input.by_ref().take(MAX_MAIL_BYTES as u64 + 1).read_to_end(&mut raw)?;
    std::io::copy(&mut input, &mut std::io::sink())?;
    doctor::require_database(settings)?;
    let (mut mail_settings, mut service) = (settings.mail()?, settings.service()?);
    // Otherwise a pipe that is told only the database would let anyone make tables.
    let (hosts, reply_address) = admin::remembered_settings(&service)?;
    if service.policy.hosts.is_empty() {
        service.policy.hosts = hosts;
    }
    mail_settings.reply_address = mail_settings.reply_address.or(reply_address);
    print(match mail::receive(&raw, &mail_settings, &service)? {
        Arrival::Reply => "taken: a player's mail\n".to_owned(),
        Arrival::Bounce => "taken: a report on a mail of ours\n".to_owned(),
        Arrival::Automatic => "set aside: a program sent it\n".to_owned(),
        Arrival::NotOurs => {
            "set aside: it answers no mail of ours, and asks for nothing in the name of anyone whom we know\n"
                .to_owned()
        }
        Arrival::Unreadable(why) => format!("set aside: {why}\n"),
    })
}
