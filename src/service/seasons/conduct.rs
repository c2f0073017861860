//! What an organiser does while a season runs, and its end.

use super::roster;
use super::tx::SeasonTx;
use crate::engine::{Actor, EventKind, Seat, Stage, TableId};
use crate::refusal;
use crate::service::error::ignore_unreadable;
use crate::service::lobby::seats::seat_substitute;
use crate::service::table::{LONGEST_PAUSE, LoadedTable, TableTx, change_table, notify, nudges, pause, seating};
use crate::service::{Account, Answer, EntrantId, Membership, Result, Status, inviting};
use crate::store::entrants::EntrantRow;
use crate::store::seasons::{self, Pending};
use crate::store::sittings::{self, SittingRow};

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
    Ok(true)
}

/// Gives a player's running seats to the bot for good. With an address, invites someone to take them over.
pub fn replace(tx: &mut SeasonTx, entrant: EntrantId, typed: &str) -> Result<()> {
    let contact = if typed.trim().is_empty() { None } else { Some(inviting::typed_contact(typed)?) };
    tx.require(Status::Playing)?;
    let entrant = tx.entrant(entrant)?;
    let is_taken_over =
        tx.roster.iter().any(|other| other.replaces == Some(entrant.id) && other.membership.is_listed());
    if is_taken_over || !entrant.membership.is_listed() {
        return Err(refusal!("season-replaced-already").into());
    }

    let mut asked = tx.invitations()?;
    asked.retain(|invitation| invitation.replaces() == Some(entrant.id) && invitation.answer != Answer::Removed);
    let address = contact.as_ref().map(|contact| &contact.address);
    if asked.iter().any(|earlier| Some(&earlier.address) == address && earlier.answer == Answer::Pending) {
        return Ok(());
    }
    for earlier in asked {
        inviting::withdraw(&mut tx.lend(), earlier)?;
    }
    if let Some(contact) = contact
        && roster::invite(tx, contact, Some(entrant.id))?.is_some()
    {
        return Err(refusal!("season-cannot-replace").into());
    }

    if entrant.membership == Membership::Dropped {
        return Ok(());
    }
    for sitting in sittings::of_entrant(tx.conn, entrant.id)? {
        change_running(tx, &sitting.table_id, &mut |table| seating::unseat(table, sitting.seat))?;
    }
    tx.put(EntrantRow { membership: Membership::Dropped, ..entrant })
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
    if has_seat { Ok(()) } else { Err(refusal!("season-nothing-to-take-over").into()) }
}

/// Abandons the tables that are still running. One mail with the standings stands for theirs.
pub fn close(tx: &mut SeasonTx) -> Result<()> {
    if tx.row.stage != Status::Finished && tx.row.pending != Some(Pending::Closing) {
        tx.require(Status::Playing)?;
        tx.begin_sweep(Pending::Closing);
    }
    Ok(())
}

/// Brings one table into line with its season. Doing it again changes nothing.
pub fn update_table(tx: &mut SeasonTx, id: &TableId) -> Result<()> {
    let organiser = tx.row.organiser_id;
    let is_paused = tx.row.paused_until > Some(tx.now);
    let is_closing = tx.row.pending == Some(Pending::Closing);
    let mut was_abandoned = false;
    ignore_unreadable(change_table(&mut tx.lend(), id, &mut |table| {
        table.row.host_id = organiser;
        match table.ledger().stage {
            Stage::Playing if is_closing => {
                was_abandoned = true;
                table.append(Actor::Table, None, EventKind::Abandoned {})
            }
            Stage::Playing => pause::follow_season(table, is_paused),
            _ => Ok(()),
        }
    }))?;
    if was_abandoned { change_table(&mut tx.lend(), id, &mut cancel_news) } else { Ok(()) }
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
