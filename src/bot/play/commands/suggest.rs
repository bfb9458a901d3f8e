//! The moves that are offered while somebody types.
//!
//! Enter takes the top suggestion. So that it never plays something else than was meant, the top one is always what
//! the text says already: its move if it is one, and else the text itself, which is then answered as if typed.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use crate::bot::delivery::{Suggestion, limits};
use crate::bot::i18n::{Words, say, spoken};
use crate::bot::request::Context;
use crate::club::{Error, Task, Which};
use crate::model::Refusal;
use crate::model::play::GameRefusal;
use crate::notation::san;
use crate::notation::typed::{self, Dialect, MAX_LENGTH, Misread, REMARK};
use crate::rules::{Move, Position, Role};

/// This value stands for a text that Discord would not take as a value. It reads as no move.
const NO_MOVE: &str = "?";

/// Suggests moves for `/move`.
pub async fn in_game(context: Context<'_>, text: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    let words = request.words().await;
    let dialect = request.dialect().await;
    let scene = request.club().scene(&request.asker, Which::Here).await;
    respond(match scene.and_then(|scene| Ok(request.asker.check_say(&scene.game, None).map(|()| scene)?)) {
        Ok(scene) => suggestions(text, scene.game.play.position(), &dialect, words),
        Err(Error::Refused(refusal)) if request.elsewhere(&refusal).await.is_some() => {
            vec![echo(text, &say!(words, "suggest-elsewhere"))]
        }
        Err(Error::Refused(Refusal::Game(GameRefusal::Onlooker))) => vec![echo(text, &say!(words, "suggest-onlooker"))],
        Err(Error::Refused(Refusal::Game(GameRefusal::NotYourTurn(_)))) => {
            vec![echo(text, &say!(words, "suggest-not-your-turn"))]
        }
        Err(Error::Refused(_)) => vec![echo(text, &say!(words, "suggest-no-game"))],
        // The text can still be sent, and the fault is then told.
        Err(_) => Vec::new(),
    })
}

/// Suggests moves for `/solve`.
pub async fn in_puzzle(context: Context<'_>, text: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    let words = request.words().await;
    let dialect = request.dialect().await;
    respond(match request.club().task(&request.asker, |at| typed::read(text, at, &dialect).is_ok()).await {
        Ok(Task::Puzzle(solver)) => suggestions(text, solver.history().current(), &dialect, words),
        Ok(Task::Question(question)) => suggestions(text, &question.position, &dialect, words),
        Err(Error::Refused(_)) => vec![echo(text, &say!(words, "puzzle-suggest-none"))],
        Err(_) => Vec::new(),
    })
}

pub fn respond(suggestions: Vec<Suggestion>) -> CreateAutocompleteResponse {
    let suggestions = limits::fit_suggestions(suggestions);
    let choices = suggestions.into_iter().map(|Suggestion { label, value }| AutocompleteChoice::new(label, value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// Offers the suggestions whose labels hold what was typed.
pub fn matching(suggestions: impl Iterator<Item = Suggestion>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    respond(suggestions.filter(|suggestion| suggestion.label.to_lowercase().contains(&typed)).collect())
}

pub fn suggestions(text: &str, position: &Position, dialect: &Dialect, words: Words) -> Vec<Suggestion> {
    let completions = typed::completions(text, position, dialect);
    let (remark, mut moves) = match typed::read(text, position, dialect) {
        Ok(mv) => (None, vec![mv]),
        Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) if moves.len() == 1 => {
            (Some("suggest-unsure"), moves)
        }
        Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) => (Some("suggest-ambiguous"), moves),
        Err(Misread::Illegal { near, .. }) if completions.is_empty() => (Some("suggest-illegal"), near),
        Err(Misread::Pass) => (Some("suggest-illegal"), Vec::new()),
        Err(_) if text.trim().is_empty() => (Some("suggest-empty"), Vec::new()),
        Err(_) if completions.is_empty() => (Some("suggest-unreadable"), Vec::new()),
        // A text such as `e2` is illegal as it stands, but begins `e2e4`.
        Err(_) => (Some("suggest-unfinished"), Vec::new()),
    };
    let others: Vec<Move> = completions.into_iter().filter(|mv| !moves.contains(mv)).collect();
    moves.extend(others);
    let offer = |mv| Suggestion { label: spoken::label(position, mv, words), value: value(position, mv, dialect) };
    remark.map(|id| echo(text, &say!(words, id))).into_iter().chain(moves.into_iter().map(offer)).collect()
}

/// Writes the move in SAN or, if this player's dialect would not read that as the same move, with figurines.
fn value(position: &Position, mv: Move, dialect: &Dialect) -> String {
    let san = san::write_unmarked(position, mv);
    if typed::read(&san, position, dialect) == Ok(mv) {
        return san;
    }
    // Figurines belong to no language.
    let figurine = |role: Role| role.of(position.turn()).figurine();
    let promotion = String::from_iter(mv.promotion().map(|promotion| figurine(promotion.role())));
    let from = mv.from().map_or_else(|| "@".to_owned(), |from| from.to_string());
    format!("{}{from}{}{promotion}", figurine(mv.role()), mv.target())
}

/// Suggests the text as it was typed, with a remark.
pub fn echo(text: &str, remark: &str) -> Suggestion {
    let fits = |text: &str| text.encode_utf16().count() <= MAX_LENGTH;
    let label = format!("{} {REMARK} {remark}", text.trim());
    if text.trim().is_empty() || !fits(text) {
        return Suggestion { label: remark.to_owned(), value: NO_MOVE.to_owned() };
    }
    // A second remark would change how the first one reads.
    let has_room = fits(&label) && !text.contains(REMARK);
    Suggestion { label: if has_room { label } else { text.trim().to_owned() }, value: text.trim().to_owned() }
}

#[cfg(test)]
mod tests;
