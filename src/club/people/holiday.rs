//! Going away and coming back. A game's clock follows its players' holidays whenever it is saved.

use std::collections::BTreeSet;

use crate::club::{Asker, Club, Commit, Error, Notice};
use crate::model::people::Holiday;
use crate::model::play::{Game, GameOwed, StartOwed};
use crate::model::{GameId, Reach, ServerId, UserId};
use crate::rules::{ByColor, Color};
use crate::store::{Reader, StoreError};

/// How a holiday has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::club) enum Return {
    Declared,
    /// The person has moved in this game, which is about to be saved.
    ByMove(GameId),
    OutOfDays,
}

impl Club {
    pub async fn holiday(&self, asker: &Asker) -> Result<Holiday, StoreError> {
        let (server, user) = (asker.place.server, asker.player.id);
        self.store.read(move |reader| reader.holiday(server, user)).await
    }

    /// Begins the asker's holiday, or gives the one that goes on a new end.
    pub async fn go_away(&self, asker: &Asker, days: u32) -> Result<(Holiday, Vec<Notice>), Error> {
        let (server, user) = (asker.place.server, asker.player.id);
        self.commit(move |commit| {
            let old = commit.holiday(server, user)?;
            let holiday = old.begun(days, commit.now.date)?;
            commit.put_holiday(server, user, Some(holiday))?;
            commit.tell_meetings(server, user)?;
            commit.redraw_challenges(server, user)?;
            let mut games = Vec::new();
            for game in slow_games(commit, server, user)? {
                games.push((commit.reach(game.place)? != Reach::Full, game));
            }
            // An opponent is told where the bot can post, if there is such a place.
            games.sort_by_key(|(is_hindered, _)| *is_hindered);
            let knowing = games.iter().filter(|(_, game)| old.has_told(game.started, commit.now.date));
            let mut told = BTreeSet::from_iter(knowing.flat_map(|(_, game)| game.people()).map(Some));
            for (_, game) in games {
                commit.save(Some(&game), game.clone())?;
                let Some((side, until)) = game.color_of(user).zip(holiday.until()) else { continue };
                if told.insert(game.seats[!side].user()) {
                    commit.owe(game.place, GameOwed::Away { game: game.id, side, until })?;
                }
            }
            Ok((holiday, commit.notices()?))
        })
        .await
    }

    pub async fn end_holiday(&self, asker: &Asker) -> Result<(Holiday, Vec<Notice>), StoreError> {
        let (server, user) = (asker.place.server, asker.player.id);
        self.commit(move |commit| {
            commit.end_holiday(server, user, Return::Declared)?;
            Ok((commit.holiday(server, user)?, commit.notices()?))
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Ends a person's holiday if they have one. Whoever may not know that their clock runs again is told.
    pub fn end_holiday(&mut self, server: ServerId, user: UserId, how: Return) -> Result<(), StoreError> {
        let holiday = self.holiday(server, user)?;
        if holiday.until().is_none_or(|until| how == Return::OutOfDays && until > self.now.date) {
            return Ok(());
        }
        let ended = holiday.ended(self.now.date);
        self.put_holiday(server, user, Some(ended))?;
        self.tell_meetings(server, user)?;
        self.redraw_challenges(server, user)?;
        let mut games = slow_games(self, server, user)?;
        games.retain(|game| game.turn.stop.is_some() && how != Return::ByMove(game.id));
        for game in games {
            let runs_again = self.save(Some(&game), game.clone())?.turn.stop.is_none();
            let knows = how == Return::Declared && game.mover().user() == Some(user);
            if runs_again && !knows && game.quitter().is_none() {
                self.owe(game.place, GameOwed::Back { game: game.id, revision: game.revision })?;
            }
        }
        Ok(())
    }

    /// Has a person's games in seasons follow a change to their holiday.
    fn tell_meetings(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let mut unmet = self.ongoing_games_of(server, user)?.into_iter().filter(Game::is_unmet);
        unmet.try_for_each(|game| self.save(Some(&game), game.clone()).map(drop))
    }

    /// Has a person's challenges say whether they are away.
    fn redraw_challenges(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        for challenge in self.challenges(server)? {
            if challenge.challenger.id == user && challenge.takes_holidays() {
                self.owe_aside(challenge.place, StartOwed::ChallengeChanged { id: challenge.id })?;
            }
        }
        Ok(())
    }

    /// Stops or starts the clock of a game that is about to be saved, or puts off a season's deadline.
    pub fn mind_holidays(&self, game: &mut Game) -> Result<(), StoreError> {
        if game.takes_holidays() || game.turn.stop.is_some() || game.is_unmet() {
            let away = ByColor::try_from_fn(|side| match game.seats[side].user() {
                Some(user) => self.away_until(game.place.server, user, self.now.date),
                None => Ok(None),
            })?;
            game.mind_holidays(away, self.now);
        }
        Ok(())
    }

    /// Mends a board whose deadline has changed, and tells a new opponent who is away.
    pub fn tell_of_holidays(&mut self, old: Option<&Game>, game: &Game) -> Result<(), StoreError> {
        let server = game.place.server;
        let shown = |game: &Game| game.turn.stop.map(|stop| (stop.away, stop.until));
        if old.is_some_and(|old| old.revision == game.revision && shown(old) != shown(game))
            && let Some((message, revision)) = self.board(server, game.id)?
            && revision == game.revision
        {
            self.owe(game.place, GameOwed::BoardChanged { game: game.id, revision, message })?;
        }
        for side in Color::ALL.into_iter().filter(|_| old.is_none() && game.takes_holidays()) {
            let Some((user, opponent)) = game.seats[side].user().zip(game.seats[!side].user()) else { continue };
            let has_told = |other: &Game| other.id != game.id && other.color_of(opponent).is_some();
            if let Some(until) = self.away_until(server, user, self.now.date)?
                && !slow_games(self, server, user)?.iter().any(has_told)
            {
                self.owe(game.place, GameOwed::Away { game: game.id, side, until })?;
            }
        }
        Ok(())
    }
}

/// Returns those of a person's games in which a holiday counts.
fn slow_games(reader: &Reader, server: ServerId, user: UserId) -> Result<Vec<Game>, StoreError> {
    Ok(reader.ongoing_games_of(server, user)?.into_iter().filter(Game::takes_holidays).collect())
}
