//! The proof that the server picked neither the seating nor the deals.

use serde_json::{Value, json};

use super::recipients;
use crate::support::{App, link_in};

#[test]
fn the_seating_and_the_deals_follow_from_a_secret_and_the_shouts() {
    let app = App::start();
    let form = app.sign_in("olga@example.org").get("/new/antidote/season").form("Make the season");
    let manage = form.set("title", "Cup").set("seats", "2").set("games", "2").set("turns", "2").submit();
    manage.form("Send invitations").set("addresses", "ada@example.org, bo@example.org").submit();
    let invitations = app.mail();
    let receipt = invitations[0].text.lines().find_map(|line| line.strip_prefix("Receipt: ")).unwrap();
    for (invitation, shout) in invitations.iter().zip(["удача", ""]) {
        app.browser().get(&link_in(invitation, "/e/")).form("Join the season").set("shout", shout).submit();
    }
    let entry = manage.follow("The season and its standings").follow("Your place on the roster");
    entry.form("Shout").set("shout", "Go").submit().expect(200, "went into the record as “Go”");
    assert_eq!(recipients(&app.mail(), "Your shout"), ["ada", "olga"]);

    let season = manage.reload().press("Start the season");
    let export = || season.follow("Export").json();
    let verify =
        |file: &Value| app.scratch.run_with_input(&["verify", "-", "--receipt", receipt], file.to_string().as_bytes());
    assert_eq!(export()["proof"], json!({"commitment": receipt[2..], "shouts": ["Go", "удача", ""]}));
    assert!(verify(&export()).out.contains("It comes out when the last table ends"));

    manage.reload().confirm("Close the season");
    app.work();
    let report = verify(&export()).out;
    assert!(
        report.contains("the server did not pick the seating or the deals") && report.contains("Ada: “удача”"),
        "{report}"
    );
    assert!(!report.contains("Nobody shouted"));

    let swap_seats = |file: &mut Value| {
        let sittings = &mut file["tables"][0]["sittings"];
        (sittings[0]["seat"], sittings[1]["seat"]) = (json!(2), json!(1));
    };
    type Change<'a> = &'a dyn Fn(&mut Value);
    let changes: [(Change, &str); 6] = [
        (&|file| file["proof"]["shouts"][2] = json!("!"), "are not those that the season’s secret and shouts give"),
        (&|file| file["proof"]["secret"] = json!(null), "must show the season’s secret"),
        (&|file| file["format"] = json!(1), "never in format 1"),
        (&swap_seats, "are not those that the season’s secret and shouts give"),
        (&|file| file["proof"]["secret"] = json!("0".repeat(64)), "does not match the hash"),
        (&|file| file["acts"] = json!([]), "who sat where"),
    ];
    for (change, cause) in changes {
        let mut file = export();
        change(&mut file);
        assert!(verify(&file).err.contains(cause), "{cause}");
    }
}
