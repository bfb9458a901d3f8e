//! Saving a change to a tournament, with the threads and messages that follow from it.

use std::collections::HashSet;

use crate::club::Commit;
use crate::model::events::{Bulletin, Finish, Fixture, Presence, Round, Thread, Tournament};
use crate::model::play::{Game, Terms};
use crate::model::time::Now;
use crate::model::{ChannelId, GameId, MessageId, NewGame, Owed, ServerId, TournamentId};
use crate::rules::ByColor;
use crate::store::StoreError;

impl Commit<'_, '_> {
    pub(super) fn save_tournament(
        &mut self,
        old: Option<&Tournament>,
        mut new: Tournament,
    ) -> Result<Tournament, StoreError> {
        if old.is_some_and(|old| (&old.stage, &old.entrants, &old.rounds) != (&new.stage, &new.entrants, &new.rounds)) {
            new.revision = new.revision.wrapping_add(1);
        }
        self.owe_threads(&mut new)?;
        for bulletin in changed_bulletins(old, &new) {
            // A round that has been dropped has its message only in the old one.
            self.owe_bulletin(&new, bulletin, new.message(bulletin).or_else(|| old?.message(bulletin)))?;
        }
        new.look = new.next_look(self.now).map(|next| new.look.unwrap_or(next).min(next));
        self.put_tournament(old, &new)?;
        Ok(new)
    }

    pub(super) fn change_tournament(
        &mut self,
        server: ServerId,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament, Now),
    ) -> Result<Option<Tournament>, StoreError> {
        let Some(old) = self.tournament(server, id)? else { return Ok(None) };
        let mut new = old.clone();
        change(&mut new, self.now);
        self.save_tournament(Some(&old), new).map(Some)
    }

    pub fn report_to_tournament(&mut self, game: &Game) -> Result<(), StoreError> {
        let Some((fixture, outcome)) = game.fixture.as_ref().zip(game.outcome()) else { return Ok(()) };
        let report = |tournament: &mut Tournament, now: Now| tournament.note_outcome(game.id, outcome, now);
        match self.change_tournament(game.place.server, fixture.tournament, report)? {
            // It may have withdrawn a player who has other games.
            Some(league) if league.is_league() && !game.both_have_moved() => self.end_needless_games(&league),
            _ => Ok(()),
        }
    }

    /// Has its round's message say that the bot may not post in a game's thread.
    pub fn note_muted(&mut self, server: ServerId, game: GameId) -> Result<(), StoreError> {
        let Some(fixture) = self.game(server, game)?.and_then(|game| game.fixture) else { return Ok(()) };
        let (Some(tournament), round) = (self.tournament(server, fixture.tournament)?, fixture.round.saturating_sub(1))
        else {
            return Ok(());
        };
        self.owe_bulletin(&tournament, Bulletin::Round(round), tournament.message(Bulletin::Round(round)))
    }

    pub fn note_thread(
        &mut self,
        server: ServerId,
        (id, game): (TournamentId, GameId),
        thread: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        self.change_tournament(server, id, |it, now| it.note_thread(game, thread, now)).map(drop)
    }

    /// Puts `message` in place of `earlier`. The tournament may have moved on from `revision` meanwhile.
    pub fn note_bulletin(
        &mut self,
        server: ServerId,
        (id, revision): (TournamentId, u32),
        bulletin: Bulletin,
        [earlier, message]: [Option<MessageId>; 2],
    ) -> Result<(), StoreError> {
        let Some(old) = self.tournament(server, id)?.filter(|it| it.message(bulletin) == earlier) else {
            return Ok(());
        };
        let mut new = old.clone();
        new.note_message(bulletin, message);
        self.put_tournament(Some(&old), &new)?;
        let is_behind = message.is_none() || new.revision != revision;
        if is_behind && new != old { self.owe_bulletin(&new, bulletin, message) } else { Ok(()) }
    }

    /// An edit of `message` takes the place of one that is still owed. Without one it is posted, unless that is owed.
    fn owe_bulletin(
        &mut self,
        tournament: &Tournament,
        bulletin: Bulletin,
        message: Option<MessageId>,
    ) -> Result<(), StoreError> {
        let (place, id) = (tournament.place, tournament.id);
        let is_it = |owed: &Owed| {
            matches!(*owed, Owed::Bulletin { tournament, bulletin: own, message: edited, .. }
                if (tournament, own, edited) == (id, bulletin, message))
        };
        if message.is_some() {
            self.strike_off(place, is_it)?;
        } else if self.outbox_of(place)?.iter().any(|entry| is_it(&entry.owed)) {
            return Ok(());
        }
        self.owe(place, Owed::Bulletin { tournament: id, bulletin, revision: tournament.revision, message })
    }

    /// Those that are wanted, and none that has become needless.
    fn owe_threads(&mut self, tournament: &mut Tournament) -> Result<(), StoreError> {
        let (place, id, is_open) = (tournament.place, tournament.id, tournament.is_open());
        let awaited = tournament.pairings().filter(|it| is_open && it.awaits_thread() && it.thread == Thread::Owed);
        let awaited: HashSet<GameId> = awaited.filter_map(|it| it.game).collect();
        self.strike_off(place, |owed| owed.fixture().is_some_and(|(own, game)| own == id && !awaited.contains(&game)))?;
        for (index, Round { start, pairings, .. }) in tournament.rounds.iter_mut().enumerate() {
            for pairing in pairings.iter_mut().filter(|it| is_open && it.awaits_thread() && it.thread == Thread::Wanted)
            {
                let number = pairing.game.map_or_else(|| self.reserve_game_id(place.server), Ok)?;
                (pairing.game, pairing.thread) = (Some(number), Thread::Owed);
                let (variant, time, is_rated) = (tournament.variant, Some(tournament.time), tournament.is_rated);
                let fixture =
                    Fixture { tournament: id, name: tournament.name.clone(), round: index + 1, leg: pairing.leg };
                let game = Box::new(NewGame {
                    id: Some(number),
                    seats: ByColor::from_fn(|color| tournament.entrants[pairing.players[color]].seat.clone()),
                    terms: Terms { variant, start: *start, time, is_rated, ..Terms::default() },
                    server_locale: tournament.server_locale.clone(),
                    challenge: None,
                    rematch_of: None,
                    request: None,
                    fixture: Some(Box::new(fixture)),
                });
                let (asked, is_announcement) = (self.now.date, tournament.is_in_announcements);
                self.owe(place, Owed::Thread { parent: place.channel, game, asked, is_announcement })?;
            }
        }
        Ok(())
    }
}

