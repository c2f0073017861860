//! Every kind of decision, in the middle of an ordinary game of four.

use std::collections::BTreeSet;

use rand::SeedableRng;
use turnpost::engine::{BotKind, BotRng, Seat};
use turnpost::service::table;

use crate::support::{App, Player, act};

const NAMES: [&str; 4] = ["Ada", "Boris", "Minjun", "Eva"];
const ANTIDOTE: [&str; 9] = ["turn", "discard", "pass", "accept", "counter", "deal", "swap", "trial", "take"];

/// Calls `look` once for each kind, with a player who has moved before and is now asked.
pub fn each_kind(app: &App, look: &mut dyn FnMut(&str, &Player)) {
    let expansions = ["placebo=true", "romance=true", "deadline=14d"];
    until_seen(app, "antidote", &expansions, &ANTIDOTE, look);
    until_seen(app, "chuzhak", &["deadline=14d"], &["start", "move", "egg"], look);
    crowded(app, look);
}

fn until_seen(app: &App, id: &str, options: &[&str], kinds: &[&str], look: &mut dyn FnMut(&str, &Player)) {
    let (mut unseen, rng) = (BTreeSet::from_iter(kinds), &mut BotRng::seed_from_u64(1));
    for _ in 0..40 {
        let game = app.table(id, &NAMES, 0, options);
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
            let after = act::play(&app.service, &view.token, &position.decision().unwrap(), &text).unwrap();
            awaited = after.ledger.waiting_for();
        }
    }
    panic!("no game came to {unseen:?}");
}

/// With orders in force, and three counters to choose among.
fn crowded(app: &App, look: &mut dyn FnMut(&str, &Player)) {
    let game = app.table("antidote", &NAMES, 0, &["deadline=14d"]);
    let [proposer, others @ ..] = game.in_turn::<4>();
    proposer.play(&format!(
        "{} wanting number \"Who has a good one?\"",
        proposer.legal("offer").rsplit_once(" to ").unwrap().0.to_owned() + " to all"
    ));
    for player in game.players.iter() {
        assert_eq!(player.order("order until my turn: give spare, keep R3 R2").status, 200);
    }
    others.iter().for_each(|other| {
        drop(
            other.play(&format!(
                "{} promising number wanting number",
                other.legal("accept").replace("accept", "counter")
            )),
        )
    });
    look("antidote-counters", proposer);
}
