//! Antidote, by Dennis Hoyle, with both expansions. `docs/antidote.md` is the reference.

mod bot;
mod card;
mod card_history;
mod event;
mod legal;
mod menu;
mod moves;
mod orders;
mod parse;
mod phase;
mod place;
mod reader;
mod redact;
mod resolve;
mod score;
mod setup;
mod state;
mod trade;
mod view;

use std::ops::RangeInclusive;

pub use bot::Style;
pub use card::{Card, Formula, Kind, Redacted};
pub use card_history::{CardHistory, Cause, Place, Transfer, rounds, this_round};
pub use event::{Call, Event, GenericEvent, Notice, Take};
pub use menu::{Deal, LaidCard, MenuItem, Promise};
pub use moves::Move;
pub use orders::{Accept, CardList, Dealing, Listed, OrderItem, OrderKind, Orders, Plan, UNTIL_MY_TURN};
pub use phase::{Failure, Phase, Purpose, Task};
pub use place::{Holder, Reach, Side, Slot};
pub use redact::seated;
pub use score::{LastHand, PlayerResult, Reason, Role, Showdown, outcome};
pub use setup::{Deck, MOST_TURNS, Variant};
pub use state::Antidote;
pub use trade::{Addressee, Answer, EnforcedTerms, Offer, Terms};
pub use view::{Secrets, View};

use crate::engine::{Dice, Game, Line, Outcome, Question, Refusal, Seat, Viewer};
use crate::refusal;

impl Game for Antidote {
    const ID: &'static str = "antidote";
    const RULES: u32 = 1;
    const VERBS: &'static [&'static str] = parse::VERBS;

    type Options = Variant;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Notice = Notice;
    type MenuItem = MenuItem;

    fn seats(options: &Variant) -> RangeInclusive<u8> {
        if options.has_expansion() { 3..=7 } else { 2..=7 }
    }

    fn new(options: &Variant, seats: u8) -> Self {
        Antidote::undealt(*options, seats)
    }

    fn parse(line: &Line) -> Result<Move, Refusal> {
        parse::parse(line)
    }

    fn decide(&self, seat: Seat, mv: &Move) -> Result<Event, Refusal> {
        self.view(Viewer::Seat(seat)).allows(mv)?;
        self.event_for(seat, mv).ok_or_else(|| refusal!("not-possible-now"))
    }

    fn advance(&self, dice: &mut Dice) -> Option<Event> {
        self.next_event(dice)
    }

    fn apply(&mut self, event: &Event) {
        self.apply_event(event);
    }

    fn question(&self, seat: Seat) -> Option<Question> {
        let task = self.phase.task(seat, self.turn)?;
        let opportunity = match &self.phase {
            Phase::Trading(offer) if task == Task::Listen => Some(offer.opportunity()),
            _ => None,
        };
        Some(Question { topic: self.topic, awaited: task.is_awaited(), opportunity })
    }

    fn outcome(&self) -> Option<Outcome> {
        if matches!(self.phase, Phase::Over {}) { outcome(&self.showdowns) } else { None }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn notice(event: &Event, viewer: Viewer) -> Notice {
        redact::Redactor(viewer).notice(event)
    }

    fn subject(notice: &Notice) -> Option<Seat> {
        use GenericEvent::*;
        match *notice {
            Called { seat, .. }
            | Sealed { seat, .. }
            | Picked { seat, .. }
            | Unsealed { seat }
            | Offered { seat, .. }
            | Accepted { seat, .. }
            | Countered { seat, .. }
            | Declined { seat }
            | Withdrew { seat }
            | Lapsed { seat }
            | Traded { seat, .. }
            | Aimed { seat, .. }
            | Stole { seat, .. }
            | Extracted { seat, .. }
            | Swapped { seat, .. }
            | Kept { seat }
            | Directed { seat, .. }
            | Courted { seat }
            | Drew { seat, .. } => Some(seat),
            Dealt { .. } | Discarded { .. } | Passed { .. } | Took { .. } | Opened(_) => None,
        }
    }

    fn menu_items(view: &View) -> Vec<MenuItem> {
        menu::items(view)
    }

    fn takes_back(event: &Event) -> bool {
        matches!(event, Event::Unsealed { .. } | Event::Withdrew { .. })
    }

    /// Taking a move back shows nothing new, so one reply may also carry its replacement.
    fn follows_on(&self, seat: Seat) -> bool {
        self.retracted == Some(seat)
    }
}
