//! A moderator's tools: annulling a game, barring a person, and ending a season.

use std::time::Duration;

use super::ranking;
use super::refunds::home;
use super::roles::Occasion;
use crate::club::{Asker, Club, Commit, Error, Notice, Which};
use crate::model::people::{
    Bar, FinalTable, Measure, PeopleOwed, PeopleRefusal, Ranked, Ruling, Season, SeasonEnd, rated_apart, read_name,
};
use crate::model::play::{Game, GameOwed};
use crate::model::time::Date;
use crate::model::{GameId, Place, ServerId, UserId};
use crate::rules::Variant;
use crate::store::{Reader, StoreError};

/// This many rows of a season's final table are kept.
const KEPT_PLACES: usize = 100;

impl Club {
    pub async fn void(&self, asker: &Asker, which: Which) -> Result<Vec<Notice>, Error> {
        self.moderate(asker, move |commit, asker, notes| {
            let old = which.find(commit, asker)?;
            let mut game = old.clone();
            game.void()?;
            commit.add_to_tallies(&old, -1)?;
            let gave_points = commit.give_points_back(&old)?;
            commit.save(Some(&old), game)?;
            let is_in_tournament = old.fixture.is_some();
            let refunded = old.scoring.refunded.and_then(|side| old.seats[side].user());
            let void = |pings| Measure::Void {
                game: old.id,
                players: old.people().collect(),
                gave_points,
                refunded,
                is_in_tournament,
                pings,
            };
            // A ping in the moderators' own channel would not reach the players.
            let is_where_played = [old.place, home(&old)].contains(&asker.place);
            notes.extend((!is_where_played && old.people().next().is_some()).then(|| (home(&old), void(true))));
            Ok(void(is_where_played))
        })
        .await
    }

    /// Bars a person for `span` or, without one, for good.
    pub async fn bar(
        &self,
        asker: &Asker,
        user: UserId,
        span: Option<Duration>,
        refunds: bool,
    ) -> Result<Vec<Notice>, Error> {
        self.moderate(asker, move |commit, asker, notes| {
            let bar = Bar { until: span.map(|span| commit.now.date + span) };
            commit.put_bar(asker.place.server, user, Some(bar))?;
            commit.regrade(asker.place.server, user, Occasion::Routine)?;
            commit.expel_from_tournaments(asker.place.server, user)?;
            let unrated = commit.unrate_games(asker.place.server, user)?;
            let refunded = refunds.then(|| commit.refund_opponents(asker.place.server, user, notes)).transpose()?;
            Ok(Measure::Bar { user, bar, unrated, refunded })
        })
        .await
    }

    pub async fn unbar(&self, asker: &Asker, user: UserId) -> Result<Vec<Notice>, Error> {
        self.moderate(asker, move |commit, asker, _| {
            commit.bar(asker.place.server, user)?.ok_or(PeopleRefusal::NotBarred)?;
            commit.put_bar(asker.place.server, user, None)?;
            commit.regrade(asker.place.server, user, Occasion::Routine)?;
            Ok(Measure::Unbar { user })
        })
        .await
    }

    /// Returns how the season would end, and changes nothing.
    pub async fn plan_season_end(&self, asker: &Asker, name: &str, keeps_ratings: bool) -> Result<SeasonEnd, Error> {
        let server = asker.moderated_server()?;
        let name = read_name(name).ok_or(PeopleRefusal::BadSeasonName)?;
        let today = self.clock.now().date;
        let plan = move |reader: &Reader| {
            final_tables(reader, server, today)?;
            Ok(SeasonEnd { number: reader.count_seasons(server)?.saturating_add(1), name, keeps_ratings })
        };
        self.store.read(plan).await
    }

    /// Ends the season, and keeps its table.
    pub async fn end_season(&self, asker: &Asker, end: SeasonEnd) -> Result<Vec<Notice>, Error> {
        self.moderate(asker, move |commit, asker, _| {
            let server = asker.place.server;
            let ended = commit.now.date;
            let name = read_name(&end.name).ok_or(PeopleRefusal::BadSeasonName)?;
            if end.number != commit.count_seasons(server)?.saturating_add(1) {
                return Err(PeopleRefusal::SeasonEnded.into());
            }
            let (table, variants) = final_tables(commit, server, ended)?;
            let season = Season { number: end.number, name, ended, table, variants, kept_ratings: end.keeps_ratings };
            commit.put_season(server, &season)?;
            if !end.keeps_ratings {
                commit.erase_standings(server)?;
                commit.regrade_all(server)?;
            }
            Ok(Measure::Season(Box::new(season)))
        })
        .await
    }

