//! The three ways to make a table: as its host, against bots at once, and on the command line.

use super::{Joiner, Nonce, Setup};
use crate::engine::{BotKind, Seat, Secret, TableId};
use crate::person::{Address, tidy_name};
use crate::present::Language;
use crate::refusal;
use crate::service::clock::system_random;
use crate::service::limits::Limit;
use crate::service::loaded::Loaded;
use crate::service::sitting::Sitting;
use crate::service::{Account, Client, Error, Result, SeatToken, Service};
use crate::store::tables::{self, Origin, TableRow};
use crate::store::{Conn, accounts};

/// A seat of a table that the operator made.
pub struct NewSeat {
    pub seat: Seat,
    pub name: String,
    /// None for a bot.
    pub token: Option<SeatToken>,
}

/// A form that asks for a table.
pub(in crate::service) struct Order<'a> {
    pub setup: &'a Setup,
    pub nonce: &'a Nonce,
    pub client: &'a Client,
}

impl Service {
    /// Opens a lobby with its host in seat 1.
    pub fn host_table(
        &self,
        setup: &Setup,
        host: &Account,
        joiner: &Joiner,
        nonce: &Nonce,
        client: &Client,
    ) -> Result<TableId> {
        self.write(|conn| self.open_hosted(conn, &Order { setup, nonce, client }, host, joiner, |_| Ok(())))
    }

    /// Starts a game against bots, with no deadline. It needs no account.
    pub fn play_now(
        &self,
        game: &str,
        player: Option<&Account>,
        name: &str,
        nonce: &Nonce,
        client: &Client,
    ) -> Result<SeatToken> {
        let mut setup = Setup::new(game, &[])?;
        setup.deadline = None;
        let (least, most) = setup.seats()?.into_inner();
        let bots = 4.clamp(least, most) - 1;
        let (token, loaded) = self
            .write(|conn| self.open_against_bots(conn, &Order { setup: &setup, nonce, client }, player, name, bots))?;
        self.let_bots_answer(loaded);
        Ok(token)
    }

    /// Starts a table at once, with these players in this order and then the bots.
    pub fn new_table(
        &self,
        setup: &Setup,
        players: &[(String, Option<Address>)],
        bots: &[BotKind],
    ) -> Result<(TableId, Vec<NewSeat>)> {
        let (range, count) = (setup.seats()?, players.len() + bots.len());
        if !u8::try_from(count).is_ok_and(|count| range.contains(&count)) {
            return Err(
                refusal!("wrong-player-count", least = *range.start(), most = *range.end(), count = count).into()
            );
        }
        let id = TableId::from_random(system_random()?);
        let ((), loaded) = self.write(|conn| {
            self.open(conn, id, setup, Origin::Operator, |sitting| {
                for (name, address) in players {
                    let (name, language) = (tidy_name(name)?, Language::default().code());
                    let account = address
                        .as_ref()
                        .map(|address| accounts::find_or_create(sitting.conn, address, &name, language, sitting.now));
                    sitting.seat_player(account.transpose()?, &Joiner { name, shout: String::new() })?;
                }
                bots.iter().try_for_each(|bot| sitting.seat_bot(*bot))?;
                sitting.start()
            })
        })?;
        let loaded = self.let_bots_answer(loaded);
        let seats = loaded.sitters.iter().map(|sitter| NewSeat {
            seat: sitter.row.number,
            name: sitter.row.name.clone(),
            token: (!sitter.row.vacated).then(|| self.links.seat(&sitter.row)),
        });
        Ok((loaded.row.id.clone(), seats.collect()))
    }

    /// Whether the operator lets this visitor make tables.
    pub fn may_host(&self, visitor: Option<&Account>) -> bool {
        let matches = |entry: &String, address: &Address| match entry.strip_prefix('@') {
            Some(domain) => address.domain().eq_ignore_ascii_case(domain),
            None => address.as_str().eq_ignore_ascii_case(entry),
        };
        let hosts = &self.policy.hosts;
        hosts.is_empty() || visitor.is_some_and(|account| hosts.iter().any(|entry| matches(entry, &account.address)))
    }

