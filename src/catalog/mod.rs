//! The one place that names the games. The layers above use trait objects, whatever the game.

pub mod interpret;
mod log;
mod names;
mod observation;
mod orders;
mod position;
pub mod simulation;
mod table;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

pub use log::AnyLog;
pub use names::EarlierNames;
pub use observation::{AnyObservation, Orders};
pub use orders::{MOST_ORDERED_MOVES, next_ordered_move};
pub use position::Position;
use serde_json::Value;
pub use table::AnyTable;

use crate::engine::audit::{Export, Verified, VerifyError};
use crate::engine::{
    Damage, Header, Line, Log, OptionKind, OptionSpec, Options, Receipt, Record, Refusal, Secret, SkippedLine, Span,
    Table, TableId, Time, option_file,
};
use crate::games::antidote::Antidote;
use crate::games::chuzhak::Chuzhak;
use crate::present::{Block, Label, Language, Phrasebook, Presenter, Words};
use crate::refusal;

/// A newer version of a game's rules goes before the older, which stays so that its tables replay.
static EDITIONS: &[Edition] = &[Edition::of::<Antidote>(), Edition::of::<Chuzhak>()];

type Opener = fn(TableId, Secret, Value, Option<Span>, Time) -> Result<Box<dyn AnyTable>, serde_json::Error>;
type LogReader = fn(Secret, &[Record]) -> Result<Arc<dyn AnyLog>, Damage>;
type Checker = fn(&Export, &[Receipt]) -> Result<Verified, VerifyError>;
type OptionReader = fn(&[(String, String)]) -> Result<Value, Refusal>;

/// One version of one game's rules, with its presentation.
pub struct Edition {
    pub id: &'static str,
    pub rules: u32,
    new_phrasebook: fn() -> Phrasebook,
    /// A line as the log would spell it, if it is a move in some position.
    notation: fn(&str) -> Option<String>,
    early_steps: &'static [&'static [&'static str]],
    pub is_plan: fn(&str) -> bool,
    pub options: &'static [OptionSpec],
    /// The names that stand in for the game's file. `option_label` takes them too.
    pub built_in: &'static [&'static str],
    pub label: fn(Words) -> Label,
    pub rules_page: fn(Words) -> Vec<Block>,
    pub primer: fn(Words) -> Vec<Block>,
    pub option_label: fn(&str, Words) -> Label,
    /// The options of a short game, if there are any.
    pub brisk: &'static [(&'static str, &'static str)],
    /// Turns typed options into what event 1 holds.
    pub read_options: OptionReader,
    /// Takes an option's key, and its file.
    pub skipped_lines: fn(&str, &str) -> Vec<SkippedLine>,
    open: Opener,
    read: LogReader,
    check: Checker,
}

impl Edition {
    const fn of<G: Presenter>() -> Edition {
        Edition {
            id: G::ID,
            rules: G::RULES,
            new_phrasebook: || Phrasebook::new(G::VERBS, G::typed_words),
            notation: |text| Some(G::parse(&Line::parse(text).ok()?).ok()?.to_string()),
            early_steps: G::EARLY_STEPS,
            is_plan: |text| Line::parse(text).is_ok_and(|line| G::is_plan(&line)),
            options: G::Options::SPECS,
            built_in: G::Options::BUILT_IN,
            label: G::label,
            rules_page: G::rules,
            primer: G::primer,
            option_label: G::option_label,
            brisk: G::BRISK,
            read_options: |pairs| Ok(serde_json::json!(G::Options::from_pairs(pairs)?)),
            skipped_lines: G::Options::skipped_lines,
            open: |id, secret, options, deadline, at| {
                Ok(Box::new(Table::<G>::open(id, secret, serde_json::from_value(options)?, deadline, at)))
            },
            read: |secret, records| Ok(Arc::new(Log::<G>::read(secret, records)?)),
            check: |export, receipts| export.check::<G>(receipts),
        }
    }

