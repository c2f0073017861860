//! One request: who is asking, in which language, and what they sent.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::cookie::Cookie;
use actix_web::http::header::{AcceptLanguage, Header, HeaderMap};
use actix_web::http::{Method, StatusCode};
use actix_web::web::Bytes;

use super::{Fields, Reply, Trouble};
use crate::engine::TableId;
use crate::present::{Language, Words, Zone};
use crate::service::{Account, Client, Error, Nonce, Result, SeatToken, SeatView, Service, Session};
use crate::web::Site;

pub const SESSION_COOKIE: &str = "turnpost_session";
pub const LANGUAGE_COOKIE: &str = "turnpost_language";
/// Ties the two clicks of a double click on "Sign in" to one browser.
pub const BROWSER_COOKIE: &str = "turnpost_browser";

pub struct Visit {
    pub service: Arc<Service>,
    pub words: Words,
    /// For showing times.
    pub zone: Zone,
    pub client: Client,
    pub path: String,
    pub query: Fields,
    pub form: Fields,
    pub local_mailbox: bool,
    /// Who the cookie says this is. Enough to greet them; to act for them, use [`Visit::member`].
    pub(super) account: Option<Account>,
    /// Why the form that was just sent was refused.
    pub(super) problem: Option<String>,
    pub(super) is_post: bool,
    params: Vec<(String, String)>,
    headers: HeaderMap,
    body: Bytes,
}

impl Visit {
    pub(super) fn new(site: &Site, request: &HttpRequest) -> Visit {
        let ranked = AcceptLanguage::parse(request).map(|header| header.ranked()).unwrap_or_default();
        let asked_for = ranked.iter().find_map(|tag| Language::from_tag(tag.item()?.primary_language()));
        let mut visit = Visit {
            service: site.service.clone(),
            words: Words::new(asked_for.unwrap_or_default()),
            zone: Zone::UTC,
            client: Client::at(client_address(request, &site.settings.trusted_proxies)),
            path: request.path().to_owned(),
            query: Fields::from_query(request.query_string().as_bytes()),
            form: Fields::default(),
            local_mailbox: site.settings.local_mailbox,
            account: None,
            problem: None,
            is_post: request.method() == Method::POST,
            params: request.match_info().iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            headers: request.headers().clone(),
            body: Bytes::new(),
        };
        visit.speak(visit.cookie(LANGUAGE_COOKIE).and_then(|code| Language::from_tag(&code)));
        visit
    }

    pub(super) fn take_body(&mut self, body: Bytes, form: Fields) {
        (self.body, self.form) = (body, form);
    }

    pub(super) fn identify(&mut self) -> Result<()> {
        self.account = self.session().map(|session| self.service.visitor(&session)).transpose()?.flatten();
        self.zone = self.account.as_ref().map_or(Zone::UTC, Account::time_zone);
        self.speak(self.account.as_ref().and_then(Account::choice_of_language));
        Ok(())
    }

    /// `?lang=` outranks any stored choice, for browsers that keep no cookies.
    fn speak(&mut self, chosen: Option<Language>) {
        if let Some(language) = Language::from_tag(&self.query.text("lang")).or(chosen) {
            self.words = Words::new(language);
        }
    }

