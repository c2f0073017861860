//! The position.

use super::names::{self, about};
use super::notebook::Suspects;
use super::{ask, describe, ending, notebook};
use crate::engine::{Observation, Opportunity, Seat};
use crate::games::antidote::{
    Answer, Antidote, Call, Card, MOST_TURNS, Offer, Phase, Purpose, Redacted, Secrets, Slot, Task, Terms, View, seated,
};
use crate::present::{Audience, Block, Row, Scene, Words};
use crate::say;

/// For all the notes of one offer. Only many long ones are cut, and the history has them whole.
const NOTES_BYTES: usize = 1500;

pub fn scene(observation: &Observation<Antidote>, audience: &Audience) -> Scene {
    let view = &observation.view;
    if view.round == 0 {
        return Scene { lead: vec![Block::Text(audience.words.get("antidote-not-dealt"))], ..Scene::default() };
    }
    if matches!(view.phase, Phase::Over {} | Phase::Dealing {}) {
        return result(view, audience);
    }
    let (words, suspects) = (audience.words, Suspects::of(observation));
    let mut scene = Scene {
        lead: Vec::new(),
        hand: view.hand.iter().map(|card| suspects.face(*card, words)).collect(),
        detail: notebook::notebook(observation, audience),
        rest: workstations(view, audience),
    };
    // An onlooker has no choice to make, so the status lines come first.
    let status = Block::List([progress(view, audience), secrets(view, audience)].concat());
    if view.seat.is_some() { &mut scene.rest } else { &mut scene.lead }.push(status);
    if let Some(offer) = view.offer() {
        let (terms, answers) = (offer_terms(offer, audience), answers(view, offer, audience));
        match view.task {
            // The question itself gives the terms.
            Some(Task::Answer) => {
                scene.lead.extend(note_of(&offer.terms, words));
                scene.rest.extend([Block::Heading(words.get("antidote-offer-heading")), answers]);
            }
            // The list of partners says what each deal brings, so only a lone counter is told in full.
            Some(_) if offer.opportunity() > Opportunity::Cancel => {
                scene.lead.extend(counters_in_brief(view, offer, audience));
                scene.rest.splice(0..0, [Block::Heading(words.get("antidote-offer-heading")), answers, terms]);
            }
            _ => scene.lead.extend([terms, answers]),
        }
    }
    scene.lead.extend(view.seat.map(|_| known(view, &suspects, words)));
    scene.lead.extend(view.open.iter().flat_map(|secrets| open_hands(secrets, audience)));
    scene.rest.extend(ending::totals(view, audience));
    // The last round's scores are explained until everyone has had a turn. An open offer takes their place on the page.
    let is_early = view.turns_taken < u32::from(view.players());
    let last_round = view.showdowns.last().filter(|_| is_early && view.offer().is_none());
    scene.detail.extend(last_round.into_iter().flat_map(|round| ending::round(round, view, audience)));
    scene
}

/// `view` is the open one.
pub fn final_scene(view: &View, audience: &Audience) -> Scene {
    let words = audience.words;
    if view.phase == (Phase::Over {}) {
        let mut scene = result(view, audience);
        let dummy = view.open.as_ref().and_then(|secrets| dummy_row(secrets, words));
        scene.rest.extend(dummy.map(|row| Block::Rows(vec![row])));
        return scene;
    }
    let mut lead: Vec<Block> = view.open.iter().flat_map(|secrets| open_hands(secrets, audience)).collect();
    lead.extend(Some(secrets(view, audience)).filter(|lines| !lines.is_empty()).map(Block::List));
    Scene { lead, rest: [workstations(view, audience), ending::totals(view, audience)].concat(), ..Scene::default() }
}

fn result(view: &View, audience: &Audience) -> Scene {
    let earlier = view.showdowns.iter().rev().skip(1).flat_map(|round| ending::round(round, view, audience));
    Scene {
        lead: ending::result(view, audience),
        hand: Vec::new(),
        detail: earlier.collect(),
        rest: workstations(view, audience),
    }
}

