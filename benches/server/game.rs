//! Games that are thought out beforehand, so that the clients spend no time on it while measured.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use turnpost::catalog::Edition;
use turnpost::engine::{Actor, BotKind, BotRng, DecisionId, Receipt, Seat, TableId, Viewer};
use turnpost::service::actions::NewTableAction;
use turnpost::service::lobby::{NewSeat, Setup};
use turnpost::service::{Caller, SeatToken, Service};
use turnpost::store::{self, events, tables};

use crate::http::Client;

const DISCARDS_UNTIL: u32 = 30;

/// A table of Antidote for four players, each with an address, and the moves still to be made.
pub struct Game {
    pub table: TableId,
    pub tokens: Vec<String>,
    script: Vec<Step>,
}

struct Step {
    seat: Seat,
    /// The event that opened its decision.
    opened: u32,
    text: String,
}

#[derive(Deserialize)]
struct State {
    receipt: String,
    decision: Option<DecisionId>,
}

/// How far a script goes.
#[derive(Clone, Copy)]
pub enum Length {
    Whole,
    /// Players soon stop calling discards, so that the game lasts.
    Events(u32),
}

impl Game {
    pub fn deal(service: &Service) -> Game {
        let club: u32 = rand::random();
        let player = |name: &str| (name.to_owned(), Some(format!("{name}{club}@example.org").parse().unwrap()));
        let players = ["ada", "bo", "cy", "di"].map(player);
        let setup = Setup::new("antidote", &[]).unwrap();
        let action = NewTableAction::Ready { setup, players: players.to_vec(), bots: Vec::new() };
        let table = action.perform(service, &Caller::OPERATOR).unwrap();
        Game::at(table.id, table.seats)
    }

    pub fn at(table: TableId, seats: Vec<NewSeat>) -> Game {
        let tokens = seats.into_iter().map(|seat| seat.token.unwrap().to_string()).collect();
        Game { table, tokens, script: Vec::new() }
    }

    pub fn token(&self, seat: Seat) -> SeatToken {
        SeatToken::from_client(&self.tokens[seat.index()])
    }

    /// Has the bot play on in memory. The table's secret gives the same dice as the server will have.
    pub fn rehearse(mut self, service: &Service, length: Length, seed: u64) -> Game {
        let stored = service.database().read(|conn| {
            Ok::<_, store::Error>((
                tables::find(conn, &self.table)?.unwrap().secret(),
                events::load(conn, &self.table)?,
            ))
        });
        let (secret, records) = stored.unwrap();
        let (mut table, mut rng) = (Edition::fold(secret, &records).unwrap().1, BotRng::seed_from_u64(seed));
        self.script.clear();
        while let Some(&seat) = table.ledger().waiting_for().first() {
            let (observation, ledger) = (table.observation(Viewer::Seat(seat)), table.ledger());
            let mut text = observation.bot_move(BotKind::Strong, &mut rng).unwrap();
            if let Length::Events(most) = length {
                if ledger.receipt().number >= most {
                    break;
                }
                let mut passes = observation.menu().legal_moves();
                passes.retain(|text| text.starts_with("pass"));
                if text.starts_with("discard") && (ledger.receipt().number > DISCARDS_UNTIL || rng.random()) {
                    text = passes.choose(&mut rng).cloned().unwrap_or(text);
                }
            }
            let (opened, decision) = (ledger.prompt(seat).unwrap().opened, ledger.decision(seat).unwrap());
            table.submit(service.now(), Actor::Player, seat, &decision, &text).unwrap();
            self.script.push(Step { seat, opened, text });
        }
        assert!(matches!(length, Length::Whole) == table.ledger().stage.is_over(), "the game lasts as long as asked");
        self
    }

    pub fn moves(&self) -> usize {
        self.script.len()
    }

    /// Makes the moves through the API. A decision's id follows from a receipt, so the table is
    /// read only where no answer so far has given that receipt. Says how often that was.
    pub fn play(&self, client: &mut Client, mut go_on: impl FnMut() -> bool) -> usize {
        let (path, mut hashes, mut reads) = (format!("/api/v1/tables/{}", self.table), HashMap::new(), 0);
        for Step { seat, opened, text } in self.script.iter().take_while(|_| go_on()) {
            let token = Some(self.tokens[seat.index()].as_str());
            let decision = hashes.get(opened).map(|hash| DecisionId::new(*seat, *hash)).or_else(|| {
                reads += 1;
                serde_json::from_slice::<State>(client.send("GET", &path, token, "")).unwrap().decision
            });
            let body = serde_json::json!({"decision": decision, "move": text}).to_string();
            let state: State =
                serde_json::from_slice(client.send("POST", &format!("{path}/moves"), token, &body)).unwrap();
            let receipt: Receipt = state.receipt.parse().unwrap();
            hashes.insert(receipt.number, receipt.hash);
        }
        reads
    }
}
