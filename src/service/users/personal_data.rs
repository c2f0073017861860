//! Handing a player their data.

use serde_json::{Value, json};

use super::mail_settings::refuses_invitations;
use crate::paths;
use crate::service::{Account, Error, Result, Service};
use crate::store::invitations::{self, Place};
use crate::store::{accounts, email_tokens, entrants, former_players, known_senders, seats, talk};

pub fn personal_data(service: &Service, player: &Account) -> Result<Value> {
    let (row, held, said, invited, entered) = service.read(|conn| {
        let row = accounts::find(conn, player.id)?.ok_or(Error::NotOwner)?;
        let invited = invitations::to_address(conn, &player.address)?;
        let entered = entrants::of_account(conn, player.id)?;
        Ok((row, seats::of_account(conn, player.id)?, talk::by_account(conn, player.id)?, invited, entered))
    })?;
    let parsed = |orders: &Option<String>| serde_json::from_str::<Value>(orders.as_deref()?).ok();
    let seats = held.iter().map(|(seat, stage)| {
        json!({
            "table": seat.table_id,
            "status": stage.word(),
            "seat": seat.number,
            "name": seat.name,
            "resigned": seat.vacated,
            "notes": seat.notes,
            "muted": seat.muted,
            "standing_orders": parsed(&seat.orders),
            "last_plan": parsed(&seat.last_plan),
            "export": service.links.url(&paths::export(&seat.table_id)),
        })
    });
    let talk = said.iter().map(|remark| {
        json!({"table": remark.table_id, "at": remark.said_at, "whisper": remark.listener_id.is_some(), "text": remark.text})
    });
    let former = service.db.read(|conn| former_players::of_account(conn, player.id))?;
    let former =
        former.iter().map(|former| json!({"table": former.table_id, "seat": former.seat, "name": former.name}));
    let moves = service.db.read(|conn| email_tokens::moves_of(conn, player.id))?;
    let invitations = invited.iter().map(|invitation| match &invitation.place {
        Place::Table { id, .. } => json!({"table": id, "name": invitation.name, "answer": invitation.answer.word()}),
        Place::Season { id, .. } => json!({"season": id, "name": invitation.name, "answer": invitation.answer.word()}),
    });
    let seasons = entered
        .iter()
        .map(|own| json!({"season": own.season_id, "name": own.name, "membership": own.membership.word(), "shout": own.shout}));
    Ok(json!({
        "account": {
            "address": row.address.as_str(),
            "name": row.name,
            "language": player.mail_language.code(),
            "time_zone": row.zone,
            "mail": row.delivery.word(),
            "digest_hour": row.digest_hour,
            "quiet_from": row.quiet_from,
            "quiet_until": row.quiet_until,
            "confirmations": row.confirmations,
            "public_page": row.public_page,
            "refuses_invitations": refuses_invitations(service, player)?,
            "bounce": row.bounce,
            "replies_from": service.db.read(|conn| known_senders::of_account(conn, player.id))?,
            "asked_to_move_to": Vec::from_iter(moves.iter().map(|token| token.address.as_str())),
            "vacation_until": row.vacation_until,
            "created_at": row.created_at,
        },
        "seats": seats.collect::<Vec<_>>(),
        "former_seats": former.collect::<Vec<_>>(),
        "seasons": seasons.collect::<Vec<_>>(),
        "talk": talk.collect::<Vec<_>>(),
        "invitations": invitations.collect::<Vec<_>>(),
    }))
}
