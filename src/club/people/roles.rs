//! Keeping each member in the role that their rating earns.

use std::time::Duration;

use crate::club::{Asker, Club, Commit, Error};
use crate::model::people::{
    Grade, Ladder, PeopleOwed, PeopleRefusal, RatedBy, RoleAlert, RoleProgress, RoleTrouble, Rung, Site, Strength,
};
use crate::model::{ChannelId, Place, RoleId, ServerId, UserId};
use crate::rules::Variant;
use crate::store::{Reader, StoreError};

/// This many members are checked in one commit, so that moves get their turn in between.
const BATCH: usize = 25;
/// All members are checked this often, which takes up the changes that had failed.
const CHECK_EVERY: Duration = Duration::from_hours(24);
/// A change of roles is owed to no channel, so a server's changes wait in line under this id.
const NO_CHANNEL: ChannelId = ChannelId(0);

/// A member is to hold some roles and lose others, whichever of them they have now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoleChange {
    pub user: UserId,
    pub give: Vec<RoleId>,
    pub take: Vec<RoleId>,
}

/// The occasion says when Discord is asked about a member's roles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::club) enum Occasion {
    /// It is asked only if they have earned other roles than before, or a change has failed.
    Routine,
    /// The member has just acted, so it is asked anyway. Their roles may have been changed by hand, or lost by leaving.
    Activity,
    /// Their account has had its daily refresh, so it is also asked if that account earns them a role.
    Refresh(Site),
    /// They have won or lost a prize.
    Prize,
}

impl Club {
    /// Returns a server's rungs. Only someone who may manage roles is to be shown them.
    pub async fn rungs(&self, server: ServerId) -> Result<Vec<Rung>, StoreError> {
        self.store.read(move |reader| Ok(reader.ladder(server)?.map(|ladder| ladder.rungs).unwrap_or_default())).await
    }

    /// Adds a rung. The caller has checked with Discord that the asker could give its role.
    pub async fn add_rung(&self, asker: &Asker, rung: Rung) -> Result<(), Error> {
        self.change_ladder(asker, move |ladder| ladder.add(rung)).await
    }

    /// Removes a role's rungs, and takes it from the members who had earned it.
    pub async fn remove_rungs(&self, asker: &Asker, role: RoleId) -> Result<(), Error> {
        self.change_ladder(asker, move |ladder| ladder.remove(role).then_some(()).ok_or(PeopleRefusal::NoRung(role)))
            .await
    }

    async fn change_ladder(
        &self,
        asker: &Asker,
        change: impl FnOnce(&mut Ladder) -> Result<(), PeopleRefusal> + Send + 'static,
    ) -> Result<(), Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let old = commit.ladder(asker.place.server)?;
            let (rungs, reported) = old.map(|old| (old.rungs, old.reported)).unwrap_or_default();
            let mut ladder = Ladder {
                // A thread is archived sooner or later.
                place: Place { channel: asker.parent.unwrap_or(asker.place.channel), ..asker.place },
                locale: commit.language_of(&asker)?,
                server_locale: asker.server_locale.clone(),
                rungs,
                reported,
                next_check: (commit.now.date, UserId(0)),
            };
            change(&mut ladder)?;
            Ok(commit.put_ladder(&ladder)?)
        })
        .await
    }

    /// Notes all the trouble that there is now, which an admin is being shown. What had failed is tried again.
    pub async fn note_shown_trouble(&self, server: ServerId, troubles: Vec<RoleTrouble>) -> Result<(), StoreError> {
        self.commit(move |commit| {
            let Some(mut ladder) = commit.ladder(server)? else { return Ok(()) };
            ladder.reported = troubles.clone();
            drop_deleted(&mut ladder, &troubles);
            ladder.next_check = (commit.now.date, UserId(0));
            commit.put_ladder(&ladder)
        })
        .await
    }

    /// Notes which roles have been given and what stood in the way of others. New trouble is reported.
    pub async fn note_role_change(
        &self,
        server: ServerId,
        given: Vec<RoleId>,
        troubles: Vec<RoleTrouble>,
    ) -> Result<(), StoreError> {
        let is_mended =
            move |trouble: &RoleTrouble| given.iter().any(|&it| trouble.role().is_none_or(|role| role == it));
        let reported = self.store.read(move |reader| reader.ladder(server)).await?.map(|ladder| ladder.reported);
        let reported = reported.unwrap_or_default();
        if !reported.iter().any(&is_mended) && troubles.iter().all(|trouble| reported.contains(trouble)) {
            return Ok(());
        }
        self.commit(move |commit| {
            let Some(mut ladder) = commit.ladder(server)? else { return Ok(()) };
            let was_mended = ladder.reported.extract_if(.., |trouble| is_mended(trouble)).count() > 0;
            if drop_deleted(&mut ladder, &troubles) || was_mended {
                ladder.next_check = (commit.now.date, UserId(0));
            }
            for trouble in troubles {
                if !ladder.reported.contains(&trouble) && !matches!(trouble, RoleTrouble::Deleted(_)) {
                    ladder.reported.push(trouble);
                    let locale = ladder.locale.clone();
                    let server_locale = ladder.server_locale.clone();
                    commit.owe(ladder.place, PeopleOwed::RoleAlert(RoleAlert { trouble, locale, server_locale }))?;
                }
            }
            commit.put_ladder(&ladder)
        })
        .await
    }
}

