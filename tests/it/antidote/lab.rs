//! A table with a stacked deck. Hands may be short, so that each test shows only what matters.

use serde_json::{Value, json};
use turnpost::engine::{Actor, DecisionId, Game, Observation, Options, Outcome, Seat, Stage, Table, Viewer};
use turnpost::games::antidote::{Antidote, Card, Event, Variant};

use crate::conformance::{NOW, unsettled};

pub struct Lab {
    pub table: Table<Antidote>,
}

pub fn seat(number: u8) -> Seat {
    Seat::new(number).unwrap()
}

pub fn cards(codes: &str) -> Vec<Card> {
    codes.split_whitespace().map(|code| Card::from_code(code).unwrap()).collect()
}

/// From `placebo=true rounds=3`.
pub fn settings(options: &str) -> Variant {
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    Variant::from_pairs(&pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect::<Vec<_>>()).unwrap()
}

impl Lab {
    /// Rubiximab is the antidote, and seat 1 starts.
    pub fn new(options: &str, hands: &[&str]) -> Lab {
        Lab::with(options, hands, json!({}), 0)
    }

    /// `more` adds to the deal's event, or overrides it.
    pub fn with(options: &str, hands: &[&str], more: Value, seed: u64) -> Lab {
        let mut lab = Lab { table: unsettled(&settings(options), hands.len() as u8, seed) };
        lab.deal(hands, more);
        lab
    }

    pub fn deal(&mut self, hands: &[&str], more: Value) {
        let hands: Vec<_> = hands.iter().map(|hand| cards(hand)).collect();
        let mut deal = json!({"round": 1, "antidote": "R", "hands": hands, "starter": 1});
        deal.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self.impose(json!({"dealt": deal}));
    }

    pub fn impose(&mut self, event: Value) {
        self.table.impose(NOW, serde_json::from_value::<Event>(event).unwrap(), true);
    }

    /// Makes a move, and returns its event with all that follow from it.
    #[track_caller]
    pub fn play(&mut self, number: u8, text: &str) -> Value {
        let before = self.table.events().count();
        self.play_only(number, text);
        self.table.settle(NOW);
        json!(self.table.events().skip(before).map(|(_, event)| event).collect::<Vec<_>>())
    }

    /// Makes a move, and leaves what follows to the test.
    #[track_caller]
    pub fn play_only(&mut self, number: u8, text: &str) {
        if let Err(refusal) = self.table.play(NOW, Actor::Player, seat(number), text) {
            panic!("`{text}` at seat {number} is refused: {refusal:?}");
        }
    }

    /// Every seat makes the move with its own argument, starting with the seat whose turn it is.
    /// Returns the events of the last move.
    #[track_caller]
    pub fn all(&mut self, verb: &str, arguments: &str) -> Value {
        let mut moves: Vec<(u8, &str)> = (1..).zip(arguments.split_whitespace()).collect();
        moves.rotate_left(usize::from(self.turn()) - 1);
        let mut events = Value::Null;
        for (number, argument) in moves {
            events = self.play(number, &format!("{verb} {argument}"));
        }
        events
    }

    /// The id of the refusal that a move meets.
    #[track_caller]
    pub fn refusal(&self, number: u8, text: &str) -> &'static str {
        self.table.try_move(seat(number), text).map(|(_, event)| event).unwrap_err().id
    }

    /// Seat 0 is the public.
    pub fn observation(&self, number: u8) -> Observation<Antidote> {
        self.table.observation(Seat::new(number).map_or(Viewer::Public, Viewer::Seat)).unwrap()
    }

    pub fn view(&self, number: u8) -> Value {
        json!(self.observation(number).view)
    }

    pub fn last_notice(&self, number: u8) -> Value {
        json!(self.observation(number).notices.last())
    }

    pub fn hand(&self, number: u8) -> String {
        self.observation(number).view.hand.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn turn(&self) -> u8 {
        self.observation(0).view.turn.number()
    }

    pub fn awaited(&self) -> Vec<u8> {
        self.table.ledger().waiting_for().into_iter().map(Seat::number).collect()
    }

    pub fn decision(&self, number: u8) -> DecisionId {
        self.table.ledger().decision(seat(number)).unwrap()
    }

    pub fn legal_moves(&self, number: u8) -> Vec<String> {
        Antidote::menu(&self.observation(number).view).legal_moves()
    }

    #[track_caller]
    pub fn outcome(&self) -> Outcome {
        let Stage::Finished(outcome) = &self.table.ledger().stage else { panic!("the game goes on") };
        outcome.clone()
    }
}

pub fn numbers(seats: &[Seat]) -> Vec<u8> {
    seats.iter().map(|seat| seat.number()).collect()
}
