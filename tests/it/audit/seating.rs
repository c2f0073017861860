//! Puts a log that a test made into the real app, with a person in every seat.

use turnpost::catalog::Edition;
use turnpost::engine::{Hash, Record, Seat, Secret, TableId};
use turnpost::service::{Account, SeatToken, users};
use turnpost::store::seats::{self, SeatRow};
use turnpost::store::tables::{self, Origin, TableRow};
use turnpost::store::{self, events};

use crate::conformance::NOW;
use crate::support::{App, act};

pub const NAMES: [&str; 7] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];

pub struct Seated {
    pub table: TableId,
    /// By seat.
    pub people: Vec<(Account, SeatToken)>,
}

pub fn address(seat: Seat) -> String {
    format!("{}@example.org", NAMES[seat.index()].to_lowercase())
}

/// Makes the hashes fit again after a test has edited the records.
pub fn rechain(records: &mut [Record], secret: &Secret) {
    let mut previous = Hash::ORIGIN;
    for record in records {
        record.hash = record.hash_after(previous, secret);
        previous = record.hash;
    }
}

/// The table must be in play. Its first turn mails are queued, as if it had just got here.
pub fn seat_people(app: &App, secret: &Secret, records: &[Record], name: impl Fn(Seat) -> String + Sync) -> Seated {
    let ledger = Edition::fold(secret.clone(), records).unwrap().1.ledger().clone();
    let table = ledger.header.table.clone();
    let stored = app.service.database().write(|conn| {
        let mut row = TableRow::new(table.clone(), &ledger.header.game, secret, Origin::Operator, NOW);
        row.sync_with(&ledger);
        tables::insert(conn, &row)?;
        events::append(conn, &table, records)?;
        let seat_one = |seat: Seat| {
            let account =
                store::accounts::find_or_create(conn, &address(seat).parse().unwrap(), &name(seat), "en", NOW)
                    .map(Account::from)?;
            let row = SeatRow { account_id: Some(account.id), ..SeatRow::new(table.clone(), seat, name(seat), NOW) };
            seats::insert(conn, &row).map(|()| account)
        };
        Seat::all(ledger.seat_count()).map(seat_one).collect::<Result<Vec<_>, _>>()
    });
    let with_token = |account: Account| {
        let path = users::dashboard(&app.service, &account, 0).unwrap().playing.remove(0).path;
        (account, SeatToken::from_client(path.trim_start_matches("/s/")))
    };
    let people: Vec<_> = stored.unwrap().into_iter().map(with_token).collect();
    act::save_notes(&app.service, &people[0].1, "").unwrap();
    Seated { table, people }
}
