//! What stands beside a choice: what just happened, what the player knows, and what a move will do.

use serde_json::json;
use turnpost::engine::{Game, Line, Viewer};
use turnpost::games::antidote::Antidote;
use turnpost::present::{Ask, Input, Presenter, Scene, Tone};

use super::lab::Lab;
use super::presenter::{as_seat, lab, lines};

fn recap(lab: &Lab, seat: u8) -> Vec<String> {
    as_seat(seat, |audience| Antidote::recap(&lab.observation(seat), 0, &[], audience))
}

fn scene(lab: &Lab, seat: u8) -> Scene {
    as_seat(seat, |audience| Antidote::scene(&lab.observation(seat), audience))
}

fn ask(lab: &Lab, seat: u8) -> Ask {
    as_seat(seat, |audience| Antidote::ask(&lab.observation(seat), audience).unwrap())
}

fn explained(lab: &Lab, seat: u8, text: &str) -> String {
    let mv = Antidote::parse(&Line::parse(text).unwrap()).unwrap();
    as_seat(seat, |audience| Antidote::explain(&lab.observation(seat), &mv, audience).unwrap().sentence)
}

#[test]
fn the_recap_gives_the_card_that_came_and_what_it_rules_out() {
    let mut lab = lab();
    lab.all("pass left", "R3 OX M3");
    assert_eq!(recap(&lab, 3), ["Bo passes you OX. That rules out Osler’s Oil (O)."]);
    assert_eq!(recap(&lab, 2), ["Ada passes you R3."]);
    lab.play(2, "offer C2 to 1");
    lab.play(1, "accept NX");
    assert_eq!(recap(&lab, 2)[1], "You give Ada C2 and get NX. That rules out Serum-N (N).");
    assert_eq!(recap(&lab, 1), ["You give Bo NX and get C2."]);
    lab.all("discard", "B1 NX W2");
    let expected = ["Bo passes you OX. That rules out Osler’s Oil (O).", "Everyone discards: B1, W2 and 1 face down."];
    assert_eq!(recap(&lab, 3), expected, "a lesson outlasts the routine that follows it");
    lab.play(1, "syringe 2 at 1");
    assert!(recap(&lab, 2).last().unwrap().starts_with("Ada uses a syringe to take NX from position 1 of your"));
    lab.play(2, "syringe 3");
    assert!(recap(&lab, 3).last().unwrap().ends_with("from your hand, and leaves you the syringe."));
    assert!(recap(&lab, 2).last().unwrap().starts_with("You draw "));
}

#[test]
fn the_recap_begins_with_what_a_plan_did_and_does_not_tell_it_as_the_players_own() {
    let mut lab = Lab::new("", &["R3 B1 NX", "N1 O1 OX", "O2 W1 W2"]);
    lab.all("pass left", "NX O1 O2");
    lab.play(2, "offer N1 to 3");
    lab.play(3, "decline");
    let with_plan = |seat, ordered: &[usize]| {
        as_seat(seat, |audience| Antidote::recap(&lab.observation(seat), 0, ordered, audience))
    };
    assert_eq!(with_plan(2, &[2]), ["Your plan gave up O1.", "It got you NX.", "That rules out N."]);
    assert_eq!(with_plan(3, &[6]), ["Your plan declined an offer.", "Bo passes you O1."]);
}

#[test]
fn the_recap_says_that_a_deal_went_to_another() {
    let mut lab = Lab::new("", &["R3 B1 NX", "N1 O1 OX", "O2 W1 W2"]);
    lab.play(1, "offer B1 to all");
    lab.play(2, "accept N1");
    lab.play(3, "accept W1");
    lab.play(1, "deal 3");
    assert_eq!(recap(&lab, 2), ["Ada deals with Cy, so you keep your card."]);
}

#[test]
fn the_recap_gives_the_romance_card_drawn_and_how_a_round_ended() {
    let mut lab = Lab::new("romance=true rounds=3", &["R1 NX", "N2 OX", "B3 CX"]);
    lab.impose(json!({"drew": {"seat": 2, "role": "hermia"}}));
    assert!(recap(&lab, 2)[0].starts_with("You draw the romance card Hermia. You drink your left neighbour’s"));
    assert_eq!(recap(&lab, 1), [""; 0]);
    lab.all("discard", "NX OX CX");
    let expected = "Round 1 is over. The antidote is Rubiximab (R). You live, and score +1. Ada wins the round.";
    assert_eq!(recap(&lab, 1), [expected]);
}

