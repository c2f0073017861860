//! Who sits where and how things stand, read straight from the database.

use std::collections::BTreeMap;

use data_encoding::BASE32_DNSSEC;

use super::crowd::Person;
use crate::support::App;

#[derive(Clone, Default)]
pub struct World {
    pub accounts: BTreeMap<i64, Account>,
    pub tables: BTreeMap<String, Table>,
    pub seats: BTreeMap<i64, Seat>,
    pub seasons: BTreeMap<String, Season>,
    pub entrants: BTreeMap<i64, Entrant>,
}

#[derive(Clone)]
pub struct Account {
    pub address: String,
    pub takes_mail: bool,
}

#[derive(Clone, PartialEq)]
pub struct Table {
    pub stage: String,
    pub events: usize,
    pub hidden: Vec<u32>,
    pub season: Option<String>,
}

#[derive(Clone)]
pub struct Seat {
    pub table: String,
    pub number: u8,
    /// It is None once they have left.
    pub owner: Option<i64>,
    pub account: Option<i64>,
    pub generation: String,
    pub is_muted: bool,
    /// The decision that the table waits for.
    pub awaited_for: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct Season {
    pub name: String,
    pub stage: String,
    pub is_paused: bool,
    pub organiser: Option<i64>,
}

#[derive(Clone, PartialEq)]
pub struct Entrant {
    pub season: String,
    pub account: Option<i64>,
    pub membership: String,
}

impl Entrant {
    pub fn plays(&self) -> bool {
        matches!(self.membership.as_str(), "joined" | "leaving")
    }
}

/// Each row of a query, with an empty text for a null.
pub fn rows<const N: usize>(app: &App, columns: [&str; N], from: &str) -> Vec<[String; N]> {
    let cells = columns.map(|column| format!("coalesce(CAST({column} AS TEXT), '')"));
    let found = app.texts(&format!("SELECT {} AS text FROM {from}", cells.join(" || '|' || ")));
    found.iter().map(|row| row.split('|').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap()).collect()
}

fn is_true(cell: &str) -> bool {
    cell == "1" || cell == "true"
}

/// The id of the seat that a token claims to open.
pub fn seat_of(token: &str) -> Option<i64> {
    Some(i64::from_be_bytes(*BASE32_DNSSEC.decode(token.as_bytes()).ok()?.first_chunk()?))
}

/// The token of each seat that a text links to.
pub fn tokens_in(text: &str) -> impl Iterator<Item = &str> {
    text.split("/s/").skip(1).filter_map(|rest| rest.get(..40)).filter(|token| seat_of(token).is_some())
}

impl World {
    pub fn read(app: &App) -> World {
        let mut world = World::default();
        for [id, address, takes_mail] in
            rows(app, ["id", "address", "(delivery <> 'none' AND bounce IS NULL)"], "accounts")
        {
            world.accounts.insert(id.parse().unwrap(), Account { address, takes_mail: is_true(&takes_mail) });
        }
        for [id, stage, events, hidden, season] in
            rows(app, ["id", "stage", "last_event", "hidden", "season_id"], "tables")
        {
            let hidden = serde_json::from_str(&hidden).unwrap();
            let season = Some(season).filter(|id| !id.is_empty());
            world.tables.insert(id, Table { stage, events: events.parse().unwrap(), hidden, season });
        }
        let columns =
            ["id", "table_id", "number", "account_id", "vacated", "generation", "muted", "awaited", "mailed_decision"];
        for [id, table, number, account, vacated, generation, muted, awaited, decision] in rows(app, columns, "seats") {
            let account = account.parse().ok();
            let seat = Seat {
                table,
                number: number.parse().unwrap(),
                owner: account.filter(|_| !is_true(&vacated)),
                account,
                generation,
                is_muted: is_true(&muted),
                awaited_for: is_true(&awaited).then_some(decision),
            };
            world.seats.insert(id.parse().unwrap(), seat);
        }
        for [id, name, stage, until, organiser] in
            rows(app, ["id", "name", "stage", "paused_until", "organiser_id"], "seasons")
        {
            let is_paused = !until.is_empty() && stage == "playing";
            world.seasons.insert(id, Season { name, stage, is_paused, organiser: organiser.parse().ok() });
        }
        for [id, season, account, membership] in rows(app, ["id", "season_id", "account_id", "membership"], "entrants")
        {
            world.entrants.insert(id.parse().unwrap(), Entrant { season, account: account.parse().ok(), membership });
        }
        world
    }

    pub fn account_of(&self, person: &Person) -> Option<i64> {
        self.accounts.iter().find(|(_, account)| person.owns(&account.address)).map(|(id, _)| *id)
    }

    pub fn address_of(&self, person: &Person) -> String {
        self.account_of(person).map_or_else(|| person.address(0), |id| self.accounts[&id].address.clone())
    }

    pub fn seats_at<'a>(&'a self, table: &'a str) -> impl Iterator<Item = (i64, &'a Seat)> {
        self.seats.iter().filter(move |(_, seat)| seat.table == table).map(|(id, seat)| (*id, seat))
    }

    /// Ids are random, so whatever a seed decides goes by the order in which things were made.
    pub fn tables_in_order(&self) -> Vec<&String> {
        first_of_each(self.seats.values().map(|seat| &seat.table))
    }

    pub fn seasons_in_order(&self) -> Vec<&String> {
        first_of_each(self.entrants.values().map(|entrant| &entrant.season))
    }

    /// A path in plain words, with `table 3` in the place of an id.
    pub fn describe(&self, path: &str) -> String {
        let tables = self.tables_in_order();
        let table = |id: &str| tables.iter().position(|other| *other == id).map(|place| format!("table {}", place + 1));
        let name = |part: &str| match (part.len(), seat_of(part).and_then(|id| self.seats.get(&id))) {
            (40, Some(seat)) => format!("[seat {} of {}]", seat.number, table(&seat.table).unwrap()),
            (40, None) => "[link]".to_owned(),
            (24, _) => format!(
                "[{}]",
                table(part).or(self.seasons.get(part).map(|season| season.name.clone())).unwrap_or_default()
            ),
            _ => part.to_owned(),
        };
        path.split('?').next().unwrap().split('/').map(name).collect::<Vec<_>>().join("/")
    }
}

fn first_of_each<'a>(ids: impl Iterator<Item = &'a String>) -> Vec<&'a String> {
    let mut seen = Vec::new();
    for id in ids {
        if !seen.contains(&id) {
            seen.push(id);
        }
    }
    seen
}
