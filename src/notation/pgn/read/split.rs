//! Where one game ends and the next begins, and what is no game at all.

use std::collections::VecDeque;
use std::{iter, mem};

use super::main_line::{MOST_COMMENTS, MainLine, WrittenMove};
use super::numbers::{self, MOST_TRIES, Numbering};
use super::tokens::{Dots, Number, Token, Tokens};
use super::variations::{self, OpenVariations};
use super::{Damage, MAX_NESTING, MAX_PLIES, Note, Sheet, Tag, score, shapes, start};
use crate::notation::pgn::Score;
use crate::rules::Color;

/// The standard allows a tag's value this many characters.
const MAX_TAG_LENGTH: usize = 255;
/// This leaves room for a game, its marks, and the next game before that is told from it.
const MAX_WORDS: usize = 3 * MAX_PLIES;
/// A title or a greeting names fewer moves.
const FEWEST_MOVES_AMID_PROSE: usize = 4;
/// People put a FEN in these tags by mistake.
const START_TAGS: [&str; 4] = ["Position", "SetUp", "StartFEN", "StartPosition"];

pub(super) fn sheets(text: &str) -> impl Iterator<Item = Sheet> {
    let mut splitter = Splitter::default();
    let mut tokens = Tokens::new(text).map(Some).chain([None]);
    iter::from_fn(move || {
        while splitter.done.is_empty() {
            match tokens.next()? {
                Some(token) => splitter.add(token),
                None => splitter.finish(None),
            }
        }
        splitter.done.pop_front()
    })
}

#[derive(Default)]
struct Splitter<'a> {
    draft: Draft<'a>,
    done: VecDeque<Sheet>,
    /// Tells whether a FEN came before any move. If not, one that no moves follow is where the game above it ended.
    fens_lead: Option<bool>,
}

/// Holds what may turn out to be a game.
#[derive(Default)]
struct Draft<'a> {
    tags: Vec<(Tag, String)>,
    /// Tells whether there is any tag, even one that is not kept.
    has_tags: bool,
    /// This FEN stood on a line of its own.
    fen: Option<&'a str>,
    /// This FEN stood in a comment or another tag above the moves, so it may not be the start.
    stray_fen: Option<String>,
    has_numbers: bool,
    /// Tells whether there were signs such as a forfeit's, which end the tags as a move would.
    has_signs: bool,
    /// Holds the comments before the first move.
    preface: Vec<&'a str>,
    line: MainLine<'a>,
    /// Counts how many of the words look like moves.
    move_count: usize,
    /// Holds the ply of a later `1.`, until it is clear whether another game starts there.
    restart: Option<usize>,
    tries: usize,
    variations: OpenVariations<'a>,
    /// Tells whether it comes from a study on Lichess.
    is_chapter: bool,
    damage: Option<Damage>,
}

