//! What people ask of tournaments, and who may.

mod arena;
mod conditions;
mod entering;
mod games;
mod leaving;
mod lookup;
mod meetings;
mod owed;
mod reports;
mod running;
mod series;
mod tables;
#[cfg(test)]
mod tests;

pub(super) use self::running::DueRounds;
use super::play::starting::lot;
use super::{Asker, Club, Commit, Error, Notice, TournamentScene};
use crate::model::events::{Decision, Edition, Plan, Series, Stage, Team, Tournament, TournamentRefusal};
use crate::model::people::Measure;
use crate::model::{GameId, TournamentId, UserId};

/// One person may have this many tournaments open in a server.
const MOST_OPEN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentOrder {
    Join,
    JoinTeam(Team),
    Leave,
    Pause,
    Start,
    NextRound,
    Cancel,
    Remove(UserId),
}

impl Club {
    /// Creates a tournament. The caller has checked that threads can be made in the asker's channel.
    pub async fn create_tournament(&self, asker: &Asker, plan: Plan) -> Result<Vec<Notice>, Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let server = asker.place.server;
            let user = asker.player.id;
            commit.check_not_barred(&asker, None)?;
            commit.check_may_organise(&asker)?;
            let plan = plan.settled()?;
            let open: Vec<_> = commit.open_tournaments(server)?.collect::<Result<_, _>>()?;
            if open.iter().filter(|other| other.organiser == Some(user)).count() >= MOST_OPEN {
                return Err(TournamentRefusal::TooManyOpen(MOST_OPEN).into());
            }
            let plan = Plan { rated: plan.rated.or(Some(commit.server_settings(server)?.rated_by_default)), ..plan };
            let id = commit.next_tournament_id(server)?;
            let mut new = Tournament::new(id, asker.place, Some(user), plan.clone(), lot(), commit.now);
            commit.check_terms(&new)?;
            if plan.repeat.is_some() {
                commit.put_series(&Series::new(server, id, plan))?;
                new.extras.edition = Some(Edition { series: id, number: 1 });
            }
            new.locale = commit.language_of(&asker)?;
            new.server_locale = asker.server_locale.clone();
            new.is_in_announcements = asker.is_in_announcements;
            commit.note_reach(&asker)?;
            commit.save_tournament(None, new)?;
            Ok(commit.notices()?)
        })
        .await
    }

    /// A round that becomes due is opened by [`Club::open_due_round`], or else by the timer.
    pub async fn order(
        &self,
        asker: &Asker,
        which: Option<TournamentId>,
        order: TournamentOrder,
    ) -> Result<(TournamentScene, Vec<Notice>), Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let old = lookup::find(commit, &asker, which)?;
            let user = asker.player.id;
            let now = commit.now;
            let mut new = old.clone();
            let tournament = old.name.clone();
            if !matches!(
                order,
                TournamentOrder::Join | TournamentOrder::JoinTeam(_) | TournamentOrder::Leave | TournamentOrder::Pause
            ) {
                asker.check_runs(&old)?;
                commit.refresh_ratings(&mut new)?;
            }
            let mut measure = None;
            match order {
                TournamentOrder::Join | TournamentOrder::JoinTeam(_) if !asker.is_at(&old) => {
                    return Err(TournamentRefusal::NoSuchTournament.into());
                }
                TournamentOrder::Join | TournamentOrder::JoinTeam(_) => {
                    commit.check_not_barred(&asker, None)?;
                    entering::check_entry(&old, &asker.roles)?;
                    let rating = commit.rating(asker.place.server, user, new.variant)?;
                    match order {
                        TournamentOrder::JoinTeam(team) => new.join_team(&asker.player, rating, team)?,
                        _ => new.join(&asker.player, rating)?,
                    }
                    commit.check_account(&new, &asker, user)?;
                }
                TournamentOrder::Leave => new.withdraw(user, now)?,
                TournamentOrder::Pause => new.pause(user)?,
                TournamentOrder::Start => new.start(now)?,
                TournamentOrder::NextRound => new.hasten(now)?,
                TournamentOrder::Cancel => {
                    let series_goes_on = commit.series_of(&old)?.is_some_and(|series| series.plan.repeat.is_some());
                    measure = new.cancel(now).map(|()| Some(Measure::Cancellation { tournament, series_goes_on }))?
                }
                TournamentOrder::Remove(user) => {
                    measure = new.remove(user, now).map(|()| Some(Measure::Removal { tournament, user }))?
                }
            }
            commit.conclude(&asker, &old, new, measure)
        })
        .await
    }

    pub async fn correct_result(
        &self,
        asker: &Asker,
        game: GameId,
        decision: Decision,
    ) -> Result<(TournamentScene, Vec<Notice>), Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let old = lookup::with_game(commit, asker.place.server, game)?.filter(|it| asker.may_see(it));
            let old = old.ok_or(TournamentRefusal::NoSuchGame)?;
            asker.check_runs(&old)?;
            // Without this check, an organiser would never have to lose a rated game.
            if let Some(played) = commit.game(asker.place.server, game)?
                && played.is_rated
                && played.is_under_way()
                && asker.side(&played).is_ok()
            {
                return Err(TournamentRefusal::OwnRatedGame.into());
            }
            let (old, new) = if old.arena.is_some() {
                commit.correct_bout(old, game, decision)?
            } else {
                let mut new = old.clone();
                new.correct(game, decision, commit.now)?;
                (old, new)
            };
            commit.conclude(
                &asker,
                &old,
                new,
                Some(Measure::Correction { tournament: old.name.clone(), game, decision }),
            )
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Saves the change, and announces any measure in the tournament's channel. The tournament's own messages always go
    /// through the outbox, in their order.
    fn conclude(
        &mut self,
        asker: &Asker,
        old: &Tournament,
        new: Tournament,
        measure: Option<Measure>,
    ) -> Result<(TournamentScene, Vec<Notice>), Error> {
        let new = self.save_tournament(Some(old), new)?;
        if let Some(Measure::Correction { game, decision, .. }) = measure {
            let now = self.now;
            self.change_game(new.place.server, game, |game| game.adjudge(decision, now).is_ok())?;
        }
        if !matches!(old.stage, Stage::Entry { .. }) {
            let is_back = |&player: &usize| old.entrants[player].has_left() && !new.entrants[player].has_left();
            (0..old.entrants.len()).filter(is_back).try_for_each(|player| self.readmit(&new, player))?;
            self.end_needless_games(&new)?;
        }
        let notices = measure.map_or(Ok(Vec::new()), |measure| self.announce(asker, new.place, measure))?;
        Ok((TournamentScene::of(new, self, self.now)?, notices))
    }
}
