//! Reading `.env` as people save it.
//!
//! Values are literal. dotenv libraries follow the shell instead: they refuse `Bot abc`, eat the backslashes of a
//! Windows path, and quote a faulty line, token and all, in their errors.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use super::{BadLine, ConfigError};
use crate::text::{self, BadText};

const MAX_BYTES: u64 = 1 << 20;
/// These are opening and closing quotes, as word processors and phones also write them.
const QUOTES: [(char, char); 7] =
    [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’'), ('„', '“'), ('<', '>')];

#[derive(Default)]
pub(super) struct EnvFile(HashMap<String, String>);

impl EnvFile {
    pub(super) fn read(path: &Path) -> Result<EnvFile, ConfigError> {
        let mut bytes = Vec::new();
        match std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 > MAX_BYTES => Err(ConfigError::Unreadable("it is over 1 MiB".to_owned())),
            // A byte order mark overrides UTF-8.
            Ok(_) => EnvFile::parse(&UTF_8.decode(&bytes).0),
            // Python's virtual environments are often folders of this name.
            Err(error) if error.kind() == io::ErrorKind::NotFound || path.is_dir() => Ok(EnvFile::default()),
            Err(error) => Err(ConfigError::Unreadable(error.to_string())),
        }
    }

    fn parse(text: &str) -> Result<EnvFile, ConfigError> {
        let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
        let mut values = HashMap::new();
        for (index, line) in text.split(['\n', '\r']).map(str::trim).enumerate() {
            values.extend(setting(line).map_err(|problem| ConfigError::Line { line: index + 1, problem })?);
        }
        Ok(EnvFile(values))
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).filter(|value| !value.is_empty()).cloned()
    }
}

/// Returns the name and the value that a line sets, unless it is blank or a comment.
fn setting(line: &str) -> Result<Option<(String, String)>, BadLine> {
    text::check_line(line.as_bytes())?;
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    // Windows' `echo "A=b" > .env` keeps the quotes.
    let (name, value) = unquote(line).split_once('=').ok_or(BadLine::Shape)?;
    // A name with another sign in it, such as PowerShell's `$env:NAME`, would be ignored without a word.
    let is_name = |name: &str| name.chars().all(|sign| sign.is_ascii_alphanumeric() || "_.-".contains(sign));
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["export" | "set" | "SET", name] if is_name(name) => name.to_ascii_uppercase(),
        _ => return Err(BadLine::Shape),
    };
    let value = value.trim();
    let value = match QUOTES.into_iter().find_map(|(open, close)| Some((value.strip_prefix(open)?, close))) {
        Some((rest, close)) => rest.split_once(close).ok_or(BadLine::OpenQuote)?.0,
        None => without_comment(value),
    };
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err(BadText::Malformed.into());
    }
    Ok(Some((name, value.trim().to_owned())))
}

/// A `#` starts a comment only after a space, or in place of the value.
fn without_comment(value: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| value[..at].chars().next_back().is_none_or(char::is_whitespace);
    value.match_indices('#').find(starts_comment).map_or(value, |(at, _)| &value[..at])
}

/// Trims a value, and takes off the quotes that Docker's `--env-file` leaves on.
pub(super) fn unquote(value: &str) -> &str {
    let value = value.trim();
    QUOTES.into_iter().find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close)).unwrap_or(value).trim()
}
