//! Collects all that one viewer can get out of the real app.

use std::collections::BTreeMap;

use serde_json::json;
use turnpost::engine::{Seat, Span};

use crate::audit::seating::{Seated, address};
use crate::support::{App, Browser, Page};
use crate::transport::sink::Received;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    Page,
    Mail,
    /// Mail that answers a reply.
    Answer,
    Json,
    Export,
    Refusal,
}

/// Each thing received, by its channel and a name for it.
pub type Seen = BTreeMap<(Channel, String), String>;

/// What is asked, the same of both tables.
pub struct Questions {
    pub seat: Option<Seat>,
    /// Positions to look back at.
    pub events: Vec<u32>,
    /// Moves that this seat may not make.
    pub illegal: Vec<String>,
}

pub struct Watcher<'a> {
    app: &'a App,
    seated: &'a Seated,
    browser: Browser,
    seen: Seen,
}

/// Hides hashes, decisions, ids and tokens, each known by its length and its alphabet. Times need
/// no mask, since both apps have the same clock.
fn masked(text: &str) -> String {
    let mask = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let is_random = match word.len() {
            16 | 64 => word.bytes().all(|byte| byte.is_ascii_hexdigit()),
            24 | 40 => word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'v')),
            _ => false,
        };
        if is_random { format!("#{}", &piece[word.len()..]) } else { piece.to_owned() }
    };
    text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(mask).collect()
}

impl<'a> Watcher<'a> {
    pub fn watch(app: &'a App, seated: &'a Seated, browser: Browser, questions: &Questions) -> Seen {
        let mut watcher = Watcher { app, seated, browser, seen: Seen::new() };
        watcher.as_anyone(questions);
        if let Some(seat) = questions.seat {
            let mail = watcher.read_mail(seat);
            watcher.reply_to(&mail, questions);
            watcher.at_seat(seat, questions);
        }
        watcher.seen
    }

    fn keep(&mut self, channel: Channel, name: &str, text: &str) {
        self.seen.insert((channel, masked(name)), masked(&text.replace(&self.app.url, "")));
    }

    /// The status is checked, so that two error pages cannot pass for two views.
    fn keep_page(&mut self, channel: Channel, name: &str, page: &Page) {
        let expected: &[u16] = if channel == Channel::Refusal { &[409, 422] } else { &[200] };
        assert!(expected.contains(&page.status), "{name} gave {}: {}", page.status, page.body);
        let headers = page.headers.iter().filter(|(name, _)| *name != "date" && *name != "content-length");
        let mut headers: Vec<String> = headers.map(|(name, value)| format!("{name}: {value:?}")).collect();
        headers.sort();
        self.keep(channel, name, &format!("{}\n{}\n{}", page.status, headers.join("\n"), page.body));
    }

    fn get(&mut self, channel: Channel, path: &str) {
        self.keep_page(channel, path, &self.browser.get(path));
    }

    fn history(&mut self, door: &str, questions: &Questions) {
        let (last, other) = (questions.events[0], questions.seat.map_or(Seat::FIRST, |seat| seat.next(2)));
        (1..=last.div_ceil(50)).for_each(|page| self.get(Channel::Page, &format!("{door}/history?page={page}")));
        self.get(Channel::Page, &format!("{door}/history?seat={other}"));
        questions.events.iter().for_each(|event| self.get(Channel::Page, &format!("{door}/history/{event}")));
        self.get(Channel::Refusal, &format!("{door}/history/{last}?as=open"));
        self.get(Channel::Refusal, &format!("{door}/history?as={other}"));
        self.get(Channel::Refusal, &format!("{door}/review"));
    }

    fn as_anyone(&mut self, questions: &Questions) {
        let table = format!("/t/{}", self.seated.table);
        self.get(Channel::Page, &table);
        self.get(Channel::Json, &format!("/api/v1/tables/{}", self.seated.table));
        self.get(Channel::Export, &format!("{table}/export.json"));
        self.get(Channel::Export, &format!("{table}/transcript.txt"));
        self.get(Channel::Refusal, &format!("{table}/picture"));
        if questions.seat.is_none() {
            self.history(&table, questions);
        }
    }

    /// The turn mail, that about a timeout, the whispers that were batched, and the reminder at half time. Gives one of them.
    fn read_mail(&mut self, seat: Seat) -> Received {
        self.app.pass(Span::days(2));
        let mut own: Vec<_> = self.app.mail().into_iter().filter(|mail| mail.recipient == address(seat)).collect();
        assert!(!own.is_empty(), "seat {seat} got no mail");
        own.sort_by(|one, other| one.subject.cmp(&other.subject));
        for (place, mail) in own.iter().enumerate() {
            self.keep_mail(Channel::Mail, &place.to_string(), mail);
        }
        own.remove(0)
    }

    fn reply_to(&mut self, mail: &Received, questions: &Questions) {
        for typed in ["status", "help"].into_iter().chain(questions.illegal.iter().take(2).map(String::as_str)) {
            self.keep_mail(Channel::Answer, typed, &self.app.ask(mail, typed));
        }
    }

    fn keep_mail(&mut self, channel: Channel, name: &str, mail: &Received) {
        self.keep(channel, name, &[&*mail.subject, &mail.text, &mail.html].join("\n"));
    }

    fn at_seat(&mut self, seat: Seat, questions: &Questions) {
        let (account, token) = &self.seated.people[seat.index()];
        let (own, api) = (token.path(), format!("/api/v1/tables/{}", self.seated.table));
        for path in [&own, &format!("{own}/orders"), &format!("{own}/options"), "/", "/account/record"] {
            self.get(Channel::Page, path);
        }
        self.get(Channel::Page, &self.app.service.links.feed_url(account).replace(&self.app.url, ""));
        self.get(Channel::Export, "/account/data.json");
        self.history(&own, questions);

        let client = self.browser.with_header("authorization", &format!("Bearer {token}"));
        let state = client.get(&api);
        self.keep_page(Channel::Json, "own state", &state);
        self.keep_page(Channel::Json, "own notices", &client.get(&format!("{api}/events")));
        let decision = state.json()["decision"].as_str().unwrap_or_default().to_owned();
        for text in &questions.illegal {
            let body = json!({"decision": decision, "move": text}).to_string();
            let refused = client.request("POST", &format!("{api}/moves"), Some(("application/json", body.as_bytes())));
            self.keep_page(Channel::Refusal, text, &refused);
        }
        let typed = self.browser.post(&own, &[("decision", &decision), ("move", &questions.illegal[0])]);
        self.keep_page(Channel::Refusal, "a typed move", &typed);
    }
}
