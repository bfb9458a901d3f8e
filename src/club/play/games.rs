//! Playing a game, and looking at one.

use super::fair_play::check_computers_turn;
use crate::club::people::holiday::Return;
use crate::club::{Asker, Club, Commit, Error, Notice, Scene, Which, outbox};
use crate::model::events::TournamentRefusal;
use crate::model::people::Preferences;
use crate::model::play::{Abort, Game, GameParts, GameRefusal};
use crate::model::time::Now;
use crate::model::{MessageId, Reach, Refusal};
use crate::notation::typed::{self, Dialect};
use crate::notation::uci;
use crate::rules::Move;
use crate::store::{StoreError, Urgency};

/// A change that gives a new board and nothing else.
#[derive(Clone, Debug)]
pub enum Act {
    /// The function gives the dialect of a player with those preferences and that locale.
    TypedMove(String, fn(&Preferences, &str) -> Dialect),
    /// The move is from an ordinary message, which was written during one revision of the game.
    SaidMove {
        revision: u32,
        text: String,
        dialect: Dialect,
    },
    /// The move is from a button, which was made for one revision of the game.
    PickedMove {
        revision: u32,
        coordinates: String,
    },
    Resign,
    /// The player resigns, as long as that leaves no result.
    Leave,
    Claim,
    Abort,
    /// A moderator aborts, after being asked whether they mean their own game.
    ConfirmedAbort,
}

impl Club {
    pub async fn scene(&self, asker: &Asker, which: Which) -> Result<Scene, Error> {
        let asker = asker.clone();
        let now = self.clock.now();
        self.store.read(move |reader| Ok(Scene::of(which.find(reader, &asker)?, reader, now)?)).await
    }

    pub async fn act(&self, asker: &Asker, which: Which, act: Act) -> Result<Vec<Notice>, Error> {
        let is_picked = matches!(act, Act::PickedMove { .. });
        let change = move |game: &mut Game, asker: &Asker, commit: &mut Commit| match act {
            Act::TypedMove(text, dialect) => {
                asker.check_turn(game)?;
                let preferences = commit.preferences(game.place.server, asker.player.id)?;
                let mv = read_typed(game, &text, &dialect(&preferences, &asker.player.locale), commit)?;
                Ok(game.make_move(mv, commit.now)?)
            }
            Act::SaidMove { revision, text, dialect } => {
                asker.check_turn_at(game, revision)?;
                game.make_move(read_typed(game, &text, &dialect, commit)?, commit.now)?;
                Ok(commit.note_typing(game.place.server, asker.player.id)?)
            }
            Act::PickedMove { revision, coordinates } => {
                asker.check_turn_at(game, revision)?;
                Ok(game.make_move(read_picked(game, &coordinates)?, commit.now)?)
            }
            Act::Resign => Ok(game.resign(asker.side(game)?, commit.now)?),
            Act::Leave => match asker.side(game)? {
                _ if game.play.both_have_moved() => Err(GameRefusal::TooLateToAbort.into()),
                side => Ok(game.resign(side, commit.now)?),
            },
            Act::Claim => Ok(game.claim(asker.side(game)?, commit.now)?),
            Act::Abort => Ok(abort(game, asker, false, commit.now)?),
            Act::ConfirmedAbort => Ok(abort(game, asker, true, commit.now)?),
        };
        Ok(self.change_from(asker, which, is_picked, change).await?.1)
    }

    /// Returns the message that shows a game in public.
    pub async fn public_board(&self, game: &Game) -> Result<Option<MessageId>, StoreError> {
        let server = game.place.server;
        let id = game.id;
        Ok(self.store.read(move |reader| reader.board(server, id)).await?.map(|(message, _)| message))
    }

    /// Notes that the player to move is at their board, and so needs no ping yet.
    pub async fn note_tap(&self, game: &Game) -> Result<(), StoreError> {
        let GameParts { place, id, revision, .. } = **game;
        if !game.turn.minds_tap(self.clock.now()) {
            return Ok(());
        }
        self.commit_with(Urgency::Bookkeeping, move |commit| {
            commit.change_turn(place, id, revision, |game, now| game.turn_mut().note_tap(now)).map(drop)
        })
        .await
    }

