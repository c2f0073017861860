//! The response to a fresh mail, to a reply to an invitation, and to a request that needs a yes.

use super::moves::listed;
use super::{Context, Letter, Link, Section, invitation, season};
use crate::catalog::Edition;
use crate::engine::{OptionKind, Stage};
use crate::person::{Contact, ContactList};
use crate::present::{Block, Words, story, when};
use crate::say;
use crate::service::invitations::{InvitationState, InvitationView, Offer};
use crate::service::outbox::{ResponseView, TopicView};
use crate::service::users::{TableState, TableSummary};
use crate::service::{OwnerRequest, PROPOSAL_LIFE, ResponsePart, Status, TablePlan};

pub(super) fn write(view: &ResponseView, ctx: Context) -> Letter {
    let (words, parts) = (ctx.words, &view.response.parts);
    let headline = words.get(headline(parts));
    let mut letter = match &view.about {
        TopicView::Nothing => Letter::about("Turnpost", headline, words),
        TopicView::Table(position, _) => Letter::about(&position.title(words), headline, words),
        TopicView::Invitation(invitation) => Letter::about(&invitation::place(invitation, words), headline, words),
        TopicView::Season(overview) => Letter::about(&overview.season.name, headline, words),
    };
    for part in parts {
        match (part, &view.about) {
            (ResponsePart::Proposal(requests), _) => proposal(&mut letter, requests, view, ctx),
            (ResponsePart::Done(requests), _) => done(&mut letter, requests, &view.about),
            (ResponsePart::Refused(reason), about) => {
                letter.say(say!(words, "response-refused", reason = reason));
                letter.show(matches!(about, TopicView::Nothing).then(|| new_table_example(ctx)).into_iter().flatten());
            }
            (ResponsePart::Remark(sentence), _) => letter.say(sentence.clone()),
            (ResponsePart::Invitation, TopicView::Invitation(invitation)) => standing(&mut letter, invitation, ctx),
            (ResponsePart::Test, _) => letter.say(words.get("admin-test-text")),
            (ResponsePart::Help, _) => help(&mut letter, ctx),
            (ResponsePart::Rules, about) => rules(&mut letter, about.edition()),
            (ResponsePart::Standings, TopicView::Season(overview)) if overview.season.status != Status::Lobby => {
                letter.show(season::standings(&overview.standings, ctx));
            }
            (ResponsePart::Standings, _) => letter.say(words.get("season-has-not-started")),
            (ResponsePart::Tables, _) => tables(&mut letter, &view.tables, ctx),
            (ResponsePart::Invitation, _) => letter.say(words.get("invitation-withdrawn")),
        }
    }
    if ctx.takes_replies() && view.response.proposal().is_none() && !parts.contains(&ResponsePart::Help) {
        letter.body.extend(what_next(&view.about).map(|id| Section::Line(words.get(id))));
    }
    letter
}

fn headline(parts: &[ResponsePart]) -> &'static str {
    let of_part = |part: &ResponsePart| match part {
        ResponsePart::Proposal(_) => Some("response-title-confirm"),
        ResponsePart::Done(_) => Some("reply-title-done"),
        ResponsePart::Refused(_) => Some("response-title-refused"),
        ResponsePart::Invitation => Some("response-title-invitation"),
        ResponsePart::Help => Some("response-title-help"),
        ResponsePart::Rules => Some("mail-rules-link"),
        ResponsePart::Standings => Some("season-standings"),
        ResponsePart::Tables => Some("response-title-tables"),
        ResponsePart::Test => Some("admin-test-title"),
        ResponsePart::Remark(_) => None,
    };
    parts.iter().find_map(of_part).unwrap_or("response-title-answer")
}

/// The id of the line that says what a reply can do. An open invitation has said that already.
fn what_next(about: &TopicView) -> Option<&'static str> {
    match about {
        TopicView::Table(position, true) if position.ledger.stage == Stage::Lobby => Some("reply-as-host"),
        TopicView::Season(_) => Some("reply-to-season"),
        TopicView::Invitation(invitation) if invitation.state.may_accept() => None,
        _ => Some("reply-for-help"),
    }
}

