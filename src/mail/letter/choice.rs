//! The three things that open a letter: what just happened, what its reader knows, and their choice.

use std::collections::BTreeMap;

use super::{Context, Destination, Link, Section, Target, moves};
use crate::engine::{DecisionId, Field, Verb, text};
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
                choice.to_move(&spelt(verb, value)).map(Target::Move)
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
        _ if ctx.is_mail_only()
            && position.observation.shortcuts().is_empty()
            && most_links >= forms.len() * scene.hand.len() + scene.hand.len() =>
        {
            sections.extend(hand(&|_| None));
            sections.extend(choice.replies(&forms, scene));
        }
        _ => {
            let is_offered =
                |face: &Face| forms.iter().any(|(_, form)| form.cards().iter().any(|(_, card)| card == face));
            sections.extend(hand(&|face| choice.to_pick(&face.code).filter(|_| is_offered(face)).map(Target::Seat)));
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
    fn path(&self, page: &str, chosen: (&str, &str)) -> String {
        paths::with_query(page, [("decision", self.decision.as_str()), chosen])
    }

    fn to_move(&self, text: &str) -> Option<Destination> {
        let path = self.path(&paths::confirm(&self.news.view.token), ("move", text));
        let has_other_sender = self.news.held().is_some_and(|held| held.sender.is_some());
        let path = if has_other_sender { format!("{path}&held={}", self.news.mail.0) } else { path };
        self.ctx.page_or_reply(&path, text)
    }

    /// A card or a square alone is answered with the moves that it may stand for.
    fn to_pick(&self, pick: &str) -> Option<Destination> {
        self.ctx.page_or_reply(&self.path(&self.news.view.token.path(), ("pick", pick)), pick)
    }

    /// With no page to ask for the rest, each kind of move gets a row of its cards. A field before the card gives a row
    /// for each choice, and one after it takes its widest.
    fn replies(&self, forms: &[(Verb, Form)], scene: &Scene) -> Vec<Section> {
        let is_of_cards =
            |field: &Field| field.choices.iter().any(|choice| scene.hand.iter().any(|face| face.code == choice.text));
        let plain = |field: &Field| {
            Vec::from_iter(field.choices.iter().filter(|choice| !choice.with_terms).map(|choice| choice.text.clone()))
        };
        let mut rows = Vec::new();
        for (verb, form) in forms {
            let place = verb.fields.iter().position(is_of_cards).unwrap_or(0);
            let Some(field) = verb.fields.get(place) else {
                rows.push(self.shortcuts(vec![verb.word.to_owned()], false));
                continue;
            };
            let befores = place.checked_sub(1).map_or(vec![String::new()], |before| plain(&verb.fields[before]));
            let after: Vec<String> = verb.fields[place + 1..].iter().filter_map(|field| plain(field).pop()).collect();
            for before in befores {
                let text =
                    |choice: &str| text::one_line(&format!("{} {before} {choice} {}", verb.word, after.join(" ")));
                let links = plain(field)
                    .into_iter()
                    .filter_map(|choice| Link::to(choice.clone(), self.to_move(&text(&choice))));
                rows.push(Section::Replies {
                    label: format!("{}: {}", form.title, text("…")), links: links.collect()
                });
            }
        }
        rows
    }

    /// Where a decision has buttons, each kind of move that they and the cards leave out gets a link to its form.
    fn other_verbs(&self, forms: &[(Verb, Form)], shortcuts: &[String], usual: Option<&Verb>) -> Section {
        let is_left_out = |verb: &Verb| {
            let goes_by = |text: &str| text.split(' ').take(2).map(str::to_owned).collect::<Vec<_>>();
            let has_button = |text: &String| shortcuts.iter().any(|shortcut| goes_by(shortcut) == goes_by(text));
            !shortcuts.is_empty() && usual != Some(verb) && !verb.moves().iter().all(has_button)
        };
        let link = |(verb, form): &(Verb, Form)| {
            let path = self.path(&self.news.view.token.path(), ("open", verb.id));
            Link::to(format!("{}…", form.title), self.ctx.page_or_reply(&path, &moves::plainest(verb)))
        };
        Section::Shortcuts(forms.iter().filter(|(verb, _)| is_left_out(verb)).filter_map(link).collect())
    }

    pub fn shortcuts(&self, moves: Vec<String>, with_notation: bool) -> Section {
        let link = |text: String| {
            let sentence = self.news.view.position().explain(&text, self.ctx.words)?.sentence;
            let label =
                if with_notation && !self.ctx.is_mail_only() { format!("{text}: {sentence}") } else { sentence };
            Link::to(label, self.to_move(&text))
        };
        Section::Shortcuts(moves.into_iter().filter_map(link).collect())
    }

    /// A square where several paths end leads to the seat's page, which asks for the card.
    fn board(&self, verb: &Verb, board: &Board, paths: &[Path], most_links: usize) -> Section {
        let link = |square: &String| {
            let destination = match paths.iter().filter(|path| path.to == *square).collect::<Vec<_>>()[..] {
                [] => self.to_move(&spelt(verb, square)),
                [only] => self.to_move(&spelt(verb, &only.pick.value)),
                _ => self.to_pick(square),
            };
            Some((square.clone(), destination?.url))
        };
        let squares = board.cells().filter_map(|cell| cell.choice.as_ref());
        let links =
            if squares.clone().count() <= most_links { squares.filter_map(link).collect() } else { BTreeMap::new() };
        Section::Board { board: board.clone(), links, paths: paths.to_vec() }
    }
}
