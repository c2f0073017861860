//! Looking back: a seat's review, stepping by turn and by decision, and who held a seat when.

use rand::SeedableRng;
use turnpost::catalog::AnyTable;
use turnpost::engine::{BotKind, BotRng, Seat, Span, Table, Viewer};
use turnpost::games::chuzhak::{self, Chuzhak, Toll};
use turnpost::present::{Block, Language, Moment, Presenter, Review, Reviewed, Words};
use turnpost::service::Motion;

use crate::antidote::lab::settings;
use crate::conformance::{NOW, Subject, cases, play_one, started, unsettled};
use crate::support::{App, Page, act, link_in};
use std::collections::BTreeSet;
use turnpost::games::antidote::{Antidote, Card, Event, Formula, Role};

fn reviews<G: Presenter>(table: &Table<G>, seat: Seat, language: Language) -> Vec<Review> {
    reviews_read_by(true, table, seat, language)
}

fn reviews_read_by<G: Presenter>(is_own: bool, table: &Table<G>, seat: Seat, language: Language) -> Vec<Review> {
    let names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"].map(str::to_owned);
    let (name, words) = (names[seat.index()].clone(), Words::new(language));
    table.review(&Reviewed { seat, is_own, name, words, names_at: &|_| &names })
}

fn played_out<G: Presenter>(options: &G::Options, seats: u8, seed: u64, bot: BotKind) -> Table<G> {
    let (mut table, rng) = (started::<G>(options, seats, seed), &mut BotRng::seed_from_u64(seed));
    assert_eq!(reviews(&table, Seat::FIRST, Language::ENGLISH), [], "a game in play has a review");
    while play_one(&mut table, bot, rng) {}
    table
}

/// Ada has a syringe and Rubiximab cures. She passes her R3 to Bo, ignores Cy's discarded R1, and drinks N1.
fn adas_bad_game() -> Table<Antidote> {
    let mut table = unsettled::<Antidote>(&Default::default(), 3, 1);
    let hand = |codes: &str| codes.split(' ').map(|code| serde_json::from_value(code.into()).unwrap()).collect();
    let hands: Vec<Vec<Card>> = ["N1 R3 OX syringe", "N2 O1 O2 NX", "O3 R1 C1 C2"].map(hand).into();
    let (dummy, badges) = Default::default();
    table.impose(
        NOW,
        Event::Dealt { round: 1, antidote: Formula::R, hands, dummy, badges, starter: Seat::FIRST },
        true,
    );
    let turns = [
        ["1 pass left R3", "2 pass O1", "3 pass C2"],
        ["2 discard NX", "3 discard R1", "1 discard OX"],
        ["3 pass left O3", "1 pass C2", "2 pass O2"],
        ["1 discard O3", "2 discard C2", "3 discard O2"],
        ["2 discard N2", "3 discard O1", "1 discard syringe"],
    ];
    for (seat, text) in turns.iter().flatten().filter_map(|line| line.split_once(' ')) {
        table.play(NOW, turnpost::engine::Actor::Player, seat.parse().unwrap(), text).unwrap();
        table.settle(NOW);
    }
    table
}

#[test]
fn antidotes_review_tells_the_lost_cure_the_unseen_x_and_the_unused_syringe() {
    let table = adas_bad_game();
    let Review { summary, moments, .. } = reviews(&table, Seat::FIRST, Language::ENGLISH).remove(0);
    assert_eq!(summary[..2], ["The antidote was Rubiximab (R).", "You drank N1 and died, scoring −1."]);
    let titles: Vec<_> = moments.iter().map(|moment| &moment.title).collect();
    assert_eq!(titles[..2], ["Turn 1: you gave up R3", "Turn 4: a syringe could have saved you"]);
    for moment in &moments {
        assert!(matches!(&moment.position[..2], [Block::Subheading(label), Block::Cards(_)] if label == "Your hand"));
    }
    assert_eq!(moments[0].known, ["Ruled out: O.", "Could be the antidote: N, R, C, B, W, M."]);
    assert_eq!(
        moments[0].hindsight,
        ["R3 was a card of the antidote, and Bo got it.", "In the end it was drunk by Bo."]
    );
    assert!(moments[1].hindsight[0].contains("“syringe 3 at 1” would have taken R1"));
    assert_eq!(
        moments[2].hindsight[0],
        "NX lay in Bo’s workstation, from turn 2 on. It would have ruled out what you drank."
    );

    let bo = reviews(&table, Seat::at(1), Language::ENGLISH).remove(0);
    assert!(bo.summary.contains(&"You lost no card of the antidote for good.".to_owned()));
    assert!(bo.moments.iter().all(|moment| moment.title.contains("never saw")), "{:?}", bo.moments);
}

