//! Which of a player's lines are commands.

use turnpost::mail::inbound::{Commands, commands};

use super::{plain, reply};

fn picked(body: &str) -> Commands {
    commands(&reply(plain(body)).lines, &["discard", "pass", "offer", "keep"])
}

fn texts(body: &str) -> Vec<String> {
    picked(body).commands.into_iter().map(|command| command.text).collect()
}

#[test]
fn greetings_prose_and_slips_are_skipped_and_reported() {
    let found =
        picked("Hi all,\n\nDiscard R3.\ndiscrad B1\nPassing on the rest\nPass my regards to Bo\n\nCheers,\nAda");
    let commands: Vec<_> = found.commands.iter().map(|command| (&*command.verb, &*command.text)).collect();
    assert_eq!(commands, [("discard", "Discard R3."), ("pass", "Pass my regards to Bo")]);
    assert_eq!(found.skipped, ["Hi all,", "discrad B1", "Passing on the rest", "Cheers,", "Ada"]);
}

#[test]
fn a_verb_is_known_however_it_is_typed() {
    for (typed, verb, rest) in [
        ("HELP!", "help", ""),
        ("status?", "status", ""),
        ("Say: Привет, Бо", "say", "Привет, Бо"),
        ("say“hi”", "say", "“hi”"),
        ("ｐａｓｓ\u{3000}R3", "pass", "R3"),
        ("\u{200b}раss\u{a0}R3", "pass", "R3"),
        ("say :)", "say", ":)"),
        ("whisper 2 Deal?", "whisper", "2 Deal?"),
        ("order keep RX", "order", "keep RX"),
    ] {
        let found = picked(typed).commands;
        assert_eq!(found.iter().map(|command| (&*command.verb, command.rest())).collect::<Vec<_>>(), [(verb, rest)]);
    }
}

#[test]
fn a_wrapped_note_is_joined_but_a_sealed_card_never_joins_table_talk() {
    assert_eq!(
        texts("offer R3 to 2 “I will\npass you something\nnice later”.\nstatus"),
        ["offer R3 to 2 “I will pass you something nice later”.", "status"]
    );
    for body in ["say \"oops\ndiscard R3", "say he is 6\" tall\ndiscard R3\nsay \"hi\"", "say \"a\ndiscard R3\nsay \"b"]
    {
        assert_eq!(texts(body), body.lines().collect::<Vec<_>>());
    }
}

#[test]
fn the_rest_of_a_wrapped_sentence_is_no_command() {
    let sentence = "I have been thinking about it all week and I am fairly sure I won't";
    assert_eq!(picked(&format!("{sentence}\ndiscard R3")).skipped, [sentence, "discard R3"]);
    for finished in [format!("{sentence}.\ndiscard R3"), format!("{sentence}\n\ndiscard R3")] {
        assert_eq!(texts(&finished), ["discard R3"]);
    }
}

#[test]
fn a_signature_without_dashes_holds_no_commands() {
    assert_eq!(
        texts("Thanks!\ndiscard R3\n\nKind regards,\nAda\nHelp save paper\nKeep this confidential"),
        ["discard R3"]
    );
}
