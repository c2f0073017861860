//! What a person types into a form or a reply.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::crowd::{GUEST, Mark};
use super::run::Run;
use super::secrets::Private;
use super::world::{seat_of, tokens_in};
use crate::support::Form;
use crate::transport::sink::Received;

/// What else a reply may say.
const WORDS: [&str; 27] = [
    "status",
    "help",
    "yes",
    "no",
    "plan",
    "Thanks!",
    "rules",
    "history",
    "export",
    "review",
    "standings",
    "tables",
    "pause",
    "resume",
    "abandon",
    "nudge",
    "back",
    "unmute",
    "resign",
    "rematch",
    "vacation 2",
    "subscribe",
    "language ru",
    "bot",
    "start",
    "cancel",
    "new link",
];

impl Run {
    /// Fills in every field by its kind and name. One that it does not know gets a plain word, or is left as it is.
    pub fn fill(&mut self, who: usize, mut form: Form) -> Form {
        for (name, offered) in form.choices.clone() {
            let offered: Vec<&String> = offered.iter().filter(|choice| !choice.is_empty()).collect();
            let must_choose = form.controls.iter().any(|control| control.name == name && control.is_required);
            if let Some(choice) = offered.choose(&mut self.rng).filter(|_| must_choose || self.rng.random_bool(0.4)) {
                form = form.set(&name, choice);
            }
        }
        for control in form.controls.clone() {
            let name = control.name.as_str();
            let typed = match control.kind.as_str() {
                "checkbox" if control.is_required || self.rng.random_bool(0.1) => Some("true".to_owned()),
                "number" => self.number_for(name),
                "text" | "textarea" => self.text_for(who, &form, name, control.is_required),
                _ => None,
            };
            if let Some(typed) = typed {
                form = form.set(name, &typed);
            }
        }
        form
    }

    /// Games are kept short, so that many of them end.
    fn number_for(&mut self, field: &str) -> Option<String> {
        let range = match field {
            "turns" => 3..=6,
            "seats" => 2..=3,
            "games" => 1..=2,
            _ => return None,
        };
        Some(self.rng.random_range(range).to_string())
    }

    fn text_for(&mut self, who: usize, form: &Form, field: &str, is_required: bool) -> Option<String> {
        let tag = self.people[who].tag.clone();
        Some(match field {
            "name" => Mark::Name.of(&tag),
            "shout" | "note" if is_required || self.rng.random_bool(0.6) => Mark::Logged.of(&tag),
            "text" if form.action.ends_with("/say") => match form.value("to").and_then(|to| to.parse().ok()) {
                Some(listener) => {
                    format!("{} {}", Mark::Talk.of(&tag), self.private_word(&form.action, Some(listener)))
                }
                None => Mark::Talk.of(&tag),
            },
            "notes" => self.private_word(&form.action, None),
            "title" if is_required => format!("Cup{}x", self.story.len()),
            "code" => self.people[who].mail.last().map(code_in).unwrap_or_default(),
            "address" if form.action == "/sign-in" && who == GUEST => "none".to_owned(),
            "address" if form.action == "/sign-in" => self.world.address_of(&self.people[who]),
            "address" if form.action == "/account/mail" => self.people[who].address(self.story.len()),
            // With no name, the seat would keep that of its last player.
            "address" if form.value("do") == Some("move") => {
                let newcomer = &self.people[self.rng.random_range(..GUEST)];
                format!("{} <{}>", newcomer.name(), self.world.address_of(newcomer))
            }
            "address" if is_required || self.rng.random_bool(0.7) => self.some_address(),
            "addresses" => [self.some_address(), self.some_address(), self.some_address()].join(", "),
            _ if is_required && form.value(field).is_none_or(str::is_empty) => "pass".to_owned(),
            _ => return None,
        })
    }

    pub fn some_address(&mut self) -> String {
        self.world.address_of(&self.people[self.rng.random_range(..GUEST)])
    }

    /// A word that only this seat, and the listener if there is one, may ever be shown.
    fn private_word(&mut self, path: &str, listener: Option<u8>) -> String {
        let own = tokens_in(path).next().and_then(seat_of).unwrap();
        let others = self.world.seats.get(&own).into_iter().flat_map(|seat| self.world.seats_at(&seat.table));
        let hearers = others.filter(|(_, seat)| Some(seat.number) == listener).map(|(id, _)| id);
        let word = format!("Z{}q", self.private.len());
        self.private.push(Private { word: word.clone(), seats: hearers.chain([own]).collect() });
        word
    }

    pub fn reply_for(&mut self, who: usize, mail: &Received) -> String {
        let talk = format!("say {}", Mark::Talk.of(&self.people[who].tag));
        let name = format!("name {}", Mark::Name.of(&self.people[who].tag));
        let invite = format!("invite {}", self.some_address());
        let others = [&[talk.as_str(), &talk, &name, &invite][..], &WORDS].concat();
        let asks_for_yes = ["“yes”", "“네”", "«да»"].iter().any(|yes| mail.text.contains(yes));
        match mail.examples().choose(&mut self.rng).filter(|_| self.rng.random_bool(0.7)) {
            Some(example) => example.clone(),
            None if asks_for_yes && self.rng.random_bool(0.7) => "yes".to_owned(),
            None => (*others.choose(&mut self.rng).unwrap()).to_owned(),
        }
    }

    /// Whom a fresh mail has in Cc, and its first line.
    pub fn fresh_mail_text(&mut self) -> (String, &'static str) {
        let lines = [
            "new antidote turns=4",
            "new antidote turns=4 bots=1",
            "new chuzhak deadline=1d",
            "new chess",
            "tables",
            "help",
        ];
        ([self.some_address(), self.some_address()].join(", "), *lines.choose(&mut self.rng).unwrap())
    }
}

fn code_in(mail: &Received) -> String {
    let is_code = |line: &&str| line.len() == 9 && line.replace(' ', "").parse::<u32>().is_ok();
    mail.text.lines().map(str::trim).find(is_code).unwrap_or("0").to_owned()
}
