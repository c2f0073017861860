//! How a season's seating and its tables' secrets follow from its own secret and its players' shouts. `docs/audit.md`
//! specifies it, so it never changes.

use serde::{Deserialize, Serialize};

use super::Seating;
use crate::engine::{Dice, Hash, Receipt, Secret};

/// What an export holds of it.
#[derive(Serialize, Deserialize)]
pub struct Proof {
    pub commitment: Hash,
    /// There is one for each player who was on the roster at the start, in its order.
    pub shouts: Vec<String>,
    /// It gives every table's cards away, so it is kept back until the last table has ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<Hash>,
}

/// A season's commitment as a receipt. No event has the number 0.
pub fn receipt(commitment: Hash) -> Receipt {
    Receipt { number: 0, hash: commitment }
}

/// One of a season's tables, as it is drawn.
pub struct Draw {
    /// It has each seat's player, by their place on the roster from 0.
    pub players: Vec<usize>,
    pub secret: Secret,
}

impl Draw {
    /// `seating` must be for as many players as there are shouts.
    pub fn all(secret: &Secret, shouts: &[String], seating: &Seating) -> Vec<Draw> {
        let key = secret.dice_key(shouts);
        // The order of joining must decide nothing, such as who gets an extra game.
        let mut order: Vec<usize> = (0..seating.players).collect();
        Dice::new(key, 1).shuffle(&mut order);
        let draw = |(number, places): (u32, Vec<usize>)| Draw {
            players: places.into_iter().map(|place| order[place]).collect(),
            secret: Secret::new(Hash::keyed(&key.0, &[b"turnpost/1/table", &number.to_be_bytes()]).0),
        };
        (1..).zip(seating.layout()).map(draw).collect()
    }
}
