//! Making a season, and starting it.

use super::conduct::finish_if_played_out;
use super::season::Season;
use super::tx::SeasonTx;
use super::{attendance, steps};
use crate::engine::Refusal;
use crate::person::{Address, MAX_NAME_CHARS, tidy_name};
use crate::refusal;
use crate::season::{Format, Seating};
use crate::service::lobby::{NewTable, Setup, create};
use crate::service::mail_queue::queue_all;
use crate::service::tx::Tx;
use crate::service::{Account, Membership, Result, SeasonId, SeasonNews, Service, Status, account};
use crate::store::entrants::EntrantRow;
use crate::store::seasons::{self, Pending, SeasonRow};
use crate::store::{AccountId, Generation};

/// A season as it was made, for whoever made it.
pub struct NewSeason {
    pub id: SeasonId,
    /// It has none while its roster is open.
    pub tables: Vec<NewTable>,
}

/// What an organiser decides.
pub struct SeasonPlan {
    setup: Setup,
    seats: u8,
    games_each: usize,
}

impl SeasonPlan {
    /// The season takes the name that `setup` has.
    pub fn new(setup: Setup, seats: u8, games_each: usize) -> Result<SeasonPlan, Refusal> {
        if setup.name().is_empty() {
            return Err(refusal!("season-needs-name"));
        }
        Seating::check(seats, games_each, &setup.seats()?)?;
        Ok(SeasonPlan { setup, seats, games_each })
    }

    pub fn seating(&self, players: usize) -> Result<Seating, Refusal> {
        Seating::new(players, self.seats, self.games_each, &self.setup.seats()?)
    }

    pub(in crate::service) fn fingerprint(&self) -> String {
        format!("{} {} {}", self.setup.fingerprint(), self.seats, self.games_each)
    }

    fn open<'a>(&self, tx: &'a mut Tx, id: &SeasonId, organiser_id: Option<AccountId>) -> Result<SeasonTx<'a>> {
        let row = SeasonRow {
            id: id.clone(),
            name: self.setup.name().to_owned(),
            game: self.setup.edition.id.to_owned(),
            options: self.setup.options().to_string(),
            deadline_millis: self.setup.deadline.map(|span| span.millis()),
            seats: self.seats.into(),
            games_each: self.games_each as i32,
            organiser_id,
            stage: Status::Lobby,
            paused_until: None,
            join_generation: Generation::fresh(),
            next_id: None,
            created_at: tx.now,
            pending: None,
            swept_to: None,
            format: Format::LATEST,
            secret: Some(tx.service.env.secret()?.bytes().to_vec()),
            closed: false,
        };
        seasons::insert(tx.conn, &row)?;
        SeasonTx::lock(tx, id)
    }
}

/// Opens a roster, with its organiser on it if they play.
pub fn organise(tx: &mut Tx, id: &SeasonId, plan: &SeasonPlan, organiser: &Account, plays: bool) -> Result<()> {
    account::lock(tx.conn, organiser)?;
    let mut season = plan.open(tx, id, Some(organiser.id))?;
    if plays {
        let name = account::usual_name(season.conn, organiser)?;
        season.put(season.new_entrant(name, Some(organiser.id)))?;
    }
    season.save()
}

/// Makes a season that starts at once with these players.
pub fn ready(
    tx: &mut Tx,
    id: &SeasonId,
    plan: &SeasonPlan,
    players: &[(String, Option<Address>)],
    organiser: Option<&Address>,
) -> Result<()> {
    let mut account_at = |address: &Address, name: &str| -> Result<AccountId> {
        account::require_unblocked(tx.conn, address)?;
        Ok(account::find_or_create(tx.conn, address, name, tx.now)?.id)
    };
    let mut roster = Vec::new();
    for (name, address) in players {
        let name = tidy_name(name)?;
        let account = address.as_ref().map(|address| account_at(address, &name)).transpose()?;
        if let Some(address) = address.as_ref().filter(|_| roster.iter().any(|(_, other)| *other == account)) {
            return Err(refusal!("season-address-twice", address = address.as_str()).into());
        }
        roster.push((name, account));
    }
    let organiser = organiser.map(|address| account_at(address, &address.suggested_name())).transpose()?;
    let mut season = plan.open(tx, id, organiser)?;
    for (name, account) in roster {
        season.put(season.new_entrant(name, account))?;
    }
    close_roster(&mut season)?;
    season.save()
}

/// Opens the roster of the season that follows this one, with those who stay.
pub fn open_next(tx: &mut SeasonTx) -> Result<SeasonId> {
    finish_if_played_out(tx)?;
    tx.require(Status::Finished)?;
    let Season { setup, seats, games_each, name, .. } = Season::of(&tx.row, tx.now)?;
    let plan = SeasonPlan::new(setup.named(&next_name(&name))?, seats, games_each)?;
    let absentees = attendance::absentees(tx.conn, &tx.row.id)?;
    let mut stayers = Vec::new();
    for entrant in tx.roster.iter().filter(|entrant| entrant.membership == Membership::Joined && !entrant.asks_out) {
        // Nobody would be given the links of a seat with no address.
        let player = entrant.account_id.map_or(Ok(None), |id| account::find(tx.conn, id))?;
        if player.is_some_and(|player| !player.is_blocked) {
            stayers.push(entrant.clone());
        }
    }

    let id = SeasonId(create::random_id()?);
    let organiser = tx.row.organiser_id;
    let mut lent = tx.lend();
    let mut next = plan.open(&mut lent, &id, organiser)?;
    for stayer in stayers {
        next.put(EntrantRow {
            was_absent: absentees.contains(&stayer.id),
            ..next.new_entrant(stayer.name, stayer.account_id)
        })?;
    }
    let told = next.news_for_others(SeasonNews::CarriedOver);
    queue_all(&mut next.lend(), told)?;
    next.save()?;
    tx.row.next_id = Some(id.clone());
    Ok(id)
}

/// "Spring 2" after "Spring", and "Spring 3" after that.
fn next_name(name: &str) -> String {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (stem, number) = match name[stem.len()..].parse::<u32>() {
        Ok(number) => (stem, (u64::from(number) + 1).to_string()),
        Err(_) => (name, " 2".to_owned()),
    };
    stem.chars().take(MAX_NAME_CHARS - number.len()).chain(number.chars()).collect()
}

/// Starts the season. `steps` then opens its tables.
pub fn close_roster(tx: &mut SeasonTx) -> Result<()> {
    tx.require(Status::Lobby)?;
    Season::of(&tx.row, tx.now)?.seating(tx.players().count())?;
    tx.row.stage = Status::Playing;
    tx.row.pending = Some(Pending::Seating);
    Ok(())
}

/// Opens all that is left to open, and gives every table with its links.
pub fn all_tables(service: &Service, id: &SeasonId) -> Result<Vec<NewTable>> {
    steps::complete(service, id)?;
    service.read(|conn| {
        let tables = seasons::tables_of(conn, id)?;
        tables.iter().map(|table| Ok(NewTable::of(&service.tables.load(conn, &table.id)?, &service.links))).collect()
    })
}
