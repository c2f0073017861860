//! Every kind of decision, in the middle of a game.

use std::collections::BTreeSet;

use rand::SeedableRng;
use turnpost::engine::{BotKind, BotRng, Seat};
use turnpost::service::actions::SeatAction;
use turnpost::service::{Caller, table};

use crate::support::{App, Player};

const NAMES: [&str; 4] = ["Ada", "Boris", "Minjun", "Eva"];
const LONG_NAMES: [&str; 7] = [
    "Maximiliana-Featherstonehaugh-Whitmore",
    "Bartholomew-Cholmondeley-Warburton-Webb",
    "Wilhelmina-Montgomery-Ravensworth-Howe",
    "Konstantin-Rozhdestvensky-Preobrazhensky",
    "Anastasia-Vishnevskaya-Dobrovolskaya-Kim",
    "Christopher-Woolverstone-Marchmont-Wynn",
    "Gwendolyn-Abernathy-Throckmorton-Moore",
];
const EXPANSIONS: [&str; 3] = ["placebo=true", "romance=true", "deadline=14d"];
const ANTIDOTE: [&str; 9] = ["turn", "discard", "pass", "accept", "counter", "deal", "swap", "trial", "take"];

/// Who sits at the table, and whether they send the suggested plan with each move.
#[derive(Clone, Copy)]
struct Company<'a> {
    names: &'a [&'a str],
    plans: bool,
}

/// Calls `look` once for each kind at an ordinary table of four, with a player who has moved before and is now asked.
pub fn each_kind(app: &App, look: &mut dyn FnMut(&str, &Player)) {
    let company = Company { names: &NAMES, plans: false };
    until_seen(app, "antidote", company, &EXPANSIONS, &ANTIDOTE, look);
    until_seen(app, "chuzhak", company, &["deadline=14d"], &["start", "move", "egg"], look);
    let on_corridor = &mut |kind: &str, player: &Player| look(&format!("{kind}-corridor"), player);
    until_seen(
        app,
        "chuzhak",
        company,
        &["deadline=14d", "compartment=corridor"],
        &["start", "move", "egg"],
        on_corridor,
    );
    crowded(app, &NAMES, "Who has a good one?", look);
}

/// As `each_kind`, for Antidote among players who have long names and make plans.
pub fn each_kind_at_length(app: &App, seats: usize, look: &mut dyn FnMut(&str, &Player)) {
    let names = &LONG_NAMES[..seats];
    let look = &mut |kind: &str, player: &Player| look(&format!("{kind}-{seats}-long"), player);
    until_seen(app, "antidote", Company { names, plans: true }, &EXPANSIONS, &ANTIDOTE, look);
    crowded(app, names, &"Who has a good one? ".repeat(10), look);
}

fn until_seen(
    app: &App,
    id: &str,
    company: Company,
    options: &[&str],
    kinds: &[&str],
    look: &mut dyn FnMut(&str, &Player),
) {
    let (mut unseen, rng) = (BTreeSet::from_iter(kinds), &mut BotRng::seed_from_u64(1));
    for _ in 0..40 {
        let game = app.table(id, company.names, 0, options);
        let view_of = |seat: Seat| table::seat_view(&app.service, &game.players[seat.index()].token).unwrap();
        let mut awaited = view_of(Seat::FIRST).position().ledger.waiting_for();
        while let Some(view) = awaited.first().copied().map(view_of) {
            let position = view.position();
            let verbs: Vec<_> = position.observation.menu().verbs.iter().map(|verb| verb.word).collect();
            let kind = if verbs.starts_with(&["discard", "pass"]) { "turn" } else { verbs[0] };
            let is_under_way = position.ledger.entries.len() > 24 && position.before_own_move() > 0;
            if (is_under_way || kind == "start" && position.ledger.entries.len() > 12) && unseen.remove(&kind) {
                look(&format!("{id}-{kind}"), &game.players[view.seat.index()]);
            }
            if unseen.is_empty() {
                return;
            }
            let bot = if id == "antidote" { BotKind::Random } else { BotKind::Strong };
            let text = position.observation.bot_move(bot, rng).unwrap();
            let plan = position.observation.usual_plan().filter(|_| company.plans);
            let action = SeatAction::Move { decision: position.decision().unwrap(), text, plan };
            let after =
                action.perform_at(&app.service, None, &view.token, &Caller::ANONYMOUS).unwrap().position().unwrap();
            awaited = after.ledger.waiting_for();
        }
    }
    panic!("no game came to {unseen:?}");
}

/// Everyone has a plan in force, and answers an offer with a counter.
fn crowded(app: &App, names: &[&str], note: &str, look: &mut dyn FnMut(&str, &Player)) {
    let game = app.table("antidote", names, 0, &["deadline=14d"]);
    let [proposer] = game.in_turn();
    let offer = proposer.legal("offer");
    proposer
        .play(&format!("{} to all promising number wanting number \"{note}\"", offer.rsplit_once(" to ").unwrap().0));
    for player in &game.players {
        assert_eq!(player.order("order until my turn: give spare, keep R3 R2").status, 200);
    }
    for (place, other) in game.awaited().into_iter().enumerate() {
        match place {
            0 => look("antidote-note", other),
            1 => look("antidote-one-counter", proposer),
            _ => {}
        }
        let counter = other.legal("accept").replace("accept", "counter");
        other.play(&format!("{counter} promising number wanting number \"{note}\""));
    }
    look("antidote-counters", proposer);
}
