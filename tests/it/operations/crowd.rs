//! Players who keep moving through the API whatever happens to the servers, and the audit of
//! everything that they were promised.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use turnpost::catalog::Edition;
use turnpost::engine::{BotRng, Receipt, Span, TableId, Time};
use turnpost::service::{Database, Environment, SystemEnvironment, admin, history, table};
use turnpost::store::{self, Conn, events, outbox, seats};

use super::node::{Node, setting, turnpost, until};
use crate::support::{App, Options, Scratch, fold_stored};
use crate::transport::sink::{Received, Sink};

/// Two players race at each table, so the same decision often gets two different moves.
const GAMES: [&str; 2] = ["antidote", "chuzhak"];
const PLAYERS: usize = 4;
const MOST_TRIES: usize = 1_000_000;

#[derive(Clone)]
pub struct Table {
    pub id: TableId,
    pub tokens: Vec<String>,
    addresses: Vec<String>,
}

impl Table {
    /// None while the database is down.
    pub fn make(scratch: &Scratch, game: &str, deadline: &str) -> Option<Table> {
        let club: u64 = rand::random();
        let addresses = ["ada", "bo", "cy"].map(|name| format!("{name}.{club:x}@example.org")).to_vec();
        let mut command =
            turnpost(scratch, &["new-table", game, "--json", "--option", &format!("deadline={deadline}")]);
        command.args(addresses.iter().flat_map(|address| ["--player", address]));
        let made: Value = serde_json::from_slice(&command.output().unwrap().stdout).ok()?;
        let tokens = made["seats"].as_array()?.iter().map(|seat| seat["token"].as_str().unwrap().to_owned());
        Some(Table { id: made["table"].as_str()?.parse().unwrap(), tokens: tokens.collect(), addresses })
    }
}

/// A move that was answered with 200.
struct Promise {
    table: TableId,
    decision: String,
    text: String,
    receipt: Receipt,
}

#[derive(Default)]
pub struct Crowd {
    pub seed: u64,
    urls: Mutex<Vec<String>>,
    in_play: [Mutex<Option<Table>>; GAMES.len()],
    tables: Mutex<Vec<Table>>,
    promises: Mutex<Vec<Promise>>,
    /// Answers of 503.
    pub put_off: AtomicUsize,
    /// Requests that got no answer.
    pub dropped: AtomicUsize,
    stopping: AtomicBool,
}

/// Also when the test panics, or the players would never end.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

impl Crowd {
    pub fn at(nodes: &[&Node]) -> Crowd {
        let crowd = Crowd { seed: setting("TURNPOST_TEST_SEED", 1), ..Crowd::default() };
        println!("TURNPOST_TEST_SEED={}", crowd.seed);
        crowd.go_to(nodes);
        crowd
    }

    pub fn go_to(&self, nodes: &[&Node]) {
        *self.urls.lock().unwrap() = nodes.iter().map(|node| node.url.clone()).collect();
    }

    /// Plays for as long as `trouble` runs.
    pub fn play_during<T>(&self, scratch: &Scratch, trouble: impl FnOnce() -> T) -> T {
        self.stopping.store(false, SeqCst);
        std::thread::scope(|scope| {
            let _stop = StopOnDrop(&self.stopping);
            for player in 0..PLAYERS {
                scope.spawn(move || {
                    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
                    let agent = config.timeout_global(Some(Duration::from_secs(60))).build().into();
                    let rng = BotRng::seed_from_u64(self.seed << 8 | player as u64);
                    let mut client = Client { crowd: self, agent, rng };
                    for _ in (0..MOST_TRIES).take_while(|_| !self.stopping.load(SeqCst)) {
                        client.take_a_turn(scratch, player % GAMES.len());
                    }
                });
            }
            trouble()
        })
    }

    pub fn moves(&self) -> usize {
        self.promises.lock().unwrap().len()
    }

    #[track_caller]
    pub fn wait_for_moves(&self, more: usize) {
        let wanted = self.moves() + more;
        until("more moves are made", || self.moves() >= wanted);
    }

