//! Writes that arrive together. On SQLite they share a transaction, and each must fare as if alone.

use std::sync::Barrier;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use turnpost::service::Database;
use turnpost::store::suppressions::{self, Suppression};
use turnpost::store::{self, admin};

use crate::support::Scratch;

/// More than fit in one batch.
const WRITERS: usize = 50;

#[test]
fn a_write_that_fails_or_panics_takes_no_other_with_it() {
    let scratch = Scratch::sqlite();
    let (database, start) = (Database::open(scratch.location()).unwrap(), Barrier::new(WRITERS));
    let address = |number: usize| format!("{number:02}@example.org").parse().unwrap();
    let stored = || admin::blocked(&mut scratch.location().connect()?);
    // How many of each kind ran while an earlier write was still uncommitted.
    let shared = [(); 3].map(|()| AtomicUsize::new(0));
    let write = |number: usize| {
        start.wait();
        database.write(|conn| {
            shared[number % 3].fetch_add(usize::from(admin::blocked(conn)? != stored()?), SeqCst);
            suppressions::set(conn, &address(number), Suppression::Blocked, true)?;
            match number % 3 {
                0 => Ok(()),
                1 => Err(store::Error::Data("refused".to_owned())),
                _ => std::panic::resume_unwind(Box::new("a bug")),
            }
        })?;
        Ok::<_, store::Error>(stored()?.contains(&address(number)))
    };
    let outcomes: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..WRITERS).map(|number| scope.spawn(move || write(number))).collect();
        threads.into_iter().map(|thread| thread.join().ok().map(Result::ok)).collect()
    });
    let (committed_on_return, refused, panicked) = (Some(Some(true)), Some(None), None);
    assert!(outcomes.into_iter().eq([committed_on_return, refused, panicked].into_iter().cycle().take(WRITERS)));
    assert!(shared.iter().all(|count| count.load(SeqCst) > 0), "writes share transactions: {shared:?}");
    assert_eq!(database.read(admin::blocked).unwrap(), (0..WRITERS).step_by(3).map(address).collect::<Vec<_>>());
}
