//! Every kind of page before an HTML validator and axe-core.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{gallery, node};
use crate::support::App;

/// Put into one more page, to show that each check sees what it is meant to. Only the dark hides the black text.
const FAULTS: &str = r#"<ul><p>Text</p></ul><input type="text"><p style="color: #000">Black</p><p style="width: 400px">
<button style="width: 9px; height: 9px; padding: 0">a</button><button style="width: 9px; padding: 0">b</button></p>"#;

/// Fails on what the script finds in real pages, and gives the rules that the faulty one breaks.
fn check(script: &str) -> BTreeSet<String> {
    let app = App::start();
    let gallery = gallery::every_kind_of_page(&app);
    let mut pages: Vec<Value> = gallery
        .iter()
        .map(|(name, page)| json!({"name": name, "url": format!("{}/{name}", app.url), "html": page.body}))
        .collect();
    let faulty = app.browser().get("/sign-in").body.replace("</main>", &format!("{FAULTS}</main>"));
    pages.push(json!({"name": "faulty", "url": format!("{}/faulty", app.url), "html": faulty}));
    let file = app.scratch.write("pages.json", json!(pages).to_string());

    let found = node(script, &[file.display().to_string()]);
    let (planted, real): (Vec<&str>, Vec<&str>) = found.lines().partition(|line| line.starts_with("faulty: "));
    assert!(real.is_empty(), "{}", real.join("\n"));
    planted.iter().filter_map(|line| line.split(": ").nth(1)).map(str::to_owned).collect()
}

#[test]
#[ignore = "needs node and `npm ci --prefix tests/browser`"]
fn every_kind_of_page_is_valid_html() {
    assert!(check("validate.mjs").contains("element-permitted-content"));
}

#[test]
#[ignore = "needs chromium, node and `npm ci --prefix tests/browser`"]
fn every_kind_of_page_meets_wcag_and_fits_a_small_phone() {
    let broken = check("inspect.mjs");
    assert_eq!(Vec::from_iter(broken), ["color-contrast", "label", "list", "target-size", "too-wide"]);
}
