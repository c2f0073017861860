//! Replies that are answered with a link, and what must not be taken for talk.

use turnpost::engine::Span;
use turnpost::service::lobby::Setup;
use turnpost::service::table;

use super::{account, addressed_to, app, first_turn, only};
use crate::support::{act, link_in};
use crate::transport::sink::Received;

fn raw(call: &Received, subject: &str, content_type: &str, body: &str) -> String {
    let (from, to) = (&call.recipient, call.reply_to());
    format!("From: {from}\nTo: {to}\nSubject: {subject}\nContent-Type: {content_type}\n\n{body}\n")
}

fn first_link(mail: &Received) -> String {
    link_in(mail, "/")
}

#[test]
fn a_move_in_the_subject_or_the_signature_is_offered_and_its_link_plays_it() {
    for (subject, body, cause) in [
        ("MOVE", "", "in the subject"),
        ("Re: Your turn", "<div class=gmail_signature><div>MOVE</div><div>Ada</div></div>", "in your signature"),
    ] {
        let app = app();
        let (game, call) = first_turn(&app, "antidote");
        let [first] = game.in_turn();
        let text = first.legal("discard");
        app.receive(raw(&call, subject, "text/html", body).replace("MOVE", &text));
        let answer = only(app.mail()).says(cause);
        assert!(first.is_awaited());
        app.browser()
            .get(&first_link(&answer))
            .expect(200, &text.replace("discard", "give up"))
            .press("Play this move");
        assert!(!first.is_awaited());
    }
}

#[test]
fn whole_mails_as_clients_send_them_are_played_or_answered_with_the_move() {
    for (sample, says, is_played) in [
        ("split-by-photo", "Played: discard CARD", true),
        ("typed-under-long-line", "Played: discard CARD", true),
        ("typed-please", "Played: discard CARD", true),
        ("typed-russian-verb", "Played: discard CARD", true),
        ("typed-in-signature", "move=discard+CARD", false),
        ("typed-subject-only", "move=discard+CARD", false),
        ("typed-bare-card", "move=discard+CARD", false),
        ("typed-unsubscribe", "Stop all mail", false),
    ] {
        let app = app();
        let (game, call) = first_turn(&app, "antidote");
        let [first] = game.in_turn();
        let card = first.legal("discard").replace("discard ", "");
        app.receive(call.answered_by(sample).replace("{{CARD}}", &card));
        let answer = only(addressed_to(first, &app.mail()));
        let (opening, _) = answer.text.split_once(&format!("{}\r\n", first.token.path())).unwrap_or((&answer.text, ""));
        assert!(opening.contains(&says.replace("CARD", &card)), "{sample}: {opening}");
        assert_eq!(!first.is_awaited(), is_played, "{sample}");
    }
}

#[test]
fn a_bare_card_on_a_turn_is_offered_with_its_own_moves_while_the_turn_lasts() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let card = first.legal("discard").replace("discard ", "");
    let answer = app.ask(&call, &card);
    let opening = &answer.text;
    let offered: Vec<_> = opening.lines().filter(|line| line.contains("/confirm?")).collect();
    assert!(offered.len() == 6 && offered.iter().all(|link| link.contains(&format!("+{card}"))), "{opening}");
    app.receive(call.answered(&card));
    first.play_any("discard");
    assert!(!only(addressed_to(first, &app.mail())).text.contains("Reply “yes”"));
}

#[test]
fn a_move_after_a_photo_is_played_and_a_correction_after_one_holds_it() {
    for (body, says) in [("Here is the cat.\nPHOTO\nMOVE", "Played"), ("MOVE\nPHOTO\nOTHER", "more than one move")] {
        let app = app();
        let (game, call) = first_turn(&app, "antidote");
        let [first] = game.in_turn();
        let text = first.legal("discard");
        let body = body.replace("PHOTO", "--b\nContent-Type: image/gif\n\nGIF\n--b\n");
        let body = body.replace("MOVE", &text).replace("OTHER", &first.legal("pass"));
        app.receive(raw(&call, "Re: Your turn", "multipart/mixed; boundary=b", &format!("--b\n\n{body}\n--b--")));
        only(addressed_to(first, &app.mail())).says(says);
    }
}

#[test]
fn unsubscribing_is_read_in_any_language() {
    for typed in ["Unsubscribe me please.", "отписаться", "수신 거부"] {
        let app = app();
        let (_, call) = first_turn(&app, "antidote");
        assert!(app.ask(&call, typed).text.lines().count() < 15);
        assert!(!account(&app, &call.recipient).takes_mail(), "{typed}");
    }
}

#[test]
fn a_vacation_is_read_in_any_language_and_waits_for_a_yes() {
    let app = app();
    let (_, call) = first_turn(&app, "antidote");
    for typed in ["vacation 12", "Vacation for 12 days please", "отпуск на 12 дней", "12일 휴가"] {
        app.ask(&call, typed).says("Days: 12.").says("Reply “yes” within");
    }
    assert_eq!(account(&app, &call.recipient).away_until(app.service.now()), None);
}

#[test]
fn a_whisper_reaches_a_player_by_name_unless_two_have_it() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [_, second] = game.in_turn();
    app.ask(&call, &format!("whisper to {}: Have you got red?", second.name.to_uppercase())).says("Done");
    app.pass(Span::minutes(2));
    assert_eq!(only(app.mail()).says("| Have you got red?").recipient, second.address);

    let people = [("Ann Lee", "lee"), ("Ann Wu", "wu"), ("Cy", "cy")];
    let people = people.map(|(name, mailbox)| (name.to_owned(), format!("{mailbox}@example.org").parse().ok()));
    let (table, _) = act::new_table(&app.service, &Setup::new("antidote", &[]).unwrap(), &people, &[]).unwrap();
    app.drop_start_mail(&table);
    app.ask(&only(app.mail()), "whisper Ann my secret").says("More than one player could be meant by “Ann”");
}

#[test]
fn a_loosely_written_move_never_becomes_part_of_talk() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let remark = "I think that you and I should work together against the others here";
    let lines = ["сбросить шприц", "주사기를 버릴게요", "placebo", "Hi all, I will discard the R3 this time"];
    for line in lines {
        app.ask(&call, &format!("say {remark}\n{line}"));
    }
    let talk = table::seat_view(&app.service, &game.players[0].token).unwrap().talk;
    assert_eq!(talk.iter().map(|said| &*said.text).collect::<Vec<_>>(), lines.map(|_| remark));
}
