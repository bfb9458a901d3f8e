//! The one task that arranges games on Lichess, and asks about them all at once. It keeps nothing that a kill could lose.

use std::convert::Infallible;
use std::future::pending;
use std::time::Duration;

use futures_util::future::join_all;

use super::{account, lichess_clock, report};
use crate::club::{Club, Error};
use crate::model::play::{Abort, Arrangement, Game};
use crate::model::sites::Username;
use crate::model::time::{Date, Now, TimeControl};
use crate::notation::fen;
use crate::rules::{ByColor, Color};
use crate::runtime::time::{now, timeout_at};
use crate::sites::{Visit, lichess};
use crate::store::Reader;

const DAY: Duration = Duration::from_hours(24);
/// A game is given up if Lichess has given no link for this long.
const TIME_TO_ARRANGE: Duration = Duration::from_mins(10);
/// A link is good for this long, or in correspondence for a day. Nobody can take it back, so that is short.
const TIME_TO_COME: Duration = Duration::from_mins(15);
/// A tournament waits for its games, so its links last as long as a first move may take here.
const TIME_TO_COME_IN_EVENT: Duration = Duration::from_mins(3);
/// Lichess takes no link for two weeks or more.
const LONGEST_LINK: Duration = Duration::from_hours(13 * 24);
/// Lichess's clock may be behind ours, so a link is taken for unused only this long after its end.
const GRACE: Duration = Duration::from_mins(1);
const GRACE_IN_EVENT: Duration = Duration::from_secs(10);
const QUICKEST_PACE: Duration = Duration::from_secs(5);
/// Each round that fails doubles the wait, so many times.
const MOST_DOUBLINGS: u32 = 3;

impl Club {
    /// While no game is on Lichess, it asks nobody.
    pub(in crate::club) async fn watch_lichess_games(&self) -> Infallible {
        let Ok(sites) = self.sites() else { return pending().await };
        let (mut last_poll, mut failures) = (None, 0);
        loop {
            let games = self.store.read(|reader| reader.games_on_lichess()).await;
            let games = games.inspect_err(|error| tracing::error!(%error, "the games on Lichess cannot be read"));
            if games.as_ref().is_ok_and(Vec::is_empty) {
                failures = 0;
                self.lichess_wanted.notified().await;
                continue;
            }
            let (games, today) = (games.unwrap_or_default(), self.clock.now().date);
            let pace = games.iter().map(|game| pace(game, today)).min().unwrap_or(QUICKEST_PACE);
            let mut outcomes = vec![self.arrange_all(sites.in_background(), &games).await];
            if last_poll.is_none_or(|last| now() >= last + pace) {
                last_poll = Some(now());
                outcomes.push(self.poll(sites.in_background(), &games).await);
            }
            failures = if outcomes.iter().all(Result::is_ok) { 0 } else { MOST_DOUBLINGS.min(failures + 1) };
            for outcome in outcomes {
                if let Err(Error::Fault(error)) = outcome {
                    tracing::error!(%error, "a game on Lichess was not saved, and will be tried again");
                }
            }
            let next = last_poll.unwrap_or_else(now) + pace * (1 << failures);
            timeout_at(next, self.lichess_wanted.notified()).await.ok();
        }
    }

    /// After one failure Lichess is spared the rest, whose players are told of the delay all the same.
    async fn arrange_all(&self, lichess: Visit<'_>, games: &[Game]) -> Result<(), Error> {
        let mut outcome = Ok(());
        // The newest goes first, so that a game which Lichess will never take holds up no later one.
        let mut wanted = Vec::from_iter(games.iter().filter(|game| game.arrangement().is_none()));
        wanted.sort_by_key(|game| std::cmp::Reverse(game.started));
        for game in wanted {
            let accounts = self.accounts_of(game).await?;
            let Some(challenge) = challenge_for(game, &accounts, self.clock.now()) else {
                let unlinked = Color::ALL.into_iter().find(|&it| accounts[it].is_none() && accounts[!it].is_some());
                self.change_lichess_game(game, move |game, now| game.give_up_arranging(unlinked, now)).await?;
                continue;
            };
            if outcome.is_ok() {
                match lichess.lichess_challenge(&challenge).await {
                    Ok(id) => {
                        let accounts = ByColor::new(challenge.white, challenge.black);
                        let arrangement = Arrangement { id, accounts, expires: challenge.expires, has_begun: false };
                        self.change_lichess_game(game, move |game, _| game.arrange(arrangement)).await?;
                    }
                    Err(refusal) => outcome = Err(refusal),
                }
            }
            if outcome.is_err() && game.is_unannounced() {
                self.change_lichess_game(game, |game, _| game.note_delay()).await?;
            }
        }
        Ok(outcome?)
    }

