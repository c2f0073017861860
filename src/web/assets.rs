//! Static files, compiled in. Each has its content's hash in its path, so it can be cached for good.

use std::sync::LazyLock;

use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpResponse, guard};

use crate::engine::Hash;

pub struct Asset {
    pub path: String,
    content_type: &'static str,
    content: &'static str,
}

pub static STYLESHEET: LazyLock<Asset> =
    LazyLock::new(|| Asset::new("site.css", "text/css; charset=utf-8", include_str!("../../static/site.css")));
pub static ICON: LazyLock<Asset> =
    LazyLock::new(|| Asset::new("icon.svg", "image/svg+xml", include_str!("../../static/icon.svg")));

/// Tables and seats are private to those who hold their links.
const ROBOTS: &str = "User-agent: *\nAllow: /$\nAllow: /rules/\nAllow: /static/\nDisallow: /\n";

impl Asset {
    fn new(name: &str, content_type: &'static str, content: &'static str) -> Asset {
        let hash = Hash::of(&[content.as_bytes()]).to_string();
        Asset { path: format!("/static/{}/{name}", &hash[..10]), content_type, content }
    }
}

pub fn routes(config: &mut ServiceConfig) {
    let readable = || web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
    for asset in [&*STYLESHEET, &*ICON] {
        let serve = move || async move {
            let for_good = ("Cache-Control", "public, max-age=31536000, immutable");
            HttpResponse::Ok().content_type(asset.content_type).insert_header(for_good).body(asset.content)
        };
        config.route(&asset.path, readable().to(serve));
    }
    config.route("/robots.txt", readable().to(|| async { ROBOTS }));
}
