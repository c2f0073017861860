//! A player's own tables, a page at a time: the lists on the home page, and the feed of their turns.

use crate::catalog::{Edition, Position};
use crate::engine::{Seat, Stage, TableId, Time, Viewer};
use crate::paths;
use crate::present::{Audience, Words, story};
use crate::service::error::ignore_unreadable;
use crate::service::invitations::view::view_of;
use crate::service::invitations::{InvitationState, InvitationView};
use crate::service::signer::unverified_id;
use crate::service::table::{LoadedTable, Reader, deadlines};
use crate::service::{Account, Error, Links, Result, SeatToken, Service, account};
use crate::store::invitations::{self, Answer};
use crate::store::seats::{self, HeldSeat};
use crate::store::tables::Status;
use crate::store::{AccountId, Conn, SeatId};

const TABLES_A_PAGE: usize = 20;
const ENDED_TABLES_A_PAGE: usize = 10;
const INVITATIONS_SHOWN: usize = 20;
const FEED_ITEMS_A_PAGE: usize = 50;

pub struct Paged<T> {
    pub items: Vec<T>,
    /// Where the next page starts, if there is one.
    pub next: Option<usize>,
}

#[derive(Default)]
pub struct Dashboard {
    pub waiting_on_you: Vec<TableSummary>,
    pub invitations: Vec<InvitationView>,
    pub playing: Vec<TableSummary>,
    pub lobbies: Vec<TableSummary>,
    pub against_bots: Vec<TableSummary>,
    pub ended: Vec<TableSummary>,
    pub next: Option<usize>,
}

impl Dashboard {
    pub fn is_empty(&self) -> bool {
        self.invitations.is_empty()
            && [&self.waiting_on_you, &self.playing, &self.lobbies, &self.against_bots, &self.ended]
                .iter()
                .all(|list| list.is_empty())
    }
}

pub struct TableSummary {
    pub id: TableId,
    pub edition: &'static Edition,
    pub name: String,
    pub seat: Seat,
    pub token: SeatToken,
    pub path: String,
    pub names: Vec<String>,
    pub state: TableState,
    /// It is set while the player's clock runs.
    pub deadline: Option<Time>,
}

pub enum TableState {
    Lobby { opened_at: Time },
    Playing { awaited: Vec<Seat>, is_paused: bool, is_kept_by_bot: bool },
    Finished { winners: Vec<Seat> },
    Abandoned,
    Cancelled,
}

impl TableSummary {
    fn new(table: &LoadedTable, seat: Seat, links: &Links) -> TableSummary {
        let ledger = table.ledger();
        let own = &table.occupant(seat).row;
        let to_host = ledger.stage == Stage::Lobby && table.host_seat() == Some(seat);
        let state = match &ledger.stage {
            Stage::Lobby => TableState::Lobby { opened_at: table.row.created_at },
            Stage::Playing => TableState::Playing {
                awaited: ledger.waiting_for(),
                is_paused: ledger.paused,
                is_kept_by_bot: table.held_by_bot(seat),
            },
            Stage::Finished(outcome) => TableState::Finished { winners: outcome.winners.clone() },
            Stage::Abandoned if ledger.was_cancelled() => TableState::Cancelled,
            Stage::Abandoned => TableState::Abandoned,
        };
        TableSummary {
            id: table.row.id.clone(),
            edition: table.edition,
            name: table.name_for(Reader::Seat(seat)),
            seat,
            token: links.seat(own),
            path: if to_host { paths::host(&table.row.id) } else { links.seat(own).path() },
            names: table.names_for(Reader::Seat(seat)),
            state,
            deadline: deadlines::running(table, seat),
        }
    }

    pub fn audience(&self, words: Words) -> Audience<'_> {
        Audience { words, viewer: Viewer::Seat(self.seat), names: &self.names }
    }

    pub fn title(&self, words: Words) -> String {
        story::title(&self.edition.title(words), &self.name, &self.id, &self.audience(words))
    }
}

pub struct FeedItem {
    pub position: Position,
    pub token: SeatToken,
    pub since: Time,
}

/// The home page's lists, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum List {
    WaitingOnYou,
    Playing,
    Lobbies,
    /// Bots keep nobody waiting, so these come after every game with a person.
    AgainstBots,
    Ended,
}

/// Of those that wait on the player, the most pressing come first; of the others, the newest.
fn in_order(conn: &mut Conn, player: &Account) -> Result<Vec<(List, HeldSeat)>> {
    let list = |seat: &HeldSeat| match seat.stage {
        Status::Playing if seat.solo => List::AgainstBots,
        Status::Playing if seat.can_move_on => List::WaitingOnYou,
        Status::Playing => List::Playing,
        Status::Lobby => List::Lobbies,
        Status::Finished | Status::Abandoned => List::Ended,
    };
    let mut held = seats::held_by(conn, player.id)?;
    held.sort_by_key(|seat| {
        let deadline = seat.clock.deadline().filter(|_| list(seat) == List::WaitingOnYou);
        (list(seat), deadline.is_none(), deadline)
    });
    Ok(held.into_iter().map(|seat| (list(&seat), seat)).collect())
}

