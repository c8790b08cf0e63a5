//! Refuses the scrambles of other twisty puzzles. Many of them are valid moves on a 3×3×3 cube too, so
//! only a label can tell. Others have a notation of their own.

use super::ambiguity::is_scramble;
use crate::cube::notation::skip_numbering;
use crate::error::{Cause, Error, Result};
use crate::text::Span;

/// What timers and competitions call other puzzles, apart from sizes such as `4x4`.
const NAMES: &str = "pyraminx pyram pyra skewb megaminx kilominx minx square-1 square1 sq1 sq-1 \
    squan clock fto redi ivy pocket revenge 4bld 5bld skbso pyrso mgmp sqrs clkwca \
    二阶 四阶 五阶 六阶 七阶 2阶 4阶 5阶 6阶 7阶 金字塔 斜转 五魔方 魔表";

/// Refuses moves that are labelled as another puzzle's. `bare` is `original` without its comments, and
/// `moves` is the part that was read as moves. A comment after the moves counts only if it says
/// "scramble", since `// 2x2x2` there names a step of a solve.
pub(super) fn check_labels(original: Span, bare: Span, moves: Span) -> Result<()> {
    let moves = skip_numbering(moves).trim();
    let Some(first) = moves.first() else { return Ok(()) };
    let start =
        original.partition_point(|glyph| (glyph.line, glyph.column) < (first.line, first.column));
    let says_scramble = original.skip(start).words().any(|word| word.is("scramble"));
    let is_one_line = original.skip(start).trim().lines().nth(1).is_none();
    let mut labels = if says_scramble && is_one_line { original } else { bare }.without(moves);
    labels.0[..start].copy_from_slice(&original[..start]);
    check_names(labels.span(), moves)
}

/// Looks for signs of another puzzle in a text that gave `error`.
pub(super) fn check_unreadable(text: Span, error: &Error) -> Result<()> {
    for rest in word_starts(text) {
        if let Some(puzzle) = puzzle_with_notation(rest) {
            return Err(rest.refusal(Cause::OtherPuzzle { text: puzzle.into() }));
        }
    }
    if matches!(error.code, "unknown_move" | "stray_number" | "bad_amount" | "bad_commutator") {
        check_names(text, text)?;
    }
    let counts_layers = |rest: &Span| Some(rest.place()) == error.place && has_layer_number(*rest);
    match word_starts(text).find(counts_layers) {
        Some(rest) => {
            let word = rest.take_while(|next| next.is_ascii_alphanumeric() || "-'".contains(next));
            Err(word.reject(|text| Cause::LayerNumber { text }))
        }
        None => Ok(()),
    }
}

/// The text from each place at which a word may begin. That excludes the `2x2` in `(R U)2x2`, the
/// `clock` in `o'clock`, and the digits in `12.444` and `#444`.
fn word_starts(text: Span) -> impl Iterator<Item = Span> {
    let is_start = move |&at: &usize| {
        let before = if at == 0 { ' ' } else { text[at - 1].char };
        !text[at].char.is_ascii() || !before.is_ascii_alphanumeric() && !")'.#×".contains(before)
    };
    (0..text.len()).filter(is_start).map(move |at| text.skip(at))
}

/// Refuses a text that names another puzzle, unless it names the 3×3×3 cube as well.
fn check_names<'a>(labels: Span<'a>, moves: Span) -> Result<()> {
    let names_our_cube = |rest: Span| {
        rest.starts_with("三阶")
            || rest.starts_with("3阶")
            || rest.starts_with("333\"")
            || cube_size(rest).is_some_and(|(size, _)| size == 3)
    };
    // A 2×2×2 scramble turns only R, U and F, and those of larger cubes have wide moves.
    let suits_small_cube = moves.count(|next| "RUF".contains(next)) > 3 && !moves.has_any("DLBw");
    let suits_large_cube = moves.has_any("w");
    let suits_our_cube = is_scramble(moves) && moves.has_any("2") && !suits_large_cube;
    let other_puzzle = |rest: Span<'a>| {
        let by_size = cube_size(rest).map(|(_, name)| name).or_else(|| cuboid_size(rest));
        let by_code = || event_code(rest, suits_small_cube, suits_large_cube);
        let name = by_size.or_else(|| puzzle_name(rest)).or_else(by_code)?;
        (!suits_our_cube || !begins_remark(rest.skip(name.len()))).then_some(name)
    };
    match word_starts(labels).find_map(other_puzzle) {
        Some(name) if !word_starts(labels).any(names_our_cube) => {
            Err(name.reject(|text| Cause::OtherPuzzle { text }))
        }
        _ => Ok(()),
    }
}

