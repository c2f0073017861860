//! The settings that every command with a database shares. Each is a flag and a variable.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::logging::LogSettings;
use super::{Failure, Outcome};
use crate::mail;
use crate::mail::transport::{ConfigError, Dkim, ImapUrl, Sender, SmtpUrl};
use crate::person::Address;
use crate::present::Words;
use crate::service::{Database, Location, Policy, PublicUrl, Service, SystemEnvironment};

const DEFAULT_LISTEN: &str = "127.0.0.1:8080";
pub const DEFAULT_DATABASE: &str = "turnpost.db";

#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// The address to serve on [default: 127.0.0.1:8080]
    #[arg(long, env = "TURNPOST_LISTEN", value_name = "HOST:PORT")]
    listen: Option<String>,
    /// The base of every link [default: from --listen]
    #[arg(long, env = "TURNPOST_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// A SQLite path or a postgres:// URL; also read from DATABASE_URL [default: turnpost.db]
    #[arg(long, env = "TURNPOST_DATABASE", value_name = "PATH|URL", hide_env_values = true)]
    database: Option<String>,
    /// Certificates (PEM) to trust for PostgreSQL, SMTP and IMAP
    #[arg(long, env = "TURNPOST_CA_FILE", value_name = "FILE")]
    ca_file: Option<PathBuf>,
    /// Turn off only for load tests
    #[arg(long, env = "TURNPOST_RATE_LIMITS", default_value = "on")]
    rate_limits: Switch,
    /// Who may make tables: addresses, or domains as @example.org [default: anyone]
    #[arg(long, env = "TURNPOST_HOSTS", value_name = "LIST", value_delimiter = ',', value_parser = host)]
    hosts: Vec<String>,
    /// Accounts that are operators when signed in
    #[arg(long, env = "TURNPOST_OPERATORS", value_name = "LIST", value_delimiter = ',', value_parser = address)]
    operators: Vec<Address>,
    /// How many daily backups of a SQLite database the server keeps
    #[arg(long, env = "TURNPOST_BACKUPS", value_name = "N", default_value_t = 3)]
    pub backups: u8,
    /// Addresses of proxies whose X-Forwarded-For is believed
    #[arg(long, env = "TURNPOST_TRUSTED_PROXIES", value_name = "LIST", value_delimiter = ',')]
    pub trusted_proxies: Vec<IpAddr>,
    /// How long a client has to send its headers. A body gets longer, in proportion
    #[arg(long, env = "TURNPOST_CLIENT_TIMEOUT", value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub client_timeout: u64,
    /// Serve Prometheus metrics at /metrics on this address [default: nowhere]
    #[arg(long, env = "TURNPOST_METRICS_LISTEN", value_name = "HOST:PORT")]
    pub metrics_listen: Option<String>,
    #[command(flatten)]
    pub log: LogSettings,
    #[command(flatten)]
    mail: MailFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

pub fn address(typed: &str) -> Result<Address, String> {
    typed.parse().map_err(|_| "give an address, such as ada@example.org".to_owned())
}

pub fn host(entry: &str) -> Result<String, String> {
    let read = |address: &str| {
        address.parse::<Address>().map_err(|_| "give an address, or a domain as @example.org".to_owned())
    };
    match entry.trim().strip_prefix('@') {
        Some(domain) => Ok(format!("@{}", read(&format!("anyone@{domain}"))?.domain())),
        None => Ok(read(entry)?.to_string()),
    }
}

impl Settings {
    pub fn listen(&self) -> &str {
        self.listen.as_deref().unwrap_or(DEFAULT_LISTEN)
    }

    fn database(&self) -> String {
        let settings = [self.database.clone(), std::env::var("DATABASE_URL").ok()];
        settings
            .into_iter()
            .flatten()
            .find(|setting| !setting.is_empty())
            .unwrap_or_else(|| DEFAULT_DATABASE.to_owned())
    }

    pub fn location(&self) -> Outcome<Location> {
        self.location_of(&self.database())
    }

    /// As `location`, for a command that replaces the database together with its journal.
    pub fn unchecked_location(&self) -> Outcome<Location> {
        Location::parse(&self.database(), self.ca_file.as_deref()).map_err(Failure::usage)
    }

    pub fn location_of(&self, database: &str) -> Outcome<Location> {
        let location = Location::parse(database, self.ca_file.as_deref()).map_err(Failure::usage)?;
        location.require_own_journal()?;
        Ok(location)
    }

    pub fn mail(&self) -> Outcome<mail::MailSettings> {
        self.mail.read(self.ca_file.as_deref())
    }

    /// Opens the database. Told no address at all, links point where the server's last did.
    pub fn service(&self) -> Outcome<Service> {
        let from_listen = || self.listen.as_deref().map(url_for).transpose();
        self.service_at(self.public_url.clone().map_or_else(from_listen, |url| Ok(Some(url)))?)
    }

