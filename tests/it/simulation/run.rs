//! One run: its state, and the taking of its steps.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnpost::engine::{BotRng, Span};

use super::crowd::{CAST, GUEST, ORGANISER, Person};
use super::offers::{self, Offer};
use super::operator::{COMMANDS, Command};
use super::secrets::{Private, Reading};
use super::telling::{Cause, News};
use super::waiting::Wait;
use super::world::{World, seat_of, tokens_in};
use super::{Fault, answers};
use crate::support::{App, Form, Options, Page, link_in};
use crate::transport::sink::Received;
use turnpost::mail::Arrival;
use turnpost::service::{Policy, admin};

/// Every fourth run has this limit, which a crowd can reach.
pub const DAILY_LIMIT: u32 = 80;
/// The organiser's first. She plays too, as operators do.
const OPERATORS_ADDRESS: &str = "nolga0q.0@example.org";
const PAUSES_IN_MINUTES: [i64; 8] = [6, 6, 70, 70, 13 * 60, 25 * 60, 8 * 24 * 60, 31 * 24 * 60];

pub struct Run {
    seed: u64,
    pub app: App,
    pub rng: BotRng,
    pub people: Vec<Person>,
    /// The tags of those who have deleted their accounts.
    pub deleted: Vec<String>,
    pub world: World,
    pub private: Vec<Private>,
    /// What people have yet to be told.
    pub news: Vec<News>,
    pub waits: Vec<Wait>,
    /// When each mail arrived, in milliseconds.
    pub arrivals: Vec<i64>,
    pub faults: Vec<Fault>,
    /// Each step so far, in words.
    pub story: Vec<String>,
    /// How often each kind of step has been taken.
    taken: BTreeMap<String, usize>,
    /// The person whose open page was made by the last step, so that nothing has changed since.
    reading: Option<usize>,
    reports: BTreeMap<String, String>,
}

pub struct Finished {
    pub reached: Vec<String>,
    /// The story of the first fault of each kind.
    pub reports: BTreeMap<String, String>,
}

impl Run {
    /// Everyone with an address signs in, and the operator starts a season and two tables.
    pub fn start(seed: u64) -> Run {
        let daily_mail_limit = NonZeroU32::new(DAILY_LIMIT).filter(|_| seed.is_multiple_of(4));
        let operators = vec![OPERATORS_ADDRESS.parse().unwrap()];
        let policy = Policy { daily_mail_limit, operators, ..Policy::default() };
        let app = App::with(Options { policy, mail: Box::new(crate::mail::take_replies), ..Options::default() });
        let people: Vec<Person> = (0..CAST.len()).map(|role| Person::new(&app, role, 0)).collect();
        for person in &people[..GUEST] {
            let form_on = |page: Page| page.contents().forms.swap_remove(0).1;
            form_on(person.browser.get("/sign-in")).set("address", &person.address(0)).submit();
            form_on(person.browser.get(&link_in(&app.mail()[0], "/sign-in/"))).submit();
        }
        let mut run = Run {
            seed,
            world: World::read(&app),
            app,
            rng: BotRng::seed_from_u64(seed),
            people,
            deleted: Vec::new(),
            private: Vec::new(),
            news: Vec::new(),
            waits: Vec::new(),
            arrivals: Vec::new(),
            faults: Vec::new(),
            story: Vec::new(),
            taken: BTreeMap::new(),
            reading: None,
            reports: BTreeMap::new(),
        };
        for command in [Command::NewSeason, Command::NewTable, Command::NewTable] {
            run.command(command);
        }
        run
    }

    pub fn take_steps(mut self, count: usize) -> Finished {
        while self.story.len() < count {
            self.step();
            self.report_faults();
        }
        // This lets the mail go that waits for a digest or an allowance.
        for _ in 0..2 {
            self.wait(25 * 60);
        }
        self.check_every_record();
        self.report_faults();
        Finished { reached: self.taken.into_keys().collect(), reports: self.reports }
    }

    fn report_faults(&mut self) {
        for Fault { kind, detail } in self.faults.drain(..) {
            let steps = self.story.iter().enumerate().map(|(place, step)| format!("{:>5}. {step}\n", place + 1));
            let seed = self.seed;
            let report = || {
                format!("{}FAULT with TURNPOST_SIMULATION_SEED={seed}: {kind}\n{detail}\n", String::from_iter(steps))
            };
            self.reports.entry(kind.clone()).or_insert_with(report);
        }
    }

