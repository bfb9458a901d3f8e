//! Playing again on the same terms.

use super::computer;
use crate::club::{Asker, Club, Error, Notice, Which, outbox};
use crate::model::play::{Challenge, Game, GameRefusal, Seat, StartOwed, StartRefusal, Terms};
use crate::model::{ChallengeId, GameId, Owed};
use crate::rules::{Color, Position, Role, Variant};
use crate::runtime::chance;
use crate::store::{Reader, StoreError};

impl Club {
    /// Challenges the opponent or, if they have asked first, accepts.
    pub async fn rematch(&self, asker: &Asker, id: ChallengeId, of: GameId) -> Result<Vec<Notice>, Error> {
        let has_stockfish = self.engines.has_stockfish();
        self.commit_for(asker, move |commit, asker| {
            let game = Which::Game(of).find(commit, asker)?;
            let own = game.color_of(asker.player.id).ok_or(GameRefusal::Onlooker)?;
            check_unplayed(commit, &game, asker)?;
            let (color, terms) = if keeps_sides(&game) { (own, game.terms()) } else { (!own, terms(commit, &game)?) };
            let pending = commit.challenges(asker.place.server)?.into_iter().find(|other| other.rematch_of == Some(of));
            match (&game.seats[!own], pending) {
                (&Seat::Computer { level, .. }, _) => {
                    let computer = computer::seat(computer::level(level), terms.variant, has_stockfish);
                    commit.play_computer(asker, computer, Some(color), terms, false, Some(of))
                }
                (Seat::Forgotten | Seat::Channel { .. }, _) => Err(StartRefusal::OpponentGone.into()),
                (Seat::Person(opponent), Some(first)) if first.challenger.id == opponent.id => {
                    commit.accept(asker, first)
                }
                (Seat::Person(_), Some(_)) => Err(StartRefusal::RematchPending.into()),
                (Seat::Person(opponent), None) => {
                    let open = asker.challenge(id, terms, commit.now);
                    let opponent = Some(opponent.id);
                    let color = Some(color);
                    commit.invite(asker, &Challenge { opponent, color, rematch_of: Some(of), ..open })
                }
            }
        })
        .await
    }
}

fn check_unplayed(reader: &Reader, game: &Game, asker: &Asker) -> Result<(), Error> {
    let is_its_thread = |owed: &Owed| matches!(owed, Owed::Start(StartOwed::Thread { game: new, .. }) if new.rematch_of == Some(game.id));
    if let Some(rematch) = game.rematch.map_or(Ok(None), |id| reader.game(game.place.server, id))? {
        return Err(StartRefusal::RematchStarted(rematch.id, rematch.place.channel).into());
    }
    if outbox::owes(reader, asker.place, is_its_thread)? {
        return Err(StartRefusal::RematchPending.into());
    }
    match reader.latest_game(asker.place)? {
        Some(latest) if latest.id != game.id && latest.color_of(asker.player.id).is_some() => {
            Err(StartRefusal::RematchPast.into())
        }
        _ => Ok(()),
    }
}

/// Where one side starts with more, swapping would hand a pupil the other task. Plain odds are mirrored instead, and
/// players take turns with the horde.
fn keeps_sides(game: &Game) -> bool {
    let start = game.play.history.start();
    let army = |color| Role::ALL.map(|role| start.board().by_piece(role.of(color)).into_iter().count());
    *start != game.play.variant.start() && start.odds().is_none() && army(Color::White) != army(Color::Black)
}

/// Returns the rematch's terms. Each player keeps their handicap, and Chess960 draws a new start once both have had
/// White in this one.
fn terms(reader: &Reader, game: &Game) -> Result<Terms, StoreError> {
    let terms = game.terms().swapped();
    let starts = || (0..960).map(Position::chess960);
    if game.lichess.is_some() || terms.variant != Variant::Chess960 || !starts().any(|start| start == terms.start) {
        return Ok(terms);
    }
    let earlier = game.rematch_of.map_or(Ok(None), |id| reader.game(game.place.server, id))?;
    if earlier.is_none_or(|earlier| *earlier.play.history.start() != terms.start) {
        return Ok(terms);
    }
    let start = starts().filter(|&start| start != terms.start).nth(chance::dice().usize(..959)).unwrap_or(terms.start);
    Ok(Terms { start, ..terms })
}
