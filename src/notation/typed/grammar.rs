//! From tokens to the attempts that they may stand for, in one alphabet.
//!
//! ```text
//! move     = castling | [piece] [file] [rank] [takes [victim]] file rank [piece] | file [takes] file [piece] | drop
//! drop     = [piece] file rank, with @ or a word for dropping anywhere; a word such as "put" allows a move too
//! castling = O O [O] | a castling word and/or a wing
//! ```

use super::token::{Case, Token, after_pawn, piece};
use crate::notation::letters::Alphabet;
use crate::rules::{Attempt, File, Move, PieceStep, Position, Rank, Role, Square, Wing};

/// Holds what a text may mean.
#[derive(Debug, Default)]
pub(super) struct Readings {
    /// These take the text as it was written, and are equally likely.
    first: Vec<Attempt>,
    /// These make some allowance, such as another letter case.
    second: Vec<Attempt>,
    pub victim: Victim,
    /// Tells whether it rests on a piece letter, so that another alphabet would read it differently.
    pub has_letter: bool,
}

/// Holds what the text tells of a capture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Victim {
    #[default]
    Unsaid,
    /// The text has a capture sign, which is often needless. But a pawn that captures goes another way.
    Perhaps,
    Something,
    Named(Role),
}

impl Victim {
    pub fn allows(self, mv: Move, position: &Position) -> bool {
        let captured = position.victim(mv);
        match self {
            Victim::Unsaid => true,
            Victim::Perhaps => captured.is_some() || mv.role() != Role::Pawn,
            Victim::Something => captured.is_some(),
            Victim::Named(role) => captured == Some(role),
        }
    }
}

impl Readings {
    /// Returns the first readings, or the second if only they name a piece that moves in that way.
    pub fn likeliest(&self, position: &Position) -> &[Attempt] {
        let is_natural = |attempts: &[Attempt]| attempts.iter().any(|attempt| attempt.is_natural(position));
        if is_natural(&self.first) || !is_natural(&self.second) { &self.first } else { &self.second }
    }

    /// Returns the legal moves that fit any reading at all.
    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        legal_moves(&[&self.first[..], &self.second].concat(), position)
    }
}

pub(super) fn legal_moves(attempts: &[Attempt], position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for mv in attempts.iter().flat_map(|attempt| attempt.legal_moves(position)) {
        if !moves.contains(&mv) {
            moves.push(mv);
        }
    }
    moves
}

pub(super) fn parse(tokens: &[Token], position: &Position, alphabet: Alphabet) -> Option<Readings> {
    if let Some(castling) = castling(tokens) {
        return Some(Readings { first: vec![castling], ..Readings::default() });
    }
    if tokens.contains(&Token::Drop) {
        return drop(tokens, alphabet);
    }
    if tokens.contains(&Token::Put) {
        return put(tokens, position, alphabet);
    }
    // Old books put the colon of a capture last.
    let tokens = tokens.strip_suffix(&[Token::Takes]).unwrap_or(tokens);
    let readings = match tokens.iter().rposition(|token| matches!(token, Token::Digit(_))) {
        Some(last_digit) => step(tokens.split_at(last_digit + 1), position, alphabet),
        None => files_alone(tokens, position, alphabet),
    };
    readings.filter(|readings| !readings.first.is_empty())
}

pub(super) fn is_nought(token: &Token) -> bool {
    matches!(token, Token::Letter('o', _) | Token::Digit('0'))
}

pub(super) fn castling(tokens: &[Token]) -> Option<Attempt> {
    let mut wings = Vec::new();
    for token in tokens {
        match *token {
            Token::Wing(wing) => wings.push(wing),
            Token::Piece(Role::Queen) => wings.push(Wing::Queenside),
            Token::Castle | Token::Piece(Role::King) => {}
            _ if is_nought(token) => {}
            _ => return None,
        }
    }
    match tokens.iter().filter(|token| is_nought(token)).count() {
        0 if tokens.iter().any(|token| matches!(token, Token::Castle | Token::Wing(_))) => {}
        2 => wings.push(Wing::Kingside),
        3 => wings.push(Wing::Queenside),
        _ => return None,
    }
    wings.dedup();
    (wings.len() < 2).then(|| Attempt::Castle(wings.pop()))
}

