//! Saving a change to a tournament, with the threads and messages that follow from it.

use super::Commit;
use crate::club::outbox::owes;
use crate::model::events::{Bulletin, Finish, Pairing, Presence, Stage, Thread, Tournament, TournamentOwed};
use crate::model::time::Now;
use crate::model::{Counted, MessageId, Owed, ServerId, TournamentId, UserId};
use crate::store::StoreError;

impl Commit<'_, '_> {
    /// Stores a tournament in place of `old`, starts the games that can have a table, and owes what else follows.
    pub fn save_tournament(&mut self, old: Option<&Tournament>, mut new: Tournament) -> Result<Tournament, StoreError> {
        new.take_bouts().iter().try_for_each(|bout| self.put_bout(bout))?;
        new.line_up(self.now);
        self.seat_games(&mut new)?;
        if old.is_some_and(|old| {
            (&old.stage, &old.entrants, &old.rounds, &old.arena) != (&new.stage, &new.entrants, &new.rounds, &new.arena)
        }) {
            new.revision = new.revision.wrapping_add(1);
            if new.arena.as_ref().is_some_and(|arena| arena.ends.is_some()) && new.card.is_some() {
                self.owe_recount(new.place, Counted::Standings(new.id))?;
            }
        }
        for bulletin in changed_bulletins(old, &new) {
            // A round that has been dropped has its message only in the old tournament.
            self.owe_bulletin(&new, bulletin, new.message(bulletin).or_else(|| old?.message(bulletin)))?;
        }
        new.look = new.next_look(self.now).map(|next| new.look.unwrap_or(next).min(next));
        self.writer.put_tournament(old, &new)?;
        if let Some(old) = old {
            self.follow_ending(old, &new)?;
        }
        Ok(new)
    }

    pub fn change_tournament(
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

    /// Cancels a tournament whose channel is gone, and so owes it nothing.
    pub fn abandon_tournament(&mut self, old: &Tournament) -> Result<(), StoreError> {
        let mut new = old.clone();
        new.cancel(self.now).ok();
        new.spent_threads().for_each(Thread::archive);
        new.has_open_tables = false;
        new.look = None;
        self.writer.put_tournament(Some(old), &new)
    }

    /// Makes a person anonymous. The messages of a tournament that is over stay as they are, like any others.
    pub fn forget_in_tournament(&mut self, old: &Tournament, user: UserId) -> Result<(), StoreError> {
        let mut new = old.clone();
        new.forget(user, self.now);
        if old.is_open() {
            self.save_tournament(Some(old), new).map(drop)
        } else {
            self.writer.put_tournament(Some(old), &new)
        }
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
        self.writer.put_tournament(Some(&old), &new)?;
        let is_behind = message.is_none() || new.revision != revision;
        if is_behind && new != old { self.owe_bulletin(&new, bulletin, message) } else { Ok(()) }
    }

    /// Owes a bulletin. An edit of `message` replaces an edit that is still owed. With no message it is posted, unless
    /// that is owed already.
    pub fn owe_bulletin(
        &mut self,
        tournament: &Tournament,
        bulletin: Bulletin,
        message: Option<MessageId>,
    ) -> Result<(), StoreError> {
        let Tournament { place, id, .. } = *tournament;
        let is_it = |owed: &Owed| {
            matches!(*owed, Owed::Tournament(TournamentOwed::Bulletin { tournament, bulletin: own, message: edited, .. })
                if (tournament, own, edited) == (id, bulletin, message))
        };
        if message.is_some() {
            self.strike_off(place, is_it)?;
        } else if owes(self, place, is_it)? {
            return Ok(());
        }
        self.owe(place, TournamentOwed::Bulletin { tournament: id, bulletin, revision: tournament.revision, message })
    }
}

fn changed_bulletins(old: Option<&Tournament>, new: &Tournament) -> Vec<Bulletin> {
    let Some(old) = old else { return vec![Bulletin::Card] };
    let shown = |tournament: &Tournament, round: usize| {
        let row = |it: &Pairing| {
            (it.result(), it.is_unclaimed && tournament.is_open(), it.thread.channel(), it.thread == Thread::Refused)
        };
        Some(Vec::from_iter(tournament.rounds.get(round)?.pairings.iter().map(row)))
    };
    let has_moved_on = old.stage != new.stage;
    let has_changed = |&round: &usize| {
        // The latest round's message also tells when the next one opens.
        shown(old, round) != shown(new, round) || (has_moved_on && round + 1 >= old.rounds.len())
    };
    let dropped = new.rounds.len()..old.rounds.len();
    let players = 0..old.entrants.len().min(new.entrants.len());
    let is_absent = |it: &Tournament, player: usize| {
        matches!(it.entrants[player].presence, Presence::Absent | Presence::Paused { has_missed: true })
    };
    let withdrawn = players.filter(|&player| new.is_open() && is_absent(new, player) && !is_absent(old, player));
    let mut changed = Vec::from_iter(withdrawn.map(Bulletin::Withdrawal));
    changed.extend(new.reminders_since(old));
    changed.extend((0..new.rounds.len()).filter(has_changed).chain(dropped).map(Bulletin::Round));
    // An arena's card changes all the time, so it is edited gently, as a count is.
    let is_recounted = new.arena.is_some() && new.card.is_some() && matches!(new.stage, Stage::Play { .. });
    if has_moved_on || (!is_recounted && old.entrants != new.entrants) || old.crosstable() != new.crosstable() {
        changed.push(Bulletin::Card);
        // A cancellation is told by its ruling, and one that nobody started ends without a word.
        changed.extend(
            new.finish().filter(|it| ![Finish::Cancelled, Finish::NeverStarted].contains(it)).map(|_| Bulletin::Podium),
        );
    }
    changed
}
