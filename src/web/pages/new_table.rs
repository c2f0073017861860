//! Making a table. The form is built from the game's own list of options.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::catalog::Edition;
use crate::engine::{OptionKind, OptionSpec, Refusal, Span, text};
use crate::present::{Block, Label, when};
use crate::say;
use crate::service::{Error, Joiner, Result, Setup};
use crate::web::frame::{Page, Reply, Visit, get, upload};

/// Room for an option's file, both uploaded and pasted.
const MAX_UPLOAD_BYTES: usize = 512 * 1024;
const DEADLINES: [&str; 6] = ["12h", "1d", "3d", "7d", "14d", "none"];

pub fn routes(config: &mut ServiceConfig) {
    config.route("/new/{game}", get(form)).route("/new/{game}", upload(create, MAX_UPLOAD_BYTES));
}

#[derive(Template)]
#[template(path = "new_table.html")]
struct NewTable<'a> {
    page: Page<'a>,
    name: &'a str,
    options: Vec<(&'static OptionSpec, Label)>,
    deadlines: Vec<(&'static str, String)>,
    preview: Vec<Block>,
}

fn edition(visit: &Visit) -> Result<&'static Edition> {
    Edition::find(visit.param("game")).map_err(|_| Error::NotFound)
}

fn setup(visit: &Visit, edition: &Edition) -> std::result::Result<Setup, Refusal> {
    let keys = edition.options.iter().map(|spec| spec.key).chain(["deadline"]);
    let filled = keys
        .map(|key| (key.to_owned(), visit.form.text(key).into_owned()))
        .filter(|(_, value)| !value.trim().is_empty());
    let mut setup = Setup::new(edition.id, &filled.collect::<Vec<_>>())?;
    setup.listed = visit.form.has("listed");
    Ok(setup)
}

fn form(visit: &mut Visit) -> Result<Reply> {
    let (edition, words, host) = (edition(visit)?, visit.words, visit.member()?);
    let label = |deadline| match Span::parse_deadline(deadline) {
        Ok(Some(span)) => when::span(span, words),
        _ => words.get("new-no-deadline"),
    };
    let preview = setup(visit, edition).and_then(|setup| setup.preview());
    Reply::html(&NewTable {
        page: Page::of_game(visit, say!(words, "new-title", game = edition.title(words)), edition),
        name: &host.name,
        options: edition.options.iter().map(|spec| (spec, (edition.option_label)(spec.key, words))).collect(),
        deadlines: DEADLINES.into_iter().map(|deadline| (deadline, label(deadline))).collect(),
        preview: preview.map(|position| position.sight.preview(words)).unwrap_or_default(),
    })
}

fn create(visit: &mut Visit) -> Result<Reply> {
    let (edition, host) = (edition(visit)?, visit.member()?.clone());
    // A browser cannot be handed a file back, so an upload moves into the box where it could have been pasted.
    for spec in edition.options.iter().filter(|spec| spec.kind == OptionKind::File) {
        let uploaded = text::decode(visit.form.bytes(&format!("{}-file", spec.key)));
        if !uploaded.is_empty() {
            visit.form.set(spec.key, uploaded);
        }
    }
    let setup = match setup(visit, edition) {
        Ok(_) if visit.form.has("preview") => return form(visit),
        Ok(setup) => setup,
        Err(refusal) => return visit.show_again(refusal.into(), form),
    };
    let table = visit.service.host_table(&setup, &host, &joiner(visit), &visit.nonce(), &visit.client);
    visit.then(table.map(|table| format!("/t/{table}/host")), form)
}

pub(super) fn joiner(visit: &Visit) -> Joiner {
    Joiner { name: visit.form.text("name").into_owned(), shout: visit.form.text("shout").into_owned() }
}
