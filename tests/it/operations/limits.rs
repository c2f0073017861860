//! Sizes, slow clients, rates, and who may make tables.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use turnpost::engine::{BotKind, Span, TableId};
use turnpost::present::Language;
use turnpost::service::actions::{NewTableAction, SeatAction, TableAction};
use turnpost::service::lobby::{self, Joiner, Setup};
use turnpost::service::{Account, Caller, Client, Error, Motion, Policy, Result, table, users};
use turnpost::{store, web};

use super::node::until;
use crate::support::{App, Browser, Options, Page, Scratch, act};

/// Sends the start of a request, and no more.
fn begin(url: &str, start: &str) -> TcpStream {
    let mut stream = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(start.as_bytes()).unwrap();
    stream
}

fn status(mut stream: TcpStream) -> String {
    let mut line = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}

#[test]
fn a_body_that_is_too_large_is_refused_unread() {
    let app = App::start();
    let declare = |path: &str, bytes: usize| {
        status(begin(&app.url, &format!("POST {path} HTTP/1.1\r\nhost: here\r\ncontent-length: {bytes}\r\n\r\n")))
    };
    assert_eq!(declare("/sign-in", 64 * 1024 + 1), "413");
    assert_eq!(declare("/api/v1/tables/any/moves", 64 * 1024 + 1), "413");
    assert_eq!(declare("/new/chuzhak", 512 * 1024 + 1), "413");
    let endless = "POST /sign-in HTTP/1.1\r\nhost: here\r\ntransfer-encoding: chunked\r\n\r\nffffff\r\n";
    assert_eq!(status(begin(&app.url, &(endless.to_owned() + &"a".repeat(64 * 1024 + 1)))), "413");
    let upgrade =
        "POST /verify HTTP/1.1\r\nhost: here\r\ncontent-length: 0\r\nconnection: upgrade\r\nupgrade: websocket";
    assert_eq!(status(begin(&app.url, &format!("{upgrade}\r\n\r\nmore than it declared"))), "413");
    assert_eq!(app.browser().post("/sign-in", &[("address", &"a".repeat(63 * 1024))]).status, 422);
}

#[test]
fn a_file_that_is_too_large_to_verify_here_is_pointed_to_the_command() {
    let app = App::start();
    let head = format!("POST /verify HTTP/1.1\r\nhost: here\r\ncontent-length: {}\r\n\r\n", 5 << 20);
    let mut answer = BufReader::new(begin(&app.url, &head)).lines().map(|line| line.unwrap());
    assert!(answer.next().unwrap().contains(" 413 "));
    assert!(answer.take_while(|line| line != "</main>").any(|line| line.contains("turnpost verify")));
}

#[test]
fn unfinished_uploads_hold_bounded_memory_and_shut_out_no_form() {
    let app = App::start();
    let upload = format!("POST /verify HTTP/1.1\r\nhost: here\r\ncontent-length: {}\r\n\r\n", 4 << 20);
    let mut uploads: Vec<TcpStream> = (0..5).map(|_| begin(&app.url, &upload)).collect();
    uploads.iter().for_each(|stream| stream.set_nonblocking(true).unwrap());
    let answered = |uploads: &[TcpStream]| uploads.iter().position(|stream| stream.peek(&mut [0]).is_ok());
    until("one is turned away", || answered(&uploads).is_some());
    assert_eq!(status(uploads.remove(answered(&uploads).unwrap())), "429");
    assert_eq!(answered(&uploads), None);
    let verify = |text: &str| app.browser().post("/verify", &[("text", text)]).status;
    assert_eq!(verify("{}"), 422);
    drop(uploads);
    until("there is room again", || verify(&"a".repeat(100_000)) == 422);
}