/// Reads a text as a move, and where there are pockets as a drop too.
fn put(tokens: &[Token], position: &Position, alphabet: Alphabet) -> Option<Readings> {
    let moved = parse(&without_verbs(tokens), position, alphabet);
    match (moved, position.pockets().and_then(|_| drop(tokens, alphabet))) {
        (Some(moved), Some(dropped)) => Some(Readings {
            first: [moved.likeliest(position), &dropped.first[..]].concat(),
            has_letter: moved.has_letter || dropped.has_letter,
            ..moved
        }),
        (moved, dropped) => moved.or(dropped),
    }
}

/// Leaves out the sign and the words that may say "drop".
pub(super) fn without_verbs(tokens: &[Token]) -> Vec<Token> {
    tokens.iter().copied().filter(|token| !token.may_drop()).collect()
}

fn drop(tokens: &[Token], alphabet: Alphabet) -> Option<Readings> {
    let tokens = without_verbs(tokens);
    let [ref head @ .., Token::Letter(file, _), Token::Digit(rank)] = tokens[..] else { return None };
    let to = Square::new(File::from_letter(file)?, Rank::from_digit(rank)?);
    let (role, has_letter) = match (head, piece(head, alphabet)) {
        ([], _) => (Role::Pawn, false),
        (&[Token::Piece(role)], _) => (role, false),
        (_, Some((role, []))) => (role, role != Role::Pawn),
        _ if after_pawn(head, alphabet).is_some_and(<[Token]>::is_empty) => (Role::Pawn, true),
        _ => return None,
    };
    Some(Readings { first: vec![Attempt::Drop { role, to }], has_letter, ..Readings::default() })
}

/// `tail` is what follows the destination.
fn step((tokens, tail): (&[Token], &[Token]), position: &Position, alphabet: Alphabet) -> Option<Readings> {
    let [head @ .., Token::Letter(file, _), Token::Digit(rank)] = tokens else { return None };
    let to = Square::new(File::from_letter(*file)?, Rank::from_digit(*rank)?);
    let (promotion, has_letter) = promotion(tail, alphabet)?;
    let is_target =
        || Attempt::Step(PieceStep::to(to)).legal_moves(position).iter().any(|&mv| position.victim(mv).is_some());
    let (head, victim) = match *head {
        [ref head @ .., Token::Takes | Token::Captures, Token::Piece(role)] => (head, Victim::Named(role)),
        [ref head @ .., Token::Captures] => (head, Victim::Something),
        [ref head @ .., Token::Takes] => (head, Victim::Perhaps),
        [Token::Letter('x', _)] if piece(head, alphabet).is_none() && is_target() => (&[][..], Victim::Something),
        _ => (head, Victim::Unsaid),
    };
    let takes = !matches!(victim, Victim::Unsaid);
    let mut steps = StepReader { position, to, takes, first: Vec::new(), second: Vec::new(), has_letter };
    steps.read(head, alphabet)?;
    let promoted = |steps: Vec<PieceStep>| {
        Vec::from_iter(steps.into_iter().map(|step| Attempt::Step(PieceStep { promotion, ..step })))
    };
    let (first, second) = if steps.first.is_empty() { (steps.second, Vec::new()) } else { (steps.first, steps.second) };
    Some(Readings { first: promoted(first), second: promoted(second), victim, has_letter: steps.has_letter })
}

/// Returns the piece that is named after the destination, if any, and whether by a letter.
fn promotion(tail: &[Token], alphabet: Alphabet) -> Option<(Option<Role>, bool)> {
    match (tail, piece(tail, alphabet)) {
        (_, Some((role, []))) => Some((Some(role), true)),
        ([] | [Token::Letter('x', Case::Small)], _) => Some((None, false)),
        (&[Token::Piece(role)], _) => Some((Some(role), false)),
        _ => None,
    }
}

/// Reads a pawn's capture as `ed` or `cxd`. A capital that is a piece's letter makes it half of another move, as in
/// `Bc`.
fn files_alone(tokens: &[Token], position: &Position, alphabet: Alphabet) -> Option<Readings> {
    let [Token::Letter(from, case), rest @ ..] = tokens else { return None };
    let ([Token::Takes | Token::Captures, Token::Letter(to, _), tail @ ..] | [Token::Letter(to, _), tail @ ..]) = rest
    else {
        return None;
    };
    let from = File::from_letter(*from)?;
    let to = File::from_letter(*to)?;
    let (promotion, has_letter) = promotion(tail, alphabet)?;
    if !are_neighbours(from, to) || (*case != Case::Small && piece(tokens, alphabet).is_some()) {
        return None;
    }
    let step = |rank| PieceStep {
        role: Some(Role::Pawn),
        file: Some(from),
        promotion,
        ..PieceStep::to(Square::new(to, rank))
    };
    let captures = Rank::ALL.into_iter().map(|rank| Attempt::Step(step(rank))).filter(|step| step.is_natural(position));
    Some(Readings { first: captures.collect(), second: Vec::new(), victim: Victim::Something, has_letter })
}

