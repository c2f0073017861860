//! Making a table or a season. The form is built from the game's own list of options.

use std::ops::RangeInclusive;

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::catalog::Edition;
use crate::engine::{Hash, OptionKind, OptionSpec, SkippedLine, Span};
use crate::present::{Block, Label, Words, when};
use crate::season::MAX_GAMES_EACH;
use crate::service::actions::{NewSeasonAction, NewTableAction};
use crate::service::lobby::Setup;
use crate::service::seasons::SeasonPlan;
use crate::service::{Error, Result, users};
use crate::web::http::{BodyLimit, Flag, Page, RequestContext, Response, get, upload};
use crate::{paths, say};

/// Room for an option's file, both uploaded and pasted.
const MAX_UPLOAD_BYTES: usize = 512 * 1024;
/// The form does not ask how many will play.
const USUAL_PLAYERS: usize = 4;
const DEADLINES: [&str; 6] = ["12h", "1d", "3d", "7d", "14d", "none"];

pub fn routes(config: &mut ServiceConfig) {
    config.route("/new/{game}", get(form)).route("/new/{game}", upload(create, BodyLimit::of(MAX_UPLOAD_BYTES)));
    config
        .route("/new/{game}/season", get(form))
        .route("/new/{game}/season", upload(create, BodyLimit::of(MAX_UPLOAD_BYTES)));
}