#[test]
fn slow_clients_hold_up_nobody_and_are_sent_away() {
    let scratch = Scratch::new();
    let server = scratch.serve(&["--client-timeout", "1"]);
    let starts = ["GET / HTTP/1.1\r\nho", "POST /sign-in HTTP/1.1\r\nhost: here\r\ncontent-length: 99\r\n\r\naddr"];
    let slow: Vec<TcpStream> = starts.iter().cycle().take(100).map(|start| begin(&server.url, start)).collect();
    assert_eq!(server.browser().get("/").status, 200);
    assert!(slow.into_iter().all(|stream| status(stream) == "408"));
}

fn ask_for_link(browser: &Browser, address: &str) -> Page {
    browser.post_once("/sign-in", &[("address", address)])
}

#[test]
fn sign_in_answers_a_member_and_a_stranger_alike() {
    let app = App::start();
    app.sign_in("ada@example.org");
    app.pass(Span::hours(1));
    let answers = |address: &str| {
        let pages: Vec<Page> = (0..11).map(|_| ask_for_link(&app.browser(), address)).collect();
        let seen = |page: &Page| (page.status, page.body.len(), page.text().replace(address, ""));
        assert_eq!((pages[9].status, pages[10].status, pages[10].header("retry-after")), (200, 429, "3600"));
        pages.iter().map(seen).collect::<Vec<_>>()
    };
    assert_eq!(answers("ada@example.org"), answers("eve@example.org"));
    app.pass(Span::hours(1));
    assert_eq!(ask_for_link(&app.browser(), "ada@example.org").status, 200);
}

/// The status of one more sign-in with each `X-Forwarded-For`, after sixty with the first.
fn after_sixty<const N: usize>(trusted: &[&str], forwarded: [&str; N]) -> [u16; N] {
    let trusted_proxies = trusted.iter().map(|proxy| proxy.parse().unwrap()).collect();
    let app =
        App::with(Options { site: web::SiteSettings { trusted_proxies, ..Default::default() }, ..Options::default() });
    let browser = app.browser();
    let ask = |hops: &str| {
        let address = format!("{}@example.org", rand::random::<u64>());
        ask_for_link(&browser.with_header("x-forwarded-for", hops), &address).status
    };
    assert!((0..60).all(|_| ask(forwarded[0]) == 200));
    forwarded.map(ask)
}

#[test]
fn only_a_trusted_proxy_says_who_the_client_is() {
    assert_eq!(after_sixty(&[], ["192.0.2.1", "192.0.2.2"]), [429, 429]);
    let same = ["192.0.2.1", "198.51.100.7, 192.0.2.1", "192.0.2.1, 203.0.113.9", "::ffff:192.0.2.1"];
    assert_eq!(after_sixty(&["127.0.0.1"], ["192.0.2.1:4711", "192.0.2.1", "192.0.2.2:4711"]), [429, 429, 200]);
    assert_eq!(after_sixty(&["127.0.0.1", "203.0.113.9"], same), [429; 4]);
    let subscriber = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "2001:db8::1, 192.0.2.2"];
    assert_eq!(after_sixty(&["127.0.0.1"], subscriber), [429, 429, 200, 200]);
}

/// How many tries succeed before the limit, and how long it then says to wait.
fn allowance(mut attempt: impl FnMut(u32) -> Result<()>) -> (u32, Span) {
    let refused = (0..400).find_map(|number| attempt(number).err().map(|error| (number, error)));
    match refused {
        Some((number, Error::TooMany { retry_in })) => (number, retry_in),
        other => panic!("{other:?}"),
    }
}

/// For the tests that take hundreds of tries. The others show that PostgreSQL counts alike.
fn on_sqlite() -> App {
    App::with(Options { scratch: Some(Scratch::sqlite()), ..Options::default() })
}

fn member(app: &App, number: u32) -> Account {
    let (address, now) = (format!("member{number}@example.org").parse().unwrap(), app.service.now());
    app.service
        .database()
        .write(|conn| store::accounts::find_or_create(conn, &address, "Ada", "en", now))
        .unwrap()
        .into()
}