/// None where the table is damaged.
fn load(service: &Service, conn: &mut Conn, id: SeatId) -> Result<Option<(LoadedTable, Seat)>> {
    let Some(key) = seats::key(conn, id)? else { return Ok(None) };
    let table = ignore_unreadable(service.tables.load(conn, &key.table_id))?;
    Ok(table.and_then(|table| table.seat_with_id(id).map(|seat| (table, seat))))
}

pub(super) fn summary(service: &Service, conn: &mut Conn, id: SeatId) -> Result<Option<TableSummary>> {
    Ok(load(service, conn, id)?.map(|(table, seat)| TableSummary::new(&table, seat, &service.links)))
}

/// Leaves out the first `from` tables.
pub fn dashboard(service: &Service, player: &Account, from: usize) -> Result<Dashboard> {
    service.read(|conn| {
        let mut board = Dashboard::default();
        let mut ended = 0;
        for (place, (list, seat)) in in_order(conn, player)?.into_iter().enumerate().skip(from) {
            if place - from == TABLES_A_PAGE || ended == ENDED_TABLES_A_PAGE {
                board.next = Some(place);
                break;
            }
            ended += usize::from(list == List::Ended);
            let list = match list {
                List::WaitingOnYou => &mut board.waiting_on_you,
                List::Playing => &mut board.playing,
                List::Lobbies => &mut board.lobbies,
                List::AgainstBots => &mut board.against_bots,
                List::Ended => &mut board.ended,
            };
            list.extend(summary(service, conn, seat.id)?);
        }
        board.waiting_on_you.sort_by_key(|table| (table.deadline.is_none(), table.deadline));
        let invited = invitations::to_address(conn, &player.address)?.into_iter().rev();
        for invitation in invited.filter(|invitation| invitation.answer == Answer::Pending).take(INVITATIONS_SHOWN) {
            let view = ignore_unreadable(view_of(service, conn, &invitation))?;
            board.invitations.extend(view.filter(|view| matches!(view.state, InvitationState::Open)));
        }
        Ok(board)
    })
}

fn waiting<T>(
    service: &Service,
    player: &Account,
    (from, most): (usize, usize),
    item: impl Fn(&LoadedTable, Seat) -> Option<T>,
) -> Result<Paged<T>> {
    service.read(|conn| {
        let mut rest = in_order(conn, player)?
            .into_iter()
            .filter(|(_, seat)| seat.stage == Status::Playing && seat.can_move_on)
            .skip(from);
        let mut items = Vec::new();
        for (_, held) in rest.by_ref().take(most) {
            items.extend(load(service, conn, held.id)?.and_then(|(table, seat)| item(&table, seat)));
        }
        Ok(Paged { items, next: rest.next().map(|_| from + most) })
    })
}

/// Up to `most` of the tables that a player could move on, the most pressing first.
pub fn waiting_tables(service: &Service, player: &Account, from: usize, most: usize) -> Result<Paged<TableSummary>> {
    waiting(service, player, (from, most), |table, seat| Some(TableSummary::new(table, seat, &service.links)))
}

/// The tables that have not ended, in the order of the home page.
pub(in crate::service) fn open_tables(
    service: &Service,
    conn: &mut Conn,
    player: &Account,
) -> Result<Vec<(SeatId, TableSummary)>> {
    let mut tables = Vec::new();
    for (_, seat) in
        in_order(conn, player)?.into_iter().filter(|(list, _)| *list != List::Ended).take(FEED_ITEMS_A_PAGE)
    {
        tables.extend(summary(service, conn, seat.id)?.map(|summary| (seat.id, summary)));
    }
    Ok(tables)
}

/// The most pressing table at which another person waits for this player.
pub fn next_table(service: &Service, player: &Account) -> Result<Option<TableSummary>> {
    service.read(|conn| match in_order(conn, player)?.first() {
        Some((List::WaitingOnYou, seat)) => summary(service, conn, seat.id),
        _ => Ok(None),
    })
}

pub fn feed_owner(service: &Service, token: &str) -> Result<Account> {
    let id = AccountId(unverified_id(token).ok_or(Error::BadLink)?);
    let found = service.read(|conn| account::find(conn, id))?;
    found.filter(|account| service.signer.matches(token, &service.links.feed_token(account))).ok_or(Error::BadLink)
}

/// The decisions that wait on a player.
pub fn feed(service: &Service, player: &Account, from: usize) -> Result<Paged<FeedItem>> {
    waiting(service, player, (from, FEED_ITEMS_A_PAGE), |table, seat| {
        Some(FeedItem {
            since: table.ledger().entry(table.ledger().prompt(seat)?.since)?.at,
            position: table.own_position(seat),
            token: service.links.seat(&table.occupant(seat).row),
        })
    })
}
