//! What decided a player's run: how it ended, a move that the bot would not have made, their worst egg, and their luck.

use super::drawing::{self, Way};
use super::{forms, story};
use crate::engine::{EndedGame, Viewer};
use crate::games::chuzhak::{Chuzhak, Move, Notice, Roll, Route, State, Tile, Toll, View, assess};

use crate::present::{Block, Moment, Review, Reviewed};
use crate::say;

/// A smaller difference in a move's rating is within the bot's own error.
const LEAST_COST: f32 = 0.02;

pub fn review(game: &EndedGame<Chuzhak>, player: &Reviewed) -> Vec<Review> {
    let notices = &game.open.notices;
    let (doubtful, egg) = (doubtful_move(game, player), worst_egg(game, player));
    let own = game.open.view.public.players.get(player.seat.index());
    let has_moved = notices.iter().any(|notice| own_move(notice, player).is_some());
    let summary = [
        own.map(|own| match own.state {
            State::Escaped => say!(player, "chuzhak-review-escaped"),
            State::Alien => cause_of_loss(notices, player).unwrap_or_default(),
            State::Human => say!(player, "chuzhak-review-unfinished"),
        }),
        (has_moved && doubtful.is_none()).then(|| say!(player, "chuzhak-review-no-mistake")),
        (has_moved && egg.is_none()).then(|| say!(player, "chuzhak-review-no-egg")),
        luck(notices, player),
    ];
    let mut moments: Vec<Moment> = doubtful.into_iter().chain(egg).collect();
    moments.sort_by_key(|moment| moment.index);
    if let [first, second] = &mut moments[..]
        && first.index == second.index
    {
        second.position.clear();
    }
    vec![Review { heading: None, summary: summary.into_iter().flatten().collect(), moments }]
}

fn cause_of_loss(notices: &[Notice], player: &Reviewed) -> Option<String> {
    notices.iter().enumerate().find_map(|(index, notice)| {
        let (id, seat) = match notice {
            Notice::Infection(Roll { seat, toll: Toll::Transformed, .. }) => ("chuzhak-review-lost-to-infection", seat),
            Notice::Fight(Roll { seat, toll: Toll::Transformed, .. }) => ("chuzhak-review-lost-a-fight", seat),
            Notice::Moved(Route { seat, eggs: Toll::Transformed, .. }) => ("chuzhak-review-lost-to-egg", seat),
            _ => return None,
        };
        (*seat == player.seat).then(|| player.say(id, &[("turn", turn_at(index + 1, notices, player).into())]))
    })
}

fn own_move(notice: &Notice, player: &Reviewed) -> Option<Move> {
    match *notice {
        Notice::Moved(Route { seat, card, heading, .. }) if seat == player.seat => Some(Move::Play(card, heading)),
        Notice::Discarded { seat, cards } if seat == player.seat => Some(Move::Redraw(cards)),
        _ => None,
    }
}

fn turn_at(index: usize, notices: &[Notice], player: &Reviewed) -> usize {
    notices[..index]
        .iter()
        .filter(|notice| matches!(notice, Notice::Infection(roll) if roll.seat == player.seat))
        .count()
}

/// The board with the player's move drawn on it, and any other of the bot's, and the hand.
fn position(view: &View, own: Move, bots: Option<Move>, player: &Reviewed) -> Vec<Block> {
    let board = drawing::board_with_ways(view, Way::of(view, own), bots.and_then(|mv| Way::of(view, mv)), player.words);
    [vec![Block::Board(board)], player.hand_blocks(view.hand.iter().copied().map(drawing::face).collect())].concat()
}

fn percent(chance: f64) -> u32 {
    (chance * 100.0).round() as u32
}

fn doubtful_move(game: &EndedGame<Chuzhak>, player: &Reviewed) -> Option<Moment> {
    let (words, notices) = (player.words, &game.open.notices);
    let views = game.views(Viewer::Seat(player.seat), |index| own_move(&notices[index], player).is_some());
    let assessed = views.filter_map(|(index, view)| {
        let mv = own_move(&notices[index], player)?;
        Some((assess(&view, mv).filter(|assessment| assessment.cost() >= LEAST_COST)?, index, mv, view))
    });
    let (worst, index, mv, view) = assessed.max_by(|(one, ..), (other, ..)| one.cost().total_cmp(&other.cost()))?;
    let told = |id, mv: Move| {
        let sentence = forms::preview(&view, mv, words).map_or_else(|| mv.to_string(), |preview| preview.sentence);
        player.say(id, &[("sentence", sentence.into())])
    };
    let known = vec![told("chuzhak-review-your-move", mv), told("chuzhak-review-best-move", worst.best)];
    let has_escaped = game.open.view.public.escaped.contains(&player.seat);
    Some(Moment {
        title: say!(words, "chuzhak-review-doubtful", turn = turn_at(index, notices, player)),
        index,
        position: position(&view, mv, Some(worst.best), player),
        known,
        hindsight: has_escaped.then(|| say!(player, "chuzhak-review-escaped-anyway")).into_iter().collect(),
    })
}

