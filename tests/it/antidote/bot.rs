//! The strong bot.

use rand::SeedableRng;
use serde_json::json;
use turnpost::engine::{BotKind, BotRng, Game, Line, Observation, Outcome, Seat, Strategy};

use super::lab::Lab;
use super::opponents::{self, Opponent, measure};
use turnpost::games::antidote::{Antidote, Event, Style, Variant};

fn choice(lab: &Lab, seat: u8) -> String {
    Antidote::strong(&lab.observation(seat), &mut BotRng::seed_from_u64(0)).to_string()
}

/// Seat 1 is dealt every X, and discards them: it knows that the antidote is Rubiximab.
fn certain(options: &str, hands: [&str; 3]) -> Lab {
    let spent = ["NX OX CX BX WX MX", "W1 W1 W1 W1 W1 W1", "M1 M1 M1 M1 M1 M1"];
    let hands: Vec<String> = hands.iter().zip(spent).map(|(hand, spent)| format!("{hand} {spent}")).collect();
    let mut lab = Lab::new(options, &hands.iter().map(String::as_str).collect::<Vec<_>>());
    for x in spent[0].split(' ') {
        lab.all("discard", &format!("{x} W1 M1"));
    }
    lab
}

/// As `opponents::play`, for players who type their moves.
fn play(
    seats: u8,
    seed: u64,
    mut choose: impl FnMut(&Observation<Antidote>, &mut BotRng) -> String,
) -> (Outcome, Vec<Event>) {
    let read = |text: String| Antidote::parse(&Line::parse(&text).unwrap()).unwrap();
    opponents::play(&Variant::default(), seats, seed, |seen, rng| read(choose(seen, rng)))
}

#[test]
fn it_remembers_an_x_that_it_no_longer_holds() {
    let mut lab = Lab::new("", &["R1 B3 C1", "N1 BX O1", "W1 W2 W3"]);
    lab.all("pass right", "C1 BX W1");
    lab.all("discard", "BX N1 W2");
    lab.play(3, "discard W3");
    assert_eq!(choice(&lab, 1), "discard B3");
}

#[test]
fn holding_the_cure_it_hurries_to_the_end_and_will_not_sell() {
    let mut lab = certain("", ["R3 B1 N2", "C1 C2 C3", "O1 O2 O3"]);
    assert_eq!(choice(&lab, 1), "discard N2");
    lab.all("discard", "N2 C1 O1");
    lab.play(2, "offer C2 to all wanting R");
    assert_eq!(choice(&lab, 1), "decline");
}

#[test]
fn knowing_the_cure_it_asks_for_it_and_deals_with_whoever_has_it() {
    let mut lab = certain("", ["B1 N2", "C1 C2", "R2 O1"]);
    assert_eq!(choice(&lab, 1), "offer N2 to all wanting R");
    lab.play(1, "offer N2 to all wanting R");
    lab.play(2, "counter C1");
    lab.play(3, "accept R2");
    assert_eq!(choice(&lab, 1), "deal 3 N2");
}

#[test]
fn it_syringes_the_cure_from_a_workstation() {
    let mut lab = certain("", ["B1 B2 B3 N2 syringe", "C1 C2 C3 R1 N1", "O1 O2 O3 R3 N3"]);
    ["B1 R1 O1", "B2 C1 R3", "B3 C2 O2"].into_iter().for_each(|discards| drop(lab.all("discard", discards)));
    assert_eq!(choice(&lab, 1), "syringe 3 at 8");
}

#[test]
fn it_directs_a_trial_towards_the_cure_and_takes_it() {
    let mut lab = certain("placebo=true", ["B1 trial", "C1 C2", "O1 R3"]);
    lab.all("discard", "trial C1 R3");
    assert_eq!(choice(&lab, 1), "trial right");
    lab.play(1, "trial right");
    assert_eq!(choice(&lab, 1), "take 7");
}

