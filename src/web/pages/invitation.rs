//! An invitation's page, whether it is to a table or to a season.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::table::Terms;
use crate::engine::Receipt;
use crate::present::{Block, Words};
use crate::service::Result;
use crate::service::actions::InvitationAction;
use crate::service::invitations::{self, InvitationState, InvitationView, Offer};
use crate::service::seasons::player_name;
use crate::web::http::{Page, RequestContext, Response, get, post};
use crate::{paths, say};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/i/{token}", get(show))
        .route("/i/{token}", post(accept))
        .route("/i/{token}/decline", post(decline))
        .route("/i/{token}/refuse", get(show))
        .route("/i/{token}/refuse", post(refuse_all))
        .route("/i/{token}/allow", post(allow_again));
}

#[derive(Template)]
#[template(path = "invitation.html")]
struct InvitationPage<'a> {
    page: Page<'a>,
    view: &'a InvitationView,
    /// The visitor came by the link that refuses all invitations.
    wants_none: bool,
    /// It says whose cards they would take over, if anyone's.
    takeover: Option<String>,
    about: About,
}

enum About {
    Table {
        terms: Terms,
        primer: Vec<Block>,
        /// Since it is seen before the shout is given, it proves that the table's secret came first.
        receipt: Receipt,
    },
    Season {
        blocks: Vec<Block>,
        takes_shout: bool,
    },
}

pub(in crate::web) fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = invitations::invitation(&ctx.service, &ctx.params.token)?;
    if let InvitationState::Accepted(Some(seat)) = &view.state
        && ctx.path == view.path
    {
        return Ok(Response::redirect(seat.path()));
    }
    let words = ctx.words;
    let wants_none = ctx.path == paths::refuse(&view.path);
    let title = if wants_none { words.get("invitation-refuse-title") } else { view.title(words) };
    let about = match &view.offer {
        Offer::Table { position, expected_players, .. } => About::Table {
            terms: Terms::new(position, *expected_players, words),
            primer: (position.edition.primer)(words),
            receipt: position.ledger.receipt(),
        },
        Offer::Season { season, replaces } => {
            About::Season { blocks: season.about(words), takes_shout: season.receipt.is_some() && replaces.is_none() }
        }
    };
    let page = Page::of_game(ctx, title, view.edition());
    Response::html(&InvitationPage { page, wants_none, takeover: takeover(&view, words), about, view: &view })
}

fn takeover(view: &InvitationView, words: Words) -> Option<String> {
    Some(match &view.offer {
        Offer::Table { substitute_for, .. } => {
            say!(words, "invitation-substitute", name = view.inviter(words), seat = (*substitute_for)?)
        }
        Offer::Season { replaces, .. } => {
            say!(words, "season-invitation-replaces", name = player_name(replaces.as_ref()?, words))
        }
    })
}

fn answer(ctx: &mut RequestContext, action: InvitationAction) -> Result<Response> {
    let path = invitations::invitation(&ctx.service, &ctx.params.token)?.path;
    let outcome = action.perform(&ctx.service, &ctx.params.token, &ctx.caller());
    ctx.after(outcome, path, show)
}

pub(in crate::web) fn accept(ctx: &mut RequestContext) -> Result<Response> {
    answer(ctx, InvitationAction::Accept { joiner: ctx.form.parse()?, language: ctx.words.language() })
}

pub(in crate::web) fn decline(ctx: &mut RequestContext) -> Result<Response> {
    answer(ctx, InvitationAction::Decline)
}

/// This is also an invitation's one-click unsubscribe, which must be answered without a redirect.
pub(in crate::web) fn refuse_all(ctx: &mut RequestContext) -> Result<Response> {
    InvitationAction::RefuseAll.perform(&ctx.service, &ctx.params.token, &ctx.caller())?;
    show(ctx)
}

pub(in crate::web) fn allow_again(ctx: &mut RequestContext) -> Result<Response> {
    answer(ctx, InvitationAction::AllowAgain)
}
