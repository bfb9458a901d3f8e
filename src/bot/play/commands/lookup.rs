//! The `game` option.

use serenity::all::CreateAutocompleteResponse;

use super::suggest;
use crate::bot::delivery::Suggestion;
use crate::bot::people::views::lists;
use crate::bot::request::Context;
use crate::club::{Listing, Which};
use crate::model::GameId;
use crate::model::play::{Game, GameRefusal};
use crate::notation::link;
use crate::text::without_remark;

/// Tells a link from a number, and from a suggestion's label, which has players' names after its number.
pub fn is_link(text: &str) -> bool {
    let first = without_remark(text);
    let is_label = text.contains('·') && first.ends_with(|sign: char| sign.is_ascii_digit());
    link::find(if is_label { first } else { text }).is_some()
}

/// Tells a bare id, which may end in digits, from a word and a number such as `Partie12`.
fn is_lichess_id(text: &str) -> bool {
    let signs = text.as_bytes();
    let is_odd = |pair: &[u8]| pair[1].is_ascii_uppercase() || pair[0].is_ascii_digit() && !pair[1].is_ascii_digit();
    matches!(signs.len(), 8 | 12) && signs.iter().all(u8::is_ascii_alphanumeric) && signs.windows(2).any(is_odd)
}

/// Reads `12`, `#12`, `Game 12`, or a whole suggestion's label, which starts with the number.
pub fn which(option: Option<String>) -> Result<Which, GameRefusal> {
    let Some(text) = option else { return Ok(Which::Here) };
    if is_link(&text) || is_lichess_id(text.trim()) {
        return Err(GameRefusal::NoSuchGame);
    }
    let id = without_remark(&text).trim_start_matches(|character: char| !character.is_ascii_digit());
    id.parse::<GameId>().map(Which::Game).map_err(|_| GameRefusal::NoSuchGame)
}

/// Suggests the game whose number was typed, or this channel's, and then those of the asker's latest that fit.
pub async fn suggest_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    // With nothing suggested, Enter sends the link as it was pasted.
    if is_link(typed) {
        return suggest::respond(Vec::new());
    }
    let named = which(Some(typed.trim().to_owned()).filter(|typed| !typed.is_empty()));
    let typed = typed.trim().to_lowercase();
    let words = request.words().await;
    let mut games = Vec::new();
    if let Ok(which) = named {
        games.extend(request.club().scene(&request.asker, which).await.map(|scene| scene.game));
    }
    let first = games.first().map(|game| game.id);
    let fits = |game: &Game| Some(game.id) != first && lists::label(game, words).to_lowercase().contains(&typed);
    // A number that is no game must be refused, not completed to another by Enter.
    if first.is_some() || typed.parse::<u64>().is_err() {
        for page in 0..2 {
            let own = request.club().games(&request.asker, Listing::Of(request.user()), page).await;
            games.extend(own.into_iter().flat_map(|page| page.items).filter(fits));
        }
    }
    let suggestion = |game: &Game| Suggestion { label: lists::label(game, words), value: game.id.to_string() };
    suggest::respond(games.iter().map(suggestion).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_lichess_id_is_no_games_number() {
        let is_number = |text: &str| which(Some(text.to_owned())).is_ok();
        for text in ["12", "#12", "game 12", "Partie 12", "Partie12", "Game12", "12345678", "12 · Ann – Bob"] {
            assert!(is_number(text), "{text}");
        }
        for text in ["qZvsdUF1", " qZvsdUFabc12 ", "q7zvsdu1"] {
            assert!(!is_number(text), "{text}");
        }
    }
}
