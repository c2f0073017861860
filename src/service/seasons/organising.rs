//! A season's roster, as only its organiser is shown it.

use super::attendance::Attendance;
use super::conduct::{may_replace, organiser_plays};
use crate::engine::Time;
use crate::paths;
use crate::season::Grounds;
use crate::service::screen::Screen;
use crate::service::{Account, EntrantId, Error, Guest, Membership, Result, SeasonId, Service, inviting};
use crate::store::entrants::{self, EntrantRow};
use crate::store::{invitations, seasons};

pub struct RosterView {
    pub join_url: String,
    pub entrants: Vec<Entrant>,
    pub guests: Vec<Guest>,
    /// An organiser who plays may do less.
    pub organiser_plays: bool,
}

pub struct Entrant {
    pub id: EntrantId,
    pub name: String,
    pub membership: Membership,
    /// They were carried over from a season that they did not really play.
    pub was_absent: bool,
    /// A table at which they have sat is still in play.
    pub is_playing: bool,
    /// It counts the tables that wait for them, and says since when.
    pub waits: Option<(usize, Time)>,
    pub may_be_nudged: bool,
    pub grounds: Option<Grounds>,
    pub may_be_replaced: bool,
}

pub fn roster_view(service: &Service, id: &SeasonId, organiser: &Account) -> Result<RosterView> {
    service.read(|conn| {
        let row = seasons::find(conn, id)?.ok_or(Error::NotFound)?;
        if row.organiser_id != Some(organiser.id) {
            return Err(Error::NotOwner);
        }
        let screen = Screen::load(conn, Some(organiser))?;
        let roster = screen.roster(entrants::of_season(conn, id)?);
        let attendance = Attendance::read(conn, id)?;
        let entrant = |entrant: &EntrantRow| Entrant {
            id: entrant.id,
            name: entrant.name.clone(),
            membership: entrant.membership,
            was_absent: entrant.was_absent,
            is_playing: attendance.is_playing(entrant.id),
            waits: attendance.waits(entrant.id),
            may_be_nudged: attendance.may_be_nudged(entrant.id, service.now()),
            grounds: attendance.grounds(entrant).filter(|_| entrant.membership.plays()),
            may_be_replaced: may_replace(&row, &roster, entrant, &attendance).is_ok(),
        };
        let invited = invitations::to_season(conn, id)?;
        Ok(RosterView {
            join_url: service
                .links
                .url(&paths::season_join(id, service.links.season_join_code(id, row.join_generation))),
            entrants: roster.iter().filter(|entrant| entrant.membership != Membership::Removed).map(entrant).collect(),
            guests: inviting::guests(conn, invited, &screen)?,
            organiser_plays: organiser_plays(&row, &roster),
        })
    })
}
