//! Letters about a season as a whole.

use super::{Context, Letter, Section};
use crate::engine::text;
use crate::present::{Block, Grid, Words};
use crate::season::Act;
use crate::service::SeasonNews;
use crate::service::seasons::{Overview, StandingLine, player_name, points_text};
use crate::{paths, say};

/// The reader's own line is told besides, and all are where no page has the rest.
const LINES_TOLD: usize = 50;

pub(super) fn news(overview: &Overview, news: SeasonNews, act: Option<&Act>, ctx: Context) -> Letter {
    let season = &overview.season;
    let words = ctx.words;
    let (headline, text) = opening(overview, news, words);
    let mut letter = Letter::about(&season.name, words.get(headline), words);
    letter.say(Vec::from_iter(act.map(|act| act.sentence(words)).into_iter().chain(text)).join(" "));

    let manage_page = ctx.page(&paths::manage_season(&season.id));
    match (news, &overview.own) {
        (SeasonNews::Removed | SeasonNews::Cancelled, _) => {}
        (SeasonNews::CarriedOver | SeasonNews::Shouted, Some(own)) => {
            letter.button(words.get("season-own-entry"), ctx.page(own));
            letter.season_receipt(season);
        }
        _ if overview.is_organiser && news != SeasonNews::Over => {
            letter.button(words.get("season-manage"), manage_page.clone())
        }
        _ => letter.button(words.get("season-link"), ctx.page(&paths::season(&season.id))),
    }
    if news == SeasonNews::Over {
        if overview.abandoned > 0 {
            letter.say(say!(
                words,
                "season-abandoned-tables",
                count = overview.abandoned,
                tables = overview.tables.len()
            ));
        }
        letter.show(standings(&overview.standings, ctx));
        let has_dropped = overview.standings.iter().any(|line| line.is_own && line.has_dropped);
        match &overview.own {
            _ if overview.next.is_some() => {}
            _ if overview.is_organiser => letter.button(words.get("season-next"), manage_page),
            Some(path) if !has_dropped => {
                letter.footlink(words.get("season-leave-next"), ctx.page_or_reply(path, "leave"))
            }
            _ => {}
        }
    }
    let takes_reply = ctx.takes_replies() && !matches!(news, SeasonNews::Removed | SeasonNews::Cancelled);
    letter.body.extend(takes_reply.then(|| Section::Line(words.get("reply-to-season"))));
    letter.mail_links(ctx);
    letter
}

/// The headline's id, and what there is to say after who did it.
fn opening(overview: &Overview, news: SeasonNews, words: Words) -> (&'static str, Option<String>) {
    let plain = |headline, text| (headline, Some(words.get(text)));
    match news {
        SeasonNews::Paused => plain("mail-season-paused", "mail-season-paused-text"),
        SeasonNews::Resumed => plain("mail-table-resumed", "mail-season-resumed-text"),
        SeasonNews::Closed => plain("mail-season-closed", "season-is-finishing"),
        SeasonNews::NewOrganiser => ("mail-season-organiser", None),
        SeasonNews::CarriedOver => {
            let who = overview
                .organiser
                .as_ref()
                .map_or_else(|| words.get("doer-organiser"), |organiser| organiser.subject(words));
            ("mail-season-carried", Some(say!(words, "mail-season-carried-text", who = who)))
        }
        SeasonNews::Shouted => {
            let shout = say!(words, "mail-joined-shout", shout = text::spelled_out(&overview.own_shout));
            ("mail-season-shouted", Some(format!("{shout} {}", words.get("mail-joined-keep"))))
        }
        SeasonNews::Removed => plain("mail-season-removed", "mail-season-removed-text"),
        SeasonNews::Dropped => plain("mail-season-dropped", "season-was-dropped"),
        SeasonNews::Cancelled => plain("mail-season-cancelled", "mail-season-cancelled-text"),
        SeasonNews::Over => plain("mail-season-over", "mail-season-over-text"),
        SeasonNews::ReplacementDeclined => plain("mail-season-declined", "mail-season-declined-text"),
        SeasonNews::PlayerLeft => plain("mail-season-left", "mail-season-left-text"),
        SeasonNews::PlayerAsksOut => plain("mail-season-asks-out", "mail-season-asks-out-text"),
        SeasonNews::OperatorActed => ("mail-season-news", None),
    }
}

pub(super) fn standings(lines: &[StandingLine], ctx: Context) -> Vec<Block> {
    let words = ctx.words;
    let told =
        lines.iter().enumerate().filter(|(place, line)| *place < LINES_TOLD || line.is_own || ctx.is_mail_only());
    let rows = told.map(|(_, StandingLine { standing, .. })| {
        let name = player_name(&standing.name, words);
        vec![standing.rank.to_string(), name, standing.played.to_string(), points_text(standing.points, words)]
    });
    let head = ["season-rank", "season-player", "season-played", "season-points"].map(|id| words.get(id));
    let grid = Grid { head: head.to_vec(), rows: rows.collect() };
    let rest = (grid.rows.len() < lines.len()).then(|| Block::Hint(words.get("mail-season-rest")));
    let ties = lines.iter().any(|line| line.tie_break.is_some()).then(|| Block::Hint(words.get("season-scoring-ties")));
    [Block::Grid(grid)].into_iter().chain(rest).chain(ties).collect()
}
