//! Table options, the cards that they call for, and the deal.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::{Card, Event, Formula};
use crate::engine::{Dice, OptionKind, OptionSpec, Options, Refusal, Seat};
use crate::refusal;

pub const MOST_TURNS: u32 = 500;
pub const MATCH_ROUNDS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Variant {
    pub placebo: bool,
    pub romance: bool,
    pub rounds: u32,
    /// After this many turns of a round, a discard is the only action left.
    pub turns: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    placebo: bool,
    romance: bool,
    rounds: u32,
    turns: u32,
}

impl TryFrom<Unchecked> for Variant {
    type Error = &'static str;

    fn try_from(Unchecked { placebo, romance, rounds, turns }: Unchecked) -> Result<Variant, Self::Error> {
        let settings = Variant { placebo, romance, rounds, turns };
        if settings.is_playable() { Ok(settings) } else { Err("rounds is 1 or 3, and turns is 1 to 500") }
    }
}

impl Default for Variant {
    fn default() -> Variant {
        Variant { placebo: false, romance: false, rounds: 1, turns: MOST_TURNS }
    }
}

impl Variant {
    fn is_playable(&self) -> bool {
        [1, MATCH_ROUNDS].contains(&self.rounds) && (1..=MOST_TURNS).contains(&self.turns)
    }

    pub fn is_match(&self) -> bool {
        self.rounds > 1
    }

    pub fn has_expansion(&self) -> bool {
        self.placebo || self.romance
    }

    fn with(self, key: &str, value: &str) -> Option<Variant> {
        let changed = match key {
            "placebo" => Variant { placebo: value.parse().ok()?, ..self },
            "romance" => Variant { romance: value.parse().ok()?, ..self },
            "rounds" => Variant { rounds: value.parse().ok()?, ..self },
            "turns" => Variant { turns: value.parse().ok()?, ..self },
            _ => return None,
        };
        Some(changed).filter(Variant::is_playable)
    }
}

impl Options for Variant {
    const SPECS: &'static [OptionSpec] = &[
        OptionSpec { key: "placebo", kind: OptionKind::Flag },
        OptionSpec { key: "romance", kind: OptionKind::Flag },
        OptionSpec { key: "rounds", kind: OptionKind::OneOf(&["1", "3"]) },
        OptionSpec { key: "turns", kind: OptionKind::Number { least: 1, most: MOST_TURNS, default: MOST_TURNS } },
    ];

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        *self = self.with(key, value).ok_or_else(|| refusal!("antidote-bad-option", key = key, value = value))?;
        Ok(())
    }
}

/// The cards that one table plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    players: u8,
    /// The players' hands and the dummy's.
    pub hands: u8,
    pub formulas: &'static [Formula],
    pub syringes: usize,
    pub placebos: usize,
    pub trials: usize,
    /// The Placebo Effect's, which are dealt with the numbers.
    pub more_syringes: usize,
    badges: bool,
}

impl Deck {
    pub fn new(settings: &Variant, players: u8) -> Deck {
        let hands = players.clamp(3, 7);
        let (formulas, syringes, expansion) = match hands {
            3 => (7, 3, (2, 1, 0)),
            4 => (7, 2, (1, 2, 1)),
            5 => (7, 4, (2, 2, 1)),
            6 => (7, 6, (3, 3, 0)),
            _ => (8, 7, (3, 3, 1)),
        };
        let (placebos, trials, more_syringes) = if settings.placebo { expansion } else { (0, 0, 0) };
        let formulas = &Formula::ALL[..formulas];
        Deck { players, hands, formulas, syringes, placebos, trials, more_syringes, badges: settings.placebo }
    }

    pub fn highest_number(&self) -> u8 {
        self.hands
    }

    pub fn hand_size(&self) -> usize {
        (self.cards().len() - 1) / usize::from(self.hands)
    }

    /// Every card, the one for the box included.
    pub fn cards(&self) -> Vec<Card> {
        self.x_pile(None).into_iter().chain(self.number_pile()).collect()
    }

    fn x_pile(&self, boxed: Option<Formula>) -> Vec<Card> {
        let dealt = self.formulas.iter().copied().filter(|formula| Some(*formula) != boxed);
        dealt.map(Card::X).chain(repeat_n(Card::Syringe, self.syringes)).collect()
    }

    fn number_pile(&self) -> Vec<Card> {
        let numbers = |formula: &'static Formula| (1..=self.highest_number()).map(|n| Card::Number(*formula, n));
        (self.formulas.iter().flat_map(numbers))
            .chain(repeat_n(Card::Syringe, self.more_syringes))
            .chain(repeat_n(Card::Placebo, self.placebos))
            .chain(repeat_n(Card::Trial, self.trials))
            .collect()
    }

    /// `docs/antidote.md` specifies each use of the dice, and their order.
    pub(super) fn deal(&self, round: u32, starters: &[Seat], dice: &mut Dice) -> Event {
        let antidote = self.formulas[dice.below(self.formulas.len())];
        let mut hands = vec![Vec::new(); self.hands.into()];
        for mut pile in [self.x_pile(Some(antidote)), self.number_pile()] {
            dice.shuffle(&mut pile);
            for (place, card) in pile.into_iter().enumerate() {
                hands[place % usize::from(self.hands)].push(card);
            }
        }
        hands.iter_mut().for_each(|hand| hand.sort());
        let dummy = hands.drain(usize::from(self.players.min(self.hands))..).flatten().collect();
        let mut badges = if self.badges { self.formulas.to_vec() } else { Vec::new() };
        dice.shuffle(&mut badges);
        badges.truncate(self.players.into());
        let starter = starters[dice.below(starters.len())];
        Event::Dealt { round, antidote, hands, dummy, badges, starter }
    }
}
