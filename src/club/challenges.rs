//! Making and answering challenges.

use std::sync::PoisonError;

use super::{Asker, Club, Error, Invitation, Scene, games};
use crate::game::{Challenge, ChallengeId, ChannelId, MessageId, Now, Refusal, ServerId, Terms};
use crate::store::{Reader, StoreError};

/// One person's sole right to answer a challenge. It lasts while a thread is made, which no commit can wait for.
pub struct Claim<'a> {
    club: &'a Club,
    id: ChallengeId,
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.club.claimed.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.id);
    }
}

impl Asker {
    /// An open challenge here, with colours by lot.
    pub fn challenge(&self, id: ChallengeId, terms: Terms, now: Now) -> Challenge {
        Challenge {
            id,
            place: self.place,
            server_locale: self.server_locale.clone(),
            challenger: self.player.clone(),
            opponent: None,
            color: None,
            terms,
            wants_thread: false,
            rematch_of: None,
            made: now.moment,
            message: None,
        }
    }
}

impl Club {
    /// What it takes to show a challenge, made or not.
    pub async fn invitation(&self, challenge: Challenge) -> Result<Invitation, StoreError> {
        self.store.read(move |reader| Invitation::of(challenge, reader)).await
    }

    pub async fn challenge(&self, challenge: Challenge) -> Result<(), Error> {
        challenge.check()?;
        self.commit(move |writer, _| {
            if challenge.rematch_of.is_some()
                && let Some(first) = writer
                    .challenges(challenge.place.server)?
                    .iter()
                    .find(|other| other.rematch_of == challenge.rematch_of)
            {
                return Err(Refusal::RematchPending { challenge: first.id, by: first.challenger.id }.into());
            }
            Ok(writer.put_challenge(&challenge)?)
        })
        .await
    }

    /// Remembers the message that shows a challenge, to say there when it expires.
    pub async fn note_challenge_message(&self, server: ServerId, id: ChallengeId, message: MessageId) {
        let noted = self.store.write_soon(move |writer| match writer.challenge(server, id)? {
            Some(challenge) => writer.put_challenge(&Challenge { message: Some(message), ..challenge }),
            None => Ok(()),
        });
        if let Err(error) = noted.await {
            tracing::warn!(%error, "a challenge will keep its buttons when it expires");
        }
    }

    /// The first half of accepting: if the asker may, nobody else can answer until the claim is dropped.
    pub async fn claim_challenge(&self, asker: &Asker, id: ChallengeId) -> Result<(Invitation, Claim<'_>), Error> {
        let server = asker.place.server;
        let invitation = self
            .store
            .read(move |reader| Ok::<_, Error>(Invitation::of(pending(reader, server, id)?, reader)?))
            .await?;
        invitation.challenge.check_accept(asker.player.id, self.clock.now())?;
        Ok((invitation, self.claim_id(id)?))
    }

    /// The second half: starts the game in `channel`.
    pub async fn accept(&self, asker: &Asker, claim: &Claim<'_>, channel: ChannelId) -> Result<Scene, Error> {
        let (asker, id, lot) = (asker.clone(), claim.id, games::lot());
        self.commit(move |writer, now| {
            let challenge = pending(writer, asker.place.server, id)?;
            writer.remove_challenge(&challenge);
            games::start(writer, &asker, channel, challenge.seats(&asker.player, lot), &challenge.terms, now)
        })
        .await
    }

    /// Turns a challenge down or, for its challenger, takes it back.
    pub async fn decline(&self, asker: &Asker, id: ChallengeId) -> Result<Invitation, Error> {
        let (server, user) = (asker.place.server, asker.player.id);
        self.store.read(move |reader| Ok::<_, Error>(pending(reader, server, id)?.check_decline(user)?)).await?;
        let _claim = self.claim_id(id)?;
        self.commit(move |writer, _| {
            let challenge = pending(writer, server, id)?;
            writer.remove_challenge(&challenge);
            Ok(Invitation::of(challenge, writer)?)
        })
        .await
    }

    fn claim_id(&self, id: ChallengeId) -> Result<Claim<'_>, Refusal> {
        let is_free = self.claimed.lock().unwrap_or_else(PoisonError::into_inner).insert(id);
        if is_free { Ok(Claim { club: self, id }) } else { Err(Refusal::ChallengeGone) }
    }
}

fn pending(reader: &Reader, server: ServerId, id: ChallengeId) -> Result<Challenge, Error> {
    Ok(reader.challenge(server, id)?.ok_or(Refusal::ChallengeGone)?)
}
