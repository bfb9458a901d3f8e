//! Extended Position Description: a FEN's first four fields, then operations such as `bm Nf3; id "one";`.

use std::borrow::Cow;

use crate::notation::fen::{counts_checks, is_separator};
use crate::notation::signs::QUOTES;

/// These are known for operations even where the last semicolon is left out.
const USUAL_OPCODES: [&str; 12] = ["acd", "acn", "acs", "am", "bm", "ce", "dm", "fmvn", "hmvc", "id", "pv", "sm"];

/// Turns an EPD line into a FEN. Any other text is left as it is, so moves after a FEN are refused with it, not passed
/// over.
pub fn to_fen(text: &str) -> Cow<'_, str> {
    let mut fields = Vec::new();
    let mut rest = text;
    while let Some((word, after)) = first_word(rest) {
        if fields.len() >= 4 && word.starts_with(|first: char| first.is_ascii_alphabetic()) {
            break;
        }
        if !word.eq_ignore_ascii_case("fen") {
            fields.push(word);
        }
        rest = after;
    }
    let Some((opcode, operands)) = first_word(rest) else { return text.into() };
    if !(USUAL_OPCODES.contains(&opcode) || rest.contains(';') || operands.trim_start().starts_with(QUOTES)) {
        return text.into();
    }
    let unquoted: String = rest.split(QUOTES).step_by(2).collect();
    for (index, opcode, default) in [(4, "hmvc", "0"), (5, "fmvn", "1")] {
        if fields.iter().filter(|field| !counts_checks(field)).count() == index {
            fields.push(operand(&unquoted, opcode).unwrap_or(default));
        }
    }
    fields.join(" ").into()
}

fn operand<'a>(operations: &'a str, opcode: &str) -> Option<&'a str> {
    let (_, operands) = operations.split(';').filter_map(first_word).find(|(word, _)| *word == opcode)?;
    Some(first_word(operands)?.0)
}

/// Returns the first word, and what follows it.
fn first_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_separator);
    (!text.is_empty()).then(|| text.split_at(text.find(is_separator).unwrap_or(text.len())))
}