    fn step(&mut self) {
        // Ids grow with time, so each step has a moment of its own.
        self.app.jump(Span::from_millis(1));
        match (self.rng.random_range(0..100), self.reading) {
            (0..3, _) => {
                let is_long = self.rng.random_bool(0.15);
                let minutes = *PAUSES_IN_MINUTES[..if is_long { 8 } else { 6 }].choose(&mut self.rng).unwrap();
                self.wait(minutes);
            }
            (3..5, _) => {
                let command = *COMMANDS.choose(&mut self.rng).unwrap();
                self.command(command);
            }
            (5..7, _) => self.write_fresh_mail(),
            (7..78, Some(who)) => self.choose_from(who, &self.people[who].open_page.clone(), true),
            _ => {
                let who = self.rng.random_range(..self.people.len());
                self.come_back(who);
            }
        }
    }

    fn wait(&mut self, minutes: i64) {
        self.story.push(format!("{minutes} minutes pass."));
        self.app.skip(Span::minutes(minutes));
        self.reading = None;
        self.settle(Cause::Time);
    }

    fn command(&mut self, command: Command) {
        let what = self.operate(command);
        self.story.push(what);
        *self.taken.entry(format!("operator {command:?}")).or_default() += 1;
        self.reading = None;
        self.settle(Cause::Operator);
        if let Command::AdminLink = command {
            self.choose_from(ORGANISER, &self.people[ORGANISER].open_page.clone(), true);
        }
    }

    fn write_fresh_mail(&mut self) {
        let who = self.rng.random_range(..GUEST);
        let (cc, typed) = self.fresh_mail_text();
        self.story.push(format!("{} writes “{typed}” to the club, with {cc} in Cc", self.people[who].name()));
        *self.taken.entry("fresh mail".to_owned()).or_default() += 1;
        let from = self.world.address_of(&self.people[who]);
        self.app.receive(crate::mail::fresh_mail(&from, &cc, "", typed));
        self.reading = None;
        self.settle(Cause::Person { who, kind: "fresh mail".to_owned(), path: String::new(), succeeded: true });
    }

    /// They turn to their newest mail, to an old one, to the page that they left open, or to the home page.
    fn come_back(&mut self, who: usize) {
        let person = &mut self.people[who];
        let has_unread = person.unread < person.mail.len();
        let mail = match self.rng.random_range(0..10) {
            0..5 if has_unread => person.mail.last(),
            5 => person.mail.choose(&mut self.rng),
            6 => None,
            _ if who == GUEST => None,
            _ => return self.take(who, Offer::Link("/".to_owned()), true),
        };
        let offers = mail.map_or_else(|| person.open_page.clone(), |mail| Offer::in_mail(&self.app, mail));
        if mail.is_some() {
            person.unread = person.mail.len();
        }
        self.choose_from(who, &offers, false);
    }

    /// The offers are `fresh` if nothing has happened since they were made.
    fn choose_from(&mut self, who: usize, offers: &[Offer], fresh: bool) {
        let offer = offers::choose(offers, &self.taken, &self.world, &mut self.rng);
        self.take(who, offer.unwrap_or(Offer::Link("/".to_owned())), fresh);
    }

    fn take(&mut self, who: usize, offer: Offer, fresh: bool) {
        let name = self.people[who].name();
        let kind = offer.kind();
        let place = self.world.describe(offer.path());
        *self.taken.entry(kind.clone()).or_default() += 1;
        match &offer {
            Offer::Link(path) => {
                self.story.push(format!("{name} opens {place}"));
                let page = self.people[who].browser.get(path);
                self.read_page(who, &page, &offer, fresh);
            }
            Offer::Form { button, form } => {
                let form = self.fill(who, (**form).clone());
                self.story.push(format!("{name} presses “{button}” ({place}{})", typed_in(&form)));
                let page = self.send(who, &form);
                let form_replaces = form.value("do") == Some("replace");
                let is_operators = form.action.starts_with("/admin");
                let cause = match is_operators {
                    true => Cause::Operator,
                    false => Cause::Person { who, kind, path: form.action, succeeded: page.status == 200 },
                };
                let before = self.catch_up();
                if is_operators {
                    self.note_blocks();
                }
                self.read_page(who, &page, &offer, fresh);
                if form_replaces {
                    // The bots may have finished games since that page was made.
                    self.reading = None;
                }
                self.check_changes(&before, &cause);
            }
            Offer::Reply(mail) => {
                let typed = self.reply_for(who, mail);
                self.story.push(format!("{name} replies “{typed}” to “{}”", mail.subject));
                let arrival = self.app.receive(mail.answered(&typed));
                let is_current = mail.recipient == self.world.address_of(&self.people[who]);
                let has_account = self.world.account_of(&self.people[who]).is_some();
                if arrival != Arrival::Reply && is_current && has_account && !self.people[who].is_blocked {
                    self.faults.push(Fault::new("a reply meets silence", format!("{arrival:?}")));
                }
                self.reading = None;
                self.settle(Cause::Person { who, kind, path: String::new(), succeeded: true });
            }
        }
    }

