//! What the app has offered a person, found in its pages and mail, and the choice among it.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use turnpost::engine::BotRng;

use super::world::World;
use crate::support::{App, Contents, Form};
use crate::transport::sink::Received;

#[derive(Clone)]
pub enum Offer {
    /// It holds a path of the site.
    Link(String),
    Form {
        button: String,
        form: Box<Form>,
    },
    Reply(Box<Received>),
}

/// How much likelier than a plain link a step is, by the first of these that its kind contains. Whatever is not listed
/// is tried too. The weights only keep games moving, and keep the crowd from shutting itself out.
const WEIGHTS: [(&str, f64); 19] = [
    ("/admin/link", 40.0),
    ("GET /admin", 6.0),
    (" move", 40.0),
    ("/confirm", 15.0),
    ("POST /sign-in/*", 40.0),
    ("GET /sign-in/*", 40.0),
    ("/account/delete", 1.0),
    ("/sign-out", 0.5),
    ("/language", 0.3),
    ("/play", 0.5),
    ("/refuse", 0.5),
    ("/unsubscribe", 1.0),
    (" sure", 2.5),
    ("POST", 8.0),
    ("reply", 8.0),
    ("/options", 10.0),
    ("/manage", 15.0),
    ("/history", 0.7),
    ("/rules", 0.3),
];
/// These links lead to where things are done.
const DOORS: [&str; 6] = ["GET /s/*", "GET /i/*", "GET /e/*", "GET /t/*/host", "GET /t/*/notes", "GET /seasons/*"];

impl Offer {
    pub fn on_page(app: &App, contents: Contents) -> Vec<Offer> {
        let links = contents.links.iter().filter_map(|url| Offer::link(app, url));
        links
            .chain(contents.forms.into_iter().map(|(button, form)| Offer::Form { button, form: Box::new(form) }))
            .collect()
    }

    pub fn in_mail(app: &App, mail: &Received) -> Vec<Offer> {
        let links = mail.text.split_whitespace().filter_map(|word| Offer::link(app, word));
        let takes_reply = mail.header("Reply-To").is_some();
        links.chain(takes_reply.then(|| Offer::Reply(Box::new(mail.clone())))).collect()
    }

    fn link(app: &App, url: &str) -> Option<Offer> {
        Some(Offer::Link(url.strip_prefix(&app.url)?.split('#').next()?.to_owned()))
    }

    pub fn path(&self) -> &str {
        match self {
            Offer::Link(path) => path,
            Offer::Form { form, .. } => &form.action,
            Offer::Reply(_) => "",
        }
    }

    /// Its route, and what tells it from the other forms of that route, as in `POST /t/*/host start`.
    pub fn kind(&self) -> String {
        let is_parameter =
            |part: &str| part.len() >= 24 || part.parse::<u64>().is_ok() || matches!(part, "antidote" | "chuzhak");
        let parts = self.path().split('?').next().unwrap().split('/');
        let route = parts.map(|part| if is_parameter(part) { "*" } else { part }).collect::<Vec<_>>().join("/");
        let Offer::Form { form, .. } = self else {
            return if route.is_empty() { "reply".to_owned() } else { format!("GET {route}") };
        };
        let mut words = vec!["POST", &route];
        if form.value("decision").is_some() {
            words.push(if form.value("verb").is_some() { "move" } else { "typed" });
        }
        if form.controls.iter().any(|control| control.name == "sure") {
            words.push("sure");
        }
        words.extend(form.value("do"));
        words.join(" ")
    }
}

/// Picks a kind of offer, the rarer ones more readily, and then one of that kind.
pub fn choose(offers: &[Offer], taken: &BTreeMap<String, usize>, world: &World, rng: &mut BotRng) -> Option<Offer> {
    let mut by_kind: BTreeMap<String, Vec<&Offer>> = BTreeMap::new();
    for offer in offers {
        by_kind.entry(offer.kind()).or_default().push(offer);
    }
    let weight = |kind: &&String| {
        let listed = WEIGHTS.iter().find(|(part, _)| kind.contains(part)).map(|(_, weight)| *weight);
        let usual = if DOORS.contains(&kind.as_str()) { 8.0 } else { 1.0 };
        listed.unwrap_or(usual) / (1.0 + *taken.get(*kind).unwrap_or(&0) as f64).sqrt()
    };
    let kinds: Vec<&String> = by_kind.keys().collect();
    let mut alike = by_kind[*kinds.choose_weighted(rng, weight).ok()?].clone();
    alike.sort_by_cached_key(|offer| world.describe(offer.path()));
    alike.choose(rng).map(|offer| (*offer).clone())
}
