//! Handing a player their data, and erasing it. The log names nobody, so every one still verifies.

use serde_json::{Value, json};

use crate::service::{Account, Error, Result, Service};
use crate::store::seats::{self, SeatRow};
use crate::store::{accounts, invitations, mailbox, outbox, proofs, tables, talk};

impl Service {
    pub fn personal_data(&self, player: &Account) -> Result<Value> {
        let (held, said, invited) = self.db.read(|conn| {
            let invited = invitations::to_address(conn, &player.address)?;
            Ok::<_, Error>((seats::of_account(conn, player.id)?, talk::by_account(conn, player.id)?, invited))
        })?;
        let seats = held.iter().map(|(seat, stage)| {
            json!({
                "table": seat.table_id,
                "status": stage.word(),
                "seat": seat.number,
                "name": seat.name,
                "resigned": seat.vacated,
                "notes": seat.notes,
                "standing_orders": seat.orders.as_deref().and_then(|orders| serde_json::from_str::<Value>(orders).ok()),
                "export": self.links.url(&format!("/t/{}/export.json", seat.table_id)),
            })
        });
        let talk = said.iter().map(|remark| {
            json!({"table": remark.table_id, "at": remark.said_at, "whisper": remark.listener_id.is_some(), "text": remark.text})
        });
        let invitations =
            invited.iter().map(|invitation| json!({"table": invitation.table_id, "answer": invitation.answer.word()}));
        Ok(json!({
            "account": {
                "address": player.address.as_str(),
                "name": player.name,
                "language": player.mail_language().code(),
                "time_zone": player.zone,
                "mail": player.delivery.word(),
                "digest_hour": player.digest_hour,
                "quiet_from": player.quiet_from,
                "quiet_until": player.quiet_until,
                "bounce": player.bounce,
                "vacation_until": player.vacation_until,
                "created_at": player.created_at,
            },
            "seats": seats.collect::<Vec<_>>(),
            "talk": talk.collect::<Vec<_>>(),
            "invitations": invitations.collect::<Vec<_>>(),
        }))
    }

    /// Bots take over the games in play. The name, address, talk and notes go.
    pub fn delete_account(&self, player: &Account) -> Result<()> {
        self.write(|conn| {
            let Some(account) = accounts::lock(conn, player.id)? else { return Ok(()) };
            self.amend_each_seat(conn, account.id, |sitting, seat| sitting.withdraw_player(seat))?;
            for (held, _) in seats::of_account(conn, account.id)? {
                tables::lock(conn, &held.table_id)?;
                let Some(seat) = seats::find(conn, held.id)? else { continue };
                let blank = SeatRow::new(seat.table_id, seat.number, String::new(), self.now());
                seats::save(conn, &SeatRow { id: seat.id, vacated: true, ..blank })?;
                outbox::forget_seat(conn, seat.id)?;
            }
            invitations::forget(conn, &account.address)?;
            proofs::forget(conn, &account.address)?;
            outbox::forget(conn, &account.address)?;
            mailbox::forget(conn, &account.address)?;
            Ok(accounts::delete(conn, account.id)?)
        })
    }
}
