//! The messages and threads that lead to a game.

use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, Invitation, NewThread, News, Scene, Sent};
use crate::model::people::ServerSettings;
use crate::model::play::{Challenge, Closing, Game, NewGame, Player, StartOwed};
use crate::model::{ChallengeId, ChannelId, GameId, MessageId, Owed, Place, UserId, Venue};
use crate::rules::Color;
use crate::store::{Reader, StoreError};

#[derive(Debug)]
pub enum StartNews {
    /// These people have asked to be pinged for such a challenge.
    Challenge(Box<Invitation>, Venue, Vec<UserId>),
    /// The challenge's message is to be drawn again.
    ChallengeChanged(Box<Invitation>, Venue, Vec<UserId>, MessageId),
    ChallengeAccepted {
        place: Place,
        challenger: Color,
        scene: Box<Scene>,
        message: MessageId,
    },
    ChallengeDeclined {
        invitation: Box<Invitation>,
        by: Player,
        message: MessageId,
    },
    ChallengeExpired {
        invitation: Box<Invitation>,
        message: MessageId,
    },
    ChallengeOvertaken {
        invitation: Box<Invitation>,
        message: MessageId,
    },
    ChallengeWithdrawn {
        server: ServerSettings,
        server_locale: String,
        message: MessageId,
    },
    Thread(Box<NewThread>),
    NoThread(Box<NewThread>),
    Title(Box<NewThread>),
}

impl Deliverable for StartOwed {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match self {
            StartOwed::Thread { .. } => (Route::OpenThread, Lane::Start),
            // Discord allows two new names in ten minutes, and that wait must hold up no message.
            StartOwed::Title { .. } => (Route::Title, Lane::Aftermath),
            StartOwed::Challenge { .. } | StartOwed::NoThread { .. } => (Route::Post, Lane::Start),
            StartOwed::ChallengeChanged { .. }
            | StartOwed::ChallengeTaken { .. }
            | StartOwed::ChallengeClosed { .. }
            | StartOwed::ChallengeWithdrawn { .. } => (Route::Edit, Lane::Aftermath),
        })
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        let invitation = |challenge| Invitation::of(challenge, commit).map(Box::new);
        let thread = |game, parent| NewThread::of(game, place, parent, commit);
        let news = match self.clone() {
            StartOwed::Challenge { id, venue, .. } => {
                let Some(challenge) = commit.challenge(place.server, id)? else { return Ok(None) };
                let called = commit.called_to(&challenge)?;
                StartNews::Challenge(invitation(challenge)?, venue, called)
            }
            StartOwed::ChallengeChanged { id } => {
                let Some(challenge) = commit.challenge(place.server, id)? else { return Ok(None) };
                let Some(message) = challenge.message else { return Ok(None) };
                let called = commit.called_to(&challenge)?;
                let venue = if challenge.wants_thread { Venue::ThreadByChoice } else { Venue::Here };
                StartNews::ChallengeChanged(invitation(challenge)?, venue, called, message)
            }
            StartOwed::ChallengeTaken { game, challenger, message } => {
                let Some(scene) = commit.scene(place.server, game)? else { return Ok(None) };
                StartNews::ChallengeAccepted { place, challenger, scene, message }
            }
            StartOwed::ChallengeClosed { challenge, how } => {
                let Some(message) = challenge.message else { return Ok(None) };
                let invitation = invitation(*challenge)?;
                match how {
                    Closing::Accepted(game) => {
                        let Some(scene) = commit.scene(place.server, game)? else { return Ok(None) };
                        let challenger = challenger_side(&invitation.challenge, &scene.game);
                        StartNews::ChallengeAccepted { place, challenger, scene, message }
                    }
                    Closing::Declined(by) => StartNews::ChallengeDeclined { invitation, by, message },
                    Closing::Overtaken => StartNews::ChallengeOvertaken { invitation, message },
                    Closing::Expired => StartNews::ChallengeExpired { invitation, message },
                }
            }
            StartOwed::ChallengeWithdrawn { message, server_locale } => {
                StartNews::ChallengeWithdrawn { server: commit.server_settings(place.server)?, server_locale, message }
            }
            // An older release has asked for this. The tournament finds the game a table at its next look.
            StartOwed::Thread { game, .. } if game.fixture.is_some() => return Ok(None),
            StartOwed::Thread { parent, game, is_announcement, .. } => {
                StartNews::Thread(Box::new(NewThread { is_announcement, ..thread(*game, parent)? }))
            }
            StartOwed::NoThread { parent, game } => StartNews::NoThread(Box::new(thread(*game, parent)?)),
            StartOwed::Title { game } => {
                let Some(game) = commit.latest_game(place)?.filter(|latest| latest.id == game) else { return Ok(None) };
                let Some(parent) = game.presentation.parent else { return Ok(None) };
                let new = NewGame::new(game.seats.clone(), game.terms(), game.presentation.server_locale.clone());
                let new = NewGame { id: Some(game.id), fixture: game.fixture.clone(), ..new };
                StartNews::Title(Box::new(thread(new, parent)?))
            }
        };
        Ok(Some(News::Start(news)))
    }

    fn follow_up(&self, commit: &mut Commit, place: Place, receipt: &Receipt) -> Result<(), StoreError> {
        // A player may have been forgotten meanwhile, or have pressed the message's button already.
        if !receipt.was_owed {
            return Ok(());
        }
        match self.clone() {
            StartOwed::Challenge { id, server_locale, taken, .. } => {
                let Some(message) = receipt.sent.message() else { return Ok(()) };
                match (commit.challenge(place.server, id)?, taken) {
                    (Some(challenge), _) => commit.put_challenge(&Challenge { message: Some(message), ..challenge }),
                    (None, Some((game, challenger))) => {
                        commit.note_signpost(place, game, message)?;
                        commit.owe(place, StartOwed::ChallengeTaken { game, challenger, message })
                    }
                    (None, None) if commit.hand_to_thread(place, id, message)? => Ok(()),
                    (None, None) => commit.owe(place, StartOwed::ChallengeWithdrawn { message, server_locale }),
                }
            }
            StartOwed::Thread { parent, game, .. } => match commit.free_thread(place, receipt.sent)? {
                Some(channel) => commit.start(*game, Place { channel, ..place }, Some(parent), true),
                None => commit.give_up_thread(place, parent, game, receipt.is_late),
            },
            StartOwed::ChallengeChanged { .. }
            | StartOwed::ChallengeTaken { .. }
            | StartOwed::ChallengeClosed { .. }
            | StartOwed::ChallengeWithdrawn { .. }
            | StartOwed::NoThread { .. }
            | StartOwed::Title { .. } => Ok(()),
        }
    }
}