    /// As `service`, for a command that makes no sense on a new database.
    pub fn existing_service(&self) -> Outcome<Service> {
        self.location()?.connect_existing()?;
        self.service()
    }

    pub fn service_at(&self, public_url: Option<PublicUrl>) -> Outcome<Service> {
        let policy = Policy {
            rate_limits: self.rate_limits == Switch::On,
            hosts: self.hosts.clone(),
            operators: self.operators.clone(),
            daily_mail_limit: self.mail.daily_mail_limit,
        };
        Ok(Service::new(Database::open(self.location()?)?, Arc::new(SystemEnvironment), public_url, policy)?)
    }
}

/// The link to a server that listens at `listen`. One on every interface is reached on loopback.
pub fn url_for(listen: &str) -> Outcome<PublicUrl> {
    let reachable = match listen.rsplit_once(':') {
        Some(("0.0.0.0" | "[::]", port)) => format!("127.0.0.1:{port}"),
        _ => listen.to_owned(),
    };
    format!("http://{reachable}")
        .parse()
        .map_err(|_| Failure::usage(format!("--listen: `{listen}` is not a host and a port")))
}

#[derive(Args)]
#[command(next_help_heading = "Mail")]
struct MailFlags {
    /// smtps://user:pass@host, smtp://host:587?tls=required or smtp://127.0.0.1:2525 [default: the local mailbox]
    #[arg(long, env = "TURNPOST_SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,
    /// The most mails that your provider takes in 24 hours; sign-ins and turns get the last of them [default: no limit]
    #[arg(long, env = "TURNPOST_DAILY_MAIL_LIMIT", value_name = "N")]
    daily_mail_limit: Option<NonZeroU32>,
    /// The most connections to send a backlog on
    #[arg(long, env = "TURNPOST_SMTP_CONNECTIONS", value_name = "N", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=16))]
    smtp_connections: u8,
    /// Who mail is from
    #[arg(long, env = "TURNPOST_FROM", value_name = "MAILBOX", default_value = "Turnpost <turnpost@localhost>")]
    from: Sender,
    /// Turns on play by reply: play@example.org takes replies at play+TOKEN@example.org
    #[arg(long, env = "TURNPOST_REPLY_ADDRESS", value_name = "ADDRESS")]
    reply_address: Option<String>,
    /// Players cannot reach the site, so no mail links to it
    #[arg(long, env = "TURNPOST_MAIL_ONLY", value_parser = clap::builder::BoolishValueParser::new())]
    mail_only: bool,
    /// The mailbox that receives replies and bounces: imaps://user:pass@host
    #[arg(long, env = "TURNPOST_IMAP_URL", value_name = "URL", hide_env_values = true)]
    imap_url: Option<String>,
    /// A command that prints an OAuth token, for an SMTP or IMAP URL that has a user and no password
    #[arg(long, env = "TURNPOST_TOKEN_COMMAND", value_name = "COMMAND", hide_env_values = true)]
    token_command: Option<String>,
    /// A private key (PEM; RSA or Ed25519) to sign mail with, for the domain of --from
    #[arg(long, env = "TURNPOST_DKIM_KEY", value_name = "FILE")]
    dkim_key: Option<PathBuf>,
    /// The name under which that key is published
    #[arg(long, env = "TURNPOST_DKIM_SELECTOR", value_name = "NAME", default_value = "turnpost")]
    dkim_selector: String,
}

fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().filter(|text| !text.is_empty())
}

/// URLs are read here and not by clap, which would print a refused one with its password.
fn url<T>(flag: &str, setting: &Option<String>, parse: impl Fn(&str) -> Result<T, ConfigError>) -> Outcome<Option<T>> {
    given(setting).map(parse).transpose().map_err(|error| Failure::usage(format!("{flag}: {error}")))
}

impl MailFlags {
    fn read(&self, ca_file: Option<&Path>) -> Outcome<mail::MailSettings> {
        let reply_address = given(&self.reply_address).map(str::parse::<Address>).transpose();
        let dkim = self.dkim_key.as_deref().map(|key| Dkim::load(key, &self.dkim_selector, self.from.domain()));
        let settings = mail::MailSettings {
            from: self.from.clone(),
            smtp: url("--smtp-url", &self.smtp_url, |url| SmtpUrl::parse(url, given(&self.token_command)))?,
            ca_file: ca_file.map(Path::to_owned),
            dkim: dkim.transpose().map_err(|error| Failure::new(format!("--dkim-key: {error}")))?,
            reply_address: reply_address
                .map_err(|why| Failure::usage(format!("--reply-address: {}", Words::english().refusal(&why))))?,
            mail_only: self.mail_only,
            smtp_connections: self.smtp_connections,
            imap: url("--imap-url", &self.imap_url, |url| ImapUrl::parse(url, given(&self.token_command)))?,
        };
        settings.check().map_err(Failure::usage)?;
        Ok(settings)
    }
}
