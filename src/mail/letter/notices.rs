//! Letters about a seat or a table that their reader no longer has, and about their name.

use super::{Context, Letter};
use crate::catalog::{Edition, Position};
use crate::engine::TableId;
use crate::present::story;
use crate::service::outbox::SeatLoss;
use crate::{paths, say};

pub(super) fn seat_lost(position: &Position, loss: &SeatLoss, ctx: Context) -> Letter {
    let words = ctx.words;
    let (headline, text) = match loss {
        SeatLoss::GivenToBot => ("mail-given-to-bot", words.get("mail-given-to-bot-text")),
        SeatLoss::Moved => ("mail-seat-lost", words.get("mail-seat-moved-text")),
        SeatLoss::RemovedBy(host) => ("mail-removed", say!(words, "mail-removed-text", who = host.subject(words))),
        SeatLoss::TakenOverBy(player) => {
            ("mail-seat-lost", say!(words, "mail-taken-over-text", who = player.subject(words)))
        }
    };
    let mut letter = Letter::about(&position.title(words), words.get(headline), words);
    letter.say(text);
    if matches!(loss, SeatLoss::GivenToBot | SeatLoss::TakenOverBy(_)) {
        letter.button(words.get("link-public"), ctx.page(&paths::table(position.table())));
        letter.receipt(position);
    }
    letter.mail_links(ctx);
    letter
}

pub(super) fn table_lost(table: &TableId, edition: &Edition, is_damaged: bool, ctx: Context) -> Letter {
    let words = ctx.words;
    let title = say!(words, "table-title-alone", game = edition.title(words), tag = story::tag(table));
    let mut letter = Letter::about(&title, words.get("mail-abandoned"), words);
    letter.say(words.get(if is_damaged { "mail-table-damaged-text" } else { "mail-table-purged-text" }));
    letter.mail_links(ctx);
    letter
}

pub(super) fn renamed(name: &str, ctx: Context) -> Letter {
    let words = ctx.words;
    let mut letter = Letter::new(words.get("mail-renamed"), words.get("mail-renamed"), words);
    letter.say(say!(words, "mail-renamed-text", name = name));
    letter.mail_links(ctx);
    letter
}
