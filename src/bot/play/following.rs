//! Keeping a game's private messages up to date, and its public board in place where that is enough.

use futures_util::future::{join, join_all};

use super::views::picker::PickerStep;
use super::views::private_board;
use crate::bot::delivery::{Change, Handle};
use crate::bot::i18n::language;
use crate::bot::play::views;
use crate::bot::shared::Bot;
use crate::bot::shared::audience::{Audience, MOST_ONLOOKERS, PremoveNote, PrivateBoard};
use crate::club::Scene;
use crate::model::play::Game;
use crate::model::{MessageId, Reach};

impl Bot {
    /// Shows a new board to those who follow the game in private.
    pub async fn show_audience(&self, scene: &Scene) {
        if let Some(audience) = self.audiences.get(&scene.game) {
            Box::pin(async { self.catch_up(&mut *audience.lock().await, scene).await }).await;
        }
    }

    /// Does as [`Bot::show_audience`]. If the player to move has then seen the board, it also edits the public one and
    /// returns its id.
    pub async fn show_in_place(&self, scene: &Scene) -> Option<MessageId> {
        let game = &scene.game;
        let audience = self.audiences.get(&scene.game)?;
        let mut audience = audience.lock().await;
        self.catch_up(&mut audience, scene).await;
        let player = game.seats[scene.viewing_side()].user().filter(|_| game.play.is_ongoing())?;
        audience.boards.iter().find(|board| board.viewer.user == player)?;
        let id = self.club.public_board(game).await.ok()??;
        if audience.revision > game.revision {
            // A later board has overtaken it.
            return Some(id);
        }
        let edit = Change::Edit(Box::new(views::board::in_place(scene, self.hearing(), language::of_game(scene))));
        let channel = (scene.reach != Reach::Guest).then_some(game.place.channel);
        self.delivery.change(channel, id, &edit).await.ok()?.then_some(id)
    }

    /// Keeps a private board, and removes that person's last. Returns whether the game has moved on meanwhile.
    pub async fn keep_private_board(&self, game: &Game, board: PrivateBoard) -> bool {
        let Some(audience) = self.audiences.gather(game) else { return false };
        let mut audience = audience.lock().await;
        let is_onlooker = |other: &&PrivateBoard| game.color_of(other.viewer.user).is_none();
        let last = audience.boards.extract_if(.., |other| other.viewer.user == board.viewer.user).next();
        if audience.boards.iter().filter(is_onlooker).count() >= MOST_ONLOOKERS {
            let first = audience.boards.iter().position(|other| is_onlooker(&other));
            first.map(|first| audience.boards.remove(first));
        }
        let is_behind = audience.revision > board.revision;
        let message = board.message;
        audience.boards.push(board);
        drop(audience);
        if let Some(last) = last.filter(|last| last.message != message || message.is_none()) {
            self.remove_private(&last.handle).await;
        }
        is_behind
    }

    /// Keeps the note of a premove, and removes the last.
    pub async fn keep_premove_note(&self, game: &Game, note: PremoveNote) {
        let Some(audience) = self.audiences.gather(game) else { return };
        let last = audience.lock().await.premove.replace(note);
        if let Some(last) = last {
            self.remove_private(&last.handle).await;
        }
    }

    pub async fn forget_premove_note(&self, game: &Game) {
        if let Some(audience) = self.audiences.get(game) {
            audience.lock().await.premove = None;
        }
    }

    /// Brings the private messages up to date. One that cannot be edited is given up, and its owner gets the usual
    /// public board.
    async fn catch_up(&self, audience: &mut Audience, scene: &Scene) {
        let revision = scene.game.revision;
        let show = async |board: PrivateBoard| {
            if board.revision < revision && board.handle.is_live() {
                let message = private_board::show(scene, &board.viewer, PickerStep::Piece);
                self.delivery.change_by(&board.handle, Change::Edit(Box::new(message))).await.ok()?;
            }
            board.handle.is_live().then(|| PrivateBoard { revision: revision.max(board.revision), ..board })
        };
        let boards = std::mem::take(&mut audience.boards);
        let note = audience.premove.take();
        let (boards, note) = join(join_all(boards.into_iter().map(show)), self.follow_premove(note, &scene.game)).await;
        let boards = boards.into_iter().flatten().collect();
        *audience = Audience { boards, premove: note, revision: revision.max(audience.revision) };
        if !scene.game.play.is_ongoing() {
            self.audiences.dismiss(&scene.game);
        }
    }

    /// The note shows what is left of a line, and goes once nothing is.
    async fn follow_premove(&self, note: Option<PremoveNote>, game: &Game) -> Option<PremoveNote> {
        let note = note.filter(|note| note.handle.is_live())?;
        if note.revision >= game.revision {
            return Some(note);
        }
        if game.premoves.of(note.side).is_some() {
            let edit = Change::Edit(Box::new(views::premove::show(game, note.side, note.words)));
            self.delivery.change_by(&note.handle, edit).await.ok()?;
            return Some(PremoveNote { revision: game.revision, ..note });
        }
        if game.premoves.dropped == Some(note.side) {
            // This is said in a new message, since the note may have scrolled away.
            self.delivery.follow_up_by(&note.handle, views::premove::show(game, note.side, note.words)).await.ok()?;
        }
        self.remove_private(&note.handle).await;
        None
    }

    async fn remove_private(&self, handle: &Handle) {
        if handle.is_live() {
            // Its owner may have dismissed it.
            self.delivery.change_by(handle, Change::Delete).await.ok();
        }
    }
}
