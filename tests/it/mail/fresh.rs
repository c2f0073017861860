//! Mail to the club's own address, whose sender may be forged.

use turnpost::engine::Span;
use turnpost::mail::Arrival;
use turnpost::service::Policy;

use super::{REPLY_ADDRESS, app, first_turn, fresh_mail, only, only_to, take_replies};
use crate::support::{App, Options, act};
use crate::transport::sink::Received;

const ADA: &str = "ada@example.org";
const BOARD: &str = "........FF\n........FF\n..........\n...V......\n..........\n......A...\n..........\n..+.......\nHH........\nHH........";

fn club(hosts: &str) -> App {
    let policy = Policy { hosts: vec![hosts.to_owned()], ..Policy::default() };
    App::with(Options { mail: Box::new(take_replies), policy, ..Options::default() })
}

#[track_caller]
fn write(app: &App, cc: &str, subject: &str, body: &str) -> Received {
    assert_eq!(app.receive(fresh_mail(ADA, cc, subject, body)), Arrival::Reply);
    only(app.mail())
}

fn stages(app: &App) -> Vec<String> {
    app.texts("SELECT stage AS text FROM tables")
}

#[test]
fn nothing_is_made_and_nobody_else_is_mailed_before_the_yes() {
    let app = club(ADA);
    let body = "Hi!\nNew Antidote rounds = 3, deadline=2d\nbots=1 romance=true\nCy Lee <cy@example.org>\n\nCheers,\nAda\nada@example.org";
    let question = write(&app, "Bo <bo@example.org>, play+x@club.example", "Friday club", body)
        .says("Make a table of Antidote, and invite Bo <bo@example.org>, Cy Lee <cy@example.org>.")
        .says("called “Friday club”")
        .says("2 days")
        .says("Bots: 1");
    assert_eq!((question.recipient.as_str(), stages(&app).len()), (ADA, 0));
    assert_eq!(app.texts("SELECT address AS text FROM accounts").len(), 0);

    let yes = question.answered("yes");
    app.receive(&yes);
    app.receive(&yes);
    let mail = app.mail();
    assert_eq!(stages(&app), ["lobby"]);
    app.reply(&only_to("bo@example.org", &mail), "yes");
    assert_eq!(stages(&app), ["lobby"], "one answer is still awaited");
    app.reply(&only_to("cy@example.org", &mail), "no");
    assert_eq!(stages(&app), ["playing"]);
}

#[test]
fn a_host_runs_the_lobby_by_reply() {
    let app = club(ADA);
    let made = app.reply(&write(&app, "", "new chuzhak", ""), "yes");
    let lobby = made.into_iter().find(|mail| mail.subject.starts_with("Done")).unwrap().says("“bot”, “start”");
    app.ask(&lobby, "start").says("needs at least 2 players");
    only_to("bo@example.org", &app.confirm(&lobby, "invite bo@example.org"));
    app.confirm(&lobby, "start\nbot");
    assert_eq!(stages(&app), ["playing"]);

    let made = app.reply(&write(&app, "", "", "новая игра Антидот"), "да");
    let other = made.into_iter().find(|mail| mail.text.contains("Выполнено")).unwrap();

    app.reply(&app.ask(&other, "отмена"), "да");
    assert!(stages(&app).contains(&"abandoned".to_owned()));
}

#[test]
fn a_mistake_gets_its_cause_and_an_example() {
    let app = club(ADA);
    for (typed, cause) in [
        ("new", "Say which game"),
        ("new antidoet", "antidoet"),
        ("new antidote round=3", "no option “round”"),
        ("new antidote rounds=99", "cannot be “99”"),
        ("new antidote bots=two", "cannot be “two”"),
        ("new antidote tomorrow", "“tomorrow” is not an option"),
        ("new chuzhak bots=4", "too many bots"),
        ("new chuzhak compartment=ship.txt", "no file attached"),
        ("new chuzhak\nbo@@example.org", "bo@@example.org"),
        ("discard N1", "No request was found"),
    ] {
        write(&app, "", "", typed).says(cause).says("new antidote rounds=3");
    }
    assert!(stages(&app).is_empty());
}

#[test]
fn an_attached_board_is_shown_and_played_on() {
    let app = club(ADA);
    let with_files = |board: &str| {
        let part = |kind: &str, name: &str, content: &str| {
            format!("--b\nContent-Type: {kind}\nContent-Disposition: attachment; filename={name}\n\n{content}\n")
        };
        let files = part("image/png", "logo.png", "PNG") + &part("text/plain", "ship.txt", board);
        let body = format!("--b\nContent-Type: text/plain\n\nnew chuzhak bots=1\n{files}--b--");
        app.receive(fresh_mail(ADA, "", "", &body).replacen(
            "text/plain; charset=utf-8",
            "multipart/mixed; boundary=b",
            1,
        ));
        only(app.mail())
    };
    with_files("a shopping list").says("Nothing has changed");
    let question = with_files(BOARD);
    assert!(question.text.contains("  a  b  c  d  e  f  g  h  i  j\n"), "{}", question.text);
    assert!(app.reply(&question, "yes").iter().any(|mail| mail.text.contains("  a  b  c  d  e  f  g  h  i  j\n")));
}

