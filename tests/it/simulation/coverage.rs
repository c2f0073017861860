//! What the app offers, read from its source, against what the crowd has done.

use std::collections::BTreeSet;

use crate::sources::files_in;

/// The routes, and the `do` of each form that shares a route, that no step reached.
pub fn all_but(reached: &BTreeSet<String>) -> BTreeSet<String> {
    let mut missed = BTreeSet::new();
    for (file, source) in files_in("src/web") {
        let has_route =
            |route: &String| reached.iter().any(|kind| kind == route || kind.starts_with(&format!("{route} ")));
        missed.extend(routes(&source).filter(|route| !has_route(route)));
        let has_button =
            |name: &String| reached.iter().any(|kind| kind.replace('-', "").ends_with(&format!(" {name}")));
        missed.extend(buttons(&source).filter(|name| !has_button(name)).map(|name| format!("{file}: {name}")));
    }
    let commands = super::operator::COMMANDS.iter().map(|command| format!("operator {command:?}"));
    missed.extend(commands.filter(|command| !reached.contains(command)));
    missed
}

fn routes(source: &str) -> impl Iterator<Item = String> {
    source.split(".route(\"").skip(1).map(|rest| {
        let (path, handler) = rest.split_once("\", ").unwrap();
        let is_post = handler.starts_with("post") || handler.starts_with("upload");
        let segments: Vec<&str> = path.split('/').map(|part| if part.starts_with('{') { "*" } else { part }).collect();
        format!("{} {}", if is_post { "POST" } else { "GET" }, segments.join("/"))
    })
}

fn buttons(source: &str) -> impl Iterator<Item = String> {
    let bodies = source.split("#[serde(tag = \"do\"").skip(1).map(|rest| rest.split(['{', '}']).nth(1).unwrap());
    let variants = bodies.flat_map(str::lines).map(|line| line.trim().split(['(', ',']).next().unwrap());
    variants.filter(|name| !name.is_empty()).map(str::to_lowercase)
}
