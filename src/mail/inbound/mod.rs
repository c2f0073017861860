//! Reads an arriving mail.

/// The first line of both parts of every mail we send. Nothing from here to [`BOTTOM_MARK`] is
/// taken for a player's own words, so our examples can never come back as moves.
pub const TOP_MARK: &str = "[[ Turnpost ]]";
/// The last line of both parts of every mail we send.
pub const BOTTOM_MARK: &str = "[[ /Turnpost ]]";
