//! Actions without a browser, for setting a scene.

use turnpost::catalog::Position;
use turnpost::engine::{BotKind, DecisionId, Seat, TableId};
use turnpost::person::{Address, Contact};
use turnpost::service::actions::{AccountAction, AccountKey, NewTableAction, OperatorAction, SeatAction, TableAction};
use turnpost::service::lobby::{NewSeat, Setup};
use turnpost::service::outbox::MailRecord;
use turnpost::service::{
    Account, Caller, Client, Motion, Nonce, Outcome, Result, SeatToken, Service, Submission, table,
};
use turnpost::store::accounts;

/// A form that was shown just now, with any box that confirms ticked.
pub fn form_from(client: Client) -> Submission {
    Submission { client, nonce: Some(Nonce::fresh()), is_confirmed: true }
}

/// The seat that an action leads to.
pub fn seat_after(outcome: Outcome) -> SeatToken {
    SeatToken::from_client(turnpost::paths::seat_token_in(&outcome.next.unwrap()).unwrap())
}

/// Whoever holds the seat's link does it.
pub fn at_seat(service: &Service, token: &SeatToken, action: SeatAction) -> Result<()> {
    action.perform(service, token, &Caller::ANONYMOUS).map(drop)
}

pub fn as_host(service: &Service, table: &TableId, host: &Account, action: TableAction) -> Result<()> {
    action.perform(service, table, &Caller::signed_in(host.clone())).map(drop)
}

pub fn as_operator(service: &Service, table: &TableId, action: TableAction) -> Result<Outcome> {
    action.perform(service, table, &Caller::OPERATOR)
}

pub fn move_seat(service: &Service, table: &TableId, seat: Seat, to: &str) -> Result<SeatToken> {
    as_operator(service, table, TableAction::MoveSeat { seat, to: Contact::parse_one(to).unwrap() }).map(seat_after)
}

pub fn play(service: &Service, token: &SeatToken, decision: &DecisionId, text: &str) -> Result<Position> {
    let action = SeatAction::Move { decision: decision.clone(), text: text.to_owned(), plan: None };
    action.perform_at(service, None, token, &Caller::ANONYMOUS)?.position()
}

pub fn order(service: &Service, token: &SeatToken, text: &str) -> Result<()> {
    at_seat(service, token, SeatAction::Order(text.to_owned()))
}

pub fn say(service: &Service, token: &SeatToken, listener: Option<Seat>, text: &str) -> Result<()> {
    let text = text.to_owned();
    let action = match listener {
        Some(listener) => SeatAction::Whisper { listener, seen: usize::MAX, text },
        None => SeatAction::Say(text),
    };
    at_seat(service, token, action)
}

/// Writes over whatever notes there are.
pub fn save_notes(service: &Service, token: &SeatToken, text: &str) -> Result<()> {
    let stored = table::seat_view(service, token).map(|view| view.notes).unwrap_or_default();
    at_seat(service, token, SeatAction::SaveNotes { text: text.to_owned(), version: table::notes_version(&stored) })
}

pub fn support(service: &Service, token: &SeatToken, motion: Motion) -> Result<()> {
    at_seat(service, token, SeatAction::Vote { motion, in_favour: true })
}

pub fn new_table(
    service: &Service,
    setup: &Setup,
    players: &[(String, Option<Address>)],
    bots: &[BotKind],
) -> Result<(TableId, Vec<NewSeat>)> {
    let action = NewTableAction::Ready { setup: setup.clone(), players: players.to_vec(), bots: bots.to_vec() };
    action.perform(service, &Caller::OPERATOR).map(|table| (table.id, table.seats))
}

pub fn set_blocked(service: &Service, address: &Address, blocked: bool) -> Result<usize> {
    OperatorAction::SetBlocked { address: address.clone(), blocked }.perform(service, &Caller::OPERATOR)
}

pub fn retry_mail(service: &Service, failed: &[MailRecord]) -> Result<()> {
    OperatorAction::retry_all(failed).iter().try_for_each(|action| action.perform(service, &Caller::OPERATOR).map(drop))
}

pub fn signed_in(service: &Service, address: &str) -> Caller {
    let found = service.database().read(|conn| accounts::by_address(conn, &address.parse().unwrap()));
    Caller::signed_in(found.unwrap().unwrap().into())
}

pub fn delete_account(service: &Service, address: &str) -> Result<Outcome> {
    AccountAction::Delete.perform(service, AccountKey::Own, &signed_in(service, address))
}
