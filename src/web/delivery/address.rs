//! Confirming a change of address.

use askama::Template;

use crate::person::Address;
use crate::service::Result;
use crate::web::frame::{Page, Reply, Visit};

#[derive(Template)]
#[template(path = "delivery/address.html")]
struct AddressPage<'a> {
    page: Page<'a>,
    old: &'a Address,
    new: Address,
}

pub(super) fn show(visit: &mut Visit) -> Result<Reply> {
    let new = visit.service.peek_new_address(visit.param("token"), visit.visitor())?;
    let page = Page::new(visit, visit.words.get("mail-new-address"));
    Reply::html(&AddressPage { page, old: &visit.member()?.address, new })
}

pub(super) fn confirm(visit: &mut Visit) -> Result<Reply> {
    let moved = visit.service.confirm_new_address(visit.param("token"), visit.member()?);
    visit.then(moved.map(|()| "/account/mail?saved".to_owned()), show)
}
