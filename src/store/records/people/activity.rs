//! Counting games and players over a stretch of time. Games are numbered as they begin, so a stretch is a run of
//! numbers, and the games in it need not be read.

use crate::model::time::Date;
use crate::model::{GameId, ServerId};
use crate::store::db::{Reader, Shelf};
use crate::store::error::StoreError;

/// A league's games may begin days after they were numbered. A game that began sooner, so many numbers on, shows that.
const LOOKS_AHEAD: [u64; 3] = [0, 16, 128];

impl Reader<'_> {
    /// Returns the first number that was given from `date` on, or else the next one.
    pub fn first_game_since(&self, server: ServerId, date: Date) -> Result<GameId, StoreError> {
        let (mut low, mut high) = (1, self.next_game_id(server)?.0);
        while low < high {
            let middle = low.midpoint(high);
            if self.was_numbered_before(server, middle, date)? { low = middle + 1 } else { high = middle }
        }
        Ok(GameId(low))
    }

    fn was_numbered_before(&self, server: ServerId, number: u64, date: Date) -> Result<bool, StoreError> {
        for ahead in LOOKS_AHEAD {
            // A number may have no game, and then the next game stands for it.
            let from = Shelf::Games.key([server.0, number.saturating_add(ahead)]);
            let Some(key) = self.keys_from(Shelf::Games.key([server.0]), from)?.next().transpose()? else { break };
            if self.game(server, GameId(key.parts::<2>()[1]))?.is_some_and(|game| game.started < date) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Counts the games from each of these numbers up to the next, and from the last one on.
    pub fn count_games(&self, server: ServerId, firsts: &[GameId]) -> Result<Vec<u64>, StoreError> {
        let ends = firsts.iter().copied().skip(1).chain([self.next_game_id(server)?]);
        let mut counts = Vec::from_iter(firsts.iter().zip(ends).map(|(first, end)| end.0.saturating_sub(first.0)));
        let Some(first) = firsts.first() else { return Ok(counts) };
        for key in self.keys_from(Shelf::LostGames.key([server.0]), Shelf::LostGames.key([server.0, first.0]))? {
            let [_, number] = key?.parts();
            if let Some(run) = firsts.iter().rposition(|first| first.0 <= number) {
                counts[run] = counts[run].saturating_sub(1);
            }
        }
        Ok(counts)
    }

    /// Counts the people who have a game in each such run. Of a person's games in a run it looks at only the first.
    pub fn count_players(&self, server: ServerId, firsts: &[GameId]) -> Result<Vec<u64>, StoreError> {
        let mut counts = vec![0; firsts.len()];
        let mut last_counted = vec![None; firsts.len()];
        let mut from = Shelf::PlayerGames.key([server.0]);
        loop {
            let next = self.keys_from(Shelf::PlayerGames.key([server.0]), from)?.next().transpose()?;
            let Some([_, user, is_ongoing, number]) = next.map(|key| key.parts()) else { return Ok(counts) };
            let run = firsts.iter().rposition(|first| first.0 <= number);
            if let Some(run) = run.filter(|&run| last_counted[run].replace(user) != Some(user)) {
                counts[run] += 1;
            }
            from = match firsts.get(run.map_or(0, |run| run + 1)) {
                Some(next) => Shelf::PlayerGames.key([server.0, user, is_ongoing, next.0]),
                None => Shelf::PlayerGames.key([server.0, user, is_ongoing + 1]),
            };
        }
    }
}