#[test]
fn chuzhaks_review_finds_fault_with_random_moves_and_none_with_the_bots_own() {
    let review = |table: &Table<Chuzhak>| reviews(table, Seat::FIRST, Language::ENGLISH).remove(0);
    let is_mistake = |moment: &Moment| moment.title.contains("the bot would have");
    let (mut mistakes, mut eggs) = (0, 0);
    for seed in 0..36 {
        if seed < 12 {
            let strong = review(&played_out(&Default::default(), 3, seed, BotKind::Strong));
            assert!(!strong.moments.iter().any(is_mistake), "{strong:?}");
        }
        let table = played_out::<Chuzhak>(&Default::default(), 3, seed, BotKind::Random);
        let (random, notices) = (review(&table), table.observation(Viewer::Open).unwrap().notices);
        mistakes += random.moments.iter().filter(|moment| is_mistake(moment)).count();
        for moment in random.moments.iter().filter(|moment| !is_mistake(moment)) {
            let chuzhak::Notice::Moved(route) = &notices[moment.index] else { panic!("{moment:?}") };
            assert!(route.seat == Seat::FIRST && route.eggs != Toll::Spared);
            let names_its_layer = |notice: &chuzhak::Notice| match notice {
                chuzhak::Notice::Laid { seat, square } if moment.known[0].ends_with(&format!(" {square}.")) => {
                    moment.known[0].starts_with(["Ada", "Bo", "Cy"][seat.index()])
                        && moment.title.contains(&square.to_string())
                }
                _ => false,
            };
            assert!(notices.iter().any(names_its_layer), "{moment:?}");
            eggs += 1;
        }
        let rolls = notices.iter().filter_map(|notice| match notice {
            chuzhak::Notice::Infection(roll) | chuzhak::Notice::Fight(roll) if roll.seat == Seat::FIRST => {
                Some(roll.roll)
            }
            _ => None,
        });
        let luck = format!("{} of {} rolls", rolls.clone().filter(|roll| *roll <= 3).count(), rolls.count());
        assert!(random.summary.last().unwrap().contains(&luck), "{luck}: {random:?}");
    }
    assert!(mistakes >= 27 && eggs >= 2, "{mistakes} {eggs}");
}

fn every_game_has_a_short_review<G: Subject>() {
    for ((options, seats), seed) in cases::<G>().into_iter().step_by(3).zip(0..) {
        let table = played_out::<G>(&options, seats, seed, BotKind::Random);
        for (seat, language) in Seat::all(seats).zip(Language::all().collect::<Vec<_>>().into_iter().cycle()) {
            let parts = reviews(&table, seat, language);
            assert!(!parts.is_empty() && parts.iter().all(|part| !part.summary.is_empty() && part.moments.len() <= 4));
            let anothers = format!("{:?}", reviews_read_by(false, &table, seat, language)).to_lowercase();
            let second_person =
                ["you", "your", "yours", "вы", "вас", "вам", "ваш", "ваша", "ваших", "вашей", "내", "내가", "나"];
            assert!(
                !anothers.split(|c: char| !c.is_alphabetic()).any(|word| second_person.contains(&word)),
                "{anothers}"
            );
        }
    }
}

#[test]
fn any_game_has_a_short_review_in_any_language() {
    every_game_has_a_short_review::<Antidote>();
    every_game_has_a_short_review::<Chuzhak>();
}

#[test]
fn the_review_is_linked_from_the_end_page_and_the_last_mail_and_not_there_before() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 1, &["turns=3"]);
    let (ada, public) = (&game.players[0], format!("/t/{}/review?as=2", game.table));
    for path in [&format!("{}/review", ada.token.path()), &public] {
        ada.browser.get(path).expect(422, "only once the table has ended");
    }
    app.play_out(&game);
    let last = app.mail().into_iter().rfind(|mail| mail.recipient == ada.address).unwrap();
    let review = ada.page().follow("What decided the game").expect(200, "What could be known then");
    assert_eq!(review.heading(), "What decided the game for Ada");
    assert_eq!(link_in(&last, &format!("{}/review", ada.token.path())), review.url);
    review.follow("The table then").expect(200, "Your hand");
    assert_eq!(app.browser().get(&public).heading(), review.follow("Bo").heading());
    review.expect(200, "You drank").follow("Bo").expect(200, "Bo drank");
    assert_eq!(app.browser().get(&public.replace("as=2", "as=7")).status, 404);
}

