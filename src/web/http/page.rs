//! What every template can use: its layout, wording, times, and what was typed.

use std::fmt;

use askama::Template;
use askama::filters::Safe;

use super::context::RequestContext;
use super::draw::Blocks;
use crate::catalog::Edition;
use crate::engine::{Arg, Refusal, Seat, Time};
use crate::paths;
use crate::present::{Block, Language, Words, when};
use crate::service::{Account, Nonce, admin, outbox, users};
use crate::web::assets;

pub struct Page<'a> {
    pub ctx: &'a RequestContext,
    pub title: String,
    /// The game whose look the page takes.
    pub game: Option<&'static Edition>,
    /// Where the language switch and a sign-in come back to.
    pub here: String,
    csrf: Option<String>,
    nonce: Nonce,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{% if let Some(csrf) = csrf %}<input type="hidden" name="csrf" value="{{ csrf }}">{% endif %}
{%- if let Some(nonce) = nonce %}<input type="hidden" name="nonce" value="{{ nonce }}">{% endif %}"#
)]
pub struct Tokens<'a> {
    csrf: Option<&'a String>,
    nonce: Option<&'a Nonce>,
}

impl<'a> Page<'a> {
    pub fn new(ctx: &'a RequestContext, title: String) -> Page<'a> {
        let kept = ctx.query.all().filter(|(name, _)| *name != "lang");
        let here = match ctx.is_post {
            // A form's action need not be a page. The page that it came from is.
            true => ctx
                .header("referer")
                .and_then(path_of)
                .or(paths::seat_token_in(&ctx.path).map(paths::seat))
                .unwrap_or_else(|| "/".to_owned()),
            false => paths::with_query(&ctx.path, kept),
        };
        Page { ctx, title, game: None, here, csrf: ctx.csrf_token(), nonce: Nonce::fresh() }
    }

    pub fn of_game(ctx: &'a RequestContext, title: String, game: &'static Edition) -> Page<'a> {
        Page { game: Some(game), ..Page::new(ctx, title) }
    }

    pub fn words(&self) -> Words {
        self.ctx.words
    }

    /// `page.t("id")`, or `page.t("id").with("name", value)`.
    pub fn t(&self, id: &'static str) -> Phrase {
        Phrase { words: self.words(), id, args: Vec::new() }
    }

    /// A sentence on what the page's game is.
    pub fn blurb(&self) -> String {
        self.game.map(|game| (game.label)(self.words()).help).unwrap_or_default()
    }

    pub fn moment(&self, time: &Time) -> String {
        when::moment(*time, &self.ctx.zone, self.words())
    }

    pub fn draw<'b>(&self, blocks: &'b [Block]) -> Safe<Blocks<'b>> {
        Safe(Blocks { blocks, words: self.words() })
    }

    /// For a form that a cookie authorises.
    pub fn csrf(&self) -> Safe<Tokens<'_>> {
        Safe(Tokens { csrf: self.csrf.as_ref(), nonce: None })
    }

    /// As `csrf`, for a form that would act twice if it were sent twice.
    pub fn once(&self) -> Safe<Tokens<'_>> {
        Safe(Tokens { csrf: self.csrf.as_ref(), nonce: Some(&self.nonce) })
    }

    /// What was typed in a form that has just been refused, or else `otherwise`.
    pub fn typed(&self, field: &str, otherwise: &str) -> String {
        self.ctx.form.get(field).map_or(otherwise.into(), String::from_utf8_lossy).into_owned()
    }

    /// Whether the form that was just sent had this field.
    pub fn was_sent(&self, field: &str) -> bool {
        self.ctx.form.get(field).is_some()
    }

    /// Where a sign-in that starts on this page should end. A sign-in link that has ended stands for where it led.
    pub fn after_sign_in(&self) -> String {
        let (path, asked) = (&self.ctx.path, &self.ctx.flags.next);
        let page = match path.as_str() {
            "/sign-in" | "/sign-in/code" => asked,
            _ if paths::sign_in_token_in(path).is_some() => path,
            _ => &self.here,
        };
        self.typed("next", if page.is_empty() { "/" } else { page })
    }

    pub fn sign_in_path(&self) -> String {
        paths::with_query("/sign-in", Some(("next", self.after_sign_in())).filter(|(_, page)| page != "/"))
    }

    /// For a page that promises a mail.
    pub fn is_mail_held(&self) -> bool {
        outbox::is_mail_held(&self.ctx.service).unwrap_or(false)
    }

    pub fn is_operators(&self) -> bool {
        self.ctx.is_operator
    }

    /// Whether the page is shown to an operator while something is wrong.
    pub fn has_trouble(&self) -> bool {
        self.ctx.is_operator && admin::has_trouble(&self.ctx.service).unwrap_or(true)
    }

    pub fn problem(&self) -> Option<&Refusal> {
        self.ctx.problem.as_ref()
    }

    pub fn notices(&self) -> &[String] {
        &self.ctx.notices
    }

    pub fn account(&self) -> Option<&Account> {
        self.ctx.account.as_ref()
    }

    /// The name that the signed-in player goes by.
    pub fn own_name(&self) -> String {
        self.account().and_then(|account| users::usual_name(&self.ctx.service, account).ok()).unwrap_or_default()
    }

    /// How many rows a box needs for what was typed in it, within reason.
    pub fn rows_for(&self, field: &str) -> usize {
        self.typed(field, "").lines().count().clamp(3, 20)
    }

    pub fn language(&self) -> &'static str {
        self.words().language().code()
    }

    /// Each other language's code, and its own name for itself.
    pub fn other_languages(&self) -> Vec<(&'static str, &'static str)> {
        let others = Language::all().filter(|language| *language != self.words().language());
        others.map(|language| (language.code(), language.own_name())).collect()
    }

    /// From a seat's pages, the rules are in its language and lead back to it.
    pub fn rules_path(&self, game: &str) -> String {
        paths::seat_token_in(&self.ctx.path).map_or_else(|| paths::rules(game), paths::seat_rules)
    }

    pub fn stylesheet(&self) -> String {
        assets::stylesheet(self.game.map(|game| game.id))
    }

    pub fn static_folder(&self) -> &'static str {
        &assets::FOLDER
    }
}

fn path_of(url: &str) -> Option<String> {
    url::Url::parse(url).ok().map(|url| url.path().to_owned())
}

/// A message with its values, worded when it is shown.
pub struct Phrase {
    words: Words,
    id: &'static str,
    args: Vec<(&'static str, Arg)>,
}

impl Phrase {
    pub fn with(mut self, name: &'static str, value: impl ToArg) -> Phrase {
        self.args.push((name, value.to_arg()));
        self
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words.say(self.id, &self.args))
    }
}

/// Templates pass values behind any number of references.
pub trait ToArg {
    fn to_arg(&self) -> Arg;
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        (**self).to_arg()
    }
}

macro_rules! to_args {
    ($($value:ty),*) => {$(
        impl ToArg for $value {
            fn to_arg(&self) -> Arg {
                self.to_owned().into()
            }
        }
    )*};
}

to_args!(str, String, Seat, u8, u32, usize, i32, i64);
