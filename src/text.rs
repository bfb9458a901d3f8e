//! Turning a file's bytes into text, naming the cause where that fails, and tidying what people type.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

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

/// Returns a name on one line, without the signs that turn the text around it, and without accents piled on a letter.
pub fn tidy_name(name: &str) -> String {
    let mut tidy = String::new();
    let mut marks = 0;
    for sign in name.chars().filter(|&sign| !CodePointSetData::new::<BidiControl>().contains(sign)) {
        match CodePointMapData::<GeneralCategory>::new().get(sign) {
            GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark => {
                // Vietnamese sets two accents on a letter, and Hebrew and Tibetan three marks of their own.
                let most = if sign < '\u{590}' { 2 } else { 3 };
                if marks < most && !tidy.is_empty() && !tidy.ends_with(sign) {
                    tidy.push(sign);
                    marks += 1;
                }
            }
            // A joiner takes no room, so a pile would go on after it.
            GeneralCategory::Format => tidy.push(sign),
            category => {
                let is_break = matches!(category, GeneralCategory::LineSeparator | GeneralCategory::ParagraphSeparator);
                tidy.push(if is_break || sign.is_control() { ' ' } else { sign });
                marks = 0;
            }
        }
    }
    tidy
}

/// Returns the signs of a text that leave a mark.
pub fn visible(text: &str) -> String {
    let unseen = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    // The empty cell of Braille is a letter to Unicode, and a blank to the eye.
    text.chars().filter(|&sign| !sign.is_whitespace() && !unseen.contains(sign) && sign != '\u{2800}').collect()
}

/// Returns an option's value. Discord may send a suggestion's whole label, which has a remark after a `·`.
pub fn without_remark(typed: &str) -> &str {
    typed.split('·').next().unwrap_or_default().trim()
}

#[cfg(test)]
mod tests {
    use super::tidy_name;

    #[test]
    fn a_name_loses_what_would_spill_and_nothing_else() {
        for name in [
            "Zoë Müller",
            "Nguye\u{302}\u{303}n",
            "שָּׁלוֹם",
            "ที่นี่",
            "श्रीकृष्ण",
            "می\u{200c}روم",
            "👩\u{200d}🚀 1\u{fe0f}\u{20e3}",
        ] {
            assert_eq!(tidy_name(name), name);
        }
        let cases = [
            ("\u{202e}ab\u{2067}c\u{200f}", "abc"),
            ("\u{301}a\u{301}\u{200d}\u{302}\u{200d}\u{303}b", "a\u{301}\u{200d}\u{302}\u{200d}b"),
            ("ก\u{e49}\u{e49}\u{e49}\u{e49}", "ก\u{e49}"),
            ("a\nb\u{2028}c", "a b c"),
        ];
        for (name, tidy) in cases {
            assert_eq!(tidy_name(name), tidy);
        }
    }
}
