//! A turn mail holds what decides the move, and little else.

use rand::SeedableRng;
use scraper::{Html, Selector};
use turnpost::engine::{BotKind, BotRng, Span};
use turnpost::present::Language;
use turnpost::service::actions::SeatAction;
use turnpost::service::table;

use super::{addressed_to, app, first_turn, only};
use crate::support::{act, link_in};
use crate::transport::sink::Received;

impl Received {
    pub fn lines(&self) -> usize {
        self.text.lines().filter(|line| !line.trim().is_empty()).count()
    }

    /// The text and the target of each link that stands for a choice.
    fn choices(&self) -> Vec<(String, String)> {
        let (document, links) = (Html::parse_document(&self.html), Selector::parse("a[href*='decision=']").unwrap());
        let read = |link: scraper::ElementRef| {
            (link.text().collect::<Vec<_>>().join(" "), link.attr("href").unwrap().to_owned())
        };
        document.select(&links).map(read).collect()
    }
}

/// Everyone plays by reply, in each language in turn. Gives the mail to those who have moved before, up to the end.
fn routine_mail(game: &str, seats: usize, options: &[&str], bot: BotKind) -> Vec<Received> {
    let (app, rng) = (app(), &mut BotRng::seed_from_u64(3));
    let game = app.table(game, &["Ada", "Boris", "Cy", "Diana", "Eva", "Farid", "Grace"][..seats], 0, options);
    for (player, language) in game.players.iter().zip(Language::all().collect::<Vec<_>>().into_iter().cycle()) {
        act::at_seat(&app.service, &player.token, SeatAction::SetLanguage(language)).unwrap();
    }
    let (mut all, mut routine, mut movers) = (app.mail(), Vec::new(), Vec::new());
    for _ in 0..90 {
        let views = game.players.iter().map(|player| (player, table::seat_view(&app.service, &player.token).unwrap()));
        let Some((player, view)) = views.into_iter().find(|(_, view)| view.position().ledger.awaits(view.seat)) else {
            break;
        };
        routine.extend(all.last().filter(|mail| movers.contains(&mail.recipient)).cloned());
        let call = addressed_to(player, &all).pop().unwrap();
        routine.extend(movers.contains(&player.address).then(|| call.clone()));
        movers.push(player.address.clone());
        all.extend(app.reply(&call, &view.position().observation.bot_move(bot, rng).unwrap()));
    }
    assert!(routine.len() > 20);
    routine
}

#[test]
fn routine_mail_has_at_most_45_lines_and_no_filler() {
    let all = [
        routine_mail("antidote", 4, &[], BotKind::Strong),
        routine_mail("antidote", 7, &["placebo=true", "romance=true", "rounds=3"], BotKind::Random),
        routine_mail("chuzhak", 4, &[], BotKind::Strong),
    ];
    for mail in all.concat() {
        assert!(mail.lines() <= 45, "{} lines:\n{}", mail.lines(), mail.text);
        let filler = ["seals a", "draws a card.", "hash of", "Move by reply"];
        assert!(filler.iter().all(|filler| !mail.text.contains(filler)), "{}", mail.text);
    }
}

#[test]
fn a_called_card_is_a_link_to_its_move_and_shows_whether_it_is_ruled_out() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [caller, player] = game.in_turn();
    caller.play_any("pass");
    let call = only(addressed_to(player, &app.mail()));
    assert!(call.subject.starts_with("Pass a card: Antidote with "));
    let hand: Vec<String> = serde_json::from_value(player.state()["view"]["hand"].take()).unwrap();
    assert_eq!(call.choices().len(), hand.len());
    for ((label, url), card) in call.choices().iter().zip(&hand) {
        let is_ruled_out = hand.contains(&format!("{}X", &card[..1]));
        assert!(label.starts_with(card) && label.contains("ruled out") == is_ruled_out, "{label}");
        assert!(call.text.contains(url) && url.ends_with(&format!("move=pass+left+{card}")), "{url}");
    }
    app.browser().get(&call.choices()[0].1).expect(200, &format!("Pass {} to", hand[0])).press("Play this move");
    assert!(!player.is_awaited());
}

#[test]
fn on_a_players_own_turn_a_card_leads_to_the_page_with_that_card_chosen() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let ([caller], (label, url)) = (game.in_turn(), call.choices().remove(1));
    let card = label.split(' ').next().unwrap();
    let page = app.browser().get(&url);
    assert_eq!(page.form("Pass left").value("w0"), Some(card));
    assert_eq!(page.press("Offer…").form("Make the offer").value("w0"), Some(card));
    page.press("Discard").expect(200, &format!("You have sealed {card}"));
    caller.play("unseal");
    assert_eq!(app.browser().get(&url).move_forms()[0].value("w0"), None, "an old link chooses nothing");
}

#[test]
fn in_chuzhak_each_reachable_square_is_a_link_and_nothing_else_is() {
    let app = app();
    let (game, call) = first_turn(&app, "chuzhak");
    let [player] = game.in_turn();
    assert_eq!(call.choices().len(), 4, "the start squares");
    let call = app.ask(&call, &player.legal("start"));
    assert!(call.text.find("  a  b  c").unwrap() < call.text.find("Your hand").unwrap());
    let mut moves = Vec::new();
    for (_, url) in call.choices() {
        let page = app.browser().get(&url);
        match url.split_once("pick=") {
            None => moves.push(page.expect(200, "Play U").form("Play this move").value("move").unwrap().to_owned()),
            Some((_, square)) => {
                let ways = page.texts(".paths > div").into_iter().find(|ways| ways.contains(&format!("to {square}")));
                assert!(ways.as_ref().unwrap().starts_with(page.form("Move").value("w0").unwrap()));
                let ways = page.texts(".paths label").into_iter().filter(|way| way.contains(&format!("to {square}")));
                moves.extend(ways.map(|way| format!("move {}", way.split(' ').take(2).collect::<Vec<_>>().join(" "))));
            }
        }
    }
    let mut legal: Vec<String> = serde_json::from_value(player.state()["legal_moves"].take()).unwrap();
    legal.retain(|text| text.starts_with("move"));
    [&mut legal, &mut moves].into_iter().for_each(|list| list.sort());
    assert_eq!(moves, legal);
}

#[test]
fn everyone_is_mailed_their_seat_and_hand_once_when_the_game_starts() {
    for (id, bots) in [("antidote", 0), ("antidote", 4), ("chuzhak", 1)] {
        let app = app();
        let game = app.fresh_table(id, &["Ada", "Bo", "Cy"], bots, &[]);
        app.pass(Span::minutes(1));
        let all = app.mail();
        for player in &game.players {
            let mail = only(addressed_to(player, &all));
            assert_eq!(mail.subject.starts_with("The game has begun"), !player.is_awaited());
            assert!(link_in(&mail, "/s/").ends_with(&player.token.path()));
            let hand: Vec<String> = serde_json::from_value(player.state()["view"]["hand"].take()).unwrap();
            let (_, shown) = mail.text.split_once("Your hand").unwrap();
            assert!(hand.iter().all(|card| shown.contains(card)), "{}", mail.text);
        }
    }
}
