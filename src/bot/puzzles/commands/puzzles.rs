//! `/puzzle`, `/solve` and a puzzle's buttons. A command sends a new message, and a button replaces its own.

use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::play::buttons::TurnId;
use crate::bot::play::views::misread;
use crate::bot::play::views::picker::{Picker, PickerStep};
use crate::bot::puzzles::views;
use crate::bot::request::{Context, Request};
use crate::bot::study::commands::diagram;
use crate::club::Task;
use crate::model::Refusal;
use crate::model::puzzles::{Origin, Progress, PuzzleRefusal, Solver, Theme, Wish};
use crate::notation::{typed, uci};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum FromChoice {
    Any,
    #[name = "own-games"]
    MyGames,
}

#[poise::command(slash_command)]
pub async fn puzzle(
    context: Context<'_>,
    from: Option<FromChoice>,
    theme: Option<String>,
    #[min = 100]
    #[max = 4000]
    rating: Option<u16>,
) -> Handled {
    let request = context.data();
    let origin = if let Some(FromChoice::MyGames) = from { Origin::MyGames } else { Origin::Any };
    let theme = theme.map(|name| Theme::read(&name).ok_or(PuzzleRefusal::NoneOfThatTheme)).transpose()?;
    give(request, origin, Wish { theme, rating }).await
}

pub async fn give(request: &Request, origin: Origin, wish: Wish) -> Handled {
    let solver = request.club().next_puzzle(&request.asker, origin, wish).await?;
    Ok(request.reply(show(request, &solver).await).await?)
}

#[poise::command(slash_command)]
pub async fn solve(
    context: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "crate::bot::play::commands::suggest::in_puzzle"]
    text: String,
) -> Handled {
    let request = context.data();
    let dialect = request.dialect().await;
    let solver = match request.club().task(&request.asker, |at| typed::read(&text, at, &dialect).is_ok()).await? {
        Task::Puzzle(solver) => solver,
        Task::Question(question) => return diagram::answer_typed(request, &question, &text).await,
    };
    let history = solver.history();
    let turn = TurnId::Puzzle { revision: solver.revision };
    let answer = match typed::read(&text, history.current(), &dialect) {
        Ok(mv) => work(request, solver, move |solver| solver.play(mv)).await?,
        Err(why) => misread::explain(&why, &history, request.preferences().await, turn, request.words().await),
    };
    Ok(request.reply(answer).await?)
}

/// Gives the hint for `/hint` in a puzzle.
pub async fn hint(request: &Request) -> Handled {
    let solver = request.club().puzzle(&request.asker, None).await?;
    Ok(request.reply(work(request, solver, Solver::hint).await?).await?)
}

pub async fn next(request: &Request, revision: u32) -> Handled {
    let solver = request.club().go_on_with_puzzle(&request.asker, revision).await?;
    Ok(request.update(show(request, &solver).await).await?)
}

pub async fn press(
    request: &Request,
    revision: u32,
    act: impl FnOnce(&mut Solver) -> Result<Progress, Refusal> + Send + 'static,
) -> Handled {
    let solver = request.club().puzzle(&request.asker, Some(revision)).await?;
    Ok(request.update(work(request, solver, act).await?).await?)
}

pub async fn play(request: &Request, revision: u32, coordinates: String) -> Handled {
    press(request, revision, move |solver| {
        solver.play(uci::read(&coordinates, solver.history().current()).ok_or(PuzzleRefusal::OldPuzzle)?)
    })
    .await
}

pub async fn picker(request: &Request, revision: u32, step: PickerStep) -> Result<Message, Failure> {
    let solver = request.club().puzzle(&request.asker, Some(revision)).await?;
    let turn = TurnId::Puzzle { revision };
    let viewer = request.preferences().await;
    let words = request.words().await;
    let picker = Picker { history: &solver.history(), turn, viewer, words }.show(step);
    Ok(views::puzzle::around_picker(picker, step, &solver, words))
}

async fn work(
    request: &Request,
    solver: Solver,
    act: impl FnOnce(&mut Solver) -> Result<Progress, Refusal> + Send + 'static,
) -> Result<Message, Failure> {
    let (solver, progress) = request.club().work_on_puzzle(&request.asker, solver, act).await?;
    Ok(view(request, &solver, progress).await)
}

pub async fn show(request: &Request, solver: &Solver) -> Message {
    view(request, solver, Progress::Unchanged).await
}

async fn view(request: &Request, solver: &Solver, progress: Progress) -> Message {
    views::puzzle::puzzle(solver, progress, request.preferences().await, request.words().await)
}
