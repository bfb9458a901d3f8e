//! Analysing finished games.

use tokio::sync::watch;

use super::replay::Replay;
use crate::club::puzzles::drills;
use crate::club::{Asker, Club, Error};
use crate::engine::{Analyst, Progress, Review};
use crate::model::Source;
use crate::model::study::StudyRefusal;

impl Club {
    /// Returns a game's stored review, if there is one. It refuses a game that may not be reviewed.
    pub async fn stored_review(&self, asker: &Asker, replay: &Replay) -> Result<Option<Review>, Error> {
        let server = asker.place.server;
        let source = replay.source();
        match replay {
            _ if !Review::is_possible(replay.history()) => Err(StudyRefusal::NoVariantReview.into()),
            _ if replay.is_ongoing() => Err(StudyRefusal::ReviewTooSoon.into()),
            _ if replay.history().ply_count() == 0 => Err(StudyRefusal::NothingToReview.into()),
            _ if replay.history().dispute().is_some() => Err(StudyRefusal::EarlierRules.into()),
            _ => {
                // What an engine has said before is guarded as the engine is.
                let (_, veil) = self.engines_to_review(asker, replay.history()).await?;
                Ok(self.store.read(move |reader| reader.review(server, source)).await?.map(|it| veil.cover(it)))
            }
        }
    }

    /// Returns whether a new review would be a better one.
    pub fn could_improve(&self, review: &Review) -> bool {
        review.is_outdated() || (review.analyst == Analyst::BuiltIn && self.engines.has_stockfish())
    }

    /// Analyses a game that [`Club::stored_review`] has allowed, keeps the result, and gives its players their puzzles.
    pub async fn review(
        &self,
        asker: &Asker,
        replay: &Replay,
        progress: watch::Sender<Progress>,
    ) -> Result<Review, Error> {
        let (engines, veil) = self.engines_to_review(asker, replay.history()).await?;
        let review = engines.review(asker.player.id.0, replay.history(), replay.variant(), progress).await?;
        let server = asker.place.server;
        let source = replay.source();
        let puzzles = Vec::from_iter(drills::puzzles(replay, &review).into_iter().map(|(_, puzzle)| puzzle));
        self.commit(move |commit| {
            // The source is read anew: meanwhile a player may have been forgotten, or a file have expired.
            let game = match source {
                Source::Game(id) => commit.game(server, id)?,
                Source::Upload { upload, .. } if commit.upload(server, upload)?.is_none() => return Ok(review),
                Source::Upload { .. } => None,
            };
            if commit.review(server, source)?.is_some() {
                commit.revise_drills(server, source, &puzzles)?;
            }
            for puzzle in puzzles {
                if let Some(player) = game.as_ref().and_then(|game| game.seats[puzzle.side()].user()) {
                    commit.add_drill(server, player, puzzle)?;
                }
            }
            commit.put_review(server, source, &review)?;
            Ok(review)
        })
        .await
        .map(|review| veil.cover(review))
    }
}
