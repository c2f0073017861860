//! What an answer says to `rules`, `history`, `export` and the like.

use super::{Context, Letter, season};
use crate::catalog::{Edition, Position};
use crate::mail::transport::Attachment;
use crate::present::{Block, Review, Words, story};
use crate::say;
use crate::service::Enquiry;
use crate::service::outbox::SeatNews;

/// A longer history is attached, since a client would clip the letter.
const MOST_EVENTS: usize = 300;

pub(super) fn title(enquiry: Enquiry, words: Words) -> String {
    words.get(match enquiry {
        Enquiry::Rules => "mail-rules-link",
        Enquiry::History => "link-history",
        Enquiry::Export => "mail-export",
        Enquiry::Review => "review-link",
        Enquiry::Notes => "notes-title",
        Enquiry::Standings => "season-standings",
    })
}

pub(super) fn write(letter: &mut Letter, asked: &[Enquiry], news: &SeatNews, ctx: Context) {
    let (position, enclosures, words) = (news.view.position(), &news.enclosures, ctx.words);
    for (place, enquiry) in asked.iter().enumerate() {
        // The first is the letter's own title.
        letter.show((place > 0).then(|| Block::Heading(title(*enquiry, words))));
        match enquiry {
            Enquiry::Rules => letter.show((position.edition.rules_page)(words)),
            Enquiry::History => history(letter, position),
            Enquiry::Export => enclosures.export.iter().for_each(|file| export(letter, position, file)),
            Enquiry::Review if enclosures.review.is_empty() => letter.say(words.get("review-later")),
            Enquiry::Review => letter.show(enclosures.review.iter().flat_map(|part| review(part, words))),
            Enquiry::Notes if news.view.notes.is_empty() => letter.say(words.get("mail-no-notes")),
            Enquiry::Notes => letter.show([Block::List(news.view.notes.lines().map(str::to_owned).collect())]),
            Enquiry::Standings => match &enclosures.standings {
                Some(overview) => letter.show(season::standings(&overview.standings, ctx)),
                None => letter.say(words.get("mail-no-season")),
            },
        }
    }
    letter.show((!asked.is_empty()).then(|| Block::Heading(words.get("reply-title-status"))));
}

fn history(letter: &mut Letter, position: &Position) {
    let words = letter.words;
    let events: Vec<String> = position
        .ledger
        .entries
        .iter()
        .map(|entry| format!("{}. {}", entry.number, position.tell(entry, words)))
        .collect();
    if events.len() <= MOST_EVENTS {
        return letter.show([Block::List(events)]);
    }
    let name = format!("history-{}.txt", story::tag(position.table()));
    letter.say(say!(words, "mail-history-attached", file = &name));
    letter.attachments.push(Attachment {
        name,
        media_type: "text/plain; charset=utf-8",
        content: events.join("\n") + "\n",
    });
}

fn export(letter: &mut Letter, position: &Position, file: &str) {
    let words = letter.words;
    let name = format!("{}-{}.json", position.edition.id, story::tag(position.table()));
    letter.say(match position.ledger.stage.is_over() {
        true => say!(words, "mail-export-whole", file = &name),
        false => say!(words, "mail-export-public", file = &name),
    });
    letter.show([Block::Code(format!("turnpost verify {name} --receipt {}", position.ledger.receipt()))]);
    letter.say(words.get("mail-export-receipts"));
    let is_sound = Edition::verify(file.as_bytes(), &[]).is_ok();
    letter.say(words.get(if is_sound { "mail-export-sound" } else { "mail-export-unsound" }));
    letter.attachments.push(Attachment { name, media_type: "application/json", content: file.to_owned() });
}

fn review(part: &Review, words: Words) -> Vec<Block> {
    let mut blocks = Vec::from_iter(part.heading.clone().map(Block::Heading));
    blocks.push(Block::List(part.summary.clone()));
    for moment in &part.moments {
        blocks.push(Block::Heading(moment.title.clone()));
        blocks.extend(moment.position.iter().cloned());
        for (id, lines) in [("review-known", &moment.known), ("review-hindsight", &moment.hindsight)] {
            if !lines.is_empty() {
                blocks.extend([Block::Subheading(words.get(id)), Block::List(lines.clone())]);
            }
        }
    }
    blocks
}
