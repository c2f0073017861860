//! What `docs/audit.md` states. Its vectors were worked out from its text by a separate program.

use turnpost::engine::audit::{MAX_EVENTS, MAX_FILE_BYTES, export};
use turnpost::engine::{Actor, DecisionId, Dice, EventKind, Game, Hash, MAX_NOTE_CHARS, Seat, Secret, Viewer};
use turnpost::games::antidote::{Antidote, Deck, MOST_TURNS, Variant};

use super::verify_bytes;
use crate::conformance::{NOW, secret, started};
use turnpost::season::{Draw, Seating};

const MANUAL: &str = include_str!("../../../docs/audit.md");

fn vectors() -> &'static str {
    MANUAL.split_once("## Test vectors").unwrap().1
}

fn spaced(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_hashes_and_dice_match_the_vectors() {
    let secret = Secret::new(std::array::from_fn(|at| at as u8));
    let key = secret.dice_key(&["Ada", "", "удача"].map(str::to_owned));
    let below = |bound, times| {
        let mut dice = Dice::new(key, 1);
        spaced((0..times).map(|_| dice.below(bound)))
    };
    let mut shuffled: Vec<usize> = (0..10).collect();
    Dice::new(key, 1).shuffle(&mut shuffled);
    let ours = [
        ("commitment", secret.commitment().to_string()),
        ("salt(1)", secret.salt(1).to_string()),
        ("decision of seat 2 at hash(0)", DecisionId::new(Seat::at(1), Hash::ORIGIN).to_string()),
        ("dice_key", key.to_string()),
        ("seed(1)", Hash::keyed(&key.0, &[&1_u32.to_be_bytes()]).to_string()),
        ("words", below(1 << 32, 4)),
        ("below(6), 20 times", below(6, 20)),
        ("below(2^31 + 1), 4 times", below((1 << 31) + 1, 4)),
        ("shuffle of 0 to 9", spaced(shuffled)),
    ];
    let stated = vectors().lines().filter_map(|line| line.split_once(" = "));
    assert_eq!(stated.map(|(name, value)| (name.trim(), value.to_owned())).collect::<Vec<_>>(), ours);
}

#[test]
fn a_seasons_draw_matches_its_vectors() {
    let shouts = ["Ada", "", "удача", "", "", "", ""].map(str::to_owned);
    let seating = Seating::new(7, 3, 2, &(2..=7)).unwrap();
    let drawn = Draw::all(&Secret::new(std::array::from_fn(|at| at as u8)), &shouts, &seating);
    let tables = |tables: Vec<Vec<usize>>| tables.into_iter().map(spaced).collect::<Vec<_>>().join(" / ");
    let ours = [
        tables(seating.layout()),
        tables(drawn.iter().map(|draw| draw.players.iter().map(|place| place + 1).collect()).collect()),
        Hash(drawn[0].secret.bytes()).to_string(),
        Hash(drawn[4].secret.bytes()).to_string(),
    ];
    let example = MANUAL.split_once("`players` counts from 1.").unwrap().1.split("```").nth(1).unwrap();
    assert_eq!(example.lines().filter_map(|line| Some(line.split_once(" = ")?.1)).collect::<Vec<_>>(), ours);
}

#[test]
fn the_sample_export_verifies() {
    let sample = vectors().split("```").find_map(|block| block.strip_prefix("json")).unwrap();
    assert_eq!(verify_bytes(sample.as_bytes(), &[]).unwrap().ledger.entries.len(), 3);
}

/// Plays the wordiest turn that there is, and scales it up to a whole match.
#[test]
fn the_longest_match_fits_the_limits() {
    let settings = Variant { placebo: true, romance: true, rounds: 3, turns: MOST_TURNS };
    let mut table = started::<Antidote>(&settings, 7, 1);
    let setup = table.take_unsaved();
    let proposer = table.ledger().waiting_for()[0];
    let others = || Seat::all(7).filter(|seat| *seat != proposer);
    let (rival, terms) =
        (proposer.next(7), format!("promising number wanting number \"{}\"", "🎲".repeat(MAX_NOTE_CHARS)));
    let mut moves = vec![(proposer, format!("offer CARD to all {terms}"))];
    moves.extend(others().map(|seat| (seat, format!("counter CARD {terms}"))));
    for _ in 0..2 {
        moves.extend([(proposer, format!("offer CARD to {rival} {terms}")), (rival, format!("counter CARD {terms}"))]);
    }
    moves.extend([(proposer, "withdraw".to_owned()), (proposer, "pass right CARD".to_owned())]);
    moves.extend(others().map(|seat| (seat, "pass right CARD".to_owned())));
    for (seat, text) in moves {
        let card = table.game().unwrap().view(Viewer::Seat(seat)).hand[0].to_string();
        if text == "withdraw" {
            assert_eq!(
                table.try_move(seat, &format!("offer {card} to {rival}")).unwrap_err().id,
                "antidote-no-more-offers"
            );
        }
        table.play(NOW, Actor::Player, seat, &text.replace("CARD", &card)).unwrap();
        table.settle(NOW);
    }
    let turn = table.take_unsaved();
    table.append_event(NOW, Actor::Table, None, EventKind::Abandoned {}).unwrap();
    let bytes = |records| export(table.ledger(), &secret(1), records, &[]).len();
    // A discard may set off trials, so each counts as two such turns.
    let turns = 3 * (MOST_TURNS as usize + 2 * Deck::new(&settings, 7).hand_size());
    assert!(3 * setup.len() + turns * turn.len() < MAX_EVENTS, "{} events a turn", turn.len());
    assert!(3 * bytes(&setup) + turns * bytes(&turn) < MAX_FILE_BYTES, "{} bytes a turn", bytes(&turn));
}
