//! The state as one viewer knows it: the API's `view`.

use serde::Serialize;

use super::redact::{Redactor, by_seat};
use super::{
    Antidote, Card, Deck, Formula, Holder, Kind, Offer, Phase, Purpose, Redacted, Role, Showdown, Slot, Task, Variant,
    score,
};
use crate::engine::{Seat, Viewer};

/// Lists are by seat, and leave the dummy out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub seat: Option<Seat>,
    pub options: Variant,
    /// 0 before the first deal.
    pub round: u32,
    pub turn: Seat,
    pub turns_taken: u32,
    pub phase: Phase<Redacted<Card>, Redacted<Slot>>,
    pub task: Option<Task>,
    pub hand: Vec<Card>,
    pub hand_size: usize,
    /// None is an emptied position.
    pub workstations: Vec<Vec<Option<Redacted<Card>>>>,
    pub badges: Vec<Option<Redacted<Formula>>>,
    pub romances: Vec<Option<Redacted<Role>>>,
    /// The rounds that have ended.
    pub showdowns: Vec<Showdown>,
    pub totals: Vec<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open: Option<Secrets>,
}

/// What only the open view shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Secrets {
    pub antidote: Formula,
    pub hands: Vec<Vec<Card>>,
    pub dummy: Vec<Card>,
}

impl View {
    pub(super) fn new(game: &Antidote, viewer: Viewer) -> View {
        let (redactor, players) = (Redactor(viewer), &game.players);
        let seat = viewer.seat().filter(|seat| seat.index() < players.len());
        View {
            seat,
            options: game.settings,
            round: game.round,
            turn: game.turn,
            turns_taken: game.turns_taken,
            phase: game.phase.redacted(redactor),
            task: seat.and_then(|seat| game.phase.task(seat, game.turn)),
            hand: seat.map_or(Vec::new(), |seat| game.hand(Holder::Seat(seat)).to_vec()),
            hand_size: game.hand(Holder::Seat(Seat::FIRST)).len(),
            workstations: by_seat(players, |seat, player| {
                player.workstation.iter().map(|slot| slot.map(|card| redactor.laid(&[seat], card))).collect()
            }),
            badges: by_seat(players, |seat, player| player.badge.map(|badge| redactor.secret(&[seat], badge))),
            romances: by_seat(players, |seat, player| player.role.map(|role| redactor.secret(&[seat], role))),
            showdowns: game.showdowns.clone(),
            totals: score::totals(&game.showdowns, players.len()),
            open: game.antidote.filter(|_| viewer == Viewer::Open).map(|antidote| Secrets {
                antidote,
                hands: by_seat(players, |_, player| player.hand.clone()),
                dummy: game.dummy.clone(),
            }),
        }
    }

    pub fn players(&self) -> u8 {
        self.workstations.len() as u8
    }

    pub fn deck(&self) -> Deck {
        Deck::new(&self.options, self.players())
    }

    pub fn has_dummy(&self) -> bool {
        self.players() < self.deck().hands
    }

    pub fn holder(&self, seat: Seat) -> Holder {
        Holder::at(seat, self.workstations.len())
    }

    /// Every player but the viewer.
    pub fn others(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players()).filter(|seat| Some(*seat) != self.seat)
    }

    /// The hands that the viewer could syringe, the dummy's included.
    pub fn other_hands(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.deck().hands).filter(|seat| Some(*seat) != self.seat)
    }

    pub fn offer(&self) -> Option<&Offer<Redacted<Card>>> {
        if let Phase::Trading(offer) = &self.phase { Some(offer) } else { None }
    }

    pub fn role(&self) -> Option<Role> {
        (*self.romances.get(self.seat?.index())?)?.shown()
    }

    pub fn badge(&self) -> Option<Formula> {
        (*self.badges.get(self.seat?.index())?)?.shown()
    }

    /// The card that the viewer has sealed for a discard or a pass.
    pub fn sealed_card(&self) -> Option<Card> {
        let Phase::Sealing { sealed, .. } = &self.phase else { return None };
        (*sealed.get(self.seat?.index())?)?.shown()
    }

    /// Whether a discard now would leave each player with their drink.
    pub fn is_last_discard(&self) -> bool {
        self.hand_size <= 2
    }

    /// How many turns come before the viewer's next, this one included.
    /// A turn of their own that has begun is not their next.
    pub fn turns_until_own(&self) -> Option<usize> {
        let players = usize::from(self.players());
        Some((self.seat?.index() + players - self.turn.index() - 1) % players + 1)
    }

    pub fn must_discard(&self) -> bool {
        self.turns_taken >= self.options.turns
    }

    pub fn may_propose(&self) -> bool {
        self.phase == Phase::Turn { failed_trade: None } && !self.must_discard()
    }

    pub fn may_romance(&self) -> bool {
        self.options.romance && self.role().is_none() && !self.must_discard()
    }

    /// The cards in a workstation, with their positions.
    pub fn lying(&self, owner: Seat) -> impl Iterator<Item = (Slot, Redacted<Card>)> {
        let slots = self.workstations.get(owner.index()).into_iter().flatten().enumerate();
        slots.filter_map(|(index, slot)| Some((Slot::at(index), (*slot)?)))
    }

    /// What a swap or a clinical trial may take from a workstation.
    pub fn takeable(&self, owner: Seat) -> impl Iterator<Item = (Slot, Redacted<Card>)> {
        self.lying(owner).filter(|(_, card)| *card != Redacted::Shown(Card::Trial))
    }

    /// What a syringe may take from a workstation.
    pub fn extractable(&self, owner: Seat) -> impl Iterator<Item = (Slot, Redacted<Card>)> {
        self.takeable(owner).filter(|(_, card)| *card != Redacted::Shown(Card::Syringe))
    }

    /// The workstation that a seat picks from.
    pub fn source(&self, seat: Seat, purpose: Purpose) -> Seat {
        match purpose {
            Purpose::Take(reach) => reach.owner(seat, self.players()),
            Purpose::Drink => seat,
        }
    }

    pub fn pickable(&self, seat: Seat, purpose: Purpose) -> impl Iterator<Item = (Slot, Redacted<Card>)> {
        let is_number = |card: Redacted<Card>| card.shown().is_some_and(|card| Kind::Number.covers(card));
        self.takeable(self.source(seat, purpose)).filter(move |(_, card)| purpose != Purpose::Drink || is_number(*card))
    }

    /// Every kind that terms may name at this table.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        [Kind::X, Kind::Number, Kind::Syringe]
            .into_iter()
            .chain(self.deck().formulas.iter().copied().map(Kind::Formula))
    }
}
