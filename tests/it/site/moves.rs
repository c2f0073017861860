//! Moves made on a seat's page.

use std::sync::Barrier;

use crate::support::{App, Form, Player};

fn typing(player: &Player, text: &str) -> Form {
    player.page().form("Make this move").set("move", text)
}

#[test]
fn the_page_leads_with_what_is_asked() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [mover, other] = game.in_turn();
    let page = mover.page();
    assert_eq!(page.heading(), "Your turn");
    let text = page.text().to_lowercase();
    let places =
        ["your turn", "choose a card", "workstations", "so far", "awaited", "notebook"].map(|words| text.rfind(words));
    assert!(places.iter().all(Option::is_some), "{places:?} in {text}");
    assert_eq!(other.page().heading(), format!("Waiting for {}.", mover.name));
    assert!(other.page().move_forms().is_empty());
}

#[test]
fn an_illegal_move_changes_nothing_and_is_kept_beside_the_position() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let ([mover], before) = (game.in_turn(), game.events());
    for typed in ["discard R7", "dance <b>now</b>", "offer R1 to 99 \"unclosed", "\u{0}\u{202e}pass \u{fffd}"] {
        let page = typing(mover, typed).submit().expect(422, "Your hand");
        assert_eq!(page.texts(".alert").len(), 1);
        assert_eq!(page.form("Make this move").value("move"), Some(typed.replace('\0', "\u{fffd}").as_str()));
    }
    assert_eq!(game.events(), before);
}

#[test]
fn a_form_sent_twice_moves_once_and_another_move_on_it_is_stale() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let ([mover], before) = (game.in_turn(), game.events());
    let (discard, pass) = (typing(mover, &mover.legal("discard")), typing(mover, &mover.legal("pass")));
    discard.submit().expect(200, "Waiting for");
    discard.submit().expect(200, "Waiting for");
    let page = pass.submit().expect(409, "has moved on").expect(409, "Your hand");
    assert_eq!(page.form("Make this move").value("move"), pass.value("move"));
    assert_eq!(game.events(), before + 1);
}

#[test]
fn seven_players_sealing_at_once_all_succeed() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"], 0, &[]);
    let [caller] = game.in_turn();
    caller.play_any("discard");
    caller.play("unseal");
    let forms: Vec<Form> = game.players.iter().map(|player| typing(player, &player.legal("discard"))).collect();
    let (before, together) = (game.events(), Barrier::new(forms.len() * 2));
    std::thread::scope(|threads| {
        // Each of them double-clicks, too.
        for form in forms.iter().chain(&forms) {
            threads.spawn(|| {
                together.wait();
                form.submit().expect(200, "Your hand");
            });
        }
    });
    assert_eq!(game.events(), before + 7 + 1, "seven seals and the reveal");
    assert!(game.players.iter().all(|player| player.state()["view"]["hand"].as_array().unwrap().len() == 9));
}

#[test]
fn an_accept_binds_to_the_offer_that_was_shown() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [proposer, addressee] = game.in_turn();
    let card = |player: &Player, place: usize| player.state()["view"]["hand"][place].as_str().unwrap().to_owned();
    proposer.play(&format!("offer {} to {}", card(proposer, 0), addressee.seat()));
    let accept = typing(addressee, &format!("accept {}", card(addressee, 0)));
    addressee.play(&format!("counter {}", card(addressee, 1)));
    proposer.play(&format!("offer {} to {}", card(proposer, 5), addressee.seat()));
    let hand = addressee.state()["view"]["hand"].clone();
    accept.submit().expect(409, "has moved on");
    assert_eq!(addressee.state()["view"]["hand"], hand);
}

