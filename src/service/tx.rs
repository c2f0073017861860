//! A write in progress.

use super::Service;
use super::cause::Cause;
use crate::engine::Time;
use crate::store::Conn;

/// An open transaction, with who is behind it. `TableTx` and `SeasonTx` add the lock on one table or season.
pub struct Tx<'a> {
    pub service: &'a Service,
    pub conn: &'a mut Conn,
    pub now: Time,
    /// It is the server's own until an action's rules have admitted a caller.
    pub cause: Cause,
}

impl<'a> Tx<'a> {
    pub fn new(service: &'a Service, conn: &'a mut Conn) -> Tx<'a> {
        Tx { service, conn, now: service.now(), cause: Cause::SERVER }
    }

    /// Lends the transaction to something that holds it for a while, such as a table's lock.
    pub fn lend(&mut self) -> Tx<'_> {
        Tx { service: self.service, conn: self.conn, now: self.now, cause: self.cause }
    }
}
