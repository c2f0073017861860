//! The JSON API.

use serde_json::{Value, json};

use crate::support::{App, Game, Page};

#[track_caller]
fn problem(page: &Page, status: u16) -> String {
    assert_eq!((page.status, page.header("content-type")), (status, "application/problem+json"), "{}", page.body);
    assert_eq!(page.json()["status"], status);
    page.json()["detail"].as_str().unwrap().to_owned()
}

#[test]
fn a_seat_sees_its_hand_and_the_public_does_not() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [mover, other] = game.in_turn();
    let (state, public) = (mover.state(), app.browser().get(&format!("/api/v1/tables/{}", game.table)).json());
    assert_eq!([&state["table"], &state["game"], &state["status"]], [game.table.as_str(), "antidote", "playing"]);
    assert_eq!(state["waiting_for"], json!([state["seat"]]));
    assert_eq!(state["view"]["turn"], state["seat"]);
    assert_eq!(state["view"]["hand"].as_array().unwrap().len(), 10);
    assert_eq!(state["view"]["workstations"], json!([[], []]), "the dummy is not listed");
    assert!(state["receipt"].as_str().unwrap().starts_with(&format!("{}-", state["events"])));
    assert!(other.state()["decision"].is_null() && other.state()["legal_moves"] == json!([]));
    assert!(["seat", "decision", "result"].iter().all(|key| public[key].is_null()));
    assert!(public["view"]["hand"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn a_decision_outlasts_another_seats_seal() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, second, third] = game.in_turn();
    let sealed = caller.play_any("pass left");
    assert_eq!(sealed["legal_moves"], json!(["unseal"]));
    let decision = third.state()["decision"].clone();
    second.play_any("pass");
    assert_eq!(
        (third.state()["decision"].clone(), caller.state()["decision"].clone()),
        (decision, sealed["decision"].clone())
    );
}

#[test]
fn a_repeat_is_stored_once_until_it_is_taken_back() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, second] = game.in_turn();
    caller.play_any("pass left");
    let (decision, full) = (second.state()["decision"].clone(), second.legal("pass"));
    let events = second.play(&full)["events"].clone();
    for spelling in [full.clone(), full.replace("left ", "").to_uppercase()] {
        assert_eq!(second.send(&decision, &spelling).json()["events"], events);
    }
    problem(&second.send(&decision, "decline"), 409);
    second.play("unseal");
    problem(&second.send(&decision, &full), 409);
}

#[test]
fn each_kind_of_bad_request_has_its_status() {
    let app = App::start();
    let (game, elsewhere) =
        (app.table("antidote", &["Ada", "Bo"], 0, &[]), app.table("antidote", &["Ada", "Bo"], 0, &[]));
    let ([mover], before) = (game.in_turn(), game.events());
    let (decision, path) = (mover.state()["decision"].clone(), format!("/api/v1/tables/{}", game.table));
    assert!(problem(&mover.send(&decision, "discard R7"), 422).contains("R7"));
    problem(&mover.send(&decision, ""), 422);
    problem(&mover.send(&json!("0123456789abcdef"), &mover.legal("discard")), 409);
    problem(&mover.send(&Value::Null, &mover.legal("discard")), 409);

    let good = json!({"decision": decision, "move": mover.legal("discard")}).to_string();
    let send = |token: &str, body: &[u8]| {
        let client = app.browser().with_header("authorization", token);
        client.request("POST", &format!("{path}/moves"), Some(("application/json", body)))
    };
    let own = format!("Bearer {}", mover.token);
    for (body, status) in [(&b"{"[..], 400), (b"\xff", 400), (b"{\"move\": \"unseal\"}", 422), (b"7", 422)] {
        problem(&send(&own, body), status);
    }
    for token in
        ["Bearer nonsense".to_owned(), "Basic abc".to_owned(), format!("Bearer {}", elsewhere.players[0].token)]
    {
        problem(&send(&token, good.as_bytes()), 401);
        problem(&app.browser().with_header("authorization", &token).get(&path), 401);
    }
    problem(&app.browser().request("POST", &format!("{path}/moves"), Some(("application/json", good.as_bytes()))), 401);
    problem(&app.browser().get("/api/v1/tables/nonsense"), 404);
    assert_eq!(game.events(), before);
}

