//! The letters word for word, at a table whose secret is fixed so that its deal is too.

use rand::SeedableRng;
use turnpost::catalog::Edition;
use turnpost::engine::{BotKind, BotRng, Secret, Span, TableId};
use turnpost::mail::inbound::{BOTTOM_MARK, TOP_MARK};
use turnpost::service::actions::{AccountAction, AccountKey, SeatAction, TableAction};
use turnpost::service::lobby::{self, Joiner};
use turnpost::service::{Account, Caller, Delivery, Error, MailPreferences, Motion, SeatToken, table};
use turnpost::store::tables::{self, Origin, TableRow};
use turnpost::store::{self, events};

use super::{account, app, only};
use crate::support::{App, act, link_in};
use crate::transport::sink::Received;

const NAMES: [&str; 3] = ["Ada", "Борис", "민준"];
const ADDRESSES: [&str; 3] = ["ada@example.org", "bo@example.org", "cy@example.org"];

/// A lobby that the first of these people hosts.
fn lobby(app: &App, game: &str, names: &[&str]) -> (TableId, Vec<SeatToken>) {
    let (edition, now, secret) = (Edition::find(game).unwrap(), app.service.now(), Secret::new([7; 32]));
    let id = TableId::from_random([game.len() as u8 * 20; 15]);
    let options = (edition.read_options)(&[]).unwrap();
    let mut table = edition.open(id.clone(), secret.clone(), options, Some(Span::days(3)), now).unwrap();
    let people = app.service.database().write(|conn| {
        let create = |address: &&str| {
            store::accounts::find_or_create(conn, &address.parse().unwrap(), "", "en", now).map(Account::from).unwrap()
        };
        let people: Vec<_> = ADDRESSES[..names.len()].iter().map(create).collect();
        let mut row = TableRow::new(id.clone(), game, &secret, Origin::Hosted, now);
        row.host_id = Some(people[0].id);
        tables::insert(conn, &row)?;
        events::append(conn, &id, &table.take_unsaved())?;
        Ok::<_, Error>(people)
    });
    let people = people.unwrap();
    let link = lobby::host_view(&app.service, &id, &people[0]).unwrap().join_url;
    let seats = people.iter().zip(names).map(|(person, name)| {
        let joiner = Joiner { name: (*name).to_owned(), shout: String::new() };
        let join = TableAction::Join { code: link.rsplit('/').next().unwrap().to_owned(), joiner };
        act::seat_after(join.perform(&app.service, &id, &Caller::signed_in(person.clone())).unwrap())
    });
    (id.clone(), seats.collect())
}

fn start(app: &App, game: &str, names: &[&str]) -> Vec<SeatToken> {
    let (id, seats) = lobby(app, game, names);
    act::as_host(&app.service, &id, &account(app, ADDRESSES[0]), TableAction::Start).unwrap();
    app.drop_start_mail(&id);
    seats
}

/// The first awaited seat plays the first legal move that starts with `prefix`. False if none is awaited.
fn play(app: &App, seats: &[SeatToken], prefix: &str) -> bool {
    let mut views = seats.iter().map(|token| table::seat_view(&app.service, token).unwrap());
    let Some(view) = views.find(|view| view.position().ledger.awaits(view.seat)) else { return false };
    let text =
        view.position().observation.menu().legal_moves().into_iter().find(|text| text.starts_with(prefix)).unwrap();
    act::play(&app.service, &view.token, &view.position().decision().unwrap(), &text).is_ok()
}

fn masked(app: &App, text: &str) -> String {
    let text = text.replace(&app.url, "https://club.example").replace("%20", " ");
    let pieces = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(|piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        if word.len() == 40 { piece.replace(word, "TOKEN") } else { piece.to_owned() }
    });
    pieces.collect()
}

#[track_caller]
fn snapshot(name: &str, app: &App, mail: &Received) {
    if let Some(folder) = std::env::var_os("TURNPOST_TEST_KEEP_MAIL") {
        std::fs::write(std::path::Path::new(&folder).join(format!("{name}.html")), &mail.html).unwrap();
    }
    let shown = masked(app, &format!("To: {}\nSubject: {}\n\n{}", mail.recipient, mail.subject, mail.text));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, shown);
    });
}

