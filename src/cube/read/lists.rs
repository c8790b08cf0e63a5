//! Reads a cube that a program has printed as a list, such as `["R", "U'"]` or `[[0, 0, 0], …]`.

use super::cells::is_move_letter;
use crate::text::{Span, Text};

/// If a text is a list, replaces its brackets, commas and quotation marks by spaces, so that it is not
/// taken for a commutator. If its quoted items are whole scrambles and not single moves, returns how
/// many there are. Otherwise it returns 0.
pub(super) fn remove_list_syntax(text: &mut Text) -> usize {
    let is_syntax = |next| matches!(next, '[' | ']' | ',' | ' ' | '\t' | '\n');
    let whole = text.span().trim();
    let first = whole.char_at(whole.count_while(is_syntax));
    let is_bracketed = whole.starts_with("[") && whole.last().is_some_and(|last| last.char == ']');
    // A commutator has only one comma, so `[R, U, F]` must be a list.
    let commas = whole.count(|next| next == ',');
    let is_bare_list = commas > 1
        && whole.count(|next| "[({:".contains(next)) == 1
        && whole.split(is_syntax).count() == commas + 1;
    if !is_bracketed || !is_bare_list && !matches!(first, Some('"' | '\'' | '0'..='9')) {
        return 0;
    }
    let glyphs = &mut text.0;
    let (mut open_quote, mut items, mut letters, mut has_scramble) = (None, 0, 0, false);
    for at in 0..glyphs.len() {
        let next = glyphs[at].char;

        let is_content = match open_quote {
            None if next == '"' || next == '\'' && is_syntax(glyphs[at - 1].char) => {
                (open_quote, items, letters) = (Some(next), items + 1, 0);
                false
            }
            None => !is_syntax(next),
            // An apostrophe that does not end its item is a prime.
            Some(quote)
                if next == quote && (quote == '"' || ends_item(Span(&glyphs[at + 1..]))) =>
            {
                open_quote = None;
                false
            }
            Some(_) => {
                letters += usize::from(is_move_letter(next));
                has_scramble |= letters > 1;
                true
            }
        };
        if !is_content && next != '\n' {
            glyphs[at].char = ' ';
        }
    }
    if has_scramble { items } else { 0 }
}

/// Whether `rest` is what follows an item in a list. NumPy separates its items by spaces alone.
fn ends_item(rest: Span) -> bool {
    matches!(rest.trim_start().char_at(0), Some(']' | ',')) || rest.starts_with(" '")
}
