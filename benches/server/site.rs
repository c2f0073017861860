//! An installation under measurement: its database, its server, and what is asked of it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use turnpost::engine::{Hash, Span};
use turnpost::mail::{self, Mailer};
use turnpost::service::actions::NewSeasonAction;
use turnpost::service::lobby::Setup;
use turnpost::service::seasons::{NewSeason, SeasonPlan};
use turnpost::service::{Caller, Database, Location, Policy, Service, SystemEnvironment, admin, table, users};
use turnpost::store::{accounts, sessions};
use turnpost::worker::Scheduler;

use crate::game::{Game, Length};
use crate::http::{Client, in_parallel};
use crate::process::{self, Server};

const TABLES_AT_ONCE: usize = 16;
const GAMES_IN_A_ROW: usize = 2;
const GAMES_MEANWHILE: usize = 10;
const EVENTS_A_FILLER: u32 = 20;
const BACKLOG: usize = 120;
const IDLE_LOOKS: u32 = 2000;

pub struct Site {
    pub server: Server,
    /// On the same database, to make tables as `turnpost new-table` does.
    pub service: Service,
    pub smtp_url: String,
    /// As `--database` takes it.
    pub database: String,
}

pub struct Played {
    pub per_second: f64,
    pub processor_micros: f64,
    pub moves_a_game: f64,
    pub reads_a_move: f64,
    pub mails_a_move: f64,
}

impl Site {
    pub fn start(database: String, smtp_url: &str) -> Site {
        let opened = Database::open(Location::parse(&database, None).unwrap()).unwrap();
        let service = Service::new(opened, Arc::new(SystemEnvironment), None, Policy::default()).unwrap();
        Site { server: Server::turnpost(&database, smtp_url), service, smtp_url: smtp_url.to_owned(), database }
    }

