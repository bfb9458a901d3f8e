//! The lines that branch off a game. They are kept as they were written, and one is played only when it is looked at.

#[cfg(test)]
mod tests;

use std::iter;

use super::main_line::{MOST_COMMENTS, MainLine, WrittenMove};
use super::tokens::Token;
use super::{Checked, Flaw, MAX_PLIES, Note, Sheet, letters, play, shapes};
use crate::notation::letters::Alphabet;
use crate::rules::{History, Position};

/// A game keeps this many words and brackets of variations. A chapter on Lichess has at most 3,000 moves.
const MOST_TOKENS: usize = 12_000;
/// Lines are numbered in the order in which they were written, from this one.
pub const MAIN_LINE: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// It leaves the line with this number, which is lower than its own.
    pub parent: usize,
    /// This many plies of the game come before its first move.
    pub fork: usize,
    /// The moves have a space between them.
    pub moves: String,
    /// Their plies too are counted from the game's start.
    pub notes: Vec<Note>,
}

impl Variation {
    /// Estimates how many bytes it takes to keep.
    pub(super) fn size(&self) -> usize {
        64 + self.moves.len() + self.notes.iter().map(Note::size).sum::<usize>()
    }
}

/// A branch is a variation that has been played out.
#[derive(Debug)]
pub struct Branch {
    pub number: usize,
    pub parent: usize,
    pub fork: usize,
    /// The history runs from the game's start.
    pub history: History,
    /// Says why the history ends before the variation does.
    pub cut: Option<Flaw>,
}

impl Sheet {
    pub fn variation(&self, number: usize) -> Option<&Variation> {
        self.variations.get(number.checked_sub(1)?).filter(|variation| variation.parent < number)
    }

    /// Returns the variations, each with its number.
    pub fn numbered_variations(&self) -> impl Iterator<Item = (usize, &Variation)> {
        (MAIN_LINE + 1..).zip(&self.variations)
    }

    /// Plays a variation from the game's `main` line. Returns nothing unless at least its first move can be reached.
    pub fn branch(&self, main: &History, number: usize) -> Option<Branch> {
        let own = self.variation(number)?;
        let way = Vec::from_iter(iter::successors(Some(own), |line| self.variation(line.parent)));
        let mut history = main.clone();
        let mut cut = None;
        for line in way.into_iter().rev() {
            (line.fork <= history.ply_count()).then(|| history.truncate(line.fork))?;
            let played = self.play_variation(line, *history.current(), MAX_PLIES);
            for ply in play::reached(&played)?.plies() {
                history.push(ply.mv).then_some(())?;
            }
            cut = played.err();
        }
        (history.ply_count() > own.fork).then_some(Branch { number, parent: own.parent, fork: own.fork, history, cut })
    }

    /// Plays at most so many of a variation's moves from its fork, which `history` must pass through. Returns nothing
    /// if the first is no legal move, as in a remark in brackets.
    pub fn preview(&self, variation: &Variation, history: &History, plies: usize) -> Option<History> {
        let start = (variation.fork <= history.ply_count()).then(|| *history.position_after(variation.fork))?;
        play::reached(&self.play_variation(variation, start, plies)).filter(|it| it.ply_count() > 0).cloned()
    }

    fn play_variation(&self, variation: &Variation, start: Position, most: usize) -> Result<History, Flaw> {
        let words = Vec::from_iter(variation.moves.split_whitespace());
        // A main line of pawn moves does not show which language's letters the game is in.
        let alphabet = match self.checked {
            Some(Checked::Sound { alphabet } | Checked::Stops { alphabet, .. }) if letters::has_any(&self.words()) => {
                alphabet
            }
            _ => play::in_likeliest(start, &words).map_or(Alphabet::ENGLISH, |(alphabet, _)| alphabet),
        };
        play::play(start, &words[..most.min(words.len())], alphabet)
    }
}

/// Holds the variations whose brackets are open, the innermost last.
#[derive(Default)]
pub(super) struct OpenVariations<'a> {
    open: Vec<WrittenVariation<'a>>,
    tokens: usize,
}

#[derive(Default)]
pub(super) struct WrittenVariation<'a> {
    /// Holds the comments before the first move.
    preface: Vec<&'a str>,
    line: MainLine<'a>,
}

impl<'a> OpenVariations<'a> {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn open(&mut self) {
        self.open.push(WrittenVariation::default());
    }

    /// Ends the innermost variation, and hands it to the line that it was written in.
    pub fn close(&mut self, main: &mut MainLine<'a>) {
        let Some(mut closed) = self.open.pop() else { return };
        closed.line.settle();
        if !closed.line.written.is_empty() {
            self.tokens += 1;
            self.open.last_mut().map_or(main, |outer| &mut outer.line).variation(closed);
        }
    }

    /// Adds to the innermost variation.
    pub fn add(&mut self, token: Token<'a>) {
        let Some(WrittenVariation { preface, line }) = self.open.last_mut().filter(|_| self.tokens < MOST_TOKENS)
        else {
            return;
        };
        match token {
            Token::Number(number) => {
                line.settle();
                line.number(number);
            }
            // Words such as "better is" may come before the first move.
            Token::Word(word) if line.len() > 0 || shapes::is_move(word) || shapes::is_lone_piece(word) => {
                self.tokens += 1;
                line.word(word);
            }
            Token::Comment(comment) if line.len() > 0 => line.comment(comment),
            Token::Comment(comment) if preface.len() < MOST_COMMENTS => preface.push(comment),
            _ => {}
        }
    }
}

/// Lists the variations of a main line, and theirs.
pub(super) fn list(written: &[WrittenMove]) -> Vec<Variation> {
    let mut all = Vec::new();
    add_those_of(written, MAIN_LINE, 0, &mut all);
    all
}

fn add_those_of(written: &[WrittenMove], parent: usize, first: usize, all: &mut Vec<Variation>) {
    for (fork, mv) in (first..).zip(written) {
        // What replaces a variation's first move leaves the same line as that does.
        let left = parent.checked_sub(1).and_then(|index| all.get(index)).filter(|_| fork == first);
        let parent = left.map_or(parent, |sibling| sibling.parent);
        for WrittenVariation { preface, line } in &mv.variations {
            let written = &line.written[..line.written.len().min(MAX_PLIES.saturating_sub(fork))];
            let note = |(index, mv): (usize, &WrittenMove)| {
                let before: &[&str] = if index == 0 { preface } else { &[] };
                Note::of(fork + index + 1, &Vec::from_iter(before.iter().chain(&mv.comments).copied()))
            };
            let notes = written.iter().enumerate().filter_map(note).collect();
            all.push(Variation { parent, fork, moves: line.text(written), notes });
            add_those_of(written, all.len(), fork, all);
        }
    }
}
