//! The Fluent catalogues: nothing missing, nothing unused, and every translation whole.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use turnpost::engine::{Span, Time};
use turnpost::present::{Language, Words, Zone, when};

use crate::sources::files_in;

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    /// The messages that it takes in.
    references: BTreeSet<String>,
    /// The keys of each of its selectors.
    selectors: Vec<BTreeSet<String>>,
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name.to_owned())),
            InlineExpression::MessageReference { id, .. } => drop(self.references.insert(id.name.to_owned())),
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            let keys = variants.iter().map(|variant| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.to_owned(),
            });
            self.selectors.push(keys.collect());
            variants.iter().for_each(|variant| self.read_pattern(&variant.value));
        }
    }
}

fn catalogue(language: Language) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for (path, source) in
        files_in(&format!("locales/{}", language.code())).iter().filter(|(path, _)| path.ends_with(".ftl"))
    {
        let resource =
            fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(parsed) = entry {
                let mut message = Message::default();
                message.read_pattern(&parsed.value.expect("a message has a value"));
                assert!(
                    messages.insert(parsed.id.name.to_owned(), message).is_none(),
                    "`{}` stands twice",
                    parsed.id.name
                );
            }
        }
    }
    messages
}

/// Every quoted word with a hyphen in it, and whether it stands where only a message's id can.
fn ids_in_use() -> BTreeMap<String, bool> {
    let mut found = BTreeMap::new();
    for (_, source) in files_in("src").into_iter().chain(files_in("templates")) {
        let pieces: Vec<&str> = source.split('"').collect();
        for pair in pieces.windows(2) {
            let is_id =
                pair[1].contains('-') && pair[1].bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
            let before: String = pair[0].split_whitespace().collect();
            let calls = ["refusal!(", "words.get(", "words().get(", ".t(", "words,", "words(),"];
            if is_id {
                *found.entry(pair[1].to_owned()).or_default() |= calls.iter().any(|call| before.ends_with(call));
            }
        }
    }
    found
}

#[test]
fn no_message_is_missing_or_unused() {
    let (english, used) = (catalogue(Language::ENGLISH), ids_in_use());
    let missing: Vec<_> = used.iter().filter(|(id, certain)| **certain && !english.contains_key(*id)).collect();
    let is_taken_in = |id: &String| english.values().any(|message| message.references.contains(id));
    let unused: Vec<_> = english.keys().filter(|id| !used.contains_key(*id) && !is_taken_in(id)).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}\nunused: {unused:?}");
}

#[test]
fn every_language_has_the_same_messages_with_the_same_values() {
    let english = catalogue(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::all() {
        let (translated, code) = (catalogue(language), language.code());
        faults.extend(
            translated.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{code}: `{id}` is unused")),
        );
        for (id, original) in &english {
            let Some(message) = translated.get(id) else {
                faults.push(format!("{code}: `{id}` is missing"));
                continue;
            };
            // A value that only chooses a plural may go, in a language that has none.
            let may_lose = original.selectors.iter().filter(|keys| keys.contains("one")).count();
            let lost = original.variables.difference(&message.variables).count();
            if !message.variables.is_subset(&original.variables) || lost > may_lose {
                faults.push(format!(
                    "{code}: `{id}` has the values {:?}, not {:?}",
                    message.variables, original.variables
                ));
            }
            if message.references.iter().any(|other| !translated.contains_key(other)) {
                faults.push(format!("{code}: `{id}` takes in a message that is missing"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn plurals_and_dates_follow_each_language() {
    let words = |tag| Words::new(Language::from_tag(tag).unwrap());
    let days = |tag| [1, 2, 5, 11, 21, 22].map(|count| when::span(Span::days(count), words(tag))).join(", ");
    assert_eq!(days("en"), "1 day, 2 days, 5 days, 11 days, 21 days, 22 days");
    assert_eq!(days("ru"), "1 день, 2 дня, 5 дней, 11 дней, 21 день, 22 дня");
    assert_eq!(days("ko"), "1일, 2일, 5일, 11일, 21일, 22일");
    let time: Time = "2027-05-03T21:05:00Z".parse().unwrap();
    assert_eq!(when::moment(time, &Zone::named("Europe/London").unwrap(), words("en")), "Mon 3 May 2027, 22:05 BST");
    assert_eq!(when::moment(time, &Zone::named("Europe/Moscow").unwrap(), words("ru")), "вт, 4 мая 2027 г., 00:05 MSK");
    assert_eq!(when::moment(time, &Zone::named("Asia/Seoul").unwrap(), words("ko")), "2027년 5월 4일 (화) 06:05 KST");
}
