//! A game, and the moves and decisions that change it.

mod clock;
mod computer;
mod nudges;
mod offers;
mod pgn;
mod premoves;
mod restore;
mod voting;

pub use self::clock::{Alarm, Clock};
pub use self::nudges::{Nudge, Nudges};
pub use self::offers::Declined;
pub use self::restore::GameParts;
pub use self::voting::{Closure, MOST_SILENCES, Voting};
use super::{Abort, GameRefusal, Offer, OfferKind, Outcome, Player, Premove, Seat, Terms};
use crate::model::events::Fixture;
use crate::model::people::{PeopleRefusal, RatingChange};
use crate::model::study::opening::{Opening, opening};
use crate::model::time::{Date, Moment, Now};
use crate::model::{Ballot, ChannelId, GameId, MessageId, Place, RequestId, UserId};
use crate::notation::pgn::Score;
use crate::rules::{ByColor, Color, History, Move, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    /// The channel that its thread hangs from, if it is in one.
    pub parent: Option<ChannelId>,
    /// The one that started it, which is older than all its messages.
    pub request: Option<RequestId>,
    /// Whether that thread was opened for this game.
    pub has_own_thread: bool,
    /// The line outside that thread which links to it.
    pub signpost: Option<(ChannelId, MessageId)>,
    /// The last request or message that led to a new board. What was written before it is no move of this turn.
    pub turn_cause: Option<RequestId>,
    /// A short message about this turn, which goes when the turn ends.
    pub remark: Option<MessageId>,
    /// The game that this one is the rematch of, and its own rematch.
    pub rematch_of: Option<GameId>,
    pub rematch: Option<GameId>,
    /// The language that Discord last reported for the server.
    pub server_locale: String,
    pub seats: ByColor<Seat>,
    pub variant: Variant,
    pub is_rated: bool,
    pub fixture: Option<Box<Fixture>>,
    /// How many seasons had ended when it was rated.
    pub season: u32,
    pub started: Date,
    history: History,
    revision: u32,
    offers_made: u32,
    state: State,
    clock: Option<Clock>,
    turn_began: Moment,
    /// Whether the side to move has had this turn's reminder.
    reminded: bool,
    /// Whether this turn began with a takeback rather than a move.
    was_taken_back: bool,
    /// In coordinates, the move that the side to move has been given a hint of.
    hint: Option<String>,
    premove: Option<Premove>,
    dropped_premove: Option<Color>,
    /// Whether the last move was a premove.
    was_premoved: bool,
    nudges: Nudges,
    declined: Vec<Declined>,
    is_void: bool,
    voting: Option<Box<Voting>>,
    /// A forgotten player has none.
    rating_changes: Option<ByColor<Option<RatingChange>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Ongoing { offers: Vec<Offer> },
    Over { outcome: Outcome, ended: Now },
}

impl Game {
    pub fn new(id: GameId, place: Place, seats: ByColor<Seat>, terms: &Terms, now: Now) -> Game {
        Game {
            id,
            place,
            server_locale: String::new(),
            seats,
            variant: terms.variant,
            started: now.date,
            history: History::new(terms.start),
            revision: 0,
            offers_made: 0,
            state: State::Ongoing { offers: Vec::new() },
            parent: None,
            request: None,
            has_own_thread: false,
            rematch_of: None,
            rematch: None,
            is_rated: terms.is_rated,
            clock: terms.time.map(|control| Clock { control, black_control: terms.black_time, left: Vec::new() }),
            turn_began: now.moment,
            reminded: false,
            was_taken_back: false,
            hint: None,
            signpost: None,
            turn_cause: None,
            remark: None,
            premove: None,
            dropped_premove: None,
            was_premoved: false,
            nudges: Nudges::default(),
            rating_changes: None,
            fixture: None,
            season: 0,
            declined: Vec::new(),
            is_void: false,
            voting: terms
                .vote_time
                .map(|time| Box::new(Voting { time, ballot: Ballot::default(), silences: 0, tally: None })),
        }
    }

