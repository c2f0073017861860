//! The operator's commands for finding a table and helping at it.

use clap::{ArgGroup, Args, Subcommand};
use serde_json::{Value, json};

use super::{Failure, Outcome, Settings, print};
use crate::engine::{Seat, Span, TableId};
use crate::person::{Address, Contact};
use crate::present::Words;
use crate::service::actions::{OperatorAction, SeasonAction, TableAction};
use crate::service::admin::{self, DamagedTable, ListedTable, TableFilter};
use crate::service::{Caller, Error, SeasonId, Status};
use crate::{paths, refusal};

#[derive(Subcommand)]
pub enum Command {
    /// List the open tables: their players, who is awaited and since when
    Tables(List),
    /// Give a seat a new link, another address, or to the bot. Its old links end
    Seat(MendSeat),
    /// End a table with no result, and tell its players
    Abandon {
        table: TableId,
        /// Confirm it: it cannot be undone
        #[arg(long, required = true)]
        yes: bool,
        #[command(flatten)]
        settings: Settings,
    },
    /// Keep a shout or a trade note off pages and mail. The export keeps it
    Hide {
        table: TableId,
        /// Its number in the table's history
        event: u32,
        /// Show it again
        #[arg(long)]
        undo: bool,
        #[command(flatten)]
        settings: Settings,
    },
    /// Hand a season to another organiser
    Organiser {
        /// As in /seasons/ID
        season: TableId,
        address: String,
        #[command(flatten)]
        settings: Settings,
    },
    /// Work every season's standings and the ratings out again from the logs
    RebuildStandings(Settings),
}

#[derive(Args)]
pub struct List {
    /// Only tables with this in a player's name or address
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// Separated by commas: lobby, playing, finished, abandoned
    #[arg(long, value_delimiter = ',', value_parser = status, default_value = "lobby,playing")]
    status: Vec<Status>,
    /// Only tables where nothing has happened for this long, such as 3d or 12h
    #[arg(long, value_name = "TIME", value_parser = idleness)]
    idle: Option<Span>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: Settings,
}

fn status(typed: &str) -> Result<Status, &'static str> {
    Status::from_word(&typed.trim().to_lowercase()).ok_or("write lobby, playing, finished or abandoned")
}

fn idleness(typed: &str) -> Result<Span, &'static str> {
    Span::parse(typed).ok_or("write a number and d, h, m or s, such as 3d")
}

#[derive(Args)]
#[command(group(ArgGroup::new("change").required(true)))]
pub struct MendSeat {
    table: TableId,
    /// From 1
    #[arg(value_name = "N", value_parser = seat)]
    seat: Seat,
    /// Mail its player a new link, and print it
    #[arg(long, group = "change")]
    new_link: bool,
    /// Move it to this address, and mail the new link there. "Bo <bo@example.org>" names it too
    #[arg(long, group = "change")]
    address: Option<String>,
    /// Give it to the bot for good
    #[arg(long, group = "change")]
    to_bot: bool,
    #[command(flatten)]
    settings: Settings,
}

fn seat(typed: &str) -> Result<Seat, &'static str> {
    typed.parse().ok().and_then(Seat::new).ok_or("write the seat's number, from 1")
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Tables(list) => list.run(),
            Command::Seat(mend) => mend.run(),
            Command::Abandon { table, settings, .. } => {
                OperatorAction::abandon(&settings.existing_service()?, &table, &Caller::OPERATOR)?;
                print(format!("Abandoned table {table}\n"))
            }
            Command::Hide { table, event, undo, settings } => {
                let action = TableAction::SetHidden { event, hidden: !undo };
                action.perform(&settings.existing_service()?, &table, &Caller::OPERATOR)?;
                print(format!("The words of event {event} are {}\n", if undo { "shown" } else { "hidden" }))
            }
            Command::Organiser { season, address, settings } => set_organiser(SeasonId(season), &address, &settings),
            Command::RebuildStandings(settings) => rebuild_standings(&settings),
        }
    }
}

fn set_organiser(id: SeasonId, typed: &str, settings: &Settings) -> Outcome {
    let address = Contact::parse_one(typed).map_err(Failure::refused)?.address;
    let service = settings.existing_service()?;
    match SeasonAction::SetOrganiser(address.clone()).perform(&service, &id, &Caller::OPERATOR) {
        Err(Error::NotFound) => Err(Error::from(refusal!("season-unknown")).into()),
        Err(error) => Err(error.into()),
        Ok(_) => print(format!("Signed in as {address}, open {}\n", service.links.url(&paths::manage_season(id)))),
    }
}

