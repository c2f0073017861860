//! History, exports and imports.
