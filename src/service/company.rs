//! Table talk, whispers, private notes and a seat's language. None of it is in the log.

use super::limits::Limit;
use super::post::Occasion;
use super::sitting::Sitting;
use super::{Nonce, Result, SeatToken, Service};
use crate::engine::{Seat, Span, Stage, text};
use crate::present::Language;
use crate::refusal;
use crate::store::talk::{self, Remark};

pub const MAX_REMARK_CHARS: usize = 500;
pub const MAX_NOTES_CHARS: usize = 4000;
/// Whispers made within this time go in one mail.
const WHISPER_BATCH: Span = Span::minutes(2);

impl Service {
    /// Says something to the table, or with a `listener` to one seat.
    pub fn say(&self, token: &SeatToken, listener: Option<Seat>, typed: &str, nonce: &Nonce) -> Result<()> {
        self.amend_as(token, |sitting, seat| {
            let content = [&[listener.map_or(0, Seat::number)], typed.as_bytes()];
            if self.first_time(sitting.conn, nonce, &content)? {
                sitting.say(seat, listener, typed)?;
            }
            Ok(())
        })
        .map(drop)
    }

    pub fn keep_notes(&self, token: &SeatToken, typed: &str) -> Result<()> {
        let notes: String = typed.trim_end().chars().filter(|c| !c.is_control() || matches!(c, '\n' | '\t')).collect();
        if notes.chars().count() > MAX_NOTES_CHARS {
            return Err(refusal!("notes-too-long", limit = MAX_NOTES_CHARS).into());
        }
        self.amend_as(token, |sitting, seat| {
            sitting.seat_row(seat).notes = notes;
            Ok(())
        })
        .map(drop)
    }

    /// For this seat's pages and mail, so that it holds in a browser that keeps no cookies.
    pub fn choose_seat_language(&self, token: &SeatToken, language: Language) -> Result<()> {
        self.amend_as(token, |sitting, seat| {
            sitting.seat_row(seat).language = Some(language.code().to_owned());
            Ok(())
        })
        .map(drop)
    }
}

impl Sitting<'_> {
    pub fn say(&mut self, seat: Seat, listener: Option<Seat>, typed: &str) -> Result<()> {
        let text = text::one_line(typed);
        match text.chars().count() {
            0 => return Err(refusal!("remark-is-empty").into()),
            length if length > MAX_REMARK_CHARS => {
                return Err(refusal!("remark-too-long", limit = MAX_REMARK_CHARS).into());
            }
            _ => {}
        }
        if let Some(listener) = listener {
            // In a lobby a listener could yet leave, and their whisper would then read as said to all.
            if self.ledger().stage == Stage::Lobby {
                return Err(refusal!("table-has-not-started").into());
            }
            if listener == seat || self.sitters.get(listener.index()).is_none_or(|sitter| sitter.row.vacated) {
                return Err(refusal!("nobody-to-whisper-to", seat = listener).into());
            }
            self.tell_once(listener, &Occasion::Whispers {}, self.now + WHISPER_BATCH)?;
        }
        let (table_id, speaker) = (self.row.id.clone(), self.sitter(seat).row.clone());
        self.service.spend(self.conn, Limit::RemarksBy(speaker.id))?;
        // Erasing a player can take the last remarks away, and a number once mailed must not come round again.
        let mailed = self.sitters.iter().map(|sitter| sitter.row.mailed_talk).max().unwrap_or(0);
        let remark = Remark {
            number: talk::last_number(self.conn, &table_id)?.max(mailed) + 1,
            table_id,
            speaker_id: speaker.id,
            listener_id: listener.map(|listener| self.sitter(listener).row.id),
            account_id: speaker.account_id,
            text,
            said_at: self.now,
        };
        Ok(talk::insert(self.conn, &remark)?)
    }
}
