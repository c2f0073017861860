//! All that a seat's page does, by reply.

use turnpost::engine::Span;
use turnpost::present::{Language, Words};

use super::{account, addressed_to, app, first_turn, only, only_to};
use crate::support::{App, Game};
use crate::transport::sink::Received;

/// A table of two, and the first mail to each player, in the order of their turns.
fn two(app: &App, options: &[&str]) -> (Game, [Received; 2]) {
    let game = app.fresh_table("antidote", &["Ada", "Bo"], 0, options);
    let mail = app.mail();
    let own = game.in_turn().map(|player| only(addressed_to(player, &mail)));
    (game, own)
}

#[test]
fn the_first_turn_mail_has_under_fifty_lines_in_every_language() {
    for (game, players) in [("antidote", 2), ("antidote", 7), ("chuzhak", 4)] {
        for language in Language::all() {
            let app = app();
            let names = &["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"][..players];
            let game = app.fresh_table(game, names, 0, &[]);
            app.scratch.sql(&format!("UPDATE accounts SET chosen_language = '{}'", language.code())).unwrap();
            // Each player's first question is a turn of their own, or an answer to another's.
            let mut mail = Vec::new();
            for _ in 0..2 {
                mail.extend(app.mail());
                let asked = game.awaited()[0];
                let call = addressed_to(asked, &mail).pop().unwrap();
                assert!(call.text.lines().count() < 50 && call.text.contains("rules"), "{}", call.text);
                asked.play_any(if game.players[0].state()["game"] == "antidote" { "discard" } else { "" });
            }
        }
    }
}

#[test]
fn rules_history_and_notes_are_sent_and_the_move_can_follow() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    for typed in ["rules", "Rules, please!", "What are the rules?", "규칙", "Правила", "ＲＵＬＥＳ", "rulеs"]
    {
        let answer = app.ask(&call, typed).says("syringe");
        assert!(
            answer.subject.starts_with("The rules") && answer.text.lines().count() > 80,
            "{typed}: {}",
            answer.text
        );
        app.pass(Span::hours(4));
    }
    app.ask(&call, "notes Bo has no X");
    app.ask(&call, "Notes: Cy wants R");
    let answer = app.ask(&call, "history\nnotes").says("1. The table opens").says("* Bo has no X * Cy wants R");
    app.ask(&answer, &first.legal("discard")).says("Played: discard");
}

#[test]
fn neither_the_history_nor_the_export_of_a_running_game_has_anothers_card() {
    let app = app();
    let (game, [call, _]) = two(&app, &[]);
    let [first, second] = game.in_turn();
    let answer = app.ask(&call, "history\nexport\nreview").says("only once the table has ended");
    let file = String::from_utf8(answer.attachment().1).unwrap();
    assert_eq!(file, app.browser().get(&format!("/t/{}/export.json", game.table)).body);
    let own = first.state()["view"]["hand"].to_string();
    let theirs = second.state()["view"]["hand"].as_array().unwrap().clone();
    for card in theirs.iter().filter_map(|card| card.as_str()).filter(|card| !own.contains(card)) {
        assert!(!answer.text.contains(card) && !file.contains(card), "{card}");
    }
}

#[test]
fn a_yes_to_a_vote_is_never_a_move() {
    let app = app();
    let (game, [call, _]) = two(&app, &[]);
    let [first, second] = game.in_turn();
    first.play(&first.legal("offer"));
    app.mail();
    app.ask(&call, "pause").says(&format!("Yet to agree: {}", second.name));
    app.pass(Span::minutes(3));
    let vote = only(app.mail()).says("Reply “yes” to agree");
    let again = app.ask(&vote, "Hmm, why?").says("not read as a yes or a no");
    app.ask(&again, "yes").says("Everyone agrees to pause");
    assert!(second.is_awaited(), "the offer is still open");
    app.ask(&vote, "yes").says("That vote is no longer open");
    app.ask(&call, "pause").says("The table is paused, so");
    only_to(&second.address, &app.reply(&call, "продолжить")).says("ends the pause");
    app.ask(&call, "resume").says("is not paused");
}

#[test]
fn a_vote_counts_beside_a_move_which_waits_for_its_own_yes() {
    let app = app();
    let (game, [_, other]) = two(&app, &[]);
    let [first] = game.in_turn();
    app.ask(&other, "pause");
    app.pass(Span::minutes(3));
    let vote = only(app.mail());
    let mail = app.reply(&vote, &format!("yes\n{}", first.legal("discard")));
    let answer = only_to(&first.address, &mail).says("Done: a vote in favour").says("asked only for a vote");
    only_to(&first.address, &app.reply(&answer, "yes")).says("Played: discard");
}

#[test]
fn abandoning_takes_a_plain_yes_from_everyone() {
    let app = app();
    let (game, [call, _]) = two(&app, &[]);
    let question = app.ask(&call, "abandon").says("Reply “yes” if you mean: abandon");
    app.ask(&question, "yes").says("Yet to agree");
    app.pass(Span::minutes(3));
    let vote = only(app.mail());
    let doubtful = ["Yes, if Ada really wants to", "ok. Or shall we wait?", "Ok, I'll move tonight", "ok\ndiscard N1"];
    for typed in ["No, let's play on a bit"].into_iter().chain(doubtful) {
        app.ask(&vote, typed);
        assert_eq!(game.players[0].state()["status"], "playing", "{typed}");
    }
    app.ask(&vote, "Agreed.").says("Everyone agrees to abandon");
}

