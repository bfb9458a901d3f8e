//! A game's result, and its reason.

use super::{markup, names};
use crate::bot::i18n::{Words, color_key, say};
use crate::model::events::Decision;
use crate::model::play::{Abort, Game, Outcome};
use crate::notation::pgn::Score;
use crate::rules::{Color, Ending, Rules};

/// Writes a score as players do, such as `1–0`.
pub fn score(score: Score) -> &'static str {
    match score {
        Score::Win(color) => color.pick("1–0", "0–1"),
        Score::Draw => "½–½",
        Score::Unfinished => "*",
    }
}

/// Sums up an outcome in a few words, such as "White wins by checkmate".
pub fn headline(outcome: Outcome, words: Words) -> String {
    let id = message_id(outcome);
    match outcome.score() {
        Score::Win(winner) => say!(words, &format!("{id}.headline"), winner = color_key(winner)),
        _ => say!(words, &format!("{id}.headline")),
    }
}

/// Writes a sentence or two that name the players and say why.
pub fn explanation(game: &Game, outcome: Outcome, words: Words) -> String {
    let name = |color: Color| names::seat(&game.seats[color], words);
    // The reason is about this side.
    let side = match outcome {
        Outcome::Rule(Ending::PerpetualCheck { by }) => by,
        Outcome::Rule(Ending::Checkmate { winner }) => !winner,
        Outcome::Rule(ending) if let Some(winner) = ending.winner() => winner,
        Outcome::Adjudged(decision) | Outcome::Unmet(decision) if let Score::Win(winner) = decision.score() => winner,
        Outcome::Reported { winner: Some(side) }
        | Outcome::Resigned { loser: side }
        | Outcome::Forfeited { side, .. }
        | Outcome::Aborted(Abort::Left(side) | Abort::NoShow(side) | Abort::Walkover(side) | Abort::Replaced(side)) => {
            side
        }
        _ => game.play.side_to_move(),
    };
    let is_silence = matches!(outcome, Outcome::Flagged { .. } | Outcome::Aborted(Abort::NoFirstMove(_)));
    let silence = (is_silence && game.channel_side() == Some(side)).then(|| say!(words, "vote-deserted"));
    let is_variant = game.play.variant.rules() != Rules::Chess;
    let id = match outcome {
        // Checkmate is not all that wins there.
        Outcome::Rule(Ending::InsufficientMaterial) if is_variant => "end-material.variant",
        Outcome::Flagged { opponent_can_win: false, .. } if is_variant => "end-time-draw.variant",
        Outcome::Abandoned { opponent_can_win: false, .. } if is_variant => "end-abandoned-draw.variant",
        Outcome::Aborted(Abort::Left(_)) if game.lichess.is_some() => "end-called-off",
        Outcome::Aborted(Abort::NoShow(_)) if !game.was_given_up(side) => "end-no-show.neither",
        Outcome::Forfeited { has_left: false, .. } if side != game.play.side_to_move() || game.lichess.is_some() => {
            "end-forfeit.absent"
        }
        _ => message_id(outcome),
    };
    let why = say!(words, id, player = name(side), opponent = name(!side));
    markup::spaced([silence, Some(why)])
}

fn message_id(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Rule(Ending::Checkmate { .. }) => "end-checkmate",
        Outcome::Rule(Ending::Stalemate) => "end-stalemate",
        Outcome::Rule(Ending::InsufficientMaterial) => "end-material",
        Outcome::Rule(Ending::Repetition) => "end-repetition",
        Outcome::Rule(Ending::PerpetualCheck { .. }) => "end-perpetual",
        Outcome::Rule(Ending::FiftyMoves) => "end-fifty",
        Outcome::Rule(Ending::KingOnHill { .. }) => "end-hill",
        Outcome::Rule(Ending::ThirdCheck { .. }) => "end-third-check",
        Outcome::Rule(Ending::RaceWon { .. }) => "end-race",
        Outcome::Rule(Ending::RaceDrawn) => "end-race-draw",
        Outcome::Rule(Ending::HordeCaptured) => "end-horde",
        Outcome::Rule(Ending::NoPiecesLeft { .. }) => "end-no-pieces",
        Outcome::Rule(Ending::NoMovesLeft { .. }) => "end-no-moves",
        Outcome::Rule(Ending::KingExploded { .. }) => "end-exploded",
        Outcome::Resigned { .. } => "end-resigned",
        Outcome::Agreed => "end-agreed",
        Outcome::Aborted(Abort::Left(_)) => "end-left",
        Outcome::Flagged { opponent_can_win: true, .. } => "end-time",
        Outcome::Flagged { opponent_can_win: false, .. } => "end-time-draw",
        Outcome::Abandoned { opponent_can_win: true, .. } => "end-abandoned",
        Outcome::Abandoned { opponent_can_win: false, .. } => "end-abandoned-draw",
        Outcome::Aborted(Abort::Moderator) => "end-moderator",
        Outcome::Aborted(Abort::NoFirstMove(_)) => "end-no-first-move",
        Outcome::Aborted(Abort::Abandoned(_)) => "end-abandoned-abort",
        Outcome::Aborted(Abort::PlaceGone) => "end-place-gone",
        Outcome::Aborted(Abort::Organiser) => "end-organiser",
        Outcome::Aborted(Abort::Unshown) => "end-unshown",
        Outcome::Aborted(Abort::NoShow(_)) => "end-no-show",
        Outcome::Aborted(Abort::Walkover(_)) => "end-walkover",
        Outcome::Aborted(Abort::Replaced(_)) => "end-replaced",
        Outcome::Aborted(Abort::Unarranged) => "end-unarranged",
        Outcome::Aborted(Abort::Lapsed) => "end-lapsed",
        Outcome::Aborted(Abort::ByLichess) => "end-by-lichess",
        Outcome::Aborted(Abort::Mismatch) => "end-mismatch",
        Outcome::Reported { winner: Some(_) } => "end-reported",
        Outcome::Reported { winner: None } => "end-reported-draw",
        Outcome::Adjudged(decision) => match decision.score() {
            Score::Win(_) => "end-adjudged",
            Score::Draw => "end-adjudged-draw",
            Score::Unfinished => "end-adjudged-none",
        },
        Outcome::Unmet(Decision::Won(_) | Decision::Forfeited(_)) => "end-unmet",
        Outcome::Unmet(Decision::Drawn) => "end-unmet-both",
        Outcome::Unmet(Decision::Unplayed) => "end-unmet-seed",
        Outcome::Unmet(Decision::Missed) => "end-unmet-neither",
        Outcome::Forfeited { has_left: true, .. } => "end-forfeit-left",
        Outcome::Forfeited { has_left: false, .. } => "end-forfeit",
    }
}

/// Writes the headline, after the score if there is one.
pub fn title(end: Outcome, words: Words) -> String {
    match end.score() {
        Score::Unfinished => headline(end, words),
        result => format!("{} · {}", score(result), headline(end, words)),
    }
}
