//! Which handler a button, or an entry of a menu, goes to.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use crate::bot::buttons::Button;
use crate::bot::events::commands::tournament;
use crate::bot::failure::{Failure, Handled};
use crate::bot::people::commands::{forget, lists, ranking};
use crate::bot::play::commands::{challenge, hint, offers, picker, play, premove};
use crate::bot::play::views::picker::PickerStep;
use crate::bot::puzzles::commands::{daily, puzzles};
use crate::bot::request::Request;
use crate::bot::study::commands::{diagram, help, replay, review};
use crate::club::{DailyOrder, Listing, Order, Which};
use crate::model::play::{Answer, OfferKind};
use crate::model::puzzles::Solver;

pub async fn press(request: &Request, click: &ComponentInteractionData) -> Handled {
    let id = match &click.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().ok_or(Failure::Outdated)?,
        _ => &click.custom_id,
    };
    match id.parse().map_err(|_| Failure::Outdated)? {
        Button::Accept { challenge } => challenge::accept(request, challenge).await,
        Button::Decline { challenge } | Button::Cancel { challenge } => challenge::decline(request, challenge).await,
        Button::OfferDraw { game } => offers::propose(request, Which::Game(game), OfferKind::Draw).await,
        Button::AcceptOffer { game, offer } => offers::answer(request, game, offer, Answer::Accept).await,
        Button::DeclineOffer { game, offer } => offers::answer(request, game, offer, Answer::Decline).await,
        Button::Resign { game } => play::ask_before_resigning(request, game).await,
        Button::ConfirmResign { game } => play::confirm_resigning(request, game).await,
        Button::ConfirmLeave { game } => play::confirm_leaving(request, game).await,
        Button::ConfirmAbort { game } => play::confirm_aborting(request, game).await,
        Button::KeepPlaying {} => play::keep_playing(request).await,
        Button::Move { turn } => picker::open(request, turn).await,
        Button::PickPiece { turn } => picker::step(request, turn, PickerStep::Piece).await,
        Button::PickSquare { turn, from, page } => picker::step(request, turn, PickerStep::Square { from, page }).await,
        Button::PickPromotion { turn, from, to } => {
            picker::step(request, turn, PickerStep::Promotion { from, to }).await
        }
        Button::Play { turn, coordinates } => picker::play(request, turn, coordinates).await,
        Button::Tap { turn, coordinates } => picker::tap(request, turn, coordinates).await,
        Button::Taken { .. } => Err(Failure::Outdated),
        Button::Flip { game, is_flipped } => picker::flip(request, game, is_flipped).await,
        Button::Queue { turn, san } => premove::queue(request, turn, san).await,
        Button::CancelPremove { game } => premove::cancel(request, game).await,
        Button::NextGame { after } => lists::next_game(request, after).await,
        Button::Puzzle { revision } => puzzles::next(request, revision).await,
        Button::PuzzleHint { revision } => puzzles::press(request, revision, Solver::hint).await,
        Button::PuzzleSolution { revision } => puzzles::press(request, revision, Solver::reveal).await,
        Button::Rematch { game } => challenge::rematch(request, game).await,
        Button::Games { page } => lists::turn_games(request, Listing::Of(request.user()), page).await,
        Button::GamesOf { user, page } => lists::turn_games(request, Listing::Of(user), page).await,
        Button::LiveGames { page } => lists::turn_games(request, Listing::Live, page).await,
        Button::Leaderboard { page } => ranking::turn_page(request, None, page).await,
        Button::Season { number, page } => ranking::turn_page(request, Some(number), page).await,
        Button::Join { tournament: id } => tournament::order(request, Some(id), Order::Join).await,
        Button::Withdraw { tournament: id } => tournament::order(request, Some(id), Order::Leave).await,
        Button::Start { tournament: id } => tournament::order(request, Some(id), Order::Start).await,
        Button::Standings { tournament: id } => tournament::show_standings(request, id, None).await,
        Button::StandingsPage { tournament: id, page } => tournament::show_standings(request, id, Some(page)).await,
        Button::Boards { tournament: id, round, page } => tournament::show_boards(request, id, round, page).await,
        Button::Forget { user } => forget::confirm_forgetting(request, user).await,
        Button::KeepData {} => forget::keep_data(request).await,
        Button::Replay { spot, control } => replay::press(request, spot, control).await,
        Button::ChooseReplay { source } => replay::choose(request, source).await,
        Button::ReplayUpToFlaw { source } => replay::open_up_to_flaw(request, source).await,
        Button::ListUpload { upload, page } => replay::list(request, upload, page).await,
        Button::ShowHint { game, revision } => hint::show_move(request, game, revision).await,
        Button::Review { source } => review::open(request, source).await,
        Button::ReviewPage { source, page } => review::turn_page(request, source, page).await,
        Button::ShareReview { source } => review::share(request, source).await,
        Button::TryAgain { source, plies } => review::try_again(request, source, plies).await,
        Button::Present { spot, control, by } => replay::present(request, spot, control, by).await,
        Button::Reveal { question } => diagram::reveal(request, question).await,
        Button::SolveDaily { number } => daily::solve(request, number).await,
        Button::PostDaily {} => daily::press(request, DailyOrder::PostNow).await,
        Button::StopDaily {} => daily::press(request, DailyOrder::Stop).await,
        Button::Help { topic } => help::turn_help(request, &topic).await,
        Button::Lesson { topic } => help::turn_page(request, &topic).await,
    }
}
