//! Chuzhak's rules.
