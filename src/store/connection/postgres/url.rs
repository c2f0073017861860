//! Reads a `postgres://` URL. tokio-postgres does the parsing, and refuses by name what it does not know. This adds the
//! settings and variables of the manual that it lacks. No message quotes a value, since any may hold the password.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, SslNegotiation};

use super::tls::Tls;
use super::{explained, failed};
use crate::store::Result;

/// Each stands in for a parameter that the URL leaves out.
const VARIABLES: [(&str, &str); 9] = [
    ("PGREQUIRESSL", "requiressl"),
    ("PGPASSWORD", "password"),
    ("PGSSLROOTCERT", "sslrootcert"),
    ("PGSSLCERT", "sslcert"),
    ("PGSSLKEY", "sslkey"),
    ("PGSSLMINPROTOCOLVERSION", "ssl_min_protocol_version"),
    ("PGCHANNELBINDING", "channel_binding"),
    ("PGGSSENCMODE", "gssencmode"),
    ("PGTARGETSESSIONATTRS", "target_session_attrs"),
];
/// A server that has vanished is noticed within a minute or so.
const DEFAULTS: [(&str, &str); 2] = [("keepalives_idle", "30"), ("tcp_user_timeout", "30000")];

type Parameters = BTreeMap<String, String>;

pub struct ParsedUrl {
    pub config: Config,
    pub tls: Tls,
    /// The host and the database, for messages.
    pub shown: String,
}

pub fn parse(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<ParsedUrl> {
    let (base, query) = split_query(url);
    // As in psql, the query overrules the rest of the URL.
    let mut parameters = parameters_of(&base.parse().map_err(explained)?);
    parameters.extend(read_query(query)?);
    parameters.retain(|_, value| !value.is_empty());
    fill_in(&mut parameters, |name| variable(name).filter(|value| !value.is_empty()));

    let shown = ["host", "dbname"].map(|key| parameters.get(key).map_or("", String::as_str)).join("/");
    let (mode, mut tls) = take_tls(&mut parameters)?;
    adapt_the_rest(&mut parameters)?;
    let quoted = |value: &str| value.replace('\\', r"\\").replace('\'', r"\'");
    let pairs: Vec<String> = parameters.iter().map(|(key, value)| format!("{key}='{}'", quoted(value))).collect();
    let mut config: Config = pairs.join(" ").parse().map_err(explained)?;

    // PostgreSQL offers no TLS on a Unix socket, so psql ignores the mode there.
    let has_tcp_host = config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_)));
    config.ssl_mode(if has_tcp_host || !config.get_hostaddrs().is_empty() { mode } else { SslMode::Disable });
    tls.direct = config.get_ssl_negotiation() == SslNegotiation::Direct;
    Ok(ParsedUrl { config, tls, shown })
}

/// A password may hold a bare `?`, so the query starts at the first one that a parameter's name follows.
fn split_query(url: &str) -> (&str, &str) {
    let starts_query = |rest: &str| rest.split_once('=').is_some_and(|(key, _)| is_name(key));
    let login_end = url.find('@').unwrap_or(0);
    let mut marks = url.match_indices('?').map(|(place, _)| place);
    match marks.find(|place| *place > login_end || starts_query(&url[place + 1..])) {
        Some(place) => (&url[..place], &url[place + 1..]),
        None => (url, ""),
    }
}

/// Whether this could be the name of a parameter.
pub fn is_name(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

fn parameters_of(base: &Config) -> Parameters {
    let hosts = base.get_hosts().iter().map(|host| match host {
        Host::Tcp(name) => name.clone(),
        #[cfg(unix)]
        Host::Unix(folder) => folder.display().to_string(),
    });
    let ports = base.get_ports().iter().map(u16::to_string);
    Parameters::from([
        ("user".to_owned(), base.get_user().unwrap_or_default().to_owned()),
        ("password".to_owned(), String::from_utf8_lossy(base.get_password().unwrap_or_default()).into_owned()),
        ("dbname".to_owned(), base.get_dbname().unwrap_or_default().to_owned()),
        ("host".to_owned(), hosts.collect::<Vec<_>>().join(",")),
        ("port".to_owned(), ports.collect::<Vec<_>>().join(",")),
    ])
}

fn read_query(query: &str) -> Result<Parameters> {
    let mut parameters = Parameters::new();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        // Anything else is likely a piece of a password, which must not be refused by name.
        let is_parameter = |(key, value): &(&str, &str)| {
            is_name(key) && (!value.contains('@') || ["user", "password", "application_name"].contains(key))
        };
        let Some((key, value)) = pair.split_once('=').filter(is_parameter) else {
            return Err(failed("the URL's parameters cannot be read. In a password, write @ as %40 and & as %26"));
        };
        parameters.insert(key.to_owned(), percent_decode_str(value).decode_utf8_lossy().into_owned());
    }
    Ok(parameters)
}