    /// With every node gone, takes over the database at a time when all leases have run out. Every
    /// promise must then have been kept. Gives all the mail that ever arrived.
    pub fn audit(&self, scratch: Scratch, sink: &Sink) -> Vec<Received> {
        let app = take_over(scratch, sink);
        let (mail, promises) = (sink.take(), self.promises.lock().unwrap());
        let tables = self.tables.lock().unwrap();
        for table in tables.iter() {
            check_log(&app, table, promises.iter().filter(|promise| promise.table == table.id));
            check_mail(&app, table, &mail);
        }
        assert_eq!(admin::backlog(&app.service).unwrap().queued, 0);
        let distinct: BTreeSet<_> = promises.iter().map(|promise| &promise.decision).collect();
        let (moves, tables, mails, resent) = (distinct.len(), tables.len(), mail.len(), repeats(&mail));
        println!("{moves} moves acknowledged at {tables} tables; {mails} mails, of which {resent} were resent");
        mail
    }

    /// Everyone who is awaited just now has a mail for that very decision, queued or sent. The final
    /// audit cannot tell this of earlier decisions, since the crowd moves without waiting for mail.
    pub fn audit_calls(&self, scratch: &Scratch) {
        let in_play: Vec<Table> = self.in_play.iter().filter_map(|table| table.lock().unwrap().clone()).collect();
        let database = Database::open(scratch.location()).unwrap();
        in_play.iter().for_each(|table| database.read(|conn| check_calls(conn, &table.id)).unwrap());
    }

    /// As the first half of `audit`, for the first so many promises.
    pub fn audit_logs(&self, app: &App, promised: usize) {
        let promises = &self.promises.lock().unwrap()[..promised];
        for table in self.tables.lock().unwrap().iter() {
            let mut here = promises.iter().filter(|promise| promise.table == table.id).peekable();
            if here.peek().is_some() {
                check_log(app, table, here);
            }
        }
    }
}

pub fn take_over(scratch: Scratch, sink: &Sink) -> App {
    let smtp = sink.url().parse().unwrap();
    let now = SystemEnvironment.now() + Span::minutes(20);
    let app = App::with(Options {
        scratch: Some(scratch),
        now,
        mail: Box::new(|mail| mail.smtp = Some(smtp)),
        ..Options::default()
    });
    app.pass(Span::minutes(20));
    app
}

/// How many mails bear a Message-ID that an earlier one bore.
pub fn repeats(mail: &[Received]) -> usize {
    mail.len() - mail.iter().map(|mail| &mail.message_id).collect::<BTreeSet<_>>().len()
}

/// Each decision's move, from the stored log. No decision may have two.
pub fn moves_made(app: &App, table: &TableId) -> BTreeMap<String, String> {
    let mut made = BTreeMap::new();
    for record in app.service.database().read(|conn| events::load(conn, table)).unwrap() {
        let private: Value = serde_json::from_str(&record.private).unwrap();
        if let (Some(decision), Some(text)) = (private["decision"].as_str(), private["move"].as_str()) {
            assert!(made.insert(decision.to_owned(), text.to_owned()).is_none(), "event {} is a double", record.number);
        }
    }
    made
}

fn check_log<'a>(app: &App, table: &Table, promises: impl Iterator<Item = &'a Promise>) {
    let (made, mut receipts) = (moves_made(app, &table.id), Vec::new());
    for promise in promises {
        assert_eq!(made.get(&promise.decision), Some(&promise.text), "the move before {}", promise.receipt);
        receipts.push(promise.receipt);
    }
    Edition::verify(history::export(&app.service, &table.id).unwrap().as_bytes(), &receipts).unwrap();
}

fn check_calls(conn: &mut Conn, id: &TableId) -> store::Result<()> {
    let table = fold_stored(conn, id);
    let (ledger, rows) = (table.ledger(), seats::at_table(conn, id)?);
    for seat in ledger.waiting_for() {
        let (row, call) =
            (rows[seat.index()].0.id, json!({"seat": {"turn": {"decision": ledger.decision(seat)}}}).to_string());
        let mail = [outbox::queued_for(conn, row)?, outbox::sent_for(conn, row, Time::from_millis(0))?].concat();
        assert!(mail.iter().any(|mail| mail.job == call), "seat {seat} is not called after {}", ledger.receipt());
    }
    Ok(())
}

