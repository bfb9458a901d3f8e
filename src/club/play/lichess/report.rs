//! Reading what Lichess reports of an arranged game. Nothing of it is taken on trust.

use crate::model::play::{Abort, Arrangement, Game, Homecoming, Outcome};
use crate::notation::pgn::Score;
use crate::notation::{position, typed};
use crate::rules::{Color, History, Rules, Variant};
use crate::sites::lichess::{self, Status};

/// Returns how the game has ended, or nothing while the right two are playing it.
pub fn read(game: &Game, arrangement: &Arrangement, there: &lichess::Game) -> Option<Result<Homecoming, Abort>> {
    let is_right =
        |color: Color| color.pick(&there.white, &there.black).name.as_ref() == Some(&arrangement.accounts[color]);
    if !Color::ALL.into_iter().all(is_right) || there.variant != Some(game.play.variant) {
        return Some(Err(Abort::Mismatch));
    }
    match there.status {
        Status::InPlay => None,
        Status::Aborted => Some(Err(Abort::ByLichess)),
        _ => Some(match history(game, there) {
            None => Err(Abort::Mismatch),
            Some(history) if history.ply_count() < 2 => Err(Abort::ByLichess),
            Some(history) => {
                Ok(Homecoming { outcome: outcome(&history, there), history, time_left: there.time_left.clone() })
            }
        }),
    }
}

fn history(game: &Game, there: &lichess::Game) -> Option<History> {
    let (variant, agreed) = (game.play.variant, *game.play.history.start());
    let start = match &there.initial_fen {
        Some(text) => position::read(text, Some(variant)).ok()?.position,
        None => agreed,
    };
    // Lichess draws the start of Chess960.
    if variant != Variant::Chess960 && (start.board(), start.turn()) != (agreed.board(), agreed.turn()) {
        return None;
    }
    let (mut history, english) = (History::new(start), typed::Dialect::default());
    for san in there.moves.split_whitespace() {
        let mv = typed::read(san, history.current(), &english).ok()?;
        history.push(mv).then_some(())?;
    }
    Some(history)
}

/// Lichess's winner decides. Its players may have gone on past a draw by our rules.
fn outcome(history: &History, there: &lichess::Game) -> Outcome {
    let score = there.winner.map_or(Score::Draw, Score::Win);
    let to_move = history.current().turn();
    // In these variants Lichess also draws a blocked position, and reports that as it does an agreement.
    let may_be_blocked = matches!(history.current().rules(), Rules::Atomic | Rules::Antichess | Rules::Horde);
    let by_status = match (there.status, there.winner) {
        (Status::Resign, Some(winner)) => Some(Outcome::Resigned { loser: !winner }),
        (Status::OutOfTime, winner) => Some(Outcome::Flagged { side: to_move, opponent_can_win: winner.is_some() }),
        (Status::Draw, None) if !may_be_blocked => Some(Outcome::Agreed),
        _ => None,
    };
    let mut reasons = history.ending().map(Outcome::Rule).into_iter().chain(by_status);
    reasons.find(|reason| reason.score() == score).unwrap_or(Outcome::Reported { winner: there.winner })
}