    /// The current edition of each game.
    pub fn all() -> impl Iterator<Item = &'static Edition> {
        EDITIONS.iter().filter(|edition| Edition::find(edition.id).is_ok_and(|newest| newest.rules == edition.rules))
    }

    /// The edition that new tables of this game use.
    pub fn find(game: &str) -> Result<&'static Edition, Refusal> {
        EDITIONS.iter().find(|edition| edition.id.eq_ignore_ascii_case(game)).ok_or_else(|| {
            let known: Vec<_> = Edition::all().map(|edition| edition.id).collect();
            refusal!("unknown-game", game = game, known = known.join(", "))
        })
    }

    /// The edition that a table was opened with.
    pub fn of_table(header: &Header) -> Result<&'static Edition, Damage> {
        let found = EDITIONS.iter().find(|edition| edition.id == header.game && edition.rules == header.rules);
        found.ok_or_else(|| Damage::at(1, format!("version {} of `{}` is unknown", header.rules, header.game)))
    }

    /// The words of its replies. They are gathered when the first one arrives.
    pub fn phrasebook(&self) -> &'static Phrasebook {
        static PHRASEBOOKS: LazyLock<HashMap<(&str, u32), Phrasebook>> = LazyLock::new(|| {
            EDITIONS.iter().map(|edition| ((edition.id, edition.rules), (edition.new_phrasebook)())).collect()
        });
        &PHRASEBOOKS[&(self.id, self.rules)]
    }

    pub fn title(&self, words: Words) -> String {
        (self.label)(words).title
    }

    pub fn is_built_in(&self, name: &str) -> bool {
        self.built_in.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
    }

    /// The option that chooses this built-in file, or else the one that the site offers first.
    pub fn built_in_option(&self, name: Option<&str>) -> Option<(String, String)> {
        let spec = self.options.iter().find(|spec| spec.kind == OptionKind::File)?;
        let name = name.filter(|name| self.is_built_in(name)).or(self.built_in.first().copied())?;
        Some((spec.key.to_owned(), name.to_owned()))
    }

    /// The text of a file that was brought for an option.
    pub fn option_file(&self, key: &str, bytes: &[u8], language: Language) -> Result<String, Refusal> {
        // A board has few letters to guess its encoding from. Russian words are found unaided, and Korean ones are not.
        let country = if language.code() == "ru" { "ru" } else { "kr" };
        option_file(bytes, country, &|text| (self.read_options)(&[(key.to_owned(), text.to_owned())]).map(drop))
    }

    pub fn open(
        &self,
        id: TableId,
        secret: Secret,
        options: Value,
        deadline: Option<Span>,
        at: Time,
    ) -> Result<Box<dyn AnyTable>, Refusal> {
        (self.open)(id, secret, options, deadline, at).map_err(|_| refusal!("not-possible-now"))
    }

    /// Checks and parses the log of whichever game it names.
    pub fn read(secret: Secret, records: &[Record]) -> Result<(&'static Edition, Arc<dyn AnyLog>), Damage> {
        let edition = Edition::of_table(&Header::of(records)?)?;
        Ok((edition, (edition.read)(secret, records)?))
    }

    pub fn fold(secret: Secret, records: &[Record]) -> Result<(&'static Edition, Box<dyn AnyTable>), Damage> {
        Edition::read(secret, records).map(|(edition, log)| (edition, log.fold()))
    }

    /// Checks an export of whichever game it names, and any receipts against it.
    pub fn verify(file: &[u8], receipts: &[Receipt]) -> Result<(&'static Edition, Verified), VerifyError> {
        let text = Export::decode(file)?;
        let export = Export::read(&text)?;
        let header = export.header()?;
        let edition = Edition::of_table(&header).map_err(|_| VerifyError::unknown_rules(&header))?;
        Ok((edition, (edition.check)(&export, receipts)?))
    }
}