fn fill_in(parameters: &mut Parameters, variable: impl Fn(&str) -> Option<String>) {
    let mut fallbacks = Vec::from(VARIABLES.map(|(name, key)| (key, variable(name))));
    fallbacks.extend(DEFAULTS.map(|(key, value)| (key, Some(value.to_owned()))));
    // With no database in the URL the user's name chooses it, which a variable meant for another program must not do.
    if parameters.contains_key("dbname") {
        fallbacks.push(("user", variable("PGUSER")));
    }
    // A variable must not weaken the encryption that the URL asks for.
    if !parameters.contains_key("ssl") && !parameters.contains_key("sslrootcert") {
        fallbacks.push(("sslmode", variable("PGSSLMODE")));
    }
    for (key, value) in fallbacks {
        if let Some(value) = value {
            parameters.entry(key.to_owned()).or_insert(value);
        }
    }
}

/// Whether every server that may be tried is on loopback or a Unix socket.
fn is_this_machine(parameters: &Parameters) -> bool {
    let mut hosts =
        ["host", "hostaddr"].into_iter().filter_map(|key| parameters.get(key)).flat_map(|list| list.split(','));
    hosts.all(|host| {
        let is_loopback = host.parse::<IpAddr>().is_ok_and(|address| address.to_canonical().is_loopback());
        is_loopback || host.starts_with('/') || host.eq_ignore_ascii_case("localhost")
    })
}

/// Takes out the settings of TLS, of which tokio-postgres knows only three modes.
fn take_tls(parameters: &mut Parameters) -> Result<(SslMode, Tls)> {
    let mut tls = Tls::default();
    let is_asked_for = take_one_of(parameters, "requiressl", &["0", "1"])? == Some("1");
    let default = match (is_this_machine(parameters), is_asked_for) {
        (false, _) => "verify-full",
        (true, true) => "require",
        (true, false) => "prefer",
    };
    let mut mode = match parameters.remove("sslmode").as_deref().unwrap_or(default) {
        "disable" => SslMode::Disable,
        "allow" | "prefer" => SslMode::Prefer,
        "require" => SslMode::Require,
        "verify-ca" | "verify-full" => {
            tls.verify = true;
            SslMode::Require
        }
        _ => {
            let advice = "must be disable, allow, prefer, require, verify-ca or verify-full";
            return Err(failed(format!("`sslmode` (or `PGSSLMODE`) {advice}")));
        }
    };
    match parameters.remove("sslrootcert") {
        Some(system) if system == "system" => tls.verify = true,
        file => tls.ca_file = file.map(PathBuf::from),
    }
    let is_required = take_one_of(parameters, "ssl", &["true"])?.is_some();
    if is_required || mode == SslMode::Prefer && (tls.verify || tls.ca_file.is_some()) {
        mode = SslMode::Require;
    }
    tls.certificate = parameters.remove("sslcert").map(PathBuf::from);
    tls.key = parameters.remove("sslkey").map(PathBuf::from);
    tls.hide_name = take_one_of(parameters, "sslsni", &["0", "1"])? == Some("0");
    let oldest = take_one_of(parameters, "ssl_min_protocol_version", &["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"])?;
    tls.only_1_3 = oldest == Some("TLSv1.3");
    Ok((mode, tls))
}

fn adapt_the_rest(parameters: &mut Parameters) -> Result<()> {
    // These values ask for what happens anyway.
    take_one_of(parameters, "client_encoding", &["UTF8", "UTF-8", "auto"])?;
    take_one_of(parameters, "gssencmode", &["disable", "prefer"])?;

    let session = take_one_of(parameters, "target_session_attrs", &["any", "read-write", "primary"])?;
    if session.is_some_and(|session| session != "any") {
        parameters.insert("target_session_attrs".to_owned(), "read-write".to_owned());
    }
    if let Some(count) = parameters.remove("keepalives_count") {
        parameters.insert("keepalives_retries".to_owned(), count);
    }
    Ok(())
}

