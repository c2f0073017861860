//! Which moves are legal and what each does, from the public state and the mover's own hand.

use super::{Card, Event, Heading, Landing, Move, PublicState, Route, Square, Step, Tile, Toll};
use crate::engine::{Refusal, Seat, listed};
use crate::refusal;

/// Why a card cannot be played one way round.
enum Blocked {
    Wall,
    Pawn(Square),
}

impl PublicState {
    pub(super) fn decide(&self, seat: Seat, hand: &[Card], mv: Move) -> Result<Event, Refusal> {
        if self.asked() != Some(seat) {
            return Err(refusal!("nothing-is-asked"));
        }
        match (self.step, mv) {
            (Step::Start, Move::Start(square)) => self.check_start(square).map(|()| Event::Entered { seat, square }),
            (Step::Start, _) => Err(refusal!("chuzhak-start-first", squares = listed(self.free_starts()))),
            (Step::Move, Move::Play(card, heading)) => self.play(hand, card, heading).map(Event::Moved),
            (Step::Move, Move::To(square)) => self.only_route_to(hand, square).map(Event::Moved),
            (Step::Move, Move::Redraw(cards)) => check_held(hand, &cards).map(|()| Event::Discarded { seat, cards }),
            (Step::Move, _) => Err(refusal!("chuzhak-move-first")),
            (_, Move::Egg(square)) => match self.egg_refusal(square) {
                None => Ok(Event::Laid { seat, square }),
                Some(refusal) => Err(refusal(square.to_string())),
            },
            _ => Err(refusal!("chuzhak-egg-first")),
        }
    }

    pub fn free_starts(&self) -> impl Iterator<Item = Square> {
        self.layout().starts().filter(|square| self.pawn_on(*square).is_none())
    }

    /// The rules allow a start from which nobody could escape, so it is only kept from being offered.
    pub fn hopeful_starts(&self) -> impl Iterator<Item = Square> {
        self.free_starts().filter(|square| self.compartment.has_way_out(*square))
    }

    fn check_start(&self, square: Square) -> Result<(), Refusal> {
        if self.free_starts().any(|free| free == square) {
            return Ok(());
        }
        Err(refusal!("chuzhak-not-a-free-start", square = square.to_string(), squares = listed(self.free_starts())))
    }

    /// The squares that can take an egg.
    pub fn egg_targets(&self) -> impl Iterator<Item = Square> {
        self.layout().squares().filter(|square| self.egg_refusal(*square).is_none())
    }

    /// Returns a constructor, so that the search for a free square in every fold allocates nothing.
    fn egg_refusal(&self, square: Square) -> Option<fn(String) -> Refusal> {
        Some(match self.layout().tile(square) {
            None => |square| refusal!("chuzhak-off-the-board", square = square),
            Some(Tile::Hatch | Tile::Finish | Tile::Alien) => {
                |square| refusal!("chuzhak-takes-no-egg", square = square)
            }
            _ if self.has_egg(square) => |square| refusal!("chuzhak-has-an-egg", square = square),
            _ if self.pawn_on(square).is_some() => |square| refusal!("chuzhak-has-a-pawn", square = square),
            _ if self.layout().is_start(square) && self.is_boarding() => {
                |square| refusal!("chuzhak-start-is-kept", square = square)
            }
            _ => return None,
        })
    }

    /// Every way to play a card of the mover's sorted hand.
    pub fn routes(&self, hand: &[Card]) -> Vec<Route> {
        let plays = Card::tally(hand).flat_map(|(card, _)| Heading::ALL.map(|heading| (card, heading)));
        plays.filter_map(|(card, heading)| self.route(card, heading).ok()).collect()
    }

    fn route(&self, card: Card, heading: Heading) -> Result<Route, Blocked> {
        let (player, from) = self.mover().and_then(|player| Some((player, player.square?))).ok_or(Blocked::Wall)?;
        let mut via = self.layout().path(from, card, heading).ok_or(Blocked::Wall)?;
        let eggs = Toll::of(via.iter().any(|square| self.has_egg(*square)), player.tokens.first_aid);
        let to = via.pop().ok_or(Blocked::Wall)?;
        if self.pawn_on(to).is_some() {
            return Err(Blocked::Pawn(to));
        }
        let landing = if eggs == Toll::Transformed { Landing::Nothing } else { self.landing(to) };
        Ok(Route { seat: self.turn, card, heading, from, via, to, eggs, landing })
    }

    /// What a square does for a pawn that stops on it.
    pub fn landing(&self, square: Square) -> Landing {
        match self.layout().tile(square) {
            _ if self.layout().is_escape(square) => Landing::Escape,
            _ if self.has_egg(square) => Landing::Nothing,
            Some(Tile::Vaccine) if self.supply.vaccines > 0 => Landing::Vaccine,
            Some(Tile::FirstAid) if self.supply.first_aid > 0 => Landing::FirstAid,
            Some(Tile::Alien) => Landing::Fight,
            _ => Landing::Nothing,
        }
    }

    fn play(&self, hand: &[Card], card: Card, heading: Heading) -> Result<Route, Refusal> {
        check_held(hand, &[card])?;
        self.route(card, heading).map_err(|blocked| match blocked {
            Blocked::Wall => refusal!("chuzhak-hits-a-wall", play = Move::Play(card, heading).to_string()),
            Blocked::Pawn(square) => refusal!("chuzhak-stops-on-a-pawn", square = square.to_string()),
        })
    }

    fn only_route_to(&self, hand: &[Card], square: Square) -> Result<Route, Refusal> {
        let mut routes = self.routes(hand);
        let mut ends: Vec<Square> = routes.iter().map(|route| route.to).collect();
        ends.sort();
        ends.dedup();
        routes.retain(|route| route.to == square);
        let square = square.to_string();
        match routes.len() {
            1 => Ok(routes.remove(0)),
            0 if ends.is_empty() => Err(refusal!("chuzhak-no-card-fits")),
            0 => Err(refusal!("chuzhak-no-route", square = square, squares = listed(ends))),
            _ => {
                let plays = listed(routes.iter().map(|route| Move::Play(route.card, route.heading)));
                Err(refusal!("chuzhak-several-routes", square = square, plays = plays))
            }
        }
    }
}

fn check_held(hand: &[Card], wanted: &[Card]) -> Result<(), Refusal> {
    Card::tally(wanted).try_for_each(|(card, copies)| match hand.iter().filter(|held| **held == card).count() {
        0 => Err(refusal!("chuzhak-not-in-hand", card = card.to_string(), hand = listed(hand))),
        held if held < copies => Err(refusal!("chuzhak-only-one-held", card = card.to_string())),
        _ => Ok(()),
    })
}