fn rebuild_standings(settings: &Settings) -> Outcome {
    let service = settings.existing_service()?;
    let mut count = 0;
    for table in admin::season_tables(&service)? {
        match OperatorAction::RebuildIndex(table).perform(&service, &Caller::OPERATOR) {
            Err(damage @ Error::Damaged { .. }) => eprintln!("turnpost: skipped {damage}"),
            rebuilt => count += rebuilt?,
        }
    }
    print(format!("Tables read again: {count}\n"))
}

impl MendSeat {
    fn run(self) -> Outcome {
        let seat = self.seat;
        let action = match self.address.as_deref().map(Contact::parse_one).transpose().map_err(Failure::refused)? {
            Some(contact) => TableAction::MoveSeat { seat, to: contact },
            None if self.new_link => TableAction::RenewLink(seat),
            None => TableAction::GiveToBot(seat),
        };
        let service = self.settings.existing_service()?;
        print(match action.perform(&service, &self.table, &Caller::OPERATOR)?.next {
            Some(link) => format!("Seat {seat}: {}\n", service.links.url(&link)),
            None => format!("Seat {seat} is the bot's\n"),
        })
    }
}

impl List {
    fn run(self) -> Outcome {
        let filter = TableFilter { statuses: self.status, player: self.player, idle: self.idle };
        let mut listed = Vec::new();
        let damaged = admin::list_tables(&self.settings.existing_service()?, &filter, |table| {
            listed.push(if self.json { as_json(&table).to_string() } else { as_text(&table) });
        })?;
        listed.extend(damaged.iter().map(|table| {
            if self.json {
                damaged_as_json(table).to_string()
            } else {
                format!("{}  {}  damaged  {}\n", table.id, table.game, table.damage)
            }
        }));
        print(if self.json { format!("[{}]\n", listed.join(",")) } else { listed.concat() })
    }
}

fn as_json(table: &ListedTable) -> Value {
    let position = &table.position;
    let ledger = &position.ledger;
    let players = Seat::all(ledger.seat_count()).zip(&ledger.seats).map(|(seat, state)| {
        let address = table.addresses[seat.index()].as_ref().map(Address::as_str);
        json!({"seat": seat, "name": position.names[seat.index()], "address": address, "bot": state.held_by_bot})
    });
    let awaited = table.awaited.iter().map(|(seat, since)| json!({"seat": seat, "since": since}));
    json!({
        "table": position.table(),
        "game": position.edition.id,
        "name": position.name,
        "status": ledger.stage.name(),
        "paused": ledger.paused,
        "season": table.season,
        "last_event_at": ledger.last_time(),
        "players": players.collect::<Vec<_>>(),
        "waiting_for": awaited.collect::<Vec<_>>(),
    })
}

/// It has the members of any other table, so that a program that lists tables need not know of it.
fn damaged_as_json(table: &DamagedTable) -> Value {
    json!({
        "table": table.id, "game": table.game, "name": "", "status": table.status.word(), "paused": false, "season": table.season,
        "last_event_at": null, "players": [], "waiting_for": [], "damage": table.damage.to_string(),
    })
}

fn as_text(table: &ListedTable) -> String {
    let position = &table.position;
    let ledger = &position.ledger;
    let seats = Seat::all(ledger.seat_count()).zip(&ledger.seats).map(|(seat, state)| {
        let awaited = table.awaited.iter().find(|(awaited, _)| *awaited == seat);
        let parts = [
            Some(position.audience(Words::english()).name(seat)),
            table.addresses[seat.index()].as_ref().map(|address| format!("<{address}>")),
            state.held_by_bot.then(|| "(bot)".to_owned()),
            awaited.map(|(_, since)| format!("awaited since {}", since.utc().format("%Y-%m-%d %H:%M UTC"))),
        ];
        format!("  {seat}  {}\n", parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    });
    let status = if ledger.paused && !ledger.stage.is_over() { "paused" } else { ledger.stage.name() };
    let heading = format!("{}  {}  {status}  {}", position.table(), position.edition.id, position.name);
    format!("{}\n{}", heading.trim_end(), seats.collect::<String>())
}
