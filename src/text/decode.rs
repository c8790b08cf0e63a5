//! Turns a file's bytes into text.

use super::{Glyphs, Span};
use crate::error::{Cause, Error, Result};
use std::char::REPLACEMENT_CHARACTER;

/// Reads UTF-8, or UTF-16 with its byte-order mark. Other bytes become U+FFFD, which is harmless in a
/// title or comment. `encoding_rs` does the same in one call, but adds 130 KB to the download.
///
/// ```
/// assert_eq!(fewest::text::decode(b"\xff\xfeR\0'\0").unwrap(), "R'");
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    let utf_16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(
            bytes.as_chunks().0.iter().map(|&pair| unit(pair)),
        ))
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    };
    // A NUL means a binary file, or UTF-16 without its mark. The error points at the first one.
    let Some(nul) = text.find('\0') else { return Ok(text) };
    Err(Span(Glyphs::new(&text[..=nul]).last().as_slice()).refusal(Cause::NotText))
}

/// Replaces `error` by advice to save as UTF-8 if the text has bytes that could not be decoded, since
/// those are the likelier cause.
pub(crate) fn blame_encoding(text: Span, error: Error) -> Error {
    text.find(REPLACEMENT_CHARACTER).map_or(error, |at| text.skip(at).refusal(Cause::NotText))
}
