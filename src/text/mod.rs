//! Text as people supply it. A file's bytes are decoded and look-alike characters are replaced by plain
//! ones, while every character remembers its line and column for error messages.

mod clean;
mod decode;
mod span;
mod variants;

pub use crate::error::{Cause, quote};
pub use clean::{Glyph, Glyphs, Text};
pub(crate) use decode::blame_encoding;
pub use decode::decode;
pub use span::Span;
pub use variants::{UnknownVariant, variant_named};

use crate::error::Result;

/// The longest text of one puzzle, in bytes of UTF-8.
pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// Refuses an input of more than `limit` bytes.
pub fn check_size(bytes: usize, limit: usize) -> Result<()> {
    if bytes <= limit { Ok(()) } else { Err(Cause::InputTooLong { limit }.into()) }
}