fn client(number: u32) -> Client {
    Client::at(Some(std::net::Ipv4Addr::from_bits(number).into()))
}

fn sending(account: &Account, client: &Client) -> Caller {
    Caller::signed_in(account.clone()).with_form(act::form_from(*client))
}

fn host_as(app: &App, joiner: Joiner, caller: &Caller) -> Result<TableId> {
    Ok(NewTableAction::Hosted { setup: Setup::new("antidote", &[])?, joiner }.perform(&app.service, caller)?.id)
}

fn host(app: &App, host: &Account, client: &Client) -> Result<TableId> {
    host_as(app, Joiner { name: "Ada".to_owned(), shout: String::new() }, &sending(host, client))
}

fn invite(app: &App, table: &TableId, pasted: &str, caller: &Caller) -> Result<()> {
    TableAction::Invite(pasted.to_owned()).perform(&app.service, table, caller).map(drop)
}

#[test]
fn tables_and_talk_are_limited() {
    let (app, hour, day) = (on_sqlite(), Span::hours(1), Span::days(1));
    assert_eq!(allowance(|n| host(&app, &member(&app, 999), &client(n)).map(drop)), (50, day));
    assert_eq!(allowance(|n| host(&app, &member(&app, n), &client(999)).map(drop)), (100, hour));
    let token = &app.table("antidote", &["Ada", "Bo"], 0, &[]).players[0].token;
    assert_eq!(allowance(|_| act::say(&app.service, token, None, "Hello")), (120, hour));
    let seats = app.table("antidote", &["Cy", "Di", "Ed"], 0, &[]).players;
    let say = |n: u32| {
        let caller = Caller::ANONYMOUS.with_form(act::form_from(client(7)));
        SeatAction::Say("Hello".to_owned()).perform(&app.service, &seats[n as usize % 3].token, &caller).map(drop)
    };
    assert_eq!(allowance(say), (300, hour));
}

#[test]
fn invitations_are_limited_by_sender_recipient_and_client() {
    let (app, day) = (on_sqlite(), Span::days(1));
    let invite = |sender: u32, addresses: &[String], from: u32| {
        let sender = member(&app, sender);
        let table = host(&app, &sender, &client(from)).unwrap();
        invite(&app, &table, &addresses.join(","), &sending(&sender, &client(from)))
    };
    let ten = || [(); 10].map(|()| format!("{}@example.org", rand::random::<u64>()));
    assert_eq!(allowance(|n| invite(n, &["bo@example.org".to_owned()], n)), (20, day));
    assert_eq!(allowance(|n| invite(999, &ten(), n)), (150 / 10, day));
    assert_eq!(allowance(|n| invite(n, &ten(), 999)), (300 / 10, day));
}

/// How many tries succeed before one is refused for good, and the id of its reason.
fn capacity(mut attempt: impl FnMut(usize) -> Result<()>) -> (usize, &'static str) {
    match (0..200).find_map(|number| attempt(number).err().map(|error| (number, error))) {
        Some((number, Error::Refused(why))) => (number, why.id),
        other => panic!("{other:?}"),
    }
}

#[test]
fn what_one_table_can_hold_is_limited() {
    let (app, client) = (on_sqlite(), client(1));
    let (service, ada) = (&app.service, member(&app, 1));
    let lobby = host(&app, &ada, &client).unwrap();
    let invite = |number| invite(&app, &lobby, &format!("guest{number}@example.org"), &sending(&ada, &client));
    assert_eq!(capacity(invite), (30, "too-many-invitations"));

    let come_and_go = |_| {
        act::as_host(service, &lobby, &ada, TableAction::AddBot(BotKind::Random))?;
        let bot = lobby::host_view(service, &lobby, &ada)?.seat_ids[1];
        act::as_host(service, &lobby, &ada, TableAction::RemoveSeat(bot))
    };
    assert_eq!(capacity(come_and_go), (100 - 1, "done-too-often"), "the host's was the first join");

    let players = app.table("antidote", &["Ada", "Bo"], 0, &[]).players;
    let pause = |_| {
        players.iter().try_for_each(|player| act::support(service, &player.token, Motion::Pause))?;
        act::at_seat(service, &players[0].token, SeatAction::Resume)
    };
    assert_eq!(capacity(pause), (50, "done-too-often"));
}

