//! What each mail says. A [`Letter`] is written once, and drawn both as plain text and as HTML.

mod answer;
mod choice;
mod context;
mod digest;
mod email_token;
mod enquiries;
mod fit;
mod html;
mod invitation;
mod moves;
mod notices;
mod opening;
pub mod plain;
mod plan;
mod response;
mod season;
mod seat;

use std::collections::BTreeMap;

use self::context::{Context, Destination};
use super::MailSettings;
use super::inbound::{BOTTOM_MARK, TOP_MARK};
use super::transport::Attachment;
use crate::catalog::Position;
use crate::engine::Seat;
use crate::present::{Block, Board, Face, Path, Words};
use crate::service::Links;
use crate::service::outbox::{Content, OutgoingMail};
use crate::service::seasons::Season;
use crate::{paths, say};

pub struct Letter {
    pub subject: String,
    pub attachments: Vec<Attachment>,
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
    /// A row of small buttons that each open a reply. Plain text leaves it out, as another line says what to type.
    Replies {
        label: String,
        links: Vec<Link>,
    },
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
    to: Destination,
}

impl Link {
    /// Gives None where there is nowhere to lead.
    fn to(label: String, destination: Option<Destination>) -> Option<Link> {
        Some(Link { label, to: destination? })
    }
}

/// Where a card leads.
#[derive(Clone)]
enum Target {
    /// It confirms the one move that the card stands for.
    Move(Destination),
    /// It has the card chosen, and asks for the rest.
    Seat(Destination),
}

impl Target {
    fn destination(&self) -> &Destination {
        let (Target::Move(destination) | Target::Seat(destination)) = self;
        destination
    }
}

pub fn write(mail: &OutgoingMail, links: &Links, settings: &MailSettings) -> Letter {
    let ctx = Context::new(mail, links, settings);
    match &mail.content {
        Content::SignIn { path, good_for, code, code_good_for } => {
            email_token::sign_in(path, *good_for, code, *code_good_for, ctx)
        }
        Content::NewAddress { path, good_for } => email_token::new_address(path, *good_for, ctx),
        Content::Invitation(view) => invitation::write(view, ctx),
        Content::InvitationEnded(view) => invitation::ended(view, ctx),
        Content::Seat(news) => seat::write(news, ctx),
        Content::Digest(all) => digest::write(all, ctx),
        Content::Season(overview, news, act) => season::news(overview, *news, act.as_ref(), ctx),
        Content::SeatLost(position, loss) => notices::seat_lost(position, loss, ctx),
        Content::TableLost { table, edition, is_damaged } => notices::table_lost(table, edition, *is_damaged, ctx),
        Content::Response(view) => response::write(view, ctx),
        Content::Renamed(name) => notices::renamed(name, ctx),
    }
}

impl Letter {
    fn new(subject: String, title: String, words: Words) -> Letter {
        Letter { subject, attachments: Vec::new(), words, title, body: Vec::new(), foot: Vec::new() }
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

    fn button(&mut self, label: String, destination: Option<Destination>) {
        self.body.extend(Link::to(label, destination).map(Section::Button));
    }

    /// Says in one line what a reply can do, and offers the two answers as links.
    fn ask_yes_or_no(&mut self, line: String, ctx: Context) {
        if ctx.takes_replies() {
            self.show([Block::Key(line)]);
        }
        let answers = ["reply-yes", "reply-no"].map(|id| self.words.get(id));
        let links = answers.into_iter().filter_map(|answer| Link::to(answer.clone(), ctx.reply(&answer)));
        self.body.push(Section::Replies { label: String::new(), links: links.collect() });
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
        self.footlink(self.words.get("mail-settings-link"), ctx.page(paths::MAIL_SETTINGS));
        let unsubscribe = ctx.unsubscribe_path.and_then(|path| ctx.page_or_reply(path, "unsubscribe"));
        self.footlink(self.words.get("mail-unsubscribe-link"), unsubscribe);
    }

    fn footlink(&mut self, label: String, destination: Option<Destination>) {
        self.foot.extend(Link::to(label, destination).map(Section::Link));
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
