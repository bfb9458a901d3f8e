//! Giving rating points back: for an annulled game, and to a barred player's opponents.

use std::collections::BTreeMap;
use std::time::Duration;

use super::roles::Occasion;
use crate::club::Commit;
use crate::model::people::Measure;
use crate::model::play::Game;
use crate::model::{GameId, Place, ServerId, UserId};
use crate::rules::Color;
use crate::store::StoreError;

/// A refund reaches back this far.
pub const REFUND_DAYS: u64 = 30;
/// It looks at no more of a player's games, since everybody's moves wait meanwhile.
const MOST_GAMES: usize = 300;
/// One message tells this many people.
const TOLD_AT_ONCE: usize = 40;

/// Returns where a game's players can be reached once it is over, when its thread may be archived or used again.
pub(super) fn home(game: &Game) -> Place {
    let parent = game.presentation.parent.filter(|_| game.presentation.has_own_thread || game.fixture.is_some());
    Place { channel: parent.unwrap_or(game.place.channel), ..game.place }
}

impl Commit<'_, '_> {
    /// Undoes a game's rating changes, and returns whether there were any.
    pub(super) fn give_points_back(&mut self, game: &Game) -> Result<bool, StoreError> {
        let server = game.place.server;
        let still_count = game.scoring.season >= self.last_wipe(server)?;
        let mut gave_points = false;
        for color in Color::ALL {
            if still_count
                && let Some((user, change)) = game.seats[color].user().zip(game.scoring.lasting_change(color))
                && let Some(standing) = self.standing(server, user, game.play.variant)?
            {
                match standing.without(change) {
                    Some(standing) => self.put_standing(&standing)?,
                    None => self.erase_standing(server, user, game.play.variant)?,
                }
                self.regrade(server, user, Occasion::Routine)?;
                gave_points = true;
            }
        }
        Ok(gave_points)
    }

    /// Gives a person's recent opponents what those games cost them, and returns how many games that was. Each opponent
    /// gets one note, where they last lost points.
    pub(super) fn refund_opponents(
        &mut self,
        server: ServerId,
        user: UserId,
        notes: &mut Vec<(Place, Measure)>,
    ) -> Result<usize, StoreError> {
        let last_wipe = self.last_wipe(server)?;
        let ids: Vec<GameId> = self.games_of(server, user)?.take(MOST_GAMES).collect::<Result<_, _>>()?;
        let mut refunds = BTreeMap::new();
        let mut games = 0;
        for id in ids {
            let Some(old) = self.game(server, id)? else { continue };
            let mut game = old.clone();
            if old
                .play
                .ended()
                .is_some_and(|ended| self.now.date - ended.date <= Duration::from_hours(24 * REFUND_DAYS))
                && old.scoring.season >= last_wipe
                && let Some(side) = old.color_of(user)
                && let Some(opponent) = old.seats[!side].user()
                && let Some(points) = game.refund(!side)
                && let Some(standing) = self.standing(server, opponent, old.play.variant)?
            {
                self.put_standing(&standing.plus(points))?;
                self.save(Some(&old), game)?;
                let (_, sum) = refunds.entry(opponent).or_insert((home(&old).channel, 0));
                *sum = points.saturating_add(*sum);
                games += 1;
            }
        }
        let mut by_channel: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (opponent, (channel, points)) in refunds {
            self.regrade(server, opponent, Occasion::Routine)?;
            by_channel.entry(channel).or_default().push((opponent, points));
        }
        for (channel, points) in by_channel {
            let note =
                |points: &[(UserId, i32)]| (Place { server, channel }, Measure::Refund { points: points.to_vec() });
            notes.extend(points.chunks(TOLD_AT_ONCE).map(note));
        }
        Ok(games)
    }

    /// Returns how many seasons had ended when the ratings last started afresh. Earlier games' points are gone.
    fn last_wipe(&self, server: ServerId) -> Result<u32, StoreError> {
        Ok(self.seasons(server)?.iter().rfind(|season| !season.kept_ratings).map_or(0, |season| season.number))
    }
}
