//! A table's whole log in one row, which the database hands over faster than a row for each event.

use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::sql_types::{Binary, Integer, Text};
use diesel::sqlite::Sqlite;

use super::{Conn, Result};
use crate::engine::{Hash, Record, TableId};

/// Each column of the log, end to end. Canonical JSON holds no line break, so one parts the events.
#[derive(Default, PartialEq, Queryable)]
pub struct LogText {
    last_number: i32,
    public: String,
    private: String,
    hashes: Vec<u8>,
}

impl LogText {
    /// None unless the rows are numbered from 1 with no gap, and each has a whole hash.
    pub fn load(conn: &mut Conn, table: &TableId) -> Result<Option<LogText>> {
        Ok(on!(conn, |c| Joined(table.as_str()).get_result(c)).optional()?)
    }

    pub fn bytes(&self) -> usize {
        self.public.len() + self.private.len() + self.hashes.len()
    }

    /// The number and hash of the last event.
    pub fn end(&self) -> (i32, Option<Hash>) {
        (self.last_number, self.hashes.last_chunk().copied().map(Hash))
    }

    /// What the database holds once these events have been appended.
    pub fn followed_by(&self, records: &[Record]) -> LogText {
        let join = |text: &str, part: fn(&Record) -> &str| {
            [text].into_iter().chain(records.iter().map(part)).collect::<Vec<_>>().join("\n")
        };
        LogText {
            last_number: records.last().map_or(self.last_number, |last| last.number.cast_signed()),
            public: join(&self.public, |record| &record.public),
            private: join(&self.private, |record| &record.private),
            hashes: [&self.hashes[..], &records.iter().flat_map(|record| record.hash.0).collect::<Vec<_>>()].concat(),
        }
    }

    /// None unless the columns part into as many events as the last one's number.
    pub fn records(&self) -> Option<Vec<Record>> {
        self.records_after(&LogText::default())
    }

    /// As `records`, less those of `earlier`. None too unless this begins with the very same bytes.
    pub fn records_after(&self, earlier: &LogText) -> Option<Vec<Record>> {
        let mut publics = lines_after(&self.public, &earlier.public)?;
        let mut privates = lines_after(&self.private, &earlier.private)?;
        let (hashes, odd_bytes) = self.hashes.strip_prefix(&earlier.hashes[..])?.as_chunks();
        let records = hashes.iter().zip(earlier.last_number.cast_unsigned() + 1..).map(|(hash, number)| {
            let (public, private) = (publics.next()?.to_owned(), privates.next()?.to_owned());
            Some(Record { number, public, private, hash: Hash(*hash) })
        });
        let records: Vec<Record> = records.collect::<Option<_>>()?;
        let all_counted = usize::try_from(self.last_number.checked_sub(earlier.last_number)?) == Ok(records.len());
        (all_counted && odd_bytes.is_empty() && publics.chain(privates).next().is_none()).then_some(records)
    }
}

fn lines_after<'a>(text: &'a str, earlier: &str) -> Option<impl Iterator<Item = &'a str> + use<'a>> {
    let mut lines = text.strip_prefix(earlier)?.split('\n');
    (earlier.is_empty() || lines.next() == Some("")).then_some(lines)
}

/// What joining the rows would hide.
const WHOLE_ROWS: &str = " HAVING min(number) = 1 AND max(number) = count(*) AND min(length(hash)) = 32";

struct Joined<'a>(&'a str);

impl QueryId for Joined<'_> {
    type QueryId = Joined<'static>;
}

impl Query for Joined<'_> {
    type SqlType = (Integer, Text, Text, Binary);
}

impl<C> RunQueryDsl<C> for Joined<'_> {}

impl QueryFragment<Sqlite> for Joined<'_> {
    /// SQLite joins rows in the order of the key. It does not promise to, but the chain's check would tell.
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        out.push_sql("SELECT max(number), group_concat(public, '\n'), group_concat(private, '\n'), ");
        out.push_sql("CAST(group_concat(hash, '') AS BLOB) FROM events WHERE table_id = ");
        out.push_bind_param::<Text, _>(self.0)?;
        out.push_sql(WHOLE_ROWS);
        Ok(())
    }
}

impl QueryFragment<Pg> for Joined<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql("SELECT max(number), string_agg(public, '\n'), string_agg(private, '\n'), string_agg(hash, '') ");
        out.push_sql("FROM (SELECT * FROM events WHERE table_id = ");
        out.push_bind_param::<Text, _>(self.0)?;
        out.push_sql(" ORDER BY number) AS log");
        out.push_sql(WHOLE_ROWS);
        Ok(())
    }
}