fn proposal(letter: &mut Letter, requests: &[OwnerRequest], view: &ResponseView, ctx: Context) {
    let words = ctx.words;
    letter.say(words.get("response-proposal"));
    letter.show([Block::List(requests.iter().map(|request| describe(request, &view.about, words)).collect())]);
    for request in requests {
        if let OwnerRequest::NewTable(plan) = request {
            letter.show(terms(plan, words));
        }
    }
    letter.ask_yes_or_no(say!(words, "response-say-yes", time = when::span(PROPOSAL_LIFE, words)), ctx);
    letter.footnote(words.get("response-not-you"));
    letter.footnote(words.get("response-keep-private"));
}

fn done(letter: &mut Letter, requests: &[OwnerRequest], about: &TopicView) {
    let words = letter.words;
    letter.say(words.get("response-done"));
    letter.show([Block::List(requests.iter().map(|request| describe(request, about, words)).collect())]);
    let makes_table =
        requests.iter().any(|request| matches!(request, OwnerRequest::NewTable(_) | OwnerRequest::Rematch));
    if makes_table && matches!(about, TopicView::Table(position, _) if position.ledger.stage == Stage::Lobby) {
        letter.say(words.get("response-starts-itself"));
    }
}

/// Each is worded as an order, so that it serves both before and after it is done.
fn describe(request: &OwnerRequest, about: &TopicView, words: Words) -> String {
    let (is_lobby, is_host) = match about {
        TopicView::Table(position, is_host) => {
            (position.ledger.was_cancelled() || position.ledger.stage == Stage::Lobby, *is_host)
        }
        _ => (true, false),
    };
    match request {
        OwnerRequest::Name(name) => say!(words, "request-name", name = name),
        OwnerRequest::Zone(zone) => say!(words, "request-zone", zone = zone),
        OwnerRequest::Language(language) => say!(words, "request-language", language = language),
        OwnerRequest::Vacation { days } => {
            say!(words, "request-vacation", days = usize::from(days.unwrap_or_default()))
        }
        OwnerRequest::EndVacation => words.get("request-end-vacation"),
        OwnerRequest::SetSubscribed(true) => words.get("request-subscribe"),
        OwnerRequest::SetSubscribed(false) => words.get("request-unsubscribe"),
        OwnerRequest::NewTable(plan) => {
            let game = Edition::find(&plan.game).map_or_else(|_| plan.game.clone(), |edition| edition.title(words));
            match &plan.invitees[..] {
                [] => say!(words, "request-new-table", game = game),
                invitees => say!(words, "request-new-table-with", game = game, people = people(invitees)),
            }
        }
        OwnerRequest::Invite(typed) => {
            let people = ContactList::read(typed).map_or_else(|_| typed.clone(), |list| people(&list.contacts));
            match about {
                TopicView::Table(position, _) if position.ledger.stage == Stage::Playing && !is_lobby => {
                    say!(words, "request-substitute", people = people)
                }
                _ => say!(words, "request-invite", people = people),
            }
        }
        OwnerRequest::AddBot => words.get("request-bot"),
        OwnerRequest::Start => words.get("request-start"),
        OwnerRequest::Cancel => words.get("request-cancel"),
        OwnerRequest::KeepSeat => words.get("request-keep-seat"),
        OwnerRequest::Rematch => words.get("request-rematch"),
        OwnerRequest::ReplaceLink => words.get("request-new-link"),
        OwnerRequest::Resign => words.get(match about {
            TopicView::Season(overview) if overview.season.status == Status::Lobby => "request-leave-roster",
            TopicView::Season(overview) if overview.season.status == Status::Playing => "request-ask-out",
            TopicView::Season(_) => "request-leave-next",
            _ if is_lobby && is_host => "request-cancel",
            _ if is_lobby => "request-leave",
            _ => "request-resign",
        }),
    }
}

