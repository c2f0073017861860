//! A move that a link in a mail offers, looked at before it is made.

use crate::engine::DecisionId;
use crate::present::{Input, Words};
use crate::service::{Error, Result, SeatToken, SeatView, Service};

impl Service {
    /// A move as it would be written down, without making it.
    pub fn try_move(&self, token: &SeatToken, decision: &DecisionId, text: &str) -> Result<String> {
        self.db.read(|conn| {
            let admitted = self.admit(conn, token)?;
            let loaded = self.load(conn, &admitted.table_id)?;
            let seat = loaded.seat_with_id(admitted.id).ok_or(Error::BadLink)?;
            if loaded.ledger().decision(seat).as_ref() != Some(decision) {
                return Err(Error::Stale);
            }
            Ok(loaded.table.try_move(seat, text)?)
        })
    }
}

impl SeatView {
    /// What a form says beside this move, where it spells each one out.
    pub fn meaning_of(&self, text: &str, words: Words) -> Option<String> {
        let position = self.position();
        position.sight.forms(&position.audience(words)).into_iter().find_map(|(verb, form)| {
            let value = text.strip_prefix(verb.word)?.trim_start();
            let [Input::Radios { groups, .. }] = form.inputs.as_slice() else { return None };
            let pick = groups.iter().flat_map(|group| &group.picks).find(|pick| pick.value == value);
            pick.map(|pick| pick.label.clone())
        })
    }
}
