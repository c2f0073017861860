//! One request: who is asking, in which language, and what they sent.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix_web::HttpRequest;
use actix_web::cookie::Cookie;
use actix_web::http::Method;
use actix_web::http::header::{AcceptLanguage, Header, HeaderMap};
use actix_web::web::Bytes;
use serde::Deserialize;

use super::fields::{Fields, Flag};
use crate::engine::{Refusal, TableId};
use crate::person::Address;
use crate::present::{Language, Words, Zone};
use crate::refusal;
use crate::service::actions::SeatAction;
use crate::service::outbox::{self, LinkStatus};
use crate::service::table::{self, SeatView};
use crate::service::users::{self, Session};
use crate::service::{
    Account, Caller, Client, Error, Nonce, Outcome, Result, SeasonId, SeatToken, Service, Submission, admin,
};
use crate::web::Site;

pub const SESSION_COOKIE: &str = "turnpost_session";
/// It comes from `turnpost admin-link`, and needs no account.
pub const OPERATOR_COOKIE: &str = "turnpost_operator";
pub const LANGUAGE_COOKIE: &str = "turnpost_language";
/// Ties the two clicks of a double click on "Sign in" to one browser.
pub const BROWSER_COOKIE: &str = "turnpost_browser";

/// The `{name}`s of a route.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    pub table: String,
    pub season: String,
    pub token: String,
    pub code: String,
    pub game: String,
    pub event: String,
    pub key: String,
    pub id: String,
}

/// What a query may ask of any page. Most flags show a notice after a redirect.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Flags {
    pub lang: String,
    pub from: String,
    /// Where a sign-in should lead.
    pub next: String,
    pub refresh: Flag,
    pub notes: Flag,
    pub saved: Flag,
    pub sent: Flag,
    pub undone: Flag,
    pub erased: Flag,
    pub replaced: Flag,
    pub asked: Flag,
    pub nudged: Flag,
    pub invited: Flag,
}

fields! { struct FormTokens { csrf: String, nonce: String } }

pub struct RequestContext {
    pub service: Arc<Service>,
    pub words: Words,
    /// Times are shown in this zone.
    pub zone: Zone,
    client: Client,
    pub path: String,
    pub params: Params,
    pub query: Fields,
    pub flags: Flags,
    pub form: Fields,
    pub local_mailbox: bool,
    pub mail_only: bool,
    wait_for_mail: Duration,
    /// Who the cookie says this is. That is enough to greet them. To act for them, use [`RequestContext::signed_in`].
    pub(super) account: Option<Account>,
    /// As `account`, this is only what a cookie says. To act as the operator, use [`RequestContext::operator`].
    pub(super) is_operator: bool,
    /// Why the form that was just sent was refused.
    pub(super) problem: Option<Refusal>,
    /// What that form left undone, though it went through.
    pub(super) notices: Vec<String>,
    pub(super) is_post: bool,
    headers: HeaderMap,
    pub body: Bytes,
}

impl RequestContext {
    pub(super) fn new(site: &Site, request: &HttpRequest) -> RequestContext {
        let ranked = AcceptLanguage::parse(request).map(|header| header.ranked()).unwrap_or_default();
        let asked_for = ranked.iter().find_map(|tag| Language::from_tag(tag.item()?.primary_language()));
        let query = Fields::new(Fields::decode(request.query_string().as_bytes()).collect());
        let params = request.match_info().iter().map(|(name, value)| (name.to_owned(), value.into()));
        let mut ctx = RequestContext {
            service: site.service.clone(),
            words: Words::new(asked_for.unwrap_or_default()),
            zone: Zone::UTC,
            client: Client::at(client_address(request, &site.settings.trusted_proxies)),
            path: request.path().to_owned(),
            params: Fields::new(params.collect()).parse().unwrap_or_default(),
            flags: query.parse().unwrap_or_default(),
            query,
            form: Fields::default(),
            local_mailbox: site.settings.local_mailbox,
            mail_only: site.settings.mail_only,
            wait_for_mail: site.settings.wait_for_mail,
            account: None,
            is_operator: false,
            problem: None,
            notices: Vec::new(),
            is_post: request.method() == Method::POST,
            headers: request.headers().clone(),
            body: Bytes::new(),
        };
        ctx.set_language(ctx.cookie(LANGUAGE_COOKIE).and_then(|code| Language::from_tag(&code)));
        ctx
    }

