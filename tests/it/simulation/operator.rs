//! What the operator does now and then.

use rand::RngExt;
use rand::seq::IndexedRandom;
use turnpost::engine::{BotKind, Seat};
use turnpost::service::actions::{NewSeasonAction, OperatorAction, SeasonAction, TableAction};
use turnpost::service::lobby::Setup;
use turnpost::service::seasons::SeasonPlan;

use super::Fault;
use super::crowd::{GUEST, ORGANISER};
use super::offers::Offer;
use super::run::Run;
use crate::support::act;
use turnpost::person::{Address, Contact};
use turnpost::service::{Caller, Error, Result, SeasonId, admin};

#[derive(Clone, Copy, Debug)]
pub enum Command {
    NewTable,
    NewSeason,
    NewLink,
    MoveSeat,
    SeatToBot,
    Abandon,
    Hide,
    Purge,
    Organiser,
    Block,
    Rename,
    RebuildStandings,
    AdminLink,
}

pub const COMMANDS: [Command; 13] = {
    use Command::*;
    [
        NewTable,
        NewSeason,
        NewLink,
        MoveSeat,
        SeatToBot,
        Abandon,
        Hide,
        Purge,
        Organiser,
        Block,
        Rename,
        RebuildStandings,
        AdminLink,
    ]
};

impl Run {
    /// Gives what was done, in words. The operator looks before acting no more than a careless one would.
    pub fn operate(&mut self, command: Command) -> String {
        let (what, done) = match command {
            Command::NewTable => self.new_table(),
            Command::NewSeason => self.new_season(),
            Command::Organiser => self.change_organiser(),
            Command::Block => self.block_or_unblock(),
            Command::Rename => self.rename(),
            Command::AdminLink => self.print_link(),
            _ => self.mend_table(command),
        };
        match done {
            Ok(()) => format!("The operator {what}."),
            Err(refused @ Error::Refused(_)) => format!("The operator {what}, and is refused: {refused}"),
            Err(error) => {
                self.faults.push(Fault::new(format!("{command:?} fails"), error.to_string()));
                format!("The operator {what}, which fails.")
            }
        }
    }

    fn print_link(&mut self) -> (String, Result<()>) {
        let link = admin::new_link(&self.app.service).map(|link| link.replace(&self.app.url, ""));
        let opened = link.map(|path| self.people[ORGANISER].open_page = vec![Offer::Link(path)]);
        ("prints a link to the operator's pages".to_owned(), opened)
    }

    fn some_setup(&mut self) -> Setup {
        let deadline = ("deadline".to_owned(), (*["1d", "1d", "none"].choose(&mut self.rng).unwrap()).to_owned());
        match self.rng.random_bool(0.8) {
            true => Setup::new("antidote", &[deadline, ("turns".to_owned(), "6".to_owned())]).unwrap(),
            false => Setup::new("chuzhak", &[deadline]).unwrap(),
        }
    }

    fn contact(&self, who: usize) -> (String, Option<Address>) {
        let person = &self.people[who];
        (person.name(), self.world.address_of(person).parse().ok().filter(|_| who != GUEST))
    }

    fn new_table(&mut self) -> (String, Result<()>) {
        let count = self.rng.random_range(2..=3);
        let chosen: Vec<usize> = Vec::from_iter(0..=GUEST).sample(&mut self.rng, count).copied().collect();
        let players: Vec<_> = chosen.iter().map(|who| self.contact(*who)).collect();
        let setup = self.some_setup();
        let made = act::new_table(&self.app.service, &setup, &players, &vec![BotKind::Random; 3 - count]);
        if let Some(((_, seats), place)) = made.as_ref().ok().zip(chosen.iter().position(|who| *who == GUEST)) {
            self.people[GUEST].open_page = vec![Offer::Link(seats[place].token.as_ref().unwrap().path())];
        }
        (format!("starts a table for {}", names(&players)), made.map(drop))
    }

