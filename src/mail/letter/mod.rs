//! What each mail says. A [`Letter`] is written once, and drawn both as plain text and as HTML.

mod answer;
mod choice;
mod digest;
mod email_token;
mod fit;
mod html;
mod invitation;
mod moves;
mod notices;
mod opening;
pub mod plain;
mod plan;
mod season;
mod seat;

use std::collections::BTreeMap;

use super::MailSettings;
use super::inbound::{BOTTOM_MARK, TOP_MARK};
use crate::catalog::Position;
use crate::engine::Seat;
use crate::present::{Block, Board, Face, Path, Words};
use crate::service::Links;
use crate::service::outbox::{Content, OutgoingMail};
use crate::service::seasons::Season;
use crate::{paths, say};

pub struct Letter {
    pub subject: String,
    words: Words,
    title: String,
    body: Vec<Section>,
    /// The small print.
    foot: Vec<Section>,
}

#[derive(Clone)]
enum Section {
    Block(Block),
    /// The one thing to do next.
    Button(Link),
    Link(Link),
    /// Moves in words, each leading to the page that confirms it.
    Shortcuts(Vec<Link>),
    Cards {
        label: String,
        cards: Vec<(Face, Option<Target>)>,
    },
    /// `links` are by a square's choice. Text has no links on a board, and lists its `paths` instead.
    Board {
        board: Board,
        links: BTreeMap<String, String>,
        paths: Vec<Path>,
    },
    /// A paragraph that opens with its own heading.
    Labelled {
        label: String,
        text: String,
    },
    /// Small print that is never broken, since it holds what is to be copied.
    Line(String),
    /// Digits to be typed.
    Code(String),
    /// Begins one table's part of a digest.
    Chapter(String),
    /// What somebody else wrote, set off so that it cannot pass for our words.
    Quote {
        by: String,
        text: String,
    },
}

#[derive(Clone)]
struct Link {
    label: String,
    url: String,
}

/// Where a card leads.
#[derive(Clone)]
enum Target {
    /// The page that confirms the one move that the card stands for.
    Move(String),
    /// The seat's page, with the card chosen.
    Seat(String),
}

impl Target {
    fn url(&self) -> &str {
        let (Target::Move(url) | Target::Seat(url)) = self;
        url
    }
}

/// What every letter is written with.
#[derive(Clone, Copy)]
struct Context<'a> {
    links: &'a Links,
    settings: &'a MailSettings,
    words: Words,
    unsubscribe_url: Option<&'a str>,
}

impl Context<'_> {
    fn takes_replies(&self) -> bool {
        self.settings.reply_address.is_some()
    }
}

pub fn write(mail: &OutgoingMail, links: &Links, settings: &MailSettings) -> Letter {
    let words = Words::new(mail.language);
    let ctx = Context { links, settings, words, unsubscribe_url: mail.unsubscribe_url.as_deref() };
    match &mail.content {
        Content::SignIn { url, good_for, code, code_good_for } => {
            email_token::sign_in(url, *good_for, code, *code_good_for, words)
        }
        Content::NewAddress { url, good_for } => email_token::new_address(url, *good_for, words),
        Content::Invitation(view) => invitation::write(view, links, words),
        Content::InvitationEnded(view) => invitation::ended(view, links, words),
        Content::Seat(news) => seat::write(news, ctx),
        Content::Digest(all) => digest::write(all, ctx),
        Content::Season(overview, news, act) => season::news(overview, *news, act.as_ref(), ctx),
        Content::SeatLost(position, loss) => notices::seat_lost(position, loss, ctx),
        Content::TableLost { table, edition, is_damaged } => notices::table_lost(table, edition, *is_damaged, ctx),
        Content::Renamed(name) => notices::renamed(name, ctx),
    }
}

impl Letter {
    fn new(subject: String, title: String, words: Words) -> Letter {
        Letter { subject, words, title, body: Vec::new(), foot: Vec::new() }
    }

    /// With the name of its table or season in the subject.
    fn about(table: &str, headline: String, words: Words) -> Letter {
        Letter::new(say!(words, "mail-subject", headline = &headline, table = table), headline, words)
    }

    fn say(&mut self, text: String) {
        self.show([Block::Text(text)]);
    }

    fn show(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.body.extend(blocks.into_iter().map(Section::Block));
    }

    fn button(&mut self, label: String, url: String) {
        self.body.push(Section::Button(Link { label, url }));
    }

    fn quote(&mut self, by: String, text: String) {
        self.body.push(Section::Quote { by, text });
    }

    fn footnote(&mut self, text: String) {
        self.foot.push(Section::Block(Block::Hint(text)));
    }

    fn receipt(&mut self, position: &Position) {
        self.foot.push(receipt(position, self.words));
    }

    fn season_receipt(&mut self, season: &Season) {
        if let Some(receipt) = season.receipt {
            self.foot.push(Section::Line(say!(self.words, "mail-receipt", receipt = receipt.to_string())));
        }
    }

    fn mail_links(&mut self, ctx: Context) {
        self.footlink(self.words.get("mail-settings-link"), ctx.links.url(paths::MAIL_SETTINGS));
        if let Some(url) = ctx.unsubscribe_url {
            self.footlink(self.words.get("mail-unsubscribe-link"), url.to_owned());
        }
    }

    fn footlink(&mut self, label: String, url: String) {
        self.foot.push(Section::Link(Link { label, url }));
    }

    pub fn text(&self) -> String {
        format!("{TOP_MARK}\n\n{}\n\n{BOTTOM_MARK}\n", without_marks(&plain::letter(self)))
    }

    pub fn html(&self) -> String {
        html::letter(self)
    }
}

/// Both marks end in two brackets, whatever stands between them. Where each bracket follows a
/// letter or a digit, nothing that players write, alone or together, can spell one.
fn without_marks(drawn: &str) -> String {
    let before = std::iter::once(' ').chain(drawn.chars());
    drawn.chars().zip(before).map(|(c, before)| if c == ']' && !before.is_alphanumeric() { '］' } else { c }).collect()
}

fn receipt(position: &Position, words: Words) -> Section {
    Section::Line(say!(words, "mail-receipt", receipt = position.ledger.receipt().to_string()))
}

fn seated(position: &Position, words: Words) -> [Block; 2] {
    let audience = position.audience(words);
    let labels = Seat::all(position.ledger.seat_count()).map(|seat| audience.seat_label(seat));
    [Block::Heading(words.get("mail-seated")), Block::List(labels.collect())]
}
