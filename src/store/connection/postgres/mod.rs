//! Connecting to PostgreSQL with no libpq.

mod tls;
mod url;

use std::error::Error as _;
use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use diesel::connection::SimpleConnection;
use diesel_async::AsyncPgConnection;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use tokio::runtime::Runtime;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use self::tls::Tls;
use self::url::ParsedUrl;
pub(super) use self::url::is_name;
use super::LOCK_TIMEOUT;
use crate::store::{Error, Result};

pub type Connection = AsyncConnectionWrapper<AsyncPgConnection>;

static RUNTIME: LazyLock<std::io::Result<Runtime>> =
    LazyLock::new(|| tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build());

#[derive(Clone)]
pub struct Target {
    config: Config,
    tls: MakeRustlsConnect,
    /// The URL less its user and password, for messages.
    shown: String,
}

fn failed(cause: impl fmt::Display) -> Error {
    Error::Open(cause.to_string())
}

/// tokio-postgres keeps the useful half of its message in the source.
fn explained(error: tokio_postgres::Error) -> Error {
    match error.source().map(ToString::to_string) {
        Some(source) if source == "password missing" => failed(
            "a password is needed. Put it in the URL or in `PGPASSWORD`: `.pgpass` and `PGPASSFILE` are not read",
        ),
        Some(source) if source.contains("peer certificate") || source.contains("does not support TLS") => {
            failed(format!(
                "{error}: {source}. Give the certificate of the server's authority with `?sslrootcert=FILE`, and use the name \
             that the server's own is for. To choose less, add `?sslmode=require`, which checks no certificate, or \
             `?sslmode=disable`, which sends every hidden card in plain text"
            ))
        }
        Some(source) => failed(format!("{error}: {source}")),
        None => failed(error),
    }
}

/// Behind a pooler in transaction mode, a connection's prepared statements land in other clients' sessions.
pub fn with_pooler_advice(cause: String) -> String {
    let is_lost_or_doubled = cause.ends_with("does not exist") || cause.ends_with("already exists");
    if cause.starts_with("prepared statement ") && is_lost_or_doubled {
        let advice = "Use session mode, or connect to PostgreSQL directly";
        return format!("{cause}. Turnpost cannot work through a pooler in transaction mode. {advice}");
    }
    cause
}

impl Target {
    /// `more_trusted` adds to the system's authorities.
    pub fn parse(url: &str, more_trusted: Option<&Path>) -> Result<Target> {
        let ParsedUrl { config, tls, shown } = url::parse(url, |name| std::env::var(name).ok())?;
        // Files that will not be used need not be there.
        let tls = if config.get_ssl_mode() == SslMode::Disable { Tls::default() } else { tls };
        let tls = MakeRustlsConnect::new(tls.client_config(more_trusted)?);
        Ok(Target { config, tls, shown })
    }

    pub fn connect(&self) -> Result<Connection> {
        let runtime = RUNTIME.as_ref().map_err(failed)?;
        let conn = runtime.block_on(async {
            tokio::time::timeout(LOCK_TIMEOUT * 2, self.open()).await.map_err(|_| failed("no answer"))?
        })?;
        let mut conn = {
            let _inside = runtime.enter();
            Connection::from(conn)
        };
        // A node that hangs while it holds a table's lock must not stop that table for ever.
        conn.batch_execute(&format!(
            "SET lock_timeout = {}; SET idle_in_transaction_session_timeout = '60s'",
            LOCK_TIMEOUT.as_millis()
        ))?;
        // A plan that was made while a table was small would go on scanning it as a season fills it. Turning scans off
        // makes the few that remain look costly enough to compile, so that is turned off too.
        conn.batch_execute("SET enable_seqscan = off; SET jit = off")?;
        Ok(conn)
    }

    async fn open(&self) -> Result<AsyncPgConnection> {
        let (client, link) = self.config.connect(self.tls.clone()).await.map_err(explained)?;
        AsyncPgConnection::try_from_client_and_connection(client, link).await.map_err(|error| match error {
            diesel::ConnectionError::CouldntSetupConfiguration(error) => failed(with_pooler_advice(error.to_string())),
            error => failed(error),
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PostgreSQL at {}", self.shown)
    }
}
