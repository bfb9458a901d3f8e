//! The private board, and the buttons that lead to a move.

use super::voting;
use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::{say, spoken};
use crate::bot::play::buttons::TurnId;
use crate::bot::play::views::picker::PickerStep;
use crate::bot::play::views::private_board::{self, Viewer};
use crate::bot::puzzles::commands::puzzles;
use crate::bot::request::Request;
use crate::bot::shared::audience::PrivateBoard;
use crate::bot::study::commands::diagram;
use crate::club::{Act, Notice, Scene, Vote, Which};
use crate::model::play::{Game, GameRefusal};
use crate::model::{GameId, MessageId, Poll, Refusal};

pub async fn open(request: &Request, turn: TurnId) -> Handled {
    let game = match turn {
        TurnId::Game { game, .. } => game,
        TurnId::Puzzle { revision } => {
            return Ok(request.reply(puzzles::picker(request, revision, PickerStep::Piece).await?).await?);
        }
        TurnId::Question(question) => return diagram::open(request, question).await,
    };
    let scene = request.club().scene(&request.asker, Which::Game(game)).await?;
    scene.game.play.check_ongoing()?;
    open_board(request, &scene).await
}

pub async fn open_board(request: &Request, scene: &Scene) -> Handled {
    let viewer = viewer(request, &scene.game, false).await?;
    let message = request.reply_for_id(private_board::show(scene, &viewer, PickerStep::Piece), true).await?;
    keep(request, scene, viewer, message).await;
    Ok(())
}

pub async fn flip(request: &Request, game: GameId, is_flipped: bool) -> Handled {
    let scene = request.club().scene(&request.asker, Which::Game(game)).await?;
    redraw(request, &scene, viewer(request, &scene.game, is_flipped).await?, PickerStep::Piece).await
}

pub async fn step(request: &Request, turn: TurnId, step: PickerStep) -> Handled {
    let (game, revision) = match turn {
        TurnId::Game { game, revision } => (game, revision),
        TurnId::Puzzle { revision } => {
            return Ok(request.update(puzzles::picker(request, revision, step).await?).await?);
        }
        TurnId::Question(question) => return diagram::step(request, question, step).await,
    };
    let scene = request.club().scene(&request.asker, Which::Game(game)).await?;
    let step = match request.asker.check_say(&scene.game, Some(revision)) {
        // The private board is out of date, and this press brings it up to date.
        Err(GameRefusal::OldBoard | GameRefusal::NotYourTurn(_) | GameRefusal::GameOver) if request.pressed_private => {
            PickerStep::Piece
        }
        checked => checked.map(|()| step)?,
    };
    redraw(request, &scene, viewer(request, &scene.game, false).await?, step).await
}

/// Plays a move, or votes for it, from a private board.
pub async fn tap(request: &Request, turn: TurnId, coordinates: String) -> Handled {
    let TurnId::Game { game, revision } = turn else { return Err(Failure::Outdated) };
    let notices = match pick(request, game, revision, coordinates.clone()).await {
        Err(Failure::Refused(Refusal::Game(GameRefusal::ByVote))) => {
            let vote = Vote::Picked { revision, coordinates };
            let (scene, _) = request.club().vote(&request.asker, Which::Game(game), vote).await?;
            return redraw(request, &scene, viewer(request, &scene.game, false).await?, PickerStep::Piece).await;
        }
        notices => notices?,
    };
    if let Some(scene) = notices.iter().find_map(|notice| notice.news.board())
        && let Err(error) = redraw(request, scene, viewer(request, &scene.game, false).await?, PickerStep::Piece).await
    {
        tracing::warn!(%error, "a private board was not updated");
    }
    request.publish_quietly(notices).await;
    Ok(())
}

/// Plays a move from a question, a hint or a puzzle.
pub async fn play(request: &Request, turn: TurnId, coordinates: String) -> Handled {
    let (game, revision) = match turn {
        TurnId::Game { game, revision } => (game, revision),
        TurnId::Puzzle { revision } => return puzzles::play(request, revision, coordinates).await,
        TurnId::Question(question) => return diagram::answer(request, question, coordinates).await,
    };
    let notices = match pick(request, game, revision, coordinates.clone()).await {
        Err(why) => {
            return voting::or_vote(request, Err(why), Which::Game(game), Vote::Picked { revision, coordinates }).await;
        }
        Ok(notices) => notices,
    };
    if !request.pressed_private {
        // The remark that was pressed is about to go, so the board is left to the outbox, as no reply to it.
        return Ok(request.acknowledge().await?);
    }
    let words = request.words().await;
    let game = notices.iter().find_map(|notice| Some(&notice.news.board()?.game));
    // A premove may have answered it already.
    let own = game.and_then(|game| {
        game.play.history.plies().rfind(|ply| game.seats[ply.before.turn()].user() == Some(request.user()))
    });
    let played = own.map(|ply| spoken::san(ply.before, ply.mv, words)).unwrap_or_default();
    request.try_update(Message::private(say!(words, "picker-done", move = played))).await;
    request.publish_quietly(notices).await;
    Ok(())
}

async fn pick(request: &Request, game: GameId, revision: u32, coordinates: String) -> Result<Vec<Notice>, Failure> {
    Ok(request.club().act(&request.asker, Which::Game(game), Act::PickedMove { revision, coordinates }).await?)
}

async fn viewer(request: &Request, game: &Game, is_flipped: bool) -> Result<Viewer, Failure> {
    let preferences = request.preferences().await.clone();
    let words = request.words().await;
    let vote = match game.open_vote() {
        Some(_) => request.club().own_vote(&request.asker, Poll::Game(game.id)).await?,
        None => None,
    };
    let vote = vote.map(|choice| (game.revision, choice));
    let is_afar = request.asker.place != game.place;
    Ok(Viewer { user: request.user(), preferences, words, is_flipped, is_afar, vote })
}

async fn redraw(request: &Request, scene: &Scene, viewer: Viewer, step: PickerStep) -> Handled {
    request.update(private_board::show(scene, &viewer, step)).await?;
    keep(request, scene, viewer, request.asker.pressed).await;
    Ok(())
}

/// Each press brings a fresh token, which keeps the board live.
async fn keep(request: &Request, scene: &Scene, viewer: Viewer, message: Option<MessageId>) {
    let game = &scene.game;
    let board = PrivateBoard { viewer, message, handle: request.handle(), shown: Some(game.revision).into() };
    if request.bot.keep_private_board(game, board).await
        && let Ok(latest) = request.club().scene(&request.asker, Which::Game(game.id)).await
    {
        request.bot.show_audience(&latest).await;
    }
    if request.asker.check_turn(game).is_ok()
        && let Err(error) = request.club().note_tap(game).await
    {
        tracing::warn!(%error, "a ping was not put off");
    }
}
