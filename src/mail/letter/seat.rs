//! A letter about one seat. Whatever its reason, it tells what no earlier one has told.

use super::opening::{self, Opening};
use super::{Context, Letter, Link, Section, answer, choice, enquiries, fit, moves, plain, plan, seated};
use crate::catalog::Position;
use crate::engine::{Stage, TIMEOUTS_BEFORE_BOT};
use crate::present::{Block, Scene, Words, story, when};
use crate::service::outbox::SeatNews;
use crate::service::table::{Remark, SeatView};
use crate::service::{MailReason, ReplyReport};
use crate::{paths, say};

/// Of the text part, without blank lines. What decides the move, and talk, are never cut to fit.
const ROUTINE_LINES: usize = 45;
const CONFIRMATION_LINES: usize = 15;
/// Of the text part, with its blank lines. The rules and the help are a reply away.
const FIRST_TURN_LINES: usize = 49;
/// These two keep the longest letter well under the size at which Gmail clips.
const REMARKS_TOLD: usize = 15;
const SQUARES_LINKED: usize = 150;

pub(super) fn write(news: &SeatNews, ctx: Context) -> Letter {
    let (view, position, words) = (&news.view, news.view.position(), ctx.words);
    let Opening { headline, sentences, button, in_full } = Opening::of(news, words);
    let mut letter = Letter::about(&position.title(words), headline, words);
    let report = if let MailReason::Answer(report) = &news.reason { Some(report) } else { None };
    if let Some(report) = report {
        answer::write(&mut letter, report, news, ctx);
        if news.is_confirmation() {
            return confirmation(letter, news, report, ctx);
        }
        if news.is_doubt() {
            return doubt(letter, news, button, ctx);
        }
    }
    let wants_help = report.is_some_and(|report| report.wants_help);
    let is_first = is_first_turn(news);
    enquiries::write(&mut letter, report.map_or(&[], |report| &report.enquiries), news, ctx);
    let sentences = [opening::changes(news, words), sentences].concat();
    letter.show((!sentences.is_empty()).then(|| Block::Text(sentences.join(" "))));
    let anchor = if let MailReason::Motion { .. } = news.reason { "#vote" } else { "" };
    letter.button(button, ctx.page(&(view.token.path() + anchor)));
    shortcuts(&mut letter, news, ctx);
    letter.body.extend(review_link(news, ctx));
    letter.show(
        (news.is_awaited() && !in_full && news.vote_token.is_none())
            .then(|| Block::Text(words.get("mail-still-awaited"))),
    );
    for_the_host(&mut letter, news, ctx);
    let scene = if in_full { position.scene(words) } else { Scene::default() };
    if in_full {
        letter.body.extend(choice::sections(news, &scene, SQUARES_LINKED, ctx));
    }
    letter.show(clock(view, words));
    talk(&mut letter, news, REMARKS_TOLD);
    if news.vote_token.is_some() {
        letter.ask_yes_or_no(words.get("reply-to-vote"), ctx);
    } else if ctx.takes_replies() {
        letter.body.extend(moves::by_reply(news, wants_help, words));
        letter.show((is_first && !wants_help).then(|| Block::Hint(words.get("reply-if-new"))));
    }
    if in_full {
        plan::offer(&mut letter, news, wants_help, ctx);
        letter.body.extend(plan::in_force(news, words).into_iter().chain(plan::results(news, words)));
    }
    letter.footnote(words.get("mail-keep-private"));
    letter.receipt(position);
    if is_first || matches!(news.reason, MailReason::Started {} | MailReason::SeasonOpened {}) {
        letter.footlink(words.get("mail-rules-link"), ctx.page_or_reply(&paths::seat_rules(&view.token), "rules"));
    }
    if !position.ledger.stage.is_over() {
        letter.footlink(words.get("options-mute"), ctx.page_or_reply(&paths::options(&view.token), "mute"));
    }
    if let Some(season) = view.season.as_ref().filter(|_| position.ledger.stage.is_over() || news.since == 0) {
        letter.footlink(words.get("season-link"), ctx.page_or_reply(&paths::season(season), "standings"));
    }
    letter.mail_links(ctx);

    let has_enquired = report.is_some_and(|report| !report.enquiries.is_empty());
    let is_ending = position.ledger.stage.is_over() && !has_enquired;
    if wants_help || is_ending || report.is_some_and(|report| report.wants_status) {
        letter.body.extend(fit::table_and_events(&[scene.detail, scene.rest].concat(), news, usize::MAX, words));
    } else if is_first && !has_enquired && !opening::is_new_substitute(news) {
        let table = [goal(position, words), scene.rest].concat();
        fit::within(&mut letter, FIRST_TURN_LINES, |room| fit::table_and_events(&table, news, room, words));
    } else {
        let room = if is_first { usize::MAX } else { ROUTINE_LINES.saturating_sub(plain::count_lines(&letter.text())) };
        letter.body.extend(fit::table_and_events(&scene.rest, news, room, words));
    }
    letter
}

/// The first point of the game's primer, which says how it is won.
fn goal(position: &Position, words: Words) -> Vec<Block> {
    let first = |block| if let Block::List(points) = block { points.into_iter().next() } else { None };
    Vec::from_iter((position.edition.primer)(words).into_iter().find_map(first).map(Block::Text))
}

