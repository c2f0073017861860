//! Two tables that differ only in what a viewer cannot know give that viewer the same bytes.
//!
//! Each is put in an app of its own. They differ in their secret, in every card that the viewer has
//! not seen, and in the other seats' whispers, notes and standing orders.

mod watcher;

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use turnpost::engine::{BotKind, BotRng, Ledger, Options, Record, Seat, Secret, Table, Viewer};
use turnpost::games::antidote::Antidote;
use turnpost::games::chuzhak::Chuzhak;
use turnpost::present::Words;
use turnpost::service::table;
use turnpost::store::outbox::{self, NewMail};
use turnpost::store::{Conn, Payer, seats};

use self::watcher::{Channel, Questions, Seen, Watcher};
use super::seating::{NAMES, Seated, address, rechain, seat_people};
use crate::conformance::{Subject, play_one, secret, started};
use crate::support::{App, act};

const ILLEGAL_MOVES_TRIED: usize = 8;
const MOST_MOVES: usize = 70;
/// Set to a number, it tries other tables.
const SEED: &str = "TURNPOST_TEST_SECRECY_SEED";

trait Twinned: Subject {
    /// Standing orders for a seat that is not awaited.
    const ORDERS: [&str; 2];

    fn twin(table: &Table<Self>, viewer: Viewer, seed: u64) -> Table<Self>;
}

impl Twinned for Antidote {
    const ORDERS: [&str; 2] = ["order give spare N1 R2, keep C1, accept R x, until my turn", "order decline"];

    fn twin(table: &Table<Self>, viewer: Viewer, seed: u64) -> Table<Self> {
        crate::antidote::twin::twin(table, viewer, seed)
    }
}

impl Twinned for Chuzhak {
    const ORDERS: [&str; 2] = ["order eggs on", "order clear"];

    fn twin(table: &Table<Self>, viewer: Viewer, seed: u64) -> Table<Self> {
        crate::chuzhak::twin::twin(table, viewer, seed)
    }
}

/// One of the two tables.
struct World {
    /// 0 or 1.
    side: usize,
    secret: Secret,
    records: Vec<Record>,
    ledger: Ledger,
    order: &'static str,
    /// Added to seat 2's name, where a test plants a leak.
    leak: String,
    whispers_are_overheard: bool,
}

