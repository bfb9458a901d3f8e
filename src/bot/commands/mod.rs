//! Slash commands and buttons. Each reads its arguments, calls the club, and sends a view.

mod challenge;
mod computer;
mod definitions;
mod help;
mod hint;
mod lists;
mod lookup;
mod offers;
mod picker;
mod play;
mod puzzles;
mod records;
mod rematch;
mod replay;
mod review;
mod settings;
mod suggest;

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

pub use definitions::definitions;

use super::buttons::Button;
use super::failure::{Failure, Handled};
use super::views::picker::Step;
use super::visit::Visit;
use crate::club::Which;
use crate::game::Answer;
use crate::game::puzzle::Solver;

type Command = poise::Command<Visit, Failure>;
type Context<'a> = poise::Context<'a, Visit, Failure>;

pub fn all() -> Vec<Command> {
    vec![
        challenge::challenge(),
        play::play(),
        play::resign(),
        play::abort(),
        play::claim(),
        offers::draw(),
        offers::takeback(),
        records::board(),
        records::fen(),
        records::pgn(),
        computer::computer(),
        hint::hint(),
        review::review(),
        puzzles::puzzle(),
        puzzles::solve(),
        lists::games(),
        lists::profile(),
        lists::leaderboard(),
        lists::forget_me(),
        replay::replay(),
        help::rules(),
        help::help(),
        settings::settings(),
        settings::server_settings(),
    ]
}

pub async fn press(visit: &Visit, click: &ComponentInteractionData) -> Handled {
    let id = match &click.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().ok_or(Failure::Outdated)?,
        _ => &click.custom_id,
    };
    match id.parse().map_err(|_| Failure::Outdated)? {
        Button::Accept { challenge } => challenge::accept(visit, challenge, challenge::Pressed::OnChallenge).await,
        Button::Decline { challenge } | Button::Cancel { challenge } => challenge::decline(visit, challenge).await,
        Button::OfferDraw { game } => offers::offer_draw(visit, game).await,
        Button::AcceptOffer { game, offer } => offers::answer(visit, game, offer, Answer::Accept).await,
        Button::DeclineOffer { game, offer } => offers::answer(visit, game, offer, Answer::Decline).await,
        Button::Resign { game } => play::ask_before_resigning(visit, game).await,
        Button::ConfirmResign { game } => play::confirm_resigning(visit, game).await,
        Button::KeepPlaying {} => play::keep_playing(visit).await,
        Button::Move { turn } => picker::open(visit, turn).await,
        Button::PickPiece { turn } => picker::step(visit, turn, Step::Piece).await,
        Button::PickSquare { turn, from, page } => picker::step(visit, turn, Step::Square { from, page }).await,
        Button::PickPromotion { turn, from, to } => picker::step(visit, turn, Step::Promotion { from, to }).await,
        Button::Play { turn, coordinates } => picker::play(visit, turn, coordinates).await,
        Button::Puzzle { revision } => puzzles::next(visit, revision).await,
        Button::PuzzleHint { revision } => puzzles::press(visit, revision, Solver::hint).await,
        Button::PuzzleSolution { revision } => puzzles::press(visit, revision, Solver::reveal).await,
        Button::Rematch { game } => rematch::rematch(visit, game).await,
        Button::Games { page } => Ok(visit.update(lists::games_page(visit, page).await?).await?),
        Button::Leaderboard { page } => Ok(visit.update(lists::leaderboard_page(visit, page).await?).await?),
        Button::Forget { user } => lists::confirm_forgetting(visit, user).await,
        Button::KeepData {} => lists::keep_data(visit).await,
        Button::Replay { spot, control } => replay::press(visit, spot, control).await,
        Button::ChooseReplay { source } => replay::choose(visit, source).await,
        Button::ListUpload { upload, page } => replay::list(visit, upload, page).await,
        Button::ShowHint { game, revision } => hint::show_move(visit, game, revision).await,
        Button::Review { game } => review::open(visit, Which::Game(game)).await,
        Button::ReviewPage { game, page } => review::turn_page(visit, game, page).await,
        Button::Lesson { topic } => help::turn_page(visit, &topic).await,
    }
}
