//! Antidote's rules.
