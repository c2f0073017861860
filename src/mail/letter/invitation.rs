//! An invitation, to a table or to a season. It is often the first that its reader hears of Turnpost.

use super::{Context, Letter, seated};
use crate::catalog::Position;
use crate::present::{Block, Words, story};
use crate::service::invitations::{InvitationView, Offer};
use crate::service::seasons::player_name;
use crate::{paths, say};

pub(super) fn write(view: &InvitationView, ctx: Context) -> Letter {
    let words = ctx.words;
    let mut letter = opening(view, words);
    letter.button(words.get("mail-invitation-button"), ctx.page(&view.path));
    letter.ask_yes_or_no(words.get("reply-to-invitation"), ctx);
    let about = (view.edition().label)(words);
    letter.show([Block::Heading(about.title), Block::Text(about.help)]);
    match &view.offer {
        Offer::Table { position, expected_players, .. } => terms_of_table(&mut letter, position, *expected_players),
        Offer::Season { season, .. } => {
            letter.show(season.terms(words));
            letter.show([Block::Heading(words.get("season-scoring")), season.scoring_rules(words)]);
            letter.season_receipt(season);
        }
    }
    letter.footlink(words.get("mail-rules-link"), ctx.page_or_reply(&paths::rules(view.edition().id), "rules"));
    letter.footnote(words.get("mail-invitation-unwanted"));
    letter.footlink(words.get("mail-invitation-refuse"), ctx.page_or_reply(&paths::refuse(&view.path), "unsubscribe"));
    letter
}

fn opening(view: &InvitationView, words: Words) -> Letter {
    let name = &view.inviter(words);
    let game = &view.edition().title(words);
    let (title, text) = match &view.offer {
        Offer::Table { substitute_for: None, .. } => {
            (say!(words, "mail-invitation", name = name, game = game), say!(words, "mail-invitation-text", name = name))
        }
        Offer::Table { substitute_for: Some(seat), .. } => (
            say!(words, "mail-substitute", name = name, game = game),
            say!(words, "mail-substitute-text", name = name, seat = *seat),
        ),
        Offer::Season { replaces: None, .. } => (view.title(words), words.get("season-invitation-text")),
        Offer::Season { replaces: Some(player), .. } => {
            (view.title(words), say!(words, "season-invitation-replaces", name = player_name(player, words)))
        }
    };
    let mut letter = Letter::new(title.clone(), title, words);
    letter.say(text);
    if let Offer::Table { position, .. } = &view.offer
        && !position.name.is_empty()
    {
        letter.say(say!(words, "terms-name", name = &position.name));
    }
    letter
}

fn terms_of_table(letter: &mut Letter, position: &Position, expected_players: usize) {
    let words = letter.words;
    letter.show(position.observation.preview(words));
    letter.show([
        Block::Heading(words.get("mail-invitation-pace")),
        Block::Text(position.length(expected_players, words)),
        Block::Text(story::deadline(position.ledger.header.deadline(), words)),
    ]);
    letter.show(seated(position, words));
    letter.receipt(position);
}

pub(super) fn ended(view: &InvitationView, ctx: Context) -> Letter {
    let words = ctx.words;
    let mut letter = Letter::about(&place(view, words), words.get("mail-invitation-ended"), words);
    letter.show(view.explanation(words).map(Block::Text));
    letter.footlink(words.get("mail-invitation-refuse"), ctx.page_or_reply(&paths::refuse(&view.path), "unsubscribe"));
    letter
}

/// The name of the table or the season.
pub(super) fn place(view: &InvitationView, words: Words) -> String {
    match &view.offer {
        Offer::Table { position, .. } => position.title(words),
        Offer::Season { season, .. } => season.name.clone(),
    }
}
