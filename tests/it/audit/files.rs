//! Exports as editors save them, and files that are no export at all.

use proptest::prelude::*;
use serde_json::{Value, json};
use turnpost::engine::audit::{MAX_DEPTH, MAX_EVENT_BYTES, MAX_EVENTS, MAX_FILE_BYTES};

use super::forger::{event, forged, pointers};
use super::{fault, recorded, recorded_text, verify, verify_bytes};

const TABLE: &str = "antidote-abandoned";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// With its keys backwards, and every character but ASCII as an escape.
fn respelt(value: &Value) -> String {
    let escape = |unit| if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04X}") };
    match value {
        Value::Object(members) => {
            let members: Vec<_> =
                members.iter().rev().map(|(key, value)| format!("\"{key}\" :\t{}", respelt(value))).collect();
            format!("{{{}}}", members.join(" ,"))
        }
        Value::Array(items) => format!("[{}]", items.iter().map(respelt).collect::<Vec<_>>().join(",")),
        plain => plain.to_string().encode_utf16().map(escape).collect(),
    }
}

#[test]
fn a_file_that_was_only_saved_again_passes() {
    let (text, file) = (recorded_text(TABLE), recorded(TABLE));
    let (marked, pretty) = (format!("\u{feff}{text}"), serde_json::to_string_pretty(&file).unwrap());
    let saved = [
        pretty.replace('\n', "\r\n").into_bytes(),
        format!("\n\n{}\n\n", respelt(&file)).into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
    ];
    let original = verify(&file).unwrap();
    for bytes in saved {
        let verified = verify_bytes(&bytes, &[]).unwrap();
        assert_eq!((&verified.ledger, &verified.names), (&original.ledger, &original.names));
    }
}

#[test]
fn text_that_is_not_unicode_is_never_guessed_at() {
    let shouting = |shout: &str| {
        let mut file = forged(&recorded("lobby-abandoned"), |file| {
            event(file, 3)["public"]["what"]["joined"]["shout"] = json!(shout);
        });
        file["names"] = json!([]);
        assert!(verify(&file).is_ok());
        file.to_string()
    };
    // Each of these, read forgivingly, would give back the very text that was hashed.
    let cyrillic = encoding_rs::WINDOWS_1251.encode(&shouting("удача")).0.into_owned();
    let replaced = format!("\u{feff}{}", shouting("\u{fffd}"));
    let (before, after) = replaced.split_once('\u{fffd}').unwrap();
    let bad_byte = [before.as_bytes(), &[0xff], after.as_bytes()].concat();
    let lone_half = [utf16(before, u16::to_le_bytes), vec![0x00, 0xd8], utf16(after, u16::to_le_bytes)].concat();
    let unmarked = utf16(&shouting("luck"), u16::to_le_bytes);
    for bytes in [cyrillic, bad_byte, lone_half, unmarked] {
        assert_eq!(fault(verify_bytes(&bytes, &[])), (None, "audit-not-unicode"));
    }
}

#[test]
fn what_is_no_export_is_told_so() {
    let text = recorded_text(TABLE);
    let cases = [
        (" \n", "audit-file-is-empty"),
        ("<!doctype html>", "audit-not-an-export"),
        ("[1]", "audit-not-an-export"),
        ("{}", "audit-unreadable"),
        (&text[..text.len() - 300], "audit-file-cut-off"),
        (&text.repeat(2), "audit-unreadable"),
        (r#"{"format": 2, "something": "new"}"#, "audit-unknown-format"),
    ];
    for (file, reason) in cases {
        assert_eq!(fault(verify_bytes(file.as_bytes(), &[])), (None, reason));
    }
}

#[test]
fn each_limit_holds() {
    let of_text = |text: String| fault(verify_bytes(text.as_bytes(), &[]));
    assert_eq!(fault(verify_bytes(&vec![0; MAX_FILE_BYTES + 1], &[])), (None, "audit-file-too-large"));
    assert_eq!(of_text("[".repeat(1_000_000)), (None, "audit-too-deep"));
    assert_eq!(of_text("{\"a\":".repeat(MAX_DEPTH + 1)), (None, "audit-too-deep"));
    let with = |key: &str, value: Value| {
        let mut file = recorded(TABLE);
        file[key] = value;
        verify(&file)
    };
    assert!(with("names", json!([format!("\\\"{}", "[".repeat(100))])).is_ok());
    assert_eq!(fault(with("events", json!(vec![0; MAX_EVENTS + 1]))), (None, "audit-too-many-events"));
    assert_eq!(fault(with("events", json!(vec![0; MAX_EVENTS]))), (Some(1), "audit-not-an-event"));
    assert_eq!(fault(with("names", json!(["a".repeat(MAX_EVENT_BYTES)]))), (None, "audit-names-too-large"));
    assert_eq!(fault(with("events", json!([{"a": "a".repeat(MAX_EVENT_BYTES)}]))), (Some(1), "audit-event-too-large"));
}

#[test]
fn text_from_a_file_is_quoted_short_and_without_controls() {
    let mut file = recorded(TABLE);
    file[format!("\u{1b}[2J\u{202e}{}", "x".repeat(5000))] = json!(1);
    let said = turnpost::service::history::explain(&verify(&file).unwrap_err(), turnpost::present::Words::english());
    assert!(said[0].len() < 400 && !said[0].contains(['\u{1b}', '\u{202e}']), "{said:?}");
}

fn odd_values() -> Vec<Value> {
    let numbers = [-1_i64, 0, 1, 2, 8, 255, 256, u32::MAX.into(), 1 << 52].map(Value::from);
    let texts = ["", "table", "bot", "syringe 9 at 255", "move UUUUUUUU west", "9999-12-31T23:59:60.999-23:59"];
    let shapes = [json!(null), json!([]), json!({}), json!({"started": {"seats": 255}}), json!({"left": {}})];
    numbers.into_iter().chain(texts.map(Value::from)).chain(shapes).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, failure_persistence: None, ..ProptestConfig::default() })]

    /// A forgery may pass, as a changed time does. What passes must be what the file says.
    #[test]
    fn no_forged_value_causes_a_panic(
        name in prop::sample::select(vec![TABLE, "antidote-running", "chuzhak-interrupted"]),
        place: prop::sample::Index,
        value in prop::sample::select(odd_values()),
    ) {
        let file = recorded(name);
        let mut places = pointers(&file, "");
        places.retain(|pointer| pointer.contains("/public/") || pointer.contains("/private/"));
        let forgery = forged(&file, |file| *file.pointer_mut(&places[place.index(places.len())]).unwrap() = value);
        if let Ok(verified) = verify(&forgery) {
            prop_assert_eq!(json!(verified.ledger.receipt().to_string()), forgery["receipt"].clone());
        }
    }

    #[test]
    fn no_damaged_byte_among_the_events_passes(place: prop::sample::Index, byte: u8) {
        let mut bytes = recorded(TABLE)["events"].to_string().into_bytes();
        let place = place.index(bytes.len());
        prop_assume!(bytes[place] != byte);
        bytes[place] = byte;
        let text = recorded_text(TABLE);
        let head = &text[..text.find("[\n").unwrap()];
        let damaged = [head.as_bytes(), &bytes, b"}"].concat();
        prop_assert!(verify_bytes(&damaged, &[]).is_err());
    }
}
