//! Reads an arriving mail.