/// Whether the text after a puzzle's name makes it part of a remark, as in `2x2 block first`.
fn begins_remark(after_name: Span) -> bool {
    let word = after_name.skip(1).take_while(|next| next.is_ascii_alphabetic());
    after_name.starts_with(" ")
        && word.char_at(0).is_some_and(|first| first.is_ascii_lowercase())
        && !word.is_any(&["cube", "scramble", "scrambles", "round", "final"])
}

/// The word from [`NAMES`] that a text begins with.
fn puzzle_name(text: Span) -> Option<Span> {
    let rest = NAMES.split(' ').filter_map(|name| text.strip_prefix(name));
    let mut whole_words =
        rest.filter(|rest| rest.count_while(|next| next.is_ascii_lowercase()) == 0);
    whole_words.next().map(|rest| text.before(text.len() - rest.len()))
}

/// The sides of the puzzle that a text begins by naming, as in `4x4`, `4×4×4` or `2 * 2`, and that name.
fn sides(text: Span) -> (Vec<usize>, Span) {
    let (mut sides, mut length, mut rest) = (Vec::new(), 0, text);
    while sides.len() < 3
        && let digits = rest.before(rest.len().min(2)).take_while(|next| next.is_ascii_digit())
        && let Some(side) = digits.number()
    {
        sides.push(side);
        let after = rest.skip(digits.len());
        length = text.len() - after.len();
        let signs = ["x", "×", "*", " x ", " × ", " * "];
        let Some(next) = signs.iter().find_map(|sign| after.strip_prefix(sign)) else { break };
        rest = next;
    }
    (sides, text.before(length))
}

/// The size of the cube that a text begins by naming, and that name.
fn cube_size(text: Span) -> Option<(usize, Span)> {
    let (sides, name) = sides(text);
    let is_cube = sides.len() > 1 && sides.iter().all(|&side| side > 1 && side == sides[0]);
    is_cube.then(|| (sides[0], name))
}

/// The name of a cuboid such as `3x3x2`. Smaller sizes such as `2x2x3` name blocks of our cube.
fn cuboid_size(text: Span) -> Option<Span> {
    let (sides, name) = sides(text);
    matches!(sides[..], [3, 3, height] if height != 3).then_some(name)
}

/// The code of another cube's event that a text begins with, such as `444` or `555bf`. A bare code
/// could be a row number, so it counts only if the moves suit that cube, or if it is quoted and the
/// next cell is not a time.
fn event_code(text: Span, suits_small_cube: bool, suits_large_cube: bool) -> Option<Span> {
    let rest =
        ["222", "444", "555", "666", "777"].iter().find_map(|code| text.strip_prefix(code))?;
    let suits_moves = if text.starts_with("222") { suits_small_cube } else { suits_large_cube };
    let is_event = match rest.char_at(0) {
        Some('0'..='9' | '.' | ')') | None => false,
        Some('a'..='z') => ["bf", "wca", "so"].iter().any(|suffix| rest.starts_with(suffix)),
        Some('"') => {
            let next_cell = rest.skip_while(|next| "\",; \t".contains(next));
            suits_moves || next_cell.count_while(|next| next.is_ascii_digit()) == 0
        }
        Some(_) => suits_moves,
    };
    is_event.then(|| text.before(3))
}

/// The puzzle whose own notation a text begins with: `R++`, `UR3+` or `(1,-3) /`.
fn puzzle_with_notation(text: Span) -> Option<&'static str> {
    fn skip_integer(text: Span) -> Option<Span> {
        let digits = text.trim_start().skip_while(|next| next == '-');
        let length = digits.count_while(|next| next.is_ascii_digit());
        (length > 0).then(|| digits.skip(length).trim_start())
    }
    let after_pair = || {
        let second = skip_integer(text.strip_prefix("(")?)?.strip_prefix(",")?;
        Some(skip_integer(second)?.strip_prefix(")")?.trim_start())
    };
    let after_dial =
        || ["ur", "dr", "dl", "ul", "all"].iter().find_map(|dial| text.strip_prefix(dial));
    if ["r++", "r--", "d++", "d--"].iter().any(|turn| text.starts_with(turn)) {
        Some("Megaminx")
    } else if after_pair().is_some_and(|rest| rest.starts_with("/")) {
        Some("Square-1")
    } else if after_dial().and_then(skip_integer).is_some_and(|rest| rest.starts_with("+")) {
        Some("Clock")
    } else {
        None
    }
}

/// Whether a text begins with a move of three or more layers, or of inner ones: `3Rw` or `2-3r`.
fn has_layer_number(text: Span) -> bool {
    let layers = text.take_while(|next| next.is_ascii_digit() || next == '-');
    let is_face = text.char_at(layers.len()).is_some_and(|next| "URFDLBurfdlb".contains(next));
    is_face && layers.has_any("3456789")
}
