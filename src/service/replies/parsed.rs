//! A player's mail, as far as it can be read without looking at the table.

use crate::catalog::interpret::{self, Stakes, TextLine};
use crate::engine::{Hash, Refusal};
use crate::service::{Command, Enquiry, OwnerRequest, Signer};

#[derive(Default)]
pub struct ParsedReply {
    pub message_id: String,
    /// The address that it claims to come from, in lower case.
    pub sender: Option<String>,
    /// The name that stands beside that address.
    pub sender_name: String,
    pub commands: Vec<Command>,
    /// Every line that is no command. Any move is among them.
    pub text: Vec<TextLine>,
    /// Some people type their move in one of these two by mistake.
    pub signature: Vec<TextLine>,
    pub subject: Vec<TextLine>,
    pub wrote_in_quote: bool,
    pub wants_help: bool,
    pub wants_status: bool,
    pub enquiries: Vec<Enquiry>,
    pub wants_tables: bool,
    pub requests: Vec<OwnerRequest>,
    /// Why a line that asks for a new table cannot be read.
    pub mistake: Option<Refusal>,
    /// Some line names a card, a square or a move.
    pub may_have_move: bool,
}

impl ParsedReply {
    /// Whether it asks for something that only a seat's own answer can give.
    pub fn concerns_seat(&self) -> bool {
        self.may_have_move
            || !self.commands.is_empty()
            || self.wants_help
            || self.wants_status
            || !self.enquiries.is_empty()
    }

    /// Whether it asks for something that `correspondence` deals with, whatever mail it answers.
    pub fn concerns_account(&self) -> bool {
        self.wants_tables || !self.requests.is_empty() || self.mistake.is_some()
    }

    pub fn consent(&self, stakes: Stakes) -> Option<bool> {
        interpret::consent(&self.text, stakes)
    }

    /// It tells the same mail when it comes again. Its lines count too, since some clients give an edited draft the id of
    /// the mail before it.
    pub(in crate::service) fn fingerprint(&self, signer: &Signer, token: &str) -> Hash {
        let text = self.text.iter().chain(&self.signature).map(|line| line.text.as_str());
        let lines = self.commands.iter().map(|command| command.typed.as_str()).chain(text);
        let asked = (!self.enquiries.is_empty() || !self.requests.is_empty())
            .then(|| serde_json::json!([&self.enquiries, &self.requests]).to_string());
        let identity = [token, &self.message_id].into_iter().chain(lines).chain(asked.as_deref());
        signer.derive("reply", &identity.map(str::as_bytes).collect::<Vec<_>>())
    }

    pub(super) fn with_signature(&self) -> Vec<TextLine> {
        let signature = self.signature.iter().map(|line| TextLine { in_signature: true, ..line.clone() });
        self.text.iter().cloned().chain(signature).collect()
    }
}
