//! The whole state, and how each event changes it. An event that does not fit is ignored,
//! so that no log can cause a panic.

use super::redact::hands_in_pass;
use super::{
    Addressee, Answer, Card, Event, Failure, Formula, Holder, Kind, Offer, Phase, Purpose, Role, Showdown, Side, Slot,
    Terms, Variant, seated,
};
use crate::engine::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Antidote {
    pub(super) settings: Variant,
    pub(super) players: Vec<Player>,
    pub(super) dummy: Vec<Card>,
    pub(super) antidote: Option<Formula>,
    pub(super) round: u32,
    pub(super) turn: Seat,
    pub(super) turns_taken: u32,
    pub(super) phase: Phase<Card, Slot>,
    /// Counts the questions put so far.
    pub(super) topic: u32,
    /// The seat whose `unseal` or `withdraw` was the last event.
    pub(super) retracted: Option<Seat>,
    pub(super) showdowns: Vec<Showdown>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Player {
    /// Sorted, so that its order tells nothing. A sealed or offered card is still in it.
    pub hand: Vec<Card>,
    pub workstation: Vec<Option<Card>>,
    pub badge: Option<Formula>,
    pub role: Option<Role>,
}

impl Antidote {
    pub(super) fn undealt(settings: Variant, seats: u8) -> Antidote {
        Antidote {
            settings,
            players: vec![Player::default(); seats.max(1).into()],
            dummy: Vec::new(),
            antidote: None,
            round: 0,
            turn: Seat::FIRST,
            turns_taken: 0,
            phase: Phase::Dealing {},
            topic: 0,
            retracted: None,
            showdowns: Vec::new(),
        }
    }

    pub(super) fn count(&self) -> u8 {
        self.players.len() as u8
    }

    pub(super) fn hand(&self, holder: Holder) -> &[Card] {
        match holder {
            Holder::Seat(seat) => self.players.get(seat.index()).map_or(&[], |player| &player.hand),
            Holder::Dummy => &self.dummy,
        }
    }

    pub(super) fn lying_at(&self, owner: Seat, position: Slot) -> Option<Card> {
        *self.players.get(owner.index())?.workstation.get(position.index())?
    }

    pub(super) fn apply_event(&mut self, event: &Event) {
        self.retracted = None;
        match *event {
            Event::Dealt { round, antidote, ref hands, ref dummy, ref badges, starter } => {
                self.seat_players(hands, dummy, badges);
                (self.round, self.antidote, self.turn, self.turns_taken) = (round, Some(antidote), starter, 0);
                self.ask(Phase::Turn { failed_trade: None });
            }
            Event::Called { seat, call, card } => {
                // The topic stays, so that the caller's deadline stands if they unseal.
                self.phase = Phase::Sealing { call, sealed: vec![None; self.players.len()] };
                self.seal(seat, Some(card), None);
            }
            Event::Sealed { seat, card } => self.seal(seat, Some(card), None),
            Event::Picked { seat, position } => self.seal(seat, None, Some(position)),
            Event::Unsealed { seat } => {
                self.seal(seat, None, None);
                self.retracted = Some(seat);
            }
            Event::Discarded { ref cards, .. } => self.discard(cards),
            Event::Passed { side, ref cards, dummy } => self.pass(side, cards, dummy),
            Event::Offered { seat, to, card, ref terms } => self.offer(seat, to, card, terms),
            Event::Accepted { seat, card } => self.answer(seat, Answer::Accept { card }),
            Event::Countered { seat, card, ref terms } => {
                self.answer(seat, Answer::Counter { card, terms: terms.clone() });
            }
            Event::Declined { seat } => self.answer(seat, Answer::Decline {}),
            Event::Withdrew { seat } => {
                self.ask(Phase::Turn { failed_trade: Some(Failure::Withdrawn) });
                self.retracted = Some(seat);
            }
            Event::Lapsed { .. } => self.ask(Phase::Turn { failed_trade: Some(Failure::Declined) }),
            Event::Traded { seat, with, gave, got, .. } => self.exchange(seat, gave, with, got),
            Event::Aimed { from, .. } => self.phase = Phase::Stealing { from },
            Event::Stole { seat, from, card } => self.exchange(seat, Card::Syringe, from.seat(), card),
            Event::Extracted { seat, from, position, card } => {
                self.take_from_slot(seat, from, position, Some(Card::Syringe));
                if card == Card::Placebo { self.ask(Phase::Placebo { owner: from }) } else { self.end_turn() }
            }
            Event::Swapped { seat, position, laid, .. } => {
                self.take_from_slot(seat, seat, position, Some(laid));
                self.end_turn();
            }
            Event::Kept { .. } => self.end_turn(),
            Event::Directed { reach, .. } => self.ask_to_pick(Purpose::Take(reach), |_| true),
            Event::Took { ref takes } => {
                seated(takes).for_each(|(seat, take)| self.take_from_slot(seat, take.from, take.position, None));
                self.end_turn();
            }
            Event::Courted { .. } => self.phase = Phase::Courting {},
            Event::Drew { seat, role } => {
                self.players.get_mut(seat.index()).into_iter().for_each(|player| player.role = Some(role));
                self.end_turn();
            }
            Event::Opened(ref showdown) => {
                self.showdowns.push(showdown.clone());
                self.phase = if self.round < self.settings.rounds { Phase::Dealing {} } else { Phase::Over {} };
            }
        }
    }

    fn ask(&mut self, phase: Phase<Card, Slot>) {
        self.phase = phase;
        self.topic += 1;
    }

    fn ask_to_pick(&mut self, purpose: Purpose, is_asked: impl Fn(&Player) -> bool) {
        let asked = seated(&self.players).filter(|(_, player)| is_asked(player)).map(|(seat, _)| seat).collect();
        self.ask(Phase::Picking { purpose, asked, sealed: vec![None; self.players.len()] });
    }

    fn end_turn(&mut self) {
        self.turns_taken += 1;
        if self.players.iter().all(|player| player.hand.len() <= 1) {
            let has_number = |player: &Player| player.workstation.iter().flatten().any(|c| Kind::Number.covers(*c));
            self.ask_to_pick(Purpose::Drink, |player| player.role.is_some() && has_number(player));
        } else {
            self.turn = self.turn.next(self.count());
            self.ask(Phase::Turn { failed_trade: None });
        }
    }

    fn seat_players(&mut self, hands: &[Vec<Card>], dummy: &[Card], badges: &[Formula]) {
        for (index, (player, hand)) in self.players.iter_mut().zip(hands).enumerate() {
            *player = Player { hand: hand.clone(), badge: badges.get(index).copied(), ..Player::default() };
            player.hand.sort();
        }
        self.dummy = dummy.to_vec();
        self.dummy.sort();
    }

    fn seal(&mut self, seat: Seat, card: Option<Card>, position: Option<Slot>) {
        match &mut self.phase {
            Phase::Sealing { sealed, .. } => put(sealed, seat, card),
            Phase::Picking { sealed, .. } => put(sealed, seat, position),
            _ => {}
        }
    }

    fn discard(&mut self, cards: &[Card]) {
        for (player, card) in self.players.iter_mut().zip(cards) {
            remove(&mut player.hand, *card);
            player.workstation.push(Some(*card));
        }
        let mut trials = seated(cards).filter(|(_, card)| **card == Card::Trial);
        let can_give = |player: &Player| player.workstation.iter().flatten().any(|card| *card != Card::Trial);
        match (trials.next(), trials.next()) {
            (Some((discarder, _)), None) if self.players.iter().all(can_give) => self.ask(Phase::Trial { discarder }),
            _ => self.end_turn(),
        }
    }

    fn pass(&mut self, side: Side, cards: &[Card], dummy: Option<Card>) {
        let circle = hands_in_pass(cards, dummy);
        for (index, card) in cards.iter().copied().chain(dummy).enumerate() {
            let giver = Seat::at(index);
            self.hand_over(giver, card, side.neighbour(giver, circle));
        }
        self.end_turn();
    }

    fn offer(&mut self, proposer: Seat, to: Addressee, card: Card, terms: &Terms) {
        let renewals = if let Phase::Trading(old) = &self.phase { old.renewals.saturating_add(1) } else { 0 };
        let answers = vec![None; self.players.len()];
        self.ask(Phase::Trading(Offer { proposer, to, card, terms: terms.clone(), answers, renewals }));
    }

    fn answer(&mut self, seat: Seat, answer: Answer<Card>) {
        if let Phase::Trading(offer) = &mut self.phase {
            put(&mut offer.answers, seat, Some(answer));
        }
    }

    fn exchange(&mut self, seat: Seat, gave: Card, other: Seat, got: Card) {
        self.hand_over(seat, gave, other);
        self.hand_over(other, got, seat);
        self.end_turn();
    }

    fn hand_mut(&mut self, seat: Seat) -> &mut Vec<Card> {
        self.players.get_mut(seat.index()).map_or(&mut self.dummy, |player| &mut player.hand)
    }

    fn hand_over(&mut self, giver: Seat, card: Card, receiver: Seat) {
        remove(self.hand_mut(giver), card);
        insert(self.hand_mut(receiver), card);
    }

    /// Moves a workstation's card to the taker's hand, and lays one from that hand in its place.
    fn take_from_slot(&mut self, taker: Seat, owner: Seat, position: Slot, laid: Option<Card>) {
        let slot = self.players.get_mut(owner.index()).and_then(|player| player.workstation.get_mut(position.index()));
        let Some(taken) = slot.and_then(|slot| std::mem::replace(slot, laid)) else { return };
        let hand = self.hand_mut(taker);
        laid.into_iter().for_each(|card| remove(hand, card));
        insert(hand, taken);
    }
}

fn put<T>(by_seat: &mut [T], seat: Seat, value: T) {
    if let Some(entry) = by_seat.get_mut(seat.index()) {
        *entry = value;
    }
}

fn remove(hand: &mut Vec<Card>, card: Card) {
    if let Ok(place) = hand.binary_search(&card) {
        hand.remove(place);
    }
}

fn insert(hand: &mut Vec<Card>, card: Card) {
    hand.insert(hand.partition_point(|held| *held < card), card);
}
