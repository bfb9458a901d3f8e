//! `/puzzle`, `/solve` and a puzzle's buttons. A command sends a new message, and a button replaces its own.

use super::Context;
use crate::bot::buttons::Turn;
use crate::bot::failure::{Failure, Handled};
use crate::bot::message::Message;
use crate::bot::views;
use crate::bot::views::picker::{Picker, Step};
use crate::bot::visit::Visit;
use crate::game::Refusal;
use crate::game::puzzle::{Progress, Solver};
use crate::notation::{typed, uci};

#[poise::command(slash_command)]
pub async fn puzzle(context: Context<'_>) -> Handled {
    let visit = context.data();
    let solver = visit.club().next_puzzle(&visit.asker, None).await?;
    Ok(visit.say(view(visit, &solver, Progress::Unchanged).await).await?)
}

#[poise::command(slash_command)]
pub async fn solve(
    context: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "super::suggest::in_puzzle"]
    text: String,
) -> Handled {
    let visit = context.data();
    let solver = visit.club().puzzle(&visit.asker, None).await?;
    let (history, turn) = (solver.history(), Turn::Puzzle { revision: solver.revision() });
    let answer = match typed::read(&text, history.current(), &visit.dialect().await) {
        Ok(mv) => work(visit, solver, move |solver| solver.play(mv)).await?,
        Err(why) => {
            views::misread::explain(&why, &history, visit.preferences().await, |mv| turn.play(mv), visit.words().await)
        }
    };
    Ok(visit.say(answer).await?)
}

/// For `/hint`.
pub async fn hint(visit: &Visit) -> Handled {
    let solver = visit.club().puzzle(&visit.asker, None).await?;
    Ok(visit.say(work(visit, solver, Solver::hint).await?).await?)
}

pub async fn next(visit: &Visit, revision: u32) -> Handled {
    let solver = visit.club().next_puzzle(&visit.asker, Some(revision)).await?;
    Ok(visit.update(view(visit, &solver, Progress::Unchanged).await).await?)
}

pub async fn press(
    visit: &Visit,
    revision: u32,
    act: impl FnOnce(&mut Solver) -> Result<Progress, Refusal> + Send + 'static,
) -> Handled {
    let solver = visit.club().puzzle(&visit.asker, Some(revision)).await?;
    Ok(visit.update(work(visit, solver, act).await?).await?)
}

pub async fn play(visit: &Visit, revision: u32, coordinates: String) -> Handled {
    press(visit, revision, move |solver| {
        solver.play(uci::read(&coordinates, solver.history().current()).ok_or(Refusal::IllegalMove)?)
    })
    .await
}

pub async fn picker(visit: &Visit, revision: u32, step: Step) -> Result<Message, Failure> {
    let solver = visit.club().puzzle(&visit.asker, Some(revision)).await?;
    let (turn, viewer, words) = (Turn::Puzzle { revision }, visit.preferences().await, visit.words().await);
    let picker = Picker { history: &solver.history(), turn, viewer, words }.show(step);
    Ok(views::puzzle::around_picker(picker, step, &solver, words))
}

async fn work(
    visit: &Visit,
    solver: Solver,
    act: impl FnOnce(&mut Solver) -> Result<Progress, Refusal> + Send + 'static,
) -> Result<Message, Failure> {
    let (solver, progress) = visit.club().work_on_puzzle(solver, act).await?;
    Ok(view(visit, &solver, progress).await)
}

async fn view(visit: &Visit, solver: &Solver, progress: Progress) -> Message {
    views::puzzle::puzzle(solver, progress, visit.preferences().await, visit.words().await)
}
