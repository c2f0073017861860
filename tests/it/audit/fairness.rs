//! The check that a player can see, shouts, and warnings of what Turnpost would not have written.

use serde_json::{Value, json};
use turnpost::engine::{Actor, EventKind, Holder, Seat, Span, Table, TableId, Time, Viewer, audit};
use turnpost::games::antidote::Antidote;
use turnpost::present::Words;
use turnpost::service::Motion;
use turnpost::service::actions::SeatAction;
use turnpost::service::history::{explain, read_receipts};

use super::forger::{event, first_with, forged, receipt};
use super::{recorded, verify, verify_bytes};
use crate::conformance::{NOW, secret};
use crate::support::{App, Scratch, act, link_in};

#[test]
fn one_press_on_the_end_page_checks_the_game_and_says_whose_word_it_is() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 1, &["deadline=1h", "turns=4"]);
    assert!(!game.players[0].page().text().contains("Was it fair?"));
    game.players.iter().for_each(|player| act::support(&app.service, &player.token, Motion::Pause).unwrap());
    app.pass(Span::hours(5));
    act::at_seat(&app.service, &game.players[0].token, SeatAction::Resume).unwrap();
    (0..30).for_each(|_| app.pass(Span::hours(1)));
    app.pass(Span::days(30));
    app.play_out(&game);
    let page = game.players[0].page().follow("Was it fair?").expect(200, "only its word for this");
    let text = page.text();
    assert_eq!(page.heading(), "It checks out");
    assert!(text.contains("turnpost verify") && text.contains("3 by timeout") && !text.contains("Warning"), "{text}");
    assert_eq!(page.follow("Download").json()["status"], "finished");
    app.browser().get(&format!("/t/{}", game.table)).follow("Was it fair?").expect(200, "The result follows");
}

#[test]
fn a_failure_names_the_thing_that_is_wrong() {
    let mut file = recorded("antidote-two-players");
    let deal = first_with(&file, "/private/outcome/dealt");
    let said = |file: &Value| explain(&verify(file).unwrap_err(), Words::english()).join(" ");
    let change = |file: &mut Value| event(file, deal)["private"]["outcome"]["dealt"]["hands"][0][0] = json!("MX");
    let rehashed = said(&forged(&file, change));
    change(&mut file);
    for said in [said(&file), rehashed] {
        assert!(said.contains(&format!("the hidden cards of the deal, event {deal}")), "{said}");
        assert!(!said.contains("private") && !said.contains("outcome"), "{said}");
    }
}

#[test]
fn whoever_joins_is_mailed_their_shout_spelled_out_and_verify_prints_it_alike() {
    let app = App::start();
    let new = app.sign_in("ada@example.org").get("/new/antidote");
    assert!(new.texts("details:not([open])").iter().any(|fold| fold.contains("cannot fix the deal")));
    let lobby = new.form("Make the table").set("shout", "luck\u{fe00}\u{e0101}\u{2800}").submit();
    let hosts = app.mail().remove(0);
    let spelled = "“luck<U+FE00><U+E0101><U+2800>”";
    assert!(hosts.prose().contains(spelled), "{}", hosts.text);
    lobby.form("Send invitations").set("addresses", "bo@example.org").submit();
    app.browser().get(&link_in(&app.mail()[0], "/i/")).press("Take my seat");
    let invitees = app.mail().remove(0);
    assert!(invitees.recipient == "bo@example.org" && invitees.prose().contains("with no shout"));
    app.sign_in("cy@example.org").get(&lobby.href("/join/")).form("Take a seat").set("shout", "удача").submit();
    assert!(app.mail().iter().any(|mail| mail.recipient == "cy@example.org" && mail.prose().contains("“удача”")));

    let file = app.browser().get(&lobby.url.replace("/host", "/export.json")).body;
    let printed = Scratch::sqlite().run_with_input(&["verify", "-"], file.as_bytes()).out;
    assert!(printed.contains(&format!("- Seat 1: {spelled}\n- Seat 2: none\n- Seat 3: “удача”\n")), "{printed}");
    let form = app.browser().get("/verify").form("Verify").set("text", &file);
    form.set("receipts", &format!("{}\n{}", hosts.text, invitees.text)).submit().expect(200, "Your 2 receipts match");
}

#[test]
fn a_whole_mail_gives_its_receipts_and_a_digest_those_of_the_one_table() {
    let file = recorded("chuzhak");
    let (own, other) = (receipt(&file, 7), receipt(&recorded("antidote-match"), 9));
    let table: TableId = file["table"].as_str().unwrap().parse().unwrap();
    let head = "Date: 2027-01-15\n2-4 a b c d e f B1 B2 B3 C1 C2 C3 1 2 3 4 5 6\nhttp://x/s/0123456789abcdefghijklmnopqrstuv01234567";
    let mail = format!("{head}\nChuzhak with Bo #{:.4}\nReceipt: {own}\n", table.as_str());
    assert_eq!(read_receipts(&mail, Some(&table)).unwrap(), [own]);
    let digest = format!("Antidote #zzzz\nReceipt: {other}\n{mail}");
    assert_eq!(read_receipts(&digest, Some(&table)).unwrap(), [own]);
    assert_eq!(read_receipts(&digest, None).unwrap(), [other, own]);
    assert_eq!(read_receipts(head, Some(&table)).unwrap_err().id, "audit-bad-receipt");
}

