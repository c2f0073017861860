//! Mail that has arrived, so that the same message acts once.
