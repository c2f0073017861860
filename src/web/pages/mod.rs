//! The pages that players use.

mod account;
mod confirm;
mod decision;
mod feed;
mod home;
mod host;
pub(super) mod invitation;
mod join;
mod language;
mod mailbox;
mod new_table;
mod notes;
mod orders;
mod page_budget;
mod rematch;
mod seat;
mod seat_options;
mod sign_in;
mod table;
mod talk;
mod votes;

use actix_web::web::ServiceConfig;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(seat::routes)
        .configure(seat_options::routes)
        .configure(talk::routes)
        .configure(rematch::routes)
        .configure(orders::routes)
        .configure(confirm::routes)
        .configure(home::routes)
        .configure(table::routes)
        .configure(sign_in::routes)
        .configure(new_table::routes)
        .configure(host::routes)
        .configure(notes::routes)
        .configure(invitation::routes)
        .configure(join::routes)
        .configure(account::routes)
        .configure(feed::routes)
        .configure(language::routes)
        .configure(mailbox::routes);
}

/// A path that a form asks to be sent on to. Anything that could leave this site becomes the home page.
fn local_path(asked: &str) -> String {
    let stays = asked.starts_with('/') && !asked.starts_with("//") && asked.len() <= 300;
    let plain = asked.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if stays && plain { asked.to_owned() } else { "/".to_owned() }
}
