//! Roles by strength: which a server gives for which rating, and which a member is to hold.

#[cfg(test)]
mod tests;

use super::{PeopleRefusal, Site, Strength};
use crate::model::time::Date;
use crate::model::{Place, RoleId, ServerId, UserId};

/// A member keeps a role until they are more than this far below its rating.
pub const ROLE_MARGIN: i32 = 30;
/// A ladder has no more rungs than fit in one message.
pub const MOST_RUNGS: usize = 45;

/// A role goes by this server's rating, or by that on a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RatedBy {
    Server,
    Site(Site),
}

impl RatedBy {
    pub const ALL: [RatedBy; 3] = [RatedBy::Server, RatedBy::Site(Site::Lichess), RatedBy::Site(Site::ChessCom)];
}

/// One role may stand on a rung for each kind of rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub by: RatedBy,
    pub role: RoleId,
    pub rating: i32,
}

/// A ladder holds all of a server's roles by strength. A server that gives only prizes has one with no rungs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    /// Trouble is reported in this channel, where the ladder was last changed, in the language of whoever did that.
    pub place: Place,
    pub locale: String,
    pub server_locale: String,
    /// The rungs are sorted by their kind of rating, and then highest first.
    pub rungs: Vec<Rung>,
    /// This trouble has been reported, and is not reported again while it lasts.
    pub reported: Vec<RoleTrouble>,
    /// The members' roles are next checked then, from this member on.
    pub next_check: (Date, UserId),
}

/// A trouble keeps the bot from giving or taking a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleTrouble {
    /// The bot lacks Manage Roles. The ids make the link that grants it.
    NoPermission {
        bot: UserId,
        server: ServerId,
    },
    AboveBot(RoleId),
    /// The role carries a moderator's permissions.
    Powerful(RoleId),
    /// The role is everyone's, or belongs to an integration.
    Managed(RoleId),
    Deleted(RoleId),
    /// The server demands two-factor authentication, which the bot's owner lacks.
    TwoFactor,
}

/// An alert tells a channel of trouble, in the languages that the ladder has noted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoleAlert {
    pub trouble: RoleTrouble,
    pub locale: String,
    pub server_locale: String,
}

impl RoleTrouble {
    pub fn role(self) -> Option<RoleId> {
        match self {
            RoleTrouble::NoPermission { .. } | RoleTrouble::TwoFactor => None,
            RoleTrouble::AboveBot(role)
            | RoleTrouble::Powerful(role)
            | RoleTrouble::Managed(role)
            | RoleTrouble::Deleted(role) => Some(role),
        }
    }
}

impl Ladder {
    /// Adds a rung, or moves it if its role has one for that kind of rating.
    pub fn add(&mut self, new: Rung) -> Result<(), PeopleRefusal> {
        let mut rungs = self.rungs.clone();
        rungs.retain(|rung| (rung.by, rung.role) != (new.by, new.role));
        if let Some(rival) = rungs.iter().find(|rung| (rung.by, rung.rating) == (new.by, new.rating)) {
            return Err(PeopleRefusal::RungTaken(rival.role));
        }
        if rungs.len() >= MOST_RUNGS {
            return Err(PeopleRefusal::TooManyRungs);
        }
        rungs.push(new);
        rungs.sort_by_key(|rung| (rung.by, std::cmp::Reverse(rung.rating)));
        self.rungs = rungs;
        Ok(())
    }

    /// Removes a role's rungs, and returns whether it had any.
    pub fn remove(&mut self, role: RoleId) -> bool {
        self.reported.retain(|trouble| trouble.role() != Some(role));
        self.rungs.extract_if(.., |rung| rung.role == role).count() > 0
    }

    fn rungs_by(&self, by: RatedBy) -> impl Iterator<Item = &Rung> {
        self.rungs.iter().filter(move |rung| rung.by == by)
    }

    /// Returns the role for this strength. A provisional one keeps a role that is `held`, and earns none.
    fn role_for(&self, by: RatedBy, strength: Strength, held: &[(RatedBy, RoleId)]) -> Option<RoleId> {
        let is_reached = |rung: &&Rung| {
            if held.contains(&(by, rung.role)) {
                strength.points >= rung.rating.saturating_sub(ROLE_MARGIN)
            } else {
                strength.points >= rung.rating && !strength.is_provisional
            }
        };
        self.rungs_by(by).find(is_reached).map(|rung| rung.role)
    }
}

/// This is what is known of a member's strength by one kind of rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The bot has nothing to go by, so it leaves alone any role that the member was given by hand.
    Unknown,
    /// The member is barred, or their account is marked, closed or without a settled rating.
    Unfit,
    Rated(Strength),
}

/// The progress says how far Discord is known to agree with a member's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleProgress {
    Owed,
    /// Something stood in the way, and the next check tries again.
    Failed,
    Done,
}

/// A prize is a role that a member has won in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub role: RoleId,
    pub won: Date,
    /// It is given only once, so a moderator can take it away.
    pub is_given: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberRoles {
    pub server: ServerId,
    pub user: UserId,
    pub earned: Vec<(RatedBy, RoleId)>,
    pub prizes: Vec<Prize>,
    /// These roles are still to be taken from the member, if they have them.
    pub to_take: Vec<RoleId>,
    pub progress: RoleProgress,
    /// The revision rises with each change that is owed, which overtakes those before it.
    pub revision: u32,
}

impl MemberRoles {
    pub fn new(server: ServerId, user: UserId) -> MemberRoles {
        MemberRoles {
            server,
            user,
            earned: Vec::new(),
            prizes: Vec::new(),
            to_take: Vec::new(),
            progress: RoleProgress::Done,
            revision: 0,
        }
    }

    /// Returns the record that the ladder asks for, with a change owed.
    pub fn regraded(&self, ladder: &Ladder, grades: &[(RatedBy, Grade)]) -> MemberRoles {
        let mut earned = Vec::new();
        let mut to_take = self.to_take.clone();
        to_take.extend(self.roles());
        for &(by, grade) in grades {
            if let Grade::Rated(strength) = grade {
                earned.extend(ladder.role_for(by, strength, &self.earned).map(|role| (by, role)));
            }
            let is_sure = grade == Grade::Unfit || matches!(grade, Grade::Rated(it) if !it.is_provisional);
            if is_sure {
                to_take.extend(ladder.rungs_by(by).map(|rung| rung.role));
            }
        }
        to_take.retain(|&role| earned.iter().all(|&(_, own)| own != role));
        to_take.retain(|&role| self.prizes.iter().all(|prize| prize.role != role));
        to_take.sort_unstable();
        to_take.dedup();
        let prizes = self.prizes.clone();
        MemberRoles {
            earned,
            prizes,
            to_take,
            progress: RoleProgress::Owed,
            revision: self.revision.wrapping_add(1),
            ..*self
        }
    }

    pub fn lose_prizes(&mut self, is_lost: impl FnMut(&mut Prize) -> bool) {
        self.to_take.extend(self.prizes.extract_if(.., is_lost).map(|prize| prize.role));
    }

    /// Returns the roles that the member is to be given if they lack them, each once.
    pub fn roles(&self) -> Vec<RoleId> {
        let won = self.prizes.iter().filter(|prize| !prize.is_given).map(|prize| prize.role);
        let mut roles = Vec::from_iter(self.earned.iter().map(|&(_, role)| role).chain(won));
        roles.sort_unstable();
        roles.dedup();
        roles
    }

    pub fn is_empty(&self) -> bool {
        self.earned.is_empty() && self.prizes.is_empty() && self.to_take.is_empty()
    }
}
