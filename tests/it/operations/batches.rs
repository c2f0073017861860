//! Writes that arrive together. On SQLite they share a transaction, and each must fare as if alone.

use std::sync::Barrier;

use turnpost::service::Database;
use turnpost::store::bars::{self, Bar};
use turnpost::store::{self, admin};

use crate::support::Scratch;

/// More than fit in one batch.
const WRITERS: usize = 50;

#[test]
fn a_write_that_fails_or_panics_takes_no_other_with_it() {
    let scratch = Scratch::sqlite();
    let (database, start) = (Database::open(scratch.location()).unwrap(), Barrier::new(WRITERS));
    let address = |number: usize| format!("{number:02}@example.org").parse().unwrap();
    let write = |number: usize| {
        start.wait();
        database.write(|conn| {
            bars::set(conn, &address(number), Bar::Blocked, true)?;
            match number % 3 {
                0 => Ok(()),
                1 => Err(store::Error::Query("refused".to_owned())),
                _ => std::panic::resume_unwind(Box::new("a bug")),
            }
        })?;
        let stored = admin::blocked(&mut scratch.location().connect()?)?;
        store::Result::Ok(stored.contains(&address(number)))
    };
    let outcomes: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..WRITERS).map(|number| scope.spawn(move || write(number))).collect();
        threads.into_iter().map(|thread| thread.join().ok().map(Result::ok)).collect()
    });
    let (committed_on_return, refused, panicked) = (Some(Some(true)), Some(None), None);
    assert!(outcomes.into_iter().eq([committed_on_return, refused, panicked].into_iter().cycle().take(WRITERS)));
    assert_eq!(database.read(admin::blocked).unwrap(), (0..WRITERS).step_by(3).map(address).collect::<Vec<_>>());
}
