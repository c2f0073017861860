//! Statements that each connection prepares once. Diesel prepares an update, and plain SQL, on every
//! use: that costs SQLite more than running it, and PostgreSQL a round trip.

use std::marker::PhantomData;

use diesel::backend::Backend;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};

/// One statement that takes no values, and gives rows of the SQL type `Row`.
pub struct Plain<Row>(&'static str, PhantomData<Row>);

impl<Row> Plain<Row> {
    pub fn new(sql: &'static str) -> Self {
        Plain(sql, PhantomData)
    }
}

impl<Row> Query for Plain<Row> {
    type SqlType = Row;
}

impl<Row, Db: Backend> QueryFragment<Db> for Plain<Row> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Db>) -> QueryResult<()> {
        out.push_sql(self.0);
        Ok(())
    }
}

/// Its type does not say what it is, so it is found again by its text.
impl<Row> QueryId for Plain<Row> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Row, C> RunQueryDsl<C> for Plain<Row> {}

pub struct Update<T, R, C> {
    table: T,
    rows: R,
    changes: C,
}

/// As `diesel::update(table.filter(rows)).set(changes)`.
pub fn update<T: Table, R, C>(table: T, rows: R, changes: C) -> Update<T, R, C::Changeset>
where
    R: AppearsOnTable<T>,
    C: AsChangeset<Target = T>,
{
    Update { table, rows, changes: changes.as_changeset() }
}

impl<Db: Backend, T: QueryFragment<Db>, R: QueryFragment<Db>, C: QueryFragment<Db>> QueryFragment<Db>
    for Update<T, R, C>
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Db>) -> QueryResult<()> {
        out.push_sql("UPDATE ");
        self.table.walk_ast(out.reborrow())?;
        out.push_sql(" SET ");
        self.changes.walk_ast(out.reborrow())?;
        out.push_sql(" WHERE ");
        self.rows.walk_ast(out)
    }
}

impl<T, R, C> QueryId for Update<T, R, C> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<T, R, C, Conn> RunQueryDsl<Conn> for Update<T, R, C> {}
