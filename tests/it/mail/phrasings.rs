//! Moves as people type them. The phrasings are model-written.

use turnpost::catalog::Edition;
use turnpost::engine::Span;
use turnpost::games::chuzhak::Square;
use turnpost::present::phrasebook::Sense;

use super::{addressed_to, app, only};
use crate::support::App;

/// Where the reply is made.
#[derive(Clone, Copy, Debug)]
enum At {
    Turn,
    Discard,
    Pass,
    Offer,
    Start,
    Move,
    Egg,
}

/// What is typed, and the move that the log gets. CARD and OTHER are cards in the hand, NAME and SEAT another player,
/// SQUARE a square that can be chosen, and ONE and TWO movement cards.
const PLAYED: &[(At, &str, &str)] = &[
    (At::Turn, "Discard CARD please", "discard CARD"),
    (At::Turn, "Please discard CARD.", "discard CARD"),
    (At::Turn, "Hi all, discard CARD, thanks!", "discard CARD"),
    (At::Turn, "Hi NAME, I'll discard my CARD", "discard CARD"),
    (At::Turn, "I’d like to discard the CARD card :)", "discard CARD"),
    (At::Turn, "- discard CARD", "discard CARD"),
    (At::Turn, "Good afternoon! Discard CARD, thank you very much", "discard CARD"),
    (At::Turn, "Sorry I'm late, I'm discarding CARD", "discard CARD"),
    (At::Turn, "Sorry, I could not reply earlier\ndiscard CARD", "discard CARD"),
    (At::Turn, "Here is my move:\nplease discard CARD", "discard CARD"),
    (At::Turn, "discard CARD\nHow are you all?", "discard CARD"),
    (At::Turn, "Давайте сбросим CARD", "discard CARD"),
    (At::Turn, "• Discard CARD", "discard CARD"),
    (At::Turn, "1. discard CARD", "discard CARD"),
    (At::Turn, "*discard CARD*", "discard CARD"),
    (At::Turn, "“discard CARD”", "discard CARD"),
    (At::Turn, "My move: discard CARD", "discard CARD"),
    (At::Turn, "Hello,\nOK, discarding CARD\nCheers,\nAda", "discard CARD"),
    (At::Turn, "Sorry to be slow, we had visitors all weekend and I forgot to look\ndiscard CARD", "discard CARD"),
    (At::Turn, "pass CARD to the left", "pass left CARD"),
    (At::Turn, "offer CARD to NAME", "offer CARD to SEAT"),
    (At::Turn, "I offer NAME CARD", "offer CARD to SEAT"),
    (At::Turn, "offer CARD to NAME\nwanting x", "offer CARD to SEAT wanting x"),
    (At::Turn, "Please offer CARD to NAME \"Any good?\"", "offer CARD to SEAT \"Any good?\""),
    (At::Turn, "сбросить CARD", "discard CARD"),
    (At::Turn, "Привет! Сбрасываю карту CARD, спасибо", "discard CARD"),
    (At::Turn, "Объявить сброс: CARD", "discard CARD"),
    (At::Turn, "CARD передаю направо", "pass right CARD"),
    (At::Turn, "предложить CARD игроку NAME", "offer CARD to SEAT"),
    (At::Turn, "Предлагаю CARD всем", "offer CARD to all"),
    (At::Turn, "CARD 버리기", "discard CARD"),
    (At::Turn, "CARD을 버립니다", "discard CARD"),
    (At::Turn, "안녕하세요, 저는 CARD 카드를 버릴게요.", "discard CARD"),
    (At::Turn, "CARD를 왼쪽으로 넘겨 주세요", "pass left CARD"),
    (At::Turn, "NAME에게 CARD 제안합니다", "offer CARD to SEAT"),
    (At::Turn, "NAME 님에게 CARD을 제안할게요", "offer CARD to SEAT"),
    (At::Turn, "SEAT번에게 CARD 제안", "offer CARD to SEAT"),
    (At::Turn, "모두에게 CARD 제안하기", "offer CARD to all"),
    (At::Discard, "CARD", "discard CARD"),
    (At::Discard, "Hi,\nCARD please\n\nThanks,\nAda", "discard CARD"),
    (At::Discard, "CARD요", "discard CARD"),
    (At::Pass, "CARD.", "pass CARD"),
    (At::Pass, "CARD, пожалуйста", "pass CARD"),
    (At::Offer, "I accept with CARD", "accept CARD"),
    (At::Offer, "Thanks, I decline", "decline"),
    (At::Offer, "Отказаться", "decline"),
    (At::Offer, "거절합니다", "decline"),
    (At::Offer, "CARD 카드로 수락", "accept CARD"),
    (At::Start, "SQUARE", "start SQUARE"),
    (At::Start, "I'll start at SQUARE", "start SQUARE"),
    (At::Start, "Начинаю с SQUARE", "start SQUARE"),
    (At::Start, "SQUARE에서 시작할게요", "start SQUARE"),
    (At::Move, "Please move to SQUARE", "move to SQUARE"),
    (At::Move, "SQUARE", "move to SQUARE"),
    (At::Move, "иду на SQUARE", "move to SQUARE"),
    (At::Move, "SQUARE로 이동", "move to SQUARE"),
    (At::Move, "Заменить карты ONE и TWO", "redraw ONE TWO"),
    (At::Move, "ONE와 TWO를 교체합니다", "redraw ONE TWO"),
    (At::Egg, "SQUARE", "egg SQUARE"),
    (At::Egg, "Place the egg on SQUARE", "egg SQUARE"),
    (At::Egg, "Положить яйцо на SQUARE", "egg SQUARE"),
    (At::Egg, "SQUARE에 알 놓기", "egg SQUARE"),
];