/// The pages that the `row`th "Next" leads through.
fn steps(app: &App, start: &Page, row: usize) -> Vec<Page> {
    let links = scraper::Selector::parse(&format!(".steps p:nth-child({row}) a")).unwrap();
    let next = |page: &Page| {
        let html = scraper::Html::parse_document(&page.body);
        Some(app.browser().get(html.select(&links).find(|link| link.inner_html().starts_with("Next"))?.attr("href")?))
    };
    std::iter::successors(next(start), next).collect()
}

#[test]
fn the_history_steps_by_turn_and_by_ones_own_decisions() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    for _ in 0..9 {
        game.awaited()[0].play_any("discard");
    }
    let history = game.players[1].browser.get(&format!("{}/history", game.players[1].token.path()));
    let deal = history.follow("Step through the game");
    let turns = steps(&app, &deal, 1);
    assert_eq!(turns.len(), 3);
    for turn in &turns {
        let told = turn.texts(".panel").concat();
        assert!(told.contains("a discard") && told.contains("Waiting for"), "{told}");
    }
    let decisions = steps(&app, &deal.follow("First"), 2);
    assert_eq!(decisions.len(), 3);
    assert!(
        decisions.iter().all(|page| page.texts(".panel")[0].contains("Next: You")),
        "{:?}",
        decisions[0].texts(".panel")
    );
}

#[test]
fn events_are_told_under_the_name_of_whoever_held_the_seat() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &["deadline=1h"]);
    let [first, second, third] = game.in_turn();
    first.play_any("discard");
    let owner = app.sign_in(&first.address);
    let options = owner.get(&format!("{}/options", first.token.path()));
    options.form("Invite them").set("address", "Dee <dee@example.org>").submit();
    let invitation = app.mail().into_iter().find(|mail| mail.recipient == "dee@example.org").unwrap();
    let dee = app.browser().get(&link_in(&invitation, "/i/")).press("Take my seat");
    let told = || app.browser().get(&format!("{}/history", dee.url)).text();
    let (called, handed) =
        (format!("{} calls a discard", first.name), format!("Dee takes over the seat from {}.", first.name));
    assert!(told().contains(&called) && told().contains(&handed) && !told().contains("Dee joins"), "{}", told());
    let then = app.browser().get(&format!("/t/{}/history/7", game.table)).text();
    assert!(then.contains(&first.name) && !then.contains("Dee"), "{then}");

    while !third.page().text().contains("(The bot, keeping the seat.)") {
        if third.is_awaited() {
            third.play_any("discard");
        }
        app.pass(Span::minutes(40));
        assert_eq!(third.state()["status"], "playing");
    }

    assert!(told().contains("bot, keeping the seat"));
    act::support(&app.service, &second.token, Motion::Abandon).unwrap();
    owner.get("/account").form("Delete my account").set("sure", "yes").submit();
    let erased = app.browser().get(&format!("/t/{}/transcript.txt", game.table)).body;
    assert!(!erased.contains(&first.name) && erased.contains("Dee takes over the seat as a substitute"), "{erased}");
}

#[test]
fn a_romance_card_is_named_and_no_card_in_hand_is_blamed_for_a_neighbours_drink() {
    let options = settings("romance=true");
    let mut seen = 0;
    for seed in 0..12 {
        let table = played_out::<Antidote>(&options, 5, seed, BotKind::Random);
        for review in Seat::all(5).flat_map(|seat| reviews(&table, seat, Language::ENGLISH)) {
            if review.summary.iter().any(|line| line.starts_with("Romance card") && line.contains("who drinks")) {
                let has_died = review.summary[1].contains("died");
                assert_eq!((review.summary.len(), review.moments.len()), (3, usize::from(has_died)), "{review:?}");
                seen += 1;
            }
        }
    }
    assert!(seen >= 3, "{seen}");
}

