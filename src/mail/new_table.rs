//! Reads a mail that asks for a new table: `new antidote rounds=3 bots=1`, with friends in Cc.

use super::inbound::Reply;
use crate::catalog::Edition;
use crate::engine::{BotKind, OptionKind, Refusal, text};
use crate::person::{Address, Contact, ContactList, MAX_NAME_CHARS};
use crate::present::{Language, Words};
use crate::refusal;
use crate::service::TablePlan;

/// A greeting may stand above the command.
const LINES_SEARCHED: usize = 3;

/// What follows the word `new`.
struct NewLine {
    words: Vec<String>,
    edition: Option<&'static Edition>,
}

fn is_listed(word: &str, list: &str) -> bool {
    let word = word.trim_matches(['.', '!', ':']).to_lowercase();
    Language::all().any(|language| Words::new(language).get(list).split(", ").any(|listed| listed == word))
}

fn edition_named(word: &str) -> Option<&'static Edition> {
    let word = word.trim_matches(['.', '!', ':', '"', '“', '”', '«', '»']).to_lowercase();
    let titles = |edition: &Edition| {
        Language::all().map(|language| edition.title(Words::new(language)).to_lowercase()).collect::<Vec<_>>()
    };
    Edition::all().find(|edition| edition.id == word || titles(edition).contains(&word))
}

/// Options are parted by spaces or commas, and may have spaces around their `=`.
fn split_options(line: &str) -> Vec<String> {
    let joined = line.split(['=', '＝']).map(str::trim).collect::<Vec<_>>().join("=");
    joined.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

impl NewLine {
    fn read(line: &str) -> Option<NewLine> {
        let mut words = split_options(line).into_iter();
        words.next().filter(|first| is_listed(first, "typed-new"))?;
        let words: Vec<String> = words.filter(|word| !is_listed(word, "typed-new-fillers")).collect();
        Some(NewLine { edition: words.first().and_then(|word| edition_named(word)), words })
    }
}

/// Gives None for a mail that asks for no table. Nobody at one of `own` addresses is invited.
pub fn read(mail: &Reply, own: &[Address], language: Language) -> Option<Result<TablePlan, Refusal>> {
    let lines: Vec<&str> = mail.lines.iter().map(|line| line.text.as_str()).collect();
    let in_body =
        lines.iter().take(LINES_SEARCHED).enumerate().find_map(|(place, line)| Some((place, NewLine::read(line)?)));
    let (command, below, name) = match (in_body, NewLine::read(&mail.subject)) {
        (Some((_, body)), Some(subject)) if body.edition.is_none() && subject.edition.is_some() => {
            (subject, &lines[..], "")
        }
        (Some((place, body)), subject) => {
            let is_command = subject.is_some_and(|subject| subject.edition.is_some() || subject.words.is_empty());
            (body, &lines[place + 1..], if is_command || mail.parent.is_some() { "" } else { mail.subject.as_str() })
        }
        (None, subject) => (subject?, &lines[..], ""),
    };
    Some(
        plan(mail, &command, below, name, language)
            .and_then(|plan| Ok(TablePlan { invitees: invitees(mail, below, own)?, ..plan })),
    )
}

fn plan(mail: &Reply, command: &NewLine, below: &[&str], name: &str, language: Language) -> Result<TablePlan, Refusal> {
    let edition = match (command.edition, command.words.first()) {
        (Some(edition), _) => edition,
        (None, Some(word)) => Edition::find(&text::cut_to_width(word, MAX_NAME_CHARS))?,
        (None, None) => return Err(refusal!("new-needs-game")),
    };
    let mut plan = TablePlan {
        game: edition.id.to_owned(),
        options: Vec::new(),
        name: name.chars().take(MAX_NAME_CHARS).collect(),
        bots: 0,
        bot_kind: BotKind::default(),
        invitees: Vec::new(),
        host: Some(mail.from_name.clone()).filter(|name| !name.contains('@')).unwrap_or_default(),
    };
    // A long command is wrapped, and some people give each option a line.
    let of_options =
        below.iter().map(|line| split_options(line)).filter(|words| words.iter().all(|word| word.contains('=')));
    for word in command.words[1..].iter().cloned().chain(of_options.flatten()).filter(|word| !word.contains('@')) {
        take_option(&mut plan, edition, word.trim_end_matches(['.', '!']))?;
    }
    attach_file(&mut plan, edition, mail, language)?;
    Ok(plan)
}

fn take_option(plan: &mut TablePlan, edition: &Edition, word: &str) -> Result<(), Refusal> {
    let is_flag =
        edition.options.iter().any(|spec| spec.kind == OptionKind::Flag && spec.key.eq_ignore_ascii_case(word));
    let shown = text::cut_to_width(word, MAX_NAME_CHARS);
    let (key, value) = word
        .split_once('=')
        .or(is_flag.then_some((word, "true")))
        .ok_or_else(|| refusal!("new-not-an-option", word = &shown))?;
    let bad = |expected: &str| {
        refusal!("bad-option", key = key, value = text::cut_to_width(value, MAX_NAME_CHARS), expected = expected)
    };
    match key.to_lowercase().as_str() {
        "bots" | "bot" => plan.bots = value.parse().map_err(|_| bad("0, 1, 2…"))?,
        "bot-kind" => plan.bot_kind = value.parse().map_err(|_| bad("strong, random"))?,
        "name" => value.clone_into(&mut plan.name),
        key => plan.options.push((key.to_owned(), value.to_owned())),
    }
    Ok(())
}

/// The attachment is the game's file, whatever the command calls it.
fn attach_file(plan: &mut TablePlan, edition: &Edition, mail: &Reply, language: Language) -> Result<(), Refusal> {
    let Some(spec) = edition.options.iter().find(|spec| spec.kind == OptionKind::File) else { return Ok(()) };
    let was_named =
        plan.options.extract_if(.., |(key, name)| key == spec.key && !edition.is_built_in(name)).count() > 0;
    match &mail.attachments[..] {
        [] if was_named => return Err(refusal!("new-attach-file")),
        [] => {}
        [file] => plan.options.push((spec.key.to_owned(), edition.option_file(spec.key, file, language)?)),
        _ => return Err(refusal!("new-one-file")),
    }
    Ok(())
}

fn invitees(mail: &Reply, below: &[&str], own: &[Address]) -> Result<Vec<Contact>, Refusal> {
    let in_header = |(name, address): &(String, String)| Ok(Contact { name: name.clone(), address: address.parse()? });
    let in_headers: Vec<Contact> = mail.recipients.iter().map(in_header).collect::<Result<_, Refusal>>()?;
    // An address may also follow the command on its own line.
    let command_lines =
        mail.lines.iter().map(|line| &line.text).chain([&mail.subject]).filter(|line| NewLine::read(line).is_some());
    let beside = command_lines.flat_map(|line| split_options(line)).filter(|word| word.contains('@'));
    let listed =
        below.iter().filter(|line| line.contains('@') && NewLine::read(line).is_none()).map(|line| (*line).to_owned());
    let all = ContactList::write(&in_headers) + &listed.chain(beside).collect::<Vec<_>>().join("\n");
    let mut contacts = ContactList::read(&all)?.contacts;
    // The sender may be trying the game out with other addresses of their own, so only ours go by their mailbox.
    let is_sender =
        |address: &Address| mail.from.as_deref().and_then(|from| from.parse().ok()).as_ref() == Some(address);
    contacts.retain(|contact| {
        !is_sender(&contact.address) && !own.iter().any(|ours| ours.shares_mailbox_with(&contact.address))
    });
    Ok(contacts)
}