#[test]
fn with_a_lost_hand_it_tries_romance_and_as_claudius_it_lays_down_the_cure_and_drinks_it() {
    let mut lab = certain("romance=true", ["B1 N2", "C1 C2", "O1 O2"]);
    lab.play(1, "offer B1 to all");
    lab.play(1, "withdraw");
    assert_eq!(choice(&lab, 1), "romance");

    let mut lab = certain("romance=true", ["R2 B1 B3", "C1 C2 C3", "O1 O2 O3"]);
    lab.impose(json!({"drew": {"seat": 1, "role": "claudius"}}));
    lab.play(2, "discard C1");
    assert_eq!(choice(&lab, 1), "discard R2");
    lab.play(1, "discard R2");
    lab.play(3, "discard O1");
    lab.all("discard", "B3 C2 O2");
    assert_eq!(choice(&lab, 1), "drink 7");
}

#[test]
fn it_leaves_in_peace_a_player_who_keeps_declining() {
    let offers = (0..20).map(|seed| {
        let (_, events) = play(2, seed, |observation, rng| match observation.view.offer() {
            Some(offer) if Some(offer.proposer) != observation.view.seat => "decline".to_owned(),
            _ => Antidote::strong(observation, rng).to_string(),
        });
        events.iter().filter(|event| matches!(event, Event::Offered { seat: Seat::FIRST, .. })).count()
    });
    assert_eq!(offers.max(), Some(2));
}

/// Too few games to show the figure in `docs/antidote.md`, but enough to notice a bot that has
/// fallen to the level of a random one, which survives 11 times in 100.
#[test]
fn it_survives_far_more_often_than_a_random_bot() {
    let choose = |observation: &Observation<Antidote>, rng: &mut BotRng| {
        let bot = if observation.view.seat == Some(Seat::FIRST) { BotKind::Strong } else { BotKind::Random };
        bot.choose(observation, rng).unwrap()
    };
    let survived = (0..100).filter(|seed| play(4, *seed, choose).0.survivors.contains(&Seat::FIRST)).count();
    assert!(survived >= 38, "it survived {survived} of 100");
}

/// A few games show a bot that gives its X cards away again, since the beggar then leads by 25 points.
#[test]
fn it_outlives_a_beggar() {
    let record = measure(Opponent::Beggar, Style::strong(4), &Variant::default(), 4, 0..150);
    assert!(record.bots_live > record.lives && record.bots_live > 58.0, "{record:?}");
}

/// It prints the table in `docs/bots.md`.
#[test]
#[ignore = "plays 44,000 games, so give it --release"]
fn measure_the_bot_against_each_opponent() {
    use Opponent::{Beggar, Bluffer, Casual, Discarder, Misleader, Recycler, Trader, Watcher};
    let (plain, expanded) = (Variant::default(), Variant { placebo: true, romance: true, ..Variant::default() });
    let at_four =
        [Discarder, Beggar, Trader, Casual, Watcher, Recycler, Bluffer, Misleader].map(|opponent| (opponent, plain, 4));
    let elsewhere = [(plain, 2), (plain, 7), (expanded, 4)].map(|(variant, seats)| (Casual, variant, seats));
    for (opponent, variant, seats) in at_four.into_iter().chain(elsewhere) {
        let [strong, casual] =
            [Style::strong(seats), Style::CASUAL].map(|bots| measure(opponent, bots, &variant, seats, 10_000..12_000));
        println!(
            "{opponent:?}, {seats} seats, expansions {}: {strong:.1?}, and with casual bots {casual:.1?}",
            variant.romance
        );
        let is_simple = (variant, seats) == (plain, 4) && [Discarder, Beggar, Trader, Casual].contains(&opponent);
        assert!(!is_simple || strong.bots_live >= strong.lives + 10.0 && strong.bots_win >= strong.wins);
        assert!(strong.bots_live >= casual.bots_live.max(strong.lives) && strong.questions <= casual.questions);
    }
}
