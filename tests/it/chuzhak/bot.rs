//! The strong bot, the stand-in and the standing order.

use rand::SeedableRng;
use turnpost::engine::{Actor, BotKind, BotRng, Game, Line, Menu, Seat, Strategy, Viewer};
use turnpost::games::chuzhak::{Chuzhak, Options, Orders};
use turnpost::present::{Presenter, Words};

use super::given::{Given, LAB, options, seat};
use super::opponents::difficulty;
use crate::conformance::{NOW, started};
use turnpost::engine;

fn rng() -> BotRng {
    BotRng::seed_from_u64(1)
}

fn choice(given: &Given) -> String {
    Chuzhak::strong(&given.own_sight(), &mut rng()).to_string()
}

#[test]
fn the_bot_and_the_stand_in_escape_when_they_can() {
    let given = Given::with_eggs("e2", ["e4", "a5"], 1);
    assert_eq!(choice(&given), "move UU north");
    assert_eq!(Chuzhak::timeout_move(&given.own_sight(), &Orders::default(), &mut rng()).to_string(), "move UU north");
}

#[test]
fn the_bot_does_not_walk_into_an_egg_that_it_cannot_pay_for() {
    let mut given = Given::with_eggs("e2", ["e4", "e3"], 0);
    assert!(given.allows("move UU north"));
    let chosen = choice(&given);
    assert_ne!(given.play(&chosen).public("players")[0]["state"], "alien");
}

#[test]
fn the_bot_goes_out_of_its_way_for_a_vaccine_that_it_needs() {
    let mut given = Given::dealt("V........F\nV........F\nH........F\nvaccines: 0", 2, "U U U U U", "U U");
    given.enter("b1").rolls(6).play("move U north").play("egg i3").enter("a2").rolls(6).play("move U north");
    given.play("egg h3").rolls(6);
    assert_eq!(choice(&given), "move U west");
}

#[test]
fn the_bot_starts_where_its_cards_work_best() {
    assert_eq!(choice(&Given::dealt(LAB, 2, "UU UU UU UU UU", "")), "start e2");
    assert_eq!(choice(&Given::dealt(LAB, 2, "UUU UUU UUU UUU UUU", "")), "start d2");
}

#[test]
fn the_bot_lays_its_egg_in_a_rivals_way_and_not_its_own() {
    let lanes = "F.F\n.A.\n.A.\n.A.\n.A.\nHAH";
    let mut given = Given::on(lanes, 2);
    given.enter("a2").wait("b6").enter("c2").rolls(6).play("redraw U U");
    assert!(["egg a3", "egg a4", "egg a5"].contains(&choice(&given).as_str()), "{}", choice(&given));
}

#[test]
fn the_bot_nearly_always_escapes_from_random_company() {
    let escapes = |seed: &u64| {
        let (mut table, mut rng) = (started::<Chuzhak>(&Options::default(), 4, *seed), BotRng::seed_from_u64(*seed));
        loop {
            let public = table.game().unwrap().view(Viewer::Public).public;
            if public.escaped.contains(&Seat::FIRST) || public.aliens.contains(&Seat::FIRST) {
                return public.escaped.contains(&Seat::FIRST);
            }
            let asked = public.asked().unwrap();
            let bot = if asked == Seat::FIRST { BotKind::Strong } else { BotKind::Random };
            let text = bot.choose(&table.observation(Viewer::Seat(asked)).unwrap(), &mut rng).unwrap();
            table.play(NOW, Actor::Player, asked, &text).unwrap();
            table.settle(NOW);
        }
    };
    let escaped = (0..60).filter(escapes).count();
    assert!(escaped >= 56, "{escaped} of 60 is under 93%");
}

#[test]
fn the_order_is_given_and_revoked_by_the_lines_that_its_menu_offers() {
    let observation = Given::lab(2, 3, 2).observation(Viewer::Seat(seat(2)));
    let mut orders = Orders::default();
    let mut set_order = |line: &str| {
        let taken = Chuzhak::set_order(&observation, &mut orders, &Line::parse(line).unwrap(), None).is_ok();
        (
            taken,
            Chuzhak::orders(&observation.view, &orders, Words::english()).len(),
            Menu::of(Chuzhak::order_items(&observation.view, &orders)).legal_moves().concat(),
        )
    };
    let (on, off) = ((true, 1, "order eggs off".to_owned()), (true, 0, "order eggs on".to_owned()));
    assert_eq!(set_order("order eggs on"), on);
    assert_eq!(set_order("order eggs off"), off);
    assert_eq!(set_order("Order place my eggs for me."), on);
    assert_eq!(set_order("order eggs maybe"), (false, on.1, on.2));
    assert_eq!(set_order("order clear"), off);
}

#[test]
fn the_order_places_every_egg_and_does_nothing_else() {
    let obeyed = |given: &Given, orders: &mut Orders| Chuzhak::follow_orders(&given.own_sight(), orders, &mut rng());
    let mut orders = Orders { eggs: true };
    let mut given = Given::lab(2, 3, 2);
    assert!(obeyed(&given, &mut orders).is_none());
    assert!(obeyed(given.enter("a2").rolls(6), &mut orders).is_none());
    assert!(obeyed(given.play("redraw U U"), &mut Orders::default()).is_none());
    let egg = obeyed(&given, &mut orders).unwrap();
    assert!(given.allows(&egg.to_string()) && orders.eggs);
}

/// The bounds are wide, for so few games.
#[test]
fn in_the_corridor_about_half_escape_and_skill_and_eggs_count() {
    let found = difficulty(&options("corridor"), 0..25);
    assert!(
        (33.0..63.0).contains(&found.strong)
            && found.greedy < found.strong
            && found.among_wasted_eggs > found.strong + 5.0,
        "{found:?}"
    );
    assert_eq!(options(" Standard"), Options::default());
}

/// It prints the table in `docs/compartments.md`.
#[test]
#[ignore = "plays 9,000 games, so give it --release"]
fn measure_the_built_in_boards() {
    for name in <Options as engine::Options>::BUILT_IN {
        let found = difficulty(&options(name), 10_000..11_000);
        println!("{name}: {found:.1?}");
        let is_even = (43.0..57.0).contains(&found.strong)
            && found.greedy + 20.0 <= found.strong
            && found.strong + 15.0 <= found.among_wasted_eggs;
        assert!(is_even || *name != "corridor");
    }
}
