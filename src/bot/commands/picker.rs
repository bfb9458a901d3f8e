//! The buttons that lead to a move.

use super::puzzles;
use crate::bot::buttons::Turn;
use crate::bot::failure::{Failure, Handled};
use crate::bot::message::Message;
use crate::bot::views;
use crate::bot::views::picker::{Picker, Step};
use crate::bot::visit::Visit;
use crate::bot::words::say;
use crate::club::{Act, Which};

pub async fn open(visit: &Visit, turn: Turn) -> Handled {
    Ok(visit.say(view(visit, turn, Step::Piece).await?).await?)
}

pub async fn step(visit: &Visit, turn: Turn, step: Step) -> Handled {
    Ok(visit.update(view(visit, turn, step).await?).await?)
}

async fn view(visit: &Visit, turn: Turn, step: Step) -> Result<Message, Failure> {
    let (game, revision) = match turn {
        Turn::Game { game, revision } => (game, revision),
        Turn::Puzzle { revision } => return puzzles::picker(visit, revision, step).await,
    };
    let scene = visit.club().scene(&visit.asker, Which::Game(game)).await?;
    scene.game.check_turn_at(visit.user(), revision)?;
    Ok(Picker { history: scene.game.history(), turn, viewer: scene.viewer(), words: visit.words().await }.show(step))
}

pub async fn play(visit: &Visit, turn: Turn, coordinates: String) -> Handled {
    let (game, revision) = match turn {
        Turn::Game { game, revision } => (game, revision),
        Turn::Puzzle { revision } => return puzzles::play(visit, revision, coordinates).await,
    };
    let scene = visit.club().act(&visit.asker, Which::Game(game), Act::PickedMove { revision, coordinates }).await?;
    let words = visit.words().await;
    let played = scene.game.history().last_ply().map(|ply| views::spoken::san(ply.before, ply.mv, words));
    visit
        .update_and_show(Message::private(say!(words, "picker-done", move = played.unwrap_or_default())), &scene)
        .await;
    Ok(())
}
