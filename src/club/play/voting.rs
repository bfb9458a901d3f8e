//! Vote games: starting one, voting, and closing a vote.

#[cfg(test)]
mod tests;

use super::computer;
use super::games::{read_picked, read_typed};
use super::starting::{lot, start_of};
use crate::club::{Asker, Club, Commit, Error, Notice, Opponent, Scene, Which};
use crate::model::play::{Challenge, Game, GameOwed, GameRefusal, Offer, Seat, StartRefusal, Terms, VoteOutcome};
use crate::model::time::VoteTime;
use crate::model::{ChallengeId, Choice, Cleanup, Counted, GameId, MessageId, Place, Poll, Reach, ServerId, UserId};
use crate::notation::typed::Dialect;
use crate::rules::{Color, Variant};
use crate::store::StoreError;

#[derive(Clone, Debug)]
pub enum Vote {
    Typed(String, Dialect),
    /// The vote is from a button, which was made for one revision of the game.
    Picked {
        revision: u32,
        coordinates: String,
    },
    /// A vote from the button under an offer has that offer's number.
    Draw(Option<u32>),
    Resign,
}

impl Club {
    /// Starts a vote game, or first challenges an opponent other than the asker. `color` is the channel's.
    pub async fn start_vote_game(
        &self,
        asker: &Asker,
        id: ChallengeId,
        opponent: Opponent,
        color: Option<Color>,
        time: VoteTime,
        variant: Variant,
    ) -> Result<Vec<Notice>, Error> {
        let has_stockfish = self.engines.has_stockfish();
        self.commit_for(asker, move |commit, asker| {
            commit.check_may_organise(asker)?;
            let terms = Terms { variant, start: start_of(variant), vote_time: Some(time), ..Terms::default() };
            let opponent = match opponent {
                _ if asker.reach != Reach::Full => Err(StartRefusal::VoteNeedsPosts)?,
                Opponent::OtherBot | Opponent::Anyone => Err(StartRefusal::BotChallenged)?,
                Opponent::Computer(level) => computer::seat(level, terms.variant, has_stockfish),
                Opponent::Person(user) if user == asker.player.id => Seat::Person(asker.player.clone()),
                Opponent::Person(user) => {
                    let open = asker.challenge(id, terms, commit.now);
                    return commit.invite(asker, &Challenge { opponent: Some(user), color, ..open });
                }
            };
            let channel = Seat::Channel { locale: asker.player.locale.clone() };
            let seats = channel.against(opponent, color.unwrap_or_else(lot));
            commit.arrange(asker, asker.new_game(seats, terms), false)
        })
        .await
    }

    /// Casts a vote, in place of the asker's earlier one.
    pub async fn vote(&self, asker: &Asker, which: Which, vote: Vote) -> Result<(Scene, Choice), Error> {
        let cast = move |game: &mut Game, asker: &Asker, commit: &mut Commit| {
            let place = game.place;
            let poll = Poll::Game(game.id);
            let user = asker.player.id;
            if game.color_of(user).is_some() {
                return Err(GameRefusal::OldBoard.into());
            }
            let old = commit.vote(place.server, poll, user)?;
            let new = read(vote, game, asker, commit)?;
            game.vote(old.as_ref(), &new)?;
            commit.put_vote(place.server, poll, user, &new)?;
            if old.is_none() {
                commit.put_voter(place.server, game.id, user);
                commit.owe_recount(place, Counted::Voters(poll))?;
            }
            Ok((Scene::of(game.clone(), commit, commit.now)?, new))
        };
        Ok(self.change(asker, which, cast).await?.0)
    }

    pub async fn own_vote(&self, asker: &Asker, poll: Poll) -> Result<Option<Choice>, StoreError> {
        let server = asker.place.server;
        let user = asker.player.id;
        self.store.read(move |reader| reader.vote(server, poll, user)).await
    }
}

fn read(vote: Vote, game: &Game, asker: &Asker, commit: &Commit) -> Result<Choice, Error> {
    asker.check_say(game, if let Vote::Picked { revision, .. } = vote { Some(revision) } else { None })?;
    Ok(match vote {
        Vote::Typed(text, dialect) => Choice::of(read_typed(game, &text, &dialect, commit)?),
        Vote::Picked { coordinates, .. } => Choice::of(read_picked(game, &coordinates)?),
        Vote::Draw(Some(offer)) if game.play.standing_offer(offer).is_none() => Err(GameRefusal::OfferGone)?,
        Vote::Draw(_) => Choice::Draw,
        Vote::Resign => Choice::Resign,
    })
}

impl Commit<'_, '_> {
    /// Closes the vote if its time has come.
    pub fn close_vote(&mut self, game: &mut Game) -> Result<(), StoreError> {
        let plies = game.play.history.ply_count();
        let offers_made = game.play.offers_made;
        match game.close_vote(self.now) {
            Some(VoteOutcome::Decided(ballot)) => {
                self.owe(game.place, GameOwed::VoteResult { game: game.id, plies, ballot })?;
                // After a premove the board is for the channel again, and would not tell the opponent.
                let is_unseen = |offer: &&Offer| game.turn.was_premoved && offer.number > offers_made;
                match game.play.offers().iter().find(is_unseen) {
                    Some(&offer) => self.owe(game.place, GameOwed::Offer { game: game.id, offer }),
                    None => Ok(()),
                }
            }
            Some(VoteOutcome::Extended) => self.owe_recount(game.place, Counted::Voters(Poll::Game(game.id))),
            Some(VoteOutcome::Deserted) | None => Ok(()),
        }
    }

    /// Notes the message that shows how a vote went. A server that removes old boards loses the one before it too.
    pub fn note_vote_result(&mut self, place: Place, id: GameId, message: MessageId) -> Result<(), StoreError> {
        let Some(old) = self.game(place.server, id)? else { return Ok(()) };
        let earlier = self.save_changed(&old, |game| game.note_vote_result(message))?;
        let is_removed = self.server_settings(place.server)?.remove_old_boards;
        match earlier.filter(|&earlier| is_removed && earlier != message) {
            Some(message) => self.owe(place, Cleanup::Removal { message }),
            None => Ok(()),
        }
    }

    /// Takes a person's open votes and answers out of their counts, and forgets that they have voted.
    pub fn withdraw_votes(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        for (game, _) in self.voters(server)?.into_iter().filter(|&(_, voter)| voter == user) {
            self.erase_voter(server, game, user);
        }
        for poll in self.polls_of(server, user)? {
            let choice = self.vote(server, poll, user)?;
            self.erase_vote(server, poll, user);
            let place = match (poll, choice) {
                (Poll::Game(id), Some(choice)) if let Some(old) = self.game(server, id)? => {
                    self.save_changed(&old, |game| game.withdraw_vote(&choice))?;
                    old.place
                }
                (Poll::Question(id), Some(choice)) if let Some(mut question) = self.question(server, id)? => {
                    question.ballot.cast(Some(&choice), None);
                    self.put_question(&question).map(|()| question.place)?
                }
                _ => continue,
            };
            self.owe_recount(place, Counted::Voters(poll))?;
        }
        Ok(())
    }
}
