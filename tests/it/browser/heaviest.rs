//! Tables played into the positions with the largest pages.

use rand::{RngExt, SeedableRng};
use turnpost::engine::{BotKind, BotRng, MAX_NOTE_CHARS, Seat};
use turnpost::person::MAX_NAME_CHARS;
use turnpost::service::SeatToken;
use turnpost::service::lobby::Setup;
use turnpost::service::table::{self, MAX_NOTES_CHARS, SeatView};

use crate::support::{App, act};

/// Twelve of these make the most talk that a page shows.
const REMARK_CHARS: usize = 41;

/// Is shown a position's name and a seat at it.
pub type Onlooker<'a> = &'a mut dyn FnMut(&str, &SeatToken);

/// Syllables drawn at random from all of Hangul: three bytes each, and harder to compress than any language.
fn hangul(length: usize, rng: &mut BotRng) -> String {
    (0..length).map(|_| rng.random_range('가'..='힣')).collect()
}

struct Table<'a> {
    app: &'a App,
    seats: Vec<SeatToken>,
    awaited: Vec<Seat>,
    rng: BotRng,
}

impl Table<'_> {
    /// With the longest names, and as much talk and notes as a page shows.
    fn new<'a>(app: &'a App, game: &str, seats: usize, options: &[(&str, &str)]) -> Table<'a> {
        let mut rng = BotRng::seed_from_u64(1);
        let address = |seat| Some(format!("player{seat}@example.org").parse().unwrap());
        let people: Vec<_> = (0..seats).map(|seat| (hangul(MAX_NAME_CHARS, &mut rng), address(seat))).collect();
        let options: Vec<_> = options.iter().map(|(key, value)| ((*key).to_owned(), (*value).to_owned())).collect();
        let (_, seats) = act::new_table(&app.service, &Setup::new(game, &options).unwrap(), &people, &[]).unwrap();
        let seats: Vec<SeatToken> = seats.into_iter().filter_map(|seat| seat.token).collect();
        for seat in seats.iter().cycle().take(13) {
            act::say(&app.service, seat, None, &hangul(REMARK_CHARS, &mut rng)).unwrap();
        }
        let notes = hangul(most_notes_shown(app, &seats[0]), &mut rng);
        seats.iter().for_each(|seat| act::save_notes(&app.service, seat, &notes).unwrap());
        let awaited = table::seat_view(&app.service, &seats[0]).unwrap().position().ledger.waiting_for();
        Table { app, seats, awaited, rng }
    }

    fn next(&self) -> Option<SeatView> {
        self.awaited.first().map(|seat| table::seat_view(&self.app.service, &self.seats[seat.index()]).unwrap())
    }

    fn play(&mut self, view: &SeatView, text: &str) {
        let after = act::play(&self.app.service, &view.token, &view.position().decision().unwrap(), text).unwrap();
        self.awaited = after.ledger.waiting_for();
    }

    /// Everyone counters an offer, each with the longest note. Then it is withdrawn.
    fn haggle(&mut self, when: &str, onlooker: Onlooker) {
        for answers in 0..self.seats.len() {
            let view = self.next().unwrap();
            onlooker(&format!("{when} {}", if answers == 0 { "turn" } else { "answer" }), &view.token);
            let text = legal(&view, |text| text.ends_with("to all") || text.starts_with("counter")).unwrap();
            let note = hangul(MAX_NOTE_CHARS, &mut self.rng);
            self.play(&view, &format!("{text} \"{note}\""));
        }
        let proposer = self.next().unwrap();
        onlooker(&format!("{when} six counters"), &proposer.token);
        self.play(&proposer, "withdraw");
    }

    /// Everyone leaves a plan, and then calls a pass on their turn.
    fn pass_by_plan(&mut self, onlooker: Onlooker) {
        for _ in 0..2 * self.seats.len() {
            let view = self.next().unwrap();
            onlooker("turn after a plan", &view.token);
            for seat in &self.seats {
                let line = "order give spare N1 O1 R1 C1, keep B7 W7, accept x R, deal or discard, until my turn";
                act::order(&self.app.service, seat, line).unwrap();
            }
            onlooker("turn with a plan", &view.token);
            self.play(&view, &legal(&view, |text| text.starts_with("pass") && !text.ends_with("syringe")).unwrap());
        }
    }
}

/// The longest notes that stand on the page itself.
fn most_notes_shown(app: &App, seat: &SeatToken) -> usize {
    let lengths: Vec<usize> = (1..=MAX_NOTES_CHARS).collect();
    lengths.partition_point(|length| {
        act::save_notes(&app.service, seat, &"힣".repeat(*length)).unwrap();
        app.browser().get(&seat.path()).body.contains("<textarea")
    })
}

fn legal(view: &SeatView, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    view.position().observation.menu().legal_moves().into_iter().find(|text| is_wanted(text))
}

/// Seven seats with both expansions, in a match, whose later rounds also show the last one's scores.
pub fn antidote(app: &App, onlooker: Onlooker) {
    let mut table = Table::new(app, "antidote", 7, &[("placebo", "true"), ("romance", "true"), ("rounds", "3")]);
    while let Some(view) = table.next() {
        let state = view.position().observation.view();
        let is_late = state["hand_size"].as_u64().unwrap() <= 3;
        if legal(&view, |text| text.starts_with("offer")).is_some() && state["round"] == 2 {
            // The fullest hands come first, and the fullest workstations last.
            if state["turns_taken"] == 0 || state["hand_size"] == 2 {
                table.haggle(if is_late { "late" } else { "early" }, onlooker);
                continue;
            } else if is_late {
                onlooker("late turn", &view.token);
            }
        }
        if state["round"] == 3 && state["turns_taken"] == 0 {
            table.pass_by_plan(onlooker);
            continue;
        }
        // A syringe is kept, since its form lists every card in every workstation.
        let discard = |text: &str| text.starts_with("discard") && !text.ends_with("syringe");
        let text = legal(&view, |text| text == "romance").or_else(|| legal(&view, discard));
        table.play(&view, &text.or_else(|| legal(&view, |_| true)).unwrap());
    }
    onlooker("end", &table.seats[0]);
}

/// Four seats, through the later part of the game.
pub fn chuzhak(app: &App, onlooker: Onlooker) {
    let mut table = Table::new(app, "chuzhak", 4, &[]);
    while let Some(view) = table.next() {
        let text = view.position().observation.bot_move(BotKind::Strong, &mut table.rng).unwrap();
        if view.position().ledger.entries.len() > 60 {
            onlooker(if text.starts_with("egg") { "egg" } else { "move" }, &view.token);
        }
        table.play(&view, &text);
    }
    onlooker("end", &table.seats[0]);
}

/// 26 squares by 26, with the hatch in the far corner from where a page would open, and something on every third.
pub fn largest_grid() -> String {
    let symbol = |row: usize, column: usize| match (row, column) {
        (24.., 24..) => 'H',
        (0, 0) => 'F',
        _ if (row + column).is_multiple_of(3) => ['V', '+', 'V', 'A'][row % 4],
        _ => '.',
    };
    (0..26).map(|row| (0..26).map(|column| symbol(row, column)).chain(['\n']).collect::<String>()).collect()
}

pub fn largest_compartment(app: &App, onlooker: Onlooker) {
    let mut table = Table::new(app, "chuzhak", 4, &[("compartment", &largest_grid())]);
    for _ in 0..24 {
        let view = table.next().unwrap();
        let text = view.position().observation.bot_move(BotKind::Random, &mut table.rng).unwrap();
        onlooker(text.split(' ').next().unwrap(), &view.token);
        table.play(&view, &text);
    }
}
