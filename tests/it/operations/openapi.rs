//! The served OpenAPI document, held against the server's answers.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{App, Browser, Page};

const TABLE: (&str, &str) = ("get", "/api/v1/tables/{table}");
const MOVES: (&str, &str) = ("post", "/api/v1/tables/{table}/moves");
const EVENTS: (&str, &str) = ("get", "/api/v1/tables/{table}/events");
const WAITING: (&str, &str) = ("get", "/api/v1/waiting");
const SEASON: (&str, &str) = ("get", "/api/v1/seasons/{season}");
const ORDERS: (&str, &str) = ("post", "/api/v1/tables/{table}/orders");

struct Contract {
    document: Value,
    /// Each route and status that has been seen.
    seen: BTreeSet<(String, String)>,
}

impl Contract {
    fn resolve<'a>(&'a self, node: &'a Value) -> &'a Value {
        node["$ref"].as_str().map_or(node, |target| self.document.pointer(&target[1..]).expect(target))
    }

    /// Stricter than JSON Schema: a member or a keyword that is not known here is a failure.
    fn fit(&self, schema: &Value, value: &Value) {
        let schema = self.resolve(schema);
        let one_or_many = |rule: &Value| rule.as_array().cloned().unwrap_or_else(|| vec![rule.clone()]);
        let members = || value.as_object().into_iter().flatten();
        for (keyword, rule) in schema.as_object().unwrap() {
            match keyword.as_str() {
                "type" => assert!(one_or_many(rule).contains(&json!(type_of(value))), "{value} is no {rule}"),
                "enum" => assert!(one_or_many(rule).contains(value), "{value} is none of {rule}"),
                "items" => value.as_array().unwrap().iter().for_each(|item| self.fit(rule, item)),
                "required" if value.is_object() => {
                    assert!(one_or_many(rule).iter().all(|name| members().any(|(has, _)| name == has)), "{value}");
                }
                "properties" => members().for_each(|(name, member)| match rule.get(name) {
                    Some(schema) => self.fit(schema, member),
                    None => assert_eq!(schema["additionalProperties"], true, "`{name}` is not described"),
                }),
                "required" | "additionalProperties" | "description" | "examples" => {}
                _ => panic!("`{keyword}` is not checked"),
            }
        }
    }

    #[track_caller]
    fn check(&mut self, (method, route): (&str, &str), status: u16, answer: Page) -> Value {
        assert_eq!(answer.status, status, "{}", answer.body);
        let response = self.resolve(&self.document["paths"][route][method]["responses"][status.to_string()]);
        self.fit(&response["content"][answer.header("content-type")]["schema"], &answer.json());
        self.seen.insert((route.to_owned(), status.to_string()));
        answer.json()
    }

    fn described(&self) -> BTreeSet<(String, String)> {
        let statuses = self.document["paths"].as_object().unwrap().iter().flat_map(|(route, path)| {
            let responses =
                path.as_object().unwrap().values().filter_map(|operation| operation["responses"].as_object());
            responses.flatten().map(move |(status, _)| (route.clone(), status.clone()))
        });
        statuses.filter(|(_, status)| status != "default").collect()
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

fn post(client: &Browser, table: &str, body: &str) -> Page {
    client.request("POST", &format!("{table}/moves"), Some(("application/json", body.as_bytes())))
}

#[test]
fn every_described_answer_is_given_and_fits() {
    let app = App::start();
    let anyone = app.browser();
    let mut contract = Contract { document: anyone.get("/api/v1/openapi.json").json(), seen: BTreeSet::new() };
    for (game, options) in [("antidote", &["turns=3"][..]), ("chuzhak", &[])] {
        let game = app.table(game, &["Ada", "Bo"], 0, options);
        let ([player], path) = (game.in_turn(), format!("/api/v1/tables/{}", game.table));
        let [seat, stranger] = [player.token.to_string(), "nonsense".to_owned()]
            .map(|token| anyone.with_header("authorization", &format!("Bearer {token}")));
        let feed = app.sign_in(&player.address).get("/account").href("/feed/");
        let owner = anyone.with_header("authorization", &format!("Bearer {}", feed.rsplit('/').next().unwrap()));
        let waiting = contract.check(WAITING, 200, owner.get(WAITING.1));
        assert_eq!(waiting["tables"][0]["token"], player.token.to_string());
        contract.check(WAITING, 401, seat.get(WAITING.1));
        contract.check(TABLE, 200, anyone.get(&path));
        contract.check(TABLE, 401, stranger.get(&path));
        contract.check(TABLE, 404, anyone.get("/api/v1/tables/000000000000000000000000"));
        let state = contract.check(TABLE, 200, seat.get(&path));
        let submission = json!({"decision": state["decision"], "move": state["legal_moves"][0]});
        contract.fit(&contract.document["components"]["schemas"]["Submission"], &submission);
        let body = submission.to_string();
        contract.check(MOVES, 400, post(&seat, &path, "{"));
        contract.check(MOVES, 401, post(&anyone, &path, &body));
        contract.check(MOVES, 403, post(&seat.with_header("sec-fetch-site", "cross-site"), &path, &body));
        contract.check(MOVES, 404, post(&seat, "/api/v1/tables/short", &body));
        contract.check(MOVES, 409, player.send(&Value::Null, "pass"));
        contract.check(MOVES, 413, post(&seat, &path, &" ".repeat(64 * 1024 + 1)));
        contract.check(MOVES, 422, player.send(&state["decision"], "dance"));
        contract.check(EVENTS, 200, seat.get(&format!("{path}/events")));
        contract.check(EVENTS, 401, anyone.get(&format!("{path}/events?wait=30")));
        contract.check(EVENTS, 422, seat.get(&format!("{path}/events?after=-1")));
        let orders = format!("{path}/orders");
        let order =
            |client: &Browser, body: &str| client.request("POST", &orders, Some(("application/json", body.as_bytes())));
        contract.check(ORDERS, 400, order(&seat, "{"));
        contract.check(ORDERS, 401, order(&stranger, r#"{"order": "order clear"}"#));
        contract.check(ORDERS, 422, order(&seat, r#"{"order": "order pizza"}"#));
        contract.check(ORDERS, 200, order(&seat, r#"{"order": "order clear"}"#));
        contract.check(MOVES, 200, post(&seat, &path, &body));
        app.play_out(&game);
        assert_eq!(contract.check(TABLE, 200, seat.get(&path))["status"], "finished");
    }
    let season = crate::seasons::Club::start(&app, "antidote", 3, 2, 1).id;
    contract.check(SEASON, 200, anyone.get(&format!("/api/v1/seasons/{season}")));
    contract.check(SEASON, 404, anyone.get("/api/v1/seasons/000000000000000000000000"));
    let lobby = app.sign_in("cy@example.org").get("/new/antidote").press("Make the table").url;
    let lobby = lobby.replace("/t/", "/api/v1/tables/").replace("/host", "");
    assert_eq!(contract.check(TABLE, 200, anyone.get(&lobby))["status"], "lobby");
    assert_eq!(contract.seen, contract.described());
}
