//! What an organiser does while a season runs, and its end.

use super::acts::Target;
use super::attendance::Attendance;
use super::roster;
use super::tx::SeasonTx;
use crate::engine::{Actor, EventKind, Refusal, Seat, Stage, TableId};
use crate::person::Contact;
use crate::refusal;
use crate::season::{ActKind, Grounds};
use crate::service::error::ignore_unreadable;
use crate::service::inviting::Skipped;
use crate::service::lobby::seats::seat_substitute;
use crate::service::mail_queue::queue_all;
use crate::service::table::{
    LONGEST_PAUSE, LoadedTable, TableTx, change_table, notify, nudges, pause, season_index, seating,
};
use crate::service::{Account, Answer, EntrantId, Error, Membership, Result, SeasonNews, Status, account, inviting};
use crate::store::entrants::EntrantRow;
use crate::store::invitations::InvitationRow;
use crate::store::seasons::{self, Pending, SeasonRow};
use crate::store::sittings::{self, SittingRow};
use crate::store::tables;

/// Does nothing where the table has ended meanwhile, or cannot be read.
fn change_running(tx: &mut SeasonTx, id: &TableId, work: &mut dyn FnMut(&mut TableTx) -> Result<()>) -> Result<()> {
    let mut if_running =
        |table: &mut TableTx| if table.ledger().stage == Stage::Playing { work(table) } else { Ok(()) };
    ignore_unreadable(change_table(&mut tx.lend(), id, &mut if_running)).map(drop)
}

/// Each table at which an entrant still sits, locked, with their seat.
pub fn seats_of(tx: &mut SeasonTx, entrant: EntrantId) -> Result<Vec<(LoadedTable, Seat)>> {
    let entrant = tx.entrant(entrant)?;
    let mut seats = Vec::new();
    for sitting in sittings::of_entrant(tx.conn, entrant.id)?.into_iter().filter(|sitting| !sitting.given_up) {
        if let Some(table) = ignore_unreadable(tx.service.tables.load_locked(tx.conn, &sitting.table_id))? {
            seats.push((table, sitting.seat));
        }
    }
    Ok(seats)
}

/// Records a nudge at each table that waits for an entrant. It is refused if none is due.
pub fn nudge(tx: &mut SeasonTx, entrant: EntrantId) -> Result<()> {
    let mut due = seats_of(tx, entrant)?;
    due.retain(|(table, seat)| nudges::due(table, *seat, tx.now).is_some());
    if due.is_empty() {
        return Err(refusal!("season-not-nudged").into());
    }
    for (table, seat) in due {
        change_running(tx, &table.row.id, &mut |table| {
            table.seat_row(seat).nudged_at = Some(table.now);
            Ok(())
        })?;
    }
    Ok(())
}

/// Stops or starts every table's clocks. False if that was so already.
pub fn set_paused(tx: &mut SeasonTx, paused: bool) -> Result<bool> {
    if (tx.row.paused_until > Some(tx.now)) == paused {
        return Ok(false);
    }
    tx.require(Status::Playing)?;
    tx.row.paused_until = paused.then(|| tx.now + LONGEST_PAUSE);
    tx.begin_sweep(Pending::Updating);
    tx.record(if paused { ActKind::Pause } else { ActKind::Resume }, Target::default())?;
    Ok(true)
}

/// Ends a pause that has run out, or whose organiser is gone.
pub fn end_pause(tx: &mut SeasonTx) -> Result<()> {
    if tx.row.paused_until.take().is_none() || tx.row.stage != Status::Playing || tx.require_settled().is_err() {
        return Ok(());
    }
    tx.begin_sweep(Pending::Updating);
    tx.record(ActKind::Resume, Target::default())?;
    // This is not the organiser's doing, so they hear of it too.
    let mut told = tx.news_for_others(SeasonNews::Resumed);
    told.extend(tx.news_for(tx.row.organiser_id, SeasonNews::Resumed));
    queue_all(&mut tx.lend(), told)
}