    pub(in crate::service) fn open_hosted(
        &self,
        conn: &mut Conn,
        order: &Order,
        host: &Account,
        joiner: &Joiner,
        then: impl FnOnce(&mut Sitting) -> Result<()>,
    ) -> Result<TableId> {
        let (id, is_new) = self.claim_table(conn, order, Some(host))?;
        if is_new {
            self.open(conn, id.clone(), order.setup, Origin::Hosted, |sitting| {
                (sitting.row.host_id, sitting.row.listed) = (Some(host.id), order.setup.listed);
                sitting.seat_player(Some(host.clone()), joiner)?;
                then(sitting)
            })?;
        }
        Ok(id)
    }

    pub(in crate::service) fn open_against_bots(
        &self,
        conn: &mut Conn,
        order: &Order,
        player: Option<&Account>,
        name: &str,
        bots: u8,
    ) -> Result<(SeatToken, Loaded)> {
        let (id, is_new) = self.claim_table(conn, order, player)?;
        let generation = self.links.generation_for(order.nonce, id.as_str().as_bytes());
        let loaded = if is_new {
            let origin = if player.is_some() { Origin::Hosted } else { Origin::Guest };
            let seat_everyone = |sitting: &mut Sitting| {
                sitting.row.host_id = player.map(|player| player.id);
                let seat =
                    sitting.seat_player(player.cloned(), &Joiner { name: name.to_owned(), shout: String::new() })?;
                sitting.seat_row(seat).generation = generation;
                (0..bots).try_for_each(|_| sitting.seat_bot(BotKind::default()))?;
                sitting.start()
            };
            self.open(conn, id, order.setup, origin, seat_everyone)?.1
        } else {
            self.load(conn, &id)?
        };
        let own = loaded.sitters.iter().find(|sitter| sitter.row.generation == generation);
        Ok((self.links.seat(&own.ok_or(Error::BadLink)?.row), loaded))
    }

    /// The id comes from the form's nonce, so that a form sent twice names the same table. True if it is new.
    fn claim_table(&self, conn: &mut Conn, order: &Order, maker: Option<&Account>) -> Result<(TableId, bool)> {
        let Order { setup, nonce, client } = order;
        if !self.may_host(maker) {
            return Err(refusal!("may-not-host").into());
        }
        let (who, what) = (maker.map_or(0, |maker| maker.id.0).to_be_bytes(), setup.fingerprint());
        let derived = self.links.derive("table", &[nonce.as_bytes(), &who, what.as_bytes()]);
        let id = TableId::from_random(std::array::from_fn(|place| derived.0[place]));
        if !self.first_time(conn, nonce, &[id.as_str().as_bytes()])? {
            return Ok((id, false));
        }
        self.spend(conn, Limit::TablesFrom(client))?;
        if let Some(maker) = maker {
            self.spend(conn, Limit::TablesBy(maker.id))?;
        }
        // A form left open for longer than its nonce is remembered is a new request.
        let is_free = tables::is_unused(conn, &id)?;
        Ok((if is_free { id } else { TableId::from_random(system_random()?) }, true))
    }

    fn open<T>(
        &self,
        conn: &mut Conn,
        id: TableId,
        setup: &Setup,
        origin: Origin,
        work: impl FnOnce(&mut Sitting) -> Result<T>,
    ) -> Result<(T, Loaded)> {
        let secret = Secret::new(system_random()?);
        let row = TableRow::new(id.clone(), setup.edition.id, &secret, origin, self.now());
        tables::insert(conn, &row)?;
        let table = setup.open(id, secret, self.now())?;
        Sitting::hold(self, conn, Loaded { row, edition: setup.edition, table, sitters: Vec::new() }, work)
    }
}
