//! `/challenge`, and its buttons.

use serenity::all::User;

use super::Context;
use crate::bot::discord::{RestError, code};
use crate::bot::failure::{Failure, Handled};
use crate::bot::permissions::NoThread;
use crate::bot::visit::Visit;
use crate::bot::{language, views};
use crate::club::{self, Venue};
use crate::game::{Challenge, ChallengeId, ChannelId, Refusal, ServerId, Terms, UserId};
use crate::notation::fen;
use crate::rules::{Color, Position, Variant};

/// Discord sends a choice as its place in this list, so the order is fixed.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum ColorChoice {
    Random,
    White,
    Black,
}

impl ColorChoice {
    pub fn color(self) -> Option<Color> {
        match self {
            ColorChoice::Random => None,
            ColorChoice::White => Some(Color::White),
            ColorChoice::Black => Some(Color::Black),
        }
    }
}

#[poise::command(slash_command)]
pub async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    color: Option<ColorChoice>,
    fen: Option<String>,
    thread: Option<bool>,
) -> Handled {
    let visit = context.data();
    if opponent.as_ref().is_some_and(|user| user.bot || user.system) {
        return Err(Refusal::BotChallenged.into());
    }
    if visit.asker.place.server == ServerId::DIRECT {
        return Err(Refusal::NobodyToChallenge.into());
    }
    let variant = Variant::Standard;
    let start = fen.map_or(Ok(Position::standard()), |text| fen::read(&text, variant)).map_err(Refusal::BadFen)?;
    let now = visit.club().clock().now();
    let challenge = Challenge {
        id: ChallengeId(visit.id.get()),
        place: visit.asker.place,
        server_locale: visit.asker.server_locale.clone(),
        challenger: visit.asker.player.clone(),
        opponent: opponent.map(|user| UserId(user.id.get())),
        color: color.and_then(ColorChoice::color),
        terms: Terms { variant, start },
        wants_thread: thread.unwrap_or(false),
        made: now.moment,
        message: None,
    };
    challenge.check()?;
    let invitation = visit.club().invitation(challenge.clone()).await?;
    let venue = invitation.venue(visit.room.is_thread());
    if venue != Venue::Here {
        visit.room.thread_parent().map_err(|obstacle| Failure::NoThread(venue, obstacle))?;
    }
    visit.club().challenge(challenge.clone()).await?;
    let message = views::challenge::invitation(&challenge, venue, visit.room, now, language::of_challenge(&invitation));
    if let Some(message) = visit.send(message, true).await? {
        visit.club().note_challenge_message(challenge.place.server, challenge.id, message).await;
    }
    Ok(())
}

pub async fn accept(visit: &Visit, id: ChallengeId) -> Handled {
    let (invitation, claim) = visit.club().claim_challenge(&visit.asker, id).await?;
    let (challenge, words) = (&invitation.challenge, language::of_challenge(&invitation));
    let mut venue = invitation.venue(visit.room.is_thread());
    let scene = loop {
        let channel = match venue {
            Venue::Here => challenge.place.channel,
            _ => {
                open_thread(visit, venue, &views::challenge::thread_name(challenge, &visit.asker.player, words)).await?
            }
        };
        match visit.club().accept(&visit.asker, &claim, channel).await {
            // Another challenge was accepted here this very moment.
            Err(club::Error::Refused(Refusal::ChannelBusy)) if venue == Venue::Here => venue = Venue::ThreadAsBusy,
            accepted => break accepted?,
        }
    };
    drop(claim);
    visit
        .update_and_show(
            views::challenge::accepted(challenge, &visit.asker.player, &scene.game, language::of_game(&scene)),
            &scene,
        )
        .await;
    Ok(())
}

pub async fn decline(visit: &Visit, id: ChallengeId) -> Handled {
    let invitation = visit.club().decline(&visit.asker, id).await?;
    Ok(visit
        .update(views::challenge::declined(
            &invitation.challenge,
            &visit.asker.player,
            language::of_challenge(&invitation),
        ))
        .await?)
}

async fn open_thread(visit: &Visit, venue: Venue, name: &str) -> Result<ChannelId, Failure> {
    let parent = visit.room.thread_parent().map_err(|obstacle| Failure::NoThread(venue, obstacle))?;
    visit.acknowledge().await?;
    visit.bot.courier.open_thread(parent, name).await.map_err(|error| match error {
        RestError::Refused { code: code::TOO_MANY_THREADS, .. } => Failure::NoThread(venue, NoThread::TooMany),
        RestError::Refused { status: 403, .. } => Failure::NoThread(venue, NoThread::FORBIDDEN),
        // A post in a forum looks like any other thread until Discord is asked for one beside it.
        RestError::Refused { status: 400, .. } => Failure::NoThread(venue, NoThread::KindOfChannel),
        other => other.into(),
    })
}
