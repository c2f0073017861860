//! What decided a player's run: how it ended, a move that the bot would not have made, their worst egg, and their luck.

use super::drawing::{self, Way};
use super::{forms, story};
use crate::engine::{EndedGame, Viewer};
use crate::games::chuzhak::{Chuzhak, Move, Notice, Roll, Route, Square, State, Tile, Toll, View, assess};
use crate::present::{Block, Moment, Review, Reviewed};
use crate::say;

/// A smaller difference in a move's rating is within the bot's own error.
const LEAST_COST: f32 = 0.02;

pub fn review(game: &EndedGame<Chuzhak>, player: &Reviewed) -> Vec<Review> {
    let notices = &game.open.notices;
    let (doubtful, egg) = (doubtful_move(game, player), worst_egg(game, player));
    let own = game.open.view.public.players.get(player.seat.index());
    let has_moved = notices.iter().any(|notice| own_move(notice, player).is_some());
    let has_crossed = notices.iter().any(|notice| crossing(notice, player).is_some());
    let place = 1 + game.open.view.public.escaped.iter().take_while(|seat| **seat != player.seat).count();
    let summary = [
        own.map(|own| match own.state {
            State::Escaped => say!(player, "chuzhak-review-escaped", place = place),
            State::Alien => cause_of_loss(notices, player).unwrap_or_default(),
            State::Human => say!(player, "chuzhak-review-unfinished"),
        }),
        (has_moved && doubtful.is_none()).then(|| say!(player, "chuzhak-review-no-mistake")),
        (has_moved && !has_crossed).then(|| say!(player, "chuzhak-review-no-egg")),
        (has_crossed && egg.is_none()).then(|| say!(player, "chuzhak-review-egg-paid")),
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

/// What turned a player into an alien.
#[derive(Clone, Copy)]
enum Loss {
    Infection,
    Fight,
    Egg,
}

/// With the index of its notice.
fn loss(notices: &[Notice], player: &Reviewed) -> Option<(usize, Loss)> {
    notices.iter().enumerate().find_map(|(index, notice)| {
        let (loss, seat) = match notice {
            Notice::Infection(Roll { seat, toll: Toll::Transformed, .. }) => (Loss::Infection, seat),
            Notice::Fight(Roll { seat, toll: Toll::Transformed, .. }) => (Loss::Fight, seat),
            Notice::Moved(Route { seat, eggs: Toll::Transformed, .. }) => (Loss::Egg, seat),
            _ => return None,
        };
        (*seat == player.seat).then_some((index, loss))
    })
}

fn cause_of_loss(notices: &[Notice], player: &Reviewed) -> Option<String> {
    let (index, loss) = loss(notices, player)?;
    let id = match loss {
        Loss::Infection => "chuzhak-review-lost-to-infection",
        Loss::Fight => "chuzhak-review-lost-a-fight",
        Loss::Egg => "chuzhak-review-lost-to-egg",
    };
    Some(player.say(id, &[("turn", turn_at(index + 1, notices, player).into())]))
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

fn crossing<'a>(notice: &'a Notice, player: &Reviewed) -> Option<&'a Route> {
    match notice {
        Notice::Moved(route) if route.seat == player.seat && route.eggs != Toll::Spared => Some(route),
        _ => None,
    }
}

/// The last crossing of eggs that had a part in the player's loss, with the message that says which.
fn costly_crossing<'a>(game: &'a EndedGame<Chuzhak>, player: &Reviewed) -> Option<(usize, &'a Route, &'static str)> {
    let (notices, layout) = (&game.open.notices, game.open.view.public.layout());
    let (_, loss) = loss(notices, player)?;
    notices.iter().enumerate().rev().find_map(|(index, notice)| {
        let route = crossing(notice, player)?;
        let missed_vaccine =
            || layout.tile(route.to) == Some(Tile::Vaccine) && laying(route.to, &notices[..index]).is_some();
        let part = match loss {
            Loss::Egg => "chuzhak-review-egg-fatal",
            Loss::Fight => "chuzhak-review-egg-lacked",
            Loss::Infection if missed_vaccine() => "chuzhak-review-egg-covered",
            Loss::Infection => return None,
        };
        Some((index, route, part))
    })
}

/// The index of the notice that put an egg on this square.
fn laying(on: Square, notices: &[Notice]) -> Option<usize> {
    notices.iter().position(|notice| matches!(notice, Notice::Laid { square, .. } if *square == on))
}

fn worst_egg(game: &EndedGame<Chuzhak>, player: &Reviewed) -> Option<Moment> {
    let (words, notices) = (player.words, &game.open.notices);
    let (index, route, part) = costly_crossing(game, player)?;
    let view = game.view_before(index, Viewer::Seat(player.seat))?;
    let eggs: Vec<Square> =
        route.via.iter().chain([&route.to]).copied().filter(|square| view.public.has_egg(*square)).collect();
    let layings = eggs.iter().filter_map(|egg| laying(*egg, notices));
    let mut known: Vec<String> = layings.map(|laid| story::describe(&notices[laid], &player.audience(laid))).collect();
    let ways_round = view.routes().iter().filter(|other| other.eggs == Toll::Spared).count();
    let first_aid = view.public.mover()?.tokens.first_aid;
    known.push(say!(words, "chuzhak-review-egg-choices", first_aid = first_aid, moves = ways_round));
    let (turn, squares) = (turn_at(index, notices, player), words.list(eggs.iter().map(Square::to_string)));
    Some(Moment {
        title: say!(words, "chuzhak-review-egg", turn = turn, count = eggs.len(), squares = squares),
        index,
        position: position(&view, Move::Play(route.card, route.heading), None, player),
        known,
        hindsight: vec![words.get(part)],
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
