//! The ways to make a table.

use crate::catalog::Edition;
use crate::engine::{BotKind, Seat, TableId};
use crate::person::Address;
use crate::service::limits::Limit;
use crate::service::lobby::{Joiner, NewTable, Setup, create};
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::table::{LoadedTable, run_bots};
use crate::service::tx::Tx;
use crate::service::{Caller, Error, Result, Service};
use crate::store::{Generation, tables};

/// "Play now" fills a table to this size, where the game allows it.
const USUAL_SEATS: u8 = 4;

pub enum NewTableAction {
    /// Opens a lobby with the caller as its host, in seat 1.
    Hosted { setup: Setup, joiner: Joiner },
    /// Starts a game against bots, with the caller in seat 1. It needs no account.
    AgainstBots { setup: Setup, name: String, bots: Vec<BotKind> },
    /// Starts a table at once, with these players in this order and then the bots.
    Ready { setup: Setup, players: Vec<(String, Option<Address>)>, bots: Vec<BotKind> },
}

impl NewTableAction {
    /// The usual game against bots, with no deadline.
    pub fn play_now(game: &str, name: String) -> Result<NewTableAction> {
        let mut setup = Setup::new(game, Edition::find(game)?.built_in_option(None).as_slice())?;
        setup.deadline = None;
        let (least, most) = setup.seats()?.into_inner();
        let bots = vec![BotKind::default(); usize::from(USUAL_SEATS.clamp(least, most) - 1)];
        Ok(NewTableAction::AgainstBots { setup, name, bots })
    }

    fn rules(&self, id: &TableId) -> Rules {
        let safeguard = Safeguard::Once(id.to_string());
        let limits = vec![Limit::TablesFromClient, Limit::TablesByAgent];
        match self {
            NewTableAction::Hosted { .. } => {
                Rules { who: Permission::SignedInAllowedHost, safeguard, limits, told: vec![] }
            }
            NewTableAction::AgainstBots { .. } => {
                Rules { who: Permission::AllowedHost, safeguard, limits, told: vec![] }
            }
            NewTableAction::Ready { .. } => {
                Rules { who: Permission::Operator, safeguard, limits: vec![], told: vec![] }
            }
        }
    }

    fn apply(&self, tx: &mut Tx, id: TableId, generation: Generation, caller: &Caller) -> Result<LoadedTable> {
        match self {
            NewTableAction::Hosted { setup, joiner } => create::hosted(tx, id, setup, caller.account()?, joiner),
            NewTableAction::AgainstBots { setup, name, bots } => {
                create::against_bots(tx, id, setup, caller.visitor(), name, generation, bots)
            }
            NewTableAction::Ready { setup, players, bots } => create::ready(tx, id, setup, players, bots),
        }
    }

    fn setup(&self) -> &Setup {
        match self {
            NewTableAction::Hosted { setup, .. }
            | NewTableAction::AgainstBots { setup, .. }
            | NewTableAction::Ready { setup, .. } => setup,
        }
    }

    /// The table's id comes from the form's nonce, so that a form sent twice finds the table that it made.
    pub(in crate::service) fn perform_in(&self, tx: &mut Tx, caller: &Caller) -> Result<LoadedTable> {
        let service = tx.service;
        let nonce = caller.nonce()?;
        let maker = caller.visitor().map_or(0, |maker| maker.id.0).to_be_bytes();
        let derived =
            service.signer.derive("table", &[nonce.as_bytes(), &maker, self.setup().fingerprint().as_bytes()]);
        let id = TableId::from_random(std::array::from_fn(|place| derived.0[place]));
        let generation = service.links.generation_for(&nonce, id.as_str().as_bytes());

        let Some(admitted) = self.rules(&id).admit(tx, caller)? else {
            let made = service.tables.load(tx.conn, &id)?;
            // A second press must not give out a link that has replaced the first one.
            let is_replaced = matches!(self, NewTableAction::AgainstBots { .. })
                && made.occupant(Seat::FIRST).row.generation != generation;
            return if is_replaced { Err(Error::BadLink) } else { Ok(made) };
        };
        tx.cause = admitted.cause;
        // A form left open for longer than its nonce is remembered is a new request.
        let id = if tables::is_unused(tx.conn, &id)? { id } else { create::random_id()? };
        let made = self.apply(tx, id, generation, caller)?;
        admitted.complete(tx, Outcome::DONE)?;
        Ok(made)
    }

    /// Only the operator is given the links of other people's seats.
    pub fn perform(&self, service: &Service, caller: &Caller) -> Result<NewTable> {
        let made = service.write(|tx| self.perform_in(tx, caller))?;
        let mut table = NewTable::of(&run_bots(service, made), &service.links);
        match self {
            NewTableAction::Hosted { .. } => table.seats.clear(),
            NewTableAction::AgainstBots { .. } => table.seats.truncate(1),
            NewTableAction::Ready { .. } => {}
        }
        Ok(table)
    }
}
