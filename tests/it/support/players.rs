//! Short cuts to a signed-in browser and to a table in play.

use rand::SeedableRng;
use serde_json::{Value, json};
use turnpost::engine::{BotKind, BotRng, TableId};
use turnpost::service::lobby::{NewSeat, Setup};
use turnpost::service::{SeatToken, table};
use turnpost::store::{outbox, seats};

use super::{App, Browser, Page, act};
use crate::transport::sink::Received;

/// The first link in a mail's text whose path starts with `prefix`.
#[track_caller]
pub fn link_in(mail: &Received, prefix: &str) -> String {
    let leads_there =
        |word: &&str| url::Url::parse(word).is_ok_and(|url| url.scheme() == "http" && url.path().starts_with(prefix));
    let Some(link) = mail.text.split_whitespace().find(leads_there) else {
        panic!("no {prefix} link in: {}", mail.text)
    };
    link.to_owned()
}

pub fn address(name: &str) -> String {
    format!("{}@example.org", name.to_lowercase())
}

pub struct Game {
    pub table: TableId,
    /// The seats that are not bots, in order.
    pub players: Vec<Player>,
}

pub struct Player {
    pub name: String,
    pub address: String,
    pub token: SeatToken,
    /// Not signed in.
    pub browser: Browser,
    api: String,
}

impl App {
    /// Signs in as a person does. Other mail that has arrived is thrown away.
    pub fn sign_in(&self, address: &str) -> Browser {
        let browser = self.browser();
        browser.get("/sign-in").form("Mail me a link").set("address", address).submit().expect(200, "on its way");
        let mail =
            self.mail().into_iter().rfind(|mail| mail.recipient == address && mail.text.contains("/sign-in/")).unwrap();
        browser.get(&link_in(&mail, "/sign-in/")).press("Sign in");
        browser
    }

    /// As `fresh_table`, without the mail that tells those who are not awaited of the start.
    pub fn table(&self, game: &str, names: &[&str], bots: usize, options: &[&str]) -> Game {
        let game = self.fresh_table(game, names, bots, options);
        self.drop_start_mail(&game.table);
        game
    }

    pub fn drop_start_mail(&self, table: &TableId) {
        let dropped = self.service.database().write(|conn| {
            for (seat, _) in seats::at_table(conn, table)? {
                let queued = outbox::queued_for(conn, seat.id)?;
                queued
                    .iter()
                    .filter(|mail| mail.job.contains("started") || mail.job.contains("joined"))
                    .try_for_each(|mail| outbox::cancel(conn, mail.id))?;
            }
            Ok::<_, turnpost::store::Error>(())
        });
        dropped.unwrap();
    }

    /// A table in play, as `new-table` makes it. Ada's address is ada@example.org.
    pub fn fresh_table(&self, game: &str, names: &[&str], bots: usize, options: &[&str]) -> Game {
        let pairs = options.iter().map(|option| option.split_once('=').unwrap());
        let options: Vec<_> = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        let people: Vec<_> =
            names.iter().map(|name| ((*name).to_owned(), Some(address(name).parse().unwrap()))).collect();
        let setup = Setup::new(game, &options).unwrap();
        let (table, seats) = act::new_table(&self.service, &setup, &people, &vec![BotKind::Strong; bots]).unwrap();
        self.game(table, seats)
    }

    pub fn game(&self, table: TableId, seats: Vec<NewSeat>) -> Game {
        let players = seats.into_iter().filter_map(|seat| {
            let api = format!("/api/v1/tables/{table}");
            Some(Player {
                address: address(&seat.name),
                name: seat.name,
                token: seat.token?,
                browser: self.browser(),
                api,
            })
        });
        Game { players: players.collect(), table }
    }

    /// Plays the strong bot's moves for the people at a table, to its end.
    pub fn play_out(&self, game: &Game) {
        let rng = &mut BotRng::seed_from_u64(1);
        for _ in 0..5000 {
            let views = game.players.iter().filter_map(|player| table::seat_view(&self.service, &player.token).ok());
            let Some(view) = views.into_iter().find(|view| view.position().ledger.awaits(view.seat)) else { return };
            let text = view.position().observation.bot_move(BotKind::Strong, rng).unwrap();
            act::play(&self.service, &view.token, &view.position().decision().unwrap(), &text).unwrap();
        }
        panic!("the game does not end");
    }
}

impl Game {
    pub fn awaited(&self) -> Vec<&Player> {
        self.players.iter().filter(|player| player.is_awaited()).collect()
    }

    /// The first player who is awaited, and then the others in order of seat.
    pub fn in_turn<const N: usize>(&self) -> [&Player; N] {
        let first = self.players.iter().position(Player::is_awaited).expect("nobody is awaited");
        std::array::from_fn(|place| &self.players[(first + place) % self.players.len()])
    }

    pub fn events(&self) -> u64 {
        self.players[0].browser.get(&self.players[0].api).json()["events"].as_u64().unwrap()
    }
}

impl Player {
    pub fn page(&self) -> Page {
        self.browser.get(&self.token.path())
    }

    fn client(&self) -> Browser {
        self.browser.with_header("authorization", &format!("Bearer {}", self.token))
    }

    pub fn state(&self) -> Value {
        self.client().get(&self.api).json()
    }

    pub fn seat(&self) -> u64 {
        self.state()["seat"].as_u64().unwrap()
    }

    pub fn is_awaited(&self) -> bool {
        let state = self.state();
        state["waiting_for"].as_array().is_some_and(|seats| seats.contains(&state["seat"]))
    }

    /// The first legal move that starts with `prefix`.
    #[track_caller]
    pub fn legal(&self, prefix: &str) -> String {
        let moves: Vec<String> = serde_json::from_value(self.state()["legal_moves"].take()).unwrap();
        let Some(found) = moves.iter().find(|text| text.starts_with(prefix)) else {
            panic!("no `{prefix}` in {moves:?}")
        };
        found.clone()
    }

    pub fn send(&self, decision: &Value, text: &str) -> Page {
        let body = json!({"decision": decision, "move": text}).to_string();
        self.client().request("POST", &format!("{}/moves", self.api), Some(("application/json", body.as_bytes())))
    }

    /// Gives an order through the API.
    pub fn order(&self, line: &str) -> Page {
        let body = json!({"order": line}).to_string();
        self.client().request("POST", &format!("{}/orders", self.api), Some(("application/json", body.as_bytes())))
    }

    pub fn orders(&self) -> Vec<String> {
        serde_json::from_value(self.state()["orders"].take()).unwrap()
    }

    /// Makes a move through the API, and gives the new state.
    #[track_caller]
    pub fn play(&self, text: &str) -> Value {
        let answer = self.send(&self.state()["decision"], text);
        assert_eq!(answer.status, 200, "`{text}`: {}", answer.body);
        answer.json()
    }

    /// Makes the first legal move that starts with `prefix`.
    #[track_caller]
    pub fn play_any(&self, prefix: &str) -> Value {
        self.play(&self.legal(prefix))
    }
}
