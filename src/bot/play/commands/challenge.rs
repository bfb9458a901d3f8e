//! `/challenge`, its buttons, and Rematch.

use serenity::all::{CreateAutocompleteResponse, User};

use super::options::{ColorChoice, GroundChoice, VariantChoice, from_fen, usual_times};
use super::{starting, suggest};
use crate::bot::delivery::Message;
use crate::bot::failure::Handled;
use crate::bot::i18n::times;
use crate::bot::play::views;
use crate::bot::request::{Context, Request};
use crate::club::{Opponent, Proposal};
use crate::engine::Level;
use crate::model::time::TimeControl;
use crate::model::{ChallengeId, GameId, Refusal};
use crate::rules::Role;

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum OddsChoice {
    Pawn,
    Knight,
    Rook,
    Queen,
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
pub async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    color: Option<ColorChoice>,
    #[autocomplete = "suggest_times"] time: Option<String>,
    variant: Option<VariantChoice>,
    fen: Option<String>,
    rated: Option<bool>,
    thread: Option<bool>,
    odds: Option<OddsChoice>,
    #[min = 0]
    #[max = 3000]
    range: Option<u16>,
    on: Option<GroundChoice>,
) -> Handled {
    let request = context.data();
    let (time, opponent_time) =
        times::read(&time.unwrap_or_default(), TimeControl::read_each).map_err(Refusal::BadTime)?;
    let proposal = Proposal {
        opponent: opponent.map_or(Opponent::Anyone, |user| request.opponent(&user, Level::EASIEST)),
        color: color.and_then(ColorChoice::color),
        odds: odds.map(|odds| [Role::Pawn, Role::Knight, Role::Rook, Role::Queen][odds as usize]),
        time,
        opponent_time,
        rated,
        range,
        wants_thread: thread.unwrap_or(false),
        ground: on.map(GroundChoice::ground).unwrap_or_default(),
        ..from_fen(fen, variant.map(VariantChoice::variant)).await?
    };
    propose(request, proposal).await
}

pub async fn propose(request: &Request, proposal: Proposal) -> Handled {
    if !matches!(proposal.opponent, Opponent::Computer(_)) {
        request.check_seen_by_others()?;
    }
    // Against the computer there is no challenge to carry the note.
    let needs_note = proposal.dropped_castling && matches!(proposal.opponent, Opponent::Computer(_));
    let note = needs_note.then_some(proposal.variant);
    starting::ask(request, |id| request.club().challenge(&request.asker, id, proposal)).await?;
    if let Some(variant) = note {
        request.reply(Message::private(views::challenge::dropped_castling(variant, request.words().await))).await?;
    }
    Ok(())
}

async fn suggest_times(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest::respond(usual_times(context, typed).await)
}

pub async fn rematch(request: &Request, game: GameId) -> Handled {
    starting::ask(request, |id| request.club().rematch(&request.asker, id, game)).await
}

pub async fn accept(request: &Request, id: ChallengeId) -> Handled {
    request.check_seen_by_others()?;
    starting::announce(request, request.club().accept(&request.asker, id).await?).await
}

pub async fn decline(request: &Request, id: ChallengeId) -> Handled {
    request.publish(request.club().decline(&request.asker, id).await?).await;
    Ok(())
}

pub async fn call_off(request: &Request, game: GameId) -> Handled {
    // Lichess is asked first, which may take longer than Discord waits.
    request.acknowledge().await?;
    request.publish(request.club().call_off_on_lichess(&request.asker, game).await?).await;
    Ok(())
}