#[derive(Template)]
#[template(path = "new_table.html")]
struct NewTable<'a> {
    page: Page<'a>,
    name: String,
    options: Vec<(&'static OptionSpec, Label)>,
    /// Each built-in file's name, with a picture of what it makes.
    built_in: Vec<(&'static str, Label, Vec<Block>)>,
    deadlines: Vec<(&'static str, String)>,
    preview: Vec<Block>,
    /// The lines of the options' files that count for nothing.
    skipped: Vec<SkippedLine>,
    /// The form has been sent, and what it would make is shown first.
    is_previewed: bool,
    /// How long the usual game takes, and the brisk one where there is one.
    length: String,
    brisk_length: Option<String>,
    /// For a season: the sizes that its tables may have.
    table_sizes: Option<RangeInclusive<u8>>,
}

fn is_season(ctx: &RequestContext) -> bool {
    ctx.path == paths::new_season(&ctx.params.game)
}

fn edition(ctx: &RequestContext) -> Result<&'static Edition> {
    Edition::find(&ctx.params.game).map_err(|_| Error::NotFound)
}

// The other fields are the `Joiner`, and the game's own options.
fields! { struct NewTableForm { listed: Flag, preview: Flag, pace: String, title: String, shown: String, built_in: String } }

fn setup(ctx: &RequestContext, edition: &Edition) -> Result<Setup> {
    let form: NewTableForm = ctx.form.parse()?;
    let mut setup = setup_at_pace(ctx, edition, form.pace == "brisk")?.named(&form.title)?;
    setup.listed = form.listed.is_set;
    Ok(setup)
}

/// A number that the host has changed overrules the brisk game's.
fn setup_at_pace(ctx: &RequestContext, edition: &Edition, is_brisk: bool) -> Result<Setup> {
    let is_chosen = |name: &str, value: &str| match edition.options.iter().find(|spec| spec.key == name) {
        _ if value.trim().is_empty() => false,
        Some(OptionSpec { kind: OptionKind::Number { default, .. }, .. }) => value != default.to_string(),
        spec => spec.is_some() || name == "deadline",
    };
    let brisk = edition.brisk.iter().filter(|_| is_brisk).map(|(name, value)| (*name, (*value).into()));
    let pairs = brisk.chain(ctx.form.all().filter(|(name, value)| is_chosen(name, value)));
    // The host's own file comes later, and so takes the place of the built-in one.
    let built_in = edition.built_in_option(Some(&ctx.form.parse::<NewTableForm>()?.built_in));
    let pairs = built_in.into_iter().chain(pairs.map(|(name, value)| (name.into(), value.into())));
    Ok(Setup::new(edition.id, &pairs.collect::<Vec<_>>())?)
}

fn form(ctx: &mut RequestContext) -> Result<Response> {
    let edition = edition(ctx)?;
    let host = ctx.signed_in()?;
    let words = ctx.words;
    let label = |deadline| match Span::parse_deadline(deadline) {
        Ok(Some(span)) => when::span(span, words),
        _ => words.get("new-no-deadline"),
    };
    let preview = setup(ctx, edition).and_then(|setup| Ok(setup.preview()?));
    let length = |is_brisk| {
        let position = setup_at_pace(ctx, edition, is_brisk).ok()?.preview().ok()?;
        Some(position.length(USUAL_PLAYERS, words))
    };
    let title = match is_season(ctx) {
        true => say!(words, "season-new-title", game = edition.title(words)),
        false => say!(words, "new-title", game = edition.title(words)),
    };
    let page = Page::of_game(ctx, title, edition);
    Response::html(&NewTable {
        skipped: skipped_lines(ctx, edition),
        is_previewed: page.was_sent("deadline") && page.problem().is_none(),
        length: length(false).unwrap_or_default(),
        brisk_length: (!edition.brisk.is_empty()).then(|| length(true).unwrap_or_default()),
        table_sizes: is_season(ctx).then(|| Setup::new(edition.id, &[])?.seats()).transpose()?,
        page,
        name: users::usual_name(&ctx.service, host)?,
        options: edition.options.iter().map(|spec| (spec, (edition.option_label)(spec.key, words))).collect(),
        built_in: edition
            .built_in
            .iter()
            .map(|name| Ok((*name, (edition.option_label)(name, words), picture_of(edition, name, words)?)))
            .collect::<Result<_>>()?,
        deadlines: DEADLINES.into_iter().map(|deadline| (deadline, label(deadline))).collect(),
        preview: preview.map(|position| position.observation.preview(words)).unwrap_or_default(),
    })
}

fn picture_of(edition: &Edition, built_in: &str, words: Words) -> Result<Vec<Block>> {
    let mut blocks = Setup::new(edition.id, edition.built_in_option(Some(built_in)).as_slice())?
        .preview()?
        .observation
        .preview(words);
    blocks.retain(|block| matches!(block, Block::Board(_)));
    Ok(blocks)
}

fn skipped_lines(ctx: &RequestContext, edition: &Edition) -> Vec<SkippedLine> {
    let files = ctx.form.all().filter(|(name, _)| edition.options.iter().any(|spec| spec.key == *name));
    files.flat_map(|(key, file)| (edition.skipped_lines)(key, &file)).collect()
}

/// It stands for these lines in the form that has shown them.
fn fingerprint(skipped: &[SkippedLine]) -> String {
    if skipped.is_empty() {
        String::new()
    } else {
        Hash::of(&Vec::from_iter(skipped.iter().map(|line| line.text.as_bytes()))).to_string()
    }
}

/// A skipped line may be a row of the board, so no table is made until its host has been shown it.
fn wants_preview(ctx: &RequestContext, edition: &Edition) -> Result<bool> {
    let form: NewTableForm = ctx.form.parse()?;
    let skipped = skipped_lines(ctx, edition);
    Ok(form.preview.is_set || !skipped.is_empty() && form.shown != fingerprint(&skipped))
}

fn create(ctx: &mut RequestContext) -> Result<Response> {
    let edition = edition(ctx)?;
    // A browser cannot be handed a file back, so an upload moves into the box where it could have been pasted.
    for spec in edition.options.iter().filter(|spec| spec.kind == OptionKind::File) {
        let uploaded = ctx.form.get(&format!("{}-file", spec.key)).filter(|bytes| !bytes.is_empty());
        match uploaded.map(|bytes| edition.option_file(spec.key, bytes, ctx.words.language())) {
            Some(Ok(uploaded)) => ctx.form.set(spec.key, uploaded),
            Some(Err(refusal)) => return ctx.show_again(refusal.into(), form),
            None => {}
        }
    }
    let setup = match setup(ctx, edition) {
        Ok(_) if wants_preview(ctx, edition)? => return form(ctx),
        Ok(setup) => setup,
        Err(error) => return ctx.show_again(error, form),
    };
    let made = if is_season(ctx) { organise(ctx, setup) } else { host(ctx, setup) };
    match made {
        Ok(path) => Ok(Response::redirect(path)),
        Err(error) => ctx.show_again(error, form),
    }
}

fn host(ctx: &RequestContext, setup: Setup) -> Result<String> {
    let action = NewTableAction::Hosted { setup, joiner: ctx.form.parse()? };
    Ok(paths::host(action.perform(&ctx.service, &ctx.caller())?.id))
}

fields! { struct SeasonForm { seats: String, games: String, plays: Flag } }

fn organise(ctx: &RequestContext, setup: Setup) -> Result<String> {
    let SeasonForm { seats, games, plays } = ctx.form.parse()?;
    let plan = SeasonPlan::new(setup, seats.trim().parse().unwrap_or(0), games.trim().parse().unwrap_or(0))?;
    let action = NewSeasonAction::Organised { plan, plays: plays.is_set };
    Ok(paths::manage_season(action.perform(&ctx.service, &ctx.caller())?.id))
}