/// Whether the organiser has a line in the standings, and so something to gain.
pub fn organiser_plays(season: &SeasonRow, roster: &[EntrantRow]) -> bool {
    roster.iter().any(|entrant| {
        season.organiser_id.is_some() && entrant.account_id == season.organiser_id && entrant.membership.is_listed()
    })
}

/// An organiser who plays needs grounds to replace a rival.
pub fn may_replace(
    season: &SeasonRow,
    roster: &[EntrantRow],
    entrant: &EntrantRow,
    attendance: &Attendance,
) -> Result<(), Refusal> {
    let is_taken_over = roster.iter().any(|other| other.replaces == Some(entrant.id) && other.membership.is_listed());
    if is_taken_over || !entrant.membership.is_listed() {
        return Err(refusal!("season-replaced-already"));
    }
    if !attendance.is_playing(entrant.id) {
        return Err(refusal!("season-nothing-to-replace"));
    }
    let is_rival =
        entrant.membership.plays() && entrant.account_id != season.organiser_id && organiser_plays(season, roster);
    if is_rival && attendance.grounds(entrant).is_none() { Err(refusal!("season-no-grounds")) } else { Ok(()) }
}

/// Gives a player's running seats to the bot for good. With an address, invites someone to take them over.
pub fn replace(tx: &mut SeasonTx, entrant: EntrantId, typed: &str) -> Result<()> {
    let contact = if typed.trim().is_empty() { None } else { Some(inviting::typed_contact(typed)?) };
    tx.require(Status::Playing)?;
    let entrant = tx.entrant(entrant)?;
    // One who does not play needs no grounds, and so must not be able to clear the field and then take a place.
    let organiser = tx.row.organiser_id.map_or(Ok(None), |id| account::find(tx.conn, id))?;
    if contact.as_ref().zip(organiser).is_some_and(|(to, organiser)| to.address.shares_mailbox_with(&organiser.address))
    {
        return Err(refusal!("season-organiser-cannot-replace").into());
    }
    if !invite_replacement(tx, entrant.id, contact)? || entrant.membership == Membership::Dropped {
        return Ok(());
    }
    let is_own = entrant.account_id == tx.row.organiser_id;
    let grounds = if is_own { Some(Grounds::Asked) } else { Attendance::read(tx.conn, &tx.row.id)?.grounds(&entrant) };
    for sitting in sittings::of_entrant(tx.conn, entrant.id)? {
        change_running(tx, &sitting.table_id, &mut |table| seating::unseat(table, sitting.seat))?;
    }
    tx.record(ActKind::Replace, Target { entrant: Some(entrant.id), grounds, ..Target::default() })?;
    tx.put(EntrantRow { membership: Membership::Dropped, excused: grounds.is_none(), ..entrant })
}

/// This takes the place of any earlier invitation for the same seats. False if it is the one that stands already.
fn invite_replacement(tx: &mut SeasonTx, entrant: EntrantId, contact: Option<Contact>) -> Result<bool> {
    let invited = tx.invitations()?;
    if let Some(Contact { address, .. }) = &contact {
        let is_asked = |other: &&InvitationRow| {
            other.address == *address && other.answer == Answer::Pending && other.replaces().is_some()
        };
        match invited.iter().rfind(is_asked).and_then(InvitationRow::replaces) {
            Some(same) if same == entrant => return Ok(false),
            Some(other) if sittings::is_playing(tx.conn, other)? => {
                return Err(refusal!("season-replacement-asked", address = address.as_str()).into());
            }
            _ => {}
        }
    }
    for earlier in
        invited.into_iter().filter(|other| other.replaces() == Some(entrant) && other.answer != Answer::Removed)
    {
        inviting::withdraw(&mut tx.lend(), earlier)?;
    }
    let Some(contact) = contact else { return Ok(true) };
    let address = contact.address.clone();
    match roster::invite(tx, contact, Some(entrant))? {
        None => Ok(true),
        Some(Skipped::Seated) => Err(refusal!("season-cannot-replace").into()),
        Some(why) => Err(why.explain(&address).into()),
    }
}