impl World {
    fn new<G: Twinned>(side: usize, mut table: Table<G>, seed: u64) -> World {
        let (secret, mut records) = (secret(seed), table.take_unsaved());
        // With a deadline there are reminders to compare too.
        records[0].public = records[0].public.replace(r#""deadline_seconds":null"#, r#""deadline_seconds":259200"#);
        // A real timeout would go on to reveal cards, so each seat's last move is relabelled as one.
        for number in table.ledger().seats.iter().map(|state| state.last_own_move as usize).filter(|number| *number > 0)
        {
            let public = &mut records[number - 1].public;
            *public = public.replace(r#""by":"player""#, r#""by":"timeout""#);
        }
        rechain(&mut records, &secret);
        let (ledger, order) = (table.ledger().clone(), G::ORDERS[side]);
        World { side, secret, records, ledger, order, leak: String::new(), whispers_are_overheard: false }
    }

    fn seen(&self, questions: &Questions) -> Seen {
        let app = crate::mail::app();
        let browser = questions.seat.map_or_else(|| app.browser(), |seat| app.sign_in(&address(seat)));
        let name = |seat: Seat| format!("{}{}", NAMES[seat.index()], if seat.number() == 2 { &self.leak } else { "" });
        let seated = seat_people(&app, &self.secret, &self.records, name);
        self.keep_company(&app, &seated, questions.seat);
        assert_eq!(
            table::public_view(&app.service, &seated.table).unwrap().position.ledger.entries.len(),
            self.records.len()
        );
        let has_timed_out = questions.seat.is_some_and(|seat| self.queue_timeout_mail(&app, &seated, seat));
        let seen = Watcher::watch(&app, &seated, browser, questions);
        assert_eq!(
            seen.values().any(|text| text.contains(&Words::english().get("mail-timed-out-warning"))),
            has_timed_out
        );
        seen
    }

    /// False where the seat has yet to move.
    fn queue_timeout_mail(&self, app: &App, seated: &Seated, seat: Seat) -> bool {
        let (event, now) = (self.ledger.seats[seat.index()].last_own_move, app.service.now());
        let job = json!({"seat": {"timed_out": {"event": event}}}).to_string();
        let queue = |conn: &mut Conn| {
            let id = seats::at_table(conn, &seated.table)?[seat.index()].0.id;
            let mail =
                NewMail { job, priority: 1, seat_id: Some(id), payer: Payer::Site, is_extra: false, due_at: now };
            outbox::queue(conn, mail, now)
        };
        (event > 0).then(|| app.service.database().write(queue).unwrap()).is_some()
    }

    /// What the viewer hears is the same on both sides. All else differs, even in how much there is.
    fn keep_company(&self, app: &App, seated: &Seated, viewer: Option<Seat>) {
        let token = |seat: Seat| &seated.people[seat.index()].1;
        let say = |seat, to, text: &str| act::say(&app.service, token(seat), to, text).unwrap();
        let others: Vec<Seat> = Seat::all(self.ledger.seat_count()).filter(|seat| Some(*seat) != viewer).collect();
        let private = ["alpha", "something else"][self.side];
        for &seat in &others {
            act::save_notes(&app.service, token(seat), private).unwrap();
            if !self.ledger.awaits(seat) {
                act::order(&app.service, token(seat), self.order).unwrap();
            }
        }
        if let [one, another, ..] = others[..] {
            (0..=self.side).for_each(|_| say(one, Some(another).filter(|_| !self.whispers_are_overheard), private));
        }
        say(others[0], None, "for all to hear");
        if viewer.is_some() {
            say(others[0], viewer, "for you alone");
        }
    }
}

/// A position of random play, as late as `seed` has it, and its twin.
fn twins<G: Twinned>(options: &G::Options, seats: u8, seed: u64) -> ([World; 2], Questions) {
    let (mut table, rng) = (started::<G>(options, seats, seed), &mut BotRng::seed_from_u64(seed));
    for _ in 0..rng.random_range(0..MOST_MOVES) {
        let mut next = table.clone();
        play_one(&mut next, BotKind::Random, rng);
        if next.ledger().stage.is_over() {
            break;
        }
        table = next;
    }
    let awaited = *table.ledger().waiting_for().choose(rng).unwrap();
    let seat = [Some(awaited), Some(awaited.next(seats)), Some(awaited), None][seed as usize % 4];
    let mut illegal = table.game().unwrap().candidates();
    illegal.retain(|text| table.try_move(seat.unwrap_or(awaited), text).is_err());
    illegal.shuffle(rng);
    // One of each refusal first, so that the rarer ones are not crowded out.
    let mut reasons = BTreeSet::new();
    illegal.sort_by_cached_key(|text| {
        !reasons.insert(table.try_move(seat.unwrap_or(awaited), text).err().map(|why| why.id))
    });
    illegal.truncate(ILLEGAL_MOVES_TRIED);
    let (deal, last) = (u32::from(seats) + 3, table.ledger().receipt().number);
    let questions = Questions { seat, events: vec![last, deal, rng.random_range(deal..=last)], illegal };
    let twin = G::twin(&table, seat.map_or(Viewer::Public, Viewer::Seat), !seed);
    ([World::new(0, table, seed), World::new(1, twin, !seed)], questions)
}

/// Where the viewer can tell the two apart, each with the text around the first difference.
fn leaks(worlds: &[World; 2], questions: &Questions) -> Vec<(Channel, String)> {
    let [one, other] = worlds.each_ref().map(|world| world.seen(questions));
    let names: BTreeSet<_> = one.keys().chain(other.keys()).collect();
    let differing = names.into_iter().filter(|name| one.get(name) != other.get(name)).map(|name| {
        let [one, other] = [&one, &other].map(|seen| seen.get(name).map_or("nothing", String::as_str));
        let alike = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
        let near = |text: &str| text.chars().skip(alike.saturating_sub(60)).take(100).collect::<String>();
        (name.0, format!("{}: `{}` or `{}`", name.1, near(one), near(other)))
    });
    differing.collect()
}

fn outcomes(world: &World) -> Vec<Value> {
    world
        .records
        .iter()
        .map(|record| serde_json::from_str::<Value>(&record.private).unwrap()["outcome"].take())
        .collect()
}

/// Every set of options, `rounds` times, while the number of seats and the kind of viewer go round.
fn nothing_leaks<G: Twinned>(rounds: usize) {
    let first: u64 = std::env::var(SEED).map_or(0, |seed| seed.parse::<u64>().unwrap() * 1000);
    let sets = vec![G::option_sets(); rounds].concat();
    let mut differing = 0;
    for (pairs, seed) in sets.iter().zip(first..) {
        let options = G::Options::from_pairs(pairs).unwrap();
        let seats = G::seats(&options).cycle().nth(seed as usize % 1000 * 3 / 2).unwrap();
        let (worlds, questions) = twins::<G>(&options, seats, seed);
        assert_eq!(leaks(&worlds, &questions), [], "{pairs:?}, {seats} seats, seed {seed}, seat {:?}", questions.seat);
        differing += usize::from(outcomes(&worlds[0]) != outcomes(&worlds[1]));
    }
    assert!(differing * 4 >= sets.len() * 3, "only {differing} of {} twins differ in a hidden card", sets.len());
}

#[test]
fn antidote_keeps_its_secrets() {
    nothing_leaks::<Antidote>(2);
}

#[test]
fn chuzhak_keeps_its_secrets() {
    nothing_leaks::<Chuzhak>(3);
}

fn channels_with(plant: impl Fn(&mut World)) -> BTreeSet<Channel> {
    let (mut worlds, questions) = twins::<Antidote>(&Default::default(), 4, 0);
    worlds.iter_mut().for_each(plant);
    leaks(&worlds, &questions).into_iter().map(|(channel, _)| channel).collect()
}

fn deal_of(world: &World) -> Value {
    outcomes(world).into_iter().find(|outcome| !outcome.is_null()).unwrap()["dealt"].take()
}

#[test]
fn one_letter_of_a_secret_planted_in_a_name_is_caught_in_every_channel() {
    let caught = channels_with(|world| world.leak = deal_of(world)["antidote"].as_str().unwrap().to_owned());
    let all = [Channel::Page, Channel::Mail, Channel::Answer, Channel::Json, Channel::Export, Channel::Refusal];
    assert_eq!(caught, all.into());
}

#[test]
fn a_secret_planted_in_a_public_notice_is_caught_in_the_export() {
    let caught = channels_with(|world| {
        let told = format!(r#""antidote":{}"#, json!(deal_of(world)["antidote"]));
        world.records.iter_mut().for_each(|record| record.public = record.public.replace(r#""antidote":"?""#, &told));
        rechain(&mut world.records, &world.secret);
    });
    assert_eq!(caught, [Channel::Export].into());
}

#[test]
fn an_overheard_whisper_is_caught() {
    let caught = channels_with(|world| world.whispers_are_overheard = true);
    assert!(caught.contains(&Channel::Page) && caught.contains(&Channel::Mail), "{caught:?}");
}
