//! Nothing answers 5xx, and nothing that was just offered is refused for a reason that was known.

use super::Fault;
use super::offers::Offer;
use crate::support::{Contents, Page};

/// Anyone may be asked to sign in, or to slow down.
const ALWAYS_FAIR: [&str; 2] = ["error-sign-in", "error-too-many"];
/// These depend on what was typed, which the page could not know.
const ABOUT_WHAT_WAS_TYPED: [&str; 19] = [
    "season-already-entered",
    "admin-own-address",
    "address-blocked",
    "nobody-to-whisper-to",
    "season-organiser-cannot-replace",
    "invite-skipped-blocked",
    "already-seated",
    "audit-verify-nothing",
    "bad-address",
    "delivery-quiet-all-day",
    "invite-skipped-declined",
    "invited-enough",
    "season-cannot-replace",
    "season-invited-enough",
    "season-replacement-asked",
    "sign-in-wrong-code",
    "vacation-too-long",
    "wrong-player-count",
    "season-bad-size",
];

pub fn check_status(page: &Page) -> Option<Fault> {
    (page.status >= 500).then(|| Fault::new(format!("an answer is {}", page.status), page.text()))
}

pub fn check_refusal(offer: &Offer, page: &Page, contents: &Contents) -> Option<Fault> {
    let why = contents.refusal.as_deref().unwrap_or("no reason");
    if !(400..500).contains(&page.status) || ALWAYS_FAIR.contains(&why) {
        return None;
    }
    if let Offer::Form { form, .. } = offer {
        // This leads back to the page that it was on, which may itself be a refusal.
        let is_language_switch = form.action == "/language";
        let has_choice = form.controls.iter().any(|control| control.kind != "hidden" && control.name != "sure");
        // The fields of a move or an order can each be fine, and not go together.
        let is_move =
            ["verb", "decision", "plan"].iter().any(|field| form.value(field).is_some()) && page.status == 422;
        let is_ended_code = form.action == "/sign-in/code" && page.status == 410;
        if is_language_switch || has_choice && (is_move || is_ended_code || ABOUT_WHAT_WAS_TYPED.contains(&why)) {
            return None;
        }
    }
    Some(Fault::new(format!("{} is offered, and then refused: {why}", offer.kind()), page.texts("main").concat()))
}
