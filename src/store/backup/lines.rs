//! Reading a backup line by line.

use std::io::{BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};

use super::error::BackupError;
use crate::store::format::line::{self, BackupLine, Header};
use crate::store::format::{FORMAT, Stored};
use crate::text::{self, BadText};

/// The limit is more than the longest real line, which holds an uploaded PGN file.
const MAX_LINE_BYTES: u64 = 32 << 20;

pub(super) struct Lines<R> {
    input: R,
    text: Vec<u8>,
    number: u64,
    /// Decoding UTF-16 hides damage behind U+FFFD, which in UTF-8 can only be part of the data.
    is_utf16: bool,
}

pub(super) fn lines(input: impl Read) -> Lines<impl BufRead> {
    let mut input = BufReader::new(input);
    let mark = input.fill_buf().ok().and_then(Encoding::for_bom);
    let is_utf16 = mark.is_some_and(|(encoding, _)| encoding != UTF_8);
    Lines { input: text::reader(input), text: Vec::new(), number: 0, is_utf16 }
}

impl<R: BufRead> Lines<R> {
    pub(super) fn header(&mut self) -> Result<Header, BackupError> {
        match self.advance().map(|_| line::version(&self.text)) {
            Ok(Some(1..=FORMAT)) => self.parse(),
            Ok(Some(version)) if version > FORMAT => Err(BackupError::Newer(version)),
            Err(BackupError::Io(error)) => Err(error.into()),
            _ => match text::check_line(&self.text) {
                // A backup that was saved in another form still starts with a brace, unlike a compressed one.
                Err(cause) if self.text.iter().find(|&&byte| byte != 0) == Some(&b'{') => Err(self.fault(cause)),
                _ => Err(BackupError::NotABackup),
            },
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<BackupLine>, BackupError> {
        self.advance()?.then(|| self.parse()).transpose()
    }

    fn parse<T: Stored>(&self) -> Result<T, BackupError> {
        if self.is_utf16 && String::from_utf8_lossy(&self.text).contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.fault(BadText::Malformed));
        }
        match serde_json::from_slice(&self.text) {
            Ok(record) => T::restore(record).map_err(|invalid| self.fault(invalid)),
            Err(error) if error.is_eof() && !self.text.ends_with(b"\n") => Err(BackupError::Incomplete),
            Err(error) => Err(match text::check_line(&self.text) {
                Err(cause) => self.fault(cause),
                Ok(()) if str::from_utf8(&self.text).is_err() => self.fault(BadText::Malformed),
                Ok(()) => self.fault(error),
            }),
        }
    }

    /// Reads the next line that is not blank, if there is one.
    fn advance(&mut self) -> Result<bool, BackupError> {
        loop {
            self.text.clear();
            self.number += 1;
            match (&mut self.input).take(MAX_LINE_BYTES).read_until(b'\n', &mut self.text)? as u64 {
                0 => return Ok(false),
                MAX_LINE_BYTES => return Err(self.fault("it is longer than 32 MiB")),
                _ if self.text.trim_ascii().is_empty() => {}
                _ => return Ok(true),
            }
        }
    }

    pub(super) fn fault(&self, problem: impl ToString) -> BackupError {
        // serde counts lines within the one that it was given.
        BackupError::BackupLine {
            line: self.number,
            problem: problem.to_string().replace(" at line 1 column ", " at column "),
        }
    }
}
