//! What decided a player's round: the cures that they let go, the X cards that they missed, and an unused syringe.

use std::ops::Range;

use super::notebook::Suspects;
use super::{ending, names, picture, scene};
use crate::engine::{EndedGame, Game, Seat, Viewer};
use crate::games::antidote::{
    Antidote, Card, CardHistory, Cause, Formula, Notice, Place, PlayerResult, Redacted, Role, Showdown, Slot, Transfer,
    View, rounds,
};
use crate::present::{Block, Moment, Review, Reviewed};
use crate::say;

/// The last ones, since an earlier loss could still be made good.
const LOSSES_SHOWN: usize = 2;

struct Round<'a, 'names> {
    game: &'a EndedGame<'a, Antidote>,
    player: &'a Reviewed<'names>,
    /// Of its notices among the game's.
    indexes: Range<usize>,
    history: CardHistory,
    antidote: Formula,
    /// None where the round was abandoned.
    showdown: Option<&'a Showdown>,
    /// By seat.
    results: Vec<PlayerResult>,
}

pub fn review(game: &EndedGame<Antidote>, player: &Reviewed) -> Vec<Review> {
    let (mut reviews, mut start) = (Vec::new(), 0);
    for (notices, number) in rounds(&game.open.notices).zip(1_u32..) {
        let indexes = start..start + notices.len();
        start = indexes.end;
        let Some(&Notice::Dealt { antidote: Redacted::Shown(antidote), .. }) = notices.first() else { continue };
        let showdown: Option<&Showdown> =
            if let Some(Notice::Opened(showdown)) = notices.last() { Some(showdown) } else { None };
        let results = showdown.map(Showdown::results).unwrap_or_default();
        let round = Round { game, player, indexes, history: CardHistory::of(notices), antidote, showdown, results };
        let mut moments: Vec<Moment> =
            round.losses().into_iter().chain(round.unused_syringe()).chain(round.unseen_cards()).collect();
        moments.retain(|_| round.turned_on_own_hand());
        moments.extend(round.wrong_drink().or_else(|| round.fatal_romance()));
        moments.sort_by_key(|moment| moment.index);
        let heading =
            game.open.view.options.is_match().then(|| say!(player.words, "antidote-round-heading", round = number));
        reviews.push(Review { heading, summary: round.summary(), moments });
    }
    reviews
}

impl Round<'_, '_> {
    fn result(&self) -> Option<&PlayerResult> {
        self.results.get(self.player.seat.index())
    }

    fn role(&self) -> Option<Role> {
        self.showdown?.hands.get(self.player.seat.index())?.role
    }

    /// False where a romance card had the player drink from elsewhere, or overruled what they drank.
    fn turned_on_own_hand(&self) -> bool {
        let drinks_elsewhere = self.role().is_some_and(|role| role.drinks_from().is_some() || role == Role::Claudius);
        let is_cured = self.drank().is_some_and(|card| self.is_cure(card));
        !drinks_elsewhere && self.result().is_none_or(|result| result.lives == is_cured)
    }

    fn drank(&self) -> Option<Card> {
        self.result()?.drank
    }

    fn is_cure(&self, card: Card) -> bool {
        card.is_number_of(self.antidote)
    }

    fn index_of(&self, transfer: &Transfer) -> usize {
        self.indexes.start + transfer.notice
    }

    /// Each movement of a number of the antidote, with the card.
    fn cures(&self) -> impl DoubleEndedIterator<Item = (Card, &Transfer)> {
        let transfers = self.history.transfers.iter();
        transfers.filter_map(|transfer| Some((transfer.card.shown().filter(|card| self.is_cure(*card))?, transfer)))
    }

    /// The cures that left the player's hand and did not end there, the latest first.
    fn lost_cures(&self) -> Vec<(Card, &Transfer)> {
        let (hand, mut seen, mut lost) = (Place::hand(self.player.seat), Vec::new(), Vec::new());
        for (card, transfer) in self.cures().rev().filter(|(_, transfer)| [transfer.from, transfer.to].contains(&hand))
        {
            if !seen.contains(&card) && transfer.from == hand {
                lost.push((card, transfer));
            }
            seen.push(card);
        }
        lost
    }

