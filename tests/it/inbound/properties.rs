//! What holds for any mail. `PROPTEST_CASES` makes a run longer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use turnpost::catalog::Edition;
use turnpost::engine::Line;
use turnpost::mail::inbound::{BOTTOM_MARK, Inbound, TOP_MARK, sort_lines};

use super::clients::{ATTRIBUTIONS, HEADINGS, HTML_LAYOUTS};
use super::machines::report;
use super::{OURS, html, inbound, lines, mail, marked, plain, prefixed};

/// Text that could stand in a mail of ours, since players' talk does.
fn quotable() -> impl Strategy<Value = String> {
    let talk =
        ["discard B1", "", "-- ", "\"", "help", "say a line that is long enough to be wrapped by most clients, help"];
    let pieces = [&talk[..], &ATTRIBUTIONS, &HEADINGS, &[TOP_MARK, BOTTOM_MARK, OURS]].concat();
    prop::collection::vec(select(pieces), 1..12).prop_map(|pieces| pieces.join("\n"))
}

fn samples() -> Vec<Vec<u8>> {
    let quoted = format!("offer R3 to 2 \"для \nвас\"\n\n{}\n{}", ATTRIBUTIONS[1], prefixed("> ", &marked()));
    let parts = format!(
        "--b\nContent-Transfer-Encoding: quoted-printable\n\n{quoted}=D0=\n--b\n\
         Content-Type: text/html; charset=euc-kr\nContent-Transfer-Encoding: base64\n\naGVscA==\n--b--"
    );
    let mut samples = vec![
        mail("text/plain; format=flowed; delsp=yes", &quoted),
        mail("multipart/alternative; boundary=b\nReferences: <a@b> <c@d>\nCc: =?utf-8?b?0K8=?= <a@b>", &parts),
        report("Action: failed\nStatus: 5.1.1", "Content-Type: message/rfc822\n\nMessage-ID: <a@b>\n"),
    ];
    samples.extend(HEADINGS.map(|heading| plain(&format!("help\n{heading}\n{}", marked()))));
    samples.extend(HTML_LAYOUTS.map(|(_, layout)| html(&layout.replace("OURS", &marked()).replace("MINE", "help"))));
    samples
}

/// A sample with some stretches replaced by random bytes or by a copy of another stretch.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let edit = (any::<Index>(), 0..12usize, prop::collection::vec(any::<u8>(), 0..3), any::<Index>(), 0..40usize);
    (select(samples()), prop::collection::vec(edit, 1..8)).prop_map(|(mut raw, edits)| {
        for (at, removed, noise, from, copied) in edits {
            let (at, from) = (at.index(raw.len()), from.index(raw.len()));
            let inserted = if noise.is_empty() { raw[from..raw.len().min(from + copied)].to_vec() } else { noise };
            raw.splice(at..raw.len().min(at + removed), inserted);
        }
        raw
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_between_the_marks_is_fresh_however_it_is_wrapped(
        text in quotable(),
        width in 4..90usize,
        prefixes in prop::collection::vec(select(&["", "> ", ">>", "\t", "| ", "# ", "* "][..]), 1..4),
    ) {
        let wrapped = textwrap::fill(&format!("{TOP_MARK}\n{text}\n{BOTTOM_MARK}"), width);
        let quote = wrapped.lines().zip(prefixes.iter().cycle()).map(|(line, prefix)| format!("{prefix}{line}\n"));
        let body = format!("egg f7\n\n{}", quote.collect::<String>());
        prop_assert_eq!(lines(plain(&body)), ["egg f7"]);
        prop_assert_eq!(lines(mail("text/plain; format=flowed", &body)), ["egg f7"]);
        let escaped = body.replace('<', "&lt;").replace('\n', "<br>");
        prop_assert_eq!(lines(html(&escaped)), ["egg f7"]);
    }

    #[test]
    fn nothing_quoted_is_fresh(text in quotable(), heading in select(&HEADINGS[..]), (_, layout) in select(&HTML_LAYOUTS[..])) {
        let escaped = text.replace('<', "&lt;").replace('\n', "<br>");
        for raw in [
            plain(&format!("egg f7\n\n{}", prefixed("> ", &text))),
            plain(&format!("egg f7\n\n{heading}\n\nredraw UU UR\n{text}")),
            html(&layout.replace("MINE", "egg f7").replace("OURS", &format!("redraw UU UR<br>{escaped}"))),
        ] {
            let found = lines(&raw);
            prop_assert!(found.iter().all(|line| line == "egg f7"), "{found:?} in {}", String::from_utf8_lossy(&raw));
        }
    }

    #[test]
    fn a_damaged_mail_gives_clean_lines_or_none(raw in damaged()) {
        if let Inbound::Reply(reply) = inbound(&raw) {
            prop_assert!(reply.lines.iter().all(|line| !line.text.is_empty() && !line.text.contains(char::is_control)));
            for command in sort_lines(&reply.lines, Edition::find("antidote").unwrap().phrasebook()).commands {
                prop_assert!(command.text.ends_with(command.rest()));
            }
        }
    }

    #[test]
    fn any_line_parses_to_words_or_is_refused(typed in "(\\PC|[ \"“”,.\\t\u{200d}]){0,40}") {
        if let Ok(line) = Line::parse(&typed) {
            prop_assert!(!line.words.is_empty() && line.words.iter().all(|word| !word.is_empty() && !word.contains(' ')));
        }
    }
}
