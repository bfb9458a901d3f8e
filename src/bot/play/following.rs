//! Keeping a game's private messages up to date, and its public board in place where that is enough.

use std::sync::Arc;

use super::views::picker::PickerStep;
use super::views::private_board;
use crate::bot::delivery::{Change, Delivery, Handle};
use crate::bot::i18n::language;
use crate::bot::play::views;
use crate::bot::shared::Bot;
use crate::bot::shared::audience::{Audience, MOST_ONLOOKERS, PremoveNote, PrivateBoard};
use crate::club::Scene;
use crate::model::play::Game;
use crate::model::{MessageId, Reach, RequestId};

impl Bot {
    /// Shows a new board to those who follow the game in private. It waits only for the player to move.
    pub async fn show_audience(&self, scene: &Scene) {
        if let Some(audience) = self.audiences.get(&scene.game) {
            Box::pin(async { self.catch_up(&mut *audience.lock().await, scene).await }).await;
        }
    }

    /// Does as [`Bot::show_audience`]. If the player to move has then seen the board, it also edits the public one and
    /// returns its id.
    pub async fn show_in_place(&self, scene: &Scene) -> Option<MessageId> {
        let game = &scene.game;
        // Where the bot cannot post by itself, it could not ping a player who has looked away.
        if scene.reach != Reach::Full && game.computer().is_none() {
            return None;
        }
        let audience = self.audiences.get(&scene.game)?;
        let mut audience = audience.lock().await;
        self.catch_up(&mut audience, scene).await.then_some(())?;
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
        let is_onlooker = |other: &&Arc<PrivateBoard>| game.color_of(other.viewer.user).is_none();
        let last = audience.boards.extract_if(.., |other| other.viewer.user == board.viewer.user).next();
        if audience.boards.iter().filter(is_onlooker).count() >= MOST_ONLOOKERS {
            let first = audience.boards.iter().position(|other| is_onlooker(&other));
            first.map(|first| audience.boards.remove(first));
        }
        let is_behind = audience.revision > game.revision;
        let message = board.message;
        audience.boards.push(Arc::new(board));
        drop(audience);
        if let Some(last) = last.filter(|last| last.message != message || message.is_none()) {
            remove_private(&self.delivery, &last.handle).await;
        }
        is_behind
    }

    /// Keeps the note of a premove, and revises the others.
    pub async fn keep_premove_note(&self, game: &Game, note: PremoveNote) {
        let Some(audience) = self.audiences.gather(game) else { return };
        let mut audience = audience.lock().await;
        self.revise_notes(&mut audience, game);
        audience.notes.push(note);
    }

    /// Forgets the note whose button has cancelled its premove, and revises the others.
    pub async fn forget_premove_note(&self, game: &Game, own: Option<RequestId>) {
        let Some(audience) = self.audiences.get(game) else { return };
        let mut audience = audience.lock().await;
        audience.notes.retain(|note| note.own != own);
        self.revise_notes(&mut audience, game);
    }

    /// Removes a list of all premoves and each note whose own are gone, and has the others show what is queued now.
    fn revise_notes(&self, audience: &mut Audience, game: &Game) {
        let is_outdated = |note: &mut PremoveNote| note.own.is_none() || !game.premoves.has(note.side, note.own);
        for note in audience.notes.extract_if(.., is_outdated) {
            let delivery = Arc::clone(&self.delivery);
            tokio::spawn(async move { remove_private(&delivery, &note.handle).await });
        }
        for note in audience.notes.iter().filter(|note| note.handle.is_live()) {
            let edit = Change::Edit(Box::new(views::premove::show(game, note.side, note.own, note.words)));
            let delivery = Arc::clone(&self.delivery);
            let handle = note.handle.clone();
            tokio::spawn(async move { delivery.change_by(&handle, edit).await.ok() });
        }
    }

    /// Brings the private messages up to date, and returns whether the player to move has seen the board. The others
    /// are edited in tasks of their own, since a turn begins when this returns.
    async fn catch_up(&self, audience: &mut Audience, scene: &Scene) -> bool {
        let game = &scene.game;
        audience.revision = audience.revision.max(game.revision);
        audience.boards.retain(|board| board.is_followed());
        self.follow_premoves(&mut audience.notes, game);
        if !game.play.is_ongoing() {
            self.audiences.dismiss(game);
        }
        let player = game.seats[scene.viewing_side()].user().filter(|_| game.play.is_ongoing());
        let (own, others): (Vec<_>, Vec<_>) = audience.boards.iter().partition(|it| Some(it.viewer.user) == player);
        let mut shared = None;
        for board in others {
            let scene = Arc::clone(shared.get_or_insert_with(|| Arc::new(scene.clone())));
            let delivery = Arc::clone(&self.delivery);
            let board = Arc::clone(board);
            tokio::spawn(async move { show_private(&delivery, &board, &scene).await });
        }
        match own.first() {
            Some(board) => show_private(&self.delivery, board, scene).await,
            None => false,
        }
    }

    /// A note shows what is left of its lines, and goes once nothing is.
    fn follow_premoves(&self, notes: &mut Vec<PremoveNote>, game: &Game) {
        let mut dropped = game.premoves.dropped;
        notes.retain_mut(|note| {
            if note.revision >= game.revision || !note.handle.is_live() {
                return note.handle.is_live();
            }
            note.revision = game.revision;
            let stays = game.premoves.has(note.side, note.own);
            let tells_of_drop = dropped.take_if(|side| *side == note.side).is_some();
            let message = views::premove::show(game, note.side, note.own, note.words);
            let delivery = Arc::clone(&self.delivery);
            let handle = note.handle.clone();
            tokio::spawn(async move {
                if stays {
                    delivery.change_by(&handle, Change::Edit(Box::new(message))).await.ok();
                // A drop is told in a new message, since the note may have scrolled away.
                } else if !tells_of_drop || delivery.follow_up_by(&handle, message).await.is_ok() {
                    remove_private(&delivery, &handle).await;
                }
            });
            stays
        });
    }
}

/// Returns whether the board is up to date. One that cannot be edited is given up, and its owner gets the usual public
/// board.
async fn show_private(delivery: &Delivery, board: &PrivateBoard, scene: &Scene) -> bool {
    let revision = scene.game.revision;
    let mut shown = board.shown.lock().await;
    if shown.is_some_and(|shown| shown < revision) && board.handle.is_live() {
        let message = private_board::show(scene, &board.viewer, PickerStep::Piece);
        *shown = delivery.change_by(&board.handle, Change::Edit(Box::new(message))).await.ok().map(|()| revision);
    }
    shown.is_some() && board.handle.is_live()
}

async fn remove_private(delivery: &Delivery, handle: &Handle) {
    if handle.is_live() {
        // Its owner may have dismissed it.
        delivery.change_by(handle, Change::Delete).await.ok();
    }
}