    fn new_season(&mut self) -> (String, Result<()>) {
        let mut chosen: Vec<usize> = Vec::from_iter(0..ORGANISER).sample(&mut self.rng, 3).copied().collect();
        if self.rng.random_bool(0.7) {
            chosen.push(ORGANISER);
        }
        let players: Vec<_> = chosen.iter().map(|who| self.contact(*who)).collect();
        let what = format!("starts a season for {}", names(&players));
        let setup = self.some_setup().named(&format!("Cup{}x", self.story.len())).unwrap();
        let plan = SeasonPlan::new(setup, 3, self.rng.random_range(1..=2)).unwrap();
        let action = NewSeasonAction::Ready { plan, players, organiser: self.contact(ORGANISER).1 };
        (what, action.perform(&self.app.service, &Caller::OPERATOR).map(drop))
    }

    fn change_organiser(&mut self) -> (String, Result<()>) {
        let Some(id) = self.world.seasons_in_order().choose(&mut self.rng).map(|id| (*id).clone()) else {
            return self.new_season();
        };
        let address = self.some_address();
        let action = SeasonAction::SetOrganiser(address.parse().unwrap());
        let done = action.perform(&self.app.service, &SeasonId(id.parse().unwrap()), &Caller::OPERATOR);
        (format!("hands {} to {address}", self.world.seasons[&id].name), done.map(drop))
    }

    fn rename(&mut self) -> (String, Result<()>) {
        let person = &self.people[self.rng.random_range(..GUEST)];
        let address = self.world.address_of(person).parse().unwrap();
        let action = OperatorAction::Rename { address, name: format!("{} Anew", person.name()) };
        (format!("renames {}", person.name()), action.perform(&self.app.service, &Caller::OPERATOR).map(drop))
    }

    /// Whoever is blocked is let back before another is blocked.
    fn block_or_unblock(&mut self) -> (String, Result<()>) {
        let who = self.people.iter().position(|person| person.is_blocked).unwrap_or(self.rng.random_range(..GUEST));
        let address: Address = self.world.address_of(&self.people[who]).parse().unwrap();
        let person = &mut self.people[who];
        person.is_blocked = !person.is_blocked;
        let mut what = format!("{} {address}", if person.is_blocked { "blocks" } else { "unblocks" });
        let mut done = act::set_blocked(&self.app.service, &address, person.is_blocked);
        if person.is_blocked && self.rng.random_bool(0.4) {
            what += " with --unseat";
            done = done.and(OperatorAction::UnseatEverywhere(address).perform(&self.app.service, &Caller::OPERATOR));
        }
        (what, done.map(drop))
    }

    fn mend_table(&mut self, command: Command) -> (String, Result<()>) {
        let tables = self.world.tables_in_order();
        let Some(id) = tables[tables.len().saturating_sub(8)..].choose(&mut self.rng).map(|id| (*id).clone()) else {
            return self.new_table();
        };
        let table = id.parse().unwrap();
        let seat = Seat::at(self.rng.random_range(..self.world.seats_at(&id).count()));
        let newcomer = self.rng.random_range(..GUEST);
        let (name, address) = self.contact(newcomer);
        let at_table = |action| act::as_operator(&self.app.service, &table, action).map(drop);
        let on_site = |action: OperatorAction| action.perform(&self.app.service, &Caller::OPERATOR).map(drop);
        let (what, done) = match command {
            Command::NewLink => (format!("renews the link of seat {seat} at"), at_table(TableAction::RenewLink(seat))),
            Command::MoveSeat => (
                format!("gives {name} seat {seat} at"),
                at_table(TableAction::MoveSeat { seat, to: Contact { name, address: address.unwrap() } }),
            ),
            Command::SeatToBot => (format!("gives the bot seat {seat} at"), at_table(TableAction::GiveToBot(seat))),
            Command::Abandon => ("abandons".to_owned(), at_table(TableAction::Abandon)),
            Command::Hide => {
                let mut events = 1..=self.world.tables[&id].events as u32;
                events.any(|event| at_table(TableAction::SetHidden { event, hidden: true }).is_ok());
                ("hides any first note at".to_owned(), Ok(()))
            }
            Command::Purge => ("purges".to_owned(), on_site(OperatorAction::Purge(table.clone()))),
            _ => ("rebuilds the index of".to_owned(), on_site(OperatorAction::RebuildIndex(table.clone()))),
        };
        (format!("{what} {}", self.world.describe(&id)), done)
    }
}

fn names(players: &[(String, Option<Address>)]) -> String {
    players.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
}
