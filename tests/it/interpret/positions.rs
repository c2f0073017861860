//! The questions that the sample replies answer. Ada is asked at seat 1, and the others are Bo, Cy and Di.

use rand::SeedableRng;
use turnpost::catalog::interpret::{Question, Reading, TextLine, interpret, yes_or_no};
use turnpost::catalog::{AnyTable, Edition};
use turnpost::engine::{BotKind, BotRng, Seat, Table};
use turnpost::games::chuzhak::Chuzhak;

use crate::antidote::lab::Lab;
use crate::conformance::{play_one, started};

const HANDS: [&str; 4] = ["N1 N3 R2 O2 BX syringe", "N2 O1 R1 C1 C2 NX", "O3 R3 C3 B1 B2 OX", "B3 W1 W2 W3 M1 CX"];

pub struct Asked {
    edition: &'static Edition,
    table: Box<dyn AnyTable>,
}

impl Asked {
    /// `act`, `seal` and `answer` are Antidote's, with the hand N1 N3 R2 O2 BX and a syringe. In Chuzhak, `move` can
    /// reach d4 and e5, and `egg` can go on c4 or f7.
    pub fn to(situation: &str) -> Asked {
        match situation {
            "act" => antidote(1, None),
            "seal" => antidote(2, Some("discard N2")),
            "answer" => antidote(2, Some("offer NX to 1")),
            "move" => chuzhak(["move to d4", "move to e5"]),
            "egg" => chuzhak(["egg c4", "egg f7"]),
            _ => panic!("no situation `{situation}`"),
        }
    }

    fn asking<T>(&self, typed: &str, read: fn(&[TextLine], &Question) -> T) -> T {
        let names = ["Ada", "Bo", "Cy", "Di"].map(str::to_owned);
        read(&TextLine::all(typed), &Question::new(self.edition, &*self.table, Seat::FIRST, &names))
    }

    pub fn reads(&self, typed: &str) -> Reading {
        self.asking(typed, interpret)
    }

    pub fn yes_or_no(&self, typed: &str) -> Option<bool> {
        self.asking(typed, yes_or_no)
    }
}

fn antidote(starter: u8, opening: Option<&str>) -> Asked {
    let mut lab = Lab::with("", &HANDS, serde_json::json!({"starter": starter}), 0);
    opening.into_iter().for_each(|text| drop(lab.play(starter, text)));
    Asked { edition: Edition::find("antidote").unwrap(), table: Box::new(lab.table) }
}

/// The first position of seeded random games in which both moves are legal.
fn chuzhak(moves: [&str; 2]) -> Asked {
    let allows = |table: &Table<Chuzhak>| moves.iter().all(|text| table.try_move(Seat::FIRST, text).is_ok());
    let found = (0..2000).find_map(|seed| {
        let mut table = started::<Chuzhak>(&Default::default(), 4, seed);
        let rng = &mut BotRng::seed_from_u64(seed);
        (0..40).any(|_| play_one(&mut table, BotKind::Random, rng) && allows(&table)).then_some(table)
    });
    Asked { edition: Edition::find("chuzhak").unwrap(), table: Box::new(found.expect("no game has such a position")) }
}