/// Seats a replacement wherever the player before them was still playing.
pub fn take_over(tx: &mut SeasonTx, entrant: &EntrantRow, player: &Account) -> Result<()> {
    let Some(replaced) = entrant.replaces else { return Ok(()) };
    let mut has_seat = false;
    for SittingRow { table_id, seat, .. } in sittings::of_entrant(tx.conn, replaced)? {
        change_running(tx, &table_id, &mut |table| {
            seat_substitute(table, seat, player.clone(), entrant.name.clone())?;
            let since = table.ledger().receipt().number;
            let sitting = SittingRow::new(table_id.clone(), seat, since, entrant.season_id.clone(), entrant.id);
            sittings::insert(table.conn, &sitting)?;
            // The newcomer's first mail tells the game from its start.
            table.seat_row(seat).mailed_event = 0;
            has_seat = true;
            Ok(())
        })?;
    }
    if !has_seat {
        return Err(refusal!("season-nothing-to-take-over").into());
    }
    let Some(organiser) = tx.row.organiser_id else { return Ok(()) };
    tx.record(ActKind::BringIn, Target { entrant: Some(entrant.id), organiser: Some(organiser), ..Target::default() })
}

/// Ends the season early. Its running tables are abandoned, unless the organiser plays: that would fix a lead of theirs,
/// so bots then finish the games. False if it has been closed already.
pub fn close(tx: &mut SeasonTx) -> Result<bool> {
    if tx.row.stage == Status::Finished || tx.row.closed || tx.row.pending == Some(Pending::Closing) {
        return Ok(false);
    }
    tx.require(Status::Playing)?;
    tx.row.paused_until = None;
    tx.row.closed = organiser_plays(&tx.row, &tx.roster);
    tx.begin_sweep(if tx.row.closed { Pending::Updating } else { Pending::Closing });
    tx.record(ActKind::Close, Target::default())?;
    Ok(true)
}

/// Brings one table into line with its season. Doing it again changes nothing.
pub fn update_table(tx: &mut SeasonTx, id: &TableId) -> Result<()> {
    let organiser = tx.row.organiser_id;
    let is_paused = tx.row.paused_until > Some(tx.now);
    let is_abandoned = tx.row.pending == Some(Pending::Closing);
    let is_left_to_bots = tx.row.closed;
    let mut was_closed = false;
    let updated = change_table(&mut tx.lend(), id, &mut |table| {
        table.row.host_id = organiser;
        season_index::rebuild(table)?;
        if table.ledger().stage != Stage::Playing {
            return Ok(());
        }
        was_closed = is_abandoned || is_left_to_bots;
        if is_abandoned {
            table.append(Actor::Table, None, EventKind::Abandoned {})
        } else if is_left_to_bots {
            seating::leave_to_bots(table)
        } else {
            pause::follow_season(table, is_paused)
        }
    });
    match updated {
        Err(Error::Damaged { .. }) if is_abandoned || is_left_to_bots => Ok(tables::write_off(tx.conn, id)?),
        // One mail with the standings stands for those of all the tables.
        Ok(()) if was_closed => change_table(&mut tx.lend(), id, &mut cancel_news),
        updated => ignore_unreadable(updated).map(drop),
    }
}

fn cancel_news(table: &mut TableTx) -> Result<()> {
    for seat in table.seats() {
        notify::cancel_mail(table, seat, |reason| reason.policy().may_mute)?;
    }
    Ok(())
}

pub fn finish_if_played_out(tx: &mut SeasonTx) -> Result<()> {
    if tx.row.stage == Status::Playing && tx.row.pending.is_none() && !seasons::has_running_table(tx.conn, &tx.row.id)?
    {
        tx.row.stage = Status::Finished;
    }
    Ok(())
}
