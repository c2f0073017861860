//! What SMTP and IMAP addresses share: a host, a port, a login, and how the connection is secured.

use std::fmt;
use std::net::IpAddr;
use std::path::Path;

use percent_encoding::percent_decode_str;
use url::Url;

use super::ConfigError;
use crate::engine::text;

/// How many of a host's IP addresses get the time to accept a connection.
pub(super) const MAX_ADDRESSES_TRIED: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Security {
    None,
    /// STARTTLS if the server offers it.
    Opportunistic,
    StartTls,
    /// TLS from the first byte.
    Implicit,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Login {
    pub user: String,
    pub secret: Secret,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Secret {
    Password(String),
    /// It prints a token for XOAUTH2.
    TokenCommand(String),
}

/// Has no `Debug`, so that the password cannot reach a log.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Server {
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub login: Option<Login>,
}

impl Server {
    /// The `token_command` stands in for a password that the URL leaves out.
    pub fn from_url(
        url: &Url,
        security: Security,
        default_port: u16,
        token_command: Option<&str>,
    ) -> Result<Server, ConfigError> {
        let host = percent_decode(url.host_str().unwrap_or_default())?;
        let host = url::Host::parse(&host).map_err(|_| ConfigError::new("the URL names no host"))?.to_string();
        let login = match (percent_decode(url.username())?, percent_decode(url.password().unwrap_or_default())?) {
            (user, password) if user.is_empty() && password.is_empty() => None,
            (user, password) if !user.is_empty() && !password.is_empty() => {
                Some(Login { user, secret: Secret::Password(password) })
            }
            (user, _)
                if !user.is_empty()
                    && let Some(command) = token_command =>
            {
                Some(Login { user, secret: Secret::TokenCommand(command.to_owned()) })
            }
            _ => return Err(ConfigError::new("give both a user and a password, as USER:PASSWORD@HOST")),
        };
        let host = host.trim_matches(['[', ']']).to_owned();
        Ok(Server { host, port: url.port().unwrap_or(default_port), security, login })
    }

    pub fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    }

    /// The URL again, with stars for the password. `scheme` is the one without TLS.
    pub fn masked_url(&self, scheme: &str, path: Option<&str>) -> String {
        let (s, query) = match self.security {
            Security::None => ("", ""),
            Security::Opportunistic => ("", "?tls=opportunistic"),
            Security::StartTls => ("", "?tls=required"),
            Security::Implicit => ("s", ""),
        };
        let login = self.login.as_ref().map(|login| format!("{}:***@", login.user)).unwrap_or_default();
        let path = path.map(|path| format!("/{path}")).unwrap_or_default();
        format!("{scheme}{s}://{login}{self}{path}{query}")
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Server { host, port, .. } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

/// Parses a URL, and gives it with the value of its only possible parameter, `tls`.
pub(super) fn parse_url(typed: &str, example: &str) -> Result<(Url, Option<String>), ConfigError> {
    let malformed = || {
        ConfigError(format!(
            "write the URL like {example}; in a user or password, write / as %2F, ? as %3F, # as %23 and % as %25"
        ))
    };
    let url = Url::parse(typed.trim()).map_err(|_| malformed())?;
    // Any of these means that an unescaped character in the password was taken for the end of the host.
    if !url.has_host() || url.fragment().is_some() || url[url::Position::BeforePath..].contains('@') {
        return Err(malformed());
    }
    let tls = match url.query().map(|query| query.strip_prefix("tls=")) {
        None => None,
        Some(Some(value)) => Some(value.to_owned()),
        Some(None) => return Err(ConfigError::new("the URL's only parameter is tls, as in ?tls=required")),
    };
    Ok((url, tls))
}

/// The URL's path without its slashes, if it has one.
pub(super) fn path_of(url: &Url) -> Result<Option<String>, ConfigError> {
    Ok(Some(percent_decode(url.path().trim_matches('/'))?).filter(|path| !path.is_empty()))
}

fn percent_decode(part: &str) -> Result<String, ConfigError> {
    let text = percent_decode_str(part).decode_utf8().ok().filter(|text| !text.contains(char::is_control));
    text.map(String::from).ok_or_else(|| ConfigError::new("a % in the URL gives no printable text; write % as %25"))
}

pub(super) fn is_dns_name(name: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    name.len() <= 253 && name.split('.').all(is_label)
}

/// Reads a PEM file in any text encoding, with any line ends and indentation.
pub(super) fn read_pem(file: &Path) -> Result<Vec<u8>, ConfigError> {
    let bytes = std::fs::read(file).map_err(|error| ConfigError(format!("cannot read {}: {error}", file.display())))?;
    let (text, _) = text::decode(&bytes, None);
    Ok(text.split(['\r', '\n']).flat_map(|line| [line.trim(), "\n"]).collect::<String>().into_bytes())
}
