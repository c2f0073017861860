//! The mail edge.

pub mod inbound;
pub mod wire;