/// What is typed, and what the answer says.
const NOT_PLAYED: &[(At, &str, &str)] = &[
    (At::Turn, "discard CARD?", "a question"),
    (At::Turn, "Should I discard CARD", "a question"),
    (At::Turn, "don't discard CARD", "a question"),
    (At::Turn, "Please do not discard CARD", "a question"),
    (At::Turn, "maybe discard CARD", "a question"),
    (At::Turn, "I'd discard CARD", "a question"),
    (At::Turn, "I'll discard CARD...", "a question"),
    (At::Turn, "discard CARD if NAME passes", "a condition"),
    (At::Turn, "discard CARD or OTHER", "a question"),
    (At::Turn, "discard CARD 🤔", "a question"),
    (At::Turn, "NAME urges me to discard CARD", "not part of a move"),
    (At::Turn, "не сбрасывать CARD", "a question"),
    (At::Turn, "Может, сбросить CARD", "a question"),
    (At::Turn, "сбросить бы CARD", "a question"),
    (At::Turn, "CARD 버릴까?", "a question"),
    (At::Turn, "CARD 안 버려요", "a question"),
    (At::Turn, "CARD 버리지 마세요", "a question"),
    (At::Turn, "CARD 버리면", "a condition"),
    (At::Turn, "CARD", "does not say which move"),
    (At::Turn, "pass CARD please", "Say which way"),
    (At::Turn, "discrad CARD", "* discard CARD: Call a discard"),
    (At::Turn, "сбросить U7", "You do not hold"),
    (At::Turn, "If NAME agrees,\nplease discard CARD", "a condition"),
    (At::Turn, "сбросить CARD\nНет, подождите", "take it back"),
    (At::Turn, "I have been turning it over all week and I am fairly sure that I won't\ndiscard CARD", "a question"),
    (At::Turn, "Everybody at this table seems to be very keen indeed for me to\ndiscard CARD", "sentence"),
    (At::Turn, "Please discard CARD\nсбросить OTHER", "more than one move"),
    (At::Turn, "Last week NAME said:\nplease discard CARD", "a question"),
    (At::Turn, "whisper NAME Here is my plan\nI discard CARD", "part of the sentence"),
    (At::Turn, "-- \ndiscard CARD", "in your signature"),
    (At::Turn, "Do not\ndiscard CARD", "a question"),
    (At::Turn, "What happens if I\ndiscard CARD", "a condition"),
    (At::Turn, "If NAME agrees,\ndiscard CARD", "a condition"),
    (At::Turn, "Last time I played:\ndiscard CARD", "a question"),
    (At::Turn, "discard CARD\nNo wait, don't", "take it back"),
    (At::Turn, "discard CARD\n\nActually no, let me think.", "take it back"),
    (At::Turn, "I'll discard CARD\nnext turn, not now", "a question"),
    (At::Turn, "I'll discard CARD\nJust kidding", "take it back"),
    (At::Turn, "I discard CARD\nIs that allowed?", "a question"),
    (At::Turn, "Is this legal?\nI discard CARD", "a question"),
    (At::Turn, "My choices:\n- discard CARD", "part of the sentence"),
    (At::Turn, "Сброшу CARD\nно не сейчас", "a question"),
    (At::Turn, "CARD 버리기\n는 안 할게요", "a question"),
    (At::Turn, "discard CARD⁉", "a question"),
    (At::Discard, "CARD\nis the one I want to keep", "more than one move"),
    (At::Discard, "CARD?", "a question"),
    (At::Discard, "not CARD", "a question"),
    (At::Discard, "CARD\nOTHER", "more than one move"),
    (At::Discard, "The one that matters most is\nCARD", "part of the sentence"),
    (At::Discard, "Back in 2 days", "No move was found"),
    (At::Offer, "accept", "Reply “yes”"),
    (At::Offer, "수락 안 해요", "if you mean: decline"),
    (At::Start, "SQUARE или нет", "a question"),
    (At::Egg, "Not SQUARE please", "a question"),
];

