//! A model of people who read their mail once a day, each at their own hour.

use std::num::NonZeroU32;

use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::estimate::{Estimate, Tally};
use super::{MAX_MOVES, NO_TIME, Observer, Simulation};
use crate::catalog::{AnyTable, Orders, next_ordered_move};
use crate::engine::{Actor, BotKind, BotRng, DecisionId, Line, Opportunity, Refusal, Seat, Stage, Viewer};

/// The same deals and hours, played three times.
#[derive(Debug, PartialEq, Serialize)]
pub struct DailySummary {
    pub without_plans: Costs,
    pub with_plans: Costs,
    /// Where every other seat makes plans.
    pub mixed: Survival,
}

/// Means for a game. Visits and mails are all the players' together.
#[derive(Debug, PartialEq, Serialize)]
pub struct Costs {
    pub days: f64,
    pub days_ci: Option<[f64; 2]>,
    pub visits: f64,
    pub visits_ci: Option<[f64; 2]>,
    pub mails: f64,
    pub mails_ci: Option<[f64; 2]>,
    pub survived: f64,
    pub survived_ci: Option<[f64; 2]>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Survival {
    pub with_plans: f64,
    pub with_plans_ci: Option<[f64; 2]>,
    pub without_plans: f64,
    pub without_plans_ci: Option<[f64; 2]>,
}

#[derive(Default)]
struct CostTally {
    days: Tally,
    visits: Tally,
    mails: Tally,
    survived: Tally,
}

struct Person {
    bot: BotKind,
    plans: bool,
    orders: Orders,
    /// The last question that they were told of, by mail or on the page.
    told_of: Option<(DecisionId, Option<Opportunity>)>,
    has_mail: bool,
}

struct DailyGame {
    table: Box<dyn AnyTable>,
    /// By seat.
    people: Vec<Person>,
    rng: BotRng,
    days: f64,
    visits: u32,
    mails: u32,
}

impl Simulation {
    pub fn run_daily(&self, games: NonZeroU32, observer: &mut impl Observer) -> Result<DailySummary, Refusal> {
        let ([mut without, mut with], mut mixed) = (<[CostTally; 2]>::default(), <[Tally; 2]>::default());
        for game in 0..games.get() {
            without.add(&self.play_daily(game, |_| false)?);
            with.add(&self.play_daily(game, |_| true)?);
            let played = self.play_daily(game, |seat| (seat + game as usize).is_multiple_of(2))?;
            for (plans, tally) in [false, true].into_iter().zip(&mut mixed) {
                tally.add(played.share_surviving(|person| person.plans == plans));
            }
            observer.game_over();
        }
        let [unplanned, planned] = mixed.map(|tally| tally.mean());
        let mixed = Survival {
            with_plans: planned.value,
            with_plans_ci: planned.interval,
            without_plans: unplanned.value,
            without_plans_ci: unplanned.interval,
        };
        Ok(DailySummary { without_plans: without.costs(), with_plans: with.costs(), mixed })
    }

    fn play_daily(&self, game: u32, plans: impl Fn(usize) -> bool) -> Result<DailyGame, Refusal> {
        let mut rng = BotRng::from_seed(self.derive_seed("people", game));
        // As fractions of a day since the start.
        let mut hours: Vec<(f64, Seat)> = (0..self.bots.len()).map(|index| (rng.random(), Seat::at(index))).collect();
        hours.sort_by(|one, other| one.0.total_cmp(&other.0));
        let person = |(index, bot): (usize, &BotKind)| Person {
            bot: *bot,
            plans: plans(index),
            orders: None,
            told_of: None,
            has_mail: false,
        };
        let people = self.bots.iter().enumerate().map(person).collect();
        let mut played =
            DailyGame { table: self.deal(game, Actor::Player)?, people, rng, days: 0.0, visits: 0, mails: 0 };
        played.send_mail(None);
        // Everyone is mailed at the start, asked or not.
        played.mails = hours.len() as u32;
        for (day, (hour, seat)) in (0..MAX_MOVES).flat_map(|day| hours.iter().map(move |reading| (day, reading))) {
            if played.read_mail(*seat).is_none() {
                break;
            }
            if played.table.ledger().stage.is_over() {
                // Everyone is mailed the result.
                return Ok(DailyGame {
                    days: f64::from(day) + hour,
                    mails: played.mails + hours.len() as u32,
                    ..played
                });
            }
        }
        Err(self.stuck(game))
    }
}

impl DailyGame {
    /// What the service would mail this seat about.
    fn question(&self, seat: Seat) -> Option<(DecisionId, Option<Opportunity>)> {
        let ledger = self.table.ledger();
        let opportunity = ledger.opportunity(seat).filter(|opportunity| *opportunity > Opportunity::Cancel);
        Some((ledger.decision(seat)?, opportunity)).filter(|_| ledger.awaits(seat) || opportunity.is_some())
    }

