//! The commands of challenges and games, and which handler each button goes to.

pub mod challenge;
pub mod chat;
pub mod computer;
pub mod hint;
pub mod lookup;
pub mod offers;
pub mod options;
pub mod picker;
pub mod play;
pub mod premove;
pub mod records;
pub mod starting;
pub mod suggest;
pub mod voting;

use super::buttons::PlayButton;
use super::views::picker::PickerStep;
use crate::bot::failure::{Failure, Handled};
use crate::bot::people::commands::lists;
use crate::bot::request::Request;
use crate::club::{Act, Which};
use crate::model::play::{Answer, OfferKind, Premove};

pub async fn press(request: &Request, button: PlayButton) -> Handled {
    match button {
        PlayButton::Accept { challenge } => challenge::accept(request, challenge).await,
        PlayButton::Decline { challenge } | PlayButton::Cancel { challenge } => {
            challenge::decline(request, challenge).await
        }
        PlayButton::OfferDraw { game } => offers::propose(request, Which::Game(game), OfferKind::Draw).await,
        PlayButton::AcceptOffer { game, offer } => offers::answer(request, game, offer, Answer::Accept).await,
        PlayButton::DeclineOffer { game, offer } => offers::answer(request, game, offer, Answer::Decline).await,
        PlayButton::Resign { game } => play::ask_before_resigning(request, game).await,
        PlayButton::ConfirmResign { game } => play::confirm(request, game, Act::Resign, "resign-done").await,
        PlayButton::ConfirmLeave { game } => play::confirm_leaving(request, game).await,
        PlayButton::ConfirmAbort { game } => play::confirm(request, game, Act::ConfirmedAbort, "abort-done").await,
        PlayButton::KeepPlaying {} => play::keep_playing(request).await,
        PlayButton::Move { turn } => picker::open(request, turn).await,
        PlayButton::PickPiece { turn }
        | PlayButton::PickKind { turn, .. }
        | PlayButton::PickDrop { turn, .. }
        | PlayButton::PickDropInFile { turn, .. }
        | PlayButton::PickSquare { turn, .. }
        | PlayButton::PickPromotion { turn, .. } => {
            picker::step(request, turn, PickerStep::after(&button).ok_or(Failure::Outdated)?).await
        }
        PlayButton::Play { turn, coordinates } => picker::play(request, turn, coordinates).await,
        PlayButton::Tap { turn, coordinates } => picker::tap(request, turn, coordinates).await,
        PlayButton::Taken { .. } => Err(Failure::Outdated),
        PlayButton::Flip { game, is_flipped } => picker::flip(request, game, is_flipped).await,
        PlayButton::Queue { turn, san } => premove::queue(request, turn, san).await,
        PlayButton::CancelStoredPremove { game } => {
            premove::cancel(request, game, Some(Premove::UNKNOWN_REQUEST)).await
        }
        PlayButton::CancelPremoves { game } => premove::cancel(request, game, None).await,
        PlayButton::CancelPremove { game, request: own } => premove::cancel(request, game, Some(own)).await,
        PlayButton::NextGame { after } => lists::next_game(request, after).await,
        PlayButton::Rematch { game } => challenge::rematch(request, game).await,
        PlayButton::CallOff { game } => challenge::call_off(request, game).await,
        PlayButton::ShowHint { game, revision } => hint::show_move(request, game, revision).await,
    }
}
