//! A folder and a database for one test.

use std::path::{Path, PathBuf};

use diesel::prelude::*;
use diesel::sql_types::Text;
use tempfile::TempDir;
use turnpost::catalog::{AnyTable, Edition};
use turnpost::engine::TableId;
use turnpost::service::Location;
use turnpost::store::{Conn, events, tables};

/// With this set to a PostgreSQL URL, every test gets a fresh database on that server.
const POSTGRES: &str = "TURNPOST_TEST_POSTGRES";

pub struct Scratch {
    folder: TempDir,
    /// As `--database` takes it.
    pub database: String,
    /// The server's own URL, and this database's name there.
    postgres: Option<(String, String)>,
}

impl Scratch {
    /// On whichever database this run of the tests is for.
    pub fn new() -> Scratch {
        if std::env::var_os(POSTGRES).is_some() { Scratch::postgres() } else { Scratch::sqlite() }
    }

    pub fn sqlite() -> Scratch {
        let folder = TempDir::new().unwrap();
        Scratch { database: folder.path().join("turnpost.db").display().to_string(), folder, postgres: None }
    }

    pub fn postgres() -> Scratch {
        let server = std::env::var(POSTGRES).expect("TURNPOST_TEST_POSTGRES must name a PostgreSQL server");
        let name = format!("turnpost_test_{:016x}", rand::random::<u64>());
        execute(&server, &format!("CREATE DATABASE {name}")).unwrap();
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Scratch { folder: TempDir::new().unwrap(), database: url.into(), postgres: Some((server, name)) }
    }

    pub fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder().join(name);
        std::fs::write(&path, content).unwrap();
        path
    }

    pub fn location(&self) -> Location {
        Location::parse(&self.database, None).unwrap()
    }

    /// Runs SQL behind the app's back.
    pub fn sql(&self, sql: &str) -> turnpost::store::Result<()> {
        execute(&self.database, sql)
    }

    /// Every table of the database in which some row holds this text, in any case.
    pub fn tables_holding(&self, mark: &str) -> Vec<String> {
        let columns = match self.is_postgres() {
            true => {
                "SELECT table_name || ' ' || column_name AS text FROM information_schema.columns WHERE table_schema = 'public'"
            }
            false => {
                "SELECT own.name || ' ' || info.name AS text FROM sqlite_schema own, pragma_table_info(own.name) info WHERE own.type = 'table'"
            }
        };
        let search = |column: String| {
            let (table, column) = column.split_once(' ').unwrap();
            format!(r#"SELECT '{table}' AS text FROM "{table}" WHERE lower(CAST("{column}" AS TEXT)) LIKE '%{mark}%'"#)
        };
        self.texts(&self.texts(columns).into_iter().map(search).collect::<Vec<_>>().join(" UNION "))
    }

    /// The column `text` of a query, sorted.
    pub fn texts(&self, query: &str) -> Vec<String> {
        texts(&mut self.location().connect().unwrap(), query)
    }
}

pub(super) fn texts(conn: &mut Conn, query: &str) -> Vec<String> {
    let rows: QueryResult<Vec<Row>> = match conn {
        Conn::Sqlite(conn) => diesel::sql_query(query).load(conn),
        Conn::Postgres(conn) => diesel::sql_query(query).load(&mut **conn),
    };
    let mut texts: Vec<String> = rows.unwrap().into_iter().map(|row| row.text).collect();
    texts.sort();
    texts
}

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Text)]
    text: String,
}

fn execute(database: &str, sql: &str) -> turnpost::store::Result<()> {
    Location::parse(database, None)?.connect()?.execute(sql)
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if let Some((server, name)) = &self.postgres {
            execute(server, &format!("DROP DATABASE {name} WITH (FORCE)")).ok();
        }
    }
}

/// A table from its rows alone, with no service in between.
pub fn fold_stored(conn: &mut Conn, id: &TableId) -> Box<dyn AnyTable> {
    let secret = tables::find(conn, id).unwrap().unwrap().secret();
    Edition::fold(secret, &events::load(conn, id).unwrap()).unwrap().1
}
