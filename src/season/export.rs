//! A season as a file, and the checking of such a file. `docs/seasons.md` specifies it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Act, ActKind, Draw, Format, MAX_PLAYERS, Proof, Score, Scoring, Seating, Sitting, Standing, proof, standings,
};
use crate::catalog::Edition;
use crate::engine::audit::{Verified, VerifyError, Warning};
use crate::engine::{
    Actor, Entry, EventKind, Hash, Header, Holder, Ledger, Receipt, Refusal, Seat, Secret, TableId, text,
};
use crate::refusal;

pub const MAX_FILE_BYTES: usize = 512 << 20;
/// No roster has more lines, with all its replacements. It bounds the work of ranking them.
const MOST_NAMES: usize = 3 * MAX_PLAYERS;

#[derive(Serialize, Deserialize)]
pub struct SeasonFile<'a> {
    format: u32,
    pub season: String,
    pub name: String,
    pub seats: u8,
    pub games_each: usize,
    pub standings: Vec<Standing>,
    /// Their names. A sitting counts them from 1.
    pub players: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    /// The oldest comes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub acts: Vec<Act>,
    /// These tables could not be read, and the standings leave them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub damaged: Vec<TableId>,
    #[serde(borrow)]
    pub tables: Vec<TableFile<'a>>,
}

#[derive(Serialize, Deserialize)]
pub struct TableFile<'a> {
    sittings: Vec<SittingFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closed_at: Option<u32>,
    #[serde(borrow)]
    export: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
struct SittingFile {
    seat: Seat,
    player: usize,
    since: u32,
}

pub struct SeasonFault {
    /// From 1. None where the fault is with the season as a whole.
    pub table: Option<usize>,
    pub error: VerifyError,
}

/// A file that passed.
pub struct VerifiedSeason {
    pub edition: &'static Edition,
    pub name: String,
    pub tables: Vec<Ledger>,
    /// How many fewer tables it has than its roster makes.
    pub missing: usize,
    pub standings: Vec<Standing>,
    /// Each with its table, from 1.
    pub warnings: Vec<(usize, Warning)>,
    pub proof: Option<Proof>,
    /// Each player's name, in the order of the roster.
    pub players: Vec<String>,
    pub acts: Vec<Act>,
}

impl From<Refusal> for SeasonFault {
    fn from(why: Refusal) -> SeasonFault {
        SeasonFault { table: None, error: why.into() }
    }
}

pub fn is_season_file(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        season: Option<IgnoredAny>,
    }
    serde_json::from_str(text).is_ok_and(|keys: Keys| keys.season.is_some())
}

