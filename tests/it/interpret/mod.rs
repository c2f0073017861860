//! What a reply's text is taken to mean. The replies here are model-written and model-labelled.

mod positions;
mod samples;
mod wording;
