//! Measures the real server over HTTP, beside this machine's floors. `docs/performance.md` explains
//! each line. `cargo bench -- pages moves` runs only the parts named.

mod bounds;
mod floor;
mod game;
mod http;
mod process;
mod seasons;
mod site;

use std::path::Path;
use std::time::Duration;

use game::Game;
use http::{Client, fetch};
use process::Server;
use site::Site;
use turnpost::service::Location;

/// Whatever is compared is measured in turn, so that a slow moment of the machine hits both.
const ROUNDS: u64 = 5;
const RUN: Duration = Duration::from_secs(1);
const SLOW_SMTP: Duration = Duration::from_millis(300);
const CLIENTS: usize = 32;
const SEASON_PLAYERS: usize = 200;
const USUAL_EVENTS: u32 = 150;
/// Tables. The server caches the parsed logs of about 80.
const MORE_THAN_CACHED: u64 = 200;
/// A PostgreSQL URL. The benchmark makes a database of its own on that server.
const POSTGRES: &str = "TURNPOST_BENCH_POSTGRES";

fn main() {
    if let Some(file) = std::env::var_os(process::FLOOR_FILE) {
        return floor::serve(Path::new(&file));
    }
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    // The usual temporary folder may be in memory, where a sync is free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (folder, smtp_url) = (folder.path(), process::start_smtp(Duration::ZERO));
    let (mut site, bare) = (Site::filled(folder, &smtp_url, 100), Server::floor(&folder.join("floor.db")));
    let paths = seat_pages(&site);
    site.restart();
    Client::connect(&site.server.address).send("GET", &paths[0], None, "");
    Client::connect(&bare.address).send("GET", "/", None, "");
    for (name, server) in [("Turnpost", &site.server), ("floor", &bare)] {
        let (all, own) = (server.megabytes("VmRSS"), server.megabytes("RssAnon"));
        println!("Idle memory, {name}: {all:.1} MB, of which {own:.1} MB is not mapped from files");
    }
    let headline = |site: &Site, paths: &[String], name: &str| {
        if wanted("pages") {
            pages(site, &bare, paths, name);
        }
        if wanted("moves") {
            moves(site, folder, name);
        }
    };
    headline(&site, &paths, "SQLite");
    println!("Most memory: {:.1} MB", site.server.megabytes("VmHWM"));
    if wanted("length") {
        length(&site);
    }
    if wanted("season") {
        season(&site, &paths);
    }
    if wanted("organising") {
        seasons::measure(&Site::start(folder.join("seasons.db").display().to_string(), &smtp_url), "SQLite");
    }
    if wanted("mail") {
        println!("A backlog of mail, to a server that takes {SLOW_SMTP:?} for each");
        let mut site = Site::start(folder.join("mail.db").display().to_string(), &process::start_smtp(SLOW_SMTP));
        report("mails a second", &rounds(|_| [site.send_backlog()])[0]);
    }
    if wanted("bounds") {
        bounds::measure(folder, &smtp_url);
    }
    if wanted("tables") {
        many_tables(&site, &paths, &Site::filled(folder, &smtp_url, 100_000));
    }
    if let Ok(server) = std::env::var(POSTGRES) {
        let run = |sql: &str| Location::parse(&server, None).unwrap().connect().unwrap().execute(sql).unwrap();
        let (mut url, name) = (url::Url::parse(&server).unwrap(), format!("turnpost_bench_{}", rand::random::<u32>()));
        run(&format!("CREATE DATABASE {name}"));
        url.set_path(&name);
        let site = Site::start(url.into(), &smtp_url);
        headline(&site, &seat_pages(&site), "PostgreSQL");
        if wanted("organising") {
            seasons::measure(&site, "PostgreSQL");
        }
        drop(site);
        run(&format!("DROP DATABASE {name} WITH (FORCE)"));
    }
}

fn rounds<const N: usize>(round: impl FnMut(u64) -> [f64; N]) -> [Vec<f64>; N] {
    let measured: Vec<[f64; N]> = (0..ROUNDS).map(round).collect();
    std::array::from_fn(|figure| measured.iter().map(|round| round[figure]).collect())
}

/// Prints the median of the rounds, and their range.
fn report(what: &str, figures: &[f64]) {
    let mut sorted = figures.to_vec();
    sorted.sort_by(f64::total_cmp);
    let (least, median, most) = (sorted[0], sorted[sorted.len() / 2], sorted[sorted.len() - 1]);
    let digits = if median < 100.0 { 2 } else { 0 };
    println!("  {what:<44}{median:>9.digits$}  ({least:.digits$} to {most:.digits$})");
}

fn compare(what: &str, (name, figures): (&str, &[f64]), (base_name, base): (&str, &[f64])) {
    report(&format!("{what}, {base_name}"), base);
    report(&format!("{what}, {name}"), figures);
    report("ratio", &figures.iter().zip(base).map(|(figure, base)| figure / base).collect::<Vec<_>>());
}