/// Whoever is awaited, or at the end everyone, has a mail with a receipt from then or later.
fn check_mail(app: &App, table: &Table, mail: &[Received]) {
    let ledger = table::public_view(&app.service, &table.id).unwrap().position.ledger;
    for (address, state) in table.addresses.iter().zip(&ledger.seats) {
        let asked_at = state.prompt.filter(|prompt| prompt.question.awaited).map(|prompt| prompt.opened);
        let Some(since) = asked_at.or(ledger.stage.is_over().then_some(ledger.receipt().number)) else { continue };
        let receipts: Vec<String> = ledger.entries[since as usize - 1..].iter().map(|e| e.hash.to_string()).collect();
        let tells = |mail: &Received| receipts.iter().any(|hash| mail.text.contains(&hash[..32]));
        assert!(mail.iter().any(|mail| mail.recipient == *address && tells(mail)), "no mail tells of event {since}");
    }
}

struct Client<'a> {
    crowd: &'a Crowd,
    agent: ureq::Agent,
    rng: BotRng,
}

impl Client<'_> {
    fn take_a_turn(&mut self, scratch: &Scratch, game: usize) -> Option<()> {
        let table = self.table(scratch, game)?;
        let path = format!("/api/v1/tables/{}", table.id);
        let public = self.insist(&path, None, None)?;
        let Some(seat) = public["waiting_for"].as_array()?.choose(&mut self.rng) else {
            self.crowd.in_play[game].lock().unwrap().take_if(|current| current.id == table.id);
            return None;
        };
        let token = Some(table.tokens[seat.as_u64()? as usize - 1].as_str());
        let state = self.insist(&path, token, None)?;
        let (decision, text) = (state["decision"].as_str()?, state["legal_moves"].as_array()?.choose(&mut self.rng)?);
        let body = json!({"decision": decision, "move": text}).to_string();
        let receipt = self.insist(&format!("{path}/moves"), token, Some(&body))?["receipt"].as_str()?.parse().unwrap();
        let promise = Promise { table: table.id, decision: decision.into(), text: text.as_str()?.into(), receipt };
        self.crowd.promises.lock().unwrap().push(promise);
        Some(())
    }

    fn table(&self, scratch: &Scratch, game: usize) -> Option<Table> {
        let mut current = self.crowd.in_play[game].lock().unwrap();
        if current.is_none() {
            *current = Table::make(scratch, GAMES[game], "none");
            self.crowd.tables.lock().unwrap().extend(current.clone());
        }
        current.clone()
    }

    /// Sends the same request to one node after another until it is settled. None if it came too late.
    fn insist(&mut self, path: &str, token: Option<&str>, body: Option<&str>) -> Option<Value> {
        for _ in (0..MOST_TRIES).take_while(|_| !self.crowd.stopping.load(SeqCst)) {
            let failures = match self.send(path, token, body) {
                Ok((200, answer)) => return Some(serde_json::from_str(&answer).unwrap()),
                // The other player may have moved first, or changed what is legal.
                Ok((409 | 422, _)) => return None,
                Ok((503, answer)) if answer.contains("Try again") => &self.crowd.put_off,
                Ok((status, answer)) => panic!("{status}: {answer}"),
                Err(_) => &self.crowd.dropped,
            };
            failures.fetch_add(1, SeqCst);
            std::thread::sleep(Duration::from_millis(10));
        }
        None
    }

    fn send(&mut self, path: &str, token: Option<&str>, body: Option<&str>) -> Result<(u16, String), ureq::Error> {
        // The port of a node that is gone may be another's by now, so it is never called.
        let url =
            self.crowd.urls.lock().unwrap().choose(&mut self.rng).cloned().ok_or(ureq::Error::ConnectionFailed)?;
        let mut request = ureq::http::Request::builder().uri(format!("{url}{path}"));
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let mut response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body).unwrap()),
            None => self.agent.run(request.body(()).unwrap()),
        }?;
        Ok((response.status().as_u16(), response.body_mut().read_to_string()?))
    }
}
