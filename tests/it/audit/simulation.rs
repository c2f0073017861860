//! Bots against bots.

use turnpost::catalog::Edition;
use turnpost::catalog::simulation::{Simulation, Summary, Tally};
use turnpost::engine::{BotKind, Refusal};

fn run(game: &str, bots: &[BotKind], games: u32, seed: u64) -> Result<Summary, Refusal> {
    let edition = Edition::find(game)?;
    Simulation::new(edition, (edition.read_options)(&[])?, bots.to_vec(), seed)?.run(games.try_into().unwrap(), &mut ())
}

fn tally(values: impl IntoIterator<Item = f64>) -> Tally {
    let mut tally = Tally::default();
    values.into_iter().for_each(|value| tally.add(value));
    tally
}

#[test]
fn a_seed_gives_the_same_games_and_another_gives_others() {
    for game in ["antidote", "chuzhak"] {
        let of_seed = |seed| run(game, &[BotKind::Strong, BotKind::Random], 3, seed).unwrap();
        assert_eq!(of_seed(1), of_seed(1));
        assert_ne!(of_seed(1).mean_moves, of_seed(2).mean_moves);
    }
}

#[test]
fn each_seat_is_credited_with_its_own_bots_results() {
    let seats = run("chuzhak", &[BotKind::Random, BotKind::Strong], 10, 1).unwrap().seats;
    assert_eq!((&*seats[0].bot, &*seats[1].bot), ("random", "strong"));
    assert!(seats[0].survived <= 0.2 && seats[1].survived >= 0.8, "{seats:?}");
    assert_eq!(seats[1].mean_score, seats[1].survived);
}

#[test]
fn the_number_of_bots_must_fit_the_game() {
    for count in [0, 1, 8, 258] {
        assert_eq!(run("antidote", &vec![BotKind::Random; count], 1, 1).unwrap_err().id, "wrong-player-count");
    }
}

#[test]
fn intervals_match_values_worked_out_apart() {
    let rounded = |interval: Option<[f64; 2]>| interval.unwrap().map(|end| (end * 10_000.0).round() / 10_000.0);
    let share = |hits, count| tally((0..count).map(|at| f64::from(at < hits))).share().interval;
    assert_eq!(rounded(share(81, 263)), [0.2553, 0.3662]);
    assert_eq!(rounded(share(0, 20)), [0.0, 0.1611]);
    // 1 to 100 have a sample standard deviation of 29.0115.
    assert_eq!(rounded(tally((1..=100).map(f64::from)).mean().interval), [44.8139, 56.1861]);
    assert_eq!(tally([1.0, 2.0]).mean().interval, None);
}
