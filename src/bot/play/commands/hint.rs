//! `/hint`, and the button that asks for the rest of one.

use crate::bot::failure::{Failure, Handled};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::play::views;
use crate::bot::puzzles::commands::puzzles;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::club::{Error, HintStage, Which};
use crate::model::play::Game;
use crate::model::puzzles::PuzzleRefusal;
use crate::model::{GameId, Refusal};

#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>) -> Handled {
    let request = context.data();
    let found = request.club().scene(&request.asker, Which::Here).await;
    // One's own game against the computer comes first: a puzzle has a Hint button.
    let is_own = |game: &Game| game.computer().is_some() && request.asker.side(game).is_ok();
    if !found.as_ref().is_ok_and(|scene| is_own(&scene.game)) {
        match (puzzles::hint(request).await, &found) {
            (Err(Failure::Refused(Refusal::Puzzle(PuzzleRefusal::NoPuzzle))), Ok(scene))
                if scene.game.play.is_ongoing() => {}
            (Err(Failure::Refused(Refusal::Puzzle(PuzzleRefusal::NoPuzzle))), Ok(_) | Err(Error::Refused(_))) => {
                return Err(PuzzleRefusal::NothingToHint.into());
            }
            (answered, _) => return answered,
        }
    }
    let scene = found?;
    let game = &scene.game;
    request.asker.check_hint(game)?;
    if game.turn.hinted_move(game.play.position()).is_none() {
        request.spend(Cost::Hint)?;
        request.defer().await?;
    }
    let (mv, stage) = request.club().hint(&request.asker, game).await?;
    let next = match stage {
        HintStage::Piece => PlayButton::ShowHint { game: game.id, revision: game.revision },
        HintStage::Move => TurnId::of(game).play(mv),
    };
    let words = request.words().await;
    Ok(request.reply(views::hint::hint(&game.play.history, mv, stage, &next, scene.viewer(), words)).await?)
}

pub async fn show_move(request: &Request, game: GameId, revision: u32) -> Handled {
    let scene = request.club().scene(&request.asker, Which::Game(game)).await?;
    let game = &scene.game;
    request.asker.check_turn_at(game, revision)?;
    let (mv, _) = request.club().hint(&request.asker, game).await?;
    let play = TurnId::of(game).play(mv);
    let words = request.words().await;
    Ok(request.update(views::hint::hint(&game.play.history, mv, HintStage::Move, &play, scene.viewer(), words)).await?)
}