    /// Whether keeping this cure would have done more than what the player drank.
    fn was_better(&self, cure: Card) -> bool {
        self.drank().is_none_or(|drank| !self.is_cure(drank) || drank.value() < cure.value())
    }

    fn unseen(&self) -> impl Iterator<Item = Formula> {
        let formulas = self.game.open.view.deck().formulas.iter().copied();
        formulas.filter(|of| *of != self.antidote && self.history.sighting(self.player.seat, *of).is_none())
    }

    fn summary(&self) -> Vec<String> {
        let words = self.player.words;
        let mut lines = vec![say!(words, "antidote-review-antidote", formula = names::formula(self.antidote, words))];
        lines.extend(self.result().map(|result| {
            let points = names::points(result.score());
            match result.drank.map(|card| names::mention(card, words)) {
                Some(card) if result.lives => say!(self.player, "antidote-review-lived", card = card, points = points),
                Some(card) => say!(self.player, "antidote-review-died", card = card, points = points),
                None => say!(self.player, "antidote-review-drank-nothing", points = points),
            }
        }));
        let needs_working = |(_, result): &(_, &PlayerResult)| self.role().is_some() || result.lines.len() > 1;
        if let Some((showdown, result)) = self.showdown.zip(self.result()).filter(needs_working) {
            let audience = self.player.audience(self.indexes.end - 1);
            lines.push(ending::score_lines(showdown, self.player.seat, result, &audience).join(" "));
        }
        lines.extend(self.outscored());
        if !self.turned_on_own_hand() {
            return lines;
        }
        let lost: Vec<String> = self.lost_cures().iter().rev().map(|(card, _)| card.to_string()).collect();
        lines.push(match self.cures().any(|(_, transfer)| transfer.to == Place::hand(self.player.seat)) {
            false => say!(self.player, "antidote-review-never-held"),
            true if lost.is_empty() => say!(self.player, "antidote-review-lost-none"),
            true => say!(self.player, "antidote-review-lost", cards = words.list(lost)),
        });
        lines.extend(self.unseen().next().is_none().then(|| say!(self.player, "antidote-review-saw-all")));
        lines
    }

    /// Why a survivor did not win.
    fn outscored(&self) -> Option<String> {
        let winners = self.showdown?.winners();
        self.result().filter(|result| result.lives && !winners.contains(&self.player.seat))?;
        let points = names::points(self.results[winners.first()?.index()].score());
        let names = self.player.audience(self.indexes.end - 1).names_of(winners);
        Some(say!(self.player.words, "antidote-review-outscored", names = names, points = points))
    }

    /// With the player's hand and notebook as they were just before the notice at `index`.
    fn moment(&self, index: usize, title: String, hindsight: Vec<String>) -> Option<Moment> {
        let (words, view) = (self.player.words, self.game.view_before(index, Viewer::Seat(self.player.seat))?);
        let suspects = Suspects::after(&self.game.open.notices[..index], &view);
        let formulas = view.deck().formulas.iter().filter(|of| suspects.rules_out(Some(**of)));
        let ruled_out = match formulas.map(ToString::to_string).collect::<Vec<_>>() {
            none if none.is_empty() => words.get("antidote-review-ruled-out-none"),
            some => say!(words, "antidote-review-ruled-out", formulas = words.list(some)),
        };
        let position = self.player.hand_blocks(view.hand.iter().map(|card| suspects.face(*card, words)).collect());
        Some(Moment { title, index, position, known: vec![ruled_out, suspects.sentence(words)], hindsight })
    }