/// What the viewer alone knows, in a line or two.
fn known(view: &View, suspects: &Suspects, words: Words) -> Block {
    let role = view.role().map(|role| say!(words, "antidote-known-role", role = names::role(role, words).0));
    let badge = view.badge().map(|badge| say!(words, "antidote-known-badge", formula = badge.to_string()));
    Block::Key([Some(suspects.sentence(words)), role, badge].into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn dummy_row(secrets: &Secrets, words: Words) -> Option<Row> {
    let cards = Some(names::faces(&secrets.dummy, words)).filter(|cards| !cards.is_empty())?;
    Some(Row { label: words.get("antidote-dummy-label"), cards, empty: String::new() })
}

fn open_hands(secrets: &Secrets, audience: &Audience) -> [Block; 2] {
    let words = audience.words;
    let row = |label, cards: &[Card]| Row { label, cards: names::faces(cards, words), empty: String::new() };
    let mut rows: Vec<Row> = seated(&secrets.hands).map(|(seat, hand)| row(audience.seat_label(seat), hand)).collect();
    rows.extend(dummy_row(secrets, words));
    rows.push(row(words.get("antidote-box"), &[Card::X(secrets.antidote)]));
    [Block::Heading(words.get("antidote-all-hands")), Block::Rows(rows)]
}

fn counters(offer: &Offer<Redacted<Card>>) -> impl Iterator<Item = Seat> {
    offer.addressees().filter(|seat| matches!(offer.answer(*seat), Some(Answer::Counter { .. })))
}

fn with_terms(opening: String, terms: &Terms, offer: &Offer<Redacted<Card>>, words: Words) -> String {
    let share = NOTES_BYTES / (counters(offer).count() + 1);
    let terms = Terms { note: terms.note.as_ref().map(|note| names::shortened(note, share)), ..*terms };
    [vec![opening], names::terms(&terms, words)].concat().join(" ")
}

fn offer_terms(offer: &Offer<Redacted<Card>>, audience: &Audience) -> Block {
    let opening = describe::offered(offer.proposer, offer.to, offer.card, audience);
    Block::Text(with_terms(opening, &offer.terms, offer, audience.words))
}

fn note_of(terms: &Terms, words: Words) -> Option<Block> {
    Some(Block::Hint(say!(words, "antidote-terms-note", note = terms.note.as_ref()?)))
}

fn counters_in_brief(view: &View, offer: &Offer<Redacted<Card>>, audience: &Audience) -> Vec<Block> {
    let words = audience.words;
    let seats: Vec<Seat> = counters(offer).collect();
    match (&seats[..], seats.first().and_then(|seat| offer.answer(*seat))) {
        ([only], Some(Answer::Counter { card, terms })) => {
            let counter = counter(view, offer, *only, *card, &Terms { note: None, ..*terms }, audience);
            [Block::Text(counter)].into_iter().chain(note_of(terms, words)).collect()
        }
        ([], _) => Vec::new(),
        _ => vec![Block::Text(say!(words, "antidote-counters", count = seats.len()))],
    }
}

fn counter(
    view: &View,
    offer: &Offer<Redacted<Card>>,
    seat: Seat,
    card: Redacted<Card>,
    terms: &Terms,
    audience: &Audience,
) -> String {
    let words = audience.words;
    let opening = about!(audience, seat, "antidote-tell-counter", card = names::held(card, words));
    let counter = with_terms(opening, terms, offer, words);
    let is_unmet = view.seat == Some(offer.proposer) && !ask::can_deal_with(view, offer, seat);
    if is_unmet { say!(words, "antidote-counter-unmet", sentence = counter) } else { counter }
}

/// None for an acceptance whose card the viewer cannot see.
fn card_put_forward(view: &View, offer: &Offer<Redacted<Card>>, seat: Seat, audience: &Audience) -> Option<String> {
    let words = audience.words;
    match offer.answer(seat)? {
        Answer::Accept { card: Redacted::Shown(card) } => {
            Some(about!(audience, seat, "antidote-tell-accept", card = names::mention(*card, words)))
        }
        Answer::Counter { card, terms } => Some(counter(view, offer, seat, *card, terms, audience)),
        _ => None,
    }
}

/// A line for each counter, and one for all who have answered alike.
fn answers(view: &View, offer: &Offer<Redacted<Card>>, audience: &Audience) -> Block {
    let words = audience.words;
    let put_forward = |seat| card_put_forward(view, offer, seat, audience);
    let alike = |id, answer: Option<Answer<Redacted<Card>>>| {
        let names = audience.names_of(offer.addressees().filter(|seat| offer.answer(*seat) == answer.as_ref()));
        (!names.is_empty()).then(|| words.say(id, &[("names", names.into())]))
    };
    let groups = [
        alike("antidote-accepted-by", Some(Answer::Accept { card: Redacted::Hidden })),
        alike("antidote-declined-by", Some(Answer::Decline {})),
        alike("antidote-unanswered-by", None),
    ];
    Block::List(offer.addressees().filter_map(put_forward).chain(groups.into_iter().flatten()).collect())
}

pub fn workstation(view: &View, owner: Seat, audience: &Audience) -> Row {
    let (words, slots) = (audience.words, view.workstations.get(owner.index()).into_iter().flatten());
    Row {
        label: audience.seat_label(owner),
        cards: slots.enumerate().map(|(at, slot)| names::slot_face(Slot::at(at), *slot, words)).collect(),
        empty: words.get("antidote-workstation-empty"),
    }
}

fn workstations(view: &View, audience: &Audience) -> Vec<Block> {
    let words = audience.words;
    let rows = Seat::all(view.players()).map(|owner| workstation(view, owner, audience));
    let mut blocks = vec![Block::Heading(words.get("antidote-workstations")), Block::Rows(rows.collect())];
    if view.workstations.iter().flatten().any(|slot| *slot == Some(Redacted::Hidden)) {
        let hint = if view.options.placebo { "antidote-face-down-hint-placebo" } else { "antidote-face-down-hint" };
        blocks.push(Block::Hint(words.get(hint)));
    }
    blocks
}

/// Whose turn it is, and how near the end is.
fn progress(view: &View, audience: &Audience) -> Vec<String> {
    let words = audience.words;
    let cards_left = say!(words, "antidote-cards-left", turn = view.turns_taken + 1, cards = view.hand_size);
    let mut lines = vec![activity(view, audience), cards_left];
    if view.options.is_match() {
        lines.push(say!(words, "antidote-round-of", round = view.round, rounds = view.options.rounds));
    }
    let turns_left = view.options.turns.saturating_sub(view.turns_taken);
    if view.options.turns < MOST_TURNS || turns_left < 20 {
        lines.push(say!(words, "antidote-turns-left", turns = turns_left));
    }
    if view.has_dummy() {
        lines.push(words.get("antidote-dummy-sits"));
    }
    lines
}

/// The badges and romance cards, as far as the viewer sees them.
fn secrets(view: &View, audience: &Audience) -> Vec<String> {
    let (words, mut lines) = (audience.words, Vec::new());
    for (seat, badge) in seated(&view.badges) {
        let badge = badge.and_then(Redacted::shown).map(|badge| names::formula(badge, words));
        lines.extend(badge.map(|badge| about!(audience, seat, "antidote-badge-is", formula = badge)));
    }
    lines.extend(view.badge().map(|_| words.get("antidote-badge-effect")));
    for (seat, role) in seated(&view.romances) {
        lines.extend(role.map(|role| match role.shown() {
            Some(role) => {
                about!(audience, seat, "antidote-role-is", role = names::role_in_full(role, words))
            }
            None => say!(words, "antidote-role-hidden", name = audience.name(seat)),
        }));
    }
    lines
}

fn activity(view: &View, audience: &Audience) -> String {
    match view.phase {
        Phase::Sealing { call: Call::Discard, .. } => about!(audience, view.turn, "antidote-now-discard"),
        Phase::Sealing { call: Call::Pass(side), .. } => {
            about!(audience, view.turn, "antidote-now-pass", side = side.to_string())
        }
        Phase::Placebo { owner } => about!(audience, owner, "antidote-now-placebo"),
        Phase::Trial { .. } | Phase::Picking { purpose: Purpose::Take(_), .. } => {
            audience.words.get("antidote-now-trial")
        }
        Phase::Picking { purpose: Purpose::Drink, .. } => audience.words.get("antidote-now-drink"),
        _ => about!(audience, view.turn, "antidote-now-turn"),
    }
}
