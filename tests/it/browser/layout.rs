//! What stands first on a seat's page, and what is a link away.

use crate::support::{App, Page};

fn place(page: &Page, text: &str) -> usize {
    page.body.find(text).unwrap_or_else(|| panic!("no {text} in {}", page.body))
}

#[test]
fn a_turn_and_a_call_show_the_hand_once_and_the_plan_once() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, other] = game.in_turn();
    let turn = caller.page();
    let hand_size = caller.state()["view"]["hand_size"].as_u64().unwrap() as usize;
    assert_eq!((turn.texts(".leaf:first-child .card").len(), turn.texts(".then").len()), (hand_size, 1));
    assert!(place(&turn, "name=\"w0\"") < place(&turn, "value=\"Pass left\""));

    caller.play_any("discard");
    let call = other.page();
    let hand: Vec<String> = serde_json::from_value(other.state()["view"]["hand"].take()).unwrap();
    assert!(hand.iter().all(|card| call.texts(".leaf:first-child .card b").contains(card)));
    // The form offers two like cards as one, and then the hand stands below it too.
    let offered = call.texts(".move .card").len();
    let below = if offered == hand.len() { 0 } else { hand.len() };
    assert_eq!(call.texts(".moves > .cards .card").len(), below);
    assert!(place(&call, "Could be the antidote") < place(&call, "Seal this choice"));
    assert!(place(&call, "Your notebook") < place(&call, "Workstations"));
}

#[test]
fn the_board_is_shown_once_and_each_square_where_a_move_ends_chooses_it() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[]);
    let [mover, other] = game.in_turn();
    let start = mover.page();
    assert_eq!((start.texts(".board").len(), start.texts(".usual .board").len()), (1, 1));
    assert!(place(&start, "Start here") < place(&start, "Your hand"));

    mover.play_any("start");
    let page = mover.page();
    let end = |label: &String| label.split(" to ").nth(1).unwrap().split([' ', ':']).next().unwrap().to_owned();
    let mut ends: Vec<String> = page.texts(".picks label").iter().map(end).collect();
    let name = |at: usize| format!("{}{}", char::from(b'a' + (at % 12) as u8), 12 - at / 12);
    let squares = page.texts(".board th ~ td").into_iter().enumerate();
    let mut marked: Vec<String> = squares.filter(|(_, text)| text.contains('*')).map(|(at, _)| name(at)).collect();
    ends.sort();
    ends.dedup();
    marked.sort();
    assert_eq!(marked, ends);
    assert_eq!(page.texts(".paths > div").len(), ends.len(), "the ways are listed by square");
    assert!(other.page().texts(".board label").is_empty(), "the marks would give the mover's cards away");
    assert!(other.browser.get(&format!("/t/{}", game.table)).texts(".board label").is_empty());
}

#[test]
fn long_talk_and_notes_are_a_link_away_and_whole() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let (player, notes) = (&game.players[0], "메모".repeat(2000));
    for remark in ["я", "ю"] {
        player.page().form("Send").set("text", &remark.repeat(500)).submit();
    }
    let saved = player.page().form("Save notes").set("notes", &notes).submit();
    assert_eq!(saved.form("Save notes").value("notes"), Some(notes.as_str()));

    let page = player.page();
    assert_eq!(page.texts(".talk dd"), ["ю".repeat(500)]);
    assert_eq!(page.follow("Earlier talk").texts(".talk dd").len(), 2);
    assert!(page.forms("Save notes").is_empty(), "a form without the notes would erase them");
    assert_eq!(page.follow("edit your notes").form("Save notes").value("notes"), Some(notes.as_str()));
}

#[test]
fn many_long_notes_on_an_offer_are_cut_and_the_history_has_them_whole() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let (note, [proposer, others @ ..]) = ("글".repeat(200), game.in_turn::<3>());
    let whole_notes = |page: Page, css| page.texts(css).concat().matches(&note).count();
    proposer.play(&format!("offer {} to all \"{note}\"", proposer.state()["view"]["hand"][0].as_str().unwrap()));
    for (other, whole) in others.iter().zip([3, 0]) {
        other.play(&format!("{} \"{note}\"", other.legal("counter")));
        assert_eq!(whole_notes(proposer.page(), ".leaf:nth-child(-n+2)"), whole);
    }
    assert_eq!(whole_notes(proposer.page().follow("history"), "main"), 3);
}
