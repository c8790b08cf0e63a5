//! Remarks are the brackets and comments among moves. The page shows them beside the expanded moves.

use crate::error::{Cause, Result};
use crate::text::{Span, Text};

/// An outermost pair of brackets, or a comment. Brackets stand for the expanded moves from `start` up
/// to `end`. A comment comes after `start` moves, and its `end` equals its `start`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Remark {
    pub start: usize,
    pub end: usize,
    /// The brackets with their contents, or the comment, as written.
    pub text: String,
}

/// A copy of a text with spaces in place of its comments, so that everything else keeps its index.
pub(in crate::cube) fn without_comments(text: &Text) -> Result<Text> {
    let (mut bare, mut at) = (text.clone(), 0);
    while at < bare.0.len() {
        let length = comment_length(text.span().skip(at))?;
        for glyph in bare.0[at..at + length].iter_mut().filter(|glyph| glyph.char != '\n') {
            glyph.char = ' ';
        }
        at += length.max(1);
    }
    Ok(bare)
}

/// The length of the comment at the start of `text`, or 0 if there is none.
pub(super) fn comment_length(text: Span) -> Result<usize> {
    if text.starts_with("//") {
        return Ok(text.find('\n').unwrap_or(text.len()));
    }
    if !text.starts_with("/*") {
        return Ok(0);
    }
    let end = ("/*".len()..text.len()).find(|&end| text.skip(end).starts_with("*/"));
    Ok(end.ok_or_else(|| text.refusal(Cause::UnclosedComment))? + "*/".len())
}
