//! What a player is shown and told.

use turnpost::engine::{Observation, Viewer};
use turnpost::games::chuzhak::{Chuzhak, Move, Square};
use turnpost::present::{Audience, Block, Board, Cell, Input, Presenter, Words};

use super::given::{Given, LAB, options, seat};

fn with_audience<T>(
    observation: &Observation<Chuzhak>,
    present: impl FnOnce(&Observation<Chuzhak>, &Audience) -> T,
) -> T {
    present(
        observation,
        &Audience { words: Words::english(), viewer: observation.viewer, names: &["Ada".into(), "Bo".into()] },
    )
}

fn lines(board: &Board) -> Vec<String> {
    let line = |(label, cells): &(String, Vec<Cell>)| {
        cells.iter().fold(label.clone(), |line, cell| format!("{line} {}", cell.glyph))
    };
    board.rows.iter().map(line).collect()
}

fn boards(blocks: &[Block]) -> Vec<Vec<String>> {
    blocks.iter().filter_map(|block| if let Block::Board(board) = block { Some(lines(board)) } else { None }).collect()
}

fn asked(given: &Given) -> String {
    let ask = with_audience(&given.own_sight(), Chuzhak::ask).unwrap();
    format!("{}: {}", ask.headline, ask.text)
}

/// What the form says of a move.
fn pick(given: &Given, value: &str) -> String {
    let (_, form) = with_audience(&given.own_sight(), Chuzhak::forms).remove(0);
    let [Input::Paths { paths, .. }] = &form.inputs[..] else { panic!("{form:?}") };
    let path = paths.iter().find(|path| path.pick.value == value).unwrap();
    format!("{}: {}", path.pick.label, path.effects)
}

#[test]
fn the_board_leads_and_reads_without_colour() {
    let mut given = Given::lab(2, 3, 2);
    let board = |given: &Given| boards(&with_audience(&given.own_sight(), Chuzhak::scene).lead).concat();
    given.enter("a2").rolls(6).play("move U north").play("egg e4");
    assert_eq!(board(&given), ["5 . . . E F", "4 . . . . oE", "3 1V + A . .", "2 S S S S S", "1 H H H H H"]);
    given.enter("d2").wait("b3").rolls(6).play("move U east");
    assert_eq!(board(&given), ["5 . . . E F", "4 . . . . oE", "3 V 1o A . .", "2 . . . 2 .", "1 H H H H H"]);
}

#[test]
fn each_card_in_the_hand_is_drawn_as_its_shape() {
    let hand = with_audience(&Given::dealt(LAB, 2, "U ULL UUR URDD UULU", "").own_sight(), Chuzhak::scene).hand;
    let art: Vec<String> = hand.iter().map(|face| face.art.join("/")).collect();
    assert_eq!(art, ["X/@", "X # #/. . @", "# X/# ./@ .", "# #/@ #/. X", "X ./# #/. #/. @"]);
}

#[test]
fn each_pick_says_where_it_ends_and_what_comes_of_it() {
    let cases = [
        ("a2", 2, "U east", "U east to b2: "),
        ("a2", 2, "U north", "U north to a3: gains a vaccine"),
        ("b2", 2, "U north", "U north to b3: gains 1 first aid"),
        ("c2", 1, "U north", "U north to c3: a fight: a roll of 1–3 costs 1 first aid"),
        ("c2", 0, "U north", "U north to c3: a fight: on a roll of 1–3 the pawn turns alien"),
        ("e2", 1, "UU north", "UU north by e3 to e4: crosses an egg: 1 first aid; escapes"),
        ("e2", 0, "UU north", "UU north by e3 to e4: crosses an egg: the pawn turns alien"),
    ];
    for (start, first_aid, value, label) in cases {
        assert_eq!(pick(&Given::with_eggs(start, ["e3", "a5"], first_aid), value), label);
    }
}

#[test]
fn a_move_is_previewed_with_its_path_and_its_cost() {
    let observation = Given::with_eggs("e2", ["e3", "a5"], 1).own_sight();
    let mv = Move::To(Square::parse("e4").unwrap());
    let preview = with_audience(&observation, |observation, audience| Chuzhak::explain(observation, &mv, audience));
    let preview = preview.unwrap();
    assert_eq!(preview.sentence, "Play UU north by e3 to e4 (crosses an egg: 1 first aid; escapes).");
    let board = lines(&preview.board.unwrap());
    assert!(board[1].ends_with(" XE") && board[2].ends_with(" #o"), "{board:?}");
}

#[test]
fn an_egg_on_a_pod_has_a_picture_of_its_own_and_the_recap_names_it() {
    let mut given = Given::lab(2, 3, 2);
    given.enter("a2").rolls(6).play("move U north").play("egg e4");
    let observation = given.own_sight();
    let Some(Block::Board(board)) = with_audience(&observation, Chuzhak::scene).lead.pop() else { panic!() };
    let picture = |glyph: &str| board.cells().find(|cell| cell.glyph == glyph).unwrap().picture;
    assert_eq!([picture("oE"), picture("E"), picture("1V")], [Some("eo"), Some("e"), Some("v")]);
    let recap = with_audience(&observation, |observation, audience| Chuzhak::recap(observation, 0, &[], audience));
    assert_eq!(recap, ["Ada is on a3.", "New eggs: e4."]);
}