    pub(super) fn identify(&mut self) -> Result<()> {
        self.account = self.session().map(|session| users::visitor(&self.service, &session)).transpose()?.flatten();
        self.is_operator = self
            .account
            .as_ref()
            .is_some_and(|account| self.service.policy.operators.contains(&account.address))
            || self.operator_session().map_or(Ok(false), |session| admin::is_session_good(&self.service, &session))?;
        self.zone = self.account.as_ref().map_or(Zone::UTC, Account::time_zone);
        self.set_language(self.account.as_ref().and_then(|account| account.chosen_language));
        Ok(())
    }

    /// `?lang=` outranks any stored choice, for browsers that keep no cookies.
    fn set_language(&mut self, chosen: Option<Language>) {
        if let Some(language) = Language::from_tag(&self.flags.lang).or(chosen) {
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

    pub fn table(&self) -> Result<TableId> {
        self.params.table.parse().map_err(|_| Error::NotFound)
    }

    pub fn season(&self) -> Result<SeasonId> {
        self.params.season.parse().map(SeasonId).map_err(|_| Error::NotFound)
    }

    /// `?from=`: how many items of a list come before this page.
    pub fn offset(&self) -> usize {
        self.flags.from.parse::<u32>().unwrap_or(0) as usize
    }

    pub fn seat_token(&self) -> SeatToken {
        SeatToken::from_client(&self.params.token)
    }

    /// The seat of the route's `{token}`. From here on the request uses that seat's language and zone.
    pub fn seat(&mut self) -> Result<SeatView> {
        let view = table::seat_view(&self.service, &self.seat_token())?;
        self.set_language(view.language);
        if view.has_account() {
            self.zone = view.zone.clone();
        }
        Ok(view)
    }

    /// Performs an action at the seat of the route's `{token}`.
    pub fn at_seat(&self, action: SeatAction) -> Result<Outcome> {
        action.perform(&self.service, &self.seat_token(), &self.caller())
    }

    pub fn nonce(&self) -> Option<Nonce> {
        Nonce::from_client(&self.form.parse::<FormTokens>().unwrap_or_default().nonce)
    }

    /// Who sent this form, for an action's rules to judge.
    pub fn caller(&self) -> Caller {
        let form =
            Submission { client: self.client, nonce: self.nonce(), is_confirmed: self.form.get("sure").is_some() };
        self.visitor().cloned().map_or(Caller::ANONYMOUS, Caller::signed_in).with_form(form)
    }

    pub fn session(&self) -> Option<Session> {
        self.cookie(SESSION_COOKIE).map(Session)
    }

    pub fn operator_session(&self) -> Option<Session> {
        self.cookie(OPERATOR_COOKIE).map(Session)
    }

    /// The session whose token this browser's forms carry.
    fn form_session(&self) -> Option<Session> {
        self.account.as_ref().and(self.session()).or_else(|| self.operator_session().filter(|_| self.is_operator))
    }

    pub(super) fn csrf_token(&self) -> Option<String> {
        self.form_session().map(|session| users::csrf_token(&self.service, &session))
    }

    /// A POST must carry the CSRF token.
    fn is_own_request(&self) -> bool {
        let sent = || self.form.parse::<FormTokens>().unwrap_or_default().csrf;
        !self.is_post
            || self.form_session().is_some_and(|session| users::is_csrf_token(&self.service, &session, &sent()))
    }

    /// As `caller`, for the operator's pages. To anyone else they do not exist.
    pub fn operator(&self) -> Result<Caller> {
        match (self.is_operator, self.is_own_request()) {
            (false, _) => Err(Error::NotFound),
            (true, false) => Err(refusal!("error-old-form").into()),
            (true, true) => Ok(Caller { form: self.caller().form, ..Caller::OPERATOR }),
        }
    }

    /// The signed-in account. On a POST, only if the form carries its CSRF token.
    pub fn visitor(&self) -> Option<&Account> {
        self.account.as_ref().filter(|_| self.is_own_request())
    }

    pub fn signed_in(&self) -> Result<&Account> {
        self.visitor().ok_or(Error::NotOwner)
    }

    /// What has become of a link that has just been asked for. It waits a moment for the first attempt to send it.
    pub fn link_status(&self, address: &Address, player: Option<&Account>) -> Result<LinkStatus> {
        let started = Instant::now();
        loop {
            let status = outbox::link_status(&self.service, address, player)?;
            if status != LinkStatus::Untried || started.elapsed() >= self.wait_for_mail {
                return Ok(status);
            }
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn is_api(&self) -> bool {
        self.path.starts_with("/api/")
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