    /// A SQLite site with so many tables in play, none of them due.
    pub fn filled(folder: &Path, smtp_url: &str, tables: usize) -> Site {
        let mut site = Site::start(folder.join(format!("{tables}.db")).display().to_string(), smtp_url);
        let model = site.table_of(EVENTS_A_FILLER, 0);
        site.wait_for_mail();
        // Filling holds the database's lock for longer than a server will wait.
        site.server.stop();
        site.service.database().write(|conn| conn.execute(&copies(&model, tables - 1))).unwrap();
        site.service.database().location().connect().unwrap().execute("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        site.restart();
        site
    }

    /// Starts the server afresh.
    pub fn restart(&mut self) {
        self.server = Server::turnpost(&self.database, &self.smtp_url);
    }

    /// Gives the cookie of a session for the account at this address, and the token for its forms.
    pub fn sign_in(&self, address: &str) -> (String, String) {
        let session = users::Session(format!("{:x}", rand::random::<u64>()));
        let created = self.service.database().write(|conn| {
            let account = accounts::by_address(conn, &address.parse().unwrap())?.unwrap();
            sessions::create(conn, Hash::of(&[session.0.as_bytes()]), account.id, self.service.now() + Span::days(1))
        });
        created.unwrap();
        (format!("turnpost_session={}", session.0), users::csrf_token(&self.service, &session))
    }

    /// A new table, played until its log is this long.
    pub fn table_of(&self, events: u32, seed: u64) -> Game {
        self.play_on(Game::deal(&self.service), events, seed).0
    }

    /// Also gives the milliseconds that a move took.
    pub fn play_on(&self, game: Game, events: u32, seed: u64) -> (Game, f64) {
        let (game, started) = (game.rehearse(&self.service, Length::Events(events), seed), Instant::now());
        game.play(&mut Client::connect(&self.server.address), || true);
        let millis = started.elapsed().as_secs_f64() * 1000.0 / game.moves() as f64;
        (game, millis)
    }

    fn whole_games(&self, count: usize, seed: u64) -> Vec<Game> {
        let game =
            |number| Game::deal(&self.service).rehearse(&self.service, Length::Whole, seed << 16 | number as u64);
        let games = (0..count).map(game).collect();
        self.wait_for_mail();
        games
    }

    /// Whole games at 16 tables at once, while the server mails the players.
    pub fn play_games(&self, seed: u64) -> Played {
        let games = self.whole_games(TABLES_AT_ONCE * GAMES_IN_A_ROW, seed);
        let (mail_before, started) = (process::mail_taken(), Instant::now());
        let used_before = self.server.processor_micros();
        let reads = in_parallel(games.chunks(GAMES_IN_A_ROW), |games| {
            let mut client = Client::connect(&self.server.address);
            games.iter().map(|game| game.play(&mut client, || true)).sum::<usize>()
        });
        let (seconds, mails) = (started.elapsed().as_secs_f64(), process::mail_taken() - mail_before);
        let used = self.server.processor_micros() - used_before;
        let is_over =
            |game: &Game| table::public_view(&self.service, &game.table).unwrap().position.ledger.stage.is_over();
        assert!(games.iter().all(is_over), "every game is played to its end");
        self.wait_for_mail();
        let moves = games.iter().map(Game::moves).sum::<usize>() as f64;
        Played {
            per_second: moves / seconds,
            processor_micros: used / moves,
            moves_a_game: moves / games.len() as f64,
            reads_a_move: reads.iter().sum::<usize>() as f64 / moves,
            mails_a_move: mails as f64 / moves,
        }
    }

    /// Measures while one client plays at other tables, with a millisecond between moves.
    pub fn amid_moves<T>(&self, seed: u64, measure: impl FnOnce() -> T) -> T {
        let (games, is_measuring) = (self.whole_games(GAMES_MEANWHILE, seed), AtomicBool::new(true));
        let go_on = || {
            std::thread::sleep(Duration::from_millis(1));
            is_measuring.load(Ordering::Relaxed)
        };
        std::thread::scope(|scope| {
            let mut client = Client::connect(&self.server.address);
            let playing = scope.spawn(move || games.iter().map(|game| game.play(&mut client, go_on)).sum::<usize>());
            let measured = measure();
            assert!(!playing.is_finished(), "the moves last as long as the measurement");
            is_measuring.store(false, Ordering::Relaxed);
            measured
        })
    }

    /// Four games of four for each player, with every other table played out. Gives its path, and the seconds that it took to start.
    pub fn season(&self, players: usize) -> (String, f64) {
        let plan = SeasonPlan::new(Setup::new("antidote", &[]).unwrap().named("League").unwrap(), 4, 4).unwrap();
        let player = |number| (format!("Player {number}"), format!("player{number}@example.org").parse().ok());
        let (roster, started) = ((0..players).map(player).collect::<Vec<_>>(), Instant::now());
        let action = NewSeasonAction::Ready { plan, players: roster, organiser: None };
        let NewSeason { id, tables } = action.perform(&self.service, &Caller::OPERATOR).unwrap();
        let seconds = started.elapsed().as_secs_f64();
        for (seed, table) in (0..).zip(tables).step_by(2) {
            let game = Game::at(table.id, table.seats).rehearse(&self.service, Length::Whole, seed);
            game.play(&mut Client::connect(&self.server.address), || true);
        }
        self.wait_for_mail();
        (turnpost::paths::season(id), seconds)
    }

    /// The mails a second at which a server that has just started sends a backlog.
    pub fn send_backlog(&mut self) -> f64 {
        self.server.stop();
        // Each of a table's four players is mailed at its start.
        (0..BACKLOG / 4).for_each(|_| drop(Game::deal(&self.service)));
        let before = process::mail_taken();
        self.restart();
        let started = Instant::now();
        while process::mail_taken() < before + BACKLOG {
            std::thread::sleep(Duration::from_millis(5));
        }
        let per_second = BACKLOG as f64 / started.elapsed().as_secs_f64();
        self.wait_for_mail();
        per_second
    }

    /// So that one measurement's mail is not sent during the next.
    pub fn wait_for_mail(&self) {
        let has_gone = |_| {
            std::thread::sleep(Duration::from_millis(20));
            admin::backlog(&self.service).unwrap().waiting == 0
        };
        assert!((0..3000).any(has_gone), "the outbox empties");
    }

    /// The microseconds that the workers take to find that nothing is due, measured in this process.
    pub fn idle_look(&self) -> f64 {
        let settings =
            mail::MailSettings { smtp: Some(self.smtp_url.parse().unwrap()), ..mail::MailSettings::default() };
        let mut mailer = Mailer::new(Arc::new(settings), &self.service).unwrap();
        let mut scheduler = Scheduler::default();
        let mut look = || scheduler.step(&self.service).unwrap() + mailer.step(&self.service).unwrap();
        look();
        let started = Instant::now();
        assert_eq!((0..IDLE_LOOKS).map(|_| look()).sum::<usize>(), 0, "nothing is due");
        started.elapsed().as_secs_f64() * 1e6 / f64::from(IDLE_LOOKS)
    }
}

/// SQL that copies a table under random ids, with its log, its seats, their accounts and a sent
/// mail for each. The copies fill the indexes, and are never opened.
fn copies(model: &Game, count: usize) -> String {
    let copy = |table: &str, rows: &str, changes: &str| {
        format!(
            "CREATE TEMP TABLE copy AS SELECT model.*, fresh, serial FROM ids, (SELECT * FROM {table} WHERE {rows}) model
                 ORDER BY fresh, 2;
             UPDATE copy SET {changes};
             ALTER TABLE copy DROP COLUMN fresh; ALTER TABLE copy DROP COLUMN serial;
             INSERT INTO {table} SELECT * FROM copy; DROP TABLE copy;"
        )
    };
    let at_table = format!("table_id = '{}'", model.table);
    let its_players = format!("id IN (SELECT account_id FROM seats WHERE {at_table})");
    [
        format!(
            "CREATE TEMP TABLE ids AS WITH RECURSIVE count(serial) AS
                 (SELECT 1 UNION ALL SELECT serial + 1 FROM count WHERE serial < {count})
             SELECT serial, substr('0123456789abcdefghijklmnopqrstuv', 1 + serial % 32, 1)
                 || substr(lower(hex(randomblob(12))), 2) AS fresh FROM count;"
        ),
        copy("tables", &format!("id = '{}'", model.table), "id = fresh"),
        copy("events", &at_table, "table_id = fresh"),
        copy("accounts", &its_players, "id = rowid, address = fresh || address"),
        copy("seats", &at_table, "id = rowid, account_id = rowid, table_id = fresh"),
        copy("outbox", "sent_at IS NOT NULL LIMIT 4", "id = rowid, seat_id = rowid, address = fresh || address"),
    ]
    .concat()
}
