//! A player's recent rated games, beside those of others at their rating.

use std::time::Duration;

use tokio::sync::watch;

use crate::club::replay::Replay;
use crate::club::{Asker, Club, Error};
use crate::engine::Progress;
use crate::model::people::{Strength, rated_as};
use crate::model::play::Game;
use crate::model::time::TimeControl;
use crate::model::{GameId, UserId};
use crate::rules::{Color, Variant};
use crate::store::{Reader, StoreError};

/// A report lists this many of the player's games, and takes the accuracy of as many of the others'.
const LISTED: usize = 10;
/// It looks through this many of the player's latest games, and of the server's.
const LOOKED_AT: usize = 300;
/// The others are this close in rating or, if fewer than `ENOUGH` of their games are, twice as far.
const NEAR: u32 = 200;
const ENOUGH: usize = 5;

/// A showing is how one side played in one game.
#[derive(Clone, Debug)]
pub struct Showing {
    pub game: GameId,
    pub side: Color,
    /// This was the side's rating before the game.
    pub rating: i32,
    pub moves: usize,
    pub control: Option<TimeControl>,
    pub times: Vec<Duration>,
    pub accuracy: Option<f32>,
}

#[derive(Debug)]
pub struct Report {
    pub user: UserId,
    /// The others are chosen by this rating, which is for the variant of the newest game.
    pub rating: Option<(Strength, Variant)>,
    /// The newest game comes first.
    pub own: Vec<(Game, Showing)>,
    pub others: Vec<Showing>,
    /// These games still need a review, the most useful first.
    pub unreviewed: Vec<GameId>,
}

impl Showing {
    /// Returns nothing unless the game was rated, and still counts.
    pub fn of(game: &Game, side: Color) -> Option<Showing> {
        let moves = (game.play.history.ply_count() + usize::from(side == game.play.history.start().turn())) / 2;
        Some(Showing {
            game: game.id,
            side,
            rating: game.scoring.rating_change(side).filter(|_| moves > 0)?.before.points,
            moves,
            control: game.play.time_control_of(side),
            times: game.play.move_times(side),
            accuracy: None,
        })
    }
}

impl Club {
    /// Makes the report from the reviews that there are.
    pub async fn report(&self, asker: &Asker, user: UserId) -> Result<Report, Error> {
        asker.moderated_server()?;
        let moderator = asker.clone();
        let mut report = self.store.read(move |reader| gather(reader, &moderator, user)).await?;
        // The two take turns, so that a report that is cut short still compares.
        for index in 0..LISTED {
            let own = report.own.get_mut(index).map(|(_, showing)| showing);
            for showing in own.into_iter().chain(report.others.get_mut(index)) {
                let Some(replay) = self.played(asker, showing.game).await? else { continue };
                match self.stored_review(asker, &replay).await {
                    Ok(Some(review)) if !review.is_outdated() => {
                        showing.accuracy = review.accuracy(replay.history(), showing.side);
                    }
                    Ok(_) if !report.unreviewed.contains(&showing.game) => report.unreviewed.push(showing.game),
                    // What fair play keeps from this moderator stays blank.
                    Ok(_) | Err(Error::Refused(_)) => {}
                    Err(fault) => return Err(fault),
                }
            }
        }
        Ok(report)
    }

    /// Reviews one of a report's games, as `/review` would.
    pub async fn review_for_report(&self, asker: &Asker, game: GameId) -> Result<(), Error> {
        let Some(replay) = self.played(asker, game).await? else { return Ok(()) };
        self.review(asker, &replay, watch::Sender::new(Progress::default())).await.map(drop)
    }

    async fn played(&self, asker: &Asker, id: GameId) -> Result<Option<Replay>, StoreError> {
        let server = asker.place.server;
        Ok(self.store.read(move |reader| reader.game(server, id)).await?.map(|game| Replay::Played(Box::new(game))))
    }
}

fn gather(reader: &Reader, asker: &Asker, user: UserId) -> Result<Report, StoreError> {
    let server = asker.place.server;
    let mut own = Vec::new();
    for id in reader.games_of(server, user)?.take(LOOKED_AT) {
        if let Some(game) = asker.visible_game(reader, id?)?
            && let Some(showing) = game.color_of(user).and_then(|side| Showing::of(&game, side))
        {
            own.push((game, showing));
        }
        if own.len() == LISTED {
            break;
        }
    }
    let Some((game, latest)) = own.first() else {
        return Ok(Report { user, rating: None, own, others: Vec::new(), unreviewed: Vec::new() });
    };
    let variant = game.play.variant;
    let rating = match reader.standing(server, user, variant)? {
        Some(standing) => standing.rating.strength(),
        None => Strength { points: latest.rating, is_provisional: true },
    };
    let others = peers(reader, asker, user, variant, rating.points)?;
    Ok(Report { user, rating: Some((rating, variant)), own, others, unreviewed: Vec::new() })
}

/// Lists how others near a rating have played lately. Anyone plays worse against a stronger opponent, so their games
/// against this person are left out.
fn peers(
    reader: &Reader,
    asker: &Asker,
    user: UserId,
    variant: Variant,
    rating: i32,
) -> Result<Vec<Showing>, StoreError> {
    let server = asker.place.server;
    let mut found = Vec::new();
    for id in (1..reader.next_game_id(server)?.0).rev().take(LOOKED_AT) {
        let Some(game) = asker.visible_game(reader, GameId(id))? else { continue };
        if rated_as(game.play.variant) != rated_as(variant) || game.color_of(user).is_some() {
            continue;
        }
        for side in Color::ALL {
            if let Some(other) = game.seats[side].user()
                && let Some(showing) = Showing::of(&game, side).filter(|it| it.rating.abs_diff(rating) <= 2 * NEAR)
                && reader.bar(server, other)?.is_none()
            {
                found.push(showing);
            }
        }
    }
    let (near, far): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| it.rating.abs_diff(rating) <= NEAR);
    Ok(if near.len() < ENOUGH { [near, far].concat() } else { near })
}
