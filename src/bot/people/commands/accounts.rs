//! `/link`.

use crate::bot::failure::Handled;
use crate::bot::people::views::accounts;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::club::Error;
use crate::model::people::{PeopleRefusal, Site, read_account};
use crate::model::{Chat, Refusal, UserId};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum SiteChoice {
    Lichess,
    ChessCom,
}

#[poise::command(slash_command)]
pub async fn link(context: Context<'_>, site: Option<SiteChoice>, username: Option<String>) -> Handled {
    let request = context.data();
    let chosen = site.map(|choice| match choice {
        SiteChoice::Lichess => Site::Lichess,
        SiteChoice::ChessCom => Site::ChessCom,
    });
    let Some(text) = username else {
        return if chosen.is_none() { show_links(request).await } else { Err(PeopleRefusal::IncompleteLink.into()) };
    };
    begin(request, chosen, &text).await
}

pub async fn offer_sites(request: &Request) -> Handled {
    request.club().sites().map_err(Refusal::from)?;
    let links = request.club().links(request.asker.place.server, request.user()).await?;
    Ok(request.reply(accounts::sites(&links, request.words().await)).await?)
}

pub async fn ask_username(request: &Request, site: Site) -> Handled {
    Ok(request.ask(&accounts::username_form(site, request.words().await)).await?)
}

/// Gives the code for an account. An address in the text says the site by itself.
pub async fn begin(request: &Request, chosen: Option<Site>, text: &str) -> Handled {
    let (addressed, name) = read_account(text).ok_or(PeopleRefusal::BadUsername)?;
    let site = addressed.or(chosen).ok_or(PeopleRefusal::IncompleteLink)?;
    request.spend(Cost::Link)?;
    request.defer().await?;
    let code = despite_leaver(request, |leaver| request.club().begin_link(&request.asker, site, &name, leaver)).await?;
    Ok(request.reply(accounts::code(&code, request.words().await)).await?)
}

/// Tries a step of linking again if the account's holder has left the server. They cannot unlink it, so somebody who
/// has lost their Discord account would be shut out for good.
async fn despite_leaver<T, F: Future<Output = Result<T, Error>>>(
    request: &Request,
    step: impl Fn(Option<UserId>) -> F,
) -> Result<T, Error> {
    match step(None).await {
        Err(Error::Refused(Refusal::People(PeopleRefusal::AccountTaken(_, owner))))
            if request.asker.chat() == Chat::Server
                && request.bot.delivery.has_left(request.asker.place.server, owner).await =>
        {
            step(Some(owner)).await
        }
        outcome => outcome,
    }
}

pub async fn show_links(request: &Request) -> Handled {
    let links = request.club().links(request.asker.place.server, request.user()).await?;
    Ok(request.reply(accounts::list(None, &links, request.words().await)).await?)
}

pub async fn check(request: &Request, site: Site, code: String) -> Handled {
    request.spend(Cost::Link)?;
    request.acknowledge().await?;
    let link =
        despite_leaver(request, |leaver| request.club().check_link(&request.asker, site, code.clone(), leaver)).await?;
    Ok(request.update(accounts::linked(&link.account, request.words().await)).await?)
}

pub async fn unlink(request: &Request, site: Site) -> Handled {
    let others = request.club().unlink(request.asker.place.server, request.user(), site).await?;
    Ok(request.update(accounts::list(Some(site), &others, request.words().await)).await?)
}
