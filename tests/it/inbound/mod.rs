//! Reading the mail that arrives. The samples are written here, after the habits of real clients.

mod clients;
mod commands;
mod encodings;
mod headers;
pub mod machines;
mod properties;

use turnpost::mail::inbound::{BOTTOM_MARK, Inbound, Reply, TOP_MARK, read};

const HEAD: &str = "From: Ada <Ada@Example.org>\nTo: play+abc123@club.example\nSubject: Re: Your turn\n";
/// The text of a turn mail. Nothing may ever be read from it.
const OURS: &str = "It is your turn. For example, reply:\n\ndiscard B1\npass left B1\n\nhelp";

fn marked() -> String {
    format!("{TOP_MARK}\n\n{OURS}\n\n{BOTTOM_MARK}")
}

fn prefixed(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}")).collect::<Vec<_>>().join("\n")
}

fn mail(content_type: &str, body: &str) -> Vec<u8> {
    format!("{HEAD}Content-Type: {content_type}\n\n{body}\n").replace('\n', "\r\n").into_bytes()
}

fn inbound(raw: impl AsRef<[u8]>) -> Inbound {
    read(raw.as_ref(), Some("play@club.example"))
}

fn reply(raw: impl AsRef<[u8]>) -> Reply {
    match inbound(raw) {
        Inbound::Reply(reply) => reply,
        other => panic!("not a reply: {other:?}"),
    }
}

fn lines(raw: impl AsRef<[u8]>) -> Vec<String> {
    reply(raw).lines.into_iter().map(|line| line.text).collect()
}

fn plain(body: &str) -> Vec<u8> {
    mail("text/plain; charset=utf-8", body)
}

fn html(body: &str) -> Vec<u8> {
    mail("text/html; charset=utf-8", body)
}
