//! Export, verify and import, through the site and the real binary.

use serde_json::json;
use turnpost::engine::{Receipt, Span};
use turnpost::service::Motion;
use turnpost::service::actions::SeatAction;
use turnpost::store::tables;

use super::forger::{event, forged, receipt};
use super::{recorded, recorded_text, verify, verify_bytes};
use crate::support::{App, Scratch, act};

#[test]
fn a_game_played_here_verifies_with_the_receipts_from_its_mail() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 1, &["deadline=1h"]);
    let export = || app.browser().get(&format!("/t/{}", game.table)).follow("Export");
    game.players.iter().for_each(|player| act::support(&app.service, &player.token, Motion::Pause).unwrap());
    act::at_seat(&app.service, &game.players[0].token, SeatAction::Resume).unwrap();
    app.restart_after(Span::hours(5));
    app.pass(Span::hours(1));
    let running = export();
    assert!(running.json().get("secret").is_none() && !running.body.contains("\"private\""));
    assert!(verify_bytes(running.body.as_bytes(), &[]).unwrap().opened.is_none());

    app.play_out(&game);
    let (file, mail) = (export().body, app.mail());
    let words = mail.iter().flat_map(|mail| mail.text.split_whitespace());
    let receipts: Vec<String> = words.filter_map(|word| Some(word.parse::<Receipt>().ok()?.to_string())).collect();
    assert!(receipts.len() >= 3 && ["paused", "downtime", "timeout"].iter().all(|word| file.contains(word)));
    assert_eq!(app.scratch.run(&["export", game.table.as_str()]).out, file);
    app.scratch.write("game.json", &file);
    let flags = receipts.iter().flat_map(|receipt| ["--receipt", receipt]);
    let checked = app.scratch.run(&["verify", "game.json"].into_iter().chain(flags).collect::<Vec<_>>());
    assert_eq!((checked.status, &*checked.err), (Some(0), ""));
    assert!(checked.out.starts_with("Verified: this finished game") && checked.out.contains("receipts match"));
}

#[test]
fn a_lobby_exports_no_deal_and_an_abandoned_table_opens_every_card() {
    let app = App::start();
    let lobby = app.sign_in("ada@example.org").get("/new/antidote").form("Make the table").set("name", "Ada").submit();
    let path = lobby.url.replace("/host", "/export.json");
    let file = app.browser().get(&path).json();
    assert_eq!((&file["status"], file.get("secret")), (&json!("lobby"), None));
    assert_eq!(verify(&file).unwrap().ledger.entries.len(), 2);

    let game = app.table("antidote", &["Bo", "Cy"], 0, &[]);
    let hand = game.players[1].state()["view"]["hand"].take();
    game.players.iter().for_each(|player| act::support(&app.service, &player.token, Motion::Abandon).unwrap());
    let file = app.browser().get(&format!("/t/{}/export.json", game.table)).json();
    assert_eq!(file["events"][4]["private"]["outcome"]["dealt"]["hands"][1], hand);
    assert!(verify(&file).unwrap().opened.is_some());
}

#[test]
fn verify_fails_with_its_cause_and_makes_no_database() {
    let scratch = Scratch::sqlite();
    let file = recorded("antidote-abandoned");
    let forgery = forged(&file, |file| event(file, 3)["public"]["what"]["joined"]["shout"] = json!("mine"));
    let failed = scratch.run_with_input(&["verify", "-"], forgery.to_string().as_bytes());
    assert_eq!((failed.status, &*failed.out), (Some(1), ""));
    assert!(
        failed.err.contains("event 12 is the first bad one") && failed.err.contains("the shouts"),
        "{}",
        failed.err
    );
    scratch.write("game.json", file.to_string());
    let wrong = scratch.run(&["verify", "game.json", "--receipt", &receipt(&forgery, 5).to_string()]);
    assert!(wrong.status == Some(1) && wrong.err.contains("event 5 is the first bad one"));
    assert_eq!(scratch.run(&["verify", "game.json", "--receipt", "5-abc"]).status, Some(2));
    let missing = scratch.run(&["verify", "none.json"]);
    assert!(missing.status == Some(1) && missing.err.contains("none.json"));
    assert_eq!(scratch.run_with_input(&["import", "-"], forgery.to_string().as_bytes()).status, Some(1));
    assert_eq!(std::fs::read_dir(scratch.folder()).unwrap().count(), 1);
}

