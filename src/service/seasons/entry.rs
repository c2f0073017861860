//! What a season's links show: an entrant's own, and the one that anyone may join by.

use super::season::{Season, next_of};
use crate::refusal;
use crate::service::signer::unverified_id;
use crate::service::{Account, Answer, EntrantId, Error, Membership, Result, SeasonId, Service, Status};
use crate::store::Conn;
use crate::store::entrants::{self, EntrantRow};
use crate::store::invitations::{self, InvitationRow};
use crate::store::seasons::{self, SeasonRow};

pub struct EntryView {
    pub season: Season,
    pub path: String,
    pub membership: Membership,
    pub shout: String,
    pub asks_out: bool,
    pub next: Option<SeasonId>,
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
            shout: entrant.shout,
            asks_out: entrant.asks_out,
            next: next_of(conn, &row)?,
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
        if let Some(visitor) = visitor.filter(|_| own.is_none() && row.stage == Status::Lobby) {
            let is_known = entered.iter().any(|entrant| entrant.season_id == *id);
            if !is_known && is_uninvited(&invitations::to_season(conn, id)?, visitor) {
                return Err(refusal!("season-was-removed").into());
            }
        }
        Ok((Season::of(&row, service.now())?, own.map(|own| service.links.entry_path(own))))
    })
}

/// Someone whose invitation the organiser has withdrawn needs a new one, whatever link they have.
pub fn is_uninvited(invited: &[InvitationRow], player: &Account) -> bool {
    let latest = invited.iter().rfind(|invitation| invitation.address == player.address);
    latest.is_some_and(|invitation| invitation.answer == Answer::Removed)
}
