//! Text files as people really save them.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 with or without a byte order mark, or else Windows' western code page.
pub fn decode(bytes: &[u8]) -> String {
    if let Some(encoding) = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| bare_utf16(bytes)) {
        return encoding.decode(bytes).0.into_owned();
    }
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0.into_owned(), str::to_owned)
}

/// Text that is mostly ASCII has a zero in every other byte of its UTF-16.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset: usize| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(offset, _)| zeros(offset) * 4 > bytes.len())
        .map(|(_, encoding)| encoding)
}
