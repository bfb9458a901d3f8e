//! Games that are played on Lichess: who may have one, and calling one off.
//!
//! Whatever starts a game whose terms name Lichess has no more to do. The watcher arranges it and brings it home.

mod report;
mod watcher;

use crate::club::{Asker, Club, Error, Notice, Which};
use crate::model::events::TournamentRefusal;
use crate::model::people::AccountStatus;
use crate::model::play::{Abort, Game, GameRefusal, Ground, StartRefusal, Terms};
use crate::model::sites::{Site, SiteRefusal, Username};
use crate::model::time::Now;
use crate::model::{Chat, GameId, Reach, ServerId, UserId};
use crate::rules::{Position, Rules, Variant};
use crate::sites::lichess;
use crate::store::{Reader, StoreError};

/// Returns the terms' clock, unless Lichess cannot hold them.
pub(in crate::club) fn lichess_clock(terms: &Terms) -> Result<lichess::Clock, StartRefusal> {
    if terms.black_time.is_some() {
        return Err(StartRefusal::LichessTwoClocks);
    }
    if terms.variant == Variant::Chess960 && terms.ground == Ground::Lichess && terms.start != Position::standard() {
        return Err(StartRefusal::LichessShuffles);
    }
    if terms.variant.rules() != Rules::Chess && terms.start != terms.variant.start() {
        return Err(StartRefusal::LichessVariantStart);
    }
    lichess::Clock::of(terms.time).ok_or(StartRefusal::LichessClock)
}

/// Returns the name of a member's account, if they have linked one that is in good standing.
pub(in crate::club) fn account(
    reader: &Reader,
    server: ServerId,
    user: UserId,
) -> Result<Option<Username>, StoreError> {
    let link = reader.link(server, user, Site::Lichess)?.filter(|link| link.account.status == AccountStatus::Open);
    Ok(link.and_then(|link| link.account.name.parse().ok()))
}

/// Checks that a game between the asker and `other` could be played where its terms say.
pub(in crate::club) fn check_ground(
    reader: &Reader,
    has_sites: bool,
    asker: &Asker,
    other: Option<UserId>,
    terms: &Terms,
) -> Result<(), Error> {
    if terms.ground == Ground::Here {
        return Ok(());
    }
    has_sites.then_some(()).ok_or(SiteRefusal::Off)?;
    if asker.reach != Reach::Full || asker.chat() != Chat::Server {
        return Err(StartRefusal::LichessNeedsPosts.into());
    }
    lichess_clock(terms)?;
    account(reader, asker.place.server, asker.player.id)?.ok_or(StartRefusal::NotOnLichess(None))?;
    if let Some(other) = other {
        account(reader, asker.place.server, other)?.ok_or(StartRefusal::NotOnLichess(Some(other)))?;
    }
    Ok(())
}

impl Club {
    /// Returns the asker's latest game that is going on at Lichess.
    pub async fn game_on_lichess(&self, asker: &Asker) -> Result<Option<Game>, StoreError> {
        let asker = asker.clone();
        let find = move |reader: &Reader| {
            Ok(asker.ongoing_games_of(reader, asker.player.id)?.into_iter().find(Game::is_on_lichess))
        };
        self.store.read(find).await
    }

    /// Calls a game off, for a moderator or, until it has begun on Lichess, for a player. It may wait for Lichess.
    pub async fn call_off_on_lichess(&self, asker: &Asker, id: GameId) -> Result<Vec<Notice>, Error> {
        let seen = self.scene(asker, Which::Game(id)).await?.game;
        seen.play.check_ongoing()?;
        seen.is_on_lichess().then_some(()).ok_or(GameRefusal::LostGame)?;
        let reason = match seen.color_of(asker.player.id) {
            Some(_) if seen.fixture.is_some() => return Err(TournamentRefusal::NoAbort.into()),
            Some(side) => Abort::Left(side),
            None if asker.is_moderator => Abort::Moderator,
            None => return Err(GameRefusal::Onlooker.into()),
        };
        if let Abort::Left(_) = reason {
            self.check_not_begun(asker, &seen).await?;
        }
        self.end_on_lichess(&seen, move |game, now| game.call_off(reason, now)).await
    }

    /// Forfeits a tournament's game that has yet to begin on Lichess. It may wait for Lichess.
    pub async fn give_up_on_lichess(&self, asker: &Asker, id: GameId) -> Result<Vec<Notice>, Error> {
        let seen = self.scene(asker, Which::Game(id)).await?.game;
        let side = asker.side(&seen)?;
        if seen.fixture.is_none() {
            seen.check_here()?;
        }
        self.check_not_begun(asker, &seen).await?;
        self.end_on_lichess(&seen, move |game, now| game.resign(side, now)).await
    }

    /// The last poll is not enough, or whoever had blundered since could escape the loss.
    async fn check_not_begun(&self, asker: &Asker, game: &Game) -> Result<(), Error> {
        if let (Some(arrangement), Ok(sites)) = (game.arrangement(), self.sites())
            && (arrangement.has_begun
                || sites.for_member(asker.player.id).lichess_games(&[arrangement.id]).await?
                    != lichess::Batch::whole(Vec::new()))
        {
            game.check_here()?;
        }
        Ok(())
    }

    async fn end_on_lichess(
        &self,
        seen: &Game,
        end: impl FnOnce(&mut Game, Now) -> Result<(), GameRefusal> + Send + 'static,
    ) -> Result<Vec<Notice>, Error> {
        let (server, id) = (seen.place.server, seen.id);
        self.commit(move |commit| {
            let old = commit.game(server, id)?.ok_or(GameRefusal::LostGame)?;
            let mut game = old.clone();
            end(&mut game, commit.now)?;
            commit.save(Some(&old), game)?;
            Ok(commit.notices()?)
        })
        .await
    }
}