    /// Announces the measure that `act` returns, and then the notes that it has left for those whom it touches.
    async fn moderate(
        &self,
        asker: &Asker,
        act: impl FnOnce(&mut Commit, &Asker, &mut Vec<(Place, Measure)>) -> Result<Measure, Error> + Send + 'static,
    ) -> Result<Vec<Notice>, Error> {
        let asker = asker.moderated_server().map(|_| asker.clone())?;
        self.commit(move |commit| {
            let mut notes = Vec::new();
            let measure = act(commit, &asker, &mut notes)?;
            let mut notices = commit.announce(&asker, asker.place, measure)?;
            for (place, note) in notes {
                notices.extend(commit.announce(&asker, place, note)?);
            }
            Ok(notices)
        })
        .await
    }
}

/// Returns the standard table and those of the variants as they stand, unless all are empty.
fn final_tables(reader: &Reader, server: ServerId, today: Date) -> Result<(Vec<Ranked>, Vec<FinalTable>), Error> {
    let top =
        |variant| ranking::table(reader, server, variant, today)?.take(KEPT_PLACES).collect::<Result<Vec<_>, _>>();
    let standard = top(Variant::Standard)?;
    let mut variants = Vec::new();
    for variant in rated_apart() {
        variants.extend(Some(FinalTable { variant, rows: top(variant)? }).filter(|table| !table.rows.is_empty()));
    }
    if standard.is_empty() && variants.is_empty() {
        return Err(PeopleRefusal::NobodyRanked.into());
    }
    Ok((standard, variants))
}

/// Returns the refusal for the asker or the other person, if either is barred.
pub(in crate::club) fn barred(
    reader: &Reader,
    asker: &Asker,
    other: Option<UserId>,
) -> Result<Option<PeopleRefusal>, StoreError> {
    let refusal = |user: UserId| Ok(reader.bar(asker.place.server, user)?.map(|bar| PeopleRefusal::Barred(user, bar)));
    [asker.player.id].into_iter().chain(other).find_map(|user| refusal(user).transpose()).transpose()
}

impl Asker {
    /// Returns their server, if they are a moderator there. Admins can open `/mod` to anyone.
    pub(super) fn moderated_server(&self) -> Result<ServerId, PeopleRefusal> {
        self.is_moderator.then_some(self.place.server).ok_or(PeopleRefusal::NotModerator)
    }
}

impl Commit<'_, '_> {
    /// Owes a ruling, and returns that notice alone. Whatever else the act has left owed is no answer to the request.
    pub fn announce(&mut self, asker: &Asker, place: Place, measure: Measure) -> Result<Vec<Notice>, StoreError> {
        let locale = self.language_of(asker)?;
        let server_locale = asker.server_locale.clone();
        self.tickets.clear();
        self.owe(place, PeopleOwed::Ruling(Box::new(Ruling { by: asker.player.id, locale, server_locale, measure })))?;
        self.notices()
    }

    /// Returns the language that the asker has chosen, or else their Discord's.
    pub fn language_of(&self, Asker { place, player, .. }: &Asker) -> Result<String, StoreError> {
        Ok(self.preferences(place.server, player.id)?.language.unwrap_or_else(|| player.locale.clone()))
    }

    pub fn check_not_barred(&self, asker: &Asker, other: Option<UserId>) -> Result<(), Error> {
        match barred(self, asker, other)? {
            Some(refusal) => Err(refusal.into()),
            None => Ok(()),
        }
    }

    /// Makes a person's rated games in play casual, and returns their numbers.
    fn unrate_games(&mut self, server: ServerId, user: UserId) -> Result<Vec<GameId>, StoreError> {
        let mut rated = self.ongoing_games_of(server, user)?;
        rated.retain(|game| game.is_rated);
        for old in &rated {
            self.save_changed(old, Game::make_casual)?;
            if let Some((message, revision)) = self.board(server, old.id)? {
                self.owe(old.place, GameOwed::BoardChanged { game: old.id, revision, message })?;
            }
        }
        Ok(rated.iter().map(|game| game.id).collect())
    }
}