/// Replies at a new table. Gives the answer's text, `expected` filled in, and whether the log grew.
fn reply_at(app: &App, at: At, typed: &str, expected: &str) -> (String, String, bool) {
    let is_antidote = matches!(at, At::Turn | At::Discard | At::Pass | At::Offer);
    let game =
        app.table(if is_antidote { "antidote" } else { "chuzhak" }, &["Ada", "Bo", "Cy", "Eve"], 0, &["deadline=none"]);
    let [first, second, third] = game.in_turn();
    let (player, before): (_, &[&str]) = match at {
        At::Turn | At::Start => (first, &[]),
        At::Discard => (second, &["discard"]),
        At::Pass => (second, &["pass left"]),
        At::Offer => (second, &[]),
        At::Move => (first, &["start"]),
        At::Egg => (first, &["start", "redraw"]),
    };
    before.iter().for_each(|verb| drop(first.play_any(verb)));
    if let At::Offer = at {
        first.play(&format!("{} to {}", first.legal("discard").replace("discard", "offer"), second.seat()));
    }
    // A player who has just moved on the site is not mailed at once.
    app.pass(Span::hours(1));
    let call = addressed_to(player, &app.mail()).into_iter().rfind(|mail| mail.text.contains(&player.token.path()));
    let call = call.unwrap();
    let hand: Vec<String> = serde_json::from_value(player.state()["view"]["hand"].take()).unwrap();
    let mut cards = hand.iter().filter(|card| card.len() == 2).cloned();
    // Where two routes end on one square, naming the square is not enough.
    let prose = call.prose();
    let ends = prose.split(' ').filter_map(|word| word.strip_suffix(':')).filter(|word| Square::parse(word).is_some());
    let ends: Vec<&str> = ends.collect();
    let square = match at {
        At::Start | At::Egg => player.legal("").split(' ').next_back().unwrap().to_owned(),
        At::Move => {
            (*ends.iter().min_by_key(|end| ends.iter().filter(|other| other == end).count()).unwrap()).to_owned()
        }
        _ => String::new(),
    };
    let values = [
        ("CARD", cards.next().unwrap_or_default()),
        ("OTHER", cards.next().unwrap_or_default()),
        ("NAME", third.name.clone()),
        ("SEAT", third.seat().to_string()),
        ("SQUARE", square),
        ("ONE", hand[0].clone()),
        ("TWO", hand[1].clone()),
    ];
    let fill = |text: &str| values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value));
    let events = game.events();
    let answer = app.ask(&call, &fill(typed)).prose();
    (answer, fill(expected), game.events() > events)
}

#[test]
fn a_move_in_ordinary_words_is_played_in_the_one_notation() {
    let app = app();
    let faults = PLAYED.iter().filter_map(|(at, typed, written)| {
        let (answer, written, was_played) = reply_at(&app, *at, typed, written);
        (!was_played || !answer.contains(&format!("Played: {written} "))).then(|| format!("{typed}: {answer:.300}"))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_question_a_negation_or_a_musing_is_never_played() {
    let app = app();
    let faults = NOT_PLAYED.iter().filter_map(|(at, typed, cause)| {
        let (answer, cause, was_played) = reply_at(&app, *at, typed, cause);
        let opening = answer.split("Make your move").next().unwrap();
        (was_played || !opening.contains(&cause)).then(|| format!("{typed}: {answer:.300}"))
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn accept_needs_no_card_where_only_one_fits() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo", "Cy", "Eve"], 0, &[]);
    let [first, others @ ..] = game.in_turn::<4>();
    let (player, card) = (others.iter())
        .find_map(|player| {
            let hand: Vec<String> = serde_json::from_value(player.state()["view"]["hand"].take()).unwrap();
            let is_alone = |card: &&String| hand.iter().filter(|other| other[..1] == card[..1]).count() == 1;
            Some((player, hand.iter().filter(|card| card.len() == 2).find(is_alone)?.clone()))
        })
        .unwrap();
    app.mail();
    let offer = first.legal("discard").replace("discard", "offer");
    first.play(&format!("{offer} to {} wanting {}", player.seat(), &card[..1]));
    app.ask(&only(app.mail()), "Accept, thanks").says(&format!("Played: accept {card}"));
}

#[test]
fn a_name_is_known_in_any_case_and_only_if_it_fits_one_seat() {
    let phrasebook = Edition::find("antidote").unwrap().phrasebook();
    let names = ["Ева", "Игорь", "민수", "Ann Lee", "Ann Wu", "Иван", "May"].map(str::to_owned);
    for (typed, seat) in [
        ("предложить R3 Еве", Some(1)),
        ("Игорю предлагаю R3", Some(2)),
        ("민수님에게 R3 제안", Some(3)),
        ("offer R3 to ann wu", Some(5)),
        ("предлагаю Ивану R3", Some(6)),
        ("offer R3 to May", Some(7)),
        ("offer R3 to Ann", None),
    ] {
        let named = phrasebook.read(typed, &names).into_iter().find_map(|word| match word.sense {
            Sense::Seat(seat) => Some(Some(seat.number())),
            Sense::SharedName(_) => Some(None),
            _ => None,
        });
        assert_eq!(named, Some(seat), "{typed}");
    }
}
