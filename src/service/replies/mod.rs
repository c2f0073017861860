//! Mail that arrives: moves by reply, and bounces.
