//! Which of a player's lines are commands.

use turnpost::catalog::Edition;
use turnpost::mail::inbound::{CommandWord, SortedLines, sort_lines};

use super::{plain, reply};

fn sorted(body: &str) -> SortedLines {
    sort_lines(&reply(plain(body)).lines, Edition::find("antidote").unwrap().phrasebook())
}

fn commands(body: &str) -> Vec<String> {
    sorted(body).commands.into_iter().map(|command| command.text).collect()
}

fn other_lines(body: &str) -> Vec<String> {
    sorted(body).text.into_iter().map(|line| line.text).collect()
}

#[test]
fn a_command_is_known_however_it_is_typed() {
    for (typed, word, rest) in [
        ("HELP!", CommandWord::Help, ""),
        ("status?", CommandWord::Status, ""),
        ("Say: Привет, Бо", CommandWord::Say, "Привет, Бо"),
        ("say“hi”", CommandWord::Say, "“hi”"),
        ("ｓａｙ\u{3000}hi", CommandWord::Say, "hi"),
        ("\u{200b}sау\u{a0}hi", CommandWord::Say, "hi"),
        ("say :)", CommandWord::Say, ":)"),
        ("whisper 2 Deal?", CommandWord::Whisper, "2 Deal?"),
        ("order keep RX", CommandWord::Order, "keep RX"),
    ] {
        let found = sorted(typed).commands;
        assert_eq!(found.iter().map(|command| (command.word, command.rest())).collect::<Vec<_>>(), [(word, rest)]);
    }
}

#[test]
fn a_wrapped_note_is_joined_but_a_sealed_card_never_joins_table_talk() {
    let body = "offer R3 to 2 “I will\npass you something\nnice later”.\nstatus";
    assert_eq!(other_lines(body), ["offer R3 to 2 “I will pass you something nice later”."]);
    for body in ["say \"oops\ndiscard R3", "say he is 6\" tall\ndiscard R3\nsay \"hi\"", "say \"a\ndiscard R3\nsay \"b"]
    {
        assert_eq!(other_lines(body), ["discard R3"]);
    }
}

#[test]
fn the_rest_of_a_wrapped_sentence_is_no_command() {
    let sentence = "I have been thinking about it all week and I am fairly sure I won't";
    assert_eq!(commands(&format!("{sentence}\nsay anything")), [""; 0]);
    for finished in [format!("{sentence}.\nsay hello"), format!("{sentence}\n\nsay hello")] {
        assert_eq!(commands(&finished), ["say hello"]);
    }
}

#[test]
fn a_wrapped_order_is_whole_and_takes_in_no_move() {
    let start = "order until my turn: give spare N1 N2 N3 O1 O2 O3 R1, accept x, deal or";
    assert_eq!(commands(&format!("{start}\ndiscard")), [format!("{start} discard")]);
    assert_eq!(other_lines(&format!("{start} discard\npass left N1")), ["pass left N1"]);
}

#[test]
fn a_signature_without_dashes_holds_no_commands() {
    assert_eq!(commands("Thanks!\ndiscard R3\n\nKind regards,\nAda\nHelp save paper\nOrder my new book"), [""; 0]);
    assert_eq!(commands("status\nThanks, Bo, for waiting.\nsay hello"), ["status", "say hello"]);
}

const FULL_WHISPER: &str = "whisper 2 I think that you and I should work together against Cy here.";

#[test]
fn a_wrapped_remark_is_whole_and_no_part_of_it_is_a_command_or_a_move() {
    let wrapped = format!("{FULL_WHISPER}\nDo not discard the red one");
    assert_eq!(commands(&wrapped), [wrapped.replace('\n', " ")]);
    for next in ["Say nothing to him, but I hold RX.", "discard N3.", "discrad N3"] {
        let body = format!("{FULL_WHISPER}\n{next}");
        assert_eq!((commands(&body), other_lines(&body)), (vec![FULL_WHISPER.to_owned()], vec![next.to_owned()]));
        assert!(sorted(&body).text[0].may_be_talk);
    }
    assert!(!sorted(&format!("{FULL_WHISPER}\n\ndiscard N3")).text[0].may_be_talk);
}

#[test]
fn a_line_straight_under_a_whisper_is_never_said_aloud() {
    assert_eq!(commands("whisper 2 Allies?\nSay nothing to Cy"), ["whisper 2 Allies?"]);
    assert_eq!(commands("whisper 2 Allies?\n\nsay Good luck"), ["whisper 2 Allies?", "say Good luck"]);
}

#[test]
fn stray_quotes_publish_neither_a_card_nor_a_whisper() {
    for rest in ["discard O1\nwhisper 1 I hold RX, we have 12\"", "whisper 1 I hold RX, we have 12\""] {
        assert_eq!(commands(&format!("say \"good luck all\n{rest}"))[0], "say \"good luck all");
        assert_eq!(other_lines(&format!("offer R3 to 2 \"good luck all\n{rest}"))[0], "offer R3 to 2 \"good luck all");
    }
}
