//! Queueing moves. They are played by the game itself, in the commit of the move that they wait for.

use crate::club::{Asker, Club, Commit, Error, Scene, Which};
use crate::model::GameId;
use crate::model::play::{Game, GameRefusal, Premove};
use crate::notation::typed::Dialect;

impl Club {
    /// Returns what a text would queue in the game as it stands, and changes nothing.
    pub async fn read_premove(
        &self,
        asker: &Asker,
        which: Which,
        text: String,
        dialect: Dialect,
    ) -> Result<(Game, Premove), Error> {
        let asker = asker.clone();
        // This stays off the writer's thread, as the text is read once for each move that the opponent could make.
        self.store
            .read(move |reader| {
                let game = which.find(reader, &asker)?;
                game.play.check_waiting(asker.side(&game)?)?;
                let premove = Premove::read(&text, game.play.position(), &dialect).map_err(GameRefusal::BadPremove)?;
                Ok((game, premove))
            })
            .await
    }

    /// Queues a premove that was read at this `revision`.
    pub async fn queue(&self, asker: &Asker, game: GameId, revision: u32, premove: Premove) -> Result<Scene, Error> {
        let queue = move |game: &mut Game, asker: &Asker, commit: &mut Commit| {
            game.play.check_waiting(asker.side(game)?)?;
            if game.revision != revision {
                return Err(GameRefusal::OldBoard.into());
            }
            game.queue(premove)?;
            Ok(Scene::of(game.clone(), commit, commit.now)?)
        };
        Ok(self.change(asker, Which::Game(game), queue).await?.0)
    }

    pub async fn cancel_premove(&self, asker: &Asker, game: GameId) -> Result<Game, Error> {
        let cancel = |game: &mut Game, asker: &Asker, _: &mut Commit| {
            game.cancel_premove(asker.side(game)?)?;
            Ok(game.clone())
        };
        Ok(self.change(asker, Which::Game(game), cancel).await?.0)
    }
}
