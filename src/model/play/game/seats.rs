//! Who plays a game: people, the computer, or a whole channel.

use super::Game;
use crate::model::UserId;
use crate::model::play::{Player, Seat};
use crate::rules::Color;

impl Game {
    pub fn mover(&self) -> &Seat {
        &self.seats[self.play.side_to_move()]
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.seats.people()
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color].user() == Some(user))
    }

    /// Returns the side that a person plays, alone or as one of the channel.
    pub fn side_of(&self, user: UserId) -> Option<Color> {
        self.color_of(user).or(self.channel_side())
    }

    pub fn channel_side(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| matches!(self.seats[color], Seat::Channel { .. }))
    }

    /// Returns the computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Color, u8)> {
        Color::ALL.into_iter().find_map(|color| match self.seats[color] {
            Seat::Computer { level, .. } => Some((color, level)),
            _ => None,
        })
    }

    pub fn awaits_computer(&self) -> bool {
        self.play.is_ongoing() && matches!(self.mover(), Seat::Computer { .. })
    }

    pub fn has_forgotten_player(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.seats[color] == Seat::Forgotten)
    }

    /// Brings a seat up to date, as when the computer has gained or lost Stockfish.
    pub fn reseat(&mut self, color: Color, seat: Seat) {
        self.parts.seats[color] = seat;
    }

    /// Notes a player's present name and language, and the server's language.
    pub fn recognise(&mut self, player: &Player, server_locale: &str) {
        server_locale.clone_into(&mut self.parts.presentation.server_locale);
        if let Some(color) = self.color_of(player.id) {
            self.reseat(color, Seat::Person(player.clone()));
        }
    }

    /// Makes a player anonymous, and returns their opponent.
    pub fn forget(&mut self, user: UserId) -> Option<UserId> {
        let color = self.color_of(user)?;
        self.make_anonymous(color);
        self.seats[!color].user()
    }

    /// Erases who played a side. Their rating goes too, since it would tell who they were.
    pub fn make_anonymous(&mut self, color: Color) {
        self.reseat(color, Seat::Forgotten);
        self.forget_lichess();
        if let Some(changes) = &mut self.parts.scoring.rating_changes {
            changes[color] = None;
        }
    }
}
