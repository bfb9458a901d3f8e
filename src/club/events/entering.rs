//! Who may join a tournament, and whom its organiser may enter.

use super::lookup;
use crate::club::{Asker, Club, Error, Notice, TournamentScene};
use crate::model::events::{Tournament, TournamentRefusal};
use crate::model::people::Measure;
use crate::model::play::Player;
use crate::model::{RoleId, TournamentId};

/// Checks that somebody with these roles may take part.
pub(super) fn check_entry(tournament: &Tournament, roles: &[RoleId]) -> Result<(), TournamentRefusal> {
    match tournament.extras.roles.entry {
        Some(role) if !roles.contains(&role) => Err(TournamentRefusal::OnlyFor(role)),
        _ => Ok(()),
    }
}

impl Club {
    /// Enters a member who holds these `roles`, and tells them. An organiser who enters themselves simply joins.
    pub async fn add_player(
        &self,
        asker: &Asker,
        which: Option<TournamentId>,
        player: Player,
        roles: Vec<RoleId>,
    ) -> Result<(TournamentScene, Vec<Notice>), Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let old = lookup::find(commit, &asker, which)?;
            let (server, user) = (asker.place.server, player.id);
            asker.check_runs(&old)?;
            old.check_open()?;
            check_entry(&old, &roles)?;
            commit.check_not_barred(&asker, Some(user))?;
            let mut new = old.clone();
            if user == asker.player.id {
                new.join(&asker.player, commit.rating(server, user, new.variant)?)?;
                commit.check_account(&new, &asker, user)?;
                return commit.conclude(&asker, &old, new, None);
            }
            if old.number_in_play(user).is_ok() {
                return Err(TournamentRefusal::AddedAlready(user).into());
            }
            if old.removed.contains(&user) {
                return Err(TournamentRefusal::AddingRemoved(user).into());
            }
            let has_left = old.number_of(user).is_some() || old.extras.added.contains(&user);
            if has_left || !commit.preferences(server, user)?.challenges {
                return Err(TournamentRefusal::JoinsThemselves(user).into());
            }
            new.join(&player, commit.rating(server, user, new.variant)?)?;
            commit.check_account(&new, &asker, user)?;
            new.extras.added.push(user);
            let team = new.number_of(user).and_then(|it| new.entrants[it].team).map(|it| new.team_name(it).to_owned());
            let measure = Measure::Addition { tournament: old.name.clone(), id: old.id, user, team };
            commit.conclude(&asker, &old, new, Some(measure))
        })
        .await
    }
}
