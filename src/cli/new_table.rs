//! `turnpost new-table`.

use clap::Args;
use serde_json::{Value, json};

use super::{Failure, Outcome, Settings, as_usage, options, print};
use crate::catalog::Edition;
use crate::engine::{BotKind, Refusal};
use crate::paths;
use crate::person::{Address, Contact};
use crate::service::actions::NewTableAction;
use crate::service::lobby::{self, Setup};
use crate::service::{Caller, Links};

#[derive(Args)]
pub struct NewTable {
    /// The game's id, as in /rules/GAME
    game: String,
    /// "Ada <ada@example.org>", or a name alone for a seat that gets no mail. Once for each seat, in order
    #[arg(long = "player", value_name = "PLAYER")]
    players: Vec<String>,
    /// Bots to seat after the players
    #[arg(long, value_name = "N", default_value_t = 0)]
    bots: u8,
    /// Which bot: strong or random
    #[arg(long, value_name = "KIND", default_value_t)]
    bot_kind: BotKind,
    /// One of the game's options, or deadline=3d, 12h, 1s or none
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// What players' mail and home pages call the table
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: Settings,
}

fn player(typed: &str) -> Result<(String, Option<Address>), Refusal> {
    // The operator types one player at a time, so all that stands before the address is the name.
    let (name, address) = match typed.trim().strip_suffix('>').and_then(|typed| typed.rsplit_once('<')) {
        Some((name, address)) => (name.trim().trim_matches('"').to_owned(), address.parse::<Address>()?),
        None if typed.contains('@') => Contact::parse_one(typed).map(|contact| (contact.name, contact.address))?,
        None => return Ok((typed.to_owned(), None)),
    };
    Ok((if name.is_empty() { address.suggested_name() } else { name }, Some(address)))
}

pub fn read_players(typed: &[String]) -> Outcome<Vec<(String, Option<Address>)>> {
    typed.iter().map(|typed| player(typed).map_err(Failure::refused)).collect()
}

pub fn read_setup(game: &str, typed_options: &[String], name: &str) -> Outcome<Setup> {
    let edition = Edition::find(game).map_err(Failure::refused)?;
    let setup = Setup::new(edition.id, &options::read(edition, typed_options)?);
    setup.and_then(|setup| setup.named(name)).map_err(Failure::refused)
}

pub fn as_json(table: &lobby::NewTable, links: &Links) -> Value {
    let seats = table.seats.iter().map(|seat| {
        let (token, url) = seat.token.as_ref().map(|token| (token.to_string(), links.url(&token.path()))).unzip();
        json!({"seat": seat.seat, "name": seat.name, "token": token, "url": url})
    });
    json!({"table": table.id, "seats": seats.collect::<Vec<_>>()})
}

pub fn as_text(table: &lobby::NewTable, links: &Links) -> String {
    let seats = table.seats.iter().map(|seat| {
        let link = seat.token.as_ref().map_or_else(|| "a bot".to_owned(), |token| links.url(&token.path()));
        format!("Seat {}, {}: {link}\n", seat.seat, seat.name)
    });
    format!("Table {}: {}\n{}", table.id, links.url(&paths::table(&table.id)), seats.collect::<String>())
}

impl NewTable {
    pub fn run(self) -> Outcome {
        let setup = read_setup(&self.game, &self.options, &self.name)?;
        let players = read_players(&self.players)?;
        let action = NewTableAction::Ready { setup, players, bots: vec![self.bot_kind; self.bots.into()] };
        let service = self.settings.service()?;
        let table = as_usage(action.perform(&service, &Caller::OPERATOR))?;
        print(if self.json {
            format!("{}\n", as_json(&table, &service.links))
        } else {
            as_text(&table, &service.links)
        })
    }
}