    /// Whether a browser says that another site sent this. Clients that say nothing are believed.
    pub(super) fn is_cross_site(&self) -> bool {
        if let Some(site) = self.header("sec-fetch-site") {
            return !matches!(site, "same-origin" | "none");
        }
        self.header("origin").is_some_and(|origin| {
            let host = origin.split_once("://").map(|(_, host)| host);
            origin != self.service.links.url("") && (host.is_none() || host != self.header("host"))
        })
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap_or_default())
    }

    /// Other sites on this host may have set cookies that are not valid, so each is read by itself.
    pub fn cookie(&self, name: &str) -> Option<String> {
        let headers = self.headers.get_all("cookie").map(|header| String::from_utf8_lossy(header.as_bytes()));
        headers.into_iter().find_map(|header| {
            let mut cookies = header.split(';').filter_map(|pair| Cookie::parse(pair.trim()).ok());
            cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
        })
    }

    pub fn body(&self) -> &[u8] {
        &self.body
    }

    /// A `{name}` of the route.
    pub fn param(&self, name: &str) -> &str {
        self.params.iter().find(|(param, _)| param == name).map_or("", |(_, value)| value)
    }

    pub fn table(&self) -> Result<TableId> {
        self.param("table").parse().map_err(|_| Error::NotFound)
    }

    pub fn seat_token(&self) -> SeatToken {
        SeatToken::from_client(self.param("token"))
    }

    /// The seat of the route's `{token}`. From here on the visit uses that seat's language and zone.
    pub fn seat(&mut self) -> Result<SeatView> {
        let view = self.service.seat(&self.seat_token())?;
        self.speak(view.language);
        if view.has_account() {
            self.zone = view.zone.clone();
        }
        Ok(view)
    }

    pub fn nonce(&self) -> Nonce {
        Nonce::from_client(&self.form.text("nonce"))
    }

    pub fn session(&self) -> Option<Session> {
        self.cookie(SESSION_COOKIE).map(Session)
    }

    pub(super) fn csrf_token(&self) -> Option<String> {
        self.account.as_ref().and(self.session()).map(|session| self.service.csrf_token(&session))
    }

    /// The signed-in account. On a POST, only if the form carries its CSRF token.
    pub fn visitor(&self) -> Option<&Account> {
        let vouched = |token: String| self.service.links.same(&self.form.text("csrf"), &token);
        self.account.as_ref().filter(|_| !self.is_post || self.csrf_token().is_some_and(vouched))
    }

    pub fn member(&self) -> Result<&Account> {
        self.visitor().ok_or(Error::NotOwner)
    }

    /// Goes on to the path that a form's action gave. If it was refused, `show`s the form again
    /// with the reason, and with what was typed.
    pub fn then(&mut self, outcome: Result<String>, show: impl FnOnce(&mut Visit) -> Result<Reply>) -> Result<Reply> {
        match outcome {
            Ok(path) => Ok(Reply::redirect(path)),
            Err(error) => self.show_again(error, show),
        }
    }

    pub fn show_again(&mut self, error: Error, show: impl FnOnce(&mut Visit) -> Result<Reply>) -> Result<Reply> {
        if !matches!(error, Error::Refused(_) | Error::Stale | Error::TooMany { .. }) {
            return Err(error);
        }
        if self.path.starts_with("/s/") {
            // For its language.
            self.seat()?;
        }
        let trouble = Trouble::from_error(&error, self);
        self.problem = Some(self.words.refusal(&trouble.why));
        Ok(trouble.mark(show(self)?))
    }

    pub fn is_api(&self) -> bool {
        self.path.starts_with("/api/")
    }

    pub(super) fn status_for_bad_link(&self) -> StatusCode {
        if self.is_api() { StatusCode::UNAUTHORIZED } else { StatusCode::NOT_FOUND }
    }
}

/// The nearest address that is not a proxy of ours. Anything further along, the client could have made up.
fn client_address(request: &HttpRequest, trusted: &[IpAddr]) -> Option<IpAddr> {
    let mut client = request.peer_addr()?.ip().to_canonical();
    let headers = request.headers().get_all("x-forwarded-for").filter_map(|header| header.to_str().ok());
    let hops: Vec<&str> = headers.flat_map(|header| header.split(',')).collect();
    for hop in hops.into_iter().rev() {
        // Some proxies give the port too.
        match hop.trim().parse::<IpAddr>().or_else(|_| hop.trim().parse().map(|socket: SocketAddr| socket.ip())) {
            Ok(forwarded) if trusted.contains(&client) => client = forwarded.to_canonical(),
            _ => break,
        }
    }
    Some(client)
}
