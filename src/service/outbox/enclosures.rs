//! What an answer carries because its reply asked for it.

use crate::engine::Seat;
use crate::present::{Review, Words};
use crate::service::seasons::Overview;
use crate::service::seasons::overview::overview_of;
use crate::service::table::LoadedTable;
use crate::service::{Enquiry, Result, Service, history};
use crate::store::Conn;

#[derive(Default)]
pub struct Enclosures {
    pub export: Option<String>,
    /// It is empty until the game has ended.
    pub review: Vec<Review>,
    /// A table outside a season has none.
    pub standings: Option<Box<Overview>>,
}

impl Enclosures {
    pub(super) fn load(
        service: &Service,
        conn: &mut Conn,
        table: &LoadedTable,
        seat: Seat,
        asked: &[Enquiry],
    ) -> Result<Enclosures> {
        let mut enclosures = Enclosures::default();
        if asked.contains(&Enquiry::Export) {
            enclosures.export = Some(history::export_in(service, conn, &table.row.id)?);
        }
        if asked.contains(&Enquiry::Review) && table.ledger().stage.is_over() {
            let words = Words::new(table.occupant(seat).mail_language());
            enclosures.review = history::review_of(table, &table.own_position(seat), seat, Some(seat), words);
        }
        if let Some(season) = table.row.season_id.as_ref().filter(|_| asked.contains(&Enquiry::Standings)) {
            enclosures.standings =
                Some(Box::new(overview_of(service, conn, season, table.occupant(seat).owner(), None)?));
        }
        Ok(enclosures)
    }
}
