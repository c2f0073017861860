//! The real app on a free port, a browser that fills in its forms, and the real binary.

pub mod act;
mod app;
mod binary;
mod browser;
mod database;
mod players;

pub use app::{App, Options};
pub use binary::{Program, Server};
pub use browser::{Browser, Contents, Form, Page};
pub use database::{Scratch, fold_stored};
pub use players::{Game, Player, address, link_in};
