//! Where a visitor is in a history, read from the address, and the links that lead on from there.

use std::str::FromStr;

use serde::Deserialize;

use crate::engine::{Seat, Viewer};
use crate::paths;
use crate::present::{Language, Words};
use crate::service::history::Access;
use crate::service::{Error, Result};
use crate::web::http::RequestContext;

#[derive(Clone)]
pub struct HistoryUrl {
    pub access: Access,
    pub viewer: Option<Viewer>,
    /// Only this seat's events are listed.
    pub seat: Option<Seat>,
    pub page: usize,
    /// The event after which the table is shown. None for the list.
    pub event: Option<u32>,
    /// Carried on, for a browser that keeps no cookies.
    language: Option<Language>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Query {
    #[serde(rename = "as")]
    viewer: String,
    seat: String,
    page: String,
}

pub struct Link {
    pub label: String,
    /// None where it would lead to the page that it is on.
    pub path: Option<String>,
}

/// An address with a value that makes no sense names no page.
fn optional<T: FromStr>(text: &str) -> Result<Option<T>> {
    (!text.is_empty()).then(|| text.parse().map_err(|_| Error::NotFound)).transpose()
}

impl HistoryUrl {
    pub fn read(ctx: &mut RequestContext) -> Result<HistoryUrl> {
        let access = if ctx.params.token.is_empty() {
            Access::by_table(ctx.table()?, ctx.visitor())
        } else {
            Access::Seat(ctx.seat()?.token)
        };
        let query: Query = ctx.query.parse()?;
        let viewer = match &*query.viewer {
            "open" => Some(Viewer::Open),
            "public" => Some(Viewer::Public),
            seat => optional(seat)?.map(Viewer::Seat),
        };
        Ok(HistoryUrl {
            access,
            viewer,
            seat: optional(&query.seat)?,
            page: optional(&query.page)?.unwrap_or(1),
            event: optional(&ctx.params.event)?,
            language: Language::from_tag(&ctx.flags.lang),
        })
    }

    /// The table's own page.
    pub fn base(&self) -> String {
        match &self.access {
            Access::Table(table) | Access::SignedIn(table, _) => paths::table(table),
            Access::Seat(token) => token.path(),
        }
    }

    pub fn path_with(&self, change: impl FnOnce(&mut HistoryUrl)) -> String {
        let mut to = self.clone();
        change(&mut to);
        to.with_query(&to.event.map_or_else(|| paths::history(self.base()), |event| paths::event(self.base(), event)))
    }

    pub fn review_path(&self, seat: Seat) -> String {
        HistoryUrl { viewer: Some(Viewer::Seat(seat)), ..self.clone() }.with_query(&paths::review(self.base()))
    }

    fn with_query(&self, path: &str) -> String {
        let viewer = self.viewer.map(|viewer| match viewer {
            Viewer::Open => "open".to_owned(),
            Viewer::Public => "public".to_owned(),
            Viewer::Seat(seat) => seat.to_string(),
        });
        let query = [
            ("as", viewer),
            ("seat", self.seat.map(|seat| seat.to_string())),
            ("page", (self.page > 1 && self.event.is_none()).then(|| self.page.to_string())),
            ("lang", self.language.map(|language| language.code().to_owned())),
        ];
        paths::with_query(path, query.into_iter().filter_map(|(name, value)| Some((name, value?))))
    }

    /// Back and on from event `here`, to the nearest of these events.
    pub fn steps_among(&self, events: &[u32], here: u32, [back, on]: [String; 2]) -> Vec<Link> {
        let (before, after) = (events.iter().rfind(|event| **event < here), events.iter().find(|event| **event > here));
        let link = |(label, event): (String, Option<&u32>)| Link {
            label,
            path: event.map(|event| self.path_with(|to| to.event = Some(*event))),
        };
        [(back, before), (on, after)].map(link).into()
    }

    /// First, previous, next and last, from `here` among places 1 to `last`.
    pub fn steps(&self, here: usize, last: usize, words: Words, go: impl Fn(&mut HistoryUrl, usize)) -> Vec<Link> {
        let steps = [("audit-first", 1), ("audit-previous", here - 1), ("audit-next", here + 1), ("audit-last", last)];
        let link = |(label, place)| Link {
            label: words.get(label),
            path: (place != here && (1..=last).contains(&place)).then(|| self.path_with(|to| go(to, place))),
        };
        steps.into_iter().map(link).collect()
    }
}
