//! What a rival can count on, whoever organises.

use turnpost::engine::{Seat, Span};
use turnpost::season::{Format, Points, Score, TieBreak, standings};
use turnpost::service::actions::{SeasonAction, SeatAction};
use turnpost::service::{EntrantId, Error, seasons};

use super::{Club, recipients, replace, verify};
use crate::support::{App, Page, act, link_in};
use turnpost::service::lobby::Setup;
use turnpost::service::seasons::SeasonPlan;

/// P1 organises, and plays.
fn rivals(app: &App, players: usize, seats: u8, games_each: usize) -> (Club, Page) {
    let club = Club::organised_by("P1", app, "antidote", players, seats, games_each);
    let manage = app.sign_in("p1@example.org").get(&format!("{}/manage", club.path()));
    (club, manage)
}

fn replace_by_hand(app: &App, club: &Club, name: &str) -> turnpost::service::Result<()> {
    let id =
        app.texts(&format!("SELECT CAST(id AS TEXT) AS text FROM entrants WHERE name = '{name}'"))[0].parse().unwrap();
    let action = SeasonAction::Replace { entrant: EntrantId(id), address: String::new() };
    action.perform(&app.service, &club.id, &act::signed_in(&app.service, "p1@example.org")).map(drop)
}

fn acts(app: &App, club: &Club) -> Vec<String> {
    app.browser().get(&club.path()).texts("#acts + ul li")
}

#[test]
fn an_organiser_who_plays_replaces_a_rival_only_on_grounds() {
    let app = App::start();
    let (club, manage) = rivals(&app, 3, 3, 1);
    assert_eq!(manage.texts("select[name=id] option"), ["Choose a player", "P1"]);
    let has_no_grounds =
        |name| matches!(replace_by_hand(&app, &club, name), Err(Error::Refused(why)) if why.id == "season-no-grounds");
    let absent = club.seats_of("P2").next().unwrap();
    let mut misses = 0;
    while misses < 2 {
        assert!(has_no_grounds("P2") && has_no_grounds("P3"));
        match club.games[0].awaited().into_iter().find(|player| player.name != "P2") {
            Some(present) => drop(present.play_any("discard")),
            None => {
                app.work();
                app.pass(Span::days(3));
                misses += 1;
            }
        }
    }
    app.mail();
    replace_by_hand(&app, &club, "P2").unwrap();
    let deed = "P1, the organiser, takes P2 out of the season (missed deadlines).";
    assert!(acts(&app, &club)[0].starts_with(deed) && verify(&app, &club.path()).contains(deed));
    absent.page().expect(404, "The season’s organiser has taken you");
    let mail = app.mail();
    let to = |name: &str| mail.iter().find(|mail| mail.recipient.starts_with(name)).unwrap().clone();
    to("p2").says(deed);
    to("p3").says("P1, the organiser, gives the seat of P2 to a bot.");

    let entry = app.sign_in("p3@example.org").get(&club.path()).follow("Your place on the roster");
    entry.press("Ask to be replaced");
    assert_eq!(recipients(&app.mail(), "asks to be replaced"), ["p1"]);
    replace_by_hand(&app, &club, "P3").unwrap();
    app.work();
    app.play_out(&club.games[0]);
    assert_eq!(recipients(&app.mail(), "Final standings"), ["p1", "p2", "p3"]);
}

#[test]
fn a_pause_makes_nobody_silent() {
    let app = App::start();
    let setup = Setup::new("chuzhak", &[("deadline".to_owned(), "none".to_owned())]).unwrap();
    let club = Club::of("P1", &app, SeasonPlan::new(setup.named("Cup").unwrap(), 2, 1).unwrap(), 2);
    let manage = app.sign_in("p1@example.org").get(&format!("{}/manage", club.path()));
    manage.press("Pause the season");
    app.pass(Span::days(20));
    let resumed = manage.reload().press("End the pause");
    app.pass(Span::days(6));
    assert!(!resumed.reload().text().contains("(gone silent)"));
    app.pass(Span::days(2));
    resumed.reload().expect(200, "(gone silent)");
}

#[test]
fn someone_replaced_through_no_fault_loses_no_rating() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 3, 3, 1);
    replace(&club.manage(&app), "P1", "");
    app.work();
    app.play_out(&club.games[0]);
    let ratings = |name: &str| app.sign_in(&format!("{name}@example.org")).get("/account").follow("Your ratings");
    ratings("p1").expect(200, "No rating yet");
    ratings("p2").expect(200, "from one game");
}

