//! Antidote in words and shapes.