#[test]
fn a_seat_is_taken_back_muted_and_put_into_korean() {
    let app = app();
    let (game, [call, other]) = two(&app, &["deadline=1h"]);
    let [first, second] = game.in_turn();
    app.ask(&call, "take my seat back").says("it is yours already");
    only_to(&first.address, &app.reply(&other, "nudge")).says("friendly nudge");
    app.ask(&other, "nudge").says("Nobody can be nudged");
    while !first.page().text().contains("A bot is keeping your seat") {
        if second.is_awaited() {
            second.play_any("");
        }
        app.pass(Span::minutes(40));
    }
    let kept = addressed_to(first, &app.mail()).pop().unwrap().says("Reply “back”");
    app.ask(&kept, "Please take my seat back");
    assert!(first.page().forms("Take my seat back").is_empty());

    app.ask(&call, &format!("mute {}", second.name));
    assert_eq!(account(&app, &first.address).count_muted(), 1);
    app.ask(&call, "mute");
    first.page().follow("Pause, leave").form("Mail me about it again");
    let korean = app.ask(&call, "language ko");
    assert_eq!(korean.header("Content-Language").unwrap(), "ko");
    app.ask(&call, "language Klingon").says(&Words::new(Language::from_tag("ko").unwrap()).get("reply-language-usage"));
}

#[test]
fn a_request_does_not_hide_a_retraction() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    for second_line in ["cancel", "notes: no, wait", "name the other one"] {
        app.reply(&call, &format!("{}\n{second_line}", first.legal("discard")));
        assert!(first.is_awaited(), "{second_line}");
    }
}

#[test]
fn what_needs_a_sign_in_needs_a_yes_that_works_once_and_expires() {
    let app = app();
    let (game, [call, _]) = two(&app, &["deadline=none"]);
    let [first, second] = game.in_turn();
    // Whoever holds the mail can ask, and only its owner is asked to confirm.
    app.receive(call.answered("resign").replacen(&first.address, "thief@example.net", 1));
    let question = only(app.mail()).says("Give your seat to a bot for good");
    assert_eq!(question.recipient, first.address);
    app.ask(&call, "yes");
    app.ask(&question, "yes, unless I can pause").says("not read as a yes or a no");
    app.ask(&question, "no").says("You said no");
    app.ask(&question, "yes").says("works only once");

    let question = app.ask(&call, "resign");
    app.pass(Span::days(3) + Span::minutes(1));
    app.ask(&question, "yes").says("has expired");
    assert_eq!(first.page().status, 200);

    let mail = app.confirm(&call, "сдаюсь");
    only_to(&first.address, &mail).says("This has been done");
    only_to(&second.address, &mail).says(&first.name);
    assert_eq!(first.page().status, 404);
    app.ask(&call, "status").says("can no longer be replied to");
}

#[test]
fn an_account_is_changed_by_reply() {
    let app = app();
    let (game, [call, _]) = two(&app, &[]);
    let [first] = game.in_turn();
    app.confirm(&call, "vacation 7 days\nMy name is Will Smith.\nzone Asia/Seoul");
    let changed = account(&app, &first.address);
    assert_eq!((&*changed.name, &*changed.zone), ("Will Smith", "Asia/Seoul"));
    assert_eq!(changed.away_until(app.service.now()), Some(app.service.now() + Span::days(7)));
    for (typed, cause) in
        [("vacation 3", "on vacation already"), ("zone Mars", "like this: zone"), ("rematch", "cannot be done")]
    {
        app.ask(&call, typed).says(cause);
    }
    app.confirm(&call, "vacation 0");
    assert_eq!(account(&app, &first.address).away_until(app.service.now()), None);

    app.receive(call.answered("unsubscribe").replacen(&first.address, "friend@example.net", 1));
    only(app.mail()).says("Reply “yes” within");
    assert!(account(&app, &first.address).takes_mail());
    let done = app.ask(&call, "unsubscribe").says("This has been done");
    assert!(!account(&app, &first.address).takes_mail());
    app.reply(&done, "subscribe");
    assert!(account(&app, &first.address).takes_mail());
}

#[test]
fn a_seat_is_handed_to_a_substitute_and_a_link_is_replaced() {
    let app = app();
    let (game, [call, other]) = two(&app, &[]);
    let invitation = only_to("sam@example.org", &app.confirm(&call, "invite Sam <sam@example.org>"));
    app.reply(&invitation, "Happy to!").remove(0).says("The seat is yours").says("Your hand");
    assert!(app.confirm(&other, "new link").iter().any(|mail| mail.subject.starts_with("Your new link")));
    assert_eq!(game.players.iter().map(|player| player.page().status).collect::<Vec<_>>(), [404, 404]);
}

#[test]
fn the_end_of_a_game_takes_yes_and_no() {
    let app = app();
    let (game, _) = two(&app, &["turns=2"]);
    app.play_out(&game);
    let mail = app.mail();
    let [ada, bo] =
        ["ada@example.org", "bo@example.org"].map(|address| only_to(address, &mail).says("Play again? Reply “yes”"));
    app.ask(&bo, "No thanks").says("Done: no");
    app.ask(&bo, "review").says("What could be known then");
    for chat in ["OK thanks", "Yeah, well played Bo"] {
        app.ask(&ada, chat).says("No request was found");
    }
    app.confirm(&ada, "yes");
    // The second to ask has been invited by then, and so joins.
    app.confirm(&bo, "한 판 더");
    assert_eq!(app.texts("SELECT stage AS text FROM tables ORDER BY stage"), ["finished", "playing"]);
}
