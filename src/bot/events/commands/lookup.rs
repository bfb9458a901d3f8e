//! The `tournament` option.

use serenity::all::CreateAutocompleteResponse;

use crate::bot::delivery::Suggestion;
use crate::bot::failure::Failure;
use crate::bot::play::commands::suggest;
use crate::bot::request::{Context, Request};
use crate::club::TournamentScene;
use crate::model::TournamentId;
use crate::model::events::TournamentRefusal;
use crate::text::without_remark;

/// A tournament is suggested, or found by its name, among this many of the latest that the asker may see.
const RECENT: usize = 25;

/// Reads `3`, `#3`, a whole suggestion's label, or a recent tournament's name, which means an open one before any other.
pub async fn named(request: &Request, option: Option<String>) -> Result<Option<TournamentId>, Failure> {
    let Some(text) = option.map(|text| text.trim().to_lowercase()) else { return Ok(None) };
    let recent = request.club().latest_tournaments(&request.asker, RECENT).await?;
    let namesakes = || recent.iter().filter(|it| it.name.to_lowercase() == text && !text.starts_with('#'));
    let open = Vec::from_iter(namesakes().filter(|it| it.is_open()));
    if open.len() > 1 {
        return Err(TournamentRefusal::SeveralHere(open.iter().map(|it| (it.id, it.name.clone())).collect()).into());
    }
    let by_name = open.into_iter().chain(namesakes()).next().map(|it| it.id);
    Ok(Some(by_name.or(number_in(&text)).ok_or(TournamentRefusal::NoSuchTournament)?))
}

/// Finds the tournament whose results are wanted. Only its number means a series' next one.
pub async fn last_held(request: &Request, option: Option<String>) -> Result<TournamentScene, Failure> {
    let number = option.as_deref().and_then(number_in);
    let which = named(request, option).await?;
    if number.is_some() && number == which {
        return Ok(request.club().tournament(&request.asker, which).await?);
    }
    Ok(request.club().last_held(&request.asker, which).await?)
}

fn number_in(text: &str) -> Option<TournamentId> {
    without_remark(text).trim_start_matches('#').parse().ok()
}

pub async fn suggest_tournaments(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    let recent = request.club().latest_tournaments(&request.asker, RECENT).await.unwrap_or_default();
    let suggestions = recent
        .iter()
        .map(|it| Suggestion { label: format!("#{} · {}", it.id, it.name), value: format!("#{}", it.id) });
    suggest::matching(suggestions, typed)
}