impl<'a> Splitter<'a> {
    fn add(&mut self, token: Token<'a>) {
        let draft = &mut self.draft;
        let depth = draft.variations.depth();
        match token {
            Token::Tag(name, value) => self.tag(name, &value),
            // A FEN may be in brackets, as a tag without its quotes is.
            Token::Fen(fen) if depth == 0 || draft.move_count == 0 => self.fen(fen),
            // After a result, such a FEN is where that game ended.
            Token::FenComment(fen) if draft.move_count == 0 && (draft.has_tags || self.fens_lead.is_none()) => {
                draft.stray_fen = Some(kept(fen));
            }
            Token::Damaged(damage) => draft.spoil(damage),
            Token::Open if depth == MAX_NESTING => draft.spoil(Damage::TooDeep),
            Token::Open => draft.variations.open(),
            Token::Close if depth > 0 => draft.variations.close(&mut draft.line),
            Token::Close if draft.line.close_number() => {}
            Token::Close => draft.spoil(Damage::Brackets),
            Token::Score(score) if depth == 0 => self.finish(Some(score)),
            Token::Number(number) if depth == 0 => self.number(number),
            Token::Word(word) if depth == 0 => draft.word(word),
            Token::Comment(comment) if depth == 0 && draft.move_count > 0 => draft.line.comment(comment),
            Token::Comment(comment) if depth == 0 && draft.preface.len() < MOST_COMMENTS => draft.preface.push(comment),
            Token::Signs => draft.has_signs = true,
            other => draft.variations.add(other),
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        let tag = Tag::named(name);
        let draft = &self.draft;
        let is_title = !draft.has_numbers || (draft.line.has_prose && draft.move_count < FEWEST_MOVES_AMID_PROSE);
        let is_over = draft.move_count > 0 || draft.damage.is_some() || draft.has_signs;
        if !draft.has_tags && is_title && draft.move_count < FEWEST_MOVES_AMID_PROSE {
            self.draft = Draft { fen: draft.fen.filter(|_| self.fens_lead == Some(true)), ..Draft::default() };
        } else if is_over || draft.tags.iter().any(|&(old, _)| Some(old) == tag && old.is_basic()) {
            self.finish(None);
        }
        self.draft.drop_title();
        self.draft.has_tags = true;
        self.draft.variations = OpenVariations::default();
        self.draft.is_chapter |= name == "Site" && value.contains("lichess.org/study/");
        let is_new = |tag: &Tag| self.draft.tags.iter().all(|(old, _)| old != tag);
        if let Some(tag) = tag.filter(is_new) {
            self.draft.tags.push((tag, kept(value)));
        }
        if START_TAGS.iter().any(|it| it.eq_ignore_ascii_case(name))
            && let Some(fen) = start::lone_fen(value)
        {
            self.draft.stray_fen = Some(kept(fen));
        }
    }

    fn fen(&mut self, fen: &'a str) {
        let draft = &self.draft;
        if draft.has_numbers || draft.move_count > 1 || draft.fen.is_some() {
            self.finish(None);
        }
        self.draft.drop_title();
        self.fens_lead.get_or_insert(true);
        self.draft.fen = Some(fen);
    }

    fn number(&mut self, number: Number) {
        let draft = &mut self.draft;
        draft.line.settle();
        let is_set_up = draft.fen.is_some();
        let is_title = match (draft.has_tags || draft.has_numbers, draft.line.has_prose) {
            (true, _) => draft.move_count == 0,
            (false, true) => draft.move_count < FEWEST_MOVES_AMID_PROSE,
            (false, false) => draft.move_count < if is_set_up { 1 } else { 2 },
        };
        if is_title && (number.value <= 1 || (is_set_up && draft.move_count == 0)) {
            draft.drop_title();
        } else if numbers::is_first(number) && draft.line.written.len() > 1 {
            self.judge_restart();
            self.draft.restart = Some(self.draft.line.written.len());
        }
        self.draft.has_numbers |= number.value <= 1 || self.draft.move_count > 0;
        self.draft.line.number(number);
    }

    /// Cuts off the game before the latest `1.`, if another one starts there.
    fn judge_restart(&mut self) {
        let draft = &mut self.draft;
        let is_numbered = |&ply: &usize| draft.line.written.get(ply).is_some_and(|mv| mv.number.is_some());
        let Some(ply) = draft.restart.take().filter(is_numbered).filter(|_| draft.tries < MOST_TRIES) else { return };
        draft.tries += 1;
        if draft.numbering().starts_anew(&draft.line.written, ply, draft.has_tags) {
            let mut next =
                Draft { has_numbers: true, variations: mem::take(&mut draft.variations), ..Draft::default() };
            // It is not known which of the two the damage is in.
            next.damage = draft.damage;
            next.line.written = draft.line.written.split_off(ply);
            next.move_count = next.line.written.iter().filter(|mv| shapes::is_move(&mv.word)).count();
            next.line.has_loose_letters = draft.line.has_loose_letters;
            let first = mem::replace(draft, next);
            self.keep(first, None);
        }
    }

    fn finish(&mut self, score: Option<Score>) {
        self.draft.line.settle();
        self.judge_restart();
        let draft = mem::take(&mut self.draft);
        self.keep(draft, score);
    }

    fn keep(&mut self, draft: Draft, score: Option<Score>) {
        let written = &draft.line.written;
        let is_numeric = |mv: &WrittenMove| {
            shapes::is_numeric(&mv.word)
                && (draft.has_numbers || (written.len() > 2 && !mv.word.contains(shapes::DASHES)))
        };
        let moves = written.iter().filter(|mv| shapes::is_move(&mv.word) || is_numeric(mv)).count();
        let is_mention = draft.line.has_prose && !draft.has_numbers && moves < 2;
        let has_moves =
            (moves * 2 > written.len() && !is_mention) || (draft.has_numbers && moves >= FEWEST_MOVES_AMID_PROSE);
        if draft.has_tags || has_moves || (draft.fen.is_some() && (self.fens_lead == Some(true) || moves > 0)) {
            self.fens_lead.get_or_insert(false);
            self.done.push_back(draft.into_sheet(score));
        }
    }
}

impl<'a> Draft<'a> {
    fn spoil(&mut self, damage: Damage) {
        self.damage.get_or_insert(damage);
    }

    /// Tells whether the first move's number fits this position, or the moves do not fit the usual one.
    fn starts_from(&self, fen: &str) -> bool {
        let (Ok(start), Some(first)) = (start::read(None, Some(fen), ""), self.line.written.first()) else {
            return false;
        };
        let fits = |number: Number| {
            number.value == u32::from(start.position.move_number())
                && (number.dots == Dots::Several) == (start.position.turn() == Color::Black)
        };
        first.number.is_none_or(fits) || !numbers::opens(&self.line.written)
    }