impl<'a> TableFile<'a> {
    /// Each sitting comes with its player's place in the list, from 0.
    pub fn new(
        export: &'a RawValue,
        sittings: impl IntoIterator<Item = (Sitting, usize)>,
        closed_at: Option<u32>,
    ) -> TableFile<'a> {
        let line =
            |(Sitting { seat, since }, player): (Sitting, usize)| SittingFile { seat, player: player + 1, since };
        TableFile { sittings: sittings.into_iter().map(line).collect(), closed_at, export }
    }

    /// Every seat has one first player, each later one begins at a handover, and nobody sits twice.
    fn sittings(&self, ledger: &Ledger, players: usize) -> Option<Vec<Sitting>> {
        let is_sound = |line: &SittingFile| {
            let entry = ledger.entry(line.since).filter(|entry| entry.seat == Some(line.seat));
            let is_handed = entry.is_some_and(|entry| entry.what == EventKind::Handed { to: Holder::Substitute });
            (1..=players).contains(&line.player) && ledger.seat(line.seat).is_some() && (line.since == 0 || is_handed)
        };
        let people: BTreeSet<usize> = self.sittings.iter().map(|line| line.player).collect();
        let places: BTreeSet<(u32, Seat)> = self.sittings.iter().map(|line| (line.since, line.seat)).collect();
        let is_whole = Seat::all(ledger.seat_count()).all(|seat| places.contains(&(0, seat)));
        let is_distinct = people.len() == self.sittings.len() && places.len() == self.sittings.len();
        let sittings = self.sittings.iter().map(|line| Sitting { seat: line.seat, since: line.since });
        (is_whole && is_distinct && self.sittings.iter().all(is_sound)).then(|| sittings.collect())
    }

    /// A table is closed only by an act that says so, and from then on no person plays at it.
    fn is_closing_sound(&self, season: &SeasonFile, ledger: &Ledger) -> bool {
        let Some(last) = self.closed_at else { return true };
        let is_a_bots = |entry: &Entry| matches!(entry.by, Actor::Bot | Actor::Table);
        let was_closed = season.acts.iter().any(|act| act.act == ActKind::Close);
        was_closed && ledger.entries.get(last as usize..).is_some_and(|later| later.iter().all(is_a_bots))
    }

    fn check(&self, season: &SeasonFile, format: Format) -> Result<CheckedTable, VerifyError> {
        let (_, Verified { ledger, opened, warnings, .. }) = Edition::verify(self.export.get().as_bytes(), &[])?;
        let is_sound = ledger.seat_count() <= season.seats && self.is_closing_sound(season, &ledger);
        let sittings = self.sittings(&ledger, season.players.len()).filter(|_| is_sound);
        let sittings = sittings.ok_or_else(|| refusal!("season-audit-sittings"))?;
        let folded = opened.and_then(|(secret, records)| Edition::fold(secret, &records).ok());
        let scores = folded.and_then(|(_, table)| {
            Scoring { table: &*table, sittings: &sittings, format, full_size: season.seats, closed_at: self.closed_at }
                .scores()
        });
        let scores = self.sittings.iter().map(|line| line.player - 1).zip(scores.unwrap_or_default()).collect();
        Ok(CheckedTable { ledger, warnings, scores })
    }

    /// Those who began at it, by seat, as places on the roster from 0.
    fn starters(&self) -> Vec<usize> {
        let starters: BTreeMap<Seat, usize> =
            self.sittings.iter().filter(|line| line.since == 0).map(|line| (line.seat, line.player - 1)).collect();
        starters.into_values().collect()
    }
}

struct CheckedTable {
    ledger: Ledger,
    warnings: Vec<Warning>,
    scores: Vec<(usize, Score)>,
}

impl SeasonFault {
    fn at(table: usize, why: Refusal) -> SeasonFault {
        SeasonFault { table: Some(table), error: why.into() }
    }
}