    /// Now and then a button is pressed many times over.
    fn send(&mut self, who: usize, form: &Form) -> Page {
        let mut page = form.submit();
        if self.rng.random_bool(0.02) {
            self.story.last_mut().unwrap().push_str(", 25 times");
            for _ in 1..25 {
                self.faults.extend(answers::check_status(&form.submit()));
            }
            // The first answer is out of date by now, so they look again.
            if page.status == 200 && !page.url.ends_with(&form.action) {
                page = self.people[who].browser.get(&page.url);
            }
        }
        if form.action.ends_with("/ignore") && page.status == 200 {
            self.note_mute(who, form);
        }
        if form.value("do") == Some("unmute") && page.status == 200 {
            self.people[who].muted.clear();
        }
        page
    }

    fn note_blocks(&mut self) {
        let blocked = admin::blocked(&self.app.service).unwrap();
        for person in &mut self.people {
            person.is_blocked = blocked.contains(&self.world.address_of(person).parse().unwrap());
        }
    }

    /// A mute follows a person only where both have an account.
    fn note_mute(&mut self, who: usize, form: &Form) {
        let own = &self.world.seats[&tokens_in(&form.action).next().and_then(seat_of).unwrap()];
        let is_chosen = |number: u8| form.value("seat") == Some(&number.to_string());
        let other = self.world.seats_at(&own.table).find(|(_, seat)| is_chosen(seat.number));
        let account = other.and_then(|(_, seat)| seat.account).filter(|_| own.account.is_some());
        let Some(tag) = account.and_then(|id| self.person_of(id)).map(|other| self.people[other].tag.clone()) else {
            return;
        };
        let muted = &mut self.people[who].muted;
        if form.value("ignored").is_some() {
            muted.insert(tag)
        } else {
            muted.remove(&tag)
        };
    }

    pub fn person_of(&self, account: i64) -> Option<usize> {
        let address = &self.world.accounts.get(&account)?.address;
        self.people.iter().position(|person| person.owns(address))
    }

    fn read_page(&mut self, who: usize, page: &Page, offer: &Offer, fresh: bool) {
        self.faults.extend(answers::check_status(page));
        let path = page.url.strip_prefix(&self.app.url).unwrap().split('#').next().unwrap();
        if !page.header("content-type").starts_with("text/html") {
            self.check_secrets(who, &Reading { path, source: &page.body, text: &page.body });
            return;
        }
        let contents = page.contents();
        if fresh {
            self.faults.extend(answers::check_refusal(offer, page, &contents));
        }
        self.check_secrets(who, &Reading { path, source: &page.body, text: &contents.text });
        self.people[who].open_page = Offer::on_page(&self.app, contents);

        self.reading = Some(who);
    }

    fn settle(&mut self, cause: Cause) {
        let before = self.catch_up();
        self.check_changes(&before, &cause);
    }

    /// Lets the worker run, and gives the world as it was before the step.
    fn catch_up(&mut self) -> World {
        self.app.work();
        std::mem::replace(&mut self.world, World::read(&self.app))
    }

    fn check_changes(&mut self, before: &World, cause: &Cause) {
        for who in 0..GUEST {
            if before.account_of(&self.people[who]).is_some() && self.world.account_of(&self.people[who]).is_none() {
                self.deleted.push(self.people[who].tag.clone());
                self.people[who] = Person::new(&self.app, who, self.deleted.len());
                self.reading = None;
            }
        }
        self.note_news(before, cause);
        self.note_waits();
        let mut arrived = self.app.sink.take();
        arrived.sort_by_cached_key(|mail| tokens_in(&mail.text).filter_map(seat_of).min());
        for mail in arrived {
            self.deliver(mail);
        }
        self.check_news();
        self.check_waits();
        self.check_seats(before);
        self.check_allowances();
        self.check_changed_records(before);
    }

    fn deliver(&mut self, mail: Received) {
        self.arrivals.push(self.app.service.now().millis());
        let Some(who) = self.people.iter().position(|person| person.owns(&mail.recipient)) else {
            return self.faults.push(Fault::new("mail goes to someone who has deleted their account", mail.text));
        };
        let text = format!("{}\n{}", mail.subject, mail.text);
        self.check_secrets(who, &Reading { path: "mail", source: &format!("{text}\n{}", mail.html), text: &text });
        self.cross_off_news(who, &mail);
        self.cross_off_waits(who, &mail);
        self.people[who].mail.push(mail);
    }
}

fn typed_in(form: &Form) -> String {
    let is_shown = |name: &str| form.controls.iter().any(|control| control.name == name && control.kind != "hidden");
    let typed = form.values.iter().filter(|(name, value)| (is_shown(name) || name == "do") && !value.is_empty());
    typed.map(|(name, value)| format!(", {name}: {value}")).collect()
}
