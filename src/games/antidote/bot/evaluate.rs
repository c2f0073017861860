//! What each card is worth to a seat. A worth of 1 is a sure cure.

use rand::RngExt;

use super::Style;
use super::belief::Belief;
use crate::engine::{BotRng, Observation, Seat};
use crate::games::antidote::{
    Antidote, Call, Card, CardHistory, Formula, Holder, Kind, Notice, Orders, Redacted, Role, Slot, View, this_round,
};

/// The share of a number's worth that it has in a lover's hand.
const FOR_LOVER: f32 = 0.3;
/// What each point of a card's number adds, as a share of its worth.
const PER_POINT: f32 = 0.02;
/// Seeing a new X, while the antidote is in doubt.
pub(super) const CLUE: f32 = 0.6;
const SYRINGE: f32 = 0.3;

pub(super) struct Evaluator<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub round: &'a [Notice],
    pub belief: Belief,
    pub style: Style,
    /// The cards that they keep are given up only when nothing else is left.
    orders: &'a Orders,
    /// By formula. Breaks ties, so that others cannot read the bot's hand from its habits.
    tie_breaks: [f32; 8],
}

impl<'a> Evaluator<'a> {
    pub fn new(
        observation: &'a Observation<Antidote>,
        orders: &'a Orders,
        style: Style,
        rng: &mut BotRng,
    ) -> Evaluator<'a> {
        let (view, round) = (&observation.view, this_round(&observation.notices));
        let seat = view.seat.unwrap_or(Seat::FIRST);
        let belief = Belief::new(view, seat, &CardHistory::of(round), style);
        Evaluator {
            view,
            seat,
            round,
            belief,
            style,
            orders,
            tie_breaks: std::array::from_fn(|_| rng.random_range(0.0..1e-4)),
        }
    }

    /// What is lost by giving up a card of the hand.
    pub fn loss(&self, card: Card) -> f32 {
        let ordered =
            10.0 * f32::from(self.orders.keep.contains(&card)) + 20.0 * f32::from(self.orders.drink() == Some(card));
        let is_spare = |formula, number| self.best_number(formula).is_some_and(|best| best > number);
        ordered + self.worth(card, matches!(card, Card::Number(formula, number) if is_spare(formula, number)))
    }

    /// As `loss`, with what the card would teach whichever of these seats gets it.
    pub fn loss_to(&self, card: Card, takers: &[Seat]) -> f32 {
        let Card::X(formula) = card else { return self.loss(card) };
        let share = |taker: &Seat| match () {
            _ if self.view.holder(*taker) == Holder::Dummy => 0.0,
            _ if self.belief.has_held_x(*taker, formula) => self.style.teaching_again,
            _ => 1.0,
        };
        self.loss(card) + self.style.teaching * takers.iter().map(share).sum::<f32>() / takers.len() as f32
    }

    /// As `gain_from`, for a card that its giver chooses.
    pub fn gain_given(&self, giver: Seat, kind: Option<Kind>) -> f32 {
        let is_free_choice = matches!(kind, None | Some(Kind::Number)) && self.view.holder(giver) != Holder::Dummy;
        self.gain_from(giver, kind) * if is_free_choice { self.style.trust } else { 1.0 }
    }

    /// What is gained by adding a card to the hand.
    pub fn gain(&self, card: Card) -> f32 {
        let Card::Number(formula, number) = card else { return self.worth(card, false) };
        let held = self.best_number(formula);
        let better_by = held.map_or(0, |best| number.saturating_sub(best));
        self.worth(card, held.is_some()) + self.belief.chance(formula) * PER_POINT * f32::from(better_by)
    }

    pub fn gain_at(&self, owner: Seat, position: Slot, card: Redacted<Card>) -> f32 {
        card.shown().map_or_else(|| CLUE * self.belief.unseen_at(owner, position), |card| self.gain(card))
    }

    /// What is expected of a face-down card from a seat, given what is promised of it.
    pub fn gain_from(&self, giver: Seat, kind: Option<Kind>) -> f32 {
        let middling = |formula| self.gain(Card::Number(formula, self.view.deck().highest_number().div_ceil(2)));
        // People part with what they have ruled out, so a blind number is worth half its average.
        let any_number = || self.belief.suspects().map(middling).sum::<f32>() / 16.0;
        match kind {
            Some(Kind::X) => CLUE * self.belief.unseen_if_x(giver),
            Some(Kind::Syringe) => self.gain(Card::Syringe),
            Some(Kind::Formula(formula)) => middling(formula),
            Some(Kind::Number) => any_number(),
            None => any_number() + CLUE * self.belief.unseen_in_hand(giver),
        }
    }

    fn best_number(&self, of: Formula) -> Option<u8> {
        let numbers = self.view.hand.iter().filter(|card| card.is_number_of(of));
        numbers.map(|card| card.value() as u8).max()
    }

    /// What a card would be worth as the last in hand.
    pub fn end_value(&self, card: Card) -> f32 {
        let Card::Number(formula, number) = card else { return 0.0 };
        self.belief.chance(formula) * (1.0 + PER_POINT * f32::from(number)) + self.tie_breaks[formula.index()]
    }

    fn worth(&self, card: Card, is_spare: bool) -> f32 {
        match card {
            Card::Number(formula, number) => {
                let (chance, number) = (self.belief.chance(formula), f32::from(number));
                let cure = self.end_value(card);
                let is_hedge = self.view.hand.iter().any(|held| self.end_value(*held) > cure);
                let share = if is_hedge { self.style.hedge } else { 1.0 };
                let cure = cure * if is_spare { self.style.spare } else { share };
                // Of two poisons, the lower number costs less.
                cure - 1e-3 * number * (1.0 - chance)
            }
            Card::X(_) => self.style.barter,
            Card::Syringe if self.view.hand_size > 2 => SYRINGE,
            Card::Syringe | Card::Placebo | Card::Trial => 0.0,
        }
    }

    /// The card of this kind that is easiest to give to one of these seats.
    pub fn cheapest(&self, kind: Option<Kind>, takers: &[Seat]) -> Option<Card> {
        best(self.view.hand.iter().copied().filter(|card| card.meets(kind)), |card| -self.loss_to(*card, takers))
    }

    /// The card to seal in a discard or a pass.
    pub fn card_for(&self, call: Call) -> Card {
        let loss = |card| match call {
            Call::Discard => self.loss(card),
            Call::Pass(side) => self.loss_to(card, &[side.neighbour(self.seat, self.view.deck().hands)]),
        };
        let card = best(self.view.hand.iter().copied(), |card| self.use_of(call, *card) - loss(*card));
        card.unwrap_or(Card::Syringe)
    }

    /// What good a card does where this call sends it.
    fn use_of(&self, call: Call, card: Card) -> f32 {
        let chance = if let Card::Number(formula, _) = card { self.belief.chance(formula) } else { 0.0 };
        let role = self.view.role();
        match call {
            // Claudius drinks from his workstation, and Hermia and Lysander from a neighbour's hand.
            Call::Discard if role == Some(Role::Claudius) && chance > 0.0 => 2.0 * self.loss(card).min(2.0),
            Call::Pass(side) if role.and_then(Role::drinks_from) == Some(side) => 2.0 * chance,
            Call::Pass(side) if role.and_then(Role::lover) == Some(side) => FOR_LOVER * chance,
            // Face down it tells nobody anything, whereas a number shows what has been ruled out.
            Call::Discard if card.lies_face_down() => 0.02,
            Call::Discard
                if let Card::Number(formula, _) = card
                    && !self.belief.has_been_discarded(formula) =>
            {
                -self.style.telling
            }
            Call::Discard if card == Card::Trial && !self.view.workstations[self.seat.index()].is_empty() => 0.03,
            _ => 0.0,
        }
    }
}

pub(super) fn best<T>(options: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let rated = options.into_iter().map(|option| (score(&option), option));
    rated.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, option)| option)
}