#[test]
fn closing_by_an_organiser_who_plays_has_bots_finish_for_everyone() {
    let app = App::start();
    let (club, manage) = rivals(&app, 4, 2, 2);
    app.play_out(&club.games[0]);
    app.mail();
    manage.confirm("Close the season").expect(200, "Bots are finishing");
    let rival = &club.games[1].players[0];
    assert!(act::at_seat(&app.service, &rival.token, SeatAction::TakeBack).is_err());
    app.work();
    let mail = app.mail();
    assert_eq!(recipients(&mail, "Final standings"), ["p1", "p2", "p3", "p4"]);
    assert!(mail.iter().all(|mail| mail.prose().contains("P1, the organiser, closes the season early.")));
    let lines = ["P1", "P2", "P3", "P4"].map(|name| club.line(&app, name));
    assert!(lines.iter().all(|(played, _)| *played == 2));
    assert_eq!(lines.iter().map(|(_, points)| points).sum::<f64>(), 4.0);
    verify(&app, &club.path());
}

#[test]
fn a_seat_that_the_bot_mostly_played_scores_nothing_even_if_it_is_taken_back() {
    let app = App::start();
    let club = Club::start(&app, "chuzhak", 2, 2, 1);
    let [idler, rival] = club.games[0].in_turn();
    let mut is_awake = false;
    while rival.state()["status"] == "playing" {
        act::at_seat(&app.service, &idler.token, SeatAction::TakeBack).unwrap();
        if rival.is_awaited() {
            rival.play_any("");
        } else if std::mem::take(&mut is_awake) {
            idler.play_any("");
        } else {
            // He misses two deadlines in three, so the bot never keeps his seat.
            is_awake = most_missed(&app) >= 1;
            app.work();
            app.pass(Span::days(3));
        }
    }
    assert_eq!(app.texts("SELECT CAST(count(*) AS TEXT) AS text FROM sittings WHERE given_up"), ["0"]);
    let place = format!("SELECT CAST(place AS TEXT) AS text FROM sittings WHERE seat = {}", idler.seat());
    assert_eq!(
        (club.line(&app, &idler.name), club.line(&app, &rival.name), app.texts(&place)),
        ((1, 0.0), (1, 1.0), vec!["3".to_owned()])
    );
    verify(&app, &club.path());
}

fn most_missed(app: &App) -> usize {
    app.texts("SELECT CAST(max(missed) AS TEXT) AS text FROM sittings")[0].parse().unwrap()
}

#[test]
fn ties_are_broken_by_results_between_the_tied_and_then_by_scores() {
    let game = |winner, loser, score| {
        vec![
            (winner, Score { place: 1, points: Points(120), in_game: score }),
            (loser, Score { place: 2, points: Points(0), in_game: 0 }),
        ]
    };
    let ranks = |tables: &[Vec<(usize, Score)>], format| {
        let lines = standings(["A", "B", "C", "D"].map(str::to_owned).to_vec(), tables, format);
        Vec::from_iter(lines.into_iter().map(|line| (line.standing.rank, line.player, line.tie_break)))
    };
    // B beat A, though A's score is higher. C and D never met, and both scored nothing.
    let tables = [game(1, 0, 1), game(0, 2, 9)];
    let by_results =
        [(1, 1, Some(TieBreak::Results(1))), (2, 0, Some(TieBreak::Results(-1))), (3, 2, None), (3, 3, None)];
    assert_eq!(ranks(&tables, Format::Two), by_results);
    assert_eq!(ranks(&tables, Format::One), [(1, 0, None), (1, 1, None), (3, 2, None), (3, 3, None)]);
    let apart = [game(0, 2, 3), game(1, 3, 5)];
    assert_eq!(ranks(&apart, Format::Two)[..2], [(1, 1, Some(TieBreak::Scores(5))), (2, 0, Some(TieBreak::Scores(3)))]);
}

#[test]
fn the_next_season_is_a_roster_with_its_absentees_marked() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 3, 3, 1);
    while club.games[0].players[0].state()["status"] == "playing" {
        match club.games[0].awaited().into_iter().find(|player| player.name != "P2") {
            Some(present) => drop(present.play_any("")),
            None => {
                app.work();
                app.pass(Span::days(3));
            }
        }
    }
    let over = club.manage(&app);
    over.press("Open the next season").confirm("Cancel the season");
    app.mail();
    let next = over.press("Open the next season").expect(200, "has not started yet");
    assert_eq!(next.texts("li .mark"), ["absent last season"]);
    next.expect(200, "P2 absent last season")
        .forms("Remove")
        .remove(1)
        .set("sure", "yes")
        .submit()
        .expect(200, "2 players make");
    let mail = app.mail();
    assert_eq!(recipients(&mail, "You are on the roster"), ["p1", "p3"]);
    app.browser().get(&link_in(&mail[0], "/e/")).press("Leave the roster");
}

