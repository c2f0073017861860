//! An Atom feed of the decisions that wait on a player, for those who want no mail.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::engine::Time;
use crate::present::Words;
use crate::service::Result;
use crate::service::users::{self, Paged};
use crate::web::http::{RequestContext, Response, get};
use crate::{paths, say};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/feed/{token}", get(feed));
}

#[derive(Template)]
#[template(path = "feed.xml")]
struct Feed {
    title: String,
    url: String,
    next_url: Option<String>,
    language: &'static str,
    updated: Time,
    entries: Vec<Entry>,
}

struct Entry {
    id: String,
    title: String,
    summary: String,
    url: String,
    updated: Time,
}

fn feed(ctx: &mut RequestContext) -> Result<Response> {
    let account = users::feed_owner(&ctx.service, &ctx.params.token)?;
    let Paged { items, next } = users::feed(&ctx.service, &account, ctx.offset())?;
    let (words, links) = (Words::new(account.mail_language), &ctx.service.links);
    let entries = items.iter().filter_map(|item| {
        let (position, ask) = (&item.position, item.position.ask(words)?);
        Some(Entry {
            id: links.url(&format!("{}#{}", paths::table(position.table()), position.decision()?)),
            title: say!(words, "mail-subject", headline = ask.headline, table = position.title(words)),
            summary: ask.text,
            url: links.url(&item.token.path()),
            updated: item.since,
        })
    });
    let feed = Feed {
        title: words.get("feed-title"),
        url: links.feed_url(&account),
        next_url: next.map(|next| paths::with_offset(&links.feed_url(&account), next)),
        language: words.language().code(),
        updated: items.iter().map(|item| item.since).max().unwrap_or(account.created_at),
        entries: entries.collect(),
    };
    Response::rendered("application/atom+xml; charset=utf-8", &feed)
}
