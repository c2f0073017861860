//! A dishonest server: it knows the secret, changes what it likes, and makes every hash fit again.

use serde_json::{Value, json};
use turnpost::engine::{Hash, Receipt, Secret};

pub fn events(file: &mut Value) -> &mut Vec<Value> {
    file["events"].as_array_mut().unwrap()
}

/// The number of the first event that has something at `pointer`.
pub fn first_with(file: &Value, pointer: &str) -> u32 {
    file["events"].as_array().unwrap().iter().position(|event| event.pointer(pointer).is_some()).unwrap() as u32 + 1
}

pub fn event(file: &mut Value, number: u32) -> &mut Value {
    &mut events(file)[number as usize - 1]
}

pub fn receipt(file: &Value, number: u32) -> Receipt {
    Receipt { number, hash: hash(&file["events"][number as usize - 1]["hash"]) }
}

fn hash(value: &Value) -> Hash {
    value.as_str().unwrap().parse().unwrap()
}

fn canonical(value: &Value) -> String {
    serde_json_canonicalizer::to_string(value).unwrap()
}

/// A copy of the file with `change` made, the events numbered afresh, and every hash recomputed.
pub fn forged(file: &Value, change: impl FnOnce(&mut Value)) -> Value {
    let mut file = file.clone();
    change(&mut file);
    let secret = file.get("secret").map(|secret| Secret::new(hash(secret).0));
    let mut head = Receipt { number: 0, hash: Hash::ORIGIN };
    for event in events(&mut file) {
        head.number += 1;
        event["public"]["number"] = json!(head.number);
        if let (Some(secret), Some(private)) = (&secret, event.get("private")) {
            event["private_digest"] = json!(secret.private_digest(head.number, &canonical(private)));
        }
        head.hash = head.hash.extend(&canonical(&event["public"]), hash(&event["private_digest"]));
        event["hash"] = json!(head.hash);
    }
    file["receipt"] = json!(head.to_string());
    file
}

/// Puts an event of the table's own before event `number`, at the time of the one before.
pub fn insert(file: &mut Value, number: u32, what: Value) {
    let mut made = event(file, number - 1).clone();
    made["public"] = json!({"number": number, "at": made["public"]["at"], "seat": null, "by": "table", "what": what});
    if let Some(private) = made.get_mut("private") {
        *private = json!({});
    }
    events(file).insert(number as usize - 1, made);
}

/// The pointer of everything inside `value`, containers and all.
pub fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(members) => members.iter().map(|(key, member)| (format!("{at}/{key}"), member)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (format!("{at}/{index}"), item)).collect(),
        _ => Vec::new(),
    };
    children
        .into_iter()
        .flat_map(|(pointer, child)| [vec![pointer.clone()], pointers(child, &pointer)].concat())
        .collect()
}

/// The least change that keeps a value's type.
pub fn nudge(value: &mut Value) {
    match value {
        Value::Null => *value = json!(1),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => *value = json!(number.as_i64().unwrap() + 1),
        Value::String(text) => {
            let last = text.pop();
            text.push(if last == Some('1') { '2' } else { '1' });
        }
        Value::Array(items) => items.push(items.last().cloned().unwrap_or(json!(1))),
        Value::Object(members) => _ = members.insert("extra".to_owned(), Value::Null),
    }
}

pub fn remove(file: &mut Value, pointer: &str) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match file.pointer_mut(parent).unwrap() {
        Value::Array(items) => _ = items.remove(key.parse().unwrap()),
        parent => _ = parent.as_object_mut().unwrap().remove(key).unwrap(),
    }
}

/// The event that a pointer lies in.
pub fn event_at(pointer: &str) -> Option<u32> {
    Some(pointer.strip_prefix("/events/")?.split('/').next()?.parse::<u32>().unwrap() + 1)
}
