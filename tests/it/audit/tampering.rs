//! Changes made to an export by someone who leaves the hashes as they are.

use serde_json::{Value, json};

use super::forger::{event, event_at, events, nudge, pointers, remove};
use super::{fault, recorded, recorded_text, verify, verify_bytes};

fn changed(file: &Value, change: impl FnOnce(&mut Value)) -> Value {
    let mut file = file.clone();
    change(&mut file);
    file
}

/// Every `stride`-th place in the file is changed, and then taken out.
fn every_change_fails(name: &str, stride: usize) {
    let file = recorded(name);
    let places = pointers(&file, "").into_iter().filter(|pointer| !pointer.starts_with("/names"));
    for pointer in places.step_by(stride) {
        let nudged = fault(verify(&changed(&file, |file| nudge(file.pointer_mut(&pointer).unwrap()))));
        let removed = fault(verify(&changed(&file, |file| remove(file, &pointer))));
        if let Some(number) = event_at(&pointer) {
            assert_eq!((nudged.0, removed.0), (Some(number), Some(number)), "{pointer}: {nudged:?}, {removed:?}");
        }
    }
}

#[test]
fn every_value_of_an_ended_table_is_checked() {
    every_change_fails("lobby-abandoned", 1);
    every_change_fails("chuzhak-interrupted", 7);
    every_change_fails("antidote-abandoned", 5);
}

#[test]
fn every_value_of_a_running_table_is_checked() {
    every_change_fails("antidote-running", 1);
}

#[test]
fn a_dropped_added_or_moved_event_is_named() {
    for file in [recorded("antidote-abandoned"), recorded("antidote-running")] {
        let last = file["events"].as_array().unwrap().len();
        let after = |change: &dyn Fn(&mut Vec<Value>)| fault(verify(&changed(&file, |file| change(events(file)))));
        assert_eq!(after(&|events| _ = events.remove(6)), (Some(7), "audit-out-of-place"));
        assert_eq!(after(&|events| events.insert(6, events[5].clone())), (Some(7), "audit-out-of-place"));
        assert_eq!(after(&|events| events.swap(6, 7)), (Some(7), "audit-out-of-place"));
        assert_eq!(after(&|events| events.truncate(last - 1)), (Some(last as u32), "audit-ends-early"));
        assert_eq!(after(&|events| events.clear()), (Some(1), "audit-no-events"));
    }
}

#[test]
fn an_ended_table_cannot_lose_its_secret() {
    let mut file = recorded("antidote-abandoned");
    let wrong = changed(&file, |file| nudge(&mut file["secret"]));
    assert_eq!(fault(verify(&wrong)), (Some(1), "audit-wrong-secret"));
    remove(&mut file, "/secret");
    assert_eq!(fault(verify(&file)), (Some(1), "audit-secret-missing"));
    events(&mut file).iter_mut().for_each(|event| remove(event, "/private"));
    let last = events(&mut file).len() as u32;
    assert_eq!(fault(verify(&file)), (Some(last), "audit-secret-missing"));
}

#[test]
fn a_null_is_not_the_same_as_no_key() {
    let file = recorded("antidote-running");
    assert_eq!(fault(verify(&changed(&file, |file| file["secret"] = Value::Null))), (None, "audit-unreadable"));
    let private = changed(&file, |file| event(file, 3)["private"] = Value::Null);
    assert_eq!(fault(verify(&private)), (Some(3), "audit-secret-missing"));
    let draw = changed(&file, |file| event(file, 3)["public"]["draw"] = Value::Null);
    assert_eq!(fault(verify(&draw)), (Some(3), "audit-broken-chain"));
    let unknown = changed(&file, |file| file["comment"] = Value::Null);
    assert_eq!(fault(verify(&unknown)), (None, "audit-unreadable"));
}

#[test]
fn another_spelling_of_a_number_or_a_key_said_twice_is_refused() {
    let text = recorded_text("antidote-abandoned");
    let cases = [
        (r#""format": 1"#, r#""format": 1.0"#, None),
        (r#""format": 1"#, r#""format": 1, "format": 1"#, None),
        (r#""number":2,"#, r#""number":2.0,"#, Some(2)),
        (r#""number":2,"#, r#""number":2e0,"#, Some(2)),
        (r#""number":2,"#, r#""number":9,"number":2,"#, Some(2)),
        (r#""number":2,"#, r#""numb\u0065r":2,"number":2,"#, Some(2)),
        (r#""turns":500"#, r#""turns":500.0"#, Some(1)),
        (r#""turns":500"#, r#""turns":9007199254740993"#, Some(1)),
        (r#""private":{}"#, r#""private":{},"private":{}"#, Some(1)),
    ];
    for (was, now, event) in cases {
        let reason = if event.is_some() { "audit-malformed" } else { "audit-unreadable" };
        assert_eq!(fault(verify_bytes(text.replacen(was, now, 1).as_bytes(), &[])), (event, reason), "{now}");
    }
}

#[test]
fn an_object_cannot_be_passed_off_in_another_shape() {
    let file = recorded("lobby-abandoned");
    let keys = ["public", "private", "private_digest", "hash"];
    let listed = changed(&file, |file| *event(file, 2) = json!(keys.map(|key| event(file, 2)[key].clone())));
    assert_eq!(fault(verify(&listed)), (Some(2), "audit-not-an-event"));
    // Some releases of serde_json read this as the JSON in the string.
    let wrapped = changed(&file, |file| event(file, 2)["private"] = json!({"$serde_json::private::RawValue": "{}"}));
    assert!(verify(&wrapped).is_err());
}

#[test]
fn names_are_free_to_change() {
    let file = recorded("antidote-abandoned");
    let names = |names: Value| verify(&changed(&file, |file| file["names"] = names)).unwrap().names;
    assert_eq!(names(json!(["A\u{202e}da\r\nL", 7, "Bo"])), ["Ada L", "", "Bo"]);
    assert!(names(json!({"1": "Ada"})).is_empty());
    assert!(verify(&changed(&file, |file| remove(file, "/names"))).unwrap().names.is_empty());
}
