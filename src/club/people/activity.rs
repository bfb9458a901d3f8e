//! How busy a server has been, week by week.

use crate::club::{Asker, Club, Error};
use crate::model::puzzles::Week;
use crate::model::time::{Date, Zone};
use crate::store::Reader;

/// A chart on a phone has room for this many.
const WEEKS: u8 = 12;

/// Each list has an entry for each week, oldest first. The last week is the present one.
#[derive(Debug)]
pub struct Activity {
    pub zone: Zone,
    pub mondays: Vec<Date>,
    pub games: Vec<u64>,
    pub players: Vec<u64>,
    pub puzzles: Vec<u64>,
}

impl Club {
    pub async fn activity(&self, asker: &Asker) -> Result<Activity, Error> {
        let server = asker.moderated_server()?;
        let today = self.clock.now().date;
        let count = move |reader: &Reader| {
            let zone = reader.server_settings(server)?.zone.unwrap_or_else(Zone::utc);
            let mondays = zone.mondays(today, WEEKS);
            let (mut firsts, mut puzzles) = (Vec::new(), Vec::new());
            for &monday in &mondays {
                firsts.push(reader.first_game_since(server, monday)?);
                puzzles.push(reader.puzzle_count(server, Week::of(monday, &zone))?.into());
            }
            let games = reader.count_games(server, &firsts)?;
            Ok(Activity { zone, mondays, games, players: reader.count_players(server, &firsts)?, puzzles })
        };
        self.store.read(count).await
    }
}
