//! What a phone shows before any scrolling.

use serde_json::json;
use turnpost::engine::Span;
use turnpost::present::Language;
use turnpost::service::actions::SeatAction;

use super::{decisions, heaviest, node};
use crate::mail::app;
use crate::support::{Player, act};

#[test]
#[ignore = "needs chromium, node and `npm ci --prefix tests/browser`"]
fn every_decision_fits_the_first_screen_of_its_page_and_its_mail() {
    let (app, mut pages) = (app(), Vec::new());
    let mut hang = |name: String, html: String| {
        pages.push(json!({"url": format!("{}/{name}", app.url), "name": name, "html": html}))
    };
    let mut hang_pages = |kind: &str, player: &Player, with_mail: bool| {
        for language in Language::all() {
            act::at_seat(&app.service, &player.token, SeatAction::SetLanguage(language)).unwrap();
            let page = player.page();
            for form in page.move_forms().iter().filter(|form| form.opens_another()) {
                hang(format!("{kind}-then-{}-{}", form.word(), language.code()), form.submit().body);
            }
            hang(format!("{kind}-{}", language.code()), page.body);
            if with_mail && player.is_awaited() {
                // This has the turn mail written again.
                act::set_blocked(&app.service, &player.address.parse().unwrap(), false).unwrap();
                app.skip(Span::minutes(6));
                let mail = app.mail().into_iter().rfind(|mail| mail.text.contains(&player.token.path())).unwrap();
                hang(format!("mail-{kind}-{}", language.code()), mail.html);
            }
        }
    };
    decisions::each_kind(&app, &mut |kind, player| hang_pages(kind, player, true));
    for seats in [4, 7] {
        decisions::each_kind_at_length(&app, seats, &mut |kind, player| hang_pages(kind, player, false));
    }
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[&format!("compartment={}", heaviest::largest_grid())]);
    let [player] = game.in_turn();
    player.play_any("start");
    let wide = player.page().body;
    hang("faulty".to_owned(), wide.replace(" at\"", "\"").replace("<h1>", &format!("<h1>{}", "Long ".repeat(99))));
    hang("wide".to_owned(), wide);

    let found = node("screen.mjs", &[app.scratch.write("pages.json", json!(pages).to_string()).display().to_string()]);
    let (planted, real): (Vec<&str>, Vec<&str>) = found.lines().partition(|line| line.starts_with("faulty: "));
    assert!(real.is_empty(), "{}", real.join("\n"));
    assert!(
        ["below-the-fold", "pawn-out-of-sight"].iter().all(|fault| planted.concat().contains(fault)),
        "{planted:?}"
    );
}