    /// Changes a game on someone's word, unless its time is up.
    pub(in crate::club) async fn change<T: Send + 'static>(
        &self,
        asker: &Asker,
        which: Which,
        change: impl FnOnce(&mut Game, &Asker, &mut Commit) -> Result<T, Error> + Send + 'static,
    ) -> Result<(T, Vec<Notice>), Error> {
        self.change_from(asker, which, false, change).await
    }

    /// Only a picked move may come from another channel, since its button is good for one position alone.
    async fn change_from<T: Send + 'static>(
        &self,
        asker: &Asker,
        which: Which,
        is_picked: bool,
        change: impl FnOnce(&mut Game, &Asker, &mut Commit) -> Result<T, Error> + Send + 'static,
    ) -> Result<(T, Vec<Notice>), Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            commit.note_reach(&asker)?;
            let old = which.find(commit, &asker)?;
            if old.place != asker.place && !(is_picked && asker.may_move_from_afar(&old, commit.reach(old.place)?)) {
                return Err(GameRefusal::LostGame.into());
            }
            old.check_here()?;
            let mut game = old.clone();
            if game.check_time(commit.now).is_err() && outbox::owes_board(commit, &game)? {
                game.restart_turn(commit.now);
            }
            game.check_time(commit.now)?;
            game.recognise(&asker.player, &asker.server_locale);
            let done = change(&mut game, &asker, commit)?;
            // Until its players have met, a game can only be given up.
            if game.quitter().is_none() {
                game.check_met()?;
            }
            if game.revision != old.revision {
                if game.awaits_computer() {
                    // The computer would not answer, so the move is refused while its player can be told why.
                    check_computers_turn(&game, commit, &commit.seats)?;
                }
                game.presentation_mut().turn_cause = Some(asker.request);
            }
            if game.play.history.ply_count() > old.play.history.ply_count()
                && old.mover().user() == Some(asker.player.id)
            {
                commit.end_holiday(game.place.server, asker.player.id, Return::ByMove(game.id))?;
            }
            commit.save(Some(&old), game)?;
            Ok((done, commit.notices()?))
        })
        .await
    }
}

impl Asker {
    /// Returns whether they may move in a game from another channel. Its board is then no answer, so the bot must be
    /// able to post it, and a tournament wants its players at their table first.
    pub fn may_move_from_afar(&self, game: &Game, reach: Reach) -> bool {
        reach == Reach::Full
            && game.people().count() == 2
            && game.color_of(self.player.id).is_some_and(|side| !game.awaits(side))
    }
}

pub(super) fn read_picked(game: &Game, coordinates: &str) -> Result<Move, GameRefusal> {
    uci::read(coordinates, game.play.position()).ok_or(GameRefusal::IllegalMove)
}

pub(super) fn read_typed(game: &Game, text: &str, dialect: &Dialect, commit: &Commit) -> Result<Move, Error> {
    match typed::read(text, game.play.position(), dialect) {
        Ok(mv) => Ok(mv),
        Err(why) => Err(Error::Misread(Box::new(Scene::of(game.clone(), commit, commit.now)?), why)),
    }
}

fn abort(game: &mut Game, asker: &Asker, is_confirmed: bool, now: Now) -> Result<(), Refusal> {
    // Neither the computer nor the channel claims a game, so anyone may free a channel that their opponent has left.
    if (game.computer().is_some() || game.voting.is_some()) && game.is_abandoned(now) {
        return Ok(game.call_off(Abort::Abandoned(game.play.side_to_move()), now)?);
    }
    let side = asker.side(game);
    if game.fixture.is_some() && side.is_ok() {
        return Err(TournamentRefusal::NoAbort.into());
    }
    // Without this exception, a moderator would never have to lose a rated game.
    let may_overrule = asker.is_moderator && !(game.is_rated && side.is_ok());
    let aborted = match side.and_then(|side| game.abort(side, now)) {
        Err(GameRefusal::TooLateToAbort) if may_overrule && !is_confirmed => Err(GameRefusal::AbortingOwnGame(game.id)),
        Err(_) if may_overrule => game.call_off(Abort::Moderator, now),
        aborted => aborted,
    };
    Ok(aborted?)
}
