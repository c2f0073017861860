//! The site's paths. A template adds at most a last segment to one. Paths are in sent mail, so none ever changes.

use std::fmt::Display;

pub const ACCOUNT: &str = "/account";
pub const MAIL_SETTINGS: &str = "/account/mail";

macro_rules! paths {
    ($($name:ident($($part:ident),*) = $pattern:literal;)*) => {$(
        pub fn $name($($part: impl Display),*) -> String {
            format!($pattern)
        }
    )*};
}

paths! {
    table(id) = "/t/{id}";
    host(id) = "/t/{id}/host";
    join(id, code) = "/t/{id}/join/{code}";
    export(id) = "/t/{id}/export.json";
    transcript(id) = "/t/{id}/transcript.txt";
    picture(id) = "/t/{id}/picture";
    notes(id) = "/t/{id}/notes";
    season(id) = "/seasons/{id}";
    manage_season(id) = "/seasons/{id}/manage";
    season_join(id, code) = "/seasons/{id}/join/{code}";
    entry(token) = "/e/{token}";
    player(id) = "/players/{id}";
    seat(token) = "/s/{token}";
    orders(token) = "/s/{token}/orders";
    options(token) = "/s/{token}/options";
    seat_rules(token) = "/s/{token}/rules";
    seat_address(token) = "/s/{token}/address";
    talk(token) = "/s/{token}/talk";
    rematch(token) = "/s/{token}/rematch";
    confirm(token) = "/s/{token}/confirm";
    history(table_or_seat_path) = "{table_or_seat_path}/history";
    event(table_or_seat_path, number) = "{table_or_seat_path}/history/{number}";
    review(table_or_seat_path) = "{table_or_seat_path}/review";
    check(table_or_seat_path) = "{table_or_seat_path}/check";
    invitation(token) = "/i/{token}";
    refuse(invitation_path) = "{invitation_path}/refuse";
    sign_in(token) = "/sign-in/{token}";
    new_address(token) = "/address/{token}";
    unsubscribe(token) = "/unsubscribe/{token}";
    feed(token) = "/feed/{token}";
    mailbox(key) = "/mailbox/{key}";
    rules(game) = "/rules/{game}";
    new_table(game) = "/new/{game}";
    new_season(game) = "/new/{game}/season";
    static_folder(hash) = "/static/{hash}";
}

/// The token in the path of a seat's page, or of a page under it.
pub fn seat_token_in(path: &str) -> Option<&str> {
    path.strip_prefix("/s/")?.split(['/', '?']).next()
}

pub fn sign_in_token_in(path: &str) -> Option<&str> {
    path.strip_prefix("/sign-in/")?.split('?').next()
}

pub fn new_address_token_in(path: &str) -> Option<&str> {
    path.strip_prefix("/address/")?.split('?').next()
}

pub fn with_query<K: AsRef<str>, V: AsRef<str>>(path: &str, pairs: impl IntoIterator<Item = (K, V)>) -> String {
    match url::form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish().as_str() {
        "" => path.to_owned(),
        query => with_flag(path, query),
    }
}

/// The page of a list that leaves out so many items.
pub fn with_offset(path: &str, offset: usize) -> String {
    with_query(path, (offset > 0).then(|| ("from", offset.to_string())))
}

/// A flag is a name with no value, as in `?saved`.
pub fn with_flag(path: &str, flag: &str) -> String {
    format!("{path}{}{flag}", if path.contains('?') { '&' } else { '?' })
}

pub const ADMIN: &str = "/admin";

pub fn admin_link(token: impl Display) -> String {
    format!("/admin/link/{token}")
}

pub fn admin_table(table: impl Display) -> String {
    format!("/admin/tables/{table}")
}

pub fn admin_person(id: impl Display) -> String {
    format!("/admin/people/{id}")
}
