//! The real binary: `serve` with no set-up, and `new-table`.

use std::time::Duration;

use serde_json::Value;

use crate::support::{Browser, Page, Scratch};

/// The real worker runs by itself, so this waits for it, with a bound.
fn once_it_shows(browser: &Browser, url: &str, words: &str) -> Page {
    let pages = (0..600).map(|_| browser.get(url));
    let mut pages = pages
        .inspect(|page| std::thread::sleep(Duration::from_millis(if page.body.contains(words) { 0 } else { 100 })));
    pages.find(|page| page.body.contains(words)).unwrap_or_else(|| panic!("“{words}” never appeared"))
}

#[test]
fn with_no_settings_one_can_sign_in_through_the_local_mailbox() {
    let scratch = Scratch::new();
    let mut server = scratch.serve(&[]);
    let mailbox = server.next_line().rsplit(' ').next().unwrap().to_owned();
    let browser = server.browser();
    assert_eq!(browser.get("/healthz").status, 200);
    browser.get("/").form("Mail me a link").set("address", "ada@example.org").submit().expect(200, "local mailbox");
    let page = once_it_shows(&browser, &mailbox, "/sign-in/");
    assert!(page.follow("See it as HTML").body.contains("/sign-in/"));
    page.follow("/sign-in/").press("Sign in").expect(200, "Your tables");
    browser.get(&format!("{}0", &mailbox[..mailbox.len() - 2])).expect(404, "no such page");
}

#[test]
fn new_table_works_beside_a_server_and_its_links_survive_a_restart() {
    let scratch = Scratch::new();
    let mut server = scratch.serve(&[]);
    let mailbox = server.next_line().rsplit(' ').next().unwrap().to_owned();
    let args = [
        "new-table",
        "antidote",
        "--player",
        "Ада Л. <Ada@example.org>",
        "--bots",
        "2",
        "--option",
        "placebo=true",
        "--json",
    ];
    let made: Value = serde_json::from_str(&scratch.run(&args).out).unwrap();
    let seat = &made["seats"][0];
    let (token, url) = (seat["token"].as_str().unwrap(), seat["url"].as_str().unwrap());
    assert_eq!(
        (&seat["seat"], &seat["name"], url),
        (&1.into(), &"Ада Л.".into(), &*format!("{}/s/{token}", server.url))
    );
    assert!(made["seats"][2]["token"].is_null(), "nobody may look at a bot's cards");
    once_it_shows(&server.browser(), &mailbox, token);
    server.browser().get(url).expect(200, "Your hand");
    server.browser().post(url, &[("move", "nonsense")]);
    assert!(!server.logged().contains(token));

    drop(server);
    let server = scratch.serve(&[]);
    server.browser().get(&format!("/s/{token}")).expect(200, "Ада Л. (seat 1, you)");
    server.browser().get(&format!("/t/{}", made["table"].as_str().unwrap())).expect(200, "public view");
}

#[test]
fn a_table_of_bots_made_with_no_server_plays_to_its_end() {
    let scratch = Scratch::new();
    let made = scratch.run(&["new-table", "chuzhak", "--bots", "4", "--public-url", "https://club.example"]);
    let path = made.out.lines().next().unwrap().split_once("https://club.example").unwrap().1.to_owned();
    let server = scratch.serve(&[]);
    once_it_shows(&server.browser(), &path, "The game is over");
}

#[test]
fn wrong_usage_exits_2_and_a_failure_exits_1() {
    let scratch = Scratch::new();
    scratch.write("bad.txt", "H . . Q F\n");
    let two = ["--player", "Ada <ada@example.org>", "--bots", "1"];
    let cases: [(&[&str], i32, &str); 11] = [
        (&["chess"], 2, "The games are: antidote, chuzhak"),
        (&["antidote", "--option", "colour=red"], 2, "no option “colour”"),
        (&["antidote", "--option", "rounds=2"], 2, "It takes: 1, 3"),
        (&["antidote", "--option", "deadline=soon"], 2, "not a deadline"),
        (&["antidote", "--option", "placebo=true"], 2, "3 to 7 players, not 2"),
        (&["antidote", "--player", "Al <ADA@example.org>"], 2, "nobody can hold two"),
        (&["antidote", "--player", "Bo <bo>"], 2, "not a mail address"),
        (&["antidote", "--public-url", "club.example"], 2, "must begin with http"),
        (&["antidote", "--database", "no/such/folder/x.db"], 1, "cannot open the database"),
        (&["chuzhak", "--option", "compartment=missing.txt"], 1, "missing.txt"),
        (&["chuzhak", "--option", "compartment=bad.txt"], 1, "bad.txt: "),
    ];
    for (args, status, cause) in cases {
        let ran = scratch.run(&[&["new-table"], args, &two].concat());
        assert!(
            ran.status == Some(status) && ran.err.contains(cause) && ran.out.is_empty(),
            "{args:?}: {:?} {}",
            ran.status,
            ran.err
        );
    }
}

#[test]
fn an_empty_variable_does_not_hide_database_url() {
    let scratch = Scratch::sqlite();
    let mut command = scratch.command(&["new-table", "chuzhak", "--bots", "2"]);
    assert!(command.env("TURNPOST_DATABASE", "").env("DATABASE_URL", "real.db").output().unwrap().status.success());
    assert!(scratch.folder().join("real.db").exists() && !scratch.folder().join("turnpost.db").exists());
}
