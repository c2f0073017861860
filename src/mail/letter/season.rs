//! Letters about a season as a whole.

use super::{Context, Letter};
use crate::present::{Block, Grid, Words};
use crate::service::SeasonNews;
use crate::service::seasons::{Overview, StandingLine, player_name, points_text};
use crate::{paths, say};

/// The reader's own line is told besides. The limit keeps the letter under the size at which Gmail clips.
const LINES_TOLD: usize = 50;

pub(super) fn news(overview: &Overview, news: SeasonNews, ctx: Context) -> Letter {
    let season = &overview.season;
    let words = ctx.words;
    let (headline, text) = match news {
        SeasonNews::Paused => ("mail-season-paused", "mail-season-paused-text"),
        SeasonNews::Removed => ("mail-season-removed", "season-was-removed"),
        SeasonNews::Dropped => ("mail-season-dropped", "season-was-dropped"),
        SeasonNews::Cancelled => ("mail-season-cancelled", "season-cancelled"),
        SeasonNews::Over => ("mail-season-over", "mail-season-over-text"),
        SeasonNews::ReplacementDeclined => ("mail-season-declined", "mail-season-declined-text"),
        SeasonNews::PlayerLeft => ("mail-season-left", "mail-season-left-text"),
    };
    let mut letter = Letter::about(&season.name, words.get(headline), words);
    letter.say(words.get(text));
    let manage_url = ctx.links.url(&paths::manage_season(&season.id));
    match news {
        SeasonNews::Removed | SeasonNews::Cancelled => {}
        SeasonNews::ReplacementDeclined | SeasonNews::PlayerLeft => {
            letter.button(words.get("season-manage"), manage_url.clone())
        }
        _ => letter.button(words.get("season-link"), ctx.links.url(&paths::season(&season.id))),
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
        letter.show(standings(&overview.standings, words));
        match &overview.own {
            _ if season.next.is_some() => {}
            _ if overview.is_organiser => letter.button(words.get("season-next"), manage_url),
            Some(path) => letter.footlink(words.get("season-leave-next"), ctx.links.url(path)),
            None => {}
        }
    }
    letter.mail_links(ctx);
    letter
}

fn standings(lines: &[StandingLine], words: Words) -> Vec<Block> {
    let told = lines.iter().enumerate().filter(|(place, line)| *place < LINES_TOLD || line.is_own);
    let rows = told.map(|(_, StandingLine { standing, .. })| {
        let name = player_name(&standing.name, words);
        vec![standing.rank.to_string(), name, standing.played.to_string(), points_text(standing.points, words)]
    });
    let head = ["season-rank", "season-player", "season-played", "season-points"].map(|id| words.get(id));
    let grid = Grid { head: head.to_vec(), rows: rows.collect() };
    let rest = (grid.rows.len() < lines.len()).then(|| Block::Hint(words.get("mail-season-rest")));
    [Block::Grid(grid)].into_iter().chain(rest).collect()
}
