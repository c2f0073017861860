//! The organiser's page.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use super::overview::state;
use crate::service::actions::SeasonAction;
use crate::service::seasons::{self, Entrant, Overview, RosterView, player_name};
use crate::service::{Answer, EntrantId, Guest, InvitationId, Membership, Result, Status};
use crate::web::http::{Page, RequestContext, Response, get, post};
use crate::{paths, refusal};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/seasons/{season}/manage", get(show)).route("/seasons/{season}/manage", post(act));
}

#[derive(Template)]
#[template(path = "seasons/manage.html")]
struct Manage<'a> {
    page: Page<'a>,
    view: &'a Overview,
    roster: &'a RosterView,
    /// What starting now would do, for this season or the next.
    seating: String,
    can_start: bool,
}

impl Manage<'_> {
    fn awaits_answers(&self) -> bool {
        self.roster.guests.iter().any(|guest| guest.answer == Answer::Pending)
    }

    /// Those who have seats, or whose seats nobody has taken over. The likeliest come first.
    fn replaceable(&self) -> Vec<&Entrant> {
        let listed = self.roster.entrants.iter().filter(|entrant| entrant.membership.is_listed());
        let mut open: Vec<_> =
            listed.clone().filter(|one| listed.clone().all(|other| other.replaces != Some(one.id))).collect();
        open.sort_by_key(|entrant| (!entrant.is_absent, entrant.name.to_lowercase()));
        open
    }

    fn mark(&self, entrant: &Entrant) -> Option<String> {
        let id = match entrant.membership {
            Membership::Left | Membership::Removed => "season-off-roster",
            Membership::Dropped => "season-dropped",
            _ if entrant.is_absent => "season-absent",
            Membership::Leaving => "season-leaving",
            Membership::Joined => return None,
        };
        Some(self.page.words().get(id))
    }

    fn answer_of(&self, guest: &Guest) -> String {
        let is_open = self.view.season.status == Status::Lobby || guest.replaces.is_some();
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
    let view = seasons::overview(&ctx.service, &id, Some(organiser), Some(0))?;
    let is_counted = |entrant: &&Entrant| match view.season.status {
        Status::Lobby => entrant.membership.plays(),
        _ => entrant.membership == Membership::Joined && !entrant.name.is_empty(),
    };
    let players = roster.entrants.iter().filter(is_counted).count();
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
            ManageForm::Next => SeasonAction::StartNext,
        })
    }
}

fn act(ctx: &mut RequestContext) -> Result<Response> {
    let id = ctx.season()?;
    let form: ManageForm = ctx.form.parse()?;
    let next = match form {
        ManageForm::Start => paths::season(&id),
        ManageForm::Nudge(_) => paths::with_flag(&paths::manage_season(&id), "nudged"),
        ManageForm::Replace(_) => paths::with_flag(&paths::manage_season(&id), "replaced"),
        _ => paths::manage_season(&id),
    };
    let outcome = form.action().and_then(|action| action.perform(&ctx.service, &id, &ctx.caller()));
    ctx.after(outcome, next, show)
}