/// One that covered a vaccine which the player went on to lack. Or else the last that was paid for, which was fatal or left
/// the least time to make the token good.
fn worst_egg(game: &EndedGame<Chuzhak>, player: &Reviewed) -> Option<Moment> {
    let (words, notices) = (player.words, &game.open.notices);
    let paid = notices.iter().enumerate().filter_map(|(index, notice)| match notice {
        Notice::Moved(route) if route.seat == player.seat && route.eggs != Toll::Spared => Some((index, route)),
        _ => None,
    });
    let lacked_vaccine = notices.iter().any(|notice| matches!(notice, Notice::Infection(roll) if roll.seat == player.seat && roll.toll == Toll::Transformed));
    let covered_vaccine = |(index, route): &(usize, &Route)| {
        let is_covered =
            notices[..*index].iter().any(|notice| matches!(notice, Notice::Laid { square, .. } if *square == route.to));
        lacked_vaccine && is_covered && game.open.view.public.layout().tile(route.to) == Some(Tile::Vaccine)
    };
    let (index, route) = paid.max_by_key(covered_vaccine)?;
    let cost_vaccine = covered_vaccine(&(index, route));
    let view = game.view_before(index, Viewer::Seat(player.seat))?;
    let egg = if cost_vaccine {
        route.to
    } else {
        *route.via.iter().chain([&route.to]).find(|square| view.public.has_egg(**square))?
    };
    let laid = notices.iter().position(|notice| matches!(notice, Notice::Laid { square, .. } if *square == egg))?;
    let ways_round = view.routes().iter().filter(|other| other.eggs == Toll::Spared).count();
    let lacked_it = notices[index..].iter().any(
        |notice| matches!(notice, Notice::Fight(roll) if roll.seat == player.seat && roll.toll == Toll::Transformed),
    );
    let hindsight = match route.eggs {
        Toll::Transformed => "chuzhak-review-egg-fatal",
        _ if cost_vaccine => "chuzhak-review-egg-covered",
        _ if lacked_it => "chuzhak-review-egg-lacked",
        _ => "chuzhak-review-egg-paid",
    };
    let first_aid = view.public.mover()?.tokens.first_aid;
    Some(Moment {
        title: say!(words, "chuzhak-review-egg", turn = turn_at(index, notices, player), square = egg.to_string()),
        index,
        position: position(&view, Move::Play(route.card, route.heading), None, player),
        known: vec![
            story::describe(&notices[laid], &player.audience(laid)),
            say!(words, "chuzhak-review-egg-choices", first_aid = first_aid, moves = ways_round),
        ],
        hindsight: vec![words.get(hindsight)],
    })
}

fn luck(notices: &[Notice], player: &Reviewed) -> Option<String> {
    let own = notices.iter().filter_map(|notice| match notice {
        Notice::Infection(roll) | Notice::Fight(roll) if roll.seat == player.seat => Some(roll.toll),
        _ => None,
    });
    let (rolls, bad) = (own.clone().count(), own.filter(|toll| *toll != Toll::Spared).count());
    let id = match 2 * bad {
        _ if rolls == 0 => return None,
        twice if twice.abs_diff(rolls) <= 1 => "chuzhak-review-even",
        twice if twice > rolls => "chuzhak-review-unlucky",
        _ => "chuzhak-review-lucky",
    };
    let as_extreme = percent(chance_of_at_most(bad.min(rolls - bad), rolls)).max(1);
    Some(player.words.say(id, &[("bad", bad.into()), ("rolls", rolls.into()), ("percent", as_extreme.into())]))
}

/// Of so many even chances.
fn chance_of_at_most(most: usize, tries: usize) -> f64 {
    let mut exactly = 0.5_f64.powf(tries as f64);
    (0..most).fold(exactly, |sum, count| {
        exactly *= (tries - count) as f64 / (count + 1) as f64;
        sum + exactly
    })
}

#[test]
fn luck_is_binomial() {
    assert_eq!([0, 1, 2, 4].map(|most| chance_of_at_most(most, 4) * 16.0), [1.0, 5.0, 11.0, 16.0]);
}