/// With no site, these stand for the buttons that the seat's page would have.
fn shortcuts(letter: &mut Letter, news: &SeatNews, ctx: Context) {
    let (view, words) = (&news.view, ctx.words);
    let stage = &view.position().ledger.stage;
    if *stage == Stage::Playing && news.is_held_by_bot() && !view.is_closed {
        letter.button(words.get("mail-bot-button"), ctx.reply_if_mail_only("back"));
    } else if stage.is_over() && news.may_ask_for_rematch {
        letter.button(words.get("seat-rematch"), ctx.reply_if_mail_only("rematch"));
    }
}

/// `letter` already says what became of each line.
fn confirmation(mut letter: Letter, news: &SeatNews, report: &ReplyReport, ctx: Context) -> Letter {
    let words = ctx.words;
    letter.button(words.get("mail-seat-button"), ctx.page(&news.view.token.path()));
    letter.show(clock(&news.view, words));
    letter.receipt(news.view.position());
    letter.footlink(words.get("mail-stop-confirmations"), ctx.unsubscribe_path.and_then(|path| ctx.page(path)));
    letter.body.extend(ctx.is_mail_only().then(|| Section::Line(moves::in_one_line(news, words))));
    if plain::count_lines(&letter.text()) > CONFIRMATION_LINES {
        letter.body.retain(|section| !matches!(section, Section::Quote { .. }));
    }
    if let Some(orders) = plan::in_force(news, words).filter(|_| answer::has_done_more_than_move(report)) {
        letter.body.push(orders);
        if plain::count_lines(&letter.text()) > CONFIRMATION_LINES {
            letter.body.pop();
        }
    }
    letter
}

/// `letter` already says what was understood, and why it waits.
fn doubt(mut letter: Letter, news: &SeatNews, button: String, ctx: Context) -> Letter {
    let words = ctx.words;
    let hand = news.view.position().scene(words).hand;
    if !hand.is_empty() {
        let cards = hand.into_iter().map(|face| (face, None)).collect();
        letter.body.push(Section::Cards { label: words.get("your-hand"), cards });
    }
    letter.body.push(Section::Line(moves::in_one_line(news, words)));
    letter.button(button, ctx.page(&news.view.token.path()));
    letter.show(clock(&news.view, words));
    talk(&mut letter, news, REMARKS_TOLD);
    letter
}

pub(super) fn review_link(news: &SeatNews, ctx: Context) -> Option<Section> {
    let ledger = &news.view.position().ledger;
    let review = ctx.page_or_reply(&paths::review(news.view.token.path()), "review");
    Link::to(ctx.words.get("review-link"), review.filter(|_| ledger.stage.is_over() && ledger.draws > 0))
        .map(Section::Link)
}

pub(super) fn for_the_host(letter: &mut Letter, news: &SeatNews, ctx: Context) {
    let (position, words) = (news.view.position(), letter.words);
    if news.view.hosts && position.ledger.stage == Stage::Lobby {
        letter.button(words.get("mail-lobby-button"), ctx.page(&paths::host(position.table())));
        if position.ledger.seat_range.contains(&position.ledger.seat_count()) {
            letter.button(words.get("mail-start-button"), ctx.reply_if_mail_only("start"));
        }
        letter.show(seated(position, words));
    }
}

/// The reader's deadline, or that the bot keeps their seat, or else whom the table waits for.
pub(super) fn clock(view: &SeatView, words: Words) -> Option<Block> {
    let (position, ledger) = (view.position(), &view.position().ledger);
    let state = ledger.seat(view.seat)?;
    let sentence = match view.deadline() {
        _ if ledger.stage != Stage::Playing => return None,
        _ if view.is_closed => words.get("season-is-finishing"),
        _ if state.held_by_bot => match view.waits_until {
            Some(until) => say!(words, "seat-game-waits", time = when::moment(until, &view.zone, words)),
            None => words.get("mail-bot-holds"),
        },
        Some(deadline) if state.timeouts_in_a_row + 1 >= TIMEOUTS_BEFORE_BOT => {
            say!(words, "mail-last-deadline", time = when::moment(deadline, &view.zone, words))
        }
        Some(deadline) => say!(words, "mail-deadline", time = when::moment(deadline, &view.zone, words)),
        None if ledger.paused => words.get("mail-paused"),
        None if ledger.awaits(view.seat) => return None,
        None => story::awaited(ledger, &position.audience(words)),
    };
    Some(Block::Hint(sentence))
}

pub(super) fn talk(letter: &mut Letter, news: &SeatNews, most: usize) {
    let (words, said) = (letter.words, news.new_talk().collect::<Vec<&Remark>>());
    let left_out = said.len().saturating_sub(most);
    letter.show((left_out > 0).then(|| Block::Hint(say!(words, "mail-talk-left-out", count = left_out))));
    let audience = news.view.position().audience(words);
    for said in &said[left_out..] {
        let name = said.speaker.map_or_else(|| words.get("story-someone"), |seat| audience.seat_label(seat));
        let by = match said.listener {
            Some(_) => say!(words, "mail-whisper-by", name = name),
            None => say!(words, "mail-said-by", name = name),
        };
        letter.quote(by, said.text.clone());
    }
}

fn is_first_turn(news: &SeatNews) -> bool {
    let has_moved = news.view.position().ledger.seat(news.view.seat).is_some_and(|state| state.last_own_move > 0);
    news.can_move_on() && (!has_moved || opening::is_new_substitute(news))
}
