//! A player's moves and standing orders.

use super::post::Occasion;
use super::sitting::Sitting;
use super::{Error, Nonce, Result, SeatToken, Service};
use crate::catalog::Position;
use crate::engine::{Actor, DecisionId, Entry, Line, Seat, Stage, Submitted, TableId, Viewer};
use crate::refusal;

/// Orders that answer each other cannot run for ever.
const MAX_OBEYED: usize = 200;

/// Past this, a move that is not awaited, such as taking a card back once more, is refused.
const MAX_MOVES_A_QUESTION: usize = 40;

impl Service {
    /// Stores a move durably, lets the bots answer, and gives the position that results.
    /// With `at`, the token must be for that table.
    pub fn play(&self, token: &SeatToken, at: Option<&TableId>, decision: &DecisionId, text: &str) -> Result<Position> {
        let (seat, loaded) = self.amend_as(token, |sitting, seat| {
            if at.is_some_and(|table| *table != sitting.row.id) {
                return Err(Error::BadLink);
            }
            sitting.play_in_person(seat, decision, text)?;
            Ok(seat)
        })?;
        Ok(self.let_bots_answer(loaded).position(Viewer::Seat(seat)))
    }

    /// Sets or revokes a standing order. One that covers the present question acts at once.
    pub fn instruct(&self, token: &SeatToken, text: &str, nonce: &Nonce) -> Result<()> {
        let ((), loaded) = self.amend_as(token, |sitting, seat| {
            // The first click may already have used the order up, and a second would renew it.
            if self.first_time(sitting.conn, nonce, &[text.as_bytes()])? {
                sitting.instruct(seat, text)
            } else {
                Ok(())
            }
        })?;
        self.let_bots_answer(loaded);
        Ok(())
    }
}

impl Sitting<'_> {
    pub fn play_in_person(&mut self, seat: Seat, decision: &DecisionId, text: &str) -> Result<Submitted> {
        let optional = self.ledger().prompt(seat).filter(|prompt| !prompt.question.awaited);
        if let Some(prompt) = optional.filter(|_| self.ledger().decision(seat).as_ref() == Some(decision)) {
            self.at_most(MAX_MOVES_A_QUESTION, |entry| entry.number >= prompt.since && entry.mover() == Some(seat))?;
        }
        self.submit(Actor::Player, seat, decision, text)
    }

    /// Bounds whatever could be done and undone without end, since the log keeps it all.
    pub fn at_most(&self, limit: usize, counts: impl Fn(&Entry) -> bool) -> Result<()> {
        let done = self.ledger().entries.iter().filter(|entry| counts(entry)).count();
        if done < limit { Ok(()) } else { Err(refusal!("done-too-often").into()) }
    }

    pub fn instruct(&mut self, seat: Seat, text: &str) -> Result<()> {
        if self.ledger().stage.is_over() {
            return Err(refusal!("table-is-over").into());
        }
        let sight = self.table.sight(Viewer::Seat(seat));
        Ok(sight.instruct(&mut self.seat_row(seat).orders, &Line::parse(text)?)?)
    }

    /// Runs before anyone is mailed, so that a seat with an order is never called.
    pub(super) fn obey_orders(&mut self) -> Result<()> {
        for _ in 0..MAX_OBEYED {
            let mut obeyed = false;
            for seat in self.seats() {
                obeyed |= self.ledger().stage == Stage::Playing && self.obey_order(seat)?;
            }
            if !obeyed {
                break;
            }
        }
        Ok(())
    }

    fn obey_order(&mut self, seat: Seat) -> Result<bool> {
        let mut orders = self.sitter(seat).row.orders.clone();
        // A player who has just taken a move back wants to choose in person.
        let open_to_orders =
            self.ledger().prompt(seat).is_some_and(|prompt| prompt.question.awaited && prompt.opened <= prompt.since);
        if orders.is_none() || !open_to_orders || self.held_by_bot(seat) {
            return Ok(false);
        }
        let mut rng = self.service.bot_rng(self.ledger(), seat);
        let obeyed = self.table.sight(Viewer::Seat(seat)).obey(&mut orders, &mut rng);
        let (Some(obeyed), Some(decision)) = (obeyed, self.ledger().decision(seat)) else { return Ok(false) };
        let event = self.ledger().receipt().number + 1;
        if self.submit(Actor::StandingOrder, seat, &decision, &obeyed.mv).is_err() {
            // The player is asked instead. Another seat's move must not fail for it.
            tracing::error!(game = self.edition.id, "a standing order gave an illegal move");
            return Ok(false);
        }
        self.seat_row(seat).orders = orders;
        if obeyed.improvised {
            self.tell(seat, &Occasion::Improvised { event }, self.now)?;
        }
        Ok(true)
    }
}
