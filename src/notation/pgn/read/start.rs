//! Where a game starts: its variant and its FEN.

use super::Flaw;
use super::shapes::{self, LINE_ENDS, QUOTES};
use crate::notation::fen::{FenError, counts_checks};
use crate::notation::position::{self, Found, Placement};
use crate::rules::{Position, Variant, Wing};

/// These names are in small letters, without signs and without "chess". Some programs give the pace as the variant.
const ORDINARY: &str = "standard normal classical classic orthodox regular fromposition customposition custom setup \
    thematic untimed lightning bullet blitz rapid correspondence";
const CHESS960: &str = "960 9lx fischer fischerandom fischerrandom fischerrandom960 frc dfrc double960 doublefischerrandom freestyle \
    freestyle960 wildfr wild22";
/// These variants play ordinary rules from another position. The wild ones are those of FICS and ICC.
const OWN_START: &str = "odds oddsgame handicap shuffle nocastle wild2 wild3 wild4 wild5 wild6 wild7 wild8 wild8a";
/// These do too, except that a king on the d-file castles as in a mirror.
const OWN_CASTLING: &str = "wild0 wild1 wildcastle";
/// Suicide and losers are left out, as they end otherwise than Antichess.
const OWN_RULES: [(Variant, &str); 7] = [
    (Variant::KingOfTheHill, "kingofthehill kingofhill koth"),
    (Variant::ThreeCheck, "threecheck 3check threechecks 3checks wild25"),
    (Variant::RacingKings, "racingkings racingking racing race"),
    (Variant::Horde, "horde"),
    (Variant::Antichess, "anti giveaway wild26"),
    (Variant::Atomic, "atomic atom wild27"),
    (Variant::Crazyhouse, "crazyhouse zh house wild23"),
];

pub(super) fn read(variant: Option<&str>, fen: Option<&str>, moves: &str) -> Result<Found, Flaw> {
    let name = variant.unwrap_or_default();
    let plain = plain(name);
    let is_among = |names: &str| names.split(' ').any(|known| known == plain);
    if let Some(variant) = with_own_rules(name) {
        let usual = Found { position: variant.start(), variant, dropped_castling: false };
        return fen.map_or(Ok(usual), |fen| position::read(fen, Some(variant)).map_err(Flaw::Fen));
    }
    let has_own_start = is_among(OWN_START) || (is_among(OWN_CASTLING) && !moves.split(' ').any(shapes::castles));
    if !(plain.is_empty() || is_among(ORDINARY) || is_among(CHESS960) || has_own_start) {
        return Err(Flaw::Variant(name.to_owned()));
    }
    let Some(fen) = fen else {
        let usual = Found { position: Position::standard(), variant: Variant::Standard, dropped_castling: false };
        let is_needed = has_own_start || (is_among(CHESS960) && !moves.is_empty());
        return if is_needed { Err(Flaw::NoStart(name.to_owned())) } else { Ok(usual) };
    };
    let read_as = |variant| position::read(fen, variant).map_err(Flaw::Fen);
    if is_among(CHESS960) {
        return read_as(Some(Variant::Chess960));
    }
    let found = read_as(None)?;
    // Not every program names Chess960. A right that only it allows is believed if that side goes on to castle.
    let is_used = |other: &Found| {
        let sides = [found.position.turn(), !found.position.turn()].into_iter().cycle();
        let rooks = |it: &Found, side| Wing::ALL.map(|wing| it.position.castling_rook(side, wing));
        let has_only_there = |side| rooks(&found, side) == [None; 2] && rooks(other, side) != [None; 2];
        moves.split(' ').zip(sides).any(|(word, side)| shapes::castles(word) && has_only_there(side))
    };
    let as_chess960 = found.dropped_castling.then(|| read_as(Some(Variant::Chess960)).ok()).flatten();
    Ok(as_chess960.filter(is_used).unwrap_or(found))
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "").replace("chess", "")
}

fn with_own_rules(name: &str) -> Option<Variant> {
    let plain = plain(name);
    OWN_RULES.into_iter().find(|(_, names)| names.split(' ').any(|known| known == plain)).map(|(variant, _)| variant)
}