#[test]
fn only_an_account_or_a_named_host_is_answered_and_only_so_often() {
    let app = club("@example.org");
    assert_eq!(app.receive(fresh_mail("eve@example.net", "bo@example.org", "", "new antidote")), Arrival::NotOurs);
    assert!(app.mail().is_empty());
    for _ in 0..15 {
        app.receive(fresh_mail(ADA, "", "help", ""));
    }
    assert_eq!(app.mail().len(), 10);
    for number in 0..50 {
        app.receive(fresh_mail(&format!("forged{number}@example.org"), "", "", "help"));
    }
    assert_eq!(app.mail().len(), 20);

    app.pass(Span::days(1));
    app.sign_in("eve@example.net");
    app.receive(fresh_mail("eve@example.net", "bo@example.org", "", "new antidote"));
    only(app.mail()).says("Only some members can make tables");
}

#[test]
fn lists_programs_and_friends_who_reply_to_all_get_no_answer() {
    let app = club(ADA);
    let ours = write(&app, "", "help", "");
    // Another Turnpost sends what this one does.
    let echo = String::from_utf8_lossy(&ours.raw).replacen(
        "From: ",
        &format!("From: {ADA}\r\nCc: {REPLY_ADDRESS}\r\nX-Was: "),
        1,
    );
    assert_eq!(app.receive(echo), Arrival::Automatic);
    let command = fresh_mail(ADA, "bo@example.org", "", "new antidote");
    for header in ["List-Id: <club.example.org>", "Auto-Submitted: auto-replied", "Precedence: bulk"] {
        assert_eq!(app.receive(format!("{header}\r\n{command}")), Arrival::Automatic);
    }
    let to_all = fresh_mail(ADA, "bo@example.org", "Re: new antidote", "See you there\n\n> new antidote");
    assert_eq!(app.receive(format!("In-Reply-To: <first@example.org>\r\n{to_all}")), Arrival::NotOurs);
    assert_eq!(app.receive(command.replace(REPLY_ADDRESS, "someone@club.example")), Arrival::NotOurs);
    assert!(app.mail().is_empty());

    // A program that bears no mark of being one is cut off.
    let mut last = vec![ours];
    let rounds = (0..100).take_while(|_| {
        last = app.reply(&last[0], "Thank you for your message");
        !last.is_empty()
    });
    assert_eq!(rounds.count(), 30);
}

#[test]
fn tables_sends_the_list_and_each_turn_mail_to_the_accounts_own_address() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    app.receive(format!(
        "Reply-To: thief@example.net\r\n{}",
        fresh_mail(&first.address, "", "Tables", "Sent from my phone")
    ));
    let mut mail = app.mail();
    mail.sort_by(|one, other| one.subject.cmp(&other.subject));
    assert!(mail.len() == 2 && mail.iter().all(|mail| mail.recipient == first.address));
    mail[0].clone().says("Waiting for you");
    app.ask(&mail[1], &first.legal("discard")).says("Played");
}

#[test]
fn a_deleted_person_leaves_no_trace_in_a_proposal() {
    let app = club(ADA);
    app.sign_in("zzmark@example.org");
    write(&app, "Zzmark <zzmark@example.org>", "", "new antidote");
    app.receive(fresh_mail("zzmark@example.org", "", "", "name Zzmark"));
    act::delete_account(&app.service, "zzmark@example.org").unwrap();
    assert_eq!(app.scratch.tables_holding("zzmark"), [""; 0]);
}

#[test]
fn a_pipe_that_is_told_only_the_database_goes_by_the_servers_settings() {
    let app = super::commands::app_of_today(take_replies);
    app.sign_in("eve@example.net");
    drop(app.scratch.serve(&["--hosts", ADA, "--reply-address", REPLY_ADDRESS]));
    for (sender, answer) in [(ADA, "Make a table of Antidote"), ("eve@example.net", "Only some members")] {
        app.scratch.run_with_input(&["ingest"], fresh_mail(sender, "", "", "new antidote").as_bytes());
        app.pass(Span::minutes(1));
        only(app.mail()).says(answer);
    }
}

#[test]
fn an_operator_starts_the_first_game_where_anyone_may_host() {
    let policy = Policy { operators: vec!["ada@example.org".parse().unwrap()], ..Policy::default() };
    let app = App::with(Options { policy, mail: Box::new(take_replies), ..Options::default() });
    write(&app, "bo@example.org", "", "new antidote").says("Make a table of Antidote");
}
