//! Each kind of wording that is played, and each that is held.

use turnpost::catalog::interpret::{Doubtful, Reading};

use super::positions::Asked;

fn assert_played(situation: &str, cases: &[(&str, &str)]) {
    let asked = Asked::to(situation);
    let faults =
        cases.iter().map(|(typed, moves)| (typed, moves, asked.reads(typed))).filter_map(|(typed, moves, reading)| {
            (reading != Reading::Moves(moves.split(", ").map(str::to_owned).collect()))
                .then(|| format!("{typed}: {reading:?}"))
        });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Each case has the id of its cause, and the move that a yes would play.
fn assert_held(situation: &str, cases: &[(&str, &str, &str)]) {
    let asked = Asked::to(situation);
    let faults = cases.iter().filter_map(|(typed, id, first)| match asked.reads(typed) {
        Reading::Doubtful(Doubtful { cause, candidates, .. })
            if cause.id == *id && candidates.first().map_or("", String::as_str) == *first =>
        {
            None
        }
        reading => Some(format!("{typed}: {reading:?}")),
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_move_in_ones_own_words_is_played() {
    assert_played(
        "act",
        &[
            ("Let's go with discard O2", "discard O2"),
            ("I'll call a pass to the right and give N1", "pass right N1"),
            ("N3 to the right, thanks", "pass right N3"),
            ("Throw away R2", "discard R2"),
            ("Di, I offer you R2", "offer R2 to 4"),
            ("Right, pass left R2", "pass left R2"),
            ("get rid of syringe", "discard syringe"),
            ("Сброшу N3, пожалуй", "discard N3"),
            ("Хочу сбросить N3", "discard N3"),
            ("offer BX to Bo for an X", "offer BX to 2 wanting x"),
            ("offer BX to 2\nwanting R", "offer BX to 2 wanting R"),
            ("I use my syringe on Cy's hand", "syringe 3"),
            ("discard Serum-N 3", "discard N3"),
            (
                "offer N 1 to seat 2, promising a number \"No? Really?\"",
                "offer N1 to 2 promising number \"No? Really?\"",
            ),
        ],
    );
    assert_played(
        "seal",
        &[("O2 for me", "discard O2"), ("I'll throw away the N3", "discard N3"), ("syringe", "discard syringe")],
    );
    assert_played("egg", &[("알은 f7에 놓을게요", "egg f7")]);
    assert_played("move", &[("Go to d4 and put an egg on c4", "move to d4, egg c4"), ("e5", "move to e5")]);
}

#[test]
fn the_plain_answers_to_an_offer_are_read_in_every_language() {
    assert_played(
        "answer",
        &[
            ("No thanks", "decline"),
            ("I'll pass on that one, thanks", "decline"),
            ("Deal! I'll give N3", "accept N3"),
            ("Yes, N3", "accept N3"),
            ("Sorry Bo, not interested", "decline"),
            ("거절할게요 ㅠㅠ", "decline"),
            ("수락합니다. N3 드릴게요", "accept N3"),
            ("Нет, спасибо, отказываюсь", "decline"),
            ("Согласен, отдаю O2", "accept O2"),
        ],
    );
}

#[test]
fn greetings_unrelated_chat_and_signatures_let_a_move_through() {
    assert_played(
        "act",
        &[
            ("Hi Bo, Cy and Di,\n\noffer N1 to Cy\n\nCheers,\nAda", "offer N1 to 3"),
            ("Sorry, I could not reply earlier\ndiscard N1", "discard N1"),
            ("discard N1\nHow was your weekend?", "discard N1"),
            ("Keep your fingers crossed\ndiscard N1\nTake care", "discard N1"),
            ("discard N1\ndiscard N1", "discard N1"),
            (
                "discard N1\n\nAda Park\nRoom 12\n\nThis email is confidential. If you are not\nthe addressee, do not read it.",
                "discard N1",
            ),
            ("N1 버릴게요 오늘 날씨 춥지 않나요", "discard N1"),
        ],
    );
}

#[test]
fn a_correction_holds_the_move_and_offers_what_came_last() {
    assert_held(
        "act",
        &[
            ("discard N3\nOops, I meant R2", "reply-correction", "discard R2"),
            ("discard N1\nSorry, I meant discard N3", "reply-correction", "discard N3"),
            ("discard N1\n\nNo, make that N3", "reply-correction", "discard N3"),
            ("discard O2\n\nCorrection: R2", "reply-correction", "discard R2"),
            ("discard N3\nSorry, discard O2", "reply-another-move", "discard O2"),
            ("discard N1\nThanks,\nAda\nSent from my phone\nN3", "reply-another-move", "discard N3"),
            ("discard N1, not N3", "reply-unsure", "discard N1"),
            ("pass left N1\nsorry, right", "reply-another-move", "pass right N1"),
            ("offer N1 to Bo\nSorry, Cy", "reply-another-move", "offer N1 to 3"),
            ("O2 버릴게요\n아 잠깐만요 취소요", "reply-correction", "discard O2"),
            ("N1 버릴게요\n\n아니다, N3로 할게요", "reply-correction", "discard N3"),
            ("N1 버릴게요\n죄송해요 N3입니다", "reply-another-move", "discard N3"),
            ("N1 버릴게요\nN3이었어요", "reply-another-move", "discard N3"),
            ("сбрасываю R2\nой, то есть O2", "reply-correction", "discard O2"),
            ("сбрасываю N1\n\nнет, лучше R2", "reply-correction", "discard R2"),
        ],
    );
    assert_held(
        "move",
        &[
            ("move to d4\nSorry, I meant move to e5", "reply-correction", "move to e5"),
            ("move to d4\n\nOops, I meant e5", "reply-correction", "move to e5"),
            ("иду на d4\nой, то есть на e5", "reply-correction", "move to e5"),
        ],
    );
}

#[test]
fn a_question_a_condition_or_a_sentence_that_runs_through_it_holds_the_move() {
    assert_held(
        "act",
        &[
            ("discard O2\nif Bo has not moved yet", "reply-condition", "discard O2"),
            ("discard R2\nIs that allowed?", "reply-unsure", "discard R2"),
            (
                "Last time I typed\n\ndiscard O2\n\nand nothing happened. Is the server broken?",
                "reply-unsure",
                "discard O2",
            ),
            ("discard N1\nNo, the cat walked on the keyboard", "reply-unsure", "discard N1"),
            ("Cy keeps urging me to\n\ndiscard N1", "reply-in-sentence", "discard N1"),
            ("discard N1\nSorry, that was my cat", "reply-unsure", "discard N1"),
            ("discard N1\nSent from my phone\nonly if Bo agrees", "reply-condition", "discard N1"),
            ("discard N1, according to Cy", "reply-in-sentence", "discard N1"),
            ("According to Cy, discard N1", "reply-in-sentence", "discard N1"),
        ],
    );
    assert_held(
        "seal",
        &[
            ("Я хочу N3", "reply-no-verb", "discard N3"),
            ("My hand is wrong.\n\nN3\n\nshould not be there", "reply-correction", "discard N3"),
            ("Use the syringe", "reply-other-words", "discard syringe"),
        ],
    );
}

#[test]
fn unknown_words_after_an_apology_or_about_the_move_hold_it() {
    assert_held(
        "act",
        &[
            ("discard N1\n\nSorry, the blue one", "reply-correction", "discard N1"),
            ("discard N1\n\nScrub that.", "reply-correction", "discard N1"),
            ("сбрасываю N1\n\nИзвините, тройку", "reply-correction", "discard N1"),
            ("discard N1\nSent from my phone so not sure that is the right card", "reply-unsure", "discard N1"),
            ("~~discard N1~~", "reply-unsure", "discard N1"),
            ("discard N3\nbut keep R2", "reply-another-move", "discard N3"),
        ],
    );
}

#[test]
fn a_suggestion_keeps_the_terms_that_were_typed_or_is_not_made() {
    assert_held(
        "act",
        &[
            ("offer BX to Bo for an X?", "reply-unsure", "offer BX to 2 wanting x"),
            ("offer BX to Bo if he gives me an X", "reply-condition", ""),
            ("offer BX to Bo\nHe has to hand over an X though", "reply-another-move", ""),
            ("offer BX to 2 wanting R3", "antidote-not-a-kind", ""),
            ("offer BX to Bo against something red", "reply-other-words", ""),
        ],
    );
    assert_held("answer", &[("accept N1 if it is an X", "reply-condition", "")]);
}

#[test]
fn only_a_plain_yes_or_no_answers_a_held_move() {
    let asked = Asked::to("answer");
    for yes in ["yes", "Yes please!\n\nSent from my iPhone", "네 맞아요", "Да, спасибо", "OK"] {
        assert_eq!(asked.yes_or_no(yes), Some(true), "{yes}");
    }
    for no in ["no", "No thanks", "아니요", "Нет"] {
        assert_eq!(asked.yes_or_no(no), Some(false), "{no}");
    }
    for neither in [
        "yes?",
        "yes, but N3",
        "yes if Bo agrees",
        "yes no",
        "Yes, decline",
        "I said yes to the dress",
        "Hello",
        "Ok, the second one",
        "Да ладно",
    ] {
        assert_eq!(asked.yes_or_no(neither), None, "{neither}");
    }
}
