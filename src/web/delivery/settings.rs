//! A player's mail: when it is sent, where to, and what became of it.

use askama::Template;

use crate::refusal;
use crate::say;
use crate::service::post::{Delivery, Hour, MailKind, MailRecord, Preferences};
use crate::service::{Account, Error, Result};
use crate::web::frame::{Fields, Page, Reply, Visit};

/// What the form offers to someone who has no quiet hours yet.
const USUAL_NIGHT: (&str, &str) = ("22:00", "07:00");

#[derive(Template)]
#[template(path = "delivery/settings.html")]
struct SettingsPage<'a> {
    page: Page<'a>,
    account: &'a Account,
    /// The form's values: as they were sent if it was refused, and else as they are stored.
    chosen: Fields,
    outage: bool,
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

    /// Each hour, and whether it is this field's.
    fn hours(&self, field: &str) -> Vec<(Hour, bool)> {
        Hour::all().map(|hour| (hour, self.chosen.text(field) == hour.to_string())).collect()
    }
}

pub(super) fn show(visit: &mut Visit) -> Result<Reply> {
    let account = visit.member()?;
    let (status, page) = (visit.service.mail_status(account)?, Page::new(visit, visit.words.get("delivery-title")));
    Reply::html(&SettingsPage {
        chosen: if visit.form.has("delivery") { visit.form.clone() } else { as_fields(account.mail_preferences()) },
        outage: status.outage,
        history: status.records.iter().map(|record| row(record, &page)).collect(),
        account,
        page,
    })
}

pub(super) fn change(visit: &mut Visit) -> Result<Reply> {
    let (player, service, form) = (visit.member()?, &visit.service, &visit.form);
    let notice = match &*form.text("do") {
        "choose" => from_fields(form).and_then(|wanted| service.set_mail_preferences(player, wanted)).map(|()| "saved"),
        "resume" => service.resume_mail(player).map(|()| "saved"),
        "move" => {
            service.request_new_address(player, &form.text("address"), &visit.nonce(), &visit.client).map(|_| "sent")
        }
        _ => Err(Error::NotFound),
    };
    visit.then(notice.map(|notice| format!("/account/mail?{notice}")), show)
}

fn as_fields(preferences: Preferences) -> Fields {
    let mut fields = Fields::default();
    let quiet = preferences.quiet.map(|(from, until)| (from.to_string(), until.to_string()));
    if quiet.is_some() {
        fields.set("quiet", "yes".to_owned());
    }
    let (from, until) = quiet.unwrap_or_else(|| (USUAL_NIGHT.0.to_owned(), USUAL_NIGHT.1.to_owned()));
    fields.set("delivery", preferences.delivery.word().to_owned());
    fields.set("digest_hour", preferences.digest_hour.to_string());
    fields.set("quiet_from", from);
    fields.set("quiet_until", until);
    fields
}

fn from_fields(form: &Fields) -> Result<Preferences> {
    let hour = |field| form.text(field).parse::<Hour>();
    Ok(Preferences {
        delivery: Delivery::from_word(&form.text("delivery")).ok_or_else(|| refusal!("delivery-bad-choice"))?,
        digest_hour: hour("digest_hour")?,
        quiet: if form.has("quiet") { Some((hour("quiet_from")?, hour("quiet_until")?)) } else { None },
    })
}

fn row(record: &MailRecord, page: &Page) -> [String; 3] {
    let words = page.words();
    let kind = words.get(match record.kind {
        MailKind::Link => "delivery-kind-link",
        MailKind::Invitation => "delivery-kind-invitation",
        MailKind::Call => "delivery-kind-call",
        MailKind::Answer => "delivery-kind-answer",
        MailKind::News => "delivery-kind-news",
    });
    let fate = match (record.due_at, &record.error) {
        (Some(due), None) => say!(words, "delivery-waiting", time = page.moment(&due)),
        // The cause may name the operator's server and account.
        (Some(due), Some(_)) => say!(words, "delivery-delayed", time = page.moment(&due)),
        (None, None) => words.get("delivery-sent"),
        (None, Some(cause)) => say!(words, "delivery-failed", cause = cause),
    };
    [page.moment(&record.sent_at.unwrap_or(record.queued_at)), kind, fate]
}
