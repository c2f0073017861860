//! The organiser's page.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use crate::engine::Time;
use crate::service::actions::SeasonAction;
use crate::service::seasons::{self, Entrant, Overview, RosterView, player_name};
use crate::service::{Answer, EntrantId, Guest, InvitationId, Membership, Result, Status};
use crate::web::http::{Page, RequestContext, Response, get, post_list};
use crate::{paths, refusal};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/seasons/{season}/manage", get(show)).route("/seasons/{season}/manage", post_list(act));
}

#[derive(Template)]
#[template(path = "seasons/manage.html")]
struct Manage<'a> {
    page: Page<'a>,
    view: &'a Overview,
    roster: &'a RosterView,
    /// What starting now would do.
    seating: String,
    can_start: bool,
}

impl Manage<'_> {
    fn awaits_answers(&self) -> bool {
        self.roster.guests.iter().any(|guest| guest.answer == Answer::Pending)
    }

    /// Those with grounds come first.
    fn replaceable(&self) -> Vec<&Entrant> {
        let mut open: Vec<_> = self.roster.entrants.iter().filter(|entrant| entrant.may_be_replaced).collect();
        open.sort_by_key(|entrant| (entrant.grounds.is_none(), entrant.name.to_lowercase()));
        open
    }

    /// Each player who is awaited, with at how many tables and since when. The longest wait comes first.
    fn awaited(&self) -> Vec<(&Entrant, (usize, Time))> {
        let mut awaited: Vec<_> =
            self.roster.entrants.iter().filter_map(|entrant| Some((entrant, entrant.waits?))).collect();
        awaited.sort_by_key(|(_, (_, since))| *since);
        awaited
    }

    fn mark(&self, entrant: &Entrant) -> Option<String> {
        if let Some(grounds) = entrant.grounds {
            return Some(grounds.label(self.page.words()));
        }
        let id = match entrant.membership {
            Membership::Left | Membership::Removed => "season-off-roster",
            Membership::Dropped => "season-dropped",
            _ if entrant.was_absent && self.view.season.status == Status::Lobby => "season-absent",
            Membership::Leaving => "season-leaving",
            Membership::Joined => return None,
        };
        Some(self.page.words().get(id))
    }

    fn answer_of(&self, guest: &Guest) -> String {
        let has_seats_to_take =
            self.roster.entrants.iter().any(|entrant| Some(entrant.id) == guest.replaces && entrant.is_playing);
        let is_open = self.view.season.status == Status::Lobby || has_seats_to_take;
        self.page.words().get(match guest.answer {
            Answer::Pending if guest.mail_error.is_some() => "host-undelivered",
            Answer::Pending if is_open => "host-pending",
            Answer::Pending => "season-never-answered",
            _ => "host-declined",
        })
    }
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let id = ctx.season()?;
    let organiser = ctx.signed_in()?;
    let roster = seasons::roster_view(&ctx.service, &id, organiser)?;
    let view = seasons::overview(&ctx.service, &id, Some(organiser), None)?;
    let players = roster.entrants.iter().filter(|entrant| entrant.membership.plays()).count();
    Response::html(&Manage {
        page: Page::of_game(ctx, view.season.name.clone(), view.season.edition),
        seating: view.season.seating_text(players, ctx.words),
        can_start: view.season.seating(players).is_ok(),
        view: &view,
        roster: &roster,
    })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum ManageForm {
    Invite(InviteForm),
    Uninvite(Target),
    Remove(Target),
    Start,
    Cancel,
    Nudge(Target),
    Pause,
    Resume,
    Replace(Target),
    Close,
    Next,
}

fields! { struct InviteForm { addresses: String } }
fields! { struct Target { id: String, address: String } }

impl Target {
    fn entrant(&self) -> Result<EntrantId> {
        Ok(EntrantId(self.id.parse().map_err(|_| refusal!("season-choose-player"))?))
    }
}

impl ManageForm {
    fn action(self) -> Result<SeasonAction> {
        Ok(match self {
            ManageForm::Invite(form) => SeasonAction::Invite(form.addresses),
            ManageForm::Uninvite(guest) => {
                SeasonAction::WithdrawInvitation(InvitationId(guest.id.parse().unwrap_or(0)))
            }
            ManageForm::Remove(target) => SeasonAction::Remove(target.entrant()?),
            ManageForm::Start => SeasonAction::Start,
            ManageForm::Cancel => SeasonAction::Cancel,
            ManageForm::Nudge(target) => SeasonAction::Nudge(target.entrant()?),
            ManageForm::Pause => SeasonAction::SetPaused(true),
            ManageForm::Resume => SeasonAction::SetPaused(false),
            ManageForm::Replace(target) => {
                SeasonAction::Replace { entrant: target.entrant()?, address: target.address }
            }
            ManageForm::Close => SeasonAction::Close,
            ManageForm::Next => SeasonAction::OpenNext,
        })
    }
}

fn act(ctx: &mut RequestContext) -> Result<Response> {
    let id = ctx.season()?;
    let form: ManageForm = ctx.form.parse()?;
    let next = match form {
        ManageForm::Start => paths::season(&id),
        ManageForm::Invite(_) => paths::with_flag(&paths::manage_season(&id), "invited"),
        ManageForm::Nudge(_) => paths::with_flag(&paths::manage_season(&id), "nudged"),
        ManageForm::Replace(_) => paths::with_flag(&paths::manage_season(&id), "replaced"),
        _ => paths::manage_season(&id),
    };
    let outcome = form.action().and_then(|action| action.perform(&ctx.service, &id, &ctx.caller()));
    ctx.after(outcome, next, show)
}
