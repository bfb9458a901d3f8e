//! `/hint`, and the button that asks for the rest of one.

use super::{Context, puzzles};
use crate::bot::buttons::{Button, Turn};
use crate::bot::failure::{Failure, Handled};
use crate::bot::limits::Cost;
use crate::bot::views;
use crate::bot::visit::Visit;
use crate::club::{Error, HintStage, Which};
use crate::game::{Game, GameId, Refusal};

#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>) -> Handled {
    let visit = context.data();
    let found = visit.club().scene(&visit.asker, Which::Here).await;
    // One's own game against the computer comes first: a puzzle has a Hint button.
    let is_own = |game: &Game| game.computer().is_some() && game.side(visit.user()).is_ok();
    if !found.as_ref().is_ok_and(|scene| is_own(&scene.game)) {
        match (puzzles::hint(visit).await, &found) {
            (Err(Failure::Refused(Refusal::NoPuzzle)), Ok(scene)) if scene.game.is_ongoing() => {}
            (Err(Failure::Refused(Refusal::NoPuzzle)), Ok(_) | Err(Error::Refused(_))) => {
                return Err(Refusal::NothingToHint.into());
            }
            (answered, _) => return answered,
        }
    }
    let scene = found?;
    let game = &scene.game;
    game.check_hint(visit.user())?;
    if game.hint().is_none() {
        visit.spend(Cost::Hint)?;
        visit.defer().await?;
    }
    let (mv, stage) = visit.club().hint(&visit.asker, game).await?;
    let next = match stage {
        HintStage::Piece => Button::ShowHint { game: game.id, revision: game.revision() },
        HintStage::Move => Turn::of(game).play(mv),
    };
    Ok(visit.say(views::hint::hint(game.history(), mv, stage, &next, scene.viewer(), visit.words().await)).await?)
}

pub async fn show_move(visit: &Visit, game: GameId, revision: u32) -> Handled {
    let scene = visit.club().scene(&visit.asker, Which::Game(game)).await?;
    let game = &scene.game;
    game.check_turn_at(visit.user(), revision)?;
    let (mv, _) = visit.club().hint(&visit.asker, game).await?;
    let (play, words) = (Turn::of(game).play(mv), visit.words().await);
    Ok(visit.update(views::hint::hint(game.history(), mv, HintStage::Move, &play, scene.viewer(), words)).await?)
}