#[test]
fn a_replacement_is_refused_for_its_true_reason_and_hears_of_the_end() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 6, 2, 1);
    app.play_out(&club.games[0]);
    let [finished, first, second] = [0, 1, 2].map(|table| club.games[table].players[0].name.as_str());
    let manage = club.manage(&app);
    assert!(!manage.texts("select[name=id] option").contains(&finished.to_owned()));
    act::set_blocked(&app.service, &"eve@example.org".parse().unwrap(), true).unwrap();
    replace(&manage, first, "eve@example.org").expect(422, "cannot be invited on this site");
    replace(&manage, first, "sam@example.org");
    replace(&manage, second, "sam@example.org").expect(422, "nobody can hold two places");
    app.mail();
    manage.confirm("Close the season").expect(200, "did not answer");
    assert_eq!(recipients(&app.mail(), "Your invitation has ended"), ["sam"]);
}

#[test]
fn every_player_who_is_awaited_can_be_nudged() {
    let app = App::start();
    let club = Club::start(&app, "chuzhak", 60, 2, 1);
    assert_eq!(club.manage(&app).texts("input[name=do][value=nudge]").len(), 30);
}

#[test]
fn moving_a_seat_moves_its_players_others_and_drops_a_strangers_name() {
    let app = App::start();
    let olga = app.sign_in("olga@example.org");
    let form =
        olga.get("/new/chuzhak/season").form("Make the season").set("title", "Cup").set("seats", "2").set("games", "2");
    let manage = form.submit().form("Send invitations").set("addresses", "Bo Kim <bo@exmaple.org>").submit();
    app.browser().get(&link_in(&app.mail()[0], "/e/")).form("Join the season").set("name", "Stranger").submit();
    let path = manage.reload().press("Start the season").url;
    let seats = app.texts("SELECT table_id || number AS text FROM seats WHERE name = 'Stranger'");
    let (table, seat) = seats[0].split_at(24);
    app.mail();
    act::move_seat(&app.service, &table.parse().unwrap(), seat.parse::<Seat>().unwrap(), "bo@example.org").unwrap();

    let held = "SELECT seats.name || ' ' || address AS text FROM seats JOIN accounts ON accounts.id = account_id WHERE address LIKE 'bo@%'";
    assert_eq!(app.texts(held), ["Bo Kim bo@example.org"; 2]);
    assert!(!olga.get(&path).expect(200, "moves the seats of Bo Kim").text().contains("Stranger"));
    let id = turnpost::service::SeasonId(path.rsplit('/').next().unwrap().parse().unwrap());
    assert!(turnpost::season::SeasonFile::verify(&seasons::export(&app.service, &id).unwrap(), &[]).is_ok());
}

#[test]
fn an_organiser_cannot_take_a_place_and_is_seen_to_choose_who_does() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 3, 3, 1);
    for own in ["olga@example.org", "olga+2@example.org"] {
        replace(&club.manage(&app), "P1", own).expect(422, "That address is your own");
    }
    app.mail();
    replace(&club.manage(&app), "P1", "Sam <sam@example.org>");
    let invitation = app.mail().into_iter().find(|mail| mail.recipient == "sam@example.org").unwrap();
    app.browser().get(&link_in(&invitation, "/e/")).press("Join the season");
    assert!(acts(&app, &club)[0].starts_with("Olga, the organiser, brings Sam in"), "{:?}", acts(&app, &club));
}

#[test]
fn closing_does_not_wipe_out_the_organisers_own_absence() {
    let app = App::start();
    let (club, manage) = rivals(&app, 2, 2, 1);
    let (absent, present) = (club.seats_of("P1").next().unwrap(), club.seats_of("P2").next().unwrap());
    for _ in 0..2 {
        while !absent.is_awaited() {
            present.play_any("discard");
        }
        app.work();
        app.pass(Span::days(3));
    }
    manage.reload().form("Close the season").set("sure", "yes").submit();
    app.work();
    assert_eq!((club.line(&app, "P1"), club.line(&app, "P2")), ((1, 0.0), (1, 1.0)));
}