fn challenger_side(challenge: &Challenge, game: &Game) -> Color {
    game.side_of(challenge.challenger.id).unwrap_or(Color::White)
}

impl Commit<'_, '_> {
    /// Tells a challenge's message, which may still be on its way, which game has come of it.
    pub fn note_taken(&mut self, challenge: &Challenge, game: &Game) -> Result<(), StoreError> {
        for mut entry in self.outbox_of(challenge.place)? {
            if let Owed::Start(StartOwed::Challenge { id, taken, .. }) = &mut entry.owed
                && *id == challenge.id
            {
                *taken = Some((game.id, challenger_side(challenge, game)));
                self.rewrite_outbox_entry(&entry)?;
            }
        }
        Ok(())
    }

    /// Gives a challenge's message to its game, if that waits for a thread, and returns whether it does.
    fn hand_to_thread(&mut self, place: Place, id: ChallengeId, message: MessageId) -> Result<bool, StoreError> {
        for mut entry in self.outbox_of(place)? {
            if let Owed::Start(StartOwed::Thread { game, .. }) = &mut entry.owed
                && let Some(challenge) = game.challenge.as_mut().filter(|challenge| challenge.id == id)
            {
                challenge.message = Some(message);
                return self.rewrite_outbox_entry(&entry).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Makes a challenge's message the line that will tell how the game in its thread has ended.
    fn note_signpost(&mut self, place: Place, id: GameId, message: MessageId) -> Result<(), StoreError> {
        let is_in_thread = |game: &Game| game.play.is_ongoing() && game.place != place;
        let Some(old) = self.game(place.server, id)?.filter(is_in_thread) else { return Ok(()) };
        self.save_changed(&old, |game| game.presentation_mut().signpost = Some((place.channel, message)))
    }

    /// Returns the thread that was opened, unless somebody has started a game in it already.
    fn free_thread(&self, place: Place, sent: Sent) -> Result<Option<ChannelId>, StoreError> {
        let Sent::Thread(channel) = sent else { return Ok(None) };
        let is_busy = self.is_busy(Place { channel, ..place })?;
        Ok((!is_busy).then_some(channel))
    }

    fn give_up_thread(
        &mut self,
        place: Place,
        parent: ChannelId,
        game: Box<NewGame>,
        is_late: bool,
    ) -> Result<(), StoreError> {
        if let Some(id) = game.id {
            self.release_game_id(place.server, id);
        }
        // The challenge's buttons are still there, so it can be accepted again.
        if let Some(challenge) = &game.challenge {
            self.put_challenge(challenge)?;
        }
        // A request tells its asker by itself.
        if is_late { self.owe(place, StartOwed::NoThread { parent, game }) } else { Ok(()) }
    }
}