    pub fn terms(&self) -> Terms {
        Terms {
            variant: self.variant,
            start: *self.history.start(),
            time: self.time_control_of(Color::White),
            black_time: self.clock.as_ref().and_then(|clock| clock.black_control),
            vote_time: self.voting().map(|voting| voting.time),
            is_rated: self.is_rated,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    /// A game of Chess960 has none, even if the lot gave it the standard start.
    pub fn opening(&self) -> Option<&'static Opening> {
        opening(&self.history).filter(|_| self.variant == Variant::Standard)
    }

    /// Goes up whenever there is a new board to show, so no two boards of a game share one.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Ongoing { .. } => None,
            State::Over { outcome, .. } => Some(outcome),
        }
    }

    pub fn ended(&self) -> Option<Now> {
        match self.state {
            State::Ongoing { .. } => None,
            State::Over { ended, .. } => Some(ended),
        }
    }

    pub fn was_taken_back(&self) -> bool {
        self.was_taken_back
    }

    /// Whether the latest board came of a move.
    pub fn has_just_moved(&self) -> bool {
        self.history.ply_count() > 0 && !self.was_taken_back && matches!(self.outcome(), None | Some(Outcome::Rule(_)))
    }

    pub fn rating_change(&self, color: Color) -> Option<RatingChange> {
        self.rating_changes?[color]
    }

    pub fn note_rating_changes(&mut self, changes: ByColor<RatingChange>) {
        self.rating_changes = Some(ByColor::from_fn(|color| Some(changes[color])));
    }

    pub fn is_void(&self) -> bool {
        self.is_void
    }

    /// Whether its result is in its players' records. Every one between two people is, if they played for it.
    pub fn counts(&self) -> bool {
        let is_result = |end: Outcome| end.score() != Score::Unfinished && !matches!(end, Outcome::Forfeited { .. });
        self.outcome().is_some_and(is_result) && self.computer().is_none() && self.voting.is_none() && !self.is_void
    }

    pub fn void(&mut self) -> Result<(), PeopleRefusal> {
        match self.outcome() {
            None => Err(PeopleRefusal::VoidTooSoon),
            Some(_) if !self.counts() => Err(PeopleRefusal::NothingToVoid),
            Some(_) => {
                (self.is_void, self.rating_changes) = (true, None);
                Ok(())
            }
        }
    }

    pub fn is_ongoing(&self) -> bool {
        self.outcome().is_none()
    }

    pub fn both_have_moved(&self) -> bool {
        self.history.ply_count() >= 2
    }

    pub fn mover(&self) -> &Seat {
        &self.seats[self.position().turn()]
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        Color::ALL.into_iter().filter_map(|color| self.seats[color].user())
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color].user() == Some(user))
    }

    /// Notes a player's present name and language, and the server's.
    pub fn recognise(&mut self, player: &Player, server_locale: &str) {
        server_locale.clone_into(&mut self.server_locale);
        if let Some(color) = self.color_of(player.id) {
            self.seats[color] = Seat::Person(player.clone());
        }
    }

    /// Makes a player anonymous, and returns their opponent.
    pub fn forget(&mut self, user: UserId) -> Option<UserId> {
        let color = self.color_of(user)?;
        self.make_anonymous(color);
        self.seats[!color].user()
    }

    /// Their rating goes too, since it would tell who they were.
    pub fn make_anonymous(&mut self, color: Color) {
        self.seats[color] = Seat::Forgotten;
        if let Some(changes) = &mut self.rating_changes {
            changes[color] = None;
        }
    }

    pub fn check_ongoing(&self) -> Result<(), GameRefusal> {
        if self.is_ongoing() { Ok(()) } else { Err(GameRefusal::GameOver) }
    }

    pub fn check_turn(&self, side: Color) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        if side == self.position().turn() { Ok(()) } else { Err(GameRefusal::NotYourTurn(self.mover().clone())) }
    }

    /// Plays a move for the side to move, and the answer if one is queued.
    pub fn play(&mut self, mv: Move, now: Now) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        let (mover, left) = (self.position().turn(), self.time_after_moving(now));
        if !self.history.push(mv) {
            return Err(GameRefusal::IllegalMove);
        }
        if let Some(clock) = &mut self.clock {
            clock.left.extend(left);
        }
        self.begin_turn(now);
        for offer in self.offers().to_vec().into_iter().filter(|offer| offer.by != mover) {
            self.note_declined(offer);
        }
        // A takeback was asked of a position that is gone now.
        self.keep_offers(|offer| offer.kind == OfferKind::Draw && offer.by == mover);
        self.dropped_premove.take_if(|side| *side == mover);
        if let Some(ending) = self.history.ending() {
            self.end(Outcome::Rule(ending), now);
        }
        self.answer_by_premove(mv, now)
    }

    fn end_turn(&mut self) {
        self.revision += 1;
        self.clear_votes();
        (self.remark, self.nudges) = (None, Nudges { warned: self.nudges.warned, ..Nudges::default() });
    }

    fn begin_turn(&mut self, now: Now) {
        self.end_turn();
        self.was_premoved = false;
        (self.turn_began, self.reminded, self.was_taken_back, self.hint) = (now.moment, false, false, None);
    }

    /// Before both have moved, this aborts instead or, in a tournament, forfeits.
    pub fn resign(&mut self, loser: Color, now: Now) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        let outcome = match self.fixture {
            _ if self.both_have_moved() => Outcome::Resigned { loser },
            Some(_) => Outcome::Forfeited { side: loser, has_left: true },
            None => Outcome::Aborted(Abort::Left(loser)),
        };
        self.end(outcome, now);
        Ok(())
    }

    pub fn abort(&mut self, side: Color, now: Now) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        let reason = match self.both_have_moved() {
            true => Abort::Abandoned(self.deserter(side, now).map_err(|_| GameRefusal::TooLateToAbort)?),
            false => Abort::Left(side),
        };
        self.call_off(reason, now)
    }

    /// Aborts on an authority other than a player's.
    pub fn call_off(&mut self, reason: Abort, now: Now) -> Result<(), GameRefusal> {
        self.check_ongoing()?;
        self.end(Outcome::Aborted(reason), now);
        Ok(())
    }

    fn end(&mut self, outcome: Outcome, now: Now) {
        self.end_turn();
        (self.premove, self.dropped_premove) = (None, None);
        self.state = State::Over { outcome, ended: now };
    }
}