/// Returns an arrangement that no game could reach, such as a pawn structure with no kings.
pub(super) fn diagram(variant: Option<&str>, fen: &str) -> Option<Placement> {
    let is_impossible = matches!(read(variant, Some(fen), ""), Err(Flaw::Fen(FenError::Impossible(_))));
    position::read_placement(fen, variant.and_then(with_own_rules), None).ok().filter(|_| is_impossible)
}

/// Returns the FEN, EPD line or link to a position that the text starts with, and what follows it. `run` is its first
/// word.
pub(super) fn leading_fen<'a>(text: &'a str, run: &str) -> Option<(&'a str, &'a str)> {
    // With this many slashes it is meant for a board, so that a missing rank is reported as one.
    if run.len() < 12 || run.matches('/').count() + run.matches("%2F").count() < 5 {
        return None;
    }
    if run.contains("://") || run.contains(".org/") || run.contains(".com/") {
        let holds_board = run.contains("fen=") || run.split('/').filter(|part| is_rank(part)).count() >= 5;
        return holds_board.then(|| text.split_at(run.len()));
    }
    // It may be glued to a label, as in `FEN:`.
    let label = run.rfind([':', '=', '\'']).filter(|&at| !run[..at].contains('/')).map_or(0, |at| at + 1);
    if run[label..].split('/').filter(|part| is_rank(part)).count() < 4 {
        return None;
    }
    let mut rest = &text[run.len()..];
    if let Some(pockets) = rest.trim_start_matches(' ').strip_prefix('[') {
        rest = pockets.trim_start_matches(|sign| "QRBNPqrbnp-".contains(sign)).strip_prefix(']').unwrap_or(rest);
    }
    let fields: [fn(&str) -> bool; 6] = [
        |turn| matches!(turn, "w" | "b" | "W" | "B"),
        |rights| rights.chars().all(|sign| "KQkq".contains(sign) || is_dash(sign) || is_file(sign)),
        |square| square.chars().all(is_dash) || matches!(square.as_bytes(), [b'a'..=b'h', b'3' | b'6']),
        is_counter,
        is_counter,
        is_counter,
    ];
    for is_field in fields {
        let ahead = rest.trim_start_matches([' ', '\t', '\u{a0}']);
        let ends = |sign: char| sign.is_whitespace() || QUOTES.contains(&sign) || "])'`;,*|".contains(sign);
        match ahead.split_at(ahead.find(ends).unwrap_or(ahead.len())) {
            (field, after) if !field.is_empty() && is_field(field) => rest = after,
            _ => break,
        }
    }
    let fen = &text[label..text.len() - rest.len()];
    let has_operations =
        ["bm ", "am ", "id ", "dm ", "c0 "].iter().any(|code| rest.trim_start_matches(' ').starts_with(code));
    Some((fen, if has_operations { rest.trim_start_matches(|sign| !LINE_ENDS.contains(&sign)) } else { rest }))
}

/// Returns the position in a comment or a tag's value that says nothing else.
pub(super) fn lone_fen(text: &str) -> Option<&str> {
    let is_wrapping = |sign: char| sign.is_whitespace() || QUOTES.contains(&sign) || "{};:[]".contains(sign);
    let text = text.trim_matches(is_wrapping);
    let text = text.strip_prefix("FEN").unwrap_or(text).trim_start_matches(is_wrapping);
    let (fen, rest) = leading_fen(text, text.split_whitespace().next()?)?;
    rest.is_empty().then_some(fen)
}

fn is_rank(part: &str) -> bool {
    (1..=8).contains(&part.len()) && part.chars().all(|sign| "12345678KQRBNPkqrbnp".contains(sign))
}

fn is_dash(sign: char) -> bool {
    shapes::DASHES.contains(&sign)
}

fn is_file(sign: char) -> bool {
    matches!(sign, 'a'..='h' | 'A'..='H')
}

fn is_counter(field: &str) -> bool {
    field.bytes().all(|digit| digit.is_ascii_digit()) || counts_checks(field)
}
