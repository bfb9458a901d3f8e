//! Who asks, from where, and what they may do in a game.

use super::Error;
use crate::model::play::{Game, GameRefusal, Player};
use crate::model::{ChannelId, Chat, GameId, MessageId, NoThread, Place, Reach, RequestId, RoleId, ServerId, UserId};
use crate::rules::Color;
use crate::store::{Reader, StoreError};

#[derive(Clone, Debug)]
pub struct Asker {
    pub request: RequestId,
    pub player: Player,
    pub is_moderator: bool,
    pub roles: Vec<RoleId>,
    pub place: Place,
    pub reach: Reach,
    pub is_in_thread: bool,
    /// The channel that this thread hangs from, if it is one.
    pub parent: Option<ChannelId>,
    /// A new thread would hang from this channel: the asker's own, or its parent if that is a thread.
    pub thread_parent: Result<ChannelId, NoThread>,
    /// Whether a new thread would hang from an announcement channel.
    pub is_in_announcements: bool,
    pub server_locale: String,
    /// The message whose button they pressed.
    pub pressed: Option<MessageId>,
}

impl Asker {
    /// Returns the side that they act for, while the game goes on.
    pub fn side(&self, game: &Game) -> Result<Color, GameRefusal> {
        game.play.check_ongoing()?;
        match game.color_of(self.player.id) {
            Some(side) if game.quitter() == Some(side) => Err(GameRefusal::GaveUp),
            side => side.ok_or(if game.voting.is_some() { GameRefusal::ByVote } else { GameRefusal::Onlooker }),
        }
    }

    /// Checks whether they may pick a move, to play it or to vote for it. A button was made for one `revision`.
    pub fn check_say(&self, game: &Game, revision: Option<u32>) -> Result<(), GameRefusal> {
        game.play.check_ongoing()?;
        game.check_turn(game.side_of(self.player.id).ok_or(GameRefusal::Onlooker)?)?;
        if revision.is_none_or(|revision| revision == game.revision) { Ok(()) } else { Err(GameRefusal::OldBoard) }
    }

    pub fn check_turn(&self, game: &Game) -> Result<(), GameRefusal> {
        game.check_turn(self.side(game)?)
    }

    /// Does as [`Asker::check_turn`], for a button that was made for one board.
    pub fn check_turn_at(&self, game: &Game, revision: u32) -> Result<(), GameRefusal> {
        self.side(game)?;
        self.check_say(game, Some(revision))
    }

    /// Hints are for the person to move, and only against the computer.
    pub fn check_hint(&self, game: &Game) -> Result<(), GameRefusal> {
        let side =
            self.side(game).map_err(|why| if why == GameRefusal::ByVote { GameRefusal::VoteHint } else { why })?;
        game.computer().ok_or(GameRefusal::NoHintsAgainstPeople)?;
        game.check_turn(side)
    }

    pub fn chat(&self) -> Chat {
        match self.reach {
            Reach::Guest => Chat::Guest,
            _ if self.place.server == ServerId::DIRECT => Chat::Direct,
            _ => Chat::Server,
        }
    }

    /// Returns whether they may see what is kept for `place`. Only the channels of a server that has the bot share
    /// anything.
    pub(super) fn can_see(&self, reader: &Reader, place: Place) -> Result<bool, StoreError> {
        let is_neighbour = place.server == self.place.server && self.chat() == Chat::Server;
        Ok(place == self.place || (is_neighbour && reader.reach(place)? != Reach::Guest))
    }

    pub(super) fn visible_game(&self, reader: &Reader, id: GameId) -> Result<Option<Game>, StoreError> {
        match reader.game(self.place.server, id)? {
            Some(game) if self.can_see(reader, game.place)? => Ok(Some(game)),
            _ => Ok(None),
        }
    }

    /// Returns those of a person's ongoing games that they may see, newest first.
    pub(super) fn ongoing_games_of(&self, reader: &Reader, user: UserId) -> Result<Vec<Game>, StoreError> {
        let mut visible = Vec::new();
        for game in reader.ongoing_games_of(self.place.server, user)? {
            if self.can_see(reader, game.place)? {
                visible.push(game);
            }
        }
        Ok(visible)
    }
}

/// The game that a request is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The request means this channel's ongoing game, or else its latest.
    Here,
    Game(GameId),
}

impl Which {
    pub(super) fn find(self, reader: &Reader, asker: &Asker) -> Result<Game, Error> {
        let Which::Game(id) = self else { return Ok(reader.latest_game(asker.place)?.ok_or(GameRefusal::NoGame)?) };
        match (asker.visible_game(reader, id)?, asker.pressed) {
            (Some(game), Some(pressed)) if game.presentation.is_before_start(pressed) => {
                Err(GameRefusal::LostGame.into())
            }
            (Some(game), _) => Ok(game),
            (None, Some(_)) => Err(GameRefusal::LostGame.into()),
            (None, None) => Err(GameRefusal::NoSuchGame.into()),
        }
    }
}