fn are_neighbours(one: File, other: File) -> bool {
    (one as u8).abs_diff(other as u8) == 1
}

/// Gathers the readings of what stands before the destination.
struct StepReader<'a> {
    position: &'a Position,
    to: Square,
    takes: bool,
    first: Vec<PieceStep>,
    second: Vec<PieceStep>,
    has_letter: bool,
}

impl StepReader<'_> {
    fn read(&mut self, head: &[Token], alphabet: Alphabet) -> Option<()> {
        match *head {
            [] if self.takes => self.first.push(PieceStep::to(self.to)),
            [] => self.first.push(self.push()),
            [Token::Piece(role), ref origin @ ..] | [ref origin @ .., Token::Piece(role)] => {
                self.named(role, self.origin(origin)?);
            }
            [Token::Letter(_, case), ..] => {
                let piece = piece(head, alphabet).and_then(|(role, origin)| Some((role, self.origin(origin)?)));
                self.has_letter |= piece.is_some_and(|(role, _)| role != Role::Pawn);
                let from_file = self.origin(head).filter(|&from_file| self.is_likely(from_file, case, piece.is_some()));
                match (from_file, piece) {
                    (Some(from_file), _) => self.file_or_piece(from_file, case, piece),
                    (None, Some((role, origin))) => self.named(role, origin),
                    (None, None) => return None,
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn origin(&self, tokens: &[Token]) -> Option<PieceStep> {
        let (file, rank) = match *tokens {
            [] => (None, None),
            [Token::Letter(file, _)] => (Some(File::from_letter(file)?), None),
            [Token::Digit(rank)] => (None, Some(Rank::from_digit(rank)?)),
            [Token::Letter(file, _), Token::Digit(rank)] => {
                (Some(File::from_letter(file)?), Some(Rank::from_digit(rank)?))
            }
            _ => return None,
        };
        Some(PieceStep { file, rank, ..PieceStep::to(self.to) })
    }

    /// Nobody writes a pawn's move as `Cc3`, `cc3` or `Bh6`. Where `ah6` can be nothing else, it is at least explained.
    fn is_likely(&self, from_file: PieceStep, case: Case, is_piece: bool) -> bool {
        from_file.rank.is_some()
            || from_file.file.is_some_and(|file| {
                are_neighbours(file, self.to.file()) || (file != self.to.file() && case == Case::Small && !is_piece)
            })
    }

    /// Returns the step of a pawn that goes straight ahead.
    fn push(&self) -> PieceStep {
        PieceStep { role: Some(Role::Pawn), file: Some(self.to.file()), ..PieceStep::to(self.to) }
    }

    fn named(&mut self, role: Role, origin: PieceStep) {
        let step = PieceStep { role: Some(role), ..origin };
        if role == Role::Pawn && origin == PieceStep::to(self.to) && !self.takes {
            self.first.push(self.push());
            self.second.push(step);
        } else {
            self.first.push(step);
        }
    }

    /// Adds the readings of a first letter that is a file, and perhaps a piece too.
    fn file_or_piece(&mut self, from_file: PieceStep, case: Case, piece: Option<(Role, PieceStep)>) {
        let is_square = from_file.rank.is_some();
        let is_surely_piece = case == Case::Capital && piece.is_some();
        // Two squares are written so much more often than a piece with its rank that a capital does not rule them out.
        self.add(PieceStep { role: (!is_square).then_some(Role::Pawn), ..from_file }, is_square || !is_surely_piece);
        if let Some((role, origin)) = piece {
            let anywhere = Attempt::Step(PieceStep { role: Some(role), ..PieceStep::to(self.to) });
            if !is_square || is_surely_piece || anywhere.legal_moves(self.position).len() > 1 {
                self.add(PieceStep { role: Some(role), ..origin }, case != Case::Small);
            }
        }
    }

    fn add(&mut self, step: PieceStep, is_first: bool) {
        if is_first { self.first.push(step) } else { self.second.push(step) }
    }
}