    async fn accounts_of(&self, game: &Game) -> Result<ByColor<Option<Username>>, Error> {
        let server = game.place.server;
        let users = ByColor::from_fn(|color| game.seats[color].user());
        let look = move |reader: &Reader| {
            ByColor::try_from_fn(|color| users[color].map_or(Ok(None), |user| account(reader, server, user)))
        };
        Ok(self.store.read(look).await?)
    }

    async fn poll(&self, lichess: Visit<'_>, games: &[Game]) -> Result<(), Error> {
        let arranged = Vec::from_iter(games.iter().filter_map(|game| Some((game, game.arrangement()?))));
        let asked = self.clock.now().date;
        let reply = lichess.lichess_games(&Vec::from_iter(arranged.iter().map(|(_, it)| it.id))).await?;
        let follow = async |&(game, arrangement): &(&Game, &Arrangement)| {
            // Only Lichess's word lets a game lapse, since it may have been played while either of us was down.
            let grace = if game.fixture.is_some() { GRACE_IN_EVENT } else { GRACE };
            let lapses = arrangement.expires + if arrangement.has_begun { DAY } else { grace };
            let there = reply.found.iter().find(|there| there.id == arrangement.id);
            let has_move = there.is_some_and(|there| !there.moves.is_empty());
            let end = match there {
                Some(there) => report::read(game, arrangement, there),
                None if asked >= lapses && !reply.may_hide(&arrangement.id.to_string()) => {
                    if !arrangement.has_begun {
                        return self.change_lichess_game(game, |game, now| game.lapse(time_to_come(game), now)).await;
                    }
                    Some(Err(Abort::ByLichess))
                }
                None => return Ok(()),
            };
            match end {
                Some(end) => {
                    let come_home = move |game: &mut Game, now| {
                        if has_move {
                            game.note_first_move();
                        }
                        game.come_home(end, now);
                    };
                    self.change_lichess_game(game, come_home).await
                }
                None if arrangement.has_begun => Ok(()),
                None => self.change_lichess_game(game, |game, _| game.note_beginning()).await,
            }
        };
        let changes = Vec::from_iter(arranged.iter().map(follow));
        join_all(changes).await.into_iter().collect()
    }

    /// Changes a game as it is by now, unless it has ended meanwhile.
    async fn change_lichess_game(
        &self,
        seen: &Game,
        change: impl FnOnce(&mut Game, Now) + Send + 'static,
    ) -> Result<(), Error> {
        let (server, id) = (seen.place.server, seen.id);
        self.commit(move |commit| {
            let Some(old) = commit.game(server, id)?.filter(Game::is_on_lichess) else { return Ok(()) };
            let now = commit.now;
            Ok(commit.save_changed(&old, |game| change(game, now))?)
        })
        .await
    }
}

/// Returns what to ask of Lichess, unless it is too late or an account has been unlinked.
fn challenge_for(game: &Game, accounts: &ByColor<Option<Username>>, now: Now) -> Option<lichess::Challenge> {
    let terms = game.terms();
    // Downtime costs a tournament no game.
    let waited = if game.fixture.is_some() { now.moment - game.turn.began } else { now.date - game.started };
    (waited < TIME_TO_ARRANGE).then_some(lichess::Challenge {
        white: accounts[Color::White].clone()?,
        black: accounts[Color::Black].clone()?,
        clock: lichess_clock(&terms).ok()?,
        variant: terms.variant,
        fen: (terms.start != terms.variant.start()).then(|| fen::write(&terms.start)),
        expires: now.date + time_to_come(game),
    })
}

fn time_to_come(game: &Game) -> Duration {
    match (game.play.time_control(), &game.fixture) {
        (Some(days @ TimeControl::Correspondence { .. }), Some(_)) => days.initial().min(LONGEST_LINK),
        (Some(TimeControl::Correspondence { .. }), None) => DAY,
        (_, Some(_)) => TIME_TO_COME_IN_EVENT,
        (_, None) => TIME_TO_COME,
    }
}

/// Returns how often a game is worth asking about.
fn pace(game: &Game, today: Date) -> Duration {
    match game.play.time_control() {
        _ if today - game.started < Duration::from_hours(1) => QUICKEST_PACE,
        Some(TimeControl::Live { .. }) if today - game.started < DAY => 3 * QUICKEST_PACE,
        _ => Duration::from_mins(5),
    }
}
