//! A deleted account leaves nothing of its person. Every name, address and word of theirs here holds `zzmark`.

use turnpost::engine::{BotKind, Seat, Span};
use turnpost::service::actions::NewSeasonAction;
use turnpost::service::lobby::Setup;
use turnpost::service::seasons::SeasonPlan;
use turnpost::service::{Caller, SeatToken};

use super::{invite, lobby, options_as_owner};
use crate::seasons::Club;
use crate::support::{App, Browser, Options, Page, act, link_in};

const MARK: &str = "zzmark";
const OLD: &str = "zzmark-old@example.org";
const NEW: &str = "zzmark-new@example.org";

/// The person, and the marks that they have left so far.
struct Person<'a> {
    app: &'a App,
    browser: Browser,
    marks: Vec<String>,
}

impl Person<'_> {
    fn mark(&mut self, what: &str) -> String {
        self.marks.push(format!("{MARK}-{what}"));
        format!("{MARK}-{what}")
    }

    fn talk_at(&mut self, seat: &Page, what: &str) {
        let token = SeatToken::from_client(seat.url.split("/s/").nth(1).unwrap().split(['?', '#']).next().unwrap());
        act::say(&self.app.service, &token, None, &self.mark(&format!("said-{what}"))).unwrap();
    }

    fn link_to(&self, address: &str, prefix: &str) -> String {
        let mail = self.app.mail();
        link_in(mail.iter().rfind(|mail| mail.recipient == address && mail.text.contains(prefix)).unwrap(), prefix)
    }

    fn attach(&self, seat: &Page) {
        self.browser.get(&format!("{}/address", seat.url)).press("Add this address to the seat");
    }

    fn guests_seat(&mut self, what: &str) -> (turnpost::engine::TableId, Page) {
        let players = [(self.mark(what), None)];
        let setup = Setup::new("chuzhak", &[]).unwrap();
        let (table, seats) = act::new_table(&self.app.service, &setup, &players, &[BotKind::Strong]).unwrap();
        (table, self.open(seats[0].token.as_ref().unwrap()))
    }

    fn open(&self, token: &SeatToken) -> Page {
        self.app.browser().get(&token.path())
    }

    fn plays_as_a_guest(&mut self) {
        let seat = self.app.browser().get("/").press("Play now against bots");
        self.talk_at(&seat, "guest");
        seat.form("Save notes").set("notes", &self.mark("notes")).submit();
        self.attach(&seat);

        let (table, seat) = self.guests_seat("mended");
        self.talk_at(&seat, "mended");
        act::move_seat(&self.app.service, &table, Seat::FIRST, OLD).unwrap();
    }

    fn comes_to_lobbies(&mut self) {
        self.browser.get("/new/chuzhak").press("Make the table");
        let (_, joined) = lobby(self.app, "antidote");
        let seat = self.browser.get(&invite(self.app, &joined, OLD)).form("Take my seat");
        let seat = seat.set("name", &self.mark("invited")).submit();
        self.talk_at(&seat, "lobby");

        let (_, left) = lobby(self.app, "antidote");
        let seat = self.browser.get(&left.href("/join/")).press("Take a seat");
        self.talk_at(&seat, "left");
        self.browser.get(&format!("{}/options", seat.url)).confirm("Leave the table");

        let (_, unanswered) = lobby(self.app, "chuzhak");
        unanswered.form("Send invitations").set("addresses", &format!("{} <{OLD}>", self.mark("called"))).submit();
    }

    fn takes_a_seat_over_and_hands_it_on(&mut self) {
        let game = self.app.table("antidote", &["Bo", "Cy"], 0, &[]);
        options_as_owner(self.app, &game.players[0]).form("Invite them").set("address", OLD).submit();
        let seat = self.browser.get(&self.link_to(OLD, "/i/")).form("Take my seat");
        let seat = seat.set("name", &self.mark("substitute")).submit();
        self.talk_at(&seat, "substitute");
        self.browser
            .get(&format!("{}/options", seat.url))
            .form("Invite them")
            .set("address", "di@example.org")
            .submit();
        self.app.browser().get(&self.link_to("di@example.org", "/i/")).press("Take my seat");
    }

    /// Gives the link of an invitation that is still open.
    fn enters_seasons(&mut self) -> String {
        let club = Club::start(self.app, "antidote", 2, 2, 1);
        crate::seasons::replace(&club.manage(self.app), "P1", OLD);
        let entry = self.browser.get(&self.link_to(OLD, "/e/"));
        entry.form("Join the season").set("name", &self.mark("replacement")).submit();

        let plan = SeasonPlan::new(Setup::new("chuzhak", &[]).unwrap().named("Cup").unwrap(), 2, 1).unwrap();
        let players = vec![(self.mark("listed"), None), ("Bo".to_owned(), None)];
        let season =
            NewSeasonAction::Ready { plan, players, organiser: None }.perform(&self.app.service, &Caller::OPERATOR);
        let seats = season.unwrap().tables.remove(0).seats;
        self.attach(&self.open(seats.iter().find(|seat| seat.name != "Bo").unwrap().token.as_ref().unwrap()));

        let organise = |browser: &Browser| {
            browser.get("/new/chuzhak/season").form("Make the season").set("title", "League").submit()
        };
        organise(&self.browser);
        organise(&self.app.sign_in("olga@example.org")).form("Send invitations").set("addresses", OLD).submit();
        self.link_to(OLD, "/e/")
    }

    fn asks_to_move(&self, address: &str) {
        self.browser.get("/account/mail").form("Send a link to confirm it").set("address", address).submit();
    }
}

