//! A message as the views describe it, whichever way it then reaches Discord.

use super::controls::Row;
use crate::model::{RoleId, UserId};
use crate::render::{Chart, Picture};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub content: String,
    /// Of the people mentioned in `content`, only these are notified.
    pub pings: Vec<UserId>,
    /// Of the roles mentioned there, only this one is.
    pub role_ping: Option<RoleId>,
    pub card: Option<Card>,
    pub file: Option<File>,
    /// These files, each a name and its contents, go with the first.
    pub more_files: Vec<(String, Vec<u8>)>,
    pub rows: Vec<Row>,
    pub private: bool,
    /// Discord has no mark for this. The playground is told, so that it can give back the line that was refused.
    pub is_refusal: bool,
}

/// An embed. It shows the message's file, if that is a picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub title: String,
    pub text: String,
    pub footer: String,
    pub tone: Tone,
}

/// The colour of a card's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain = 0xb5_88_63,
    Alert = 0xd9_3b_3b,
    Final = 0x62_99_24,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub body: Body,
    pub alt: String,
    /// The substitute is said instead where the bot may not attach files.
    pub substitute: String,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// A board is drawn on the way out, off the async threads.
    Board(Box<Picture>),
    Chart(Chart),
    Bytes(Vec<u8>),
}

impl Message {
    pub fn public(content: String) -> Message {
        Message { content, ..Message::default() }
    }

    pub fn private(content: String) -> Message {
        Message { content, private: true, ..Message::default() }
    }

    pub fn with_row(mut self, row: Row) -> Message {
        self.rows.push(row);
        self
    }

    pub fn without_file(mut self) -> Message {
        self.more_files.clear();
        if let Some(file) = self.file.take() {
            let text = self.card.as_mut().map_or(&mut self.content, |card| &mut card.text);
            *text = lines([text.clone(), file.substitute]);
        }
        self
    }

    /// Turns the card into text, for where the bot may not embed. A picture then shows as a plain attachment.
    pub fn without_card(mut self) -> Message {
        if let Some(card) = self.card.take() {
            self.content = lines([self.content, card.title, card.text]);
        }
        self
    }
}

/// Joins the lines that are not empty.
pub fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
