//! The record of what a season's organiser and the operator have done to it.

use std::collections::HashMap;

use crate::engine::{TableId, Time};
use crate::present::{Doer, Role};
use crate::season::{Act, ActKind, Grounds};
use crate::service::cause::Agent;
use crate::service::mail_queue::{Notice, Notification};
use crate::service::screen::Screen;
use crate::service::tx::Tx;
use crate::service::{Account, AccountId, EntrantId, Error, Result, SeasonId, SeasonNews, account};
use crate::store::season_acts::{self, ActRow};
use crate::store::{ActId, Conn, entrants, seasons};

/// What an act was done to, besides the season.
#[derive(Default)]
pub struct Target {
    pub entrant: Option<EntrantId>,
    pub table: Option<TableId>,
    pub grounds: Option<Grounds>,
    /// It is the new organiser where the operator names one, or the organiser whose invitation has been accepted.
    pub organiser: Option<AccountId>,
}

/// Records an act under the name of the transaction's agent. The organiser hears of the operator's, unless it is one
/// that the whole roster is told of.
pub fn record(tx: &mut Tx, season: &SeasonId, kind: ActKind, target: Target) -> Result<()> {
    let agent = tx.cause.agent;
    let row = ActRow {
        id: ActId::fresh(tx.now),
        season_id: season.clone(),
        done_at: tx.now,
        kind,
        // An organiser hides a note as a table's host, and deletes their account as a player.
        role: if let Agent::Player(_) | Agent::Host(_) = agent { Role::Organiser } else { agent.role() },
        account_id: target.organiser.or(agent.account()),
        entrant_id: target.entrant,
        table_id: target.table,
        grounds: target.grounds,
    };
    season_acts::insert(tx.conn, &row)?;
    if agent == Agent::Operator && told_in(SeasonNews::OperatorActed).contains(&kind) {
        let organiser = seasons::find(tx.conn, season)?.ok_or(Error::NotFound)?.organiser_id;
        let notice = Notice::Season { id: season.clone(), news: SeasonNews::OperatorActed };
        organiser.map(|organiser| Notification::to_account(organiser, notice).queue(tx)).transpose()?;
    }
    Ok(())
}

/// The kinds of act that a mail is about.
fn told_in(news: SeasonNews) -> &'static [ActKind] {
    match news {
        SeasonNews::Paused => &[ActKind::Pause],
        SeasonNews::Resumed => &[ActKind::Resume],
        SeasonNews::Closed | SeasonNews::Over => &[ActKind::Close],
        SeasonNews::NewOrganiser => &[ActKind::ChangeOrganiser],
        SeasonNews::Removed => &[ActKind::Remove],
        SeasonNews::Dropped => &[ActKind::Replace],
        SeasonNews::Cancelled => &[ActKind::Cancel],
        SeasonNews::OperatorActed => {
            &[ActKind::Replace, ActKind::MovePlayer, ActKind::SeatToBot, ActKind::Abandon, ActKind::Purge]
        }
        SeasonNews::CarriedOver
        | SeasonNews::Shouted
        | SeasonNews::ReplacementDeclined
        | SeasonNews::PlayerLeft
        | SeasonNews::PlayerAsksOut => &[],
    }
}

/// The act that this reader's mail tells of: the last of its kind before the mail was queued.
pub fn behind(
    conn: &mut Conn,
    season: &SeasonId,
    news: SeasonNews,
    reader: &Account,
    queued_at: Time,
) -> Result<Option<Act>> {
    let own = entrants::of_account(conn, reader.id)?
        .into_iter()
        .find(|entrant| entrant.season_id == *season)
        .map(|own| own.id);
    let is_told = |row: &ActRow| {
        let is_theirs = match news {
            SeasonNews::Removed | SeasonNews::Dropped => row.entrant_id == own,
            SeasonNews::OperatorActed => row.role == Role::Operator,
            _ => true,
        };
        is_theirs && told_in(news).contains(&row.kind)
    };
    let mut rows = season_acts::of_season(conn, season)?;
    rows.retain(is_told);
    // A clock that has been set back can leave none that early.
    let place = rows.iter().position(|row| row.done_at <= queued_at).unwrap_or(0);
    let screen = Screen::load(conn, Some(reader))?;
    Ok(named(conn, season, rows.get(place..=place).unwrap_or_default(), &screen)?.pop())
}

/// Puts the names of today to each.
pub fn named(conn: &mut Conn, season: &SeasonId, rows: &[ActRow], screen: &Screen) -> Result<Vec<Act>> {
    let mut names: HashMap<AccountId, String> = HashMap::new();
    let mut acts = Vec::new();
    for row in rows {
        if let Some(id) = row.account_id.filter(|id| !names.contains_key(id)) {
            names.insert(id, screen.name(Some(id), &account::name_in_season(conn, id, Some(season))?));
        }
        let name = row.account_id.map(|id| names[&id].clone());
        // Someone who was taken off before the start has no place on a public page.
        let entrant =
            row.entrant_id.filter(|_| row.kind != ActKind::Remove).map_or(Ok(None), |id| entrants::find(conn, id))?;
        let player = entrant.map(|entrant| screen.name(entrant.account_id, &entrant.name));
        let (name, player) = if row.kind == ActKind::ChangeOrganiser { (None, name) } else { (name, player) };
        let by = Doer { role: row.role, name: name.unwrap_or_default() };
        acts.push(Act {
            at: row.done_at,
            act: row.kind,
            by,
            player,
            table: row.table_id.clone(),
            grounds: row.grounds,
        });
    }
    Ok(acts)
}

/// Whoever last paused the season, ended its pause or closed it. What its tables then do is done in their name.
pub fn last_agent(conn: &mut Conn, season: &SeasonId) -> Result<Option<Agent>> {
    let mut rows = season_acts::of_season(conn, season)?.into_iter();
    let last = rows.find(|row| matches!(row.kind, ActKind::Pause | ActKind::Resume | ActKind::Close));
    Ok(last.map(|row| match (row.role, row.account_id) {
        (Role::Organiser, Some(organiser)) => Agent::Organiser(organiser),
        (Role::Operator, _) => Agent::Operator,
        _ => Agent::Server,
    }))
}