#[test]
fn names_and_notes_stay_text() {
    let app = App::start();
    let markup = "<b id=x>'Ж'&한</b>{$name}";
    let ada = app.sign_in("ada@example.org");
    let lobby = ada.get("/new/antidote").form("Make the table").set("name", markup).set("shout", markup);
    let lobby = lobby.set("title", markup).submit();
    let mut page = lobby.press("Add a bot").press("Start the game");
    let offer = loop {
        let forms = page.move_forms();
        match forms.iter().find(|form| form.word() == "offer") {
            Some(offer) => break offer.submit().form("Make the offer"),
            None => page = page.move_at_random(&mut rand::rng()),
        }
    };
    let page = offer.set("note", &format!("{markup} \"quoted\"")).submit().expect(200, &format!("{markup} \"quoted\""));
    for page in [ada.get("/"), page.follow("as spectators see it"), page] {
        assert!(page.text().contains(markup) && page.texts("#x").is_empty(), "{}", page.url);
    }
}

#[test]
fn no_get_changes_anything() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let ([mover], before) = (game.in_turn(), game.events());
    let query = format!(
        "decision={}&move={}",
        mover.state()["decision"].as_str().unwrap(),
        mover.legal("discard").replace(' ', "+")
    );
    for action in ["", "/resign", "/replace-link", "/vote", "/take-back", "/rematch", "/orders", "/options"] {
        for method in ["GET", "HEAD"] {
            mover.browser.with_header("accept-encoding", "identity").request(
                method,
                &format!("{}{action}?{query}&sure=yes", mover.token.path()),
                None,
            );
        }
    }
    assert_eq!(game.events(), before);
    mover.page().expect(200, "Your turn");
}

#[test]
fn a_forged_or_cut_link_opens_nothing() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [ada, bo] = [0, 1].map(|place| game.players[place].token.to_string());
    // Ada's signature on Bo's seat.
    let spliced = format!("{}{}", &bo[..13], &ada[13..]);
    for token in [&spliced, &ada[..32], "0", "%ff%00", &"v".repeat(40)] {
        app.browser().get(&format!("/s/{token}")).expect(404, "Use the link in your newest mail");
    }
    app.browser().get(&format!("/s/{}/", ada.to_uppercase())).expect(200, "Ada (seat 1, you)");
}

#[test]
fn a_waiting_page_reloads_only_if_asked_and_never_under_a_form() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [mover, other] = game.in_turn();
    assert_eq!(other.page().header("refresh"), "");
    assert_eq!(other.page().follow("Reload this page").header("refresh"), "60");
    assert_eq!(mover.browser.get(&format!("{}?refresh", mover.token.path())).header("refresh"), "");
}

#[test]
fn changing_ones_mind_cannot_grow_the_log_without_end() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [caller, other] = game.in_turn();
    let discard = caller.legal("discard");
    for _ in 0..20 {
        caller.play(&discard);
        caller.play("unseal");
    }
    caller.play(&discard);
    typing(caller, "unseal").submit().expect(422, "too many times");
    other.play_any("discard");
    other.play_any("discard");
    caller.play_any("discard");
}

#[test]
fn a_form_is_read_whole_or_refused() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [mover] = game.in_turn();
    let (decision, text, before) = (mover.state()["decision"].take(), mover.legal("discard"), game.events());
    let send = |last: usize| {
        let names: Vec<String> = (0..=last).map(|place| format!("w{place}")).collect();
        let mut fields = vec![("decision", decision.as_str().unwrap()), ("word", "discard")];
        fields.extend(names[..last].iter().map(|name| (&**name, "")));
        fields.push((&names[last], text.strip_prefix("discard ").unwrap()));
        mover.browser.post(&mover.token.path(), &fields)
    };
    send(100).expect(413, "more than 100 fields");
    assert_eq!(game.events(), before);
    assert_eq!((send(12).status, game.events()), (200, before + 1));
}

#[test]
fn a_broken_constraint_is_our_fault_and_not_a_busy_database() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    app.scratch.sql("CREATE UNIQUE INDEX one_remark ON talk (table_id)").unwrap();
    let player = &game.players[0];
    let say = |text| player.browser.post_once(&format!("{}/say", player.token.path()), &[("text", text)]).status;
    assert_eq!([say("one"), say("two")], [200, 500]);
}
