//! What a season's links show: an entrant's own, and the one that anyone may join by.

use super::season::Season;
use crate::service::signer::unverified_id;
use crate::service::{Account, EntrantId, Error, Membership, Result, SeasonId, Service};
use crate::store::Conn;
use crate::store::entrants::{self, EntrantRow};
use crate::store::seasons::{self, SeasonRow};

pub struct EntryView {
    pub season: Season,
    pub path: String,
    pub membership: Membership,
}

/// The entrant whose own link this is.
pub fn authenticate(service: &Service, conn: &mut Conn, token: &str) -> Result<EntrantRow> {
    let found = entrants::find(conn, EntrantId(unverified_id(token).ok_or(Error::BadLink)?))?;
    found.filter(|entrant| service.signer.matches(token, &service.links.entry_token(entrant))).ok_or(Error::BadLink)
}

pub fn entry(service: &Service, token: &str) -> Result<EntryView> {
    service.read(|conn| {
        let entrant = authenticate(service, conn, token)?;
        let row = seasons::find(conn, &entrant.season_id)?.ok_or(Error::BadLink)?;
        Ok(EntryView {
            season: Season::of(&row, service.now())?,
            path: service.links.entry_path(&entrant),
            membership: entrant.membership,
        })
    })
}

pub fn require_code(service: &Service, season: &SeasonRow, code: &str) -> Result<()> {
    let expected = service.links.season_join_code(&season.id, season.join_generation);
    if service.signer.matches(code, &expected) { Ok(()) } else { Err(Error::BadLink) }
}

/// The season behind a join link, and the path of the visitor's own entry if they are on its roster or were removed.
pub fn join_view(
    service: &Service,
    id: &SeasonId,
    code: &str,
    visitor: Option<&Account>,
) -> Result<(Season, Option<String>)> {
    service.read(|conn| {
        let row = seasons::find(conn, id)?.ok_or(Error::NotFound)?;
        require_code(service, &row, code)?;
        let entered = visitor.map_or(Ok(Vec::new()), |visitor| entrants::of_account(conn, visitor.id))?;
        let own = entered.iter().find(|entrant| entrant.season_id == *id && entrant.membership != Membership::Left);
        Ok((Season::of(&row, service.now())?, own.map(|own| service.links.entry_path(own))))
    })
}
