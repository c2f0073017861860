//! Players that a board is measured with, and the measuring.

use std::ops::Range;

use rand::SeedableRng;
use turnpost::engine::{BotRng, Dice, Game, Hash, Observation, Seat, Strategy, Viewer};
use turnpost::games::chuzhak::{Chuzhak, Landing, Move, Options, Route, Square, Step, Toll, View};

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Strong,
    /// Walks as the strong bot does, and lays each egg as far from the pods as it can.
    Wasteful,
    /// Plays the card that ends nearest the pods unless that is fatal, and wastes its eggs too.
    Greedy,
}

fn distance_out(square: Square, view: &View) -> usize {
    view.public.layout().escapes().map(|escape| square.distance(escape)).min().unwrap()
}

impl Opponent {
    fn choose(self, seen: &Observation<Chuzhak>, rng: &mut BotRng) -> Move {
        let view = &seen.view;
        match (self, view.public.step) {
            (Opponent::Wasteful | Opponent::Greedy, Step::Egg) => {
                Move::Egg(view.public.egg_targets().max_by_key(|square| distance_out(*square, view)).unwrap())
            }
            (Opponent::Greedy, Step::Move) => {
                let routes = view.routes().into_iter().filter(|route| route.eggs != Toll::Transformed);
                let cost = |route: &Route| {
                    (distance_out(route.to, view), route.eggs != Toll::Spared, route.landing == Landing::Fight)
                };
                routes
                    .min_by_key(cost)
                    .map_or(Move::Redraw(view.pairs()[0]), |route| Move::Play(route.card, route.heading))
            }
            _ => Chuzhak::strong(seen, rng),
        }
    }
}

/// For each seat, the percentage of the games in which it escapes.
pub fn escapes(options: &Options, players: [Opponent; 4], seeds: Range<u64>) -> [f64; 4] {
    let (mut shares, games) = ([0.0; 4], seeds.clone().count() as f64);
    for seed in seeds {
        let (mut game, mut draws) = (Chuzhak::new(options, 4), 0);
        let (key, mut rng) = (Hash::of(&[&seed.to_be_bytes()]), BotRng::seed_from_u64(seed));
        while game.outcome().is_none() {
            draws += 1;
            let event = game.advance(&mut Dice::new(key, draws)).unwrap_or_else(|| {
                let seat = Seat::all(4).find(|seat| game.question(*seat).is_some()).unwrap();
                // None of these players looks at the past.
                let seen = Observation::new(&game, &[], Viewer::Seat(seat));
                game.decide(seat, &players[seat.index()].choose(&seen, &mut rng)).unwrap()
            });
            game.apply(&event);
        }
        game.outcome().unwrap().winners.iter().for_each(|seat| shares[seat.index()] += 100.0 / games);
    }
    shares
}

/// Percentages of escapes at four seats.
#[derive(Debug)]
pub struct Difficulty {
    pub strong: f64,
    /// Against three strong bots.
    pub greedy: f64,
    /// Of four who walk well and waste their eggs.
    pub among_wasted_eggs: f64,
}

pub fn difficulty(options: &Options, seeds: Range<u64>) -> Difficulty {
    use Opponent::{Greedy, Strong, Wasteful};
    let mean = |players| escapes(options, players, seeds.clone()).iter().sum::<f64>() / 4.0;
    Difficulty {
        strong: mean([Strong; 4]),
        greedy: escapes(options, [Greedy, Strong, Strong, Strong], seeds.clone())[0],
        among_wasted_eggs: mean([Wasteful; 4]),
    }
}
