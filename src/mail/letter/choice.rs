//! The three things that open a letter: what just happened, what its reader knows, and their choice.

use std::collections::BTreeMap;

use super::{Context, Link, Section, Target};
use crate::engine::{DecisionId, Verb};
use crate::present::{Block, Board, Face, Form, Input, Path, Scene};
use crate::service::outbox::SeatNews;
use crate::{paths, say};

pub(super) struct DecisionLinks<'a> {
    pub news: &'a SeatNews,
    pub decision: &'a DecisionId,
    pub ctx: Context<'a>,
}

/// A board with more choices than `most_links` has none, so that the mail is not clipped.
pub(super) fn sections(news: &SeatNews, scene: &Scene, most_links: usize, ctx: Context) -> Vec<Section> {
    let (position, words) = (news.view.position(), ctx.words);
    let recap =
        Some(position.recap(news.recap_since(), words).join(" ")).filter(|text| !text.is_empty()).map(Block::Text);
    let mut sections: Vec<Section> = recap.into_iter().chain(scene.lead.clone()).map(Section::Block).collect();
    let hand = |target: &dyn Fn(&Face) -> Option<Target>| {
        (!scene.hand.is_empty()).then(|| cards(words.get("your-hand"), &scene.hand, target))
    };
    let Some(decision) = position.decision().filter(|_| news.can_move_on()) else {
        sections.extend(hand(&|_| None));
        return sections;
    };
    let (choice, forms) = (DecisionLinks { news, decision: &decision, ctx }, position.forms(words));
    let usual = Form::usual(&forms).map(|(verb, form)| (verb, form, &form.inputs[..]));
    match usual {
        Some((verb, form, [Input::Cards { cards: offered, .. }])) => {
            let target = |face: &Face| {
                let (value, _) = offered.iter().find(|(_, offered)| offered == face)?;
                Some(Target::Move(choice.confirm_url(&spelt(verb, value))))
            };
            if offered.iter().all(|(_, face)| scene.hand.contains(face)) {
                sections.push(cards(say!(words, "mail-choose-card", action = &form.title), &scene.hand, &target));
            } else {
                let faces: Vec<Face> = offered.iter().map(|(_, face)| face.clone()).collect();
                sections.extend([cards(form.title.clone(), &faces, &target)].into_iter().chain(hand(&|_| None)));
            }
        }
        Some((verb, _, [input @ (Input::Board(board) | Input::Paths { board, .. })])) => {
            let paths = if let Input::Paths { paths, .. } = input { &paths[..] } else { &[] };
            sections.retain(|section| !matches!(section, Section::Block(Block::Board(_))));
            sections.insert(0, choice.board(verb, board, paths, most_links));
            sections.extend(hand(&|_| None));
        }
        _ => {
            let is_offered =
                |face: &Face| forms.iter().any(|(_, form)| form.cards().iter().any(|(_, card)| card == face));
            sections.extend(hand(&|face| is_offered(face).then(|| Target::Seat(choice.pick_url(&face.code)))));
        }
    }
    // Cards that are moves come before the buttons, and others after.
    let is_reference = |section: &Section| matches!(section, Section::Cards { cards, .. } if !cards.iter().any(|(_, to)| matches!(to, Some(Target::Move(_)))));
    let place = sections.iter().position(is_reference).unwrap_or(sections.len());
    let shortcuts = position.observation.shortcuts();
    let others = choice.other_verbs(&forms, &shortcuts, usual.map(|(verb, ..)| verb));
    sections.splice(place..place, [choice.shortcuts(shortcuts, false), others]);
    sections
}

fn cards(label: String, faces: &[Face], target: &dyn Fn(&Face) -> Option<Target>) -> Section {
    Section::Cards { label, cards: faces.iter().map(|face| (face.clone(), target(face))).collect() }
}

fn spelt(verb: &Verb, value: &str) -> String {
    format!("{} {value}", verb.word)
}

impl DecisionLinks<'_> {
    fn url(&self, path: &str, chosen: (&str, &str)) -> String {
        self.ctx.links.url(&paths::with_query(path, [("decision", self.decision.as_str()), chosen]))
    }

    fn confirm_url(&self, text: &str) -> String {
        let url = self.url(&paths::confirm(&self.news.view.token), ("move", text));
        let has_other_sender = self.news.held().is_some_and(|held| held.sender.is_some());
        if has_other_sender { format!("{url}&held={}", self.news.mail.0) } else { url }
    }

    fn pick_url(&self, pick: &str) -> String {
        self.url(&self.news.view.token.path(), ("pick", pick))
    }

    /// Where a decision has buttons, each kind of move that they and the cards leave out gets a link to its form.
    fn other_verbs(&self, forms: &[(Verb, Form)], shortcuts: &[String], usual: Option<&Verb>) -> Section {
        let is_left_out = |verb: &Verb| {
            let goes_by = |text: &str| text.split(' ').take(2).map(str::to_owned).collect::<Vec<_>>();
            let has_button = |text: &String| shortcuts.iter().any(|shortcut| goes_by(shortcut) == goes_by(text));
            !shortcuts.is_empty() && usual != Some(verb) && !verb.moves().iter().all(has_button)
        };
        let link = |(verb, form): &(Verb, Form)| Link {
            label: format!("{}…", form.title),
            url: self.url(&self.news.view.token.path(), ("open", verb.id)),
        };
        Section::Shortcuts(forms.iter().filter(|(verb, _)| is_left_out(verb)).map(link).collect())
    }

    pub fn shortcuts(&self, moves: Vec<String>, with_notation: bool) -> Section {
        let link = |text: String| {
            let sentence = self.news.view.position().explain(&text, self.ctx.words)?.sentence;
            let label = if with_notation { format!("{text}: {sentence}") } else { sentence };
            Some(Link { label, url: self.confirm_url(&text) })
        };
        Section::Shortcuts(moves.into_iter().filter_map(link).collect())
    }

    /// A square where several paths end leads to the seat's page, which asks for the card.
    fn board(&self, verb: &Verb, board: &Board, paths: &[Path], most_links: usize) -> Section {
        let link = |square: &String| {
            let url = match paths.iter().filter(|path| path.to == *square).collect::<Vec<_>>()[..] {
                [] => self.confirm_url(&spelt(verb, square)),
                [only] => self.confirm_url(&spelt(verb, &only.pick.value)),
                _ => self.pick_url(square),
            };
            (square.clone(), url)
        };
        let squares = board.cells().filter_map(|cell| cell.choice.as_ref());
        let links = if squares.clone().count() <= most_links { squares.map(link).collect() } else { BTreeMap::new() };
        Section::Board { board: board.clone(), links, paths: paths.to_vec() }
    }
}
