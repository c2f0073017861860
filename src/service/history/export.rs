//! A table as a file, and back. Whatever is written out is read afresh from the database.

use super::report::{Report, explain};
use super::view::{Access, EventLine, allowed_viewers, load};
use crate::catalog::Edition;
use crate::engine::audit::{self, Verified};
use crate::engine::{Seat, TableId};
use crate::person::{MAX_NAME_CHARS, tidy_name};
use crate::present::Words;
use crate::service::table::Reader;
use crate::service::{Account, Result, Service};
use crate::store::seats::{self, SeatRow};
use crate::store::tables::{self, Origin, TableRow};
use crate::store::{Conn, events};
use crate::{refusal, say};

/// Whole once the table has ended; before that, only what everyone may know.
pub fn export(service: &Service, id: &TableId) -> Result<String> {
    service.read(|conn| export_in(service, conn, id))
}

pub(in crate::service) fn export_in(service: &Service, conn: &mut Conn, id: &TableId) -> Result<String> {
    let (loaded, records) = service.tables.load_afresh(conn, id)?;
    Ok(audit::export(loaded.ledger(), &loaded.row.secret(), &records, &loaded.names_for(Reader::ANYONE)))
}

/// Checks the table's export as `verify` would. The inner error is the sentences that say why it fails.
pub fn check_table(service: &Service, access: &Access, words: Words) -> Result<(TableId, Result<Report, Vec<String>>)> {
    let (loaded, own) = service.read(|conn| load(service, conn, access))?;
    let reader = access.reader(own);
    let checked =
        Edition::verify(export(service, &loaded.row.id)?.as_bytes(), &[]).map_err(|error| explain(&error, words));
    let report = checked.map(|(edition, verified)| {
        let verified = Verified { names: loaded.names_for(reader), ..verified };
        Report::new(edition, &verified, &loaded.events_covered_for(reader), words)
    });
    Ok((loaded.row.id, report))
}

/// As plain text: with all cards open once the table has ended, and before that as anyone may see it.
pub fn transcript(service: &Service, id: &TableId, visitor: Option<&Account>, words: Words) -> Result<String> {
    let (loaded, _) = service.read(|conn| service.tables.load_afresh(conn, id))?;
    let position = loaded.position(allowed_viewers(&loaded, None)[0], Reader::Visitor(visitor));
    let ledger = &position.ledger;
    let mut lines = vec![
        say!(words, "audit-transcript-title", game = position.edition.title(words), table = id.as_str()),
        words.get(if ledger.stage.is_over() { "audit-transcript-open" } else { "audit-transcript-public" }),
        String::new(),
    ];
    lines.extend(loaded.seats().map(|seat| position.audience(words).seat_label(seat)));
    lines.push(String::new());
    let width = ledger.receipt().number.to_string().len();
    lines.extend(ledger.entries.iter().map(|entry| {
        let (line, time) = (EventLine::new(&position, entry, words), entry.at.utc().format("%Y-%m-%d %H:%M:%S"));
        format!("{:>width$}  {time}  [{}] {}", entry.number, line.actor, line.sentence)
    }));
    lines.push(String::new());
    lines.push(say!(words, "audit-commitment", hash = ledger.header.commitment.to_string()));
    lines.push(say!(words, "audit-last-receipt", receipt = ledger.receipt().to_string()));
    Ok(lines.join("\n") + "\n")
}

/// Brings in a table that ended on another server, only to be browsed. Nobody is mailed and nothing falls due.
pub fn import(service: &Service, verified: &Verified) -> Result<TableId> {
    let Verified { ledger, opened, names, .. } = verified;
    let (secret, records) = opened.as_ref().ok_or_else(|| refusal!("audit-import-running"))?;
    let (id, now) = (&ledger.header.table, service.now());
    service.db.write(|conn| {
        if tables::find(conn, id)?.is_some() {
            return Err(refusal!("audit-import-exists", table = id.as_str()).into());
        }
        if !tables::is_unused(conn, id)? {
            return Err(refusal!("audit-import-purged", table = id.as_str()).into());
        }
        let mut row = TableRow::new(id.clone(), &ledger.header.game, secret, Origin::Imported, now);
        row.sync_with(ledger);
        tables::insert(conn, &row)?;
        events::append(conn, id, records)?;
        for seat in Seat::all(ledger.seat_count()) {
            let given = names.get(seat.index()).into_iter().flat_map(|name| name.chars().take(MAX_NAME_CHARS));
            // A seat whose name is no good goes by its number.
            let name = tidy_name(&given.collect::<String>()).unwrap_or_default();
            seats::insert(conn, &SeatRow { vacated: true, ..SeatRow::new(id.clone(), seat, name, now) })?;
        }
        Ok(id.clone())
    })
}
