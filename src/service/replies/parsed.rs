//! A player's mail, as far as it can be read without looking at the table.

use crate::catalog::interpret::TextLine;
use crate::service::{AccountRequest, Command};

#[derive(Default)]
pub struct ParsedReply {
    pub message_id: String,
    /// The address that it claims to come from, in lower case.
    pub sender: Option<String>,
    pub commands: Vec<Command>,
    /// Every line that is no command. Any move is among them.
    pub text: Vec<TextLine>,
    /// Some people type their move in one of these two by mistake.
    pub signature: Vec<TextLine>,
    pub subject: Vec<TextLine>,
    pub wrote_in_quote: bool,
    pub wants_help: bool,
    pub wants_status: bool,
    pub account_request: Option<AccountRequest>,
}

impl ParsedReply {
    pub(super) fn with_signature(&self) -> Vec<TextLine> {
        let signature = self.signature.iter().map(|line| TextLine { in_signature: true, ..line.clone() });
        self.text.iter().cloned().chain(signature).collect()
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        let text = self.text.iter().chain(&self.signature).map(|line| line.text.as_str());
        self.commands.iter().map(|command| command.typed.as_str()).chain(text)
    }
}
