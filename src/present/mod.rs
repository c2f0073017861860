//! Views and notices as sentences, blocks and forms, for pages and mail alike.
//!
//! A game's [`Presenter`] makes [`Block`]s and [`Form`]s. The edges draw those as page HTML, mail
//! HTML or plain text, so a game needs no template of its own.

pub mod antidote;
mod audience;
mod block;
pub mod chuzhak;
mod doer;
mod form;
pub mod hand_form;
pub mod phrasebook;
mod plan_form;
mod presenter;
mod review;
mod rules_page;
pub mod story;
pub mod when;
mod words;
mod zone;

pub use audience::Audience;
pub use block::{Block, Board, Cell, Face, Grid, Row, Tone};
pub use doer::{Doer, Role};
pub use form::{Form, Input, Path, Pick};
pub use hand_form::HandForm;
pub use phrasebook::Phrasebook;
pub use plan_form::{PlanForm, PlanPart};
pub use presenter::{Ask, Label, Pace, Presenter, Preview, Scene};
pub use review::{Moment, Review, Reviewed};
pub use words::{Language, Words};
pub use zone::Zone;