fn changed_bulletins(old: Option<&Tournament>, new: &Tournament) -> Vec<Bulletin> {
    let Some(old) = old else { return vec![Bulletin::Card] };
    let shown = |round: &Round| {
        Vec::from_iter(round.pairings.iter().map(|it| (it.decision, it.thread.channel(), it.thread == Thread::Refused)))
    };
    let has_moved_on = old.stage != new.stage;
    let has_changed = |&round: &usize| {
        // The latest also tells when the next one opens.
        old.rounds.get(round).map(shown) != Some(shown(&new.rounds[round]))
            || (has_moved_on && round + 1 >= old.rounds.len())
    };
    let (dropped, players) = (new.rounds.len()..old.rounds.len(), 0..old.entrants.len().min(new.entrants.len()));
    let is_absent = |it: &Tournament, player: usize| it.entrants[player].presence == Presence::Absent;
    let withdrawn = players.filter(|&player| new.is_open() && is_absent(new, player) && !is_absent(old, player));
    let mut changed = Vec::from_iter(withdrawn.map(Bulletin::Withdrawal));
    changed.extend((0..new.rounds.len()).filter(has_changed).chain(dropped).map(Bulletin::Round));
    if has_moved_on || old.entrants != new.entrants || old.crosstable() != new.crosstable() {
        changed.push(Bulletin::Card);
        // A cancellation is told by its ruling, and one that nobody started ends without a word.
        changed.extend(
            new.finish().filter(|it| ![Finish::Cancelled, Finish::NeverStarted].contains(it)).map(|_| Bulletin::Podium),
        );
    }
    changed
}
