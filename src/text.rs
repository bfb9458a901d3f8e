//! Turning a file's bytes into text, and naming the cause where that fails.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Says why a line of a host's file cannot be read, and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadText {
    #[error("it has zero bytes, so it is not plain text, or is UTF-16 with no byte order mark. Save the file as UTF-8")]
    ZeroBytes,
    #[error("it has bytes that are not valid text. Save the file as UTF-8")]
    Malformed,
    #[error("it ends in a carriage return alone. Save the file with LF or CRLF line ends")]
    CarriageReturn,
}

/// Decodes a file in the encoding that its byte order mark names, or else in the one that chardetng guesses.
pub fn decode_guessing(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// Reads a stream as UTF-8, or as UTF-16 if its byte order mark says so. Malformed UTF-8 is passed on unchanged, and
/// malformed UTF-16 becomes U+FFFD.
pub fn reader(input: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
}

/// Refuses a line that shows its file to be in another form than lines of text that end in LF or CRLF.
pub fn check_line(line: &[u8]) -> Result<(), BadText> {
    if line.contains(&0) {
        Err(BadText::ZeroBytes)
    } else if line.trim_ascii().contains(&b'\r') {
        Err(BadText::CarriageReturn)
    } else {
        Ok(())
    }
}