#[test]
fn a_players_own_fight_is_in_the_recap_once_the_question_no_longer_tells_it() {
    let mut given = Given::lab(2, 1, 2);
    let recap = |given: &Given| {
        with_audience(&given.observation(Viewer::Seat(seat(1))), |observation, audience| {
            Chuzhak::recap(observation, 0, &[], audience)
        })
    };
    given.enter("c2").rolls(6).play("move U north").rolls(2);
    assert_eq!(recap(&given), [""; 0]);
    assert_eq!(recap(given.play("egg a5")), ["You roll 2 in the fight and use a first-aid token."]);
}

#[test]
fn the_question_reports_the_roll_made_for_the_player() {
    let mut given = Given::lab(2, 1, 2);
    assert!(asked(&given).starts_with("Your turn to start: Choose a free start square."));
    let expected = "Your turn to move: Your infection roll is 2: you use a vaccine. Move, or redraw two cards.";
    assert_eq!(asked(given.enter("c2").rolls(2)), expected);
    let expected = "Place an egg: You roll 5 in the fight and come away unhurt. Choose a square for the egg.";
    assert_eq!(asked(given.play("move U north").rolls(5)), expected);
    given.play("egg a5").enter("d2").wait("b5").rolls(1);
    assert!(asked(&given).starts_with("Place an egg: Your infection roll is 1 and you have no vaccine"));
    given.play("egg c5").rolls(6).play("redraw U U");
    assert!(asked(&given).starts_with("Place an egg: Bo has had a turn, and as an alien you lay the egg."));
}

/// Ada escapes over an egg in her third turn, and Bo falls in his second.
fn finished() -> Given {
    let mut given = Given::lab(2, 0, 2);
    given.enter("b2").rolls(6).play("move U north").play("egg a5").enter("d2").wait("b4");
    given.rolls(4).play("move UUR north");
    given.play("egg d3").rolls(3).play("egg d5").rolls(5).play("move U east");
    given
}

#[test]
fn the_story_tells_each_event_as_its_viewer_saw_it() {
    let story = with_audience(&finished().observation(Viewer::Seat(seat(2))), |observation, audience| {
        observation.notices.iter().map(|notice| Chuzhak::describe(notice, audience)).collect::<Vec<_>>()
    });
    let expected = [
        "Everyone is dealt five cards, and the draw picks Ada to go first. Bo holds U, U, UU, UUU, UUR.",
        "Ada starts on b2.",
        "Ada rolls 6 for infection and stays well.",
        "Ada plays U north and moves from b2 to b3. Ada picks up a first-aid token.",
        "Ada draws a card.",
        "Ada places an egg on a5.",
        "Bo starts on d2.",
        "Bo rolls 6 for infection and stays well.",
        "Bo stays put and discards U and U.",
        "Bo draws U and U.",
    ];
    assert_eq!(story[..expected.len()], expected);
    let last_move =
        "Ada plays U east and moves from c5 to d5. Ada crosses an egg and uses a first-aid token. Ada escapes!";
    assert_eq!(story[story.len() - 2], last_move);
}

#[test]
fn the_end_shows_the_result_the_paths_and_the_spread_of_eggs() {
    let observation = finished().observation(Viewer::Open);
    let result = ["Ada escapes and wins.", "Bo stays behind as an alien."].map(|text| Block::Text(text.into()));
    assert_eq!(with_audience(&observation, Chuzhak::scene).lead[..2], result);
    let picture = with_audience(&observation, Chuzhak::picture);
    let expected = [
        ["5 . # 2 3 F", "4 . # . . E", "3 V 1 A . .", "2 . 0 . . .", "1 H H H H H"],
        ["5 . . . E F", "4 . . . . E", "3 V + A . .", "2 . . . 0 .", "1 H H H H H"],
        ["5 1 . . 4 F", "4 . 2 . . E", "3 V + A 3 .", "2 . . . . .", "1 H H H H H"],
    ];
    assert_eq!(boards(&picture), expected);
    let ada = ["Ada escapes in turn 3.", "Stops: b2, b3, c5, d5.", "2 moves cross eggs."];
    assert!(picture.contains(&Block::List(ada.map(String::from).into())));
}

#[test]
fn the_preview_shows_the_board_the_seats_the_tokens_and_the_deck() {
    let preview = Chuzhak::preview(&options("V.F\n+..\nHH.\ndeck: U x12\nvaccines: 1"), Words::english());
    assert_eq!(boards(&preview), [["3 V E F", "2 S+ S E", "1 H H S"]]);
    let sentences =
        ["It seats 2 players.", "Each player starts with 1 vaccine and 2 first-aid tokens.", "The deck has 12 cards."];
    assert!(sentences.iter().all(|text| preview.contains(&Block::Text((*text).into()))), "{preview:?}");
}

#[test]
fn the_rules_page_owns_up_to_its_rulings_and_credits_the_makers() {
    let page = Chuzhak::rules(Words::english());
    assert!(page.iter().any(|block| matches!(block, Block::Ruling(text) if text.contains("our own design"))));
    assert!(page.iter().any(|block| matches!(block, Block::Text(text) if text.contains("Umnye Igry"))));
    let examples = [
        ["4 . . # X . .", "3 . . # . . .", "2 . . @ . . .", "1 . . . . . ."],
        ["4 . . . . . .", "3 . . . . . .", "2 . . @ # # .", "1 . . . . X ."],
    ];
    assert_eq!(boards(&page)[1..], examples);
}