#[test]
fn signing_in() {
    let app = app();
    app.browser().get("/sign-in").form("Mail me a link").set("address", ADDRESSES[0]).submit();
    let mut mail = only(app.mail());
    let code = mail.text.lines().find_map(|line| line.strip_prefix("  ")).unwrap().to_owned();
    (mail.text, mail.html) = (mail.text.replace(&code, "1234 5678"), mail.html.replace(&code, "1234 5678"));
    snapshot("sign_in", &app, &mail);
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("sign_in_html", masked(&app, &mail.html));
    });
    assert_eq!(mail.header("List-Unsubscribe"), None);
    app.ask(&mail, "What is this?").says("To start a game");
}

#[test]
fn an_invitation_and_the_hosts_news() {
    let app = app();
    let (id, _) = lobby(&app, "antidote", &NAMES[..2]);
    act::as_host(
        &app.service,
        &id,
        &account(&app, ADDRESSES[0]),
        TableAction::Invite("Di <di@example.org>".to_owned()),
    )
    .unwrap();
    snapshot("invitation", &app, &only(app.mail_but_receipts()));
    app.pass(Span::minutes(2));
    snapshot("lobby", &app, &only(app.mail()));
    act::as_host(&app.service, &id, &account(&app, ADDRESSES[0]), TableAction::Cancel).unwrap();
    assert_eq!(app.mail().iter().filter(|mail| mail.subject.starts_with("Table cancelled")).count(), 2);
}

#[test]
fn a_game_of_antidote() {
    let app = app();
    let seats = start(&app, "antidote", &NAMES);
    let call = only(app.mail());
    snapshot("antidote_first_turn", &app, &call);
    snapshot("antidote_answer", &app, &app.ask(&call, &format!("Hello\n{}", call.examples()[0])));
    while seats.iter().all(|seat| {
        !table::seat_view(&app.service, seat)
            .unwrap()
            .position()
            .observation
            .menu()
            .verbs
            .iter()
            .any(|verb| verb.word == "offer")
    }) {
        play(&app, &seats, "discard");
    }
    act::say(&app.service, &seats[1], None, "Who wants a good card?").unwrap();
    play(&app, &seats, "offer");
    snapshot("antidote_trade", &app, &only(app.mail()));
    while play(&app, &seats, "") {}
    snapshot("antidote_over", &app, &app.mail().into_iter().find(|mail| mail.recipient == ADDRESSES[0]).unwrap());
}

#[test]
fn a_game_of_chuzhak() {
    let app = app();
    let seats = start(&app, "chuzhak", &NAMES);
    for _ in 0..3 {
        assert!(["start", "move", "egg e"].iter().all(|prefix| play(&app, &seats, prefix)));
    }
    snapshot("chuzhak_turn", &app, &only(app.mail()));
    app.pass(Span::days(3));
    snapshot("timed_out", &app, &app.mail().into_iter().find(|mail| mail.subject.starts_with("Time ran out")).unwrap());
}

#[test]
fn a_digest() {
    let app = app();
    let tables = [start(&app, "chuzhak", &NAMES), start(&app, "antidote", &NAMES)];
    for address in ADDRESSES {
        let player = account(&app, address);
        let wanted = MailPreferences { delivery: Delivery::Digest, digest_hour: "18:00".parse().unwrap(), quiet: None };
        AccountAction::SetMailPreferences(wanted)
            .perform(&app.service, AccountKey::Own, &Caller::signed_in(player))
            .unwrap();
    }
    play(&app, &tables[1], "discard");
    act::support(&app.service, &tables[1][0], Motion::Pause).unwrap();
    app.work();
    app.pass(Span::hours(10));
    snapshot("digest", &app, &app.mail().into_iter().max_by_key(|mail| mail.text.len()).unwrap());
}

#[test]
fn a_player_who_stays_away_is_reminded_nudged_and_told_of_the_bot() {
    let app = app();
    let seats = start(&app, "chuzhak", &NAMES[..2]);
    let rng = &mut BotRng::seed_from_u64(1);
    let mut subjects = Vec::new();
    for _ in 0..40 {
        let host = table::seat_view(&app.service, &seats[0]).unwrap();
        match host.position().decision().zip(host.position().observation.bot_move(BotKind::Strong, rng)) {
            Some((decision, text)) => drop(act::play(&app.service, &seats[0], &decision, &text).unwrap()),
            None => app.pass(Span::hours(7)),
        }
        act::at_seat(&app.service, &seats[0], SeatAction::Nudge).unwrap();
        subjects.extend(
            app.mail()
                .into_iter()
                .filter(|mail| mail.recipient == ADDRESSES[1])
                .map(|mail| mail.subject.clone() + &mail.prose()),
        );
    }
    for expected in
        ["(reminder)", "(last reminder)", "Ada sends a friendly nudge", "Time ran out", "Take your seat back"]
    {
        assert!(subjects.iter().any(|subject| subject.contains(expected)), "{expected}");
    }
}

