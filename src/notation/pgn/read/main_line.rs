//! A game's main line, or one variation: its moves, told from the marks and the prose between them.

use std::borrow::Cow;
use std::iter::Peekable;
use std::mem;

use super::shapes::{self, MARKS};
use super::tokens::{Dots, Number};
use super::variations::WrittenVariation;

/// No move is this long, so a word that was cut to this length is still no move.
const MAX_WORD_LENGTH: usize = 24;
/// One move keeps at most this many comments.
pub(super) const MOST_COMMENTS: usize = 8;

/// Holds what stands in the place of one move.
pub(super) struct WrittenMove<'a> {
    pub number: Option<Number>,
    /// This N or D stood before the square. It is the last move's mark, unless this game sets its piece letters apart.
    loose: &'a str,
    pub word: Cow<'a, str>,
    pub comments: Vec<&'a str>,
    /// These lines could be played in its place.
    pub variations: Vec<WrittenVariation<'a>>,
}

/// An aside stands between the moves, and belongs to the one before it.
enum Aside<'a> {
    Comment(&'a str),
    Variation(Box<WrittenVariation<'a>>),
}

#[derive(Default)]
pub(super) struct MainLine<'a> {
    pub written: Vec<WrittenMove<'a>>,
    /// The latest number, and the words since, wait here for what follows them.
    number: Option<Number>,
    words: Vec<&'a str>,
    /// Each aside is kept with the count of the waiting words before it.
    asides: Vec<(usize, Aside<'a>)>,
    /// Tells whether a bare number has come since that number.
    has_page: bool,
    /// Tells whether piece letters stand apart, as in `N f3`, which is how some books come out.
    pub has_loose_letters: bool,
    /// Tells whether any words were dropped as prose.
    pub has_prose: bool,
}

impl<'a> MainLine<'a> {
    pub fn len(&self) -> usize {
        self.written.len() + self.words.len()
    }

    pub fn word(&mut self, word: &'a str) {
        if !shapes::is_remark(word) {
            self.words.push(word.char_indices().nth(MAX_WORD_LENGTH).map_or(word, |(end, _)| &word[..end]));
        }
    }

    pub fn comment(&mut self, comment: &'a str) {
        let place = self.words.len();
        let latest = self.asides.iter().rev().take(MOST_COMMENTS);
        if latest.filter(|(earlier, aside)| *earlier == place && matches!(aside, Aside::Comment(_))).count()
            < MOST_COMMENTS
        {
            self.asides.push((place, Aside::Comment(comment)));
        }
    }

    pub fn variation(&mut self, variation: WrittenVariation<'a>) {
        self.asides.push((self.words.len(), Aside::Variation(Box::new(variation))));
    }

    /// Gives the latest move the asides that came after at most so many of the waiting words.
    fn attach(&mut self, asides: &mut Peekable<impl Iterator<Item = (usize, Aside<'a>)>>, words: usize) {
        while let Some((_, aside)) = asides.next_if(|&(place, _)| place <= words) {
            match (self.written.last_mut(), aside) {
                (Some(last), Aside::Comment(text)) if last.comments.len() < MOST_COMMENTS => last.comments.push(text),
                (Some(last), Aside::Variation(variation)) => last.variations.push(*variation),
                _ => {}
            }
        }
    }

    /// Takes a move number. Call [`MainLine::settle`] first.
    pub fn number(&mut self, number: Number) {
        // A page's number may come between a move and its own. Two are more likely a move, as in `1. 52 54`.
        if number.dots != Dots::None || !self.awaits_move() {
            self.number = Some(number);
            self.has_page = false;
        } else if mem::replace(&mut self.has_page, true) {
            self.push("", number.value.to_string().into());
        }
    }

    fn awaits_move(&self) -> bool {
        self.number.is_some_and(|number| number.dots != Dots::None)
    }

    /// Takes a bracket as the dot of the number before it, as in `1) e4`, if there is one.
    pub fn close_number(&mut self) -> bool {
        let bare = self.number.as_mut().filter(|number| number.dots == Dots::None && self.words.is_empty());
        let Some(number) = bare else { return false };
        number.dots = Dots::One;
        true
    }

    /// Makes moves of the waiting words, once a number or the game's end has come. Only there can prose end: before a
    /// move, a word may be a part of it, as in `knight f3`.
    pub fn settle(&mut self) {
        let mut words = mem::take(&mut self.words);
        let is_sure = |word: &&str| shapes::is_move(word) || shapes::is_pass(word);
        let after_moves = words.iter().rposition(is_sure).map_or(0, |last| last + 1);
        // Marks and moves such as `ed` may come first, but never many.
        let prose = (after_moves..words.len()).take(4).find(|&at| shapes::is_prose(&words[at..]));
        // One word in a move's own place may be castling, in any language.
        let prose = prose.filter(|_| !matches!(words[..], [word] if self.awaits_move() && !shapes::ends_game(word)));
        let mut rest = &words[..prose.unwrap_or(words.len())];
        let mut loose = "";
        let mut asides = mem::take(&mut self.asides).into_iter().peekable();
        let count = rest.len();
        while let [word, after @ ..] = rest {
            self.attach(&mut asides, count - rest.len());
            rest = after;
            let is_piece = shapes::is_lone_piece(word);
            let is_before_square = rest.first().is_some_and(|next| is_bare_square(next));
            let is_mark = MARKS.contains(word) && !(self.number.is_some() && is_before_square);
            if let Some(last) = self.written.last_mut().filter(|last| shapes::lacks_promotion(&last.word))
                && (is_piece || word.starts_with('='))
                && self.number.is_none()
            {
                last.word.to_mut().push_str(word);
            } else if is_mark {
                loose = if is_before_square { word } else { "" };
            } else if let (true, [square, after @ ..]) = (is_piece && is_before_square, rest) {
                rest = after;
                self.has_loose_letters = true;
                self.push("", format!("{word}{square}").into());
            } else {
                self.push(mem::take(&mut loose), Cow::Borrowed(word));
            }
        }
        self.attach(&mut asides, usize::MAX);
        if prose.is_some() {
            self.has_prose = true;
            self.number = None;
        }
        words.clear();
        self.words = words;
    }

    fn push(&mut self, loose: &'a str, word: Cow<'a, str>) {
        self.written.push(WrittenMove {
            number: self.number.take(),
            loose,
            word,
            comments: Vec::new(),
            variations: Vec::new(),
        });
    }

    /// Joins these moves with spaces.
    pub fn text(&self, written: &[WrittenMove]) -> String {
        let mut text = String::with_capacity(written.iter().map(|mv| mv.word.len() + 1).sum());
        for mv in written {
            if !text.is_empty() {
                text.push(' ');
            }
            text.push_str(if self.has_loose_letters { mv.loose } else { "" });
            text.extend(mv.word.chars().map(shapes::plain));
        }
        text
    }
}

/// Tells whether a word is what is left of a move without its piece.
fn is_bare_square(word: &str) -> bool {
    word.starts_with(|sign: char| sign.is_lowercase() || matches!(sign, ':' | '×')) && shapes::names_square(word)
}
