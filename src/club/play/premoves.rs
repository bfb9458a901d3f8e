//! Queueing moves. They are played by the game itself, in the commit of the move that they wait for.

use crate::club::{Asker, Club, Commit, Error, Scene, Which};
use crate::model::play::{Game, GameRefusal, Plan};
use crate::model::{GameId, RequestId};
use crate::notation::typed::Dialect;

impl Club {
    /// Returns what a text would queue in the game as it stands, and changes nothing.
    pub async fn read_premove(
        &self,
        asker: &Asker,
        which: Which,
        text: String,
        dialect: Dialect,
    ) -> Result<(Game, Plan), Error> {
        let asker = asker.clone();
        // This stays off the writer's thread, as the text is read once for each move that the opponent could make.
        self.store
            .read(move |reader| {
                let game = which.find(reader, &asker)?;
                game.play.check_waiting(asker.side(&game)?)?;
                let plan = Plan::read(&text, game.play.position(), &dialect, asker.request);
                Ok((game, plan.map_err(GameRefusal::BadPremove)?))
            })
            .await
    }

    /// Queues a premove that was read at this `revision`.
    pub async fn queue(&self, asker: &Asker, game: GameId, revision: u32, plan: Plan) -> Result<Scene, Error> {
        let queue = move |game: &mut Game, asker: &Asker, commit: &mut Commit| {
            game.play.check_waiting(asker.side(game)?)?;
            if game.revision != revision {
                return Err(GameRefusal::OldBoard.into());
            }
            game.queue(plan)?;
            Ok(Scene::of(game.clone(), commit, commit.now)?)
        };
        Ok(self.change(asker, Which::Game(game), queue).await?.0)
    }

    /// Cancels what one request has queued or, without one, everything.
    pub async fn cancel_premove(&self, asker: &Asker, game: GameId, request: Option<RequestId>) -> Result<Game, Error> {
        let cancel = move |game: &mut Game, asker: &Asker, _: &mut Commit| {
            game.cancel_premove(asker.side(game)?, request)?;
            Ok(game.clone())
        };
        Ok(self.change(asker, Which::Game(game), cancel).await?.0)
    }
}