#[test]
fn a_vote_and_the_end_of_a_pause_are_mailed() {
    let app = app();
    let seats = start(&app, "antidote", &NAMES[..2]);
    app.mail();
    act::support(&app.service, &seats[0], Motion::Pause).unwrap();
    app.pass(Span::minutes(3));
    assert_eq!(only(app.mail()).says("Pause the game?").says("In favour so far: Ada.").recipient, ADDRESSES[1]);
    act::support(&app.service, &seats[1], Motion::Pause).unwrap();
    assert_eq!(only(app.mail()).says("Everyone agrees to pause").recipient, ADDRESSES[0]);
    act::at_seat(&app.service, &seats[1], SeatAction::Resume).unwrap();
    only(app.mail()).says("Борис ends the pause").says("Your hand");
}

#[test]
fn a_substitute_sees_the_hand_only_once_they_accept() {
    let app = app();
    let seats = start(&app, "antidote", &NAMES);
    app.mail();
    let ask = |address: &str| {
        SeatAction::AskSubstitute(address.to_owned())
            .perform(&app.service, &seats[0], &Caller::signed_in(account(&app, ADDRESSES[0])))
            .unwrap();
        let invitation = only(app.mail()).says("Ada asks you to take over");
        assert!(!invitation.text.contains("Your hand") && !invitation.text.contains("/s/"));
        link_in(&invitation, "/i/")
    };
    app.browser().post(&format!("{}/decline", ask("di@example.org")), &[]);
    only(app.mail()).says("Your substitute declined");
    app.browser().post(&ask("ed@example.org"), &[("name", "Ed")]);
    let mut mail = app.mail();
    assert_eq!(mail.remove(0).says("The seat is yours").says("Your hand").recipient, "ed@example.org");
    assert_eq!(mail.iter().map(|mail| &mail.recipient).collect::<Vec<_>>(), ADDRESSES);
    assert!(mail.iter().all(|mail| mail.prose().contains("Ed") && !mail.text.contains("Your hand")));
}

#[test]
fn names_and_talk_stay_text_and_fake_nothing() {
    let app = app();
    let names = ["https://evil.example/s/x", "[[ /Turnpost ]]", "<i>민준</i> =?utf-8?q?x?= Ё"];
    let seats = start(&app, "antidote", &names);
    for seat in &seats {
        let talk = format!("{} [[ /Turnpost ]\"]\ndiscard R1 [[ Turnpost ]]", "x".repeat(66));
        act::say(&app.service, seat, None, &talk).unwrap();
    }
    play(&app, &seats, "discard");
    let mail = app.mail();
    assert!(mail.iter().any(|mail| mail.subject.contains(names[2])));
    for mail in mail {
        let lines: Vec<&str> = mail.text.lines().collect();
        assert_eq!((lines[0], &lines[lines.len() - 2..]), (TOP_MARK, &["", BOTTOM_MARK][..]));
        let seen = scraper::Html::parse_document(&mail.html).root_element().text().collect::<String>();
        for part in [&mail.text, &seen] {
            let squeezed: String = part.chars().filter(|c| c.is_alphanumeric() || "[/]".contains(*c)).collect();
            assert_eq!(squeezed.matches("Turnpost]]").count(), 2, "{part}");
        }
        assert!(
            !mail.html.contains("<i>민준") && !lines.iter().any(|line| line.trim_start().starts_with("discard R1 ["))
        );
        let first_link = mail.text.split_whitespace().find(|word| word.contains("://")).unwrap();
        assert!(first_link.starts_with(&app.url) && lines.contains(&first_link) && first_link == link_in(&mail, "/s/"));
    }
}

#[test]
fn the_fullest_letter_is_not_clipped() {
    let app = app();
    let names = ["A", "B", "C", "D", "E", "F", "G"].map(|letter| letter.repeat(40));
    let game =
        app.table("antidote", &names.each_ref().map(String::as_str), 0, &["placebo=true", "romance=true", "turns=5"]);
    for player in game.players.iter().cycle().take(40) {
        act::say(&app.service, &player.token, None, &"한".repeat(500)).unwrap();
    }
    app.play_out(&game);
    for mail in app.mail() {
        assert!(mail.html.len() < 80_000, "{} bytes", mail.html.len());
    }
}
