//! Static files, compiled in. Their folder is named for their content, so they can be cached for good.

use std::sync::LazyLock;

use actix_web::web::{self, ServiceConfig};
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

pub fn routes(config: &mut ServiceConfig) {
    let readable = || web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
    for (name, content_type, content) in FILES {
        let serve = move || async move {
            let for_good = ("Cache-Control", "public, max-age=31536000, immutable");
            HttpResponse::Ok().content_type(content_type).insert_header(for_good).body(content)
        };
        config.route(&format!("{}/{name}", *FOLDER), readable().to(serve));
    }
    config.route("/robots.txt", readable().to(|| async { ROBOTS }));
}
