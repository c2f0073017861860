//! The operator's commands. None of them creates the database that it is pointed at.

use clap::{Args, Subcommand};
use serde_json::json;

use super::{Failure, Outcome, Settings, print};
use crate::engine::TableId;
use crate::person::{Address, Contact};
use crate::service::actions::OperatorAction;
use crate::service::outbox::MailRecord;
use crate::service::{Caller, admin};
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Command {
    /// Write a consistent copy of a live SQLite database to a new file
    Backup {
        file: PathBuf,
        #[command(flatten)]
        settings: Settings,
    },
    /// Put a backup in the place of a stopped SQLite database, and keep the one that it replaces
    Restore {
        file: PathBuf,
        #[command(flatten)]
        settings: Settings,
    },
    /// Print a link that signs one browser in as the operator, once and within 30 minutes
    AdminLink(Settings),
    /// Copy a stopped SQLite installation, whole, into an empty PostgreSQL database
    MoveToPostgres {
        /// The postgres:// URL to copy to
        #[arg(env = "TURNPOST_MOVE_TO", hide_env_values = true)]
        url: String,
        #[command(flatten)]
        settings: Settings,
    },
    /// Keep an address from signing in, being invited, being mailed and talking, and hide its name and words
    Block {
        #[command(flatten)]
        person: Person,
        /// Also give all their seats to bots, for good
        #[arg(long)]
        unseat: bool,
    },
    /// Undo `block`
    Unblock(Person),
    /// Change a player's name at every table and in every season, and tell them
    Rename {
        #[command(flatten)]
        person: Person,
        name: String,
    },
    /// List the blocked addresses
    Blocked(Settings),
    /// List the mail that was given up, and why
    FailedMail {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        settings: Settings,
    },
    /// Queue failed mail again
    RetryMail {
        /// As `failed-mail` prints it
        #[arg(value_name = "ID", required_unless_present = "all", conflicts_with = "all")]
        ids: Vec<i64>,
        /// Every failed mail
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        settings: Settings,
    },
    /// Delete a table for good, with its log, seats and talk
    Purge {
        table: TableId,
        /// Confirm it: only a backup can bring the table back
        #[arg(long, required = true)]
        yes: bool,
        #[command(flatten)]
        settings: Settings,
    },
}

#[derive(Args)]
pub struct Person {
    address: String,
    #[command(flatten)]
    settings: Settings,
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Backup { file, settings } => {
                let database = settings.location()?;
                database.back_up(&file)?;
                print(format!("Backed up {database} to {}\n", file.display()))
            }
            Command::Restore { file, settings } => restore(&settings, &file),
            Command::AdminLink(settings) => print(format!("{}\n", admin::new_link(&settings.existing_service()?)?)),
            Command::MoveToPostgres { url, settings } => move_to_postgres(&url, &settings),
            Command::Block { person, unseat } => person.set_blocked(true, unseat),
            Command::Unblock(person) => person.set_blocked(false, false),
            Command::Rename { person, name } => {
                let address = Contact::parse_one(&person.address).map_err(Failure::refused)?.address;
                OperatorAction::Rename { address: address.clone(), name }
                    .perform(&person.settings.existing_service()?, &Caller::OPERATOR)?;
                print(format!("Renamed {address}\n"))
            }
            Command::Blocked(settings) => admin::blocked(&settings.existing_service()?)?
                .iter()
                .try_for_each(|address| print(format!("{address}\n"))),
            Command::FailedMail { json, settings } => {
                list_mail(&admin::failed_mail(&settings.existing_service()?)?, json)
            }
            Command::RetryMail { ids, all, settings } => retry_mail(&ids, all, &settings),
            Command::Purge { table, settings, .. } => {
                OperatorAction::Purge(table.clone()).perform(&settings.existing_service()?, &Caller::OPERATOR)?;
                print(format!("Purged table {table}\n"))
            }
        }
    }
}

impl Person {
    fn set_blocked(&self, blocked: bool, unseat: bool) -> Outcome {
        let address = Contact::parse_one(&self.address).map_err(Failure::refused)?.address;
        let service = self.settings.existing_service()?;
        if !blocked && !admin::blocked(&service)?.contains(&address) {
            return Err(Failure::new(format!("{address} is not blocked")));
        }
        OperatorAction::SetBlocked { address: address.clone(), blocked }.perform(&service, &Caller::OPERATOR)?;
        print(format!("{} {address}\n", if blocked { "Blocked" } else { "Unblocked" }))?;
        if unseat {
            let count = OperatorAction::UnseatEverywhere(address).perform(&service, &Caller::OPERATOR)?;
            print(format!("Seats given up: {count}\n"))?;
        }
        Ok(())
    }
}

fn move_to_postgres(url: &str, settings: &Settings) -> Outcome {
    let source = settings.location()?;
    let target = settings.location_of(url)?;
    for (table, rows) in source.copy_to(&target)? {
        print(format!("{rows:>10} {table}\n"))?;
    }
    print(format!("Copied {source} to {target}. Set --database to that URL, and start the server.\n"))
}

fn list_mail(failed: &[MailRecord], as_json: bool) -> Outcome {
    if as_json {
        // An id is text, since it is too large for many readers of JSON numbers.
        let entry = |mail: &MailRecord| {
            let (id, address) = (mail.id.0.to_string(), mail.address.as_ref().map(Address::as_str));
            json!({"id": id, "queued_at": mail.queued_at, "address": address, "error": mail.error})
        };
        return print(format!("{}\n", json!(failed.iter().map(entry).collect::<Vec<_>>())));
    }
    failed.iter().try_for_each(|mail| {
        let (address, error) = (mail.address.as_ref().map_or("-", Address::as_str), mail.error.as_deref());
        print(format!("{}  {}  {address}  {}\n", mail.id.0, mail.queued_at, error.unwrap_or_default()))
    })
}

fn retry_mail(ids: &[i64], all: bool, settings: &Settings) -> Outcome {
    let service = settings.existing_service()?;
    let mut chosen = admin::failed_mail(&service)?;
    chosen.retain(|mail| all || ids.contains(&mail.id.0));
    if let Some(unknown) = ids.iter().find(|id| chosen.iter().all(|mail| mail.id.0 != **id)) {
        return Err(Failure::new(format!("no failed mail has the id {unknown}. See `turnpost failed-mail`")));
    }
    for action in OperatorAction::retry_all(&chosen) {
        action.perform(&service, &Caller::OPERATOR)?;
    }
    print(format!("Queued again: {}\n", chosen.len()))
}

/// It says what each of the two holds, since an old backup loses more than its name shows.
fn restore(settings: &Settings, backup: &Path) -> Outcome {
    let database = settings.unchecked_location()?;
    let contents = || {
        database
            .contents()
            .map_or("unreadable".to_owned(), |(tables, events)| format!("tables: {tables}, events: {events}"))
    };
    let before = contents();
    let kept = database.restore(backup)?;
    print(format!("Restored {database} ({}).\n", contents()))?;
    kept.map_or(Ok(()), |kept| {
        print(format!("The database that it replaced ({before}) is kept as {}\n", kept.display()))
    })
}
