//! Giving a tournament's games their tables, which belong to its channel and outlive it.

use crate::club::outbox::owes;
use crate::club::play::starting::start_of;
use crate::club::{Club, Commit};
use crate::model::events::{
    Attempt, Attendance, Fixture, Pairing, Stage, Table, Thread, ThreadState, Tournament, TournamentOwed,
};
use crate::model::play::{Abort, Game, NewGame};
use crate::model::time::TimeControl;
use crate::model::{ChannelId, Cleanup, GameId, Owed, Place, ServerId};
use crate::rules::{ByColor, Color};
use crate::store::{Reader, StoreError, TournamentListing};

impl Club {
    /// Forgets the tables whose thread or channel is gone.
    pub(in crate::club) async fn close_tables(
        &self,
        server: ServerId,
        is_gone: impl Fn(ChannelId) -> bool,
    ) -> Result<(), StoreError> {
        let mut gone = self.store.read(move |reader| reader.tables_in(server)).await?;
        gone.retain(|table| is_gone(table.thread) || is_gone(table.place.channel));
        if gone.is_empty() {
            return Ok(());
        }
        self.commit(move |commit| {
            gone.iter().for_each(|table| commit.remove_table(table));
            Ok(())
        })
        .await
    }

    /// Follows what has become of a thread, if it is a table. Nobody can move in one that is locked or archived.
    pub async fn note_thread(&self, thread: Place, state: ThreadState) -> Result<(), StoreError> {
        let is_locked = state == ThreadState::Locked;
        let concerned = move |reader: &Reader| {
            let table = reader.tables_in(thread.server)?.into_iter().find(|table| table.thread == thread.channel);
            let is_in_the_way = |table: &Table| state == ThreadState::Archived && table.game.is_some();
            Ok::<_, StoreError>(table.filter(|table| table.is_locked != is_locked || is_in_the_way(table)))
        };
        if self.store.read(concerned).await?.is_none() {
            return Ok(());
        }
        self.commit(move |commit| match concerned(commit)? {
            None => Ok(()),
            Some(table) if is_locked => commit.lock_table(table),
            Some(table) => commit.reopen_table(table),
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Gives a table up, and calls off its game unless that is being played on Lichess.
    fn lock_table(&mut self, table: Table) -> Result<(), StoreError> {
        let (place, game, now) = (table.thread_place(), table.game, self.now);
        self.put_table(&Table { is_locked: true, ..table })?;
        let Some(id) = game else { return Ok(()) };
        let needs_table = |game: &Game| game.arrangement().is_none_or(|arrangement| !arrangement.has_begun);
        self.change_game(place.server, id, |game| needs_table(game) && game.call_off(Abort::PlaceGone, now).is_ok())?;
        self.strike_off(place, |_| true)
    }

    fn reopen_table(&mut self, table: Table) -> Result<(), StoreError> {
        if let Some(game) = table.game.map_or(Ok(None), |id| self.game(table.place.server, id))?
            && let Some(fixture) = &game.fixture
        {
            self.owe(game.place, TournamentOwed::Reopening { tournament: fixture.tournament, game: game.id })?;
        }
        self.put_table(&Table { is_locked: false, ..table })
    }

    /// Starts the games that wait at the tables that are free, and asks for another table if some are left.
    pub fn seat_games(&mut self, tournament: &mut Tournament) -> Result<(), StoreError> {
        tournament.next_seating = None;
        if !tournament.is_open() {
            return Ok(());
        }
        let place = tournament.place;
        let mut waiting = Vec::new();
        for pairing in tournament.threadless() {
            let number = pairing.game.map_or_else(|| self.reserve_game_id(place.server), Ok)?;
            pairing.game = Some(number);
            if pairing.thread == Thread::Wanted {
                pairing.thread = Thread::Owed;
            }
            waiting.push((number, pairing.clone()));
        }
        if waiting.is_empty() {
            return Ok(());
        }
        let tables = self.tables_at(place)?;
        let now = self.now.moment;
        let (free, resting): (Vec<_>, Vec<_>) =
            unused(self, &tables)?.into_iter().partition(|table| table.rests_until <= now);
        let left = waiting.split_off(free.len().min(waiting.len()));
        self.aside(|commit| commit.seat(tournament, waiting, free, &tables))?;
        tournament.next_seating = resting.iter().map(|table| table.rests_until).min().filter(|_| !left.is_empty());
        let is_table = |owed: &Owed| matches!(owed, Owed::Tournament(TournamentOwed::Table { .. }));
        // An arena's pair has rested already, and would wait twice over for the table of a pair that is resting now.
        let awaited = if tournament.arena.is_some() { 0 } else { resting.len() };
        if left.len() > awaited
            && left.iter().any(|(_, pairing)| pairing.thread == Thread::Owed)
            && !owes(self, place, is_table)?
        {
            self.owe_aside(
                place,
                TournamentOwed::Table { tournament: tournament.id, number: Table::next_number(&tables) },
            )?;
        }
        Ok(())
    }

    /// Starts each game at a free table. One of its players keeps theirs if they can, and whoever moves is shown the way.
    fn seat(
        &mut self,
        tournament: &mut Tournament,
        games: Vec<(GameId, Pairing)>,
        mut free: Vec<Table>,
        all: &[Table],
    ) -> Result<(), StoreError> {
        let mut chosen = Vec::new();
        for (number, pairing) in games {
            let last = ByColor::from_fn(|color| tournament.last_table(pairing.players[color]));
            let kept = free.iter().position(|table| Color::ALL.iter().any(|&color| last[color] == Some(table.thread)));
            chosen.push((number, pairing, last, kept.map(|index| free.remove(index))));
        }
        let mut free = free.into_iter();
        let mut directions = Vec::new();
        for (number, pairing, last, kept) in chosen {
            let Some(table) = kept.or_else(|| free.next()) else { break };
            let thread = table.thread;
            let game = self.start_at(table, tournament, number, &pairing)?;
            tournament.note_seated(number, game, thread, self.now);
            for color in Color::ALL {
                let left = all.iter().find(|table| Some(table.thread) == last[color] && table.thread != thread);
                directions.extend(
                    left.filter(|table| !table.is_locked)
                        .map(|table| (table.thread_place(), pairing.players[color], game)),
                );
            }
        }
        // They follow the new boards, which would push them off a phone's screen.
        let is_live = matches!(tournament.time, TimeControl::Live { .. });
        directions.into_iter().filter(|_| is_live).try_for_each(|(place, player, game)| {
            self.owe(place, TournamentOwed::Directions { tournament: tournament.id, player, game })
        })
    }

    fn start_at(
        &mut self,
        table: Table,
        tournament: &Tournament,
        number: GameId,
        pairing: &Pairing,
    ) -> Result<GameId, StoreError> {
        let place = table.thread_place();
        let earlier = self.latest_game_id(place)?;
        // A backup relies on a channel's games being in the order of their numbers.
        let id = if earlier < Some(number) { number } else { self.reserve_game_id(place.server)? };
        if id != number {
            self.release_game_id(place.server, number);
        }
        let game = new_game(tournament, number, pairing, table.number);
        self.strike_off(place, |owed| *owed == Owed::Cleanup(Cleanup::Archiving))?;
        self.start(NewGame { id: Some(id), ..game }, place, Some(table.place.channel), earlier.is_none())?;
        self.put_table(&table.taken_by(id)).map(|()| id)
    }

    /// Notes the thread that Discord has made for a table or, with `None`, its refusal.
    pub(super) fn note_new_table(
        &mut self,
        place: Place,
        number: u32,
        thread: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        if let Some(thread) = thread {
            let table = Table::new(place, number, thread, self.now);
            self.put_table(&table)?;
        }
        for old in playing_at(self, place)? {
            let mut new = old.clone();
            new.note_new_table(thread.is_some());
            self.save_tournament(Some(&old), new)?;
        }
        Ok(())
    }

    /// Frees the table of a game that has ended.
    pub(super) fn clear_table(&mut self, game: &Game) -> Result<(), StoreError> {
        let now = self.now;
        table_of(self, game)?.map_or(Ok(()), |table| self.put_table(&table.cleared(now)))
    }

    /// Gives up a table from an earlier game that has refused a first board, since somebody has locked or deleted it.
    pub fn note_refused_board(&mut self, server: ServerId, id: GameId) -> Result<(), StoreError> {
        let Some(game) = self.game(server, id)?.filter(|game| !game.presentation.has_own_thread) else { return Ok(()) };
        table_of(self, &game)?.map_or(Ok(()), |table| self.lock_table(table))
    }

    /// Archives the tables that are free, unless another tournament plays there. Returns whether it need not try again.
    pub(super) fn archive_tables(&mut self, place: Place) -> Result<bool, StoreError> {
        if !playing_at(self, place)?.is_empty() {
            return Ok(true);
        }
        let now = self.now;
        let mut is_done = true;
        for table in unused(self, &self.tables_at(place)?)?.into_iter().filter(|table| !table.is_archived) {
            if table.rests_until <= now.moment && self.outbox_of(table.thread_place())?.is_empty() {
                self.owe(table.thread_place(), Cleanup::Archiving)?;
                self.put_table(&table.archived(now))?;
            } else {
                is_done = false;
            }
        }
        Ok(is_done)
    }
}

/// Returns a channel's tournaments that have started and are not over, oldest first.
pub(super) fn playing_at(reader: &Reader, place: Place) -> Result<Vec<Tournament>, StoreError> {
    let plays_here = move |it: &TournamentListing| it.place == place && matches!(it.stage, Stage::Play { .. });
    let open = reader.whole_tournaments(reader.open_tournaments(place.server)?, plays_here);
    let mut open = open.collect::<Result<Vec<_>, _>>()?;
    open.reverse();
    Ok(open)
}

/// Returns the unlocked tables with no game going on, be it a tournament's or one that people have begun there by themselves.
fn unused(reader: &Reader, tables: &[Table]) -> Result<Vec<Table>, StoreError> {
    let mut unused = Vec::new();
    for table in tables.iter().filter(|table| !table.is_locked) {
        let goes_on = |game: Option<GameId>| game.map_or(Ok(false), |id| reader.is_ongoing(table.place.server, id));
        if !goes_on(table.game)? && !goes_on(reader.latest_game_id(table.thread_place())?)? {
            unused.push(table.clone());
        }
    }
    Ok(unused)
}

fn table_of(reader: &Reader, game: &Game) -> Result<Option<Table>, StoreError> {
    let number = game.fixture.as_ref().and_then(|fixture| fixture.table);
    let Some((channel, number)) = game.presentation.parent.zip(number) else { return Ok(None) };
    Ok(reader.table(Place { channel, ..game.place }, number)?.filter(|table| table.game == Some(game.id)))
}

fn new_game(tournament: &Tournament, number: GameId, pairing: &Pairing, table: u32) -> NewGame {
    let round = tournament.round_of(number);
    let seats = ByColor::from_fn(|color| tournament.entrants[pairing.players[color]].seat.clone());
    let terms = tournament.terms(round.map_or_else(|| start_of(tournament.variant), |it| tournament.rounds[it].start));
    let meeting = pairing.meeting.clone();
    let has_tried = |side: Color| meeting.as_ref().is_some_and(|it| it.efforts[side] > Attempt::Nothing);
    let fixture = Fixture {
        tournament: tournament.id,
        name: tournament.name.clone(),
        round: round.map(|index| index + 1),
        leg: pairing.leg,
        attendance: ByColor::from_fn(|side| if has_tried(side) { Attendance::Present } else { Attendance::Awaited }),
        table: Some(table),
        allowance: tournament.allowance(),
    };
    NewGame {
        fixture: Some(Box::new(fixture)),
        meeting,
        ..NewGame::new(seats, terms, tournament.server_locale.clone())
    }
}
