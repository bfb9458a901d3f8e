//! `/hint`, and the button that asks for the rest of one.

use super::Context;
use crate::bot::buttons::{Button, Turn};
use crate::bot::failure::Handled;
use crate::bot::limits::Cost;
use crate::bot::views;
use crate::bot::visit::Visit;
use crate::club::{HintStage, Which};
use crate::game::GameId;

#[poise::command(slash_command)]
pub async fn hint(context: Context<'_>) -> Handled {
    let visit = context.data();
    let scene = visit.club().scene(&visit.asker, Which::Here).await?;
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
