//! The signs that keyboards and word processors put in place of plain ones.

pub const DASHES: [char; 9] = ['-', '‐', '‑', '‒', '–', '—', '―', '−', '－'];
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];
