//! Chuzhak in words and shapes.
