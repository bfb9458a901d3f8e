//! The daily refresh of the linked accounts. Each link notes when it had its last, so a restart goes on from there.

use std::convert::Infallible;
use std::future::pending;
use std::time::Duration;

use super::accounts::add_ratings;
use super::roles::Occasion;
use crate::club::{Club, Commit};
use crate::model::people::{Account, AccountStatus, Site};
use crate::model::sites::{SiteRefusal, Username};
use crate::model::time::Date;
use crate::model::{ServerId, UserId};
use crate::runtime::time;
use crate::sites::{Visit, lichess};
use crate::store::{Reader, StoreError, Urgency};

/// The links are looked through this often. Those that would be a day old by the next look are refreshed.
const LOOK_EVERY: Duration = Duration::from_hours(1);
const STALE_AFTER: Duration = Duration::from_hours(23);
/// After a failure, the next batch waits this long. The failed one waits for the next look.
const AFTER_FAILURE: Duration = Duration::from_mins(5);
/// This many links are written in one commit, so that moves get their turn in between.
const WRITTEN_AT_ONCE: usize = 20;

/// A link that is to be refreshed.
#[derive(Clone)]
struct Stale {
    id: String,
    name: Username,
    server: ServerId,
    user: UserId,
}

/// Returns how many accounts a batch has, and the pause after it, for a site with so many links in all.
fn pace(site: Site, links: usize) -> (usize, Duration) {
    match site {
        // Lichess gives 6,000 users in ten minutes, and 90,000 in a day.
        Site::Lichess if links <= 60_000 => (lichess::BATCH, Duration::from_secs(40)),
        Site::Lichess => (lichess::BATCH, Duration::from_mins(5)),
        // chess.com names no limit, but takes two requests for each account.
        Site::ChessCom => (1, Duration::from_secs(1)),
    }
}

impl Club {
    pub async fn keep_links_fresh(&self) -> Infallible {
        let Ok(sites) = self.sites() else { return pending().await };
        tokio::select! {
            never = self.keep_fresh(sites.in_background(), Site::Lichess) => never,
            never = self.keep_fresh(sites.in_background(), Site::ChessCom) => never,
        }
    }

    async fn keep_fresh(&self, visit: Visit<'_>, site: Site) -> Infallible {
        loop {
            let next_look = time::now() + LOOK_EVERY;
            if let Err(error) = self.refresh(visit, site).await {
                tracing::error!(%error, "the accounts on {} were not refreshed, and will be tried again", site.name());
            }
            time::sleep_until(next_look).await;
        }
    }

    async fn refresh(&self, visit: Visit<'_>, site: Site) -> Result<(), StoreError> {
        let today = self.clock.now().date;
        let (stale, total) = self.store.read(move |reader| stale_links(reader, site, today)).await?;
        let (size, pause) = pace(site, total);
        // An account that is linked in several servers is asked for once by each name, as it may have been renamed.
        let accounts = Vec::from_iter(stale.chunk_by(|one, other| one.id == other.id && one.name == other.name));
        for batch in accounts.chunks(size) {
            let names = Vec::from_iter(batch.iter().filter_map(|links| Some(links.first()?.name.clone())));
            let Ok(reply) = fetch(visit, site, &names).await else {
                time::sleep(AFTER_FAILURE).await;
                continue;
            };
            for links in batch.concat().chunks(WRITTEN_AT_ONCE) {
                let account = |link: &Stale| reply.found.iter().find(|account| account.id == link.id).cloned();
                let news = links.iter().map(|link| (link.clone(), account(link)));
                let news =
                    Vec::from_iter(news.filter(|(link, account)| account.is_some() || !reply.may_hide(&link.id)));
                let write = move |commit: &mut Commit| {
                    news.into_iter().try_for_each(|(link, account)| update(commit, site, &link, account))
                };
                self.commit_with(Urgency::Bookkeeping, write).await?;
            }
            time::sleep(pause).await;
        }
        Ok(())
    }
}

/// Returns a site's stale links in order of account, and how many links it has in all.
fn stale_links(reader: &Reader, site: Site, today: Date) -> Result<(Vec<Stale>, usize), StoreError> {
    let mut stale = Vec::new();
    let mut total = 0;
    for link in reader.all_links()? {
        let link = link?;
        if link.account.site != site {
            continue;
        }
        total += 1;
        if today - link.refreshed >= STALE_AFTER
            && let Ok(name) = link.account.name.parse()
        {
            stale.push(Stale { id: link.account.id, name, server: link.server, user: link.user });
        }
    }
    stale.sort_by_cached_key(|link| (link.id.clone(), link.name.id()));
    Ok((stale, total))
}

/// Returns the accounts that the site knows by these names.
async fn fetch(visit: Visit<'_>, site: Site, names: &[Username]) -> Result<lichess::Batch<Account>, SiteRefusal> {
    if site == Site::Lichess {
        return visit.lichess_users(names).await;
    }
    let mut accounts = Vec::new();
    for name in names {
        if let Some(mut profile) = visit.chesscom_player(name).await? {
            add_ratings(visit, &mut profile.account, name).await?;
            accounts.push(profile.account);
        }
    }
    Ok(lichess::Batch::whole(accounts))
}

/// Stores what the site has said. An account that it did not list is gone, or its name has passed to somebody else.
fn update(commit: &mut Commit, site: Site, stale: &Stale, found: Option<Account>) -> Result<(), StoreError> {
    // The member may have unlinked it meanwhile, or linked it again by a new name.
    let is_same = |it: &Account| it.id == stale.id && it.name.eq_ignore_ascii_case(stale.name.as_str());
    let Some(mut link) = commit.link(stale.server, stale.user, site)?.filter(|link| is_same(&link.account)) else {
        return Ok(());
    };
    link.account = found.unwrap_or(Account { status: AccountStatus::Closed, ratings: Vec::new(), ..link.account });
    link.refreshed = commit.now.date;
    commit.put_link(&link)?;
    commit.regrade(link.server, link.user, Occasion::Refresh(site))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_keeps_within_lichess_limits_and_ends_well_within_a_day() {
        for links in [10_000, 60_000, 60_001, 1_000_000] {
            let (size, pause) = pace(Site::Lichess, links);
            let within = |span: Duration| size * (1 + span.div_duration_f64(pause) as usize);
            assert!(within(Duration::from_mins(10)) <= 6000, "{links}");
            // In any day, only what was asked for in its first hour can come up a second time.
            assert!(within(Duration::from_hours(24)).min(links + within(LOOK_EVERY)) <= 90_000, "{links}");
        }
        for site in Site::ALL {
            let (size, pause) = pace(site, 10_000);
            assert!(pause * 10_000_usize.div_ceil(size) as u32 <= Duration::from_hours(3), "{site:?}");
        }
    }
}
