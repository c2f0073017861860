//! A player's mail: when it is sent, where to, and what became of it.

use askama::Template;
use serde::Deserialize;

use crate::service::actions::{AccountAction, AccountKey};
use crate::service::outbox::{self, LinkStatus, MailRecord};
use crate::service::{Account, Delivery, Hour, MailKind, MailPreferences, Result};
use crate::web::http::{Flag, Page, RequestContext, Response};
use crate::{paths, refusal, say};

/// What the form offers to someone who has no quiet hours yet.
const USUAL_NIGHT: (&str, &str) = ("22:00", "07:00");

#[derive(Template)]
#[template(path = "mail_settings/settings.html")]
struct SettingsPage<'a> {
    page: Page<'a>,
    account: &'a Account,
    /// The form's values: as they were sent if it was refused, and else as they are stored.
    chosen: PreferencesForm,
    outage: bool,
    /// What has become of the link that has just been asked for.
    link: Option<LinkStatus>,
    /// When it was queued, what it was, and what became of it.
    history: Vec<[String; 3]>,
}

impl SettingsPage<'_> {
    fn deliveries(&self) -> [(&'static str, String); 3] {
        let words = self.page.words();
        [
            (Delivery::Instant.word(), words.get("delivery-instant")),
            (Delivery::Digest.word(), words.get("delivery-digest")),
            (Delivery::Never.word(), words.get("delivery-none")),
        ]
    }
}

pub(super) fn show(ctx: &mut RequestContext) -> Result<Response> {
    let account = ctx.signed_in()?;
    let status = outbox::mail_status(&ctx.service, account)?;
    let page = Page::new(ctx, ctx.words.get("delivery-title"));
    Response::html(&SettingsPage {
        chosen: if let Ok(MailForm::Choose(sent)) = ctx.form.parse() {
            sent
        } else {
            PreferencesForm::of(account.mail)
        },
        outage: status.outage,
        link: ctx.flags.sent.is_set.then(|| ctx.link_status(&account.address, Some(account))).transpose()?,
        history: status.records.iter().map(|record| row(record, &page)).collect(),
        account,
        page,
    })
}

pub(super) fn change(ctx: &mut RequestContext) -> Result<Response> {
    let form: MailForm = ctx.form.parse()?;
    let flag = if matches!(form, MailForm::Move(_)) { "sent" } else { "saved" };
    let action = match form {
        MailForm::Choose(form) => form.read().map(AccountAction::SetMailPreferences),
        MailForm::Confirmations(form) => Ok(AccountAction::SetConfirmations(form.wanted.is_set)),
        MailForm::Resume => Ok(AccountAction::ResumeMail),
        MailForm::Move(AddressForm { address }) => Ok(AccountAction::AskToMove(address)),
    };
    let outcome = action.and_then(|action| action.perform(&ctx.service, AccountKey::Own, &ctx.caller()));
    ctx.after(outcome, paths::with_flag(paths::MAIL_SETTINGS, flag), show)
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum MailForm {
    Choose(PreferencesForm),
    Resume,
    Confirmations(ConfirmationsForm),
    Move(AddressForm),
}

fields! { pub(super) struct ConfirmationsForm { pub wanted: Flag } }
fields! { struct AddressForm { address: String } }

#[derive(Default, Deserialize)]
#[serde(default)]
struct PreferencesForm {
    delivery: String,
    digest_hour: String,
    quiet: Flag,
    quiet_from: String,
    quiet_until: String,
}

impl PreferencesForm {
    fn of(MailPreferences { delivery, digest_hour, quiet }: MailPreferences) -> PreferencesForm {
        PreferencesForm {
            delivery: delivery.word().to_owned(),
            digest_hour: digest_hour.to_string(),
            quiet: Flag { is_set: quiet.is_some() },
            quiet_from: quiet.map_or(USUAL_NIGHT.0.to_owned(), |(from, _)| from.to_string()),
            quiet_until: quiet.map_or(USUAL_NIGHT.1.to_owned(), |(_, until)| until.to_string()),
        }
    }

    fn read(&self) -> Result<MailPreferences> {
        Ok(MailPreferences {
            delivery: Delivery::from_word(&self.delivery).ok_or_else(|| refusal!("delivery-bad-choice"))?,
            digest_hour: self.digest_hour.parse()?,
            quiet: if self.quiet.is_set { Some((self.quiet_from.parse()?, self.quiet_until.parse()?)) } else { None },
        })
    }
}

fn row(record: &MailRecord, page: &Page) -> [String; 3] {
    let words = page.words();
    let kind = words.get(match record.kind {
        MailKind::Link => "delivery-kind-link",
        MailKind::Invitation => "delivery-kind-invitation",
        MailKind::Turn => "delivery-kind-turn",
        MailKind::Answer => "delivery-kind-answer",
        MailKind::News => "delivery-kind-news",
    });
    let outcome = match (record.due_at, &record.error) {
        (Some(due), None) => say!(words, "delivery-waiting", time = page.moment(&due)),
        // The cause may name the operator's server and account.
        (Some(due), Some(_)) => say!(words, "delivery-delayed", time = page.moment(&due)),
        (None, None) => words.get("delivery-sent"),
        (None, Some(cause)) => say!(words, "delivery-failed", cause = cause),
    };
    [page.moment(&record.sent_at.unwrap_or(record.queued_at)), kind, outcome]
}
