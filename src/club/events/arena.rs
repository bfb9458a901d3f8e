//! What an arena does in its own way: editing its card and its last boards, and correcting a result.

use crate::club::{Commit, Error, News, Sent, TournamentScene};
use crate::model::events::{Bulletin, Decision, Finish, Tournament, TournamentOwed, TournamentRefusal};
use crate::model::play::GameOwed;
use crate::model::{GameId, Place, TournamentId};
use crate::store::StoreError;

impl Commit<'_, '_> {
    /// Returns an edit of the card, if it has one.
    pub fn recount_standings(&self, place: Place, id: TournamentId) -> Result<Option<News>, StoreError> {
        let Some(arena) = self.tournament(place.server, id)?.filter(|it| it.card.is_some()) else { return Ok(None) };
        let Tournament { revision, card: message, .. } = arena;
        let edit = TournamentOwed::Bulletin { tournament: id, bulletin: Bulletin::Card, revision, message };
        Ok(Some(News::Tournament(edit, Box::new(TournamentScene::of(arena, self, self.now)?))))
    }

    /// A card that cannot be edited is taken for deleted, and posted again.
    pub fn follow_standings(&mut self, place: Place, id: TournamentId, sent: Sent) -> Result<(), StoreError> {
        if sent == Sent::Refused
            && let Some(Tournament { revision, card, .. }) = self.tournament(place.server, id)?
        {
            self.note_bulletin(place.server, (id, revision), Bulletin::Card, [card, None])?;
        }
        Ok(())
    }

    /// Owes an edit of the boards that have outlasted an arena, so that they say so.
    pub(super) fn show_overtime(&mut self, ended: &Tournament) -> Result<(), StoreError> {
        for pairing in ended.arena.iter().flat_map(|arena| &arena.games) {
            if let Some((game, channel)) = pairing.game.zip(pairing.thread.channel())
                && let Some((message, revision)) = self.board(ended.place.server, game)?
            {
                self.owe_aside(Place { channel, ..ended.place }, GameOwed::BoardChanged { game, revision, message })?;
            }
        }
        Ok(())
    }

    /// Sets the result of an arena's game, and returns the arena as it is stored then and as it is to be.
    pub(super) fn correct_bout(
        &mut self,
        old: Tournament,
        game: GameId,
        decision: Decision,
    ) -> Result<(Tournament, Tournament), Error> {
        let (server, now) = (old.place.server, self.now);
        if old.finish() == Some(Finish::Cancelled) {
            return Err(TournamentRefusal::Over(old.id).into());
        }
        self.change_game(server, game, |game| game.adjudge(decision, now).is_ok())?;
        let old = self.tournament(server, old.id)?.unwrap_or(old);
        let mut bouts = self.bouts(&old)?;
        let bout = bouts.iter_mut().find(|bout| bout.game == game && bout.decision.is_some());
        let bout = bout.ok_or(TournamentRefusal::GameDoesNotCount)?;
        bout.decision = Some(decision);
        self.put_bout(bout)?;
        let mut new = old.clone();
        new.recount(&bouts);
        Ok((old, new))
    }
}
