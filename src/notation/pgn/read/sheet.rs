//! One game as it was written down, and what came of playing it out.

use super::{Damage, Flaw, Note, Tag, Variation, play, score, start};
use crate::notation::letters::Alphabet;
use crate::notation::pgn::Score;
use crate::notation::position::{Found, Placement};
use crate::rules::{Color, History, Position, Variant};

/// A score sheet holds a game's tags, main line and variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub tags: Vec<(Tag, String)>,
    /// The moves have a space between them.
    pub moves: String,
    /// This is the result as it stood after the moves.
    pub score: Option<Score>,
    pub damage: Option<Damage>,
    pub checked: Option<Checked>,
    pub notes: Vec<Note>,
    pub variations: Vec<Variation>,
}

/// Holds what [`Sheet::check`] found, so that it need not be found again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Checked {
    Sound {
        alphabet: Alphabet,
    },
    /// Play stops in this position, after so many plies.
    Stops {
        alphabet: Alphabet,
        plies: usize,
        position: Box<Position>,
    },
    TwoAlphabets,
}

impl Sheet {
    /// Estimates how many bytes it takes to keep.
    pub fn size(&self) -> usize {
        self.bare_size() + self.notes_size() + self.variations_size()
    }

    pub(super) fn bare_size(&self) -> usize {
        64 + self.moves.len() + self.tags.iter().map(|(_, value)| value.len()).sum::<usize>()
    }

    pub(super) fn variations_size(&self) -> usize {
        self.variations.iter().map(Variation::size).sum()
    }

    /// Drops the last variations, and then the last comments, until it takes at most so many bytes or has none.
    pub fn shrink_to(&mut self, bytes: usize) {
        let mut size = self.size();
        while size > bytes
            && let Some(less) =
                self.variations.pop().map(|it| it.size()).or_else(|| self.notes.pop().map(|it| it.size()))
        {
            size -= less;
        }
    }

    pub(super) fn notes_size(&self) -> usize {
        self.notes.iter().map(Note::size).sum()
    }

    pub fn variant(&self) -> Variant {
        self.start().map(|start| start.variant).unwrap_or_default()
    }

    /// Returns a tag's value, unless it only says that it is unknown.
    pub fn tag(&self, tag: Tag) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(name, _)| *name == tag)?;
        Some(value.trim()).filter(|value| value.contains(|sign| !matches!(sign, '?' | '.' | '-')))
    }

    pub fn set_tag(&mut self, tag: Tag, value: String) {
        self.tags.retain(|(name, _)| *name != tag);
        self.tags.push((tag, value));
    }

    /// Returns the side that its author wants at the bottom.
    pub fn orientation(&self) -> Option<Color> {
        let side = self.tag(Tag::Orientation)?;
        Color::ALL.into_iter().find(|color| side.eq_ignore_ascii_case(color.pick("white", "black")))
    }

    pub fn rating(&self, color: Color) -> Option<u16> {
        self.tag(color.pick(Tag::WhiteElo, Tag::BlackElo))?.parse().ok().filter(|&rating| rating > 0)
    }

    /// Returns the note on the position after so many plies of a line.
    pub fn note(&self, line: usize, plies: usize) -> Option<&Note> {
        self.variation(line).map_or(&self.notes, |it| &it.notes).iter().find(|note| note.plies == plies)
    }

    pub fn score(&self) -> Score {
        let tagged = || score::tagged(self.tag(Tag::Result)?);
        self.score.filter(|&score| score != Score::Unfinished).or_else(tagged).unwrap_or(Score::Unfinished)
    }

    /// Tells whether its FEN gives a right to castle that the pieces cannot have.
    pub fn drops_castling(&self) -> bool {
        self.start().is_ok_and(|start| start.dropped_castling)
    }

    /// Returns the pieces of a chapter that has no moves and could not be played, as lessons have them.
    pub fn diagram(&self) -> Option<Placement> {
        let fen = self.tag(Tag::Fen).filter(|_| self.moves.is_empty() && self.damage.is_none())?;
        // An empty board with no comment has nothing to show.
        start::diagram(self.tag(Tag::Variant), fen).filter(|it| it.board.occupied().any() || !self.notes.is_empty())
    }

    /// Plays the game in each alphabet that it may be in, and notes how that went.
    pub fn check(&mut self) {
        let Ok(start) = self.start() else { return };
        self.checked = Some(match play::in_likeliest(start.position, &self.words()) {
            None => Checked::TwoAlphabets,
            Some((alphabet, played)) => match self.numbered(played).err().as_ref().and_then(Flaw::before) {
                None => Checked::Sound { alphabet },
                Some(before) => {
                    Checked::Stops { alphabet, plies: before.ply_count(), position: Box::new(*before.current()) }
                }
            },
        });
    }

    /// Plays the main line to its end, past any draw by rule.
    pub fn play(&self) -> Result<History, Flaw> {
        let start = self.start()?.position;
        let words = self.words();
        self.numbered(match self.checked {
            None => play::in_likeliest(start, &words).ok_or(Flaw::Letters)?.1,
            Some(Checked::Sound { alphabet } | Checked::Stops { alphabet, .. }) => play::play(start, &words, alphabet),
            Some(Checked::TwoAlphabets) => Err(Flaw::Letters),
        })
    }

    /// A checked sheet replays nothing for this, so the flaw's history starts at the bad move.
    pub fn flaw(&self) -> Option<Flaw> {
        match &self.checked {
            Some(Checked::Sound { .. }) => None,
            Some(Checked::Stops { alphabet, plies, position }) => {
                let bad = self.moves.split_whitespace().nth(*plies);
                self.numbered(play::play(**position, bad.as_slice(), *alphabet)).err()
            }
            None if self.diagram().is_some() => None,
            Some(Checked::TwoAlphabets) | None => self.play().err(),
        }
    }

    pub(super) fn words(&self) -> Vec<&str> {
        self.moves.split_whitespace().collect()
    }

    /// Returns where the game starts. It also fails if none of the moves can be trusted.
    fn start(&self) -> Result<Found, Flaw> {
        let start = start::read(self.tag(Tag::Variant), self.tag(Tag::Fen), &self.moves)?;
        match self.damage {
            None | Some(Damage::Number(_)) => Ok(start),
            Some(damage) => Err(Flaw::Damaged(damage)),
        }
    }

    fn numbered(&self, played: Result<History, Flaw>) -> Result<History, Flaw> {
        match (played?, self.damage) {
            (history, Some(Damage::Number(found))) => Err(Flaw::Number { before: Box::new(history), found }),
            (history, _) => Ok(history),
        }
    }
}
