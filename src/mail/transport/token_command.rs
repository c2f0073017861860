//! A command that prints an OAuth access token. It is run for each login, and renewing the token is its own business.

use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use super::TransportError;
use crate::engine::text;

/// It may have to ask its provider for a new token.
const LONGEST_RUN: Duration = Duration::from_secs(60);

pub(super) fn run(command: &str) -> Result<String, TransportError> {
    let failed = |cause: &str| TransportError::Config(format!("the command that prints the mail token {cause}"));
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).stdin(Stdio::null());
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(shell.output()));
    let output = receiver.recv_timeout(LONGEST_RUN).map_err(|_| failed("did not end within a minute"))?;
    let output = output.map_err(|error| failed(&format!("cannot be run: {error}")))?;
    if !output.status.success() {
        let said = text::one_line(&String::from_utf8_lossy(&output.stderr));
        return Err(failed(&format!(
            "failed ({}): run it by hand, and sign in again if it asks. It said: {said:.300}",
            output.status
        )));
    }
    let token = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    let is_token = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    if is_token { Ok(token) } else { Err(failed("must print the token alone, on one line")) }
}