fn take_one_of(parameters: &mut Parameters, key: &str, allowed: &[&'static str]) -> Result<Option<&'static str>> {
    let Some(given) = parameters.remove(key) else { return Ok(None) };
    let found = allowed.iter().copied().find(|value| value.eq_ignore_ascii_case(&given));
    found.map(Some).ok_or_else(|| failed(format!("`{key}` must be {}", allowed.join(" or "))))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const URL: &str = "postgres://ada@db.example/club";

    fn read(url: &str, variables: &[(&str, &str)]) -> Result<ParsedUrl> {
        parse(url, |name| variables.iter().find(|(set, _)| *set == name).map(|(_, value)| value.to_string()))
    }

    fn refusal(url: &str, variables: &[(&str, &str)]) -> String {
        read(url, variables).err().unwrap_or_else(|| panic!("{url} was taken")).to_string()
    }

    #[test]
    fn a_password_is_read_wherever_it_stands_and_never_shown() {
        for (url, password) in [
            ("postgres://ada:se%40cret@db.example/club", "se@cret"),
            ("postgres://ada:se/c?r&e=t@db.example/club?sslmode=require", "se/c?r&e=t"),
            ("postgres://ada:it's%20a\\b@db.example/club", "it's a\\b"),
            ("postgres://db.example/club?user=ada&password=se@c%26ret", "se@c&ret"),
            ("postgres://ada:@db.example/club", "variable"),
            (URL, "variable"),
        ] {
            let parsed = read(url, &[("PGPASSWORD", "variable"), ("PGUSER", "bo")]).unwrap();
            assert_eq!(parsed.config.get_user(), Some("ada"), "{url}");
            assert_eq!(parsed.config.get_password(), Some(password.as_bytes()), "{url}");
            assert_eq!(parsed.shown, "db.example/club");
        }
    }

    #[test]
    fn a_mistyped_url_does_not_give_its_password_away() {
        for url in [
            "postgres://ada:x@y?secret=z@db.example/club",
            "postgres://ada:secret/club",
            "postgres://db.example/club?password=x&secret",
            "postgres://db.example/club?password:secret",
            "postgres://db.example/club?sslmode=require?password=secret",
            "postgres://db.example/club?sslpassword=secret",
        ] {
            assert!(!refusal(url, &[]).contains("secret"), "{url}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_host_or_port_in_the_query_overrules_the_one_before_it() {
        for (url, port) in [
            ("postgres://ada@localhost:5432/club?host=/run/postgresql", 5432),
            ("postgres://ada@:5433/club?host=%2Frun%2Fpostgresql", 5433),
            ("postgres://ada@%2Frun%2Fpostgresql/club?port=5434", 5434),
        ] {
            let config = read(url, &[("PGSSLMODE", "require")]).unwrap().config;
            assert_eq!(config.get_hosts(), [Host::Unix("/run/postgresql".into())], "{url}");
            assert_eq!(config.get_ports(), [port], "{url}");
            assert_eq!(config.get_ssl_mode(), SslMode::Disable, "{url}");
        }
        let several = read("postgres://ada@one:1,[::1]:2/club", &[]).unwrap().config;
        assert_eq!(several.get_hosts(), [Host::Tcp("one".into()), Host::Tcp("::1".into())]);
        assert_eq!(several.get_ports(), [1, 2]);
    }

    #[test]
    fn a_variable_sets_the_mode_only_where_the_url_does_not() {
        for (query, variable, mode, verify) in [
            ("", "", SslMode::Require, true),
            ("", "prefer", SslMode::Prefer, false),
            ("", "verify-full", SslMode::Require, true),
            ("ssl=true", "disable", SslMode::Require, true),
            ("sslmode=verify-full&ssl=true", "", SslMode::Require, true),
            ("sslrootcert=system", "disable", SslMode::Require, true),
            ("sslrootcert=ca.pem", "disable", SslMode::Require, true),
            ("sslmode=disable", "require", SslMode::Disable, false),
        ] {
            let parsed = read(&format!("{URL}?{query}"), &[("PGSSLMODE", variable)]).unwrap();
            assert_eq!(parsed.config.get_ssl_mode(), mode, "{query}");
            assert_eq!(parsed.tls.verify, verify, "{query}");
        }
        let required = read("postgres://localhost/club", &[("PGREQUIRESSL", "1")]).unwrap();
        assert_eq!(required.config.get_ssl_mode(), SslMode::Require);
        assert!(read(URL, &[("PGREQUIRESSL", "1")]).unwrap().tls.verify);
        assert!(refusal(URL, &[("PGREQUIRESSL", "yes")]).contains("`requiressl`"));
    }

    #[test]
    fn only_this_machine_is_reached_unchecked_by_default() {
        for (hosts, is_checked) in [
            ("localhost", false),
            ("127.0.0.1:5433,[::1]:5433", false),
            ("localhost,db.example", true),
            ("localhost.example", true),
            ("192.0.2.7", true),
            ("localhost/club?hostaddr=192.0.2.7", true),
        ] {
            let parsed = read(&format!("postgres://ada@{hosts}"), &[]).unwrap();
            assert_eq!(parsed.tls.verify, is_checked, "{hosts}");
            assert_eq!(parsed.config.get_ssl_mode() == SslMode::Require, is_checked, "{hosts}");
        }
    }

    #[test]
    fn what_cannot_work_is_refused_by_name() {
        for pair in ["gssencmode=require", "client_encoding=LATIN1", "ssl=false", "passfile=x", "sslcrl=x", "schema=x"]
        {
            let name = format!("`{}`", pair.split('=').next().unwrap());
            assert!(refusal(&format!("{URL}?{pair}"), &[]).contains(&name), "{pair}");
        }
        assert!(refusal(URL, &[("PGSSLMODE", "verify_full")]).contains("`PGSSLMODE`"));
    }

    #[test]
    fn a_variable_never_chooses_the_database() {
        let elsewhere = [("PGHOST", "other"), ("PGPORT", "6432"), ("PGDATABASE", "other"), ("PGUSER", "bo")];
        let config = read("postgres://db.example/club?keepalives_idle=7", &elsewhere).unwrap().config;
        assert_eq!(config.get_ports(), [5432]);
        assert_eq!(config.get_dbname(), Some("club"));
        assert_eq!(config.get_user(), Some("bo"));
        assert_eq!(config.get_keepalives_idle(), Duration::from_secs(7));
        assert_eq!(read("postgres://db.example", &elsewhere).unwrap().config.get_user(), None);
    }
}
