//! A player's page: their ratings, their finished seasons, and how promptly they move.

use super::overview::{listed, standings};
use super::season::Season;
use crate::catalog::Edition;
use crate::engine::{Promptness, Span};
use crate::season::{self, Rating, Standing};
use crate::service::screen::Screen;
use crate::service::{Account, AccountId, Error, Result, Service, Status, account};
use crate::store::{Conn, SeasonId, accounts, entrants, seasons, sittings};

const SEASONS_SHOWN: usize = 50;

pub struct PlayerView {
    pub name: String,
    pub is_own: bool,
    pub is_public: bool,
    pub ratings: Vec<(&'static Edition, Rating)>,
    /// The newest comes first.
    pub seasons: Vec<SeasonResult>,
    pub promptness: Promptness,
}

pub struct SeasonResult {
    pub season: Season,
    pub standing: Standing,
    pub players: usize,
    /// A season's link is for its members to share.
    pub is_shared: bool,
}

/// The seasons that an account organises or has a line in.
fn memberships(conn: &mut Conn, account: AccountId) -> Result<Vec<SeasonId>> {
    let entered = entrants::of_account(conn, account)?;
    let is_listed =
        |id: &SeasonId| entered.iter().any(|entrant| entrant.season_id == *id && entrant.membership.is_listed());
    let rows = seasons::of_account(conn, account)?.into_iter().filter(|row| row.stage != Status::Abandoned);
    Ok(rows.filter(|row| row.organiser_id == Some(account) || is_listed(&row.id)).map(|row| row.id).collect())
}

/// To anyone who may not see it, there is no such page.
pub fn player(service: &Service, id: AccountId, visitor: Option<&Account>) -> Result<PlayerView> {
    service.read(|conn| {
        let row = accounts::find(conn, id)?.ok_or(Error::NotFound)?;
        let own = memberships(conn, id)?;
        let is_own = visitor.is_some_and(|visitor| visitor.id == id);
        let visitors = visitor.map_or(Ok(Vec::new()), |visitor| memberships(conn, visitor.id))?;
        if row.blocked || !(is_own || row.public_page || own.iter().any(|season| visitors.contains(season))) {
            return Err(Error::NotFound);
        }
        let is_public = row.public_page;
        let name = Screen::new(&[], visitor).name(Some(id), &account::usual_name(conn, &row.into())?);
        let mut view = PlayerView {
            name,
            is_own,
            is_public,
            ratings: Vec::new(),
            seasons: Vec::new(),
            promptness: promptness(conn, id)?,
        };
        for edition in Edition::all() {
            view.ratings.extend(rating(conn, id, edition.id)?.map(|rating| (edition, rating)));
        }
        let finished = seasons::of_account(conn, id)?.into_iter().filter(|row| row.stage == Status::Finished);
        for row in finished.take(SEASONS_SHOWN) {
            let players = listed(conn, &row.id)?;
            let line = standings(conn, &row, &players, &[])?
                .into_iter()
                .find(|line| players[line.player].account_id == Some(id));
            let season = Season::of(&row, service.now())?;
            let is_shared = visitors.contains(&row.id);
            view.seasons.extend(line.map(|line| SeasonResult {
                season,
                standing: line.standing,
                players: players.len(),
                is_shared,
            }));
        }
        Ok(view)
    })
}

fn rating(conn: &mut Conn, id: AccountId, game: &str) -> Result<Option<Rating>> {
    let places = sittings::places(conn, game)?;
    let tables = places.chunk_by(|one, other| one.table_id == other.table_id);
    // A player with no address is known only within their season.
    let tables =
        tables.map(|table| table.iter().map(|row| (row.account_id.ok_or(row.entrant_id), row.place)).collect());
    Ok(season::ratings(tables).remove(&Ok(id)))
}

fn promptness(conn: &mut Conn, id: AccountId) -> Result<Promptness> {
    let (mut answers, mut waited, mut timeouts) = (0, 0, 0);
    for entrant in entrants::of_account(conn, id)? {
        for sitting in sittings::of_entrant(conn, entrant.id)? {
            answers += sitting.answers.cast_unsigned();
            waited += sitting.waited_millis;
            timeouts += sitting.timeouts.cast_unsigned();
        }
    }
    Ok(Promptness { answers, waited: Span::from_millis(waited), timeouts })
}
