//! The ways to make a season.

use crate::engine::TableId;
use crate::person::Address;
use crate::service::limits::Limit;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::seasons::{NewSeason, SeasonPlan, start};
use crate::service::tx::Tx;
use crate::service::{Caller, Result, SeasonId, Service};
use crate::store::seasons;

pub enum NewSeasonAction {
    /// Opens a roster with the caller as its organiser, who is on it if they play.
    Organised { plan: SeasonPlan, plays: bool },
    /// Starts a season at once with these players.
    Ready { plan: SeasonPlan, players: Vec<(String, Option<Address>)>, organiser: Option<Address> },
}

impl NewSeasonAction {
    fn rules(&self, id: &SeasonId) -> Rules {
        let safeguard = Safeguard::Once(id.to_string());
        match self {
            NewSeasonAction::Organised { .. } => Rules {
                who: Permission::SignedInAllowedHost,
                safeguard,
                limits: vec![Limit::SeasonsByAgent, Limit::TablesFromClient],
                told: vec![],
            },
            NewSeasonAction::Ready { .. } => {
                Rules { who: Permission::Operator, safeguard, limits: vec![], told: vec![] }
            }
        }
    }

    fn apply(&self, tx: &mut Tx, id: &SeasonId, caller: &Caller) -> Result<()> {
        match self {
            NewSeasonAction::Organised { plan, plays } => start::organise(tx, id, plan, caller.account()?, *plays),
            NewSeasonAction::Ready { plan, players, organiser } => {
                start::ready(tx, id, plan, players, organiser.as_ref())
            }
        }
    }

    fn fingerprint(&self) -> String {
        match self {
            NewSeasonAction::Organised { plan, plays } => format!("{} {plays}", plan.fingerprint()),
            NewSeasonAction::Ready { plan, .. } => plan.fingerprint(),
        }
    }

    /// The season's id comes from the form's nonce, so that a form sent twice names the same season.
    pub fn perform(&self, service: &Service, caller: &Caller) -> Result<NewSeason> {
        let maker = caller.visitor().map_or(0, |maker| maker.id.0).to_be_bytes();
        let derived =
            service.signer.derive("season", &[caller.nonce()?.as_bytes(), &maker, self.fingerprint().as_bytes()]);
        let id = SeasonId(TableId::from_random(std::array::from_fn(|place| derived.0[place])));
        service.write(|tx| {
            let Some(admitted) = self.rules(&id).admit(tx, caller)? else { return Ok(Outcome::UNCHANGED) };
            tx.cause = admitted.cause;
            // The form may have been left open for longer than its nonce is remembered.
            let is_new = seasons::find(tx.conn, &id)?.is_none();
            if is_new {
                self.apply(tx, &id, caller)?;
            }
            admitted.complete(tx, Outcome::changed_if(is_new))
        })?;
        let tables = match self {
            NewSeasonAction::Organised { .. } => Vec::new(),
            NewSeasonAction::Ready { .. } => start::all_tables(service, &id)?,
        };
        Ok(NewSeason { id, tables })
    }
}
