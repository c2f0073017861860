//! Antidote's rules, notation, bots and secrecy.

mod conformance;