    /// The move by which the player put this card forward, or else the transfer's own notice.
    fn choice_of(&self, transfer: &Transfer) -> usize {
        let earlier = self.history.transfers.iter().rfind(|earlier| earlier.notice < transfer.notice);
        let mut since = earlier.map_or(self.indexes.start, |earlier| self.index_of(earlier))..self.index_of(transfer);
        let puts_it_forward = |index: &usize| match self.game.open.notices[*index] {
            Notice::Called { seat, card, .. }
            | Notice::Sealed { seat, card }
            | Notice::Offered { seat, card, .. }
            | Notice::Accepted { seat, card }
            | Notice::Countered { seat, card, .. } => (seat, card) == (self.player.seat, transfer.card),
            _ => false,
        };
        since.rfind(puts_it_forward).filter(|_| transfer.cause != Cause::Syringe).unwrap_or(self.index_of(transfer))
    }

    fn losses(&self) -> Vec<Moment> {
        let words = self.player.words;
        let moment = |(card, transfer): (Card, &Transfer)| {
            let (code, turn, audience) =
                (card.to_string(), transfer.turn, self.player.audience(self.index_of(transfer)));
            let title = match transfer.cause {
                Cause::Syringe => say!(self.player, "antidote-review-stolen", turn = turn, card = &code),
                _ => say!(self.player, "antidote-review-gave-up", turn = turn, card = &code),
            };
            let went = match transfer.to.holder().map(|holder| names::holder(holder, &audience)) {
                Some(name) if matches!(transfer.to, Place::Hand(_)) => {
                    say!(words, "antidote-review-went-to", card = &code, name = name)
                }
                _ => say!(words, "antidote-review-laid-down", card = &code),
            };
            let drinkers = Seat::all(self.game.open.view.players())
                .filter(|seat| self.results.get(seat.index()).is_some_and(|result| result.drank == Some(card)));
            let names = self.player.audience(self.indexes.end - 1).names_of(drinkers);
            let drunk = (!names.is_empty()).then(|| say!(words, "antidote-review-drunk-by", names = names));
            self.moment(self.choice_of(transfer), title, [went].into_iter().chain(drunk).collect())
        };
        let lost = self.lost_cures().into_iter().filter(|(card, _)| self.was_better(*card));
        lost.take(LOSSES_SHOWN).filter_map(moment).collect()
    }

    /// As of the player's last move that was about a card in hand.
    fn unseen_cards(&self) -> Option<Moment> {
        let (words, hand) = (self.player.words, Place::hand(self.player.seat));
        let audience = self.player.audience(self.indexes.end - 1);
        let mut unseen: Vec<Formula> = self.unseen().collect();
        let poison = self.drank().and_then(Card::formula).filter(|of| unseen.contains(of));
        unseen.sort_by_key(|of| Some(*of) != poison);
        let whereabouts = |of: &Formula| {
            let last =
                self.history.transfers.iter().rfind(|transfer| transfer.card == Redacted::Shown(Card::X(*of)))?;
            let (card, place) = (Card::X(*of).to_string(), picture::place(last.to, &audience));
            let lay = say!(words, "antidote-review-lay", card = card, place = place, turn = last.turn);
            Some(if Some(*of) == poison {
                say!(self.player, "antidote-review-would-have-warned", sentence = lay)
            } else {
                lay
            })
        };
        let hindsight: Vec<String> = unseen.iter().filter_map(whereabouts).collect();
        let last_given = self.history.transfers.iter().rfind(|transfer| transfer.from == hand)?;
        let title = say!(self.player, "antidote-review-unseen", count = unseen.len());
        self.moment(self.choice_of(last_given), title, hindsight).filter(|_| !unseen.is_empty())
    }

    /// Scores the round again with this as the player's last card, which nobody else can then have.
    fn would_live_with(&self, card: Card) -> bool {
        let Some(mut showdown) = self.showdown.cloned() else { return false };
        for hand in &mut showdown.hands {
            hand.named = hand.named.filter(|named| *named != card);
            hand.card = if hand.card == card { Card::Syringe } else { hand.card };
        }
        showdown.hands[self.player.seat.index()].card = card;
        showdown.survivors().contains(&self.player.seat)
    }

