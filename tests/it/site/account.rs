//! A player's record, feed and data.

use turnpost::engine::Span;

use super::to;
use crate::support::App;

#[test]
fn the_record_counts_finished_games() {
    let app = App::start();
    let ada = app.sign_in("ada@example.org");
    ada.get("/account/record").expect(200, "not finished a game yet");
    let game = app.table("chuzhak", &["Ada"], 1, &[]);
    app.table("antidote", &["Ada"], 1, &[]);
    app.play_out(&game);
    let won = u8::from(game.players[0].state()["result"]["winners"].as_array().unwrap().contains(&1.into()));
    assert_eq!(
        ada.get("/account/record").texts("tr")[1..],
        ["Antidote 0 0 0".to_owned(), format!("Chuzhak 1 {won} {won}")]
    );
}

#[test]
fn the_feed_has_an_entry_while_a_decision_waits() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [mover] = game.in_turn();
    let account = app.sign_in(&mover.address).get("/account");
    let read = || app.browser().get(&account.href("/feed/"));
    let feed = read();
    assert!(feed.header("content-type").starts_with("application/atom+xml"));
    let (other, tag) = (&game.in_turn::<2>()[1].name, &game.table.as_str()[..4]);
    assert_eq!(feed.texts("entry title"), [format!("Your turn: Antidote with {other} #{tag}")]);
    assert!(feed.body.contains(&mover.token.path()));
    mover.play_any("discard");
    assert!(read().texts("entry").is_empty());
    account.press("Replace the feed’s link");
    assert_eq!(read().status, 404);
}

#[test]
fn a_download_holds_what_is_yours_and_nothing_of_anothers() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    for player in &game.players {
        player.page().form("Save notes").set("notes", &format!("{} thinks", player.name)).submit();
        player.page().form("Send").set("text", &format!("{} says", player.name)).submit();
    }
    let download = app.sign_in("ada@example.org").get("/account").follow("Download your data");
    let data = download.json();
    assert_eq!(
        [&data["account"]["address"], &data["seats"][0]["notes"], &data["talk"][0]["text"]],
        ["ada@example.org", "Ada thinks", "Ada says"]
    );
    assert!(!download.body.contains("Bo "));
}

#[test]
fn deleting_an_account_erases_the_person_and_every_log_still_verifies() {
    let app = App::start();
    let [finished, running] = ["chuzhak", "antidote"]
        .map(|game| app.table(game, &["Zelda", "Bo"], 0, &["turns=3"][..usize::from(game == "antidote")]));
    app.play_out(&finished);
    for game in [&finished, &running] {
        game.players[0].page().form("Save notes").set("notes", "zelda's notes").submit();
        game.players[0].page().form("Send").set("text", "zelda speaks").submit();
    }
    let zelda = app.sign_in("zelda@example.org");
    zelda.get("/new/antidote").press("Make the table");
    zelda.get("/account").form("Delete my account").set("sure", "yes").submit().expect(200, "has been deleted");
    app.play_out(&running);
    app.pass(Span::hours(1));
    assert!(to(&running.players[0], app.mail()).is_empty());

    for game in [&finished, &running] {
        game.players[0].page().expect(404, "You have left");
        let page = game.players[1].page().expect(200, "Seat 1");
        let export = page.follow("Export").body;
        assert!(![&page.body, &export].iter().any(|text| text.to_lowercase().contains("zelda")));
        let verified = app.scratch.run(&["verify", app.scratch.write("export.json", export).to_str().unwrap()]);
        assert_eq!(verified.status, Some(0), "{}", verified.err);
    }
    assert_eq!(app.scratch.tables_holding("zelda"), [""; 0]);
}
