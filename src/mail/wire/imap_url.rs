//! The `--imap-url` setting: `imaps://USER:PASSWORD@HOST/FOLDER`, or `imap://…?tls=required`.

use std::fmt;
use std::str::FromStr;

use super::BadSetting;
use super::server::{self, Login, Security, Server};

#[derive(Clone, PartialEq, Eq)]
pub struct ImapUrl {
    pub(super) server: Server,
    pub(super) login: Login,
    pub(super) folder: String,
}

impl FromStr for ImapUrl {
    type Err = BadSetting;

    fn from_str(typed: &str) -> Result<ImapUrl, BadSetting> {
        let (url, tls) = server::parse_url(typed, "imaps://USER:PASSWORD@mail.example.org")?;
        let (security, port) = match (url.scheme(), tls.as_deref()) {
            ("imaps", None | Some("required")) => (Security::Implicit, 993),
            ("imap", None) => (Security::None, 143),
            ("imap", Some("required")) => (Security::StartTls, 143),
            ("imaps", _) => return Err(BadSetting::new("imaps:// always uses TLS: leave out ?tls=")),
            ("imap", _) => return Err(BadSetting::new("write ?tls=required")),
            _ => return Err(BadSetting::new("an IMAP URL starts with imaps:// or imap://")),
        };
        let server = Server::from_url(&url, security, port)?;
        if security == Security::None && !server.is_loopback() {
            return Err(BadSetting::new("this would send the password in clear: use imaps://, or add ?tls=required"));
        }
        let login = server.login.clone().ok_or_else(|| BadSetting::new("IMAP needs a login, as USER:PASSWORD@HOST"))?;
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
