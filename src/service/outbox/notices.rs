//! What a mail says that is about no seat of its reader's, and whether it is still worth sending.

use super::outgoing::{Content, SeatLoss};
use crate::catalog::{Edition, Position};
use crate::engine::{Seat, TableId, Time};
use crate::present::{Doer, Role};
use crate::service::error::ignore_unreadable;
use crate::service::mail_queue::Notice;
use crate::service::seasons::acts;
use crate::service::seasons::overview::overview_of;
use crate::service::table::LoadedTable;
use crate::service::{Account, Result, SeasonId, SeasonNews, Service, Status};
use crate::store::Conn;

pub fn content(
    service: &Service,
    conn: &mut Conn,
    notice: Notice,
    reader: &Account,
    queued_at: Time,
) -> Result<Option<Content>> {
    let mut seat_lost = |table: &TableId, how: fn(&LoadedTable, &Position, &Account) -> SeatLoss| {
        let table = ignore_unreadable(service.tables.load(conn, table))?;
        // They may have been given a seat there again since.
        let table = table.filter(|table| table.token_of(&service.links, reader).is_none());
        Ok(table.map(|table| {
            let position = table.public_position(Some(reader));
            let loss = how(&table, &position, reader);
            Content::SeatLost(Box::new(position), loss)
        }))
    };
    match notice {
        Notice::SeatGivenToBot { table } => seat_lost(&table, |_, _, _| SeatLoss::GivenToBot),
        Notice::SeatMoved { table } => seat_lost(&table, |_, _, _| SeatLoss::Moved),
        Notice::RemovedByHost { table } => seat_lost(&table, removed_by_host),
        Notice::SeatTakenOver { table } => seat_lost(&table, taken_over),
        Notice::TableLost { table, game, is_damaged } => {
            Ok(Some(Content::TableLost { table, edition: Edition::find(&game)?, is_damaged }))
        }
        Notice::Renamed {} => Ok(Some(Content::Renamed(reader.name.clone()))),
        Notice::Season { id, news } => of_season(service, conn, &id, news, reader, queued_at),
    }
}

fn doer_at(role: Role, names: &[String], seat: Option<Seat>) -> Doer {
    Doer { role, name: seat.and_then(|seat| names.get(seat.index())).cloned().unwrap_or_default() }
}

fn removed_by_host(_: &LoadedTable, position: &Position, _: &Account) -> SeatLoss {
    SeatLoss::RemovedBy(doer_at(Role::Host, position.names_at(1), Some(Seat::FIRST)))
}

fn taken_over(table: &LoadedTable, position: &Position, reader: &Account) -> SeatLoss {
    let own = table
        .former
        .iter()
        .filter(|former| former.account_id == Some(reader.id))
        .max_by_key(|former| former.until_event);
    let names = position.names_at(own.map_or(0, |own| own.until_event.cast_unsigned()));
    SeatLoss::TakenOverBy(doer_at(Role::Player, names, own.map(|own| own.seat)))
}

fn of_season(
    service: &Service,
    conn: &mut Conn,
    id: &SeasonId,
    news: SeasonNews,
    reader: &Account,
    queued_at: Time,
) -> Result<Option<Content>> {
    let overview = overview_of(service, conn, id, Some(reader), None)?;
    let season = &overview.season;
    let is_still_news = match news {
        SeasonNews::Paused => season.paused_until.is_some(),
        SeasonNews::Resumed => season.status == Status::Playing && season.paused_until.is_none() && !season.is_closed,
        SeasonNews::Closed | SeasonNews::PlayerAsksOut => season.status == Status::Playing,
        SeasonNews::CarriedOver => season.status == Status::Lobby && overview.own.is_some(),
        SeasonNews::Shouted => !overview.own_shout.is_empty(),
        SeasonNews::NewOrganiser
        | SeasonNews::Removed
        | SeasonNews::Dropped
        | SeasonNews::Cancelled
        | SeasonNews::Over
        | SeasonNews::ReplacementDeclined
        | SeasonNews::PlayerLeft
        | SeasonNews::OperatorActed => true,
    };
    if !is_still_news {
        return Ok(None);
    }
    let act = acts::behind(conn, id, news, reader, queued_at)?;
    Ok(Some(Content::Season(Box::new(overview), news, act)))
}
