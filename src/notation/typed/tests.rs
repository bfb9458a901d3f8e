use super::*;
use crate::notation::{fen, uci};
use crate::rules::{Role, Variant, samples};

/// Gives the English R to the king, as French does.
fn clashing() -> Vocabulary {
    Vocabulary::new(|list| if list == "letters" { "R D T F C" } else { "" }.to_owned())
}

#[test]
fn standard_notation_reads_as_itself_whatever_the_letters() {
    let (german, english) = (Vocabulary::german(), Dialect::default);
    let dialects =
        [english(), english().speaking(&german), english().borrowing(&german), english().speaking(&clashing())];
    samples::each_history(1, 16, |history| {
        let position = history.current();
        for (mv, dialect) in position.legal_moves().into_iter().zip(dialects.iter().cycle()) {
            let text = san::write(position, mv);
            assert_eq!(read(&text, position, dialect), Ok(mv), "{text} in {}", fen::write(position));
            assert_eq!(read(&uci::write(mv, Variant::Chess960), position, dialect), Ok(mv));
        }
    });
}

#[test]
fn no_text_panics_or_gives_an_illegal_move() {
    let pieces: Vec<&str> =
        "a b d e h B D N Q x X o O 0 1 2 4 8 9 - – = . … : · ( + $ ♘ ♟ \u{fe0f} \u{301} İ ß ǅ ｅ 🙂 \0 \n ' \
        Dame nach Rochade lang schlägt e4 b1 c3 g8 1-0"
            .split(' ')
            .chain([" "; 6])
            .collect();
    let (dialect, mut rng) = (Dialect::default().speaking(&Vocabulary::german()), fastrand::Rng::with_seed(4));
    samples::each_history(1, 10, |history| {
        let position = history.current();
        for _ in 0..150 {
            let text: String = (0..rng.usize(0..7)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            let moves = match read(&text, position, &dialect) {
                Ok(mv) => vec![mv],
                Err(Misread::Ambiguous(moves)) => moves,
                Err(Misread::Illegal { attempt, near }) => {
                    assert!(history.why_illegal(attempt).is_some(), "{text:?} has no reason");
                    near
                }
                Err(_) => completions(&text, position, &dialect),
            };
            assert!(moves.into_iter().all(|mv| position.is_legal(mv)), "{text:?}");
        }
    });
}

#[test]
fn a_text_past_the_limit_is_refused_unread() {
    let read = |length: usize| read(&format!("{:length$}", "e4"), &Position::standard(), &Dialect::default());
    assert_eq!(read(MAX_LENGTH).map(Move::role), Ok(Role::Pawn));
    assert_eq!(read(MAX_LENGTH + 1), Err(Misread::TooLong));
}
