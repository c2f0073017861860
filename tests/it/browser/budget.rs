//! What a page may cost and what it may ask of a browser.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use rand::SeedableRng;
use scraper::{Html, Selector};
use turnpost::engine::{BotRng, Span};
use turnpost::present::Language;

use super::heaviest::{self, Onlooker};
use super::{decisions, gallery};
use crate::support::{App, Options, link_in};

const MOST_COMPRESSED: usize = 14 * 1024;
const ORDINARY_COMPRESSED: usize = 10_000;
const MOST_UNCOMPRESSED: usize = 60 * 1024;

/// The bytes of the body as it is sent to a browser that takes gzip. An HTTP client would unpack it unseen.
/// It asks in HTTP/1.0, as w3m does, which knows no chunks.
fn compressed_size(app: &App, path: &str) -> usize {
    let mut stream = TcpStream::connect(app.url.trim_start_matches("http://")).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\nHost: test\r\nAccept-Encoding: gzip\r\n\r\n").unwrap();
    let mut answer = BufReader::new(stream);
    let head: Vec<String> = answer.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    assert!(head[0].contains("200"), "{path}: {head:?}");
    assert!(head.contains(&"content-encoding: gzip".to_owned()), "{path}: {head:?}");
    let length = answer.read_to_end(&mut Vec::new()).unwrap();
    assert!(head.contains(&format!("content-length: {length}")), "{path}: {head:?}");
    length
}

fn attributes(document: &Html, css: &str, name: &str) -> Vec<String> {
    document
        .select(&Selector::parse(css).unwrap())
        .filter_map(|element| element.attr(name))
        .map(str::to_owned)
        .collect()
}

/// What a browser fetches for a page: what it names, and the pictures of the style rules that it matches.
fn files_of(app: &App, html: &str) -> Vec<String> {
    let document = Html::parse_document(html);
    let mut files = [attributes(&document, "link", "href"), attributes(&document, "[src]", "src")].concat();
    let stylesheet = attributes(&document, "[rel=stylesheet]", "href").concat();
    let folder = stylesheet.rsplit_once('/').unwrap().0;
    for rule in app.browser().get(&stylesheet).body.lines() {
        let Some((start, picture)) = rule.split_once("url(") else { continue };
        if document.select(&Selector::parse(start.split('{').next().unwrap()).unwrap()).next().is_some() {
            files.push(format!("{folder}/{}", picture.split(')').next().unwrap()));
        }
    }
    files
}

/// Prints the largest sizes of each position, for `docs/browsers.md`.
fn weigh(game: fn(&App, Onlooker), most_compressed: usize) {
    let mut options = Options::default();
    options.policy.rate_limits = false;
    let app = App::with(options);
    let mut heaviest: BTreeMap<(String, &str), (usize, usize)> = BTreeMap::new();
    game(&app, &mut |position, seat| {
        for language in Language::all().map(Language::code) {
            let path = format!("{}?lang={language}", seat.path());
            let html = app.browser().get(&path).body;
            assert!(html.contains(&format!("<html lang=\"{language}\">")));
            let files = files_of(&app, &html);
            let plain = html.len() + files.iter().map(|file| app.browser().get(file).body.len()).sum::<usize>();
            let compressed = files.iter().chain([&path]).map(|file| compressed_size(&app, file)).sum();
            let most = heaviest.entry((position.to_owned(), language)).or_default();
            *most = (most.0.max(compressed), most.1.max(plain));
        }
    });
    let line = |((position, language), (compressed, plain)): (&(String, &str), &(usize, usize))| {
        format!("{position}, {language}: {compressed} compressed, {plain} not\n")
    };
    let table: String = heaviest.iter().map(line).collect();
    println!("{table}");
    assert!(heaviest.len() >= 3 * Language::all().count());
    assert!(heaviest.values().all(|most| most.0 <= most_compressed && most.1 <= MOST_UNCOMPRESSED), "{table}");
}

#[test]
fn the_heaviest_antidote_pages_are_light() {
    weigh(heaviest::antidote, MOST_COMPRESSED);
}

#[test]
fn the_heaviest_chuzhak_pages_are_light() {
    weigh(heaviest::chuzhak, MOST_COMPRESSED);
}

#[test]
fn the_heaviest_compartment_is_light() {
    weigh(heaviest::largest_compartment, MOST_COMPRESSED);
}

#[test]
fn ordinary_pages_are_lighter() {
    weigh(
        |app, onlooker| decisions::each_kind(app, &mut |kind, player| onlooker(kind, &player.token)),
        ORDINARY_COMPRESSED,
    );
}

#[test]
fn no_page_has_script_or_a_font_or_asks_another_site_and_only_static_files_are_cached() {
    let app = App::start();
    for (name, page) in gallery::every_kind_of_page(&app) {
        let document = Html::parse_document(&page.body);
        assert!(page.texts("script, style, [style], iframe, object, embed, [srcset]").is_empty(), "{name}");
        let mut elements = document.root_element().descendent_elements();
        assert!(elements.all(|element| element.value().attrs().all(|(key, _)| !key.starts_with("on"))), "{name}");

        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';"), "{name}: {policy}");
        let mut sources = policy.split(';').flat_map(|directive| directive.split_whitespace().skip(1));
        assert!(sources.all(|source| ["'none'", "'self'"].contains(&source)), "{name}: {policy}");
        assert!(!policy.contains("script-src") && !policy.contains("font-src"), "{name}: {policy}");
        assert_eq!(page.header("cache-control"), "private, no-store", "{name}");

        for path in files_of(&app, &page.body) {
            assert!(path.starts_with("/static/"), "{name} fetches {path}");
            let file = app.browser().get(&path);
            assert_eq!((file.status, file.header("cache-control")), (200, "public, max-age=31536000, immutable"));
            assert!(
                ["@font-face", "@import", "<script", "href="].iter().all(|text| !file.body.contains(text)),
                "{path}"
            );
        }
    }
}

/// The link's page has a button for every legal move. It leads to the table after that move, or to one more form.
#[test]
fn a_move_is_at_most_three_page_loads_from_the_mail() {
    for (game, options) in [("antidote", &["placebo=true", "romance=true"][..]), ("chuzhak", &[])] {
        let app = App::start();
        let game = app.table(game, &["Ada", "Bo", "Cy"], 0, options);
        let rng = &mut BotRng::seed_from_u64(1);
        let mut links = BTreeMap::new();
        for _ in 0..15 {
            app.pass(Span::minutes(10));
            links.extend(app.mail().iter().map(|mail| (mail.recipient.clone(), link_in(mail, "/s/"))));
            let player = game.awaited()[0];
            let first = app.browser().get(&links[&player.address]);
            assert_eq!(first.url, links[&player.address], "no redirect");
            let forms = first.move_forms();
            for text in player.state()["legal_moves"].as_array().unwrap() {
                let word = text.as_str().unwrap().split(' ').next();
                assert!(forms.iter().any(|form| Some(form.word()) == word), "no form for {text}");
            }
            for form in forms.iter().filter(|form| form.opens_another()) {
                let second_step = form.submit().move_forms();
                assert!(matches!(&second_step[..], [only] if only.word() == form.word() && !only.opens_another()));
            }
            let events = game.events();
            let last = first.move_at_random(rng);
            assert!(game.events() > events);
            assert_eq!(last.url, first.url);
        }
    }
}
