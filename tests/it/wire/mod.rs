//! Mail on the wire.