/// Removes the rungs of the roles that are gone, and returns whether there were any.
fn drop_deleted(ladder: &mut Ladder, troubles: &[RoleTrouble]) -> bool {
    let mut had_rungs = false;
    for trouble in troubles {
        if let RoleTrouble::Deleted(role) = *trouble {
            had_rungs |= ladder.remove(role);
        }
    }
    had_rungs
}

fn grade(reader: &Reader, server: ServerId, user: UserId, by: RatedBy) -> Result<Grade, StoreError> {
    Ok(match by {
        RatedBy::Server => match reader.standing(server, user, Variant::Standard)? {
            None => Grade::Unknown,
            Some(_) if reader.bar(server, user)?.is_some() => Grade::Unfit,
            Some(standing) => Grade::Rated(standing.rating.strength()),
        },
        RatedBy::Site(site) => match reader.link(server, user, site)?.map(|link| link.account.settled_rating()) {
            None => Grade::Unknown,
            Some(None) => Grade::Unfit,
            Some(Some(points)) => Grade::Rated(Strength { points, is_provisional: false }),
        },
    })
}

impl Commit<'_, '_> {
    /// Owes whatever change of roles follows from a member's ratings as they are now.
    pub fn regrade(&mut self, server: ServerId, user: UserId, occasion: Occasion) -> Result<(), StoreError> {
        match self.ladder(server)? {
            Some(ladder) => self.regrade_on(&ladder, user, occasion),
            None => Ok(()),
        }
    }

    fn regrade_on(&mut self, ladder: &Ladder, user: UserId, occasion: Occasion) -> Result<(), StoreError> {
        let server = ladder.place.server;
        let mut grades = Vec::new();
        for by in RatedBy::ALL {
            grades.push((by, grade(self, server, user, by)?));
        }
        let old = self.member_roles(server, user)?;
        let new = old.regraded(ladder, &grades);
        let is_as_before = new.earned == old.earned && old.progress != RoleProgress::Failed;
        let is_worth_asking = match occasion {
            Occasion::Routine => false,
            Occasion::Activity => !new.earned.is_empty() || !new.to_take.is_empty(),
            Occasion::Prize => true,
            // A change that is still owed will do, so a slow Discord does not make the outbox grow day by day.
            Occasion::Refresh(site) => {
                old.progress != RoleProgress::Owed && new.earned.iter().any(|&(by, _)| by == RatedBy::Site(site))
            }
        };
        if new.is_empty() || (is_as_before && !is_worth_asking) {
            return Ok(());
        }
        self.put_member_roles(&new)?;
        self.owe_aside(Place { server, channel: NO_CHANNEL }, PeopleOwed::Roles { user, revision: new.revision })
    }

    /// Has all of a server's members checked, starting now.
    pub fn regrade_all(&mut self, server: ServerId) -> Result<(), StoreError> {
        let Some(ladder) = self.ladder(server)? else { return Ok(()) };
        let next_check = (self.now.date, UserId(0));
        self.put_ladder(&Ladder { next_check, ..ladder })
    }

    /// Checks the next batch of members. The ladder notes how far that has come, so a kill loses nobody.
    pub fn check_roles(&mut self, server: ServerId) -> Result<(), StoreError> {
        let Some(mut ladder) = self.ladder(server)? else { return Ok(()) };
        let mut members = self.graded_members(server, ladder.next_check.1, BATCH + 1)?;
        let next = if members.len() > BATCH { members.pop() } else { None };
        for user in members {
            self.regrade_on(&ladder, user, Occasion::Routine)?;
        }
        if ladder.rungs.is_empty() && !self.has_member_roles(server)? {
            return self.erase_ladder(server);
        }
        ladder.next_check = match next {
            Some(user) => (self.now.date, user),
            None => (self.now.date + CHECK_EVERY, UserId(0)),
        };
        self.put_ladder(&ladder)
    }

    /// Returns the change that is owed, unless a later one has overtaken it.
    pub fn role_change(&self, server: ServerId, user: UserId, revision: u32) -> Result<Option<RoleChange>, StoreError> {
        let member = self.member_roles(server, user)?;
        Ok((member.revision == revision).then(|| RoleChange { user, give: member.roles(), take: member.to_take }))
    }

    pub fn settle_roles(
        &mut self,
        server: ServerId,
        user: UserId,
        revision: u32,
        is_done: bool,
    ) -> Result<(), StoreError> {
        let mut member = self.member_roles(server, user)?;
        if member.revision != revision {
            return Ok(());
        }
        if is_done {
            member.to_take.clear();
            member.prizes.iter_mut().for_each(|prize| prize.is_given = true);
        }
        member.progress = if is_done { RoleProgress::Done } else { RoleProgress::Failed };
        self.put_member_roles(&member)
    }
}
