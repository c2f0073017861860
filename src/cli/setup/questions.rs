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
        print(format!("{} (it is not shown){usual}: ", self.text))?;
        let typed = if stdin().is_terminal() { Some(rpassword::read_password()?) } else { line()? };
        typed.filter(|typed| !typed.is_empty()).or(self.usual.clone()).ok_or_else(|| self.unanswered())
    }

    fn unanswered(&self) -> Failure {
        Failure::usage(format!("a question got no answer. Answer it, or give {}", self.flag))
    }
}

/// Gives None at the end of the input.
fn line() -> Outcome<Option<String>> {
    let line = stdin().lines().next().transpose()?;
    // A terminal has echoed the end of the line itself.
    if !stdin().is_terminal() {
        print("\n")?;
    }
    Ok(line)
}
