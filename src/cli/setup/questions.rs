//! Asking at the terminal. Each question is also a flag, and is then not asked.

use std::io::{IsTerminal, stdin};

use crate::cli::{Failure, Outcome, print};

pub struct Question<'a> {
    pub text: &'a str,
    pub flag: &'static str,
    /// It is the flag's value, if that was given.
    pub given: &'a Option<String>,
    /// An empty answer takes this.
    pub usual: Option<String>,
}

impl Question<'_> {
    /// Asks again while `read` refuses the answer.
    pub fn ask<T>(&self, read: impl Fn(&str) -> Result<T, String>) -> Outcome<T> {
        if let Some(given) = self.given {
            return read(given.trim()).map_err(|why| Failure::usage(format!("{}: {why}", self.flag)));
        }
        let usual = self.usual.as_ref().map(|usual| format!(" [{usual}]")).unwrap_or_default();
        loop {
            print(format!("{}{usual}: ", self.text))?;
            let typed = line()?;
            let answer = typed.as_deref().map(str::trim).filter(|typed| !typed.is_empty()).or(self.usual.as_deref());
            match (answer.map(&read), typed.is_some()) {
                (Some(Ok(value)), _) => return Ok(value),
                (Some(Err(why)), true) => print(format!("That will not do: {why}.\n"))?,
                (None, true) => {}
                (_, false) => return Err(self.unanswered()),
            }
        }
    }

    /// Neither the answer nor the usual one is shown.
    pub fn ask_in_secret(&self) -> Outcome<String> {
        if let Some(given) = self.given {
            return Ok(given.clone());
        }
        let usual = if self.usual.is_some() { " [as before]" } else { "" };
        loop {
            print(format!("{} (it is not shown){usual}: ", self.text))?;
            let typed =
                if is_asked_in_person() { Some(rpassword::read_password().map_err(|_| stopped())?) } else { line()? };
            // Spaces come along when a password is pasted. One that truly ends in a space is given by its flag.
            let answer = typed.as_deref().map(str::trim).filter(|typed| !typed.is_empty()).or(self.usual.as_deref());
            match (answer, &typed) {
                (Some(answer), _) => return Ok(answer.to_owned()),
                (None, None) => return Err(self.unanswered()),
                (None, Some(_)) => {}
            }
        }
    }

    fn unanswered(&self) -> Failure {
        Failure::usage(format!("a question got no answer. Answer it, or give {}", self.flag))
    }
}

pub fn is_asked_in_person() -> bool {
    stdin().is_terminal()
}

fn stopped() -> Failure {
    Failure::new("setup was stopped, and has written nothing")
}

/// Gives None at the end of a script's input. At a terminal, that end means that its user wants to stop.
fn line() -> Outcome<Option<String>> {
    let line = stdin().lines().next().transpose()?;
    match (is_asked_in_person(), line) {
        (true, None) => Err(stopped()),
        (true, line) => Ok(line),
        // No terminal has echoed the end of the line.
        (false, line) => print("\n").map(|()| line),
    }
}
