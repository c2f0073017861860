//! Real mail programs from Debian's packages, each started on loopback in a folder of its own and
//! stopped when dropped. They work for root and for an ordinary user.

mod aiosmtpd;
mod dovecot;
mod keys;

use std::process::Command;

pub use aiosmtpd::{Aiosmtpd, Tls};
pub use dovecot::{Dovecot, TOKEN, TOKEN_USER};
pub use keys::{Authority, DkimKey};

/// Debian's own, which sees Debian's modules.
const PYTHON: &str = "/usr/bin/python3";
pub const USER: &str = "play@club.example";
/// Awkward on purpose, for URLs and for IMAP's quoting.
pub const PASSWORD: &str = "p@ss/\"w\\rd#1";

fn url(scheme: &str, password: &str, port: u16) -> String {
    let encoded = |text| percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC);
    format!("{scheme}://{}:{}@127.0.0.1:{port}", encoded(USER), encoded(password))
}

/// Runs a program that must succeed, and gives what it printed.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}
