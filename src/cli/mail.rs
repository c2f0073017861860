//! The mail settings and commands.

use std::path::Path;

use clap::{Args, Subcommand};

use super::{Failure, Outcome};
use crate::mail;
use crate::mail::wire::Sender;

#[derive(Args)]
#[command(next_help_heading = "Mail")]
pub struct MailSettings {
    /// smtps://user:pass@host, smtp://host:587?tls=required or smtp://127.0.0.1:2525 [default: the local mailbox]
    #[arg(long, env = "TURNPOST_SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,
    /// Who mail is from
    #[arg(long, env = "TURNPOST_FROM", value_name = "MAILBOX", default_value = "Turnpost <turnpost@localhost>")]
    from: Sender,
}

impl MailSettings {
    /// URLs are read here and not by clap, which would print a refused one with its password.
    pub fn read(&self, ca_file: Option<&Path>) -> Outcome<mail::Settings> {
        let smtp = self.smtp_url.as_deref().filter(|url| !url.is_empty()).map(str::parse).transpose();
        Ok(mail::Settings {
            from: self.from.clone(),
            smtp: smtp.map_err(|error| Failure::usage(format!("--smtp-url: {error}")))?,
            ca_file: ca_file.map(Path::to_owned),
            ..mail::Settings::default()
        })
    }
}

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Outcome {
        match self {}
    }
}