impl<'a> SeasonFile<'a> {
    pub fn new(format: Format, season: String, name: String, seats: u8, games_each: usize) -> SeasonFile<'a> {
        let (standings, players, proof, acts, damaged, tables) = Default::default();
        SeasonFile {
            format: format.into(),
            season,
            name,
            seats,
            games_each,
            standings,
            players,
            proof,
            acts,
            damaged,
            tables,
        }
    }

    /// Checks every game and the draw, and works the standings out again. Each receipt must be the season's own, or of
    /// one of its tables.
    pub fn verify(text: &str, receipts: &[Receipt]) -> Result<VerifiedSeason, SeasonFault> {
        let mut file: SeasonFile = serde_json::from_str(text).map_err(|error| {
            refusal!("season-audit-unreadable", cause = format!("{:.160}", text::one_line(&error.to_string())))
        })?;
        let unknown = |_| refusal!("audit-unknown-format", format = file.format, known = u32::from(Format::LATEST));
        let format = Format::try_from(file.format).map_err(unknown)?;
        if format == Format::One && file.proof.is_some() {
            return Err(refusal!("season-audit-wrong-format").into());
        }
        if file.players.len() > MOST_NAMES {
            return Err(refusal!("season-is-full", most = MAX_PLAYERS).into());
        }

        let mut tables: Vec<Ledger> = Vec::new();
        let mut scores = Vec::new();
        let mut warnings = Vec::new();
        for (number, table) in (1..).zip(&file.tables) {
            let checked = table.check(&file, format).map_err(|error| SeasonFault { table: Some(number), error })?;
            let header = &checked.ledger.header;
            let is_alike = |other: &Header| other.game == header.game && other.options == header.options;
            if tables.iter().any(|other| other.header.table == header.table || !is_alike(&other.header)) {
                return Err(SeasonFault::at(number, refusal!("season-audit-odd-table")));
            }
            warnings.extend(checked.warnings.into_iter().map(|warning| (number, warning)));
            scores.push(checked.scores);
            tables.push(checked.ledger);
        }
        let first = tables.first().ok_or_else(|| refusal!("season-audit-no-tables"))?;
        file.check_receipts(&tables, receipts)?;
        let seating = Seating::new(file.count_starters(), file.seats, file.games_each, &first.seat_range)?;
        file.check_draw(&seating, &tables)?;

        let worked: Vec<Standing> =
            standings(file.players.clone(), &scores, format).into_iter().map(|line| line.standing).collect();
        if let Some(line) =
            (0..worked.len().max(file.standings.len())).find(|line| worked.get(*line) != file.standings.get(*line))
        {
            return Err(refusal!("season-audit-standings", line = line + 1).into());
        }
        file.put_names_on_one_line();
        Ok(VerifiedSeason {
            edition: Edition::find(&first.header.game)?,
            name: file.name,
            missing: seating.tables.saturating_sub(tables.len()),
            tables,
            standings: file.standings,
            warnings,
            proof: file.proof,
            players: file.players,
            acts: file.acts,
        })
    }

    fn count_starters(&self) -> usize {
        match &self.proof {
            Some(proof) => proof.shouts.len(),
            None => self.tables.iter().flat_map(TableFile::starters).collect::<BTreeSet<_>>().len(),
        }
    }

    fn check_receipts(&self, tables: &[Ledger], receipts: &[Receipt]) -> Result<(), Refusal> {
        let own = self.proof.as_ref().map(|proof| proof::receipt(proof.commitment));
        let is_in = |ledger: &Ledger, receipt: &Receipt| {
            ledger.entry(receipt.number).is_some_and(|entry| entry.hash == receipt.hash)
        };
        let is_known =
            |receipt: &&Receipt| Some(**receipt) == own || tables.iter().any(|ledger| is_in(ledger, receipt));
        let stray = receipts.iter().find(|receipt| !is_known(receipt));
        stray.map_or(Ok(()), |stray| Err(refusal!("season-audit-stray-receipt", receipt = stray.to_string())))
    }

    /// Once the secret is out, each table must be one of those that it draws, with the same players in the same seats.
    fn check_draw(&self, seating: &Seating, tables: &[Ledger]) -> Result<(), SeasonFault> {
        let Some(Proof { commitment, shouts, secret }) = &self.proof else { return Ok(()) };
        let Some(secret) = secret else {
            let has_ended = tables.len() >= seating.tables && tables.iter().all(|table| table.stage.is_over());
            return if has_ended { Err(refusal!("season-audit-no-secret").into()) } else { Ok(()) };
        };
        let secret = Secret::new(secret.0);
        if secret.commitment() != *commitment {
            return Err(refusal!("season-audit-wrong-secret").into());
        }
        let drawn = Draw::all(&secret, shouts, seating).into_iter();
        let mut drawn: HashMap<Hash, Vec<usize>> = drawn.map(|draw| (draw.secret.commitment(), draw.players)).collect();
        for (number, (table, ledger)) in (1..).zip(self.tables.iter().zip(tables)) {
            // A shout at the table itself would give the server a second say in its dice.
            let has_own_shout = ledger.shouts.iter().any(|shout| !shout.is_empty());
            if has_own_shout || drawn.remove(&ledger.header.commitment) != Some(table.starters()) {
                return Err(SeasonFault::at(number, refusal!("season-audit-not-drawn")));
            }
        }
        Ok(())
    }

    /// A report prints them, and a line break in one could pass for a line of the report.
    fn put_names_on_one_line(&mut self) {
        let in_acts = self.acts.iter_mut().flat_map(|act| act.player.iter_mut().chain([&mut act.by.name]));
        let in_standings = self.standings.iter_mut().map(|line| &mut line.name);
        for name in in_acts.chain(in_standings).chain(&mut self.players).chain([&mut self.name]) {
            *name = text::one_line(name);
        }
    }
}