#[test]
fn every_loss_at_chuzhak_names_its_cause_and_no_review_gives_a_chance() {
    let mut causes = BTreeSet::new();
    for seed in 0..200 {
        let table = played_out::<Chuzhak>(&Default::default(), 2, seed, BotKind::Random);
        for notice in table.observation(Viewer::Open).unwrap().notices {
            let (seat, cause) = match notice {
                chuzhak::Notice::Infection(roll) if roll.toll == Toll::Transformed => (roll.seat, "cost a vaccine"),
                chuzhak::Notice::Fight(roll) if roll.toll == Toll::Transformed => (roll.seat, "lost a fight"),
                chuzhak::Notice::Moved(route) if route.eggs == Toll::Transformed => (route.seat, "crossed an egg"),
                _ => continue,
            };
            let review = reviews(&table, seat, Language::ENGLISH).remove(0);
            assert!(review.summary[0].contains(cause), "{review:?}");
            assert!(review.moments.iter().flat_map(|moment| &moment.known).all(|line| !line.contains('%')));
            let blames_an_egg = review.moments.iter().any(|moment| moment.title.contains("hurt most"));
            let covers_vaccine = review
                .moments
                .iter()
                .flat_map(|moment| &moment.hindsight)
                .any(|line| line.contains("covered the vaccine"));
            assert!(cause != "cost a vaccine" || blames_an_egg == covers_vaccine, "{review:?}");
            assert!(cause != "crossed an egg" || blames_an_egg, "{review:?}");
            causes.insert(cause);
        }
    }
    assert_eq!(causes.len(), 3);
}

#[test]
fn a_syringe_is_said_to_save_only_someone_whom_a_cure_would_have_saved() {
    let options = settings("romance=true");
    let (mut saved, mut doomed) = (0, 0);
    for seed in 0..200 {
        let table = played_out::<Antidote>(&options, 3, seed, BotKind::Random);
        let view = table.observation(Viewer::Open).unwrap().view;
        let showdown = &view.showdowns[0];
        let results = showdown.results();
        let is_cured =
            |seat: Seat| results[seat.index()].drank.is_some_and(|card| card.is_number_of(showdown.antidote));
        for seat in Seat::all(3) {
            let review = reviews(&table, seat, Language::ENGLISH).remove(0);
            let is_said = review.moments.iter().any(|moment| moment.title.contains("could have saved"));
            let lover =
                showdown.hands[seat.index()].role.and_then(Role::lover).map(|side| showdown.neighbour(seat, side));
            // A lover who drinks from this hand would be cured along with it.
            let drinks_own = |lover: Seat| showdown.hands[lover.index()].role.and_then(Role::drinks_from).is_none();
            let is_doomed = lover.is_some_and(|lover| !is_cured(lover) && drinks_own(lover));
            assert!(!(is_said && is_doomed), "{review:?}");
            for moment in review.moments.iter().filter(|moment| moment.title.contains("could have saved")) {
                assert!(moment.hindsight[0].contains(&format!("would have taken {}", showdown.antidote)), "{moment:?}");
            }
            let has_cure_laid =
                view.lying(seat).any(|(_, card)| card.shown().is_some_and(|card| card.is_number_of(showdown.antidote)));
            let named_wrongly =
                showdown.hands[seat.index()].role == Some(Role::Claudius) && !is_cured(seat) && has_cure_laid;
            assert_eq!(review.moments.iter().any(|moment| moment.title.starts_with("You named")), named_wrongly);
            saved += usize::from(is_said);
            doomed += usize::from(is_doomed);
        }
    }
    assert!(saved >= 3 && doomed >= 10, "{saved} {doomed}");
}

#[test]
fn a_badge_that_cost_points_and_a_survivor_who_scored_more_are_named() {
    let options = settings("placebo=true");
    let (mut badges, mut outscored) = (0, 0);
    for seed in 0..10 {
        let table = played_out::<Antidote>(&options, 4, seed, BotKind::Strong);
        let showdown = table.observation(Viewer::Open).unwrap().view.showdowns.remove(0);
        for (seat, result) in Seat::all(4).zip(showdown.results()) {
            let summary = reviews(&table, seat, Language::ENGLISH).remove(0).summary.join(" ");
            let badge_cost = result.score().abs() != result.drank.unwrap().value();
            assert!(!badge_cost || summary.contains("badge"), "{summary}");
            let has_lost = result.lives && !showdown.winners().contains(&seat);
            assert_eq!(summary.contains("not enough to win"), has_lost, "{summary}");
            badges += usize::from(badge_cost);
            outscored += usize::from(has_lost);
        }
    }
    assert!(badges >= 3 && outscored >= 3, "{badges} {outscored}");
}