    /// A player who is on the page needs no mail.
    fn send_mail(&mut self, visitor: Option<Seat>) {
        for seat in Seat::all(self.table.ledger().seat_count()) {
            let question = self.question(seat);
            let person = &mut self.people[seat.index()];
            if question.is_some() && question != person.told_of && Some(seat) != visitor {
                (person.has_mail, self.mails) = (true, self.mails + 1);
            }
            person.told_of = question;
        }
    }

    /// A mail whose question is over makes no visit. None if a bot or an order has no legal move.
    fn read_mail(&mut self, seat: Seat) -> Option<()> {
        if std::mem::take(&mut self.people[seat.index()].has_mail) && self.question(seat).is_some() {
            self.visits += 1;
            while self.moves(seat)? {
                self.follow_orders()?;
                self.send_mail(Some(seat));
            }
        }
        Some(())
    }

    /// False where the player has nothing to do, or would rather wait for more answers.
    fn moves(&mut self, seat: Seat) -> Option<bool> {
        let Some((decision, opportunity)) = self.question(seat) else { return Some(false) };
        let (observation, person) = (self.table.observation(Viewer::Seat(seat)), &mut self.people[seat.index()]);
        let text = observation.persons_move(person.bot, &mut self.rng)?;
        if opportunity.is_some() && self.table.takes_back(seat, &text) {
            return Some(false);
        }
        if let Some(plan) = observation.usual_plan().filter(|_| person.plans) {
            observation.set_order(&mut person.orders, &Line::parse(&plan).ok()?, Some(&text)).ok()?;
        }
        self.table.submit(NO_TIME, Actor::Player, seat, &decision, &text).ok().map(|_| true)
    }

    fn follow_orders(&mut self) -> Option<()> {
        let DailyGame { table, people, rng, .. } = self;
        while let Some(next) =
            next_ordered_move(&**table, |seat| &people[seat.index()].orders, |_| BotRng::from_rng(rng))
        {
            table.submit(NO_TIME, next.by, next.seat, &next.decision, &next.text).ok()?;
            people[next.seat.index()].orders = next.orders_after;
        }
        Some(())
    }

    fn share_surviving(&self, counts: impl Fn(&Person) -> bool) -> f64 {
        let Stage::Finished(outcome) = &self.table.ledger().stage else { return 0.0 };
        let survivors = outcome.survivors.iter().filter(|seat| counts(&self.people[seat.index()])).count();
        survivors as f64 / self.people.iter().filter(|person| counts(person)).count() as f64
    }
}

impl CostTally {
    fn add(&mut self, game: &DailyGame) {
        self.days.add(game.days);
        self.visits.add(game.visits.into());
        self.mails.add(game.mails.into());
        self.survived.add(game.share_surviving(|_| true));
    }

    fn costs(&self) -> Costs {
        let Estimate { value: days, interval: days_ci } = self.days.mean();
        let Estimate { value: visits, interval: visits_ci } = self.visits.mean();
        let Estimate { value: mails, interval: mails_ci } = self.mails.mean();
        let Estimate { value: survived, interval: survived_ci } = self.survived.mean();
        Costs { days, days_ci, visits, visits_ci, mails, mails_ci, survived, survived_ci }
    }
}
