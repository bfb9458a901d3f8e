//! From tokens to the attempts that they may stand for.
//!
//! ```text
//! move     = castling | [piece] [file] [rank] [takes [victim]] file rank [piece]
//! castling = O O [O] | a castling word and/or a wing
//! ```

use super::dialect::Standing;
use super::tokens::{Case, Token};
use super::{Dialect, Misread};
use crate::rules::{Attempt, File, Move, Position, Rank, Role, Square, Step, Wing};

/// What a text may mean.
#[derive(Debug, Default)]
pub(super) struct Readings {
    /// As it was written. These are equally likely.
    pub first: Vec<Attempt>,
    /// With some allowance, such as another letter case.
    pub second: Vec<Attempt>,
    pub victim: Victim,
}

/// What the text says is captured. A bare `x` says nothing, as it is often needless.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Victim {
    #[default]
    Unsaid,
    Something,
    Named(Role),
}

impl Victim {
    pub fn allows(self, captured: Option<Role>) -> bool {
        match self {
            Victim::Unsaid => true,
            Victim::Something => captured.is_some(),
            Victim::Named(role) => captured == Some(role),
        }
    }
}

impl Readings {
    /// The legal moves that fit any reading at all.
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

pub(super) fn parse(tokens: &[Token], position: &Position, dialect: &Dialect) -> Result<Readings, Misread> {
    if tokens == [Token::Pass] {
        return Err(Misread::Pass);
    }
    if let Some(castling) = castling(tokens) {
        return Ok(Readings { first: vec![castling], ..Readings::default() });
    }
    step(tokens, position, dialect).ok_or(Misread::Unreadable)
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

fn step(tokens: &[Token], position: &Position, dialect: &Dialect) -> Option<Readings> {
    // Old books put the colon of a capture last.
    let tokens = tokens.strip_suffix(&[Token::Takes]).unwrap_or(tokens);
    let last_digit = tokens.iter().rposition(|token| matches!(token, Token::Digit(_)))?;
    let ([head @ .., Token::Letter(file, _), Token::Digit(rank)], tail) = tokens.split_at(last_digit + 1) else {
        return None;
    };
    let to = Square::new(File::from_letter(*file)?, Rank::from_digit(*rank)?);
    let promotions: Vec<Option<Role>> = match *tail {
        [] => vec![None],
        [Token::Piece(role)] => vec![Some(role)],
        [Token::Letter(letter, _)] => dialect.roles(letter).into_iter().map(|(role, _)| Some(role)).collect(),
        _ => return None,
    };
    let (head, takes, victim) = match *head {
        [ref head @ .., Token::Takes, Token::Piece(role)] => (head, true, Victim::Named(role)),
        [Token::Takes] => (&[][..], true, Victim::Something),
        [ref head @ .., Token::Takes] => (head, true, Victim::Unsaid),
        _ => (head, false, Victim::Unsaid),
    };
    let mut steps = Steps { position, to, takes, first: Vec::new(), second: Vec::new() };
    steps.read(head, dialect)?;
    let promoted = |steps: Vec<Step>| -> Vec<Attempt> {
        let each = |step: Step| promotions.iter().map(move |&promotion| Attempt::Step(Step { promotion, ..step }));
        steps.into_iter().flat_map(each).collect()
    };
    let (first, second) = if steps.first.is_empty() { (steps.second, Vec::new()) } else { (steps.first, steps.second) };
    Some(Readings { first: promoted(first), second: promoted(second), victim }).filter(|all| !all.first.is_empty())
}

/// Gathers the readings of what stands before the destination.
struct Steps<'a> {
    position: &'a Position,
    to: Square,
    takes: bool,
    first: Vec<Step>,
    second: Vec<Step>,
}

impl Steps<'_> {
    fn read(&mut self, head: &[Token], dialect: &Dialect) -> Option<()> {
        match *head {
            [] if self.takes => self.first.push(Step::to(self.to)),
            [] => self.first.push(self.push()),
            [Token::Piece(role), ref origin @ ..] | [ref origin @ .., Token::Piece(role)] => {
                self.named(role, self.origin(origin)?, true);
            }
            [Token::Letter(letter, case), ref origin @ ..] => {
                let (roles, origin) = (dialect.roles(letter), self.origin(origin)?);
                match self.origin(head).filter(|from_file| self.is_likely(*from_file) || roles.is_empty()) {
                    Some(from_file) => self.file_or_piece(from_file, case, &roles, origin),
                    None => {
                        // Where a language gives an English letter to another piece, standard notation comes first.
                        let is_english = roles.iter().any(|&(_, standing)| standing == Standing::English);
                        for (role, standing) in roles {
                            self.named(role, origin, !is_english || standing == Standing::English);
                        }
                    }
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn origin(&self, tokens: &[Token]) -> Option<Step> {
        let (file, rank) = match *tokens {
            [] => (None, None),
            [Token::Letter(file, _)] => (Some(File::from_letter(file)?), None),
            [Token::Digit(rank)] => (None, Some(Rank::from_digit(rank)?)),
            [Token::Letter(file, _), Token::Digit(rank)] => {
                (Some(File::from_letter(file)?), Some(Rank::from_digit(rank)?))
            }
            _ => return None,
        };
        Some(Step { file, rank, ..Step::to(self.to) })
    }

    /// Nobody writes a pawn's move as `bb5` or `bh6`.
    fn is_likely(&self, from_file: Step) -> bool {
        from_file.rank.is_some() || from_file.file.is_some_and(|file| (file as u8).abs_diff(self.to.file() as u8) == 1)
    }

    /// A pawn going straight ahead.
    fn push(&self) -> Step {
        Step { role: Some(Role::Pawn), file: Some(self.to.file()), ..Step::to(self.to) }
    }

    fn named(&mut self, role: Role, origin: Step, is_first: bool) {
        let step = Step { role: Some(role), ..origin };
        if role == Role::Pawn && origin == Step::to(self.to) && !self.takes {
            self.first.push(self.push());
            self.second.push(step);
        } else {
            self.add(step, is_first);
        }
    }

    /// A first letter that is a file, and perhaps a piece too.
    fn file_or_piece(&mut self, from_file: Step, case: Case, roles: &[(Role, Standing)], origin: Step) {
        let is_square = from_file.rank.is_some();
        let is_surely_piece =
            case == Case::Capital && roles.iter().any(|&(_, standing)| standing != Standing::Borrowed);
        // Two squares are written so much more often than a piece with its rank that a capital does not rule them out.
        self.add(Step { role: (!is_square).then_some(Role::Pawn), ..from_file }, is_square || !is_surely_piece);
        for &(role, _) in roles {
            let anywhere = Attempt::Step(Step { role: Some(role), ..Step::to(self.to) });
            if !is_square || is_surely_piece || anywhere.legal_moves(self.position).len() > 1 {
                self.add(Step { role: Some(role), ..origin }, case != Case::Small);
            }
        }
    }

    fn add(&mut self, step: Step, is_first: bool) {
        if is_first { self.first.push(step) } else { self.second.push(step) }
    }
}
