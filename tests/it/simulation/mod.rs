//! A small crowd uses the real app at random, and after each step the app is held to its promises.
//! `docs/architecture.md` says how to run it.

mod answers;
mod coverage;
mod crowd;
mod filling;
mod offers;
mod operator;
mod records;
mod run;
mod secrets;
mod telling;
mod waiting;
mod world;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use run::Run;

/// A run is kept short, so that the story of a fault can be read.
const STEPS_A_RUN: usize = 600;
const RUNS_IN_SHORT_MODE: u64 = 3;

/// A promise that the app has broken.
struct Fault {
    /// Faults of one kind are reported once.
    kind: String,
    detail: String,
}

impl Fault {
    fn new(kind: impl Into<String>, detail: impl Into<String>) -> Fault {
        Fault { kind: kind.into(), detail: detail.into() }
    }
}

fn setting(name: &str, otherwise: u64) -> u64 {
    std::env::var(name).map_or(otherwise, |value| value.parse().expect("a number"))
}

/// Makes one run for each seed.
fn simulate(seeds: Range<u64>) {
    let mut reports = BTreeMap::new();
    let mut reached = BTreeSet::new();
    for seed in seeds {
        // The app's deals follow from the name of its thread.
        let thread = std::thread::Builder::new().name(format!("seed {seed}"));
        let finished = thread.spawn(move || Run::start(seed).take_steps(STEPS_A_RUN)).unwrap().join().unwrap();
        reached.extend(finished.reached);
        for (kind, report) in finished.reports {
            reports.entry(kind).or_insert_with(|| println!("{report}"));
        }
    }
    println!("Never reached: {:#?}", coverage::all_but(&reached));
    assert!(reports.is_empty(), "promises were broken: {:#?}", reports.keys());
}

#[test]
fn a_crowd_finds_every_promise_kept() {
    let seed = setting("TURNPOST_SIMULATION_SEED", 1);
    simulate(seed..seed + RUNS_IN_SHORT_MODE);
}

#[test]
#[ignore = "takes as long as TURNPOST_SIMULATION_STEPS asks for"]
fn a_long_simulation_finds_every_promise_kept() {
    let first = setting("TURNPOST_SIMULATION_SEED", 1 + RUNS_IN_SHORT_MODE);
    let runs = setting("TURNPOST_SIMULATION_STEPS", 1200).div_ceil(STEPS_A_RUN as u64);
    simulate(first..first + runs);
}
