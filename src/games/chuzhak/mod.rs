//! Chuzhak.
