//! A game, and the moves and decisions that change it.

mod attendance;
mod clock;
mod lichess;
mod nudges;
mod offers;
mod pgn;
mod play;
mod premoves;
mod presentation;
mod restore;
mod scoring;
mod seats;
mod turn;
mod voting;

use std::ops::Deref;

pub use self::clock::{Alarm, Clock, Stop};
pub use self::lichess::{Arrangement, Homecoming, OnLichess};
pub use self::nudges::{Nudge, Nudges};
pub use self::offers::Declined;
pub use self::play::{Play, State};
pub use self::premoves::Premoves;
pub use self::presentation::Presentation;
pub use self::scoring::Scoring;
pub use self::turn::Turn;
pub use self::voting::{MOST_SILENCES, VoteOutcome, Voting};
use super::{Abort, GameRefusal, Ground, NewGame, Outcome, Seat, Terms};
use crate::model::events::{Fixture, Meeting};
use crate::model::time::{Date, Now};
use crate::model::{GameId, Place};
use crate::rules::{ByColor, Color, Move, Position, Variant};

/// A game's parts always agree with each other. Anyone can read them, as in `game.play.position()`, and only the game's
/// own methods change them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    parts: GameParts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameParts {
    pub id: GameId,
    pub place: Place,
    pub seats: ByColor<Seat>,
    pub is_rated: bool,
    pub started: Date,
    pub fixture: Option<Box<Fixture>>,
    /// Only a season's game has this, and only until it ends.
    pub meeting: Option<Box<Meeting>>,
    /// A rematch points back to the game that it follows.
    pub rematch_of: Option<GameId>,
    pub rematch: Option<GameId>,
    /// The revision goes up whenever there is a new board to show, so no two boards of a game share one.
    pub revision: u32,
    pub play: Play,
    pub turn: Turn,
    pub premoves: Premoves,
    pub voting: Option<Box<Voting>>,
    /// Only a game that is, or was, played on Lichess has this.
    pub lichess: Option<Box<OnLichess>>,
    pub scoring: Scoring,
    pub presentation: Presentation,
}

impl Deref for Game {
    type Target = GameParts;

    fn deref(&self) -> &GameParts {
        &self.parts
    }
}

impl Game {
    pub fn new(id: GameId, place: Place, new: NewGame, now: Now) -> Game {
        let allowance = new.fixture.as_ref().and_then(|fixture| fixture.allowance);
        let parts = GameParts {
            id,
            place,
            seats: new.seats,
            is_rated: new.terms.is_rated,
            started: now.date,
            meeting: new.meeting.or_else(|| Some(Box::new(Meeting::new(allowance?, now)))),
            fixture: new.fixture,
            rematch_of: new.rematch_of,
            rematch: None,
            revision: 0,
            play: Play::new(&new.terms),
            turn: Turn::new(now.moment),
            premoves: Premoves::default(),
            voting: new.terms.vote_time.map(|time| Box::new(Voting::new(time))),
            lichess: (new.terms.ground == Ground::Lichess).then(|| Box::new(OnLichess::Wanted { is_delayed: false })),
            scoring: Scoring::default(),
            presentation: Presentation {
                request: new.request,
                server_locale: new.server_locale,
                ..Presentation::default()
            },
        };
        Game { parts }
    }

    pub fn turn_mut(&mut self) -> &mut Turn {
        &mut self.parts.turn
    }

    pub fn presentation_mut(&mut self) -> &mut Presentation {
        &mut self.parts.presentation
    }

    pub fn note_rematch(&mut self, rematch: GameId) {
        self.parts.rematch = Some(rematch);
    }

    pub fn terms(&self) -> Terms {
        let is_drawn_there = self.lichess.is_some() && self.play.variant == Variant::Chess960;
        Terms {
            variant: self.play.variant,
            start: if is_drawn_there { Position::standard() } else { *self.play.history.start() },
            time: self.play.time_control_of(Color::White),
            black_time: self.play.clock.as_ref().and_then(|clock| clock.black_control),
            vote_time: self.voting.as_ref().map(|voting| voting.time),
            is_rated: self.is_rated,
            ground: if self.lichess.is_some() { Ground::Lichess } else { Ground::Here },
        }
    }

    /// Returns whether the latest board came of a move.
    pub fn has_just_moved(&self) -> bool {
        self.play.history.ply_count() > 0
            && !self.turn.was_taken_back
            && matches!(self.play.outcome(), None | Some(Outcome::Rule(_)))
    }

    pub fn check_turn(&self, side: Color) -> Result<(), GameRefusal> {
        self.play.check_ongoing()?;
        self.check_met()?;
        if side == self.play.side_to_move() { Ok(()) } else { Err(GameRefusal::NotYourTurn(self.mover().clone())) }
    }

    /// Plays a move for the side to move, and the answer to it if one is queued.
    pub fn make_move(&mut self, mv: Move, now: Now) -> Result<(), GameRefusal> {
        let mover = self.play.side_to_move();
        let time_left = self.time_after_moving(now);
        self.parts.play.push(mv, time_left)?;
        self.begin_turn(now);
        self.parts.premoves.dropped.take_if(|side| *side == mover);
        if let Some(ending) = self.play.history.ending() {
            self.end(Outcome::Rule(ending), now);
        }
        self.answer_by_premove(mv, now)
    }

    /// Resigns for `loser`. Before both have moved, this aborts the game instead or, in a tournament, forfeits it.
    pub fn resign(&mut self, loser: Color, now: Now) -> Result<(), GameRefusal> {
        self.play.check_ongoing()?;
        let outcome = match self.fixture {
            _ if self.play.both_have_moved() => Outcome::Resigned { loser },
            Some(_) => return self.quit(loser, now),
            None => Outcome::Aborted(Abort::Left(loser)),
        };
        self.end(outcome, now);
        Ok(())
    }

    pub fn abort(&mut self, side: Color, now: Now) -> Result<(), GameRefusal> {
        self.play.check_ongoing()?;
        let reason = match self.play.both_have_moved() {
            true => Abort::Abandoned(self.deserter(side, now).map_err(|_| GameRefusal::TooLateToAbort)?),
            false => Abort::Left(side),
        };
        self.call_off(reason, now)
    }

    /// Aborts on an authority other than a player's.
    pub fn call_off(&mut self, reason: Abort, now: Now) -> Result<(), GameRefusal> {
        self.play.check_ongoing()?;
        self.end(Outcome::Aborted(reason), now);
        Ok(())
    }

    fn begin_turn(&mut self, now: Now) {
        self.end_turn();
        self.parts.turn = self.turn.next(now.moment);
    }

    fn end_turn(&mut self) {
        let GameParts { revision, turn, voting, presentation, .. } = &mut self.parts;
        *revision += 1;
        turn.nudges.end_turn();
        presentation.remark = None;
        if let Some(voting) = voting {
            voting.clear();
        }
    }

    fn end(&mut self, outcome: Outcome, now: Now) {
        self.end_turn();
        self.forget_lichess();
        self.parts.meeting = None;
        self.parts.premoves = Premoves::default();
        self.parts.play.state = State::Over { outcome, ended: now };
    }
}
