//! What is owed, as it stands when it is sent.

use crate::club::{Commit, Invitation, NewThread, QuestionScene, Scene, TournamentScene};
use crate::model::events::Bulletin;
use crate::model::people::{Ruling, ServerSettings};
use crate::model::play::{Answer, Nudge, Offer, Player};
use crate::model::puzzles::Daily;
use crate::model::{Ballot, Closing, Counted, GameId, MessageId, NewGame, OutboxEntry, Owed, Poll, Venue};
use crate::store::StoreError;

#[derive(Debug)]
pub enum News {
    Board(Box<Scene>),
    Reminder(Box<Scene>),
    Nudge(Box<Scene>, Nudge),
    Resumed(Box<Scene>),
    Offer(Box<Scene>, Offer),
    OfferClosed {
        scene: Box<Scene>,
        offer: Offer,
        answer: Option<Answer>,
        message: MessageId,
    },
    BoardChanged(Box<Scene>, MessageId),
    Challenge(Box<Invitation>, Venue),
    ChallengeAccepted {
        invitation: Box<Invitation>,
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
    ChallengeWithdrawn {
        server: ServerSettings,
        server_locale: String,
        message: MessageId,
    },
    Thread(Box<NewThread>),
    NoThread(Box<NewThread>),
    Removal(MessageId),
    Retirement(MessageId),
    Signpost(Box<Scene>, MessageId),
    Bulletin(Box<TournamentScene>, Bulletin, Option<MessageId>),
    Archiving,
    Ruling(Box<Ruling>, ServerSettings),
    /// After so many plies.
    Tally(Box<Scene>, usize, Ballot),
    Question(Box<QuestionScene>, MessageId),
    Daily(Box<Daily>, ServerSettings, Option<MessageId>),
}

impl News {
    pub fn board(&self) -> Option<&Scene> {
        if let News::Board(scene) = self { Some(scene) } else { None }
    }

    pub fn into_board(self) -> Option<Box<Scene>> {
        if let News::Board(scene) = self { Some(scene) } else { None }
    }

    pub fn is_move(&self) -> bool {
        self.board().is_some_and(|scene| scene.game.has_just_moved())
    }

    /// Nothing, if events have overtaken it.
    pub(super) fn of(entry: &OutboxEntry, commit: &Commit) -> Result<Option<News>, StoreError> {
        let server = entry.place.server;
        let scene = |id: GameId| {
            let game = match commit.saved.as_ref().filter(|game| (game.place.server, game.id) == (server, id)) {
                Some(game) => Some(game.clone()),
                None => commit.game(server, id)?,
            };
            game.map(|game| Scene::of(game, commit, commit.now).map(Box::new)).transpose()
        };
        let scene_at =
            |id: GameId, revision: u32| scene(id).map(|scene| scene.filter(|scene| scene.game.revision() == revision));
        let invitation = |challenge| Invitation::of(challenge, commit, commit.now).map(Box::new);
        let thread = |game: Box<NewGame>, parent| NewThread::of(*game, entry.place, parent, commit).map(Box::new);
        Ok(match entry.owed.clone() {
            Owed::Board { game, .. } => scene(game)?.map(News::Board),
            Owed::Reminder { game, revision } => scene_at(game, revision)?.map(News::Reminder),
            Owed::Resumed { game, revision } => scene_at(game, revision)?.map(News::Resumed),
            Owed::Offer { game, offer } => scene(game)?.and_then(|scene| {
                let offer = scene.game.standing_offer(offer.number)?;
                Some(News::Offer(scene, offer))
            }),
            Owed::OfferClosed { game, offer, answer, message } => {
                scene(game)?.map(|scene| News::OfferClosed { scene, offer, answer, message })
            }
            Owed::BoardChanged { game, revision, message } => {
                scene_at(game, revision)?.map(|scene| News::BoardChanged(scene, message))
            }
            Owed::ChallengeWithdrawn { message, server_locale } => {
                Some(News::ChallengeWithdrawn { server: commit.server_settings(server)?, server_locale, message })
            }
            Owed::Challenge { id, venue, .. } => {
                commit.challenge(server, id)?.map(invitation).transpose()?.map(|it| News::Challenge(it, venue))
            }
            Owed::ChallengeClosed { challenge, how } => {
                let Some(message) = challenge.message else { return Ok(None) };
                let invitation = invitation(*challenge)?;
                match how {
                    Closing::Accepted(game) => {
                        scene(game)?.map(|scene| News::ChallengeAccepted { invitation, scene, message })
                    }
                    Closing::Declined(by) => Some(News::ChallengeDeclined { invitation, by, message }),
                    Closing::Expired => Some(News::ChallengeExpired { invitation, message }),
                }
            }
            Owed::Thread { parent, game, is_announcement, .. } => {
                Some(News::Thread(Box::new(NewThread { is_announcement, ..*thread(game, parent)? })))
            }
            Owed::NoThread { parent, game } => Some(News::NoThread(thread(game, parent)?)),
            Owed::Removal { message } => Some(News::Removal(message)),
            Owed::Retirement { message } => Some(News::Retirement(message)),
            Owed::Signpost { game, message } => scene(game)?.map(|scene| News::Signpost(scene, message)),
            Owed::Bulletin { tournament, bulletin, message, .. } => {
                let scene =
                    commit.tournament(server, tournament)?.map(|it| TournamentScene::of(it, commit, commit.now));
                scene.transpose()?.map(|scene| News::Bulletin(Box::new(scene), bulletin, message))
            }
            Owed::Tally { game, plies, ballot } => scene(game)?.map(|scene| News::Tally(scene, plies, ballot)),
            Owed::Recount(Counted::Voters(Poll::Game(game))) => match commit.board(server, game)? {
                Some((message, revision)) => scene_at(game, revision)?
                    .filter(|it| it.game.open_vote().is_some())
                    .map(|it| News::BoardChanged(it, message)),
                None => None,
            },
            Owed::Recount(Counted::Voters(Poll::Question(id))) => {
                let scene = commit.question(server, id)?.map(|it| QuestionScene::of(it, commit)).transpose()?;
                scene.and_then(|it| it.question.message.map(|message| News::Question(Box::new(it), message)))
            }
            owed @ (Owed::DailyPuzzle | Owed::Recount(Counted::Solvers)) => {
                let (daily, settings) = (commit.daily(server)?, commit.server_settings(server)?);
                daily.and_then(|daily| {
                    let message = daily.latest.as_ref().filter(|post| post.place == entry.place)?.message;
                    let is_due = message.is_none() == (owed == Owed::DailyPuzzle);
                    is_due.then(|| News::Daily(Box::new(daily), settings, message))
                })
            }
            Owed::Archiving => Some(News::Archiving),
            Owed::Ruling(ruling) => Some(News::Ruling(ruling, commit.server_settings(server)?)),
            Owed::Nudge { game, revision, nudge } => {
                let wants_pings = |scene: &Scene| scene.viewer().pings;
                scene_at(game, revision)?.filter(|scene| wants_pings(scene)).map(|scene| News::Nudge(scene, nudge))
            }
        })
    }
}
