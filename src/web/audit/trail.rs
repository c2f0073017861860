//! Where a visitor is in a history, read from the address, and the links that lead on from there.

use std::str::FromStr;

use crate::engine::{Seat, Viewer};
use crate::present::{Language, Words};
use crate::service::audit::Door;
use crate::service::{Error, Result};
use crate::web::frame::Visit;

#[derive(Clone)]
pub struct Trail {
    pub door: Door,
    pub eyes: Option<Viewer>,
    /// Only this seat's events are listed.
    pub seat: Option<Seat>,
    pub page: usize,
    /// The event after which the table is shown. None for the list.
    pub event: Option<u32>,
    /// Carried on, for a browser that keeps no cookies.
    language: Option<Language>,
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

impl Trail {
    pub fn read(visit: &mut Visit) -> Result<Trail> {
        let door =
            if visit.param("token").is_empty() { Door::Table(visit.table()?) } else { Door::Seat(visit.seat()?.token) };
        let eyes = match &*visit.query.text("as") {
            "open" => Some(Viewer::Open),
            "public" => Some(Viewer::Public),
            seat => optional(seat)?.map(Viewer::Seat),
        };
        Ok(Trail {
            door,
            eyes,
            seat: optional(&visit.query.text("seat"))?,
            page: optional(&visit.query.text("page"))?.unwrap_or(1),
            event: optional(visit.param("event"))?,
            language: Language::from_tag(&visit.query.text("lang")),
        })
    }

    /// The table's own page.
    pub fn base(&self) -> String {
        match &self.door {
            Door::Table(table) => format!("/t/{table}"),
            Door::Seat(token) => token.path(),
        }
    }

    pub fn path_with(&self, change: impl FnOnce(&mut Trail)) -> String {
        let mut to = self.clone();
        change(&mut to);
        let eyes = to.eyes.map(|eyes| match eyes {
            Viewer::Open => "as=open".to_owned(),
            Viewer::Public => "as=public".to_owned(),
            Viewer::Seat(seat) => format!("as={seat}"),
        });
        let query = [
            eyes,
            to.seat.map(|seat| format!("seat={seat}")),
            (to.page > 1 && to.event.is_none()).then(|| format!("page={}", to.page)),
            to.language.map(|language| format!("lang={}", language.code())),
        ];
        let query = query.into_iter().flatten().collect::<Vec<_>>().join("&");
        let event = to.event.map(|event| format!("/{event}")).unwrap_or_default();
        format!("{}/history{event}{}{query}", self.base(), if query.is_empty() { "" } else { "?" })
    }

    /// First, previous, next and last, from `here` among places 1 to `last`.
    pub fn steps(&self, here: usize, last: usize, words: Words, go: impl Fn(&mut Trail, usize)) -> Vec<Link> {
        let steps = [("audit-first", 1), ("audit-previous", here - 1), ("audit-next", here + 1), ("audit-last", last)];
        let link = |(label, place)| Link {
            label: words.get(label),
            path: (place != here && (1..=last).contains(&place)).then(|| self.path_with(|to| go(to, place))),
        };
        steps.into_iter().map(link).collect()
    }
}
