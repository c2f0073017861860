//! What one visitor or one account can cost, at a size that people could reach and at ten times that.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use turnpost::engine::{Actor, BotKind, Seat, TableId};
use turnpost::service::actions::{NewTableAction, SeatAction, TableAction};
use turnpost::service::lobby::Setup;
use turnpost::service::{Account, Caller, Error, SeatToken, Service, table};
use turnpost::store;

use crate::game::Game;
use crate::http::{Client, in_parallel};
use crate::process::Server;
use crate::site::Site;

const MEMORY_CAP_MEGABYTES: u64 = 400;
const LONG_LOG: u32 = 12_000;

pub fn measure(folder: &Path, smtp_url: &str) {
    println!("Bounds, with the server's data capped at {MEMORY_CAP_MEGABYTES} MB");
    let site = |name: String| {
        let mut site = Site::start(folder.join(name).display().to_string(), smtp_url);
        site.server.stop();
        site
    };
    let long = site("long.db".to_owned());
    let table = longest_table(&long.service);
    for times in [1, 10] {
        exports(&long, &table, 16 * times);
        positions(&long, &table, 64 * times);
        many_tables(&site(format!("member-{times}.db")), 2000 * times);
        bots(&site(format!("bots-{times}.db")), 200 * times);
        talk(&site(format!("talk-{times}.db")), 10 * times);
    }
}

fn capped(site: &Site) -> Server {
    Server::capped(&site.database, &site.smtp_url, MEMORY_CAP_MEGABYTES)
}

fn setup(options: &[(&str, &str)]) -> Setup {
    let options: Vec<_> = options.iter().map(|(key, value)| ((*key).to_owned(), (*value).to_owned())).collect();
    Setup::new("antidote", &options).unwrap()
}

fn start(service: &Service, setup: &Setup, names: &[&str], has_mail: bool) -> Game {
    let player = |name: &&str| ((*name).to_owned(), has_mail.then(|| format!("{name}@example.org").parse().unwrap()));
    let action =
        NewTableAction::Ready { setup: setup.clone(), players: names.iter().map(player).collect(), bots: Vec::new() };
    let table = action.perform(service, &Caller::OPERATOR).unwrap();
    Game::at(table.id, table.seats)
}

/// Seven players offer, counter and cancel, with the longest notes.
fn longest_table(service: &Service) -> TableId {
    let game = start(service, &setup(&[("rounds", "3"), ("deadline", "none")]), &["P"; 7], false);
    let (note, token) = ("🎲".repeat(200), |seat: Seat| game.token(seat));
    let mut ledger = table::public_view(service, &game.table).unwrap().position.ledger;
    while ledger.receipt().number < LONG_LOG {
        let view = table::seat_view(service, &token(ledger.waiting_for()[0])).unwrap();
        let moves = view.position().observation.menu().legal_moves();
        let find = |start, end| moves.iter().find(|text| text.starts_with(start) && text.ends_with(end));
        let noted = find("offer", "all").or(find("counter", "")).map(|text| format!("{text} \"{note}\""));
        let text = noted.unwrap_or_else(|| find("cancel", "").or(find("pass", "")).unwrap_or(&moves[0]).clone());
        let action = SeatAction::Move { decision: view.position().decision().unwrap(), text, plan: None };
        ledger = action.perform_at(service, None, &view.token, &Caller::ANONYMOUS).unwrap().position().unwrap().ledger;
    }
    TableAction::Abandon.perform(service, &game.table, &Caller::OPERATOR).unwrap();
    game.table
}

fn exports(site: &Site, table: &TableId, at_once: usize) {
    let (server, started, path) = (capped(site), Instant::now(), turnpost::paths::export(table));
    let sizes = in_parallel(0..at_once, |_| Client::connect(&server.address).try_get(&path).map(<[u8]>::len));
    let (served, megabytes) = (sizes.iter().flatten().count(), sizes.iter().flatten().max().unwrap() >> 20);
    let (seconds, most) = (started.elapsed().as_secs_f64(), server.megabytes("VmHWM"));
    println!("  {at_once} exports of {megabytes} MB at once: {served} served in {seconds:.0} s, within {most:.0} MB");
}

fn positions(site: &Site, table: &TableId, at_once: usize) {
    let other = start(&site.service, &setup(&[]), &["cy", "di"], false);
    let server = capped(site);
    let path = format!("/t/{table}/history/{}", LONG_LOG - 1);
    let started = Instant::now();
    let mut served = 0;
    let wait = longest_wait(&server, &other, || {
        served = in_parallel(0..at_once, |_| Client::connect(&server.address).try_get(&path).map(drop))
            .iter()
            .flatten()
            .count();
    });
    let seconds = started.elapsed().as_secs_f64();
    let most = server.megabytes("VmHWM");
    println!("  {at_once} late positions at once: {served} served in {seconds:.1} s, within {most:.0} MB");
    println!("    another write waits up to {} ms", wait.as_millis());
}

