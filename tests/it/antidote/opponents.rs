//! Players that the strong bot is measured against, and the measuring.

use rand::SeedableRng;
use turnpost::engine::{BotRng, Dice, Game, Hash, Observation, Outcome, Seat, Viewer};
use turnpost::games::antidote::{
    Addressee, Antidote, Call, Card, CardHistory, Event, Formula, Kind, Move, Notice, Style, Task, Terms, Variant,
    this_round,
};

/// So that a script's game ends.
const MOST_OFFERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    /// Calls only discards, and declines every offer.
    Discarder,
    /// Offers a worthless card to all, wanting an X.
    Beggar,
    /// Offers and accepts an X for an X.
    Trader,
    Casual,
    /// Reads the table as the strong bot does, and never trades.
    Watcher,
    /// Plays as the strong bot does, but pays with an X that its taker has seen whenever it can.
    Recycler,
    /// Plays as the strong bot does, but asks for a formula that it has ruled out.
    Bluffer,
    /// Plays as the strong bot does, but discards a spare number of a suspect, as if that were ruled out.
    Misleader,
}

impl Opponent {
    fn choose(self, seen: &Observation<Antidote>, bots: Style, rng: &mut BotRng) -> Move {
        let (view, round) = (&seen.view, this_round(&seen.notices));
        let style = match self {
            Opponent::Watcher | Opponent::Bluffer | Opponent::Misleader => bots,
            Opponent::Recycler => Style { teaching_again: 0.0, ..bots },
            _ => Style::CASUAL,
        };
        let mut least_needed = || {
            let mut called =
                Observation::<Antidote> { viewer: seen.viewer, view: view.clone(), notices: seen.notices.clone() };
            called.view.task = Some(Task::Seal(Call::Discard));
            style.choose(&called, rng).sealed_card().unwrap()
        };
        let own_offers = round
            .iter()
            .filter(|notice| matches!(notice, Notice::Offered { seat, .. } if Some(*seat) == view.seat))
            .count();
        let suspects = CardHistory::of(round).suspects(view);
        let may_offer = view.may_propose() && own_offers < MOST_OFFERS && suspects.len() > 1;
        let x = view.hand.iter().copied().find(|card| Kind::X.covers(*card));
        let junk = view.hand.iter().copied().find(|card| matches!(card, Card::Number(of, _) if !suspects.contains(of)));
        let offer = |card, promising, wanting| Move::Offer {
            card,
            to: Addressee::All,
            terms: Terms { promising, wanting: Some(wanting), note: None },
        };
        let is_fair = view
            .offer()
            .is_some_and(|offer| offer.terms.promising == Some(Kind::X) && offer.terms.wanting == Some(Kind::X));

        match (self, view.task, x, junk) {
            (Opponent::Bluffer, Some(Task::Act), _, Some(card @ Card::Number(of, _)))
                if may_offer && own_offers == 0 =>
            {
                offer(card, None, Kind::Formula(of))
            }
            (Opponent::Casual | Opponent::Recycler | Opponent::Bluffer, ..) => style.choose(seen, rng),
            (Opponent::Misleader, ..) => match (style.choose(seen, rng), spare_suspect(&view.hand, &suspects)) {
                (Move::Discard(_), Some(spare)) => Move::Discard(spare),
                (mv, _) => mv,
            },
            (Opponent::Beggar, Some(Task::Act), ..) if may_offer => {
                offer(junk.unwrap_or_else(least_needed), None, Kind::X)
            }
            (Opponent::Trader, Some(Task::Act), Some(x), _) if may_offer => offer(x, Some(Kind::X), Kind::X),
            (Opponent::Trader, Some(Task::Answer), Some(x), _) if is_fair => Move::Accept(x),
            (Opponent::Trader, Some(Task::Seal(call)), Some(_), Some(junk)) => Move::sealing(call, junk),
            (_, Some(Task::Act), ..) => Move::Discard(least_needed()),
            (_, Some(Task::Answer), ..) => Move::Decline,
            _ => style.choose(seen, rng),
        }
    }
}

/// The lower of two numbers of one suspect.
fn spare_suspect(hand: &[Card], suspects: &[Formula]) -> Option<Card> {
    let is_spare = |card: &Card| {
        let Card::Number(formula, _) = *card else { return false };
        suspects.contains(&formula) && hand.iter().any(|held| held.is_number_of(formula) && held.value() > card.value())
    };
    hand.iter().copied().find(is_spare)
}

/// A game with no log, which is several times quicker. `choose` gets each awaited seat's sight.
pub fn play(
    variant: &Variant,
    seats: u8,
    seed: u64,
    mut choose: impl FnMut(&Observation<Antidote>, &mut BotRng) -> Move,
) -> (Outcome, Vec<Event>) {
    let (mut game, mut events) = (Antidote::new(variant, seats), Vec::new());
    let (key, mut rng) = (Hash::of(&[&seed.to_be_bytes()]), BotRng::seed_from_u64(seed));
    loop {
        if let Some(outcome) = game.outcome() {
            return (outcome, events);
        }
        let event = game.advance(&mut Dice::new(key, events.len() as u32)).unwrap_or_else(|| {
            let seat = Seat::all(seats).find(|seat| game.question(*seat).is_some_and(|asked| asked.awaited)).unwrap();
            game.decide(seat, &choose(&Observation::new(&game, &events, Viewer::Seat(seat)), &mut rng)).unwrap()
        });
        game.apply(&event);
        events.push(event);
    }
}

/// Percentages of the games, for the opponent and for the mean of the bots.
#[derive(Debug, Default)]
pub struct Record {
    pub lives: f64,
    pub bots_live: f64,
    pub wins: f64,
    pub bots_win: f64,
    /// In a mean game, how many the opponent is asked.
    pub questions: f64,
}

/// The opponent takes the first seat, and the dice say who starts.
pub fn measure(opponent: Opponent, bots: Style, variant: &Variant, seats: u8, seeds: std::ops::Range<u64>) -> Record {
    let (mut record, games) = (Record::default(), seeds.clone().count() as f64);
    for seed in seeds {
        let (outcome, _) = play(variant, seats, seed, |seen, rng| {
            if seen.view.seat != Some(Seat::FIRST) {
                return bots.choose(seen, rng);
            }
            record.questions += 1.0 / games;
            opponent.choose(seen, bots, rng)
        });
        for (among, own, others) in [
            (outcome.survivors, &mut record.lives, &mut record.bots_live),
            (outcome.winners, &mut record.wins, &mut record.bots_win),
        ] {
            let bots_among = among.iter().filter(|seat| **seat != Seat::FIRST).count();
            *own += 100.0 * f64::from(among.contains(&Seat::FIRST)) / games;
            *others += 100.0 * bots_among as f64 / f64::from(seats - 1) / games;
        }
    }
    record
}
