//! What follows a tournament's end: its prize, the running table, and the next of its series.

use super::lookup;
use crate::club::play::starting::lot;
use crate::club::{Asker, Club, Commit, Error, Notice, TournamentScene};
use crate::model::events::{Bulletin, Edition, Series, Tournament, TournamentRefusal};
use crate::model::people::Measure;
use crate::model::{ServerId, TournamentId, UserId};
use crate::store::StoreError;

impl Club {
    /// Makes the series' open tournament its last.
    pub async fn stop_series(&self, asker: &Asker, id: TournamentId) -> Result<(TournamentScene, Vec<Notice>), Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let tournament = lookup::find(commit, &asker, Some(id))?;
            asker.check_runs(&tournament)?;
            let mut series = commit.series_of(&tournament)?.ok_or(TournamentRefusal::NoSuchTournament)?;
            series.stop()?;
            commit.save_series(&series)?;
            let measure = Measure::SeriesStop { tournament: tournament.name.clone() };
            let notices = commit.announce(&asker, tournament.place, measure)?;
            Ok((TournamentScene::of(tournament, commit, commit.now)?, notices))
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Sees to what follows from a tournament's end, or from a correction after it.
    pub(in crate::club) fn follow_ending(&mut self, old: &Tournament, new: &Tournament) -> Result<(), StoreError> {
        let Some(ended) = new.ended() else { return Ok(()) };
        if old.is_open() {
            self.show_overtime(new)?;
        }
        if let Some(role) = new.extras.roles.prize
            && old.winners() != new.winners()
        {
            self.pass_prize(new, role, ended)?;
        }
        let Some((mut series, edition)) = self.series_of(new)?.zip(new.extras.edition) else { return Ok(()) };
        let (before, after) = (old.series_rows(), new.series_rows());
        if !old.is_open() && before == after {
            return Ok(());
        }
        series.recount(&before, &after);
        let next = old.is_open().then(|| series.go_on(new, self.now.date));
        self.save_series(&series)?;
        match next {
            None => Ok(()),
            Some(None) => self.owe_bulletin(new, Bulletin::SeriesEnd, None),
            Some(Some(plan)) => {
                let id = self.next_tournament_id(series.server)?;
                let mut next = Tournament::new(id, new.place, new.organiser, plan, lot(), self.now);
                next.locale.clone_from(&new.locale);
                next.server_locale.clone_from(&new.server_locale);
                next.is_in_announcements = new.is_in_announcements;
                next.extras.edition = Some(Edition { number: edition.number.saturating_add(1), ..edition });
                self.save_tournament(None, next).map(drop)
            }
        }
    }

    pub(super) fn forget_in_series(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let mut changed = Vec::new();
        for series in self.all_series(server)? {
            let mut series = series?;
            changed.extend(series.forget(user).then_some(series));
        }
        changed.iter().try_for_each(|series| self.save_series(series))
    }

    /// Stores a series, and owes an edit of its open tournament's card, which shows it.
    fn save_series(&mut self, series: &Series) -> Result<(), StoreError> {
        self.put_series(series)?;
        let open = self.whole_tournaments(self.open_tournaments(series.server)?, |_| true);
        let open: Vec<Tournament> = open.collect::<Result<_, _>>()?;
        let mut own = open.iter().filter(|it| it.series() == Some(series.id));
        own.try_for_each(|it| self.owe_bulletin(it, Bulletin::Card, it.card))
    }
}