#[test]
fn ruled_out_cards_are_marked_in_the_hand_and_in_every_chooser() {
    let lab = Lab::new("", &["N1 R3 NX syringe", "N2 C2 OX B1", "O1 W2 M3 CX"]);
    let Scene { lead, hand, .. } = scene(&lab, 1);
    assert_eq!(lines(&lead), ["Could be the antidote: O, R, C, B, W, M."]);
    let marked = hand.iter().filter(|face| face.tone == Tone::Faint && face.name == "ruled out");
    assert_eq!(marked.map(|face| &*face.code).collect::<Vec<_>>(), ["N1", "NX"]);

    let (observation, mut choosers) = (lab.observation(1), 0);
    let forms = as_seat(1, |audience| {
        [Antidote::forms(&observation, audience), Antidote::order_forms(&observation, &Default::default(), audience)]
    });
    for input in forms.concat().into_iter().flat_map(|(_, form)| form.inputs) {
        let labels: Vec<(String, String)> = match input {
            Input::Cards { cards, .. } => cards.into_iter().map(|(value, face)| (value, face.name)).collect(),
            Input::Select { picks, .. } => picks.into_iter().map(|pick| (pick.value, pick.label)).collect(),
            other => panic!("{other:?}"),
        };
        choosers += usize::from(labels.iter().any(|(value, _)| value.contains("N1")));
        for (value, label) in labels {
            let is_of_n = value.split(' ').any(|word| ["N1", "NX"].contains(&word)) || value == "wanting N";
            assert_eq!(label.contains("ruled out") && !value.contains("spare"), is_of_n, "{value}: {label}");
        }
    }
    assert!(choosers >= 6, "{choosers}");
}

#[test]
fn a_missing_move_is_explained() {
    let mut lab = lab();
    lab.play(1, "offer NX to all promising x wanting W");
    assert_eq!(ask(&lab, 2).headline, "Ada offers an X card");
    assert!(ask(&lab, 2).text.ends_with("No card of yours fits, so you can only counter or decline."));
    assert!(!ask(&lab, 3).text.contains("No card"));
    lab.play(2, "counter C2 wanting M");
    assert!(ask(&lab, 1).text.starts_with("No deal is possible yet"));
    lab.play(3, "decline");
    assert!(ask(&lab, 1).text.contains("no deal is possible"));
    let answers = lines(&scene(&lab, 1).lead);
    assert!(answers[0].starts_with("Bo counters") && answers[0].ends_with("No card of yours fits."), "{answers:?}");
    assert!(lines(&scene(&lab, 1).rest).contains(&"Declined: Cy.".to_owned()));
}

#[test]
fn a_move_is_explained_in_a_sentence() {
    let mut lab = lab();
    assert_eq!(explained(&lab, 1, "pass right B1"), "Call a pass to the right, and hand B1 to Cy.");
    assert_eq!(explained(&lab, 1, "syringe 2"), "Use a syringe to draw a random card from Bo’s hand.");
    lab.play(1, "offer R3 to all wanting x");
    assert_eq!(
        explained(&lab, 2, "accept OX"),
        "Accept with OX. If Ada deals with you, you get a face-down card for it."
    );
    lab.play(2, "accept OX");
    assert_eq!(explained(&lab, 1, "deal 2"), "Give Bo R3, and get an X card.");
    assert_eq!(explained(&lab, 1, "deal 2 B1"), "Give Bo B1, and get an X card.");
}

#[test]
fn a_game_that_stops_halfway_shows_every_card_and_nobodys_turn() {
    let mut lab = lab();
    lab.all("discard", "NX OX CX");
    let open = lab.table.observation(Viewer::Open).unwrap();
    let Scene { lead, hand, detail, rest } = as_seat(2, |audience| Antidote::final_scene(&open, audience));
    let shown = lines(&[lead, detail, rest].concat()).join("\n");
    for expected in ["Ada (seat 1): R3 (), B1 (), syringe ()", "In the box: RX", "Cy (seat 3): CX (1, face down)"] {
        assert!(shown.contains(expected), "{shown}");
    }
    assert!(hand.is_empty() && !shown.contains("turn") && !shown.contains("antidote"), "{shown}");
}
