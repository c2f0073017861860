//! The strong bot's choice: it rates each move that it would consider, and makes the best.

use super::evaluate::{CLUE, Evaluator, best};
use crate::engine::Seat;
use crate::games::antidote::{
    Addressee, Call, Card, Kind, Move, Notice, Offer, Purpose, Reach, Redacted, Role, Side, Slot, Task, Terms,
};

/// In one round. Past this it only discards, so that every game ends.
const MOST_DELAYS: usize = 8;
const MOST_OFFERS: usize = 3;
/// It stops asking for a kind, or asking a player, after so many offers have come to nothing.
const MOST_FAILURES: usize = 2;
/// How often an offer is expected to end in a swap.
const ACCEPT_RATE: f32 = 0.8;

type Rated = (f32, Move);

impl Evaluator<'_> {
    pub fn best_move(&self) -> Move {
        let (options, fallback) = match (self.view.task, self.view.offer()) {
            (Some(Task::Seal(call)), _) => return Move::sealing(call, self.card_for(call)),
            (Some(Task::Answer), Some(offer)) => (self.answers(offer), Move::Decline),
            (Some(Task::Listen | Task::Settle), Some(offer)) => (self.deals(offer), Move::Withdraw),
            (Some(Task::Swap), _) => (self.swaps(), Move::Keep),
            (Some(Task::Direct), _) => return Move::Trial(self.reach()),
            (Some(Task::Pick(Purpose::Drink)), _) => return Move::Drink(self.drink()),
            (Some(Task::Pick(purpose)), _) => return Move::Take(self.take(purpose).1),
            (Some(Task::Wait), _) => return Move::Unseal,
            _ => (self.actions(), Move::Discard(self.card_for(Call::Discard))),
        };
        best(options, |(score, _)| *score).filter(|(score, _)| *score > 0.0).map_or(fallback, |(_, mv)| mv)
    }

    /// Everything but a discard.
    fn actions(&self) -> Vec<Rated> {
        if self.view.must_discard() || self.delays() >= MOST_DELAYS {
            return Vec::new();
        }
        // With the cure in hand, any more asking would only tell the others what it is.
        let actions = if self.is_safe() {
            self.syringes()
        } else {
            [self.passes(), self.offers(), self.syringes(), self.romance()].concat()
        };
        actions.into_iter().map(|(score, mv)| (score - self.style.delay, mv)).collect()
    }

    fn is_safe(&self) -> bool {
        let drinks_another = self.view.role().and_then(Role::drinks_from).is_some();
        !drinks_another && self.view.hand.iter().any(|card| self.end_value(*card) >= 1.0)
    }

    /// The turns of this round that it has spent on anything but a discard.
    fn delays(&self) -> usize {
        let is_delay = |notice: &&Notice| match **notice {
            Notice::Called { seat, call: Call::Pass(_), .. }
            | Notice::Traded { seat, .. }
            | Notice::Aimed { seat, .. }
            | Notice::Extracted { seat, .. } => seat == self.seat,
            _ => false,
        };
        self.round.iter().filter(is_delay).count()
    }

    fn passes(&self) -> Vec<Rated> {
        let hands = self.view.deck().hands;
        let rate = |(side, back): (Side, Side)| {
            let card = self.card_for(Call::Pass(side));
            let serves_role = self.view.role().and_then(Role::drinks_from) == Some(side) && self.view.hand_size <= 3;
            let cost = if serves_role { -self.loss(card) / 2.0 } else { self.loss(card).max(0.0) };
            (self.gain_given(back.neighbour(self.seat, hands), None) - cost, Move::Pass { side: Some(side), card })
        };
        [(Side::Left, Side::Right), (Side::Right, Side::Left)].map(rate).to_vec()
    }

    fn offers(&self) -> Vec<Rated> {
        let asked = self.own_offers();
        let may_offer = self.view.may_propose() && asked.len() < MOST_OFFERS;
        let Some((to, others)) = self.addressees().filter(|_| may_offer) else { return Vec::new() };
        let Some(card) = self.payment(&others) else { return Vec::new() };
        // Others are taken to be as wary of a card with no promise as the bot is.
        let accept_rate = ACCEPT_RATE * if Kind::X.covers(card) { 1.0 } else { self.style.trust.sqrt() };
        let rate = |kind: Kind| {
            let failures = asked.iter().filter(|(wanted, swapped)| *wanted == Some(kind) && !swapped).count();
            let gain = others.iter().map(|seat| self.gain_from(*seat, Some(kind))).sum::<f32>() / others.len() as f32;
            let odds = accept_rate * self.availability(kind) / (1 + failures) as f32;
            // An X is the one card that others want whatever they believe, so it is worth promising.
            let promising = Some(Kind::X).filter(|kind| kind.covers(card));
            let terms = Terms { promising, wanting: Some(kind), note: None };
            (failures < MOST_FAILURES)
                .then(|| (odds * (gain - self.loss_to(card, &others)), Move::Offer { card, to, terms }))
        };
        self.view.kinds().filter(|kind| *kind != Kind::Number).filter_map(rate).collect()
    }

    /// A bot that would not give an X for nothing expects to pay with one.
    fn payment(&self, takers: &[Seat]) -> Option<Card> {
        self.cheapest(Some(Kind::X), takers)
            .filter(|_| self.style.teaching > 0.0)
            .or_else(|| self.cheapest(None, takers))
    }

    /// Whom to ask. A player who keeps declining its offers is not asked again.
    fn addressees(&self) -> Option<(Addressee, Vec<Seat>)> {
        let mut refusals = vec![0; self.view.players().into()];
        let mut is_own_offer = false;
        for notice in self.round {
            match *notice {
                Notice::Offered { seat, .. } => is_own_offer = seat == self.seat,
                Notice::Declined { seat } if is_own_offer => refusals[seat.index()] += 1,
                Notice::Accepted { seat, .. } | Notice::Countered { seat, .. } => refusals[seat.index()] = 0,
                _ => {}
            }
        }
        let willing: Vec<Seat> = self.view.others().filter(|seat| refusals[seat.index()] < MOST_FAILURES).collect();
        if willing.len() > 1 && willing.len() == self.view.others().count() {
            return Some((Addressee::All, willing));
        }
        let partner = best(willing, |seat| self.belief.unseen_in_hand(*seat))?;
        Some((Addressee::Seat(partner), vec![partner]))
    }

    /// What each of its offers this round wanted, and whether it ended in a swap for that.
    fn own_offers(&self) -> Vec<(Option<Kind>, bool)> {
        let mut offers: Vec<(Option<Kind>, bool)> = Vec::new();
        for notice in self.round {
            match (notice, offers.last_mut()) {
                (Notice::Offered { seat, terms, .. }, _) if *seat == self.seat => offers.push((terms.wanting, false)),
                (Notice::Traded { seat, kinds, .. }, Some((wanted, swapped))) if *seat == self.seat => {
                    *swapped = kinds.got == *wanted;
                }
                _ => {}
            }
        }
        offers
    }

    /// From 0 to 1, by how many cards of a kind may be in other hands.
    fn availability(&self, kind: Kind) -> f32 {
        let lying = Seat::all(self.view.players()).flat_map(|seat| self.view.lying(seat));
        let lying = lying.filter(|(_, card)| card.shown().map_or(kind == Kind::X, |card| kind.covers(card))).count();
        let count = |cards: &[Card]| cards.iter().filter(|card| kind.covers(**card)).count();
        let boxed = usize::from(kind == Kind::X);
        let unseen = count(&self.view.deck().cards()).saturating_sub(lying + boxed + count(&self.view.hand));
        1.0 - 0.5_f32.powi(unseen as i32)
    }

    fn syringes(&self) -> Vec<Rated> {
        if !self.view.hand.contains(&Card::Syringe) {
            return Vec::new();
        }
        let mut options = Vec::new();
        for target in self.view.other_hands() {
            // Early on, a better use for it is likely to turn up.
            let waiting = if self.view.hand_size > 4 { CLUE / 3.0 } else { 0.0 };
            options.push((self.gain_from(target, None) - waiting, Move::Syringe { target, position: None }));
            for (position, card) in self.view.extractable(target) {
                let score = self.gain_at(target, position, card) - waiting;
                options.push((score, Move::Syringe { target, position: Some(position) }));
            }
        }
        options
    }

    /// A gamble for a hand that looks lost: three of the eight cards drink from elsewhere.
    fn romance(&self) -> Vec<Rated> {
        let odds = self.view.hand.iter().map(|card| self.end_value(*card));
        let looks_lost = self.view.hand_size <= 3 && odds.fold(0.0, f32::max) < 0.3;
        if self.view.may_romance() && looks_lost { vec![(1.5 * self.style.delay, Move::Romance)] } else { Vec::new() }
    }

    fn answers(&self, offer: &Offer<Redacted<Card>>) -> Vec<Rated> {
        let (gain, taker) = (self.gain_given(offer.proposer, offer.terms.promising), [offer.proposer]);
        let accept = self
            .cheapest(offer.terms.wanting, &taker)
            .map(|card| (gain - self.loss_to(card, &taker), Move::Accept(card)));
        // It counters only an offer made to it alone: counters from every bot would swamp the proposer.
        let spare = self.cheapest(None, &taker).filter(|_| offer.to != Addressee::All && offer.renewals == 0);
        let counter = spare.map(|card| {
            let terms = Terms { promising: card.kinds().first().copied(), wanting: Some(Kind::X), note: None };
            let gain = self.gain_from(offer.proposer, Some(Kind::X)) - self.loss_to(card, &taker);
            (gain / 4.0 - self.style.delay, Move::Counter { card, terms })
        });
        accept.into_iter().chain(counter).collect()
    }

    fn deals(&self, offer: &Offer<Redacted<Card>>) -> Vec<Rated> {
        let rate = |with: Seat| {
            let enforced = offer.enforced(with)?;
            let card = self.cheapest(enforced.gave, &[with])?;
            Some((
                self.gain_given(with, enforced.got) - self.loss_to(card, &[with]),
                Move::Deal { with, card: Some(card) },
            ))
        };
        self.view.others().filter_map(rate).collect()
    }

    fn swaps(&self) -> Vec<Rated> {
        let Some(card) = best(self.view.hand.iter().copied(), |card| -self.loss(*card)) else { return Vec::new() };
        let rate = |(position, lying)| {
            (self.gain_at(self.seat, position, lying) - self.loss(card) - 0.01, Move::Swap { card, position })
        };
        self.view.takeable(self.seat).map(rate).collect()
    }

    fn reach(&self) -> Reach {
        best(Reach::ALL, |reach| self.take(Purpose::Take(*reach)).0).unwrap_or(Reach::Own)
    }

    fn take(&self, purpose: Purpose) -> (f32, Slot) {
        let owner = self.view.source(self.seat, purpose);
        let rate = |(position, card)| (self.gain_at(owner, position, card), position);
        best(self.view.pickable(self.seat, purpose).map(rate), |(score, _)| *score).unwrap_or((0.0, Slot::at(0)))
    }

    fn drink(&self) -> Slot {
        let score = |card: Redacted<Card>| {
            let card = card.shown()?;
            let chance = self.belief.chance(card.formula()?);
            Some(100.0 * chance + card.value() as f32 * (2.0 * chance - 1.0))
        };
        let named = best(self.view.pickable(self.seat, Purpose::Drink), |(_, card)| score(*card).unwrap_or_default());
        named.map_or(Slot::at(0), |(position, _)| position)
    }
}
