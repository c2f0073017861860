//! A random value put in a form when it is shown, by which a second sending of it is known.

use std::fmt;

use crate::engine::Hash;

#[derive(Clone)]
pub struct Nonce(pub(super) Hash);

impl Nonce {
    pub fn fresh() -> Nonce {
        Nonce(Hash(rand::random()))
    }

    pub fn from_client(text: &str) -> Option<Nonce> {
        text.parse().ok().map(Nonce)
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.0.0
    }
}

impl fmt::Display for Nonce {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
