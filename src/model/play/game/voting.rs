//! A game in which a whole channel plays one side, by voting.

use std::time::Duration;

use super::Game;
use crate::model::play::{Abort, Answer, GameRefusal, OfferKind, Outcome};
use crate::model::time::{Now, VoteTime};
use crate::model::{Ballot, Choice, MessageId};

/// So many votes in a row that decide nothing end the game.
pub const MOST_SILENCES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voting {
    pub time: VoteTime,
    /// The ballot counts only the vote that is open.
    pub ballot: Ballot,
    /// The open vote has been extended this many times.
    pub silences: u8,
    /// This message shows how the last vote went.
    pub last_result: Option<MessageId>,
}

impl Voting {
    pub(super) fn new(time: VoteTime) -> Voting {
        Voting { time, ballot: Ballot::default(), silences: 0, last_result: None }
    }

    pub(super) fn clear(&mut self) {
        self.ballot = Ballot::default();
        self.silences = 0;
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum VoteOutcome {
    Decided(Ballot),
    Extended,
    /// Too many votes in a row decided nothing, so the game is over.
    Deserted,
}

impl Game {
    /// Returns the vote while the channel is to move.
    pub fn open_vote(&self) -> Option<&Voting> {
        self.voting
            .as_deref()
            .filter(|_| self.play.is_ongoing() && self.channel_side() == Some(self.play.side_to_move()))
    }

    pub(super) fn vote_time(&self) -> Option<Duration> {
        self.open_vote().map(|voting| voting.time.span())
    }

    /// Puts one voter's `new` choice in place of their `old` one.
    pub fn vote(&mut self, old: Option<&Choice>, new: &Choice) -> Result<(), GameRefusal> {
        let side = self.channel_side().ok_or(GameRefusal::Onlooker)?;
        self.check_turn(side)?;
        match new {
            Choice::Move(_) if new.to_move(self.play.position()).is_none() => return Err(GameRefusal::IllegalMove),
            Choice::Draw if self.play.offer_to(side, OfferKind::Draw).is_none() => {
                self.play.check_offer(side, OfferKind::Draw).map_err(|_| GameRefusal::DrawVoteTooSoon)?;
            }
            _ => {}
        }
        if let Some(voting) = &mut self.parts.voting {
            voting.ballot.cast(old, Some(new));
        }
        Ok(())
    }

    pub fn withdraw_vote(&mut self, old: &Choice) {
        if let Some(voting) = &mut self.parts.voting {
            voting.ballot.cast(Some(old), None);
        }
    }

    /// Notes the message that shows how a vote went, and returns the one that did so before.
    pub fn note_vote_result(&mut self, message: MessageId) -> Option<MessageId> {
        self.parts.voting.as_mut()?.last_result.replace(message)
    }

    /// Closes the vote if its time has come. A draw that is carried is accepted, or else offered with the top move.
    pub fn close_vote(&mut self, now: Now) -> Option<VoteOutcome> {
        let Voting { ballot, silences, .. } = self.open_vote().filter(|_| self.check_time(now).is_err())?.clone();
        let side = self.play.side_to_move();
        let top = ballot.moves(self.play.position()).first().map(|&(mv, _)| mv);
        let wants_draw = ballot.carries(&Choice::Draw);
        if ballot.carries(&Choice::Resign) {
            self.resign(side, now).ok()?;
        } else if let Some(offer) = self.play.offer_to(side, OfferKind::Draw).filter(|_| wants_draw) {
            self.answer(side, offer.number, Answer::Accept, now).ok()?;
        } else if wants_draw || top.is_some() {
            if wants_draw {
                self.offer(side, OfferKind::Draw).ok();
            }
            match top {
                Some(mv) => self.make_move(mv, now).ok()?,
                None => self.begin_turn(now),
            }
        } else if silences + 1 < MOST_SILENCES {
            self.parts.turn.began = now.moment;
            self.parts.voting.as_mut()?.silences += 1;
            return Some(VoteOutcome::Extended);
        } else {
            let aborted = Outcome::Aborted(Abort::NoFirstMove(side));
            self.end(if self.play.both_have_moved() { self.play.flag_fall() } else { aborted }, now);
            return Some(VoteOutcome::Deserted);
        }
        Some(VoteOutcome::Decided(ballot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::tests::{later, play_at, vote_game};
    use crate::notation::pgn::Score;
    use crate::rules::Color;

    fn choice(text: &str) -> Choice {
        match text {
            "draw" => Choice::Draw,
            "resign" => Choice::Resign,
            coordinates => Choice::Move(coordinates.to_owned()),
        }
    }

    /// Returns the game after 1. e4 e5 and a minute's vote with these choices.
    fn after(votes: &str) -> Game {
        let mut game = vote_game("e2e4 e7e5");
        votes.split_whitespace().for_each(|vote| game.vote(None, &choice(vote)).unwrap());
        assert_eq!(game.close_vote(later(59)), None);
        game.close_vote(later(60)).unwrap();
        game
    }

    fn last_move(game: &Game) -> Choice {
        Choice::of(game.play.history.last_ply().unwrap().mv)
    }

    #[test]
    fn the_top_move_is_played_and_a_tie_goes_to_the_first_proposed() {
        assert_eq!(last_move(&after("g1f3 d2d4 d2d4")), choice("d2d4"));
        assert_eq!(last_move(&after("g1f3 d2d4 d2d4 g1f3")), choice("g1f3"));
        let mut game = vote_game("");
        for (old, new) in [(None, "e2e4"), (None, "d2d4"), (Some("e2e4"), "c2c4"), (Some("d2d4"), "d2d4")] {
            game.vote(old.map(choice).as_ref(), &choice(new)).unwrap();
        }
        assert_eq!(game.open_vote().unwrap().ballot.ranked(), [(&choice("d2d4"), 1), (&choice("c2c4"), 1)]);
        assert_eq!(game.vote(None, &choice("e2e5")), Err(GameRefusal::IllegalMove));
    }

    #[test]
    fn no_one_member_ends_the_game() {
        for votes in ["resign", "draw", "resign resign g1f3 d2d4", "draw resign"] {
            let game = after(votes);
            assert!(game.play.is_ongoing() && game.play.offers().is_empty(), "{votes}");
        }
        assert_eq!(after("resign g1f3 resign").play.score(), Score::Win(Color::Black));
    }

    #[test]
    fn a_draw_is_offered_with_the_top_move_or_accepted() {
        let game = after("draw g1f3 draw");
        assert_eq!((last_move(&game), game.play.offers().len()), (choice("g1f3"), 1));
        let mut game = after("draw draw");
        assert_eq!((game.play.offers().len(), game.open_vote().unwrap().ballot.voters()), (1, 0));
        assert_eq!(game.vote(None, &Choice::Draw), Err(GameRefusal::DrawVoteTooSoon));

        let mut game = vote_game("e2e4 e7e5");
        game.offer(Color::Black, OfferKind::Draw).unwrap();
        (0..2).for_each(|_| game.vote(None, &Choice::Draw).unwrap());
        game.close_vote(later(60));
        assert_eq!((game.play.outcome(), game.counts()), (Some(Outcome::Agreed), false));
    }

    #[test]
    fn three_empty_votes_in_a_row_end_the_game() {
        let mut game = after("");
        game.vote(None, &choice("g1f3")).unwrap();
        game.close_vote(later(120));
        assert_eq!(game.deadline(), None, "the opponent has no clock");
        play_at(&mut game, "b8c6", later(1000));
        let closures = [1060, 1119, 1120, 1180].map(|second| game.close_vote(later(second)));
        assert_eq!(
            closures,
            [Some(VoteOutcome::Extended), None, Some(VoteOutcome::Extended), Some(VoteOutcome::Deserted)]
        );
        assert_eq!(game.play.score(), Score::Win(Color::Black));
    }
}