#[test]
fn a_finished_table_gives_its_result() {
    let app = App::start();
    let game = app.table("antidote", &["Ada"], 2, &["turns=5"]);
    app.play_out(&game);
    let state = game.players[0].state();
    assert_eq!(
        (&state["status"], &state["waiting_for"], &state["decision"]),
        (&json!("finished"), &json!([]), &Value::Null)
    );
    assert_eq!(state["result"]["scores"].as_array().unwrap().len(), 3);
    assert!(state["result"]["winners"].is_array() && "NORCBWM".contains(state["result"]["antidote"].as_str().unwrap()));
}

#[test]
fn chuzhak_has_the_view_that_clients_are_promised() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[]);
    let [mover, other] = game.in_turn();
    let view = mover.play("start c2")["view"].take();
    let crew = |seat: u64| view["players"][seat as usize - 1].clone();
    assert_eq!((view["hand"].as_array().unwrap().len(), &view["eggs"]), (5, &json!([])));
    assert_eq!([&crew(mover.seat())["state"], &crew(mover.seat())["square"]], ["human", "c2"]);
    let waiting = crew(other.seat());
    assert_eq!([&waiting["square"], &waiting["vaccines"], &waiting["first_aid"]], [&Value::Null, &json!(3), &json!(2)]);
}

#[test]
fn a_waiting_bot_gets_the_next_notice_as_its_seat_sees_it() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [first, second] = game.in_turn();
    let client = app.browser().with_header("authorization", &format!("Bearer {}", second.token));
    let events = |query: String| client.get(&format!("/api/v1/tables/{}/events?{query}", game.table)).json();
    let so_far = events(String::new());
    let (dealt, last) = (&so_far["notices"][0]["notice"]["dealt"], so_far["events"].as_u64().unwrap());
    assert_eq!(dealt["hands"][second.seat() as usize - 1], second.state()["view"]["hand"]);
    assert_eq!(dealt["antidote"], "?");
    assert_eq!(events(format!("after={last}&wait=1"))["notices"], json!([]));

    let next = std::thread::scope(|scope| {
        let waiting = scope.spawn(|| events(format!("after={last}&wait=30")));
        first.play_any("discard");
        waiting.join().unwrap()
    });
    let called = json!({"called": {"seat": first.seat(), "call": "discard", "card": "?"}});
    assert_eq!(next, json!({"events": last + 1, "notices": [{"event": last + 1, "notice": called}]}));
}

#[test]
fn one_table_gets_half_of_the_places_to_wait_and_play_goes_on_when_all_are_taken() {
    let app = App::start();
    let games: Vec<Game> = (0..14).map(|_| app.table("antidote", &["Ada", "Bo"], 0, &[])).collect();
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        let wait = |game: &Game, requests| {
            let player = &game.players[0];
            let path = format!("/api/v1/tables/{}/events?after={}&wait=30", game.table, player.state()["events"]);
            for _ in 0..requests {
                let client = app.browser().with_header("authorization", &format!("Bearer {}", player.token));
                let (sender, path) = (sender.clone(), path.clone());
                scope.spawn(move || sender.send(client.get(&path)).unwrap());
            }
        };
        let expect_refusal = || assert!(problem(&answers.recv().unwrap(), 503).contains("waiting for events"));
        wait(&games[0], 101);
        expect_refusal();
        games[1..13].iter().for_each(|game| wait(game, 8));
        wait(&games[13], 5);
        expect_refusal();
        for game in &games {
            game.awaited()[0].play_any("discard");
        }
    });
    let told = answers.try_iter().filter(|answer| answer.json()["notices"][0]["notice"]["called"].is_object());
    assert_eq!(told.count(), 200);
}