    /// Forgets what stood above the moves.
    fn drop_title(&mut self) {
        let has_prose = self.line.has_prose || self.line.len() > 0;
        self.line = MainLine::default();
        self.move_count = 0;
        self.damage = None;
        self.restart = None;
        self.line.has_prose = has_prose;
    }

    fn word(&mut self, word: &'a str) {
        let is_move = shapes::is_move(word) || (shapes::is_numeric(word) && (self.has_numbers || self.line.len() > 1));
        let may_be_part =
            shapes::is_numeric(word) || (word.starts_with(shapes::is_figurine) && shapes::is_lone_piece(word));
        if !is_move && !may_be_part && self.line.len() == 0 && !self.has_tags && !self.has_numbers {
            self.line.has_prose = true;
        } else if self.line.len() == MAX_WORDS {
            self.spoil(Damage::TooLong);
        } else {
            self.line.word(word);
            self.move_count += usize::from(is_move);
            self.has_signs |= word == "--";
        }
    }

    fn tag(&self, tag: Tag) -> Option<&str> {
        self.tags.iter().find(|(name, _)| *name == tag).map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    fn numbering(&self) -> Numbering {
        let fen = self.tag(Tag::Fen).or(self.fen);
        let start = fen.and_then(|fen| start::read(None, Some(fen), "").ok());
        Numbering { is_set_up: fen.is_some(), black_starts: start.is_some_and(|it| it.position.turn() == Color::Black) }
    }

    /// Tells whether the last word is a forfeit that passes for a move: `0-0` for castling, or `--` for a null move.
    fn ends_in_forfeit(&self, score: Option<Score>, numbering: Numbering) -> bool {
        let [before @ .., last] = &self.line.written[..] else { return false };
        let result = self.tag(Tag::Result).unwrap_or_default();
        let is_noughts = last.word.chars().filter(|sign| !shapes::DASHES.contains(sign)).eq(['0', '0']);
        let is_tagged = if is_noughts { score::is_double_forfeit(result) } else { score::is_signs(result) };
        // No game from the usual position starts with castling or a null move.
        let is_alone = before.is_empty() && !numbering.is_set_up && (is_noughts || last.number.is_none());
        // A move of White's would have its number, as the one before it has.
        let lacks_number = is_noughts
            && matches!(before, [.., white, black] if white.number.is_some() && black.number.is_none())
            && before.len().is_multiple_of(2) != numbering.black_starts;
        let is_last_word = score.is_none() && last.number.is_none();
        (is_noughts || last.word == "--") && (is_alone || (is_last_word && (is_tagged || lacks_number)))
    }

    fn into_sheet(mut self, score: Option<Score>) -> Sheet {
        let has_start = self.fen.is_some() || self.tag(Tag::Fen).is_some();
        if let Some(fen) = self.stray_fen.take().filter(|fen| !has_start && self.starts_from(fen)) {
            self.tags.insert(0, (Tag::Fen, fen));
        }
        let numbering = self.numbering();
        if self.ends_in_forfeit(score, numbering) {
            self.line.written.pop();
        }
        let mut written = &self.line.written[..];
        let mut damage = self.damage.or((self.variations.depth() > 0).then_some(Damage::Brackets));
        if written.len() > MAX_PLIES {
            written = &[];
            damage = damage.or(Some(Damage::TooLong));
        } else if let Some((ply, found)) = numbering.first_fault(written).filter(|_| damage.is_none()) {
            written = &written[..ply];
            damage = Some(Damage::Number(found));
        }
        let moves = self.line.text(written);
        let comments = iter::once(&self.preface).chain(written.iter().map(|mv| &mv.comments));
        let notes = comments.enumerate().filter_map(|(plies, comments)| Note::of(plies, comments)).collect();
        let variations = variations::list(written);
        // Older studies name a chapter only in its event, after the study.
        let is_unnamed = self.is_chapter && self.tag(Tag::Chapter).is_none();
        if let Some(event) = self.tag(Tag::Event).filter(|event| is_unnamed && event.contains(": ")).map(str::to_owned)
        {
            self.tags.insert(0, (Tag::Chapter, event));
        }
        if let Some(fen) = self.fen.filter(|_| self.tag(Tag::Fen).is_none()) {
            self.tags.insert(0, (Tag::Fen, kept(fen)));
        }
        Sheet { tags: self.tags, moves, score, damage, checked: None, notes, variations }
    }
}

fn kept(value: &str) -> String {
    value.chars().take(MAX_TAG_LENGTH).map(|sign| if sign.is_control() { ' ' } else { sign }).collect()
}
