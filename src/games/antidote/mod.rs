//! Antidote.
