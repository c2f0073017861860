//! `turnpost new-season`.

use clap::Args;
use serde_json::json;

use super::new_table::{as_json, as_text, read_players, read_setup};
use super::{Failure, Outcome, Settings, as_usage, print};
use crate::paths;
use crate::person::Contact;
use crate::present::Words;
use crate::service::Caller;
use crate::service::actions::NewSeasonAction;
use crate::service::seasons::{self, SeasonPlan};

#[derive(Args)]
pub struct NewSeason {
    /// The game's id, as in /rules/GAME
    game: String,
    #[arg(long)]
    name: String,
    /// "Ada <ada@example.org>", or a name alone for a player who gets no mail. Once for each player
    #[arg(long = "player", value_name = "PLAYER")]
    players: Vec<String>,
    /// The size of a table
    #[arg(long, value_name = "N")]
    seats: u8,
    /// How many games each player has
    #[arg(long, value_name = "K")]
    games_each: usize,
    /// One of the game's options, or deadline=3d, 12h, 1s or none
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Who may nudge, pause, replace and close on the site, once signed in
    #[arg(long, value_name = "ADDRESS")]
    organiser: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: Settings,
}

impl NewSeason {
    pub fn run(self) -> Outcome {
        let setup = read_setup(&self.game, &self.options, &self.name)?;
        let players = read_players(&self.players)?;
        let count = players.len();
        let plan = SeasonPlan::new(setup, self.seats, self.games_each).map_err(Failure::refused)?;
        plan.seating(count).map_err(Failure::refused)?;
        let organiser = self.organiser.as_deref().map(Contact::parse_one).transpose().map_err(Failure::refused)?;
        let service = self.settings.service()?;
        let action = NewSeasonAction::Ready { plan, players, organiser: organiser.map(|contact| contact.address) };
        let seasons::NewSeason { id, tables } = as_usage(action.perform(&service, &Caller::OPERATOR))?;
        let url = service.links.url(&paths::season(&id));
        if self.json {
            let tables: Vec<_> = tables.iter().map(|table| as_json(table, &service.links)).collect();
            return print(format!("{}\n", json!({"season": id, "url": url, "tables": tables})));
        }
        let seating = seasons::overview(&service, &id, None, None)?.season.seating_text(count, Words::english());
        print(format!("Season {id}: {url}\n{seating}\n"))?;
        tables.iter().try_for_each(|table| print(format!("\n{}", as_text(table, &service.links))))
    }
}
