//! Static files, compiled in. Their folder is named for their content, so they can be cached for good.

use std::future::ready;
use std::sync::LazyLock;

use actix_web::web::{self, Bytes, ServiceConfig};
use actix_web::{HttpResponse, guard};

use crate::engine::Hash;

const CSS: &str = "text/css; charset=utf-8";
const SVG: &str = "image/svg+xml";

/// Name, content type and content.
const FILES: [(&str, &str, &str); 4] = [
    ("site.css", CSS, include_str!("../../static/site.css")),
    ("icon.svg", SVG, include_str!("../../static/icon.svg")),
    ("antidote.svg", SVG, include_str!("../../static/antidote.svg")),
    ("chuzhak.svg", SVG, include_str!("../../static/chuzhak.svg")),
];

/// One for all the files, so that the stylesheet can name its pictures.
pub static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let hash = Hash::of(&FILES.map(|(_, _, content)| content.as_bytes())).to_string();
    format!("/static/{}", &hash[..10])
});

/// Tables and seats are private to those who hold their links.
const ROBOTS: &str = "User-agent: *\nAllow: /$\nAllow: /rules/\nAllow: /static/\nDisallow: /\n";

/// Our stylesheet without its comments, each of which ends its line, and the spaces that are only for reading.
fn compact(css: &str) -> String {
    let rules = css.lines().filter_map(|line| line.split("/*").next()).map(str::trim).filter(|rule| !rule.is_empty());
    let spaced = rules.collect::<Vec<_>>().join("\n");
    [" {", "{ ", " }", ": ", "; ", ", "].iter().fold(spaced, |css, mark| css.replace(mark, mark.trim()))
}

pub fn routes(config: &mut ServiceConfig) {
    let readable = || web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
    for (name, content_type, content) in FILES {
        let content = Bytes::from(if content_type == CSS { compact(content) } else { content.to_owned() });
        let serve = move || {
            let for_good = ("Cache-Control", "public, max-age=31536000, immutable");
            ready(HttpResponse::Ok().content_type(content_type).insert_header(for_good).body(content.clone()))
        };
        config.route(&format!("{}/{name}", *FOLDER), readable().to(serve));
    }
    config.route("/robots.txt", readable().to(|| async { ROBOTS }));
}