/// Of someone who keeps saving their notes during the work.
fn longest_wait(server: &Server, writer: &Game, work: impl FnOnce()) -> Duration {
    let is_working = AtomicBool::new(true);
    std::thread::scope(|scope| {
        let writes = scope.spawn(|| {
            let mut client = Client::connect(&server.address);
            let path = format!("/s/{}/notes", writer.tokens[0]);
            let mut stored = String::new();
            let write = |number: usize| {
                std::thread::sleep(Duration::from_millis(20));
                let asked = Instant::now();
                client.post_form(&path, &format!("notes={number}&version={}", table::notes_version(&stored)));
                stored = number.to_string();
                asked.elapsed()
            };
            (0..).take_while(|_| is_working.load(Ordering::Relaxed)).map(write).max()
        });
        work();
        is_working.store(false, Ordering::Relaxed);
        writes.join().unwrap().unwrap_or_default()
    })
}

/// Each waits on Ada, who then deletes her account while someone else keeps writing.
fn many_tables(site: &Site, count: usize) {
    let (service, setup) = (&site.service, setup(&[]));
    for _ in 0..count {
        let game = start(service, &setup, &["ada", "bo"], true);
        let view = table::seat_view(service, &game.token(Seat::at(1))).unwrap();
        if let Some(decision) = view.position().decision() {
            let discard = view.position().observation.menu().legal_moves().remove(0);
            SeatAction::Move { decision, text: discard, plan: None }
                .perform(service, &view.token, &Caller::ANONYMOUS)
                .unwrap();
        }
    }
    service.database().write(|conn| conn.execute("UPDATE outbox SET due_at = NULL")).unwrap();
    let found = service.database().read(|conn| store::accounts::by_address(conn, &"ada@example.org".parse().unwrap()));
    let ada = Account::from(found.unwrap().unwrap());
    let (cookie, csrf) = site.sign_in("ada@example.org");
    let other = start(service, &setup, &["cy", "di"], false);

    let server = capped(site);
    let mut client = Client::connect(&server.address).with_cookie(&cookie);
    let feed = service.links.feed_url(&ada).replace(&service.links.url(""), "");
    let [home, feed] = ["/", &feed].map(|path| {
        let started = Instant::now();
        format!("{} KB in {} ms", client.send("GET", path, None, "").len() >> 10, started.elapsed().as_millis())
    });
    println!("  {count} tables: the home page is {home}, the feed {feed}");
    let started = Instant::now();
    let longest =
        longest_wait(&server, &other, || client.post_form("/account/delete", &format!("sure=yes&csrf={csrf}")));
    let (seconds, wait, most) = (started.elapsed().as_secs_f64(), longest.as_millis(), server.megabytes("VmHWM"));
    println!("    deleting the account takes {seconds:.1} s, another write waits up to {wait} ms, within {most:.0} MB");
}

/// A deadline falls while so many tables of bots have moves to make.
fn bots(site: &Site, count: usize) {
    let service = &site.service;
    for _ in 0..count {
        let bots = vec![BotKind::Strong; 7];
        let action = NewTableAction::Ready { setup: setup(&[("rounds", "3")]), players: Vec::new(), bots };
        action.perform(service, &Caller::OPERATOR).unwrap();
    }
    let server = capped(site);
    std::thread::sleep(Duration::from_secs(1));
    let game = start(service, &setup(&[("deadline", "2s")]), &["ada", "bo"], false);
    let late = loop {
        std::thread::sleep(Duration::from_millis(50));
        let entries = table::public_view(service, &game.table).unwrap().position.ledger.entries;
        if let Some(timeout) = entries.iter().find(|entry| entry.by == Actor::Timeout) {
            break (timeout.at - entries[0].at).millis() - 2000;
        }
    };
    let busy = service.database().read(|conn| store::tables::due(conn, true, service.now(), i64::MAX)).unwrap().len();
    let most = server.megabytes("VmHWM");
    println!("  {busy} tables of bots due: a person's deadline fires {late} ms late, within {most:.0} MB");
}

/// One client says all that it may at so many tables.
fn talk(site: &Site, tables: usize) {
    let (service, text) =
        (&site.service, url::form_urlencoded::byte_serialize("🎲".repeat(500).as_bytes()).collect::<String>());
    let guest = |_| {
        let table = NewTableAction::play_now("antidote", "Guest".to_owned())?.perform(service, &Caller::ANONYMOUS)?;
        Ok(table.seats[0].token.clone().unwrap())
    };
    let seats = (0..tables).map(guest).collect::<Result<Vec<_>, Error>>().unwrap();
    let server = capped(site);
    let mut client = Client::connect(&server.address);
    let remarks = seats.iter().flat_map(|seat| [seat; 120]);
    let say = |(number, seat): &(usize, &SeatToken)| {
        client.try_post(&format!("{}/say", seat.path()), &format!("text={text}&nonce={number:064x}"))
    };
    let stored = remarks.enumerate().filter(say).count();
    let (kilobytes, most) = ((stored * 2000) >> 10, server.megabytes("VmHWM"));
    println!("  One client at {tables} tables stores {kilobytes} KB of talk in its hour, within {most:.0} MB");
}