    /// Claudius may have named a poison while a cure lay beside it.
    fn wrong_drink(&self) -> Option<Moment> {
        self.result().filter(|result| !result.lives && self.role() == Some(Role::Claudius))?;
        let (words, seat) = (self.player.words, self.player.seat);
        let is_own_pick = |index: &usize| matches!(self.game.open.notices[*index], Notice::Picked { seat: picker, .. } if picker == seat);
        let (index, named) = (self.indexes.clone().rfind(is_own_pick)?, self.drank()?);
        let view = self.game.view_before(index, Viewer::Seat(seat))?;
        let (slot, cure) =
            view.lying(seat).find_map(|(slot, card)| Some((slot, card.shown().filter(|card| self.is_cure(*card))?)))?;
        let hindsight =
            say!(words, "antidote-review-other-drink", card = cure.to_string(), notation = format!("drink {slot}"));
        self.moment(index, say!(self.player, "antidote-review-named", card = named.to_string()), vec![hindsight])
    }

    /// The drawing of a romance card that went on to decide a death.
    fn fatal_romance(&self) -> Option<Moment> {
        self.result().filter(|result| !result.lives && !self.turned_on_own_hand())?;
        let (words, seat) = (self.player.words, self.player.seat);
        let index = self.indexes.clone().find(|index| self.game.open.notices[*index] == Notice::Courted { seat })?;
        let last = self.showdown?.hands[seat.index()].card;
        let (role, card) = (names::role(self.role()?, words).0, names::mention(last, words));
        let hindsight = match self.is_cure(last) {
            true => say!(words, "antidote-review-romance-cost", card = card),
            false => say!(words, "antidote-review-romance-no-matter", card = card),
        };
        self.moment(index, say!(self.player, "antidote-review-romance", role = role), vec![hindsight])
    }

    /// In this open view, the best cure that a syringe could have taken for a hand with none, if drinking it would have saved
    /// the player.
    fn rescue(&self, view: &View) -> Option<(Seat, Slot, Card)> {
        let hand = view.open.as_ref()?.hands.get(self.player.seat.index())?;
        if !hand.contains(&Card::Syringe) || view.must_discard() || hand.iter().any(|card| self.is_cure(*card)) {
            return None;
        }
        let saves = |card: &Card| self.is_cure(*card) && self.would_live_with(*card);
        let owners = Seat::all(view.players()).filter(|owner| *owner != self.player.seat);
        let lying = owners.flat_map(|owner| view.extractable(owner).map(move |(slot, card)| (owner, slot, card)));
        let useful = lying.filter_map(|(owner, slot, card)| Some((owner, slot, card.shown().filter(saves)?)));
        useful.max_by_key(|(.., card)| card.value())
    }

    /// The last turn on which one would have helped a player who was not cured.
    fn unused_syringe(&self) -> Option<Moment> {
        self.result().filter(|result| !result.drank.is_some_and(|card| self.is_cure(card)))?;
        let (words, seat, notices) = (self.player.words, self.player.seat, &self.game.open.notices);
        let is_own_action = |index: usize| {
            let is_action = match notices[index] {
                Notice::Extracted { card, .. } => !card.shown().is_some_and(|card| self.is_cure(card)),
                Notice::Called { .. } | Notice::Offered { .. } | Notice::Aimed { .. } | Notice::Courted { .. } => true,
                _ => false,
            };
            is_action && self.indexes.contains(&index) && Antidote::subject(&notices[index]) == Some(seat)
        };
        let chances = self.game.views(Viewer::Open, is_own_action).filter(|(_, view)| view.offer().is_none());
        let (index, turn, (owner, slot, card)) =
            chances.filter_map(|(index, view)| Some((index, view.turns_taken + 1, self.rescue(&view)?))).last()?;
        let (notation, code) = (format!("syringe {owner} at {slot}"), card.to_string());
        let hindsight = say!(words, "antidote-review-syringe-cure", notation = notation, card = code);
        let mut moment =
            self.moment(index, say!(self.player, "antidote-review-syringe", turn = turn), vec![hindsight])?;
        let view = self.game.view_before(index, Viewer::Seat(seat))?;
        moment.position.push(Block::Rows(vec![scene::workstation(&view, owner, &self.player.audience(index))]));
        Some(moment)
    }
}