#[test]
fn the_form_checks_a_file_or_pasted_text_with_receipts() {
    let app = App::start();
    let (text, file) = (recorded_text("antidote-abandoned"), recorded("antidote-abandoned"));
    let form = || app.browser().get("/verify").form("Verify");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    form().attach("file", &utf16).submit().expect(200, "Add a receipt from your mail");
    let receipts = format!("{}\r\n{}", receipt(&file, 4), receipt(&file, 20));
    let pasted = form().attach("file", b"").set("text", &text.replace('\n', "\r\n"));
    pasted.clone().set("receipts", &receipts).submit().expect(200, "Your 2 receipts match");
    let rewritten = pasted.clone().set("receipts", &receipts.replace("20-", "21-")).submit();
    rewritten.expect(422, "event 21 is the first bad one");
    let slip = pasted.clone().set("receipts", "20-abc").submit().expect(422, "“20-abc” is not a receipt");
    slip.form("Verify").set("receipts", "").submit().expect(200, "It checks out");
    form().set("text", &text).attach("file", text.as_bytes()).submit().expect(422, "not both");
    form().submit().expect(422, "Choose a file");
    let hostile = form().set("text", r#"{"format": 1, "<script>": 1}"#).submit().expect(422, "<script>");
    assert!(!hostile.body.contains("<script>"));
    form().attach("file", &vec![b'['; 3 << 20]).submit().expect(422, "the limit is 32 levels");
}

#[test]
fn an_import_can_be_browsed_and_exported_but_mails_nobody_and_opens_no_seat() {
    let app = App::start();
    let mut file = recorded("antidote-romance");
    file["names"] = json!(["<b>Ada</b>\r\nBcc: x", "я".repeat(500), "\u{200b}", "one too many"]);
    app.scratch.write("game.json", file.to_string());
    let imported = app.scratch.run(&["import", "game.json"]);
    let id = file["table"].as_str().unwrap().to_owned();
    assert!(imported.status == Some(0) && imported.out.ends_with(&format!("/t/{id}\n")), "{}", imported.err);
    let page = app.browser().get(&format!("/t/{id}")).expect(200, "<b>Ada</b> Bcc: x");
    file["names"] = json!(["<b>Ada</b> Bcc: x", "я".repeat(40), ""]);
    assert_eq!(page.follow("Export").json(), file);
    assert!(!page.follow("history").expect(200, "as Seat 3").body.contains("<b>Ada"));
    app.pass(Span::days(400));
    assert!(app.mail().is_empty());
    let seats = app.service.database().read(|conn| turnpost::store::seats::at_table(conn, &id.parse().unwrap()));
    assert!(seats.unwrap().iter().all(|(seat, account)| seat.vacated && account.is_none()));
    assert_eq!(app.browser().get(&format!("/t/{id}")).status, 200);
}

#[test]
fn only_a_table_that_has_ended_is_imported_and_only_once() {
    let app = App::start();
    let import = |name| app.scratch.run_with_input(&["import", "-"], recorded_text(name).as_bytes());
    let refused = |name, why| {
        let ended = import(name);
        assert!(ended.status == Some(1) && ended.err.contains(why), "{}", ended.err);
    };
    refused("antidote-running", "has not ended");
    assert_eq!(import("lobby-abandoned").status, Some(0));
    refused("lobby-abandoned", "already here");
    let id = verify(&recorded("lobby-abandoned")).unwrap().ledger.header.table;
    app.service.database().write(|conn| tables::purge(conn, &id, app.service.now())).unwrap();
    refused("lobby-abandoned", "was purged");
    let gone = app.scratch.run(&["export", id.as_str()]);
    assert!(gone.status == Some(1) && gone.err.contains("no such table"));
}

#[test]
fn simulate_repeats_from_its_seed_and_makes_no_database() {
    let scratch = Scratch::sqlite();
    scratch.write("ship.txt", "V.A.F\nH.+..\nA..V.\ndeck: U x5, UR x4, UU x3");
    let run = |more: &[&str]| {
        let shared =
            ["simulate", "chuzhak", "--seats", "strong,random", "--games", "30", "--option", "compartment=ship.txt"];
        scratch.run(&[&shared, more].concat())
    };
    let first = run(&["--json"]);
    assert_eq!((first.status, &*first.err), (Some(0), ""), "no progress bar without a terminal");
    let summary: serde_json::Value = serde_json::from_str(&first.out).unwrap();
    let seed = summary["seed"].to_string();
    assert_eq!(run(&["--json", "--seed", &seed]).out, first.out);
    assert_eq!(summary["options"]["compartment"]["grid"][0], "V.A.F");
    let (survived, moves) = (summary["seats"][0]["survived"].as_f64().unwrap(), &summary["mean_moves_ci"]);
    assert!(summary["seats"][1]["mean_score"].is_f64() && moves[0].as_f64() < moves[1].as_f64());
    let in_words = run(&["--seed", &seed, "--timing"]);
    assert!(
        in_words.out.contains(&format!("strong  {:.1}% (", survived * 100.0)) && in_words.err.contains("ms at most")
    );
    for wrong in [&["--seats", "strong,strong,strong"][..], &["--seats", "clever"], &["--option", "placebo=true"]] {
        assert_eq!(run(wrong).status, Some(2), "{wrong:?}");
    }
    assert_eq!(std::fs::read_dir(scratch.folder()).unwrap().count(), 1);
}