#[test]
fn all_that_a_person_has_left_is_in_their_download_and_gone_with_their_account() {
    let app = App::start();
    let mut person = Person { app: &app, browser: app.sign_in(OLD), marks: Vec::new() };
    let name = person.mark("name");
    person.browser.get("/account").form("Save").set("name", &name).submit();
    person.plays_as_a_guest();
    person.comes_to_lobbies();
    person.takes_a_seat_over_and_hands_it_on();
    let invitation = person.enters_seasons();

    let (_, refused) = lobby(&app, "chuzhak");
    app.browser().get(&format!("{}/refuse", invite(&app, &refused, OLD))).press("Never send me an invitation again");
    person.asks_to_move("zzmark-typo@example.org");
    app.mail();
    person.asks_to_move(NEW);
    person.browser.get(&person.link_to(NEW, "/address/")).press("Confirm this address");
    app.pass(Span::hours(1));
    assert_eq!(app.scratch.tables_holding(OLD), [""; 0]);
    app.browser().get(&invitation).form("Join the season");
    let unconfirmed = person.mark("unconfirmed");
    person.asks_to_move(&format!("{unconfirmed}@example.org"));
    app.browser().get("/sign-in").form("Mail me a link").set("address", NEW).submit();

    let download = person.browser.get("/account").follow("Download your data");
    let missing: Vec<&String> = person.marks.iter().filter(|mark| !download.body.contains(*mark)).collect();
    assert!(missing.is_empty() && download.body.contains(NEW), "{missing:?}");
    assert_eq!(download.json()["account"]["refuses_invitations"], true);
    assert!(app.scratch.tables_holding(MARK).len() >= 8, "{:?}", app.scratch.tables_holding(MARK));

    person.browser.get("/account").confirm("Delete my account").expect(200, "has been deleted");
    assert_eq!(app.scratch.tables_holding(MARK), [""; 0]);
    app.sink.take();
    refused.form("Send invitations").set("addresses", NEW).submit();
    assert!(app.mail().iter().all(|mail| !mail.recipient.contains(MARK)), "the refusal of invitations holds");
}

#[test]
fn the_local_mailbox_keeps_no_mail_that_names_them_and_all_of_other_tables() {
    let app = App::with(Options { mail: Box::new(|settings| settings.smtp = None), ..Options::default() });
    app.fresh_table("antidote", &["Zzmark", "Bo"], 0, &[]);
    app.work();
    assert!(app.scratch.tables_holding(MARK).contains(&"mailbox".to_owned()));
    act::delete_account(&app.service, "zzmark@example.org").unwrap();
    assert_eq!(app.scratch.tables_holding(MARK), [""; 0]);

    app.fresh_table("antidote", &["E", "Bo"], 0, &[]);
    app.fresh_table("antidote", &["Cy", "Di"], 0, &[]);
    app.work();
    act::delete_account(&app.service, "e@example.org").unwrap();
    // Bo keeps the mail that told him of the first deletion, which names nobody.
    let kept = app.scratch.texts("SELECT address AS text FROM mailbox");
    assert_eq!(kept, ["bo@example.org", "cy@example.org", "di@example.org"]);
}
