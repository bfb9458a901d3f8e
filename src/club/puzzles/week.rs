//! The ranking of the week's solvers.

use std::cmp::Reverse;

use crate::club::{Asker, Club, Commit, Page};
use crate::model::puzzles::{Puzzle, Week, WeekScore};
use crate::model::time::{Date, Zone};
use crate::model::{Chat, ServerId};
use crate::store::{Reader, StoreError};

impl Club {
    /// Lists who has solved the most this week, and of equals who has solved the hardest. Nobody who is barred is in it.
    pub async fn solvers_of_the_week(&self, server: ServerId, page: usize) -> Result<Page<WeekScore>, StoreError> {
        let today = self.clock.now().date;
        let list = move |reader: &Reader| {
            let mut scores = reader.week_scores(server, week(reader, server, today)?)?;
            scores.sort_by_key(|score| Reverse((score.solved, score.hardest)));
            let unless_barred = |score: WeekScore| Ok(reader.bar(server, score.user)?.is_none().then_some(score));
            Page::of(scores.into_iter().filter_map(|score| unless_barred(score).transpose()), page, |it| Ok(Some(it)))
        };
        self.store.read(list).await
    }
}

fn week(reader: &Reader, server: ServerId, today: Date) -> Result<Week, StoreError> {
    Ok(Week::of(today, &reader.server_settings(server)?.zone.unwrap_or_else(Zone::utc)))
}

impl Commit<'_, '_> {
    /// Counts a solved puzzle for the moderators' chart, with or without help.
    pub(super) fn count_for_server(&mut self, asker: &Asker) -> Result<(), StoreError> {
        if asker.chat() != Chat::Server {
            return Ok(());
        }
        let server = asker.place.server;
        let week = week(self, server, self.now.date)?;
        let solved = self.puzzle_count(server, week)?.saturating_add(1);
        self.put_puzzle_count(server, week, solved)
    }

    /// Counts a puzzle that the asker has solved unaided, where there is a ranking to count it for.
    pub(super) fn count_for_week(&mut self, asker: &Asker, puzzle: &Puzzle) -> Result<(), StoreError> {
        if asker.chat() != Chat::Server {
            return Ok(());
        }
        let server = asker.place.server;
        let user = asker.player.id;
        let week = week(self, server, self.now.date)?;
        self.erase_weeks_before(server, week)?;
        let (solved, hardest) = self.week_score(server, week, user)?.map_or((0, 0), |old| (old.solved, old.hardest));
        self.put_week_score(&WeekScore {
            server,
            week,
            user,
            name: asker.player.name.clone(),
            solved: solved.saturating_add(1),
            hardest: hardest.max(puzzle.rating),
        })
    }
}
