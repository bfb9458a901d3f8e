//! Linking members' accounts on Lichess and chess.com.

use super::roles::Occasion;
use crate::club::{Asker, Club, Error};
use crate::model::people::{Account, AccountLink, AccountStatus, LinkCode, PeopleRefusal, Rating, Site};
use crate::model::puzzles::Origin;
use crate::model::sites::{SiteRefusal, Username};
use crate::model::{ServerId, UserId};
use crate::runtime::chance;
use crate::sites::{Profile, Visit};
use crate::store::{Reader, StoreError};

impl Club {
    /// Returns the accounts that a member has linked, Lichess first.
    pub async fn links(&self, server: ServerId, user: UserId) -> Result<Vec<AccountLink>, StoreError> {
        self.store.read(move |reader| reader.links(server, user)).await
    }

    /// Returns the code by which the asker can prove an account. Asking again gives the same one, which may be in the
    /// profile already. The account may be one that `leaver`, who has left the server, still holds.
    pub async fn begin_link(
        &self,
        asker: &Asker,
        site: Site,
        name: &Username,
        leaver: Option<UserId>,
    ) -> Result<LinkCode, Error> {
        let server = asker.place.server;
        let user = asker.player.id;
        let Profile { account, .. } = open_profile(self.sites()?.for_member(user), site, name).await?;
        self.commit(move |commit| {
            check_free(commit, server, user, &account, leaver)?;
            let today = commit.now.date;
            let mut code = LinkCode::new(server, user, &account, today, &mut chance::dice());
            let old = commit.link_code(server, user, site)?;
            if let Some(old) = old.filter(|old| old.name.eq_ignore_ascii_case(&code.name) && today < old.expires) {
                code.text = old.text;
            }
            commit.put_link_code(&code)?;
            Ok(code)
        })
        .await
    }

    /// Looks for the asker's code in the profile and, if it is there, links the account in place of any other.
    /// Only then does `leaver`, who has left the server, lose it.
    pub async fn check_link(
        &self,
        asker: &Asker,
        site: Site,
        text: String,
        leaver: Option<UserId>,
    ) -> Result<AccountLink, Error> {
        let server = asker.place.server;
        let user = asker.player.id;
        let visit = self.sites()?.for_member(user).fresh();
        let today = self.clock.now().date;
        let code = self.store.read(move |reader| reader.link_code(server, user, site)).await?;
        let code = code.filter(|code| code.text == text && today < code.expires).ok_or(PeopleRefusal::CodeExpired)?;
        let name = code.name.parse().map_err(|_| PeopleRefusal::BadUsername)?;
        let Profile { mut account, texts } = open_profile(visit, site, &name).await?;
        if !texts.iter().any(|text| code.is_in(text)) {
            return Err(PeopleRefusal::CodeNotFound(site).into());
        }
        add_ratings(visit, &mut account, &name).await?;
        self.commit(move |commit| {
            // The asker may have been forgotten while the site was asked.
            commit.link_code(server, user, site)?.filter(|now| now.text == text).ok_or(PeopleRefusal::CodeExpired)?;
            if let Some(leaver) = check_free(commit, server, user, &account, leaver)? {
                commit.erase_link(server, leaver, site)?;
                commit.regrade(server, leaver, Occasion::Routine)?;
            }
            commit.erase_link_code(server, user, site)?;
            let link = AccountLink { server, user, account, refreshed: commit.now.date };
            commit.put_link(&link)?;
            commit.regrade(server, user, Occasion::Activity)?;
            if let Some(mut solver) = commit.solver(server, user, Origin::Any)? {
                solver.start_from(linked_rating(commit, server, user)?);
                commit.put_solver(&solver)?;
            }
            Ok(link)
        })
        .await
    }

    /// Removes a link and the roles that came of it, and returns the member's other links.
    pub async fn unlink(&self, server: ServerId, user: UserId, site: Site) -> Result<Vec<AccountLink>, StoreError> {
        self.commit(move |commit| {
            commit.erase_link(server, user, site)?;
            commit.regrade(server, user, Occasion::Routine)?;
            commit.links(server, user)
        })
        .await
    }
}

async fn open_profile(visit: Visit<'_>, site: Site, name: &Username) -> Result<Profile, Error> {
    let profile = match site {
        Site::Lichess => visit.lichess_user(name).await?,
        Site::ChessCom => visit.chesscom_player(name).await?,
    };
    let profile = profile.ok_or_else(|| PeopleRefusal::NoSuchAccount(site, name.to_string()))?;
    if profile.account.is_closed() { Err(PeopleRefusal::AccountClosed(site).into()) } else { Ok(profile) }
}

/// Fetches the ratings that chess.com leaves out of a profile.
pub(super) async fn add_ratings(visit: Visit<'_>, account: &mut Account, name: &Username) -> Result<(), SiteRefusal> {
    if account.site == Site::ChessCom && account.status == AccountStatus::Open {
        account.ratings = visit.chesscom_ratings(name).await?.unwrap_or_default();
    }
    Ok(())
}

/// Refuses an account that another member holds, unless that is `leaver`, whom it then returns.
fn check_free(
    reader: &Reader,
    server: ServerId,
    user: UserId,
    account: &Account,
    leaver: Option<UserId>,
) -> Result<Option<UserId>, Error> {
    match reader.owner(server, account)?.filter(|&owner| owner != user) {
        Some(owner) if Some(owner) != leaver => Err(PeopleRefusal::AccountTaken(account.site, owner).into()),
        holder => Ok(holder),
    }
}

/// Returns the rating that a member's accounts give them to start from, if any has a settled one.
pub(in crate::club) fn linked_rating(
    reader: &Reader,
    server: ServerId,
    user: UserId,
) -> Result<Option<Rating>, StoreError> {
    Ok(reader.links(server, user)?.iter().filter_map(|link| link.account.settled_rating()).max().map(Rating::from_site))
}