fn pages_of(game: &Game) -> Vec<String> {
    game.tokens.iter().map(|token| format!("/s/{token}")).collect()
}

/// Every seat of eight tables of the usual length.
fn seat_pages(site: &Site) -> Vec<String> {
    let paths = (0..8).flat_map(|seed| pages_of(&site.table_of(USUAL_EVENTS, seed))).collect();
    site.wait_for_mail();
    paths
}

fn pages(site: &Site, bare: &Server, paths: &[String], database: &str) {
    let size = |server: &Server, path: &str| Client::connect(&server.address).send("GET", path, None, "").len();
    let mean_size = paths.iter().map(|path| size(&site.server, path)).sum::<usize>() / paths.len();
    println!("{database}: seat page, {USUAL_EVENTS} events, {mean_size} bytes (floor {})", size(bare, "/"));
    let first_page = |seed| pages_of(&site.table_of(USUAL_EVENTS, seed)).remove(0);
    let many_paths: Vec<String> = (0..MORE_THAN_CACHED).map(first_page).collect();
    site.wait_for_mail();
    for (case, paths, amid_moves) in
        [("not read lately", &*many_paths, false), ("amid moves", paths, true), ("cached", paths, false)]
    {
        let [floor, ours, p99, cost] = rounds(|round| {
            let run = |server: &Server, paths: &[String]| match amid_moves {
                true => site.amid_moves(round, || fetch(server, paths, CLIENTS, RUN)),
                false => fetch(server, paths, CLIENTS, RUN),
            };
            let (floor, ours) = (run(bare, &["/".to_owned()]), run(&site.server, paths));
            [floor.per_second, ours.per_second, ours.p99_millis, ours.processor_micros]
        });
        compare("pages a second", (case, &ours), ("floor", &floor));
        report("p99 in ms", &p99);
        report("processor µs a page", &cost);
    }
}

fn moves(site: &Site, folder: &Path, database: &str) {
    println!("{database}: durable moves with mail queued, 16 tables at once");
    let [floor, ours, cost, length, reads, mails] = rounds(|round| {
        let floor = floor::commits(&folder.join(format!("commits-{database}-{round}.db")), RUN);
        let played = site.play_games(round);
        [
            floor,
            played.per_second,
            played.processor_micros,
            played.moves_a_game,
            played.reads_a_move,
            played.mails_a_move,
        ]
    });
    compare("a second", ("Turnpost's moves", &ours), ("the floor's commits", &floor));
    report("processor µs a move", &cost);
    report("moves in a game", &length);
    report("reads for each move", &reads);
    report("mails sent meanwhile for each move", &mails);
}

fn length(site: &Site) {
    println!("A table ten times the usual length, one client");
    let cost = |events: u32, round: u64| {
        let game = site.table_of(events, round);
        site.wait_for_mail();
        let page = 1000.0 / fetch(&site.server, &pages_of(&game), 1, RUN / 4).per_second;
        [page, site.play_on(game, events + 30, round).1]
    };
    let [page, long_page, play, long_play] = rounds(|round| {
        let (usual, long) = (cost(USUAL_EVENTS, round), cost(USUAL_EVENTS * 10, round));
        [usual[0], long[0], usual[1], long[1]]
    });
    compare("ms a page", ("1,500 events", &long_page), ("150 events", &page));
    compare("ms a move", ("1,500 events", &long_play), ("150 events", &play));
}

fn season(site: &Site, seat_paths: &[String]) {
    let (path, seconds) = site.season(SEASON_PLAYERS);
    let size = Client::connect(&site.server.address).send("GET", &path, None, "").len();
    println!("A season of {SEASON_PLAYERS}, half played: {seconds:.2} s to start, {size} bytes a page");
    let cost = |paths: &[String]| fetch(&site.server, paths, CLIENTS, RUN).processor_micros;
    let [seat, season] = rounds(|_| [cost(seat_paths), cost(std::slice::from_ref(&path))]);
    compare("processor µs", ("the season's page", &season), ("a seat page", &seat));
}

fn many_tables(small: &Site, small_paths: &[String], large: &Site) {
    println!("100,000 tables in the database: {} MB", std::fs::metadata(&large.database).unwrap().len() >> 20);
    let large_paths = seat_pages(large);
    let page = |site: &Site, paths| 1e6 / fetch(&site.server, paths, CLIENTS, RUN / 2).per_second;
    let pages = rounds(|_| [page(small, small_paths), page(large, &large_paths)]);
    let moves = rounds(|round| [small, large].map(|site| 1e6 / site.play_games(round).per_second));
    let looks = rounds(|_| [small, large].map(Site::idle_look));
    for (what, [few, many]) in [("µs a page", pages), ("µs a move", moves), ("µs an idle look", looks)] {
        compare(what, ("100,000 tables", &many), ("100 tables", &few));
    }
}
