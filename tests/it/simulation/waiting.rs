//! Whoever is awaited has been mailed, or their page says why not.

use turnpost::engine::{Span, Time};
use turnpost::service::{Account, AccountId, users};
use turnpost::store::accounts;

use super::Fault;
use super::run::Run;
use super::world::{seat_of, tokens_in};
use crate::transport::sink::Received;

/// A player who has just moved is given a few minutes to move again.
const GRACE: Span = Span::minutes(10);

/// A decision that a table waits for from a person with an account.
pub struct Wait {
    seat: i64,
    owner: i64,
    decision: String,
    since: Time,
    is_settled: bool,
}

impl Run {
    pub fn note_waits(&mut self) {
        let mut earlier = std::mem::take(&mut self.waits);
        for (id, seat) in &self.world.seats {
            let Some((owner, decision)) = seat.owner.zip(seat.awaited_for.clone()) else { continue };
            let known =
                earlier.iter().position(|wait| wait.seat == *id && wait.owner == owner && wait.decision == decision);
            let new = Wait { seat: *id, owner, decision, since: self.app.service.now(), is_settled: false };
            self.waits.push(known.map_or(new, |place| earlier.swap_remove(place)));
        }
    }

    pub fn cross_off_waits(&mut self, who: usize, mail: &Received) {
        let reader = self.world.account_of(&self.people[who]);
        let seats: Vec<i64> = tokens_in(&mail.text).filter_map(seat_of).collect();
        for wait in &mut self.waits {
            wait.is_settled |= Some(wait.owner) == reader && seats.contains(&wait.seat);
        }
    }

    pub fn check_waits(&mut self) {
        let service = &self.app.service;
        for wait in self.waits.iter_mut().filter(|wait| !wait.is_settled && service.now() - wait.since > GRACE) {
            wait.is_settled = true;
            let owner: Account =
                service.database().read(|conn| accounts::find(conn, AccountId(wait.owner))).unwrap().unwrap().into();
            let waiting = users::waiting_tables(service, &owner, 0, 100).unwrap().items;
            let own = waiting.iter().find(|table| seat_of(&table.token.to_string()) == Some(wait.seat)).unwrap();
            let page = self.app.browser().get(&own.token.path());
            if page.texts(".unmailed").is_empty() {
                let detail = format!("{} at {}", owner.address, self.world.describe(&own.token.path()));
                self.faults
                    .push(Fault::new("someone is awaited with no mail, and their page does not say why", detail));
            }
        }
    }
}
