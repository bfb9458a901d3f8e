//! A game's way out of the store and back. It may come from a backup, which anyone may have edited.

use super::{Clock, Declined, Game, MOST_SILENCES, Nudges, State, Voting};
use crate::model::events::Fixture;
use crate::model::parts::parts;
use crate::model::people::RatingChange;
use crate::model::play::{Outcome, Premove, Seat};
use crate::model::time::{Date, Moment};
use crate::model::{ChannelId, GameId, MessageId, Place, RequestId};
use crate::rules::{ByColor, Color, History, Variant};

/// Far beyond any real count, and far from overflowing.
const MOST: u32 = u32::MAX / 2;

parts! {
    /// The fields of a [`Game`], which may contradict each other.
    GameParts of Game {
        id: GameId,
        place: Place,
        parent: Option<ChannelId>,
        request: Option<RequestId>,
        has_own_thread: bool,
        rematch_of: Option<GameId>,
        rematch: Option<GameId>,
        server_locale: String,
        seats: ByColor<Seat>,
        variant: Variant,
        is_rated: bool,
        started: Date,
        history: History,
        revision: u32,
        offers_made: u32,
        state: State,
        clock: Option<Clock>,
        turn_began: Moment,
        reminded: bool,
        was_taken_back: bool,
        hint: Option<String>,
        signpost: Option<(ChannelId, MessageId)>,
        turn_cause: Option<RequestId>,
        remark: Option<MessageId>,
        premove: Option<Premove>,
        dropped_premove: Option<Color>,
        was_premoved: bool,
        nudges: Nudges,
        declined: Vec<Declined>,
        fixture: Option<Box<Fixture>>,
        season: u32,
        is_void: bool,
        voting: Option<Box<Voting>>,
        rating_changes: Option<ByColor<Option<RatingChange>>>,
    }
}

impl Game {
    /// They must agree as they do in a game that was really played: one that fails this is set aside.
    fn check_parts(&self) -> Result<(), &'static str> {
        let by_rule =
            self.outcome().and_then(|outcome| if let Outcome::Rule(ending) = outcome { Some(ending) } else { None });
        let [white, black] = Color::ALL.map(|color| &self.seats[color]);
        let agree = by_rule == self.history.ending()
            && self.clock.as_ref().is_none_or(|clock| clock.left.len() == self.history.ply_count())
            && (white.user() != black.user()
                || (white.user().is_none() && (!self.is_ongoing() || self.voting.is_some())))
            && self.voting.is_some() == self.channel_side().is_some()
            && self.voting().is_none_or(|voting| voting.silences < MOST_SILENCES && voting.time.0 > 0)
            && (!self.is_ongoing() || ![white, black].contains(&&Seat::Forgotten))
            && self.revision.max(self.offers_made) < MOST
            && self.nudges.idle_after < Some(MOST.into())
            && self.id.0 < MOST.into();
        if agree { Ok(()) } else { Err("this game contradicts itself") }
    }

    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        self.turn_began = shift(self.turn_began);
        if let State::Over { ended, .. } = &mut self.state {
            ended.moment = shift(ended.moment);
        }
    }
}
