//! The position, board first.

use super::drawing;
use crate::engine::{Seat, listed};
use crate::games::chuzhak::{Card, Hidden, Player, PublicState, State, Step, View};
use crate::present::{Audience, Block, Grid, Row, Scene, Words};
use crate::say;

pub fn scene(view: &View, audience: &Audience) -> Scene {
    let (public, words) = (&view.public, audience.words);
    let mut scene = final_scene(view, audience);
    scene.lead.splice(0..0, own_state(view, words).filter(|_| public.step != Step::Over).map(Block::Key));
    scene.hand = view.hand.iter().copied().map(drawing::face).collect();
    let next_layer = public.aliens.first().filter(|_| public.step != Step::Over);
    let next_layer = next_layer.map(|alien| say!(words, "chuzhak-next-layer", name = audience.name(*alien)));
    scene.rest.splice(2..2, next_layer.map(Block::Text));
    scene
}

/// All that does not speak of what comes next.
pub fn final_scene(view: &View, audience: &Audience) -> Scene {
    let (public, words) = (&view.public, audience.words);
    let mut lead = if public.step == Step::Over { result(public, audience) } else { Vec::new() };
    lead.push(Block::Board(drawing::live_board(public, audience.viewer.seat(), words, |_, cell| cell)));
    let mut rest = vec![Block::Heading(words.get("chuzhak-crew")), Block::Grid(crew(public, audience))];
    rest.extend(supplies(public, words));
    rest.extend(view.hidden.iter().flat_map(|hidden| face_down(hidden, audience)));
    Scene { lead, rest, ..Scene::default() }
}

fn result(public: &PublicState, audience: &Audience) -> Vec<Block> {
    let words = audience.words;
    let (names, count) = (audience.names_of(public.escaped.iter().copied()), public.escaped.len());
    if count == 0 {
        return vec![Block::Text(words.get("chuzhak-result-nobody"))];
    }
    let mut blocks = vec![Block::Text(say!(words, "chuzhak-result-winners", names = names, count = count))];
    if count > 1 {
        let places: Vec<String> =
            (1..).zip(&public.escaped).map(|(place, seat)| format!("{place}. {}", audience.name(*seat))).collect();
        blocks.push(Block::Text(say!(words, "chuzhak-result-order", places = places.join(", "))));
    }
    let aliens: Vec<Seat> = public.seats().map(|(seat, _)| seat).filter(|seat| public.aliens.contains(seat)).collect();
    if !aliens.is_empty() {
        let (count, names) = (aliens.len(), audience.names_of(aliens));
        blocks.push(Block::Text(say!(words, "chuzhak-result-aliens", names = names, count = count)));
    }
    blocks
}

fn own_state(view: &View, words: Words) -> Option<String> {
    let (seat, player) = view.public.seats().find(|(seat, _)| view.seat == Some(*seat))?;
    let (vaccines, first_aid) = (player.tokens.vaccines, player.tokens.first_aid);
    Some(match (player.state, player.square) {
        (State::Escaped, _) => words.get("chuzhak-you-escaped"),
        (State::Alien, _) => words.get("chuzhak-you-are-an-alien"),
        (State::Human, None) => {
            say!(words, "chuzhak-you-wait", seat = seat, vaccines = vaccines, first_aid = first_aid)
        }
        (State::Human, Some(square)) => {
            let square = square.to_string();
            say!(words, "chuzhak-you-stand", seat = seat, square = square, vaccines = vaccines, first_aid = first_aid)
        }
    })
}

fn crew(public: &PublicState, audience: &Audience) -> Grid {
    let words = audience.words;
    let whereabouts = |player: &Player| match (player.state, player.square) {
        (State::Escaped, _) => words.get("chuzhak-state-escaped"),
        (State::Alien, _) => words.get("chuzhak-state-alien"),
        (State::Human, None) => words.get("chuzhak-state-waiting"),
        (State::Human, Some(square)) => square.to_string(),
    };
    let row = |(seat, player): (Seat, &Player)| {
        let tokens = player.tokens;
        vec![audience.seat_label(seat), whereabouts(player), tokens.vaccines.to_string(), tokens.first_aid.to_string()]
    };
    let head = ["chuzhak-crew-player", "chuzhak-crew-square", "chuzhak-crew-vaccines", "chuzhak-crew-first-aid"];
    Grid { head: head.map(|id| words.get(id)).into(), rows: public.seats().map(row).collect() }
}

fn supplies(public: &PublicState, words: Words) -> [Block; 2] {
    let mut discards = public.discards.clone();
    discards.sort();
    let copies = |(card, count): (Card, usize)| if count == 1 { card.to_string() } else { format!("{card} ×{count}") };
    let (supply, eggs) = (public.supply, public.eggs_left());
    let lines = vec![
        say!(words, "chuzhak-supply", vaccines = supply.vaccines, first_aid = supply.first_aid, eggs = eggs),
        say!(words, "chuzhak-deck-size", count = public.deck_size),
        say!(words, "chuzhak-discards", count = discards.len(), cards = listed(Card::tally(&discards).map(copies))),
    ];
    [Block::Heading(words.get("chuzhak-stores")), Block::List(lines)]
}

fn face_down(hidden: &Hidden, audience: &Audience) -> Vec<Block> {
    let words = audience.words;
    let row = |(index, hand): (usize, &Vec<Card>)| Row {
        label: audience.seat_label(Seat::at(index)),
        cards: hand.iter().copied().map(drawing::face).collect(),
        empty: words.get("chuzhak-no-cards"),
    };
    vec![
        Block::Heading(words.get("chuzhak-hands")),
        Block::Rows(hidden.hands.iter().enumerate().map(row).collect()),
        Block::Text(say!(words, "chuzhak-deck-order", count = hidden.deck.len(), cards = listed(&hidden.deck))),
    ]
}
