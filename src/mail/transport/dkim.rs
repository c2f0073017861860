//! DKIM signatures (RFC 6376, and RFC 8463 for Ed25519), relaxed/relaxed.
//!
//! The keys and the signing are rustls's, over the ring that TLS already links, and only the
//! canonical form is written here. lettre's own signer needs the `rsa` crate, whose timing leaks
//! the key (RUSTSEC-2023-0071), and mail-auth brings a DNS resolver that signing has no use for.

use std::fmt;
use std::path::Path;

use data_encoding::BASE64;
use rustls::SignatureScheme;
use rustls::pki_types::PrivateKeyDer;
use rustls::pki_types::pem::PemObject;
use rustls::sign::Signer;
use sha2::{Digest, Sha256};

use super::{ConfigError, TransportError, server};
use crate::engine::Time;

/// Each is listed in `h=` once more than it occurs, so that adding one breaks the signature.
/// Date and Message-ID are left out, because relays such as Amazon SES replace them.
const SIGNED_HEADERS: [&str; 12] = [
    "from",
    "to",
    "cc",
    "subject",
    "reply-to",
    "in-reply-to",
    "references",
    "auto-submitted",
    "mime-version",
    "content-type",
    "list-unsubscribe",
    "list-unsubscribe-post",
];
const ED25519_KEY_BYTES: usize = 32;
const MAX_TXT_STRING_BYTES: usize = 255;

pub struct Dkim {
    signer: Box<dyn Signer>,
    public_key: Vec<u8>,
    selector: String,
    domain: String,
}

impl Dkim {
    /// Reads a private key in PEM: RSA of 2048, 3072 or 4096 bits, or Ed25519.
    pub fn load(key_file: &Path, selector: &str, domain: &str) -> Result<Dkim, ConfigError> {
        if let Some(bad) = [selector, domain].into_iter().find(|name| !server::is_dns_name(name)) {
            return Err(ConfigError(format!("a DKIM selector or domain is letters, digits, - and ., unlike {bad:?}")));
        }
        let file = key_file.display();
        let pem = server::read_pem(key_file)?;
        let unusable = || {
            ConfigError(format!(
                "{file} is not an unencrypted private key in PEM, RSA of 2048, 3072 or 4096 bits or Ed25519; \
                 make one with: openssl genrsa -out dkim.pem 2048"
            ))
        };
        let der = PrivateKeyDer::from_pem_slice(&pem).map_err(|_| unusable())?;
        let key = rustls::crypto::ring::sign::any_supported_type(&der).map_err(|_| unusable())?;
        let schemes = [SignatureScheme::RSA_PKCS1_SHA256, SignatureScheme::ED25519];
        Ok(Dkim {
            signer: key.choose_scheme(&schemes).ok_or_else(unusable)?,
            public_key: key.public_key().ok_or_else(unusable)?.to_vec(),
            selector: selector.to_owned(),
            domain: domain.to_owned(),
        })
    }

    /// Where the public key must be published, as a TXT record.
    pub fn dns_name(&self) -> String {
        format!("{}._domainkey.{}", self.selector, self.domain)
    }

    /// What that record must say.
    pub fn dns_value(&self) -> String {
        // An Ed25519 key is published bare, without the ASN.1 that goes before it.
        let skipped = if self.is_ed25519() { self.public_key.len().saturating_sub(ED25519_KEY_BYTES) } else { 0 };
        format!("v=DKIM1; k={}; p={}", self.key_type(), BASE64.encode(&self.public_key[skipped..]))
    }

    /// The record as a line of a zone file.
    pub fn dns_record(&self) -> String {
        format!("{}. IN TXT \"{}\"", self.dns_name(), join_chunks(&self.dns_value(), MAX_TXT_STRING_BYTES, "\" \""))
    }

    /// The whole `DKIM-Signature` header for a message whose lines end in CRLF.
    pub(super) fn signature(&self, message: &str, date: Time) -> Result<String, TransportError> {
        let (head, body) = message.split_once("\r\n\r\n").unwrap_or((message, ""));
        let (mut names, mut signed) = (Vec::new(), String::new());
        let headers = relaxed_headers(head);
        for wanted in SIGNED_HEADERS {
            if let Some((name, value)) = headers.iter().find(|(name, _)| name == wanted) {
                signed.push_str(&format!("{name}:{value}\r\n"));
                names.push(wanted);
            }
        }
        names.extend(SIGNED_HEADERS);
        let tags = format!(
            "v=1; a={}-sha256; c=relaxed/relaxed; t={};\r\n d={}; s={};\r\n h={};\r\n bh={};\r\n b=",
            self.key_type(),
            date.utc().timestamp().max(0),
            self.domain,
            self.selector,
            names.chunks(4).map(|line| line.join(":")).collect::<Vec<_>>().join(":\r\n "),
            BASE64.encode(&Sha256::digest(relaxed_body(body))),
        );
        signed.push_str(&format!("dkim-signature:{}", collapse_whitespace(&tags)));
        let signature = self.sign(signed.as_bytes())?;
        Ok(format!("DKIM-Signature: {tags}{}\r\n", join_chunks(&BASE64.encode(&signature), 72, "\r\n ")))
    }

    fn sign(&self, data: &[u8]) -> Result<Vec<u8>, TransportError> {
        let signed = if self.is_ed25519() { self.signer.sign(&Sha256::digest(data)) } else { self.signer.sign(data) };
        signed.map_err(|error| TransportError::Config(format!("the DKIM key cannot sign: {error}")))
    }

    fn is_ed25519(&self) -> bool {
        self.signer.scheme() == SignatureScheme::ED25519
    }

    fn key_type(&self) -> &'static str {
        if self.is_ed25519() { "ed25519" } else { "rsa" }
    }
}

impl fmt::Debug for Dkim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dkim({})", self.dns_name())
    }
}

fn relaxed_headers(head: &str) -> Vec<(String, String)> {
    let unfolded = head.replace("\r\n ", " ").replace("\r\n\t", " ");
    let headers = unfolded.lines().filter_map(|line| line.split_once(':'));
    headers.map(|(name, value)| (name.to_ascii_lowercase(), collapse_whitespace(value))).collect()
}

/// The body ends with the last MIME boundary, so it has no empty lines at its end to drop.
fn relaxed_body(body: &str) -> String {
    let relaxed = |line: &str| {
        let words = line.split([' ', '\t']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let indent = if line.starts_with([' ', '\t']) && !words.is_empty() { " " } else { "" };
        format!("{indent}{words}\r\n")
    };
    body.lines().map(relaxed).collect()
}

fn collapse_whitespace(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn join_chunks(ascii: &str, length: usize, between: &str) -> String {
    ascii.as_bytes().chunks(length).map(String::from_utf8_lossy).collect::<Vec<_>>().join(between)
}
