//! Plans in whole games: through the real service, and in the model of people who read their mail once a day.

use rand::SeedableRng;
use turnpost::catalog::Edition;
use turnpost::catalog::simulation::{DailySummary, Simulation};
use turnpost::engine::{BotKind, BotRng, Span};
use turnpost::service::actions::SeatAction;
use turnpost::service::lobby::Setup;
use turnpost::service::table;

use crate::support::{App, act};

fn daily(game: &str, seats: u8, options: &[(String, String)], games: u32) -> DailySummary {
    let (edition, bots) = (Edition::find(game).unwrap(), vec![BotKind::Strong; seats.into()]);
    let simulation = Simulation::new(edition, (edition.read_options)(options).unwrap(), bots, 1).unwrap();
    simulation.run_daily(games.try_into().unwrap(), &mut ()).unwrap()
}

#[test]
fn plans_halve_the_days_and_cut_the_visits_to_a_third() {
    for (seats, games) in [(4, 20), (7, 8)] {
        let DailySummary { without_plans: without, with_plans: with, .. } = daily("antidote", seats, &[], games);
        assert!(with.days * 2.0 <= without.days && with.visits * 3.0 <= without.visits, "{with:?} {without:?}");
    }
}

#[test]
fn the_length_that_players_are_told_is_near_the_models() {
    for (game, seats, option) in [
        ("antidote", 2, None),
        ("antidote", 4, Some(("turns", "12"))),
        ("antidote", 6, Some(("turns", "5"))),
        ("antidote", 4, Some(("placebo", "true"))),
        ("chuzhak", 2, None),
        ("chuzhak", 4, None),
        ("chuzhak", 4, Some(("compartment", "corridor"))),
        ("chuzhak", 4, Some(("compartment", "shaft"))),
    ] {
        let options = Vec::from_iter(option.map(|(key, value)| (key.to_owned(), value.to_owned())));
        let told = Setup::new(game, &options).unwrap().preview().unwrap().observation.pace(seats);
        let model = daily(game, seats, &options, 12);
        for ratio in [told.days / model.with_plans.days, told.days_without_plans / model.without_plans.days] {
            assert!((0.75..1.33).contains(&ratio), "{game}, {seats}, {option:?}: {told:?} {model:?}");
        }
    }
}

/// The model's game, played through the service by people whose hours are evenly spread.
fn mails_and_visits(plans: bool) -> (f64, f64) {
    let (app, rng) = (App::start(), &mut BotRng::seed_from_u64(1));
    let game = app.table("antidote", &["Ada", "Bo", "Cy", "Di"], 0, &["turns=5"]);
    let (mut mail, mut unread, mut visits) = (app.mail(), [0; 4], 0);
    for seat in [0, 2, 1, 3].into_iter().cycle().take(400) {
        let player = &game.players[seat];
        let has_mail = mail.split_at(unread[seat]).1.iter().any(|mail| mail.recipient == player.address);
        let view = || table::seat_view(&app.service, &player.token).unwrap();
        assert!(has_mail || !player.is_awaited(), "{} is awaited and has no mail", player.name);
        unread[seat] = mail.len();
        visits += u32::from(player.is_awaited() || view().has_opportunity);
        while player.is_awaited() || view().has_opportunity {
            let position = view().table.position;
            let text = position.observation.bot_move(BotKind::Strong, rng).unwrap();
            let plan = position.observation.usual_plan().filter(|_| plans);
            act::at_seat(
                &app.service,
                &player.token,
                SeatAction::Move { decision: position.decision().unwrap(), text, plan },
            )
            .unwrap();
        }
        app.pass(Span::hours(6));
        mail.extend(app.mail());
        if player.state()["status"] == "finished" {
            return (mail.len() as f64, visits.into());
        }
    }
    panic!("the game does not end");
}

#[test]
fn the_service_mails_about_as_much_as_the_model_counts() {
    let model = daily("antidote", 4, &[("turns".to_owned(), "5".to_owned())], 30);
    for (plans, costs) in [(false, model.without_plans), (true, model.with_plans)] {
        let (mails, visits) = mails_and_visits(plans);
        for ratio in [mails / costs.mails, visits / costs.visits] {
            assert!((0.7..1.4).contains(&ratio), "{mails} mails and {visits} visits, against {costs:?}");
        }
    }
}