const DAY: Span = Span::days(1);

/// A server that writes whatever the rules allow, at a table with a deadline of three days.
struct Server(Table<Antidote>, Time);

impl Server {
    fn new() -> Server {
        let table = Table::open(TableId::from_random([7; 15]), secret(1), Default::default(), Some(Span::days(3)), NOW);
        let mut server = Server(table, NOW);
        Seat::all(3).for_each(|seat| _ = server.log(Actor::Player, Some(seat), EventKind::Joined { shout: "".into() }));
        server.log(Actor::Table, None, EventKind::Started { seats: 3 });
        server
    }

    fn log(&mut self, by: Actor, seat: Option<Seat>, what: EventKind<()>) -> &mut Server {
        self.0.append_event(self.1, by, seat, what).unwrap();
        self.0.settle(self.1);
        self
    }

    fn wait(&mut self, days: i64) -> &mut Server {
        self.1 = self.1 + Span::from_millis(DAY.millis() * days);
        self
    }

    /// For the first seat that is awaited, with its first card for `CARD`.
    fn play(&mut self, by: Actor, text: &str) -> &mut Server {
        let seat = self.0.ledger().waiting_for()[0];
        let card = self.0.observation(Viewer::Seat(seat)).unwrap().view.hand[0].to_string();
        self.0.play(self.1, by, seat, &text.replace("CARD", &card)).unwrap();
        self.0.settle(self.1);
        self
    }

    fn export(&mut self) -> String {
        self.log(Actor::Table, None, EventKind::Abandoned {});
        let records = self.0.take_unsaved();
        audit::export(self.0.ledger(), &secret(1), &records, &[])
    }

    fn warnings(&mut self) -> Vec<&'static str> {
        verify_bytes(self.export().as_bytes(), &[]).unwrap().warnings.iter().map(|warning| warning.why.id).collect()
    }
}

#[test]
fn verify_warns_of_timeouts_and_moves_that_turnpost_would_not_write() {
    let (timeout, discard) = (Actor::Timeout, "discard CARD");
    assert_eq!(Server::new().wait(3).play(timeout, discard).warnings(), [""; 0]);
    assert_eq!(Server::new().wait(2).play(timeout, discard).warnings(), ["audit-warning-early"]);
    assert_eq!(Server::new().wait(3).play(timeout, "offer CARD to all").warnings(), ["audit-warning-timeout-move"]);
    assert_eq!(Server::new().play(Actor::StandingOrder, "pass left CARD").warnings(), ["audit-warning-order-move"]);

    let paused = || {
        let mut server = Server::new();
        server.wait(1).log(Actor::Table, None, EventKind::Paused {}).wait(9);
        server
    };
    assert_eq!(paused().play(timeout, discard).warnings(), ["audit-warning-paused"]);
    for (days, expected) in [(1, &["audit-warning-early"][..]), (2, &[])] {
        let mut server = paused();
        server.log(Actor::Table, None, EventKind::Resumed {}).wait(days).play(timeout, discard);
        assert_eq!(server.warnings(), expected);
    }
    let seized = Server::new().log(timeout, Some(Seat::FIRST), EventKind::Handed { to: Holder::Bot }).warnings();
    assert_eq!(seized, ["audit-warning-handed"]);
}

#[test]
fn a_warning_is_a_line_of_its_own_and_the_file_still_verifies() {
    let file = Server::new().play(Actor::Timeout, "discard CARD").export();
    let ran = Scratch::sqlite().run_with_input(&["verify", "-"], file.as_bytes());
    assert_eq!(ran.status, Some(0));
    assert!(ran.out.lines().any(|line| line.starts_with("Warning") && line.contains("event 7")), "{}", ran.out);
    assert_eq!(ran.out.matches("0 by the player, 0 by standing order, 1 by timeout, 0 by the bot").count(), 1);
}

#[test]
fn a_shout_has_one_spelling_and_any_other_is_spelled_out() {
    let (app, in_parts) = (App::start(), "\u{435}\u{308}ж");
    let host =
        app.sign_in("ada@example.org").get("/new/antidote").form("Make the table").set("shout", in_parts).submit();
    let export = app.browser().get(&host.url.replace("/host", "/export.json")).json();
    assert_eq!(export["events"][1]["public"]["what"]["joined"]["shout"], "ёж");
    assert_eq!(["ёж", in_parts].map(turnpost::engine::text::spelled_out), ["ёж", "<U+0435><U+0308><U+0436>"]);
}
