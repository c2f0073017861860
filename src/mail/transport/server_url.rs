//! The `--smtp-url` and `--imap-url` settings. lettre's URL forms are read here, more strictly.

use std::fmt;
use std::str::FromStr;

use super::ConfigError;
use super::server::{self, Login, Security, Server};

#[derive(Clone, PartialEq, Eq)]
pub struct SmtpUrl {
    pub(super) server: Server,
    /// The URL's path: the name to give in EHLO.
    pub(super) hello_name: Option<String>,
}

impl FromStr for SmtpUrl {
    type Err = ConfigError;

    fn from_str(typed: &str) -> Result<SmtpUrl, ConfigError> {
        SmtpUrl::parse(typed, None)
    }
}

impl SmtpUrl {
    pub fn parse(typed: &str, token_command: Option<&str>) -> Result<SmtpUrl, ConfigError> {
        let (url, tls) = server::parse_url(typed, "smtps://USER:PASSWORD@mail.example.org")?;
        let (security, port) = match (url.scheme(), tls.as_deref()) {
            ("smtps", None | Some("required")) => (Security::Implicit, 465),
            ("smtp", None) => (Security::None, 25),
            ("smtp", Some("required")) => (Security::StartTls, 587),
            ("smtp", Some("opportunistic")) => (Security::Opportunistic, 587),
            ("smtps", _) => return Err(ConfigError::new("smtps:// always uses TLS: leave out ?tls=")),
            ("smtp", _) => return Err(ConfigError::new("write ?tls=required or ?tls=opportunistic")),
            _ => return Err(ConfigError::new("an SMTP URL starts with smtps:// or smtp://")),
        };
        let mut server = Server::from_url(&url, security, port, token_command)?;
        if server.login.is_some() && !server.is_loopback() {
            match security {
                Security::None => {
                    return Err(ConfigError::new(
                        "this would send the password in clear: use smtps://, or add ?tls=required",
                    ));
                }
                // A man in the middle could remove the offer of STARTTLS, and read the password.
                Security::Opportunistic => server.security = Security::StartTls,
                Security::StartTls | Security::Implicit => {}
            }
        }
        let hello_name = server::path_of(&url)?;
        if hello_name.as_deref().is_some_and(|name| !server::is_dns_name(name)) {
            return Err(ConfigError::new(
                "the path of an SMTP URL is this machine's host name: mend it or leave it out",
            ));
        }
        Ok(SmtpUrl { server, hello_name })
    }
}

impl fmt::Display for SmtpUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.server.masked_url("smtp", self.hello_name.as_deref()))
    }
}

impl fmt::Debug for SmtpUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct ImapUrl {
    pub(super) server: Server,
    pub(super) login: Login,
    pub(super) folder: String,
}

impl FromStr for ImapUrl {
    type Err = ConfigError;

    fn from_str(typed: &str) -> Result<ImapUrl, ConfigError> {
        ImapUrl::parse(typed, None)
    }
}

impl ImapUrl {
    pub fn parse(typed: &str, token_command: Option<&str>) -> Result<ImapUrl, ConfigError> {
        let (url, tls) = server::parse_url(typed, "imaps://USER:PASSWORD@mail.example.org")?;
        let (security, port) = match (url.scheme(), tls.as_deref()) {
            ("imaps", None | Some("required")) => (Security::Implicit, 993),
            ("imap", None) => (Security::None, 143),
            ("imap", Some("required")) => (Security::StartTls, 143),
            ("imaps", _) => return Err(ConfigError::new("imaps:// always uses TLS: leave out ?tls=")),
            ("imap", _) => return Err(ConfigError::new("write ?tls=required")),
            _ => return Err(ConfigError::new("an IMAP URL starts with imaps:// or imap://")),
        };
        let server = Server::from_url(&url, security, port, token_command)?;
        if security == Security::None && !server.is_loopback() {
            return Err(ConfigError::new("this would send the password in clear: use imaps://, or add ?tls=required"));
        }
        let login =
            server.login.clone().ok_or_else(|| ConfigError::new("IMAP needs a login, as USER:PASSWORD@HOST"))?;
        Ok(ImapUrl { server, login, folder: server::path_of(&url)?.unwrap_or_else(|| "INBOX".to_owned()) })
    }
}

impl fmt::Display for ImapUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.server.masked_url("imap", Some(&self.folder)))
    }
}

impl fmt::Debug for ImapUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