fn people(contacts: &[Contact]) -> String {
    let one = |Contact { name, address }: &Contact| {
        if name.is_empty() { address.to_string() } else { format!("{name} <{address}>") }
    };
    contacts.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// The table as it would be, so that a slip shows before anyone is invited.
fn terms(plan: &TablePlan, words: Words) -> Vec<Block> {
    let Ok(setup) = plan.setup() else { return Vec::new() };
    let mut blocks =
        Vec::from_iter((!plan.name.is_empty()).then(|| Block::Text(say!(words, "terms-name", name = setup.name()))));
    blocks.extend(setup.preview().iter().flat_map(|position| position.observation.preview(words)));
    let skipped = plan.options.iter().flat_map(|(key, value)| (setup.edition.skipped_lines)(key, value));
    blocks.extend(
        skipped.map(|line| Block::Hint(say!(words, "file-line-skipped", line = line.number, text = line.text))),
    );
    blocks.push(Block::Text(story::deadline(setup.deadline, words)));
    blocks.extend((plan.bots > 0).then(|| Block::Text(say!(words, "response-bots", count = plan.bots))));
    blocks
}

fn standing(letter: &mut Letter, invitation: &InvitationView, ctx: Context) {
    let words = ctx.words;
    match (&invitation.state, &invitation.offer) {
        (InvitationState::Accepted(_), Offer::Season { replaces: None, .. }) => letter.say(words.get("season-joined")),
        (InvitationState::Accepted(_), _) => letter.say(words.get("response-accepted")),
        (InvitationState::Open, _) => letter.say(invitation.title(words)),
        _ => letter.show(invitation.explanation(words).map(Block::Text)),
    }
    if invitation.state.may_accept() {
        letter.ask_yes_or_no(words.get("reply-to-invitation"), ctx);
    }
}

fn new_table_example(ctx: Context) -> [Block; 2] {
    let example = ctx.words.get("response-new-example");
    [Block::Text(say!(ctx.words, "response-how-to-start", address = ctx.club_address())), Block::Code(example)]
}

fn help(letter: &mut Letter, ctx: Context) {
    let words = ctx.words;
    letter.show(new_table_example(ctx));
    letter.show([Block::List(Edition::all().map(|edition| options_line(edition, words)).collect())]);
    letter.say(words.get("response-help-new"));
    letter.show([Block::Heading(words.get("reply-help-heading")), listed(words.get("response-help"))]);
    letter.show([Block::Text(words.get("reply-help-confirmed")), listed(words.get("reply-help-account"))]);
}

/// The command for one game, with each option and what it takes.
fn options_line(edition: &Edition, words: Words) -> String {
    let options = edition.options.iter().map(|spec| match spec.kind {
        OptionKind::Flag => format!("{}=true", spec.key),
        OptionKind::OneOf(choices) => format!("{}={}", spec.key, choices.join("/")),
        OptionKind::Number { least, most, .. } => format!("{}={least}…{most}", spec.key),
        OptionKind::File => {
            format!("{}={}, {}", spec.key, edition.built_in.join("/"), words.get("response-attach-board"))
        }
    });
    format!("new {}: {}", edition.id, options.collect::<Vec<_>>().join(", "))
}

fn rules(letter: &mut Letter, of: Option<&'static Edition>) {
    let words = letter.words;
    for edition in of.map_or_else(|| Edition::all().collect(), |edition| vec![edition]) {
        letter.body.push(Section::Chapter(edition.title(words)));
        letter.show((edition.rules_page)(words));
    }
}

fn tables(letter: &mut Letter, tables: &[(TableSummary, String)], ctx: Context) {
    let words = ctx.words;
    letter.say(words.get(if tables.is_empty() { "response-no-tables" } else { "response-tables" }));
    for (table, token) in tables {
        let state = match &table.state {
            TableState::Playing { is_kept_by_bot: true, .. } => words.get("home-kept-by-bot"),
            TableState::Playing { is_paused: true, .. } => words.get("home-paused"),
            TableState::Playing { awaited, .. } => story::waiting_for(awaited, &table.audience(words)),
            _ => words.get("response-not-started"),
        };
        letter.body.push(Section::Labelled { label: table.title(words), text: state });
        let page = Link::to(words.get("mail-seat-button"), ctx.page(&table.token.path()));
        let link =
            page.or_else(|| Link::to(words.get("mail-write-to-table"), ctx.with_token(token).new_mail("status")));
        letter.body.extend(link.map(Section::Link));
    }
}
