//! A day's news from all of a player's tables, or the opening of all theirs in a season, those that wait for them first.

use super::opening::Opening;
use super::{Context, Letter, Link, Section, choice, fit, moves, opening, plan, receipt, seat};
use crate::present::{Block, Scene};
use crate::service::MailReason;
use crate::service::outbox::{SeatNews, TABLES_A_DIGEST};
use crate::{paths, say};

/// For the rest of each table, and its events.
const LINES_A_TABLE: usize = 20;
const SQUARES_LINKED: usize = 40;
const REMARKS_TOLD: usize = 4;
/// Six boards of the greatest size would take a digest past the size at which Gmail clips.
const SQUARES_DRAWN: usize = 1400;

pub(super) fn write(all: &[SeatNews], ctx: Context) -> Letter {
    let words = ctx.words;
    let mut tables: Vec<&[SeatNews]> = all.chunk_by(|one, other| one.view.token == other.view.token).collect();
    tables.sort_by_key(|news| (!news[0].can_move_on(), news[0].view.deadline().is_none(), news[0].view.deadline()));
    let waiting = tables.iter().filter(|news| news[0].can_move_on()).count();
    let opening = all.iter().find(|news| news.reason == (MailReason::SeasonOpened {}));
    let opening = opening.filter(|first| all.iter().all(|news| news.view.season == first.view.season));
    let season = opening.and_then(|first| Some((first.view.season.as_ref()?, first.view.position())));
    let title = match season {
        Some((_, position)) => say!(words, "mail-season-opens", name = &position.name, waiting = waiting),
        None => say!(words, "mail-digest", waiting = waiting),
    };
    let mut letter = Letter::new(title.clone(), title, words);
    letter.show(season.map(|_| Block::Text(say!(words, "mail-season-opens-text", count = tables.len()))));
    for (place, news) in tables.into_iter().enumerate() {
        chapter(&mut letter, news, place < TABLES_A_DIGEST, ctx);
    }
    if let Some((id, position)) = season {
        letter.show([Block::Heading(words.get("mail-primer"))]);
        letter.show((position.edition.primer)(words));
        letter.footlink(words.get("season-link"), ctx.page(&paths::season(id)));
        letter.footlink(words.get("mail-rules-link"), ctx.page_or_reply(&paths::rules(position.edition.id), "rules"));
    }
    letter.footnote(words.get("mail-keep-private"));
    letter.mail_links(ctx);
    letter
}

/// `all_news` are one seat's, and all show the same position.
fn chapter(letter: &mut Letter, all_news: &[SeatNews], has_room: bool, ctx: Context) {
    let (news, words) = (&all_news[0], ctx.words);
    let ctx = ctx.with_token(&news.reply_token);
    let (view, position) = (&news.view, news.view.position());
    let openings: Vec<Opening> = all_news.iter().map(|news| Opening::of(news, words)).collect();
    let in_full = has_room && (news.can_move_on() || openings.iter().any(|opening| opening.in_full));
    let ask = position.ask(words).filter(|_| news.can_move_on()).map(|ask| ask.text);
    let mut sentences = opening::changes(news, words);
    for sentence in openings.into_iter().flat_map(|opening| opening.sentences).chain(ask) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    letter.body.push(Section::Chapter(position.title(words)));
    letter.show(sentences.into_iter().map(Block::Text));
    let button = words.get(if news.can_move_on() { "mail-turn-button" } else { "mail-seat-button" });
    letter.button(button, ctx.page(&view.token.path()));
    letter.body.extend(seat::review_link(news, ctx));
    seat::for_the_host(letter, news, ctx);
    let scene = if in_full { position.scene(words) } else { Scene::default() };
    if in_full {
        let mut sections = choice::sections(news, &scene, SQUARES_LINKED, ctx);
        let room = SQUARES_DRAWN.saturating_sub(letter.body.iter().map(squares).sum());
        sections.retain(|section| squares(section) <= room);
        letter.body.extend(sections);
    }
    letter.show(seat::clock(view, words));
    seat::talk(letter, news, REMARKS_TOLD);
    for vote in all_news.iter().filter_map(|news| news.vote_token.as_ref()) {
        let link = Link::to(words.get("mail-digest-vote"), ctx.with_token(vote).new_mail(&words.get("reply-yes")));
        letter.body.extend(link.map(Section::Link));
    }
    if news.can_move_on() && has_room && ctx.takes_replies() {
        letter.body.extend(Link::to(words.get("mail-digest-reply"), ctx.new_mail("")).map(Section::Link));
        letter.body.push(Section::Line(moves::examples(news)));
    } else if ctx.is_mail_only() {
        letter.body.extend(Link::to(words.get("mail-write-to-table"), ctx.new_mail("status")).map(Section::Link));
    }
    if !has_room {
        return letter.body.push(receipt(position, words));
    }
    plan::offer(letter, news, false, ctx);
    letter.body.extend(plan::results(news, words));
    letter.body.extend(fit::table_and_events(&scene.rest, news, LINES_A_TABLE, words));
    letter.body.push(receipt(position, words));
}

fn squares(section: &Section) -> usize {
    match section {
        Section::Block(Block::Board(board)) | Section::Board { board, .. } => board.cells().count(),
        _ => 0,
    }
}