#[test]
fn each_text_is_taken_up_to_its_limit_in_characters() {
    let (app, client) = (on_sqlite(), client(1));
    let service = &app.service;
    let ada = member(&app, 1);
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let (token, lobby) = (&game.awaited()[0].token, host(&app, &ada, &client).unwrap());
    let join = |name: &str, shout: &str| {
        let joiner = Joiner { name: name.to_owned(), shout: shout.to_owned() };
        host_as(&app, joiner, &sending(&ada, &client)).map(drop)
    };
    let decision = table::seat_view(service, token).unwrap().position().decision().unwrap();
    let play = |text: &str| act::play(service, token, &decision, text).map(drop);
    let check = |limit: usize, id: &str, send: &dyn Fn(&str) -> Result<()>| {
        let is_too_long = |chars| matches!(send(&"я".repeat(chars)), Err(Error::Refused(why)) if why.id == id);
        assert_eq!([limit + 1, limit].map(is_too_long), [true, false], "{id}");
    };
    check(40, "name-too-long", &|text| join(text, ""));
    check(100, "shout-too-long", &|text| join("Ada", text));
    check(500, "remark-too-long", &|text| act::say(service, token, None, text));
    check(4000, "notes-too-long", &|text| act::save_notes(service, token, text));
    check(60_000, "list-too-long", &|text| invite(&app, &lobby, text, &sending(&ada, &client)));
    check(1000, "move-too-long", &play);
    check(200, "note-too-long", &|text| play(&format!("offer R3 to all \"{text}\"")));
}

#[test]
fn rate_limits_can_be_turned_off() {
    let app = App::with(Options { policy: Policy { rate_limits: false, ..Policy::default() }, ..Options::default() });
    let ask = || {
        let caller = Caller::ANONYMOUS.with_form(act::form_from(client(1)));
        users::ask_to_sign_in(&app.service, "ada@example.org", "/", Language::ENGLISH, &caller)
    };
    assert!((0..11).all(|_| ask().is_ok()));
}

#[test]
fn only_a_guests_table_is_purged_after_thirty_days() {
    let app = App::start();
    let [guest, member] = [app.browser(), app.sign_in("ada@example.org")].map(|browser| {
        let link = browser.get("/").press("Play now against bots").url;
        move || browser.get(&link).status
    });
    app.pass(Span::seconds(30 * 24 * 3600 - 1));
    assert_eq!((guest(), member()), (200, 200));
    app.pass(Span::seconds(1));
    assert_eq!((guest(), member()), (404, 200));
}

#[test]
fn only_the_listed_hosts_make_tables() {
    let hosts = vec!["ada@example.org".to_owned(), "@club.example".to_owned()];
    let app = App::with(Options { policy: Policy { hosts, ..Policy::default() }, ..Options::default() });
    for address in ["ada@example.org", "bo@club.example"] {
        app.sign_in(address).get("/new/antidote").press("Make the table").expect(200, "Add players");
    }
    for address in ["bo@example.org", "bo@notclub.example"] {
        app.sign_in(address).get("/new/antidote").press("Make the table").expect(422, "Only some members");
    }
    let scratch = Scratch::new();
    let server = scratch.serve(&["--hosts", "ada@example.org, @Club.example"]);
    server.browser().post_once("/play", &[("game", "antidote")]).expect(422, "Only some members");
    assert_eq!(scratch.run(&["serve", "--hosts", "everyone"]).status, Some(2));
}
