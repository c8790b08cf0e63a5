//! Reads links to alg.cubing.net and Twizzle, two sites that play back moves. A link has a setup and
//! moves, and stands for the cube after both.

use crate::cube::notation::{self, LayerTurn};
use crate::error::{Cause, Result};
use crate::text::{Glyph, Span, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Site {
    AlgCubing,
    Twizzle,
}

/// If the text is a link, returns its address from the name of the host on.
pub(super) fn find(text: Span) -> Option<Span> {
    let text = match text.unquote().trim().0 {
        [Glyph { char: '<', .. }, inner @ .., Glyph { char: '>', .. }] => Span(inner),
        glyphs => Span(glyphs),
    };
    let address = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    address.or(site(text).map(|_| text))
}

fn host(address: Span) -> Span {
    address.take_while(|next| !matches!(next, '/' | '?' | '#' | ' ' | '\n'))
}

fn site(address: Span) -> Option<Site> {
    let host = host(address);
    let name = ["www.", "alpha.", "beta."].iter().find_map(|prefix| host.strip_prefix(prefix));
    let name = name.unwrap_or(host);
    let sites = [("alg.cubing.net", Site::AlgCubing), ("twizzle.net", Site::Twizzle)];
    sites.into_iter().find(|(known, _)| name.is(known)).map(|(_, site)| site)
}

/// The setup and the moves of a link, with their comments.
pub(super) fn parts(address: Span) -> Result<[Option<Text>; 2]> {
    let site =
        site(address).ok_or_else(|| host(address).reject(|text| Cause::UnknownLink { text }))?;
    let address = with_entities_replaced(address);
    check_nothing_follows(address.span())?;
    read_query(address.span(), site)
}

/// alg.cubing.net uses `-`, `+` and `_` for primes and spaces, so it writes the real characters as
/// `&#45;`, `&#2b;` and `&#95;`. These become the full-width forms of those characters, which pass
/// through the splitting of the address untouched, and which [`unescape`] makes plain again.
fn with_entities_replaced(address: Span) -> Text {
    fn strip_any<'a>(text: Span<'a>, spellings: &[&str]) -> Option<Span<'a>> {
        spellings.iter().find_map(|spelling| text.strip_prefix(spelling))
    }
    let mut text = Text(address.to_vec());
    text.rewrite(|_, rest| {
        let code = strip_any(strip_any(rest, &["&amp;", "&", "%26"])?, &["#", "%23"])?;
        let entities = [("45", '－'), ("2b", '＋'), ("95", '＿')];
        let (_, replacement) = entities.into_iter().find(|(digits, _)| code.starts_with(digits))?;
        let after = strip_any(code.skip(2), &[";", "%3b"])?;
        Some((rest.len() - after.len(), Some(replacement)))
    });
    text
}

fn check_nothing_follows(address: Span) -> Result<()> {
    // A link typed by hand may have spaces between its moves. Any other space ends the link.
    let last_field = address.iter().rposition(|glyph| matches!(glyph.char, '?' | '&' | ';' | '#'));
    let last_field = address.skip(last_field.map_or(0, |at| at + 1));
    let ends_in_moves =
        ["alg=", "setup=", "setup-alg="].iter().any(|name| last_field.starts_with(name));
    let space = last_field.find(' ').filter(|_| !ends_in_moves).map(|at| last_field.skip(at));
    let second_link =
        (1..address.len()).map(|at| address.skip(at)).find(|rest| rest.starts_with(" http"));
    if let Some(rest) = address.find('\n').map(|at| address.skip(at)).or(second_link).or(space) {
        return Err(rest.trim_start().reject(|text| Cause::TextAfterLink { text }));
    }
    Ok(())
}

fn read_query(address: Span, site: Site) -> Result<[Option<Text>; 2]> {
    let query = address.skip(address.find('?').map_or(address.len(), |at| at + 1));
    let query = query.take_while(|next| next != '#');
    let (mut setup, mut moves) = (None, None);
    for parameter in query.split(|next| next == '&') {
        let parameter = parameter.strip_prefix("amp;").unwrap_or(parameter);
        let Some(equals) = parameter.find('=') else { continue };
        let (name, value) = (parameter.before(equals), parameter.skip(equals + 1));
        let name = name.strip_prefix("experimental-").unwrap_or(name);
        check_setting(name, value)?;
        let slot = match name {
            _ if name.is("alg") => &mut moves,
            _ if name.is_any(&["setup", "setup-alg", "scramble"]) => &mut setup,
            _ => continue,
        };
        if slot.replace(unescape(value, site)?).is_some() {
            return Err(name.reject(|text| Cause::LinkRepeats { text }));
        }
    }
    Ok([setup, moves])
}

pub(super) fn read(address: Span) -> Result<Vec<LayerTurn>> {
    let mut joined = Text::default();
    for part in parts(address)?.into_iter().flatten() {
        let part = notation::without_comments(&part)?;
        // Each part must be valid alone, so that a bracket in one cannot be closed in the other.
        notation::parse(part.span())?;
        joined.push_line(part.span());
    }
    if joined.span().trim().is_empty() {
        return Err(address.refusal(Cause::LinkWithoutMoves));
    }
    notation::parse(joined.span())
}

/// Refuses a setting under which the site shows a different cube from the one that the moves make.
fn check_setting(name: Span, value: Span) -> Result<()> {
    let is_cube = value.is_any(&["3x3x3", "3x3", ""]);
    if name.is_any(&["puzzle", "puzzle-description"]) && !is_cube {
        return Err(value.reject(|text| Cause::OtherPuzzle { text }));
    }
    let ends_at_setup = value.is_any(&["alg", "reconstruction-end-with-setup"]);
    if name.is("type") && ends_at_setup || name.is("setup-anchor") && value.is("end") {
        return Err(name.refusal(Cause::LinkRunsBackwards));
    }
    Ok(())
}

/// Undoes the link's escapes. Each character keeps the place of its escape.
fn unescape(value: Span, site: Site) -> Result<Text> {
    let mut glyphs = Vec::with_capacity(value.len());
    let mut rest = value;
    while let Some(&first) = rest.first() {
        let (decoded, length) = match first.char {
            '%' => percent_escape(rest).ok_or_else(|| {
                rest.before(rest.len().min("%00".len())).reject(|text| Cause::DamagedLink { text })
            })?,
            '+' => (' ', 1),
            other => (other, 1),
        };
        let decoded = match (site, decoded) {
            (Site::AlgCubing, '_') => ' ',
            (Site::AlgCubing, '-') => '\'',
            _ => decoded,
        };
        glyphs.extend(first.replaced_by(decoded));
        rest = rest.skip(length);
    }
    Ok(Text(glyphs))
}

/// The character that one to four escaped bytes of UTF-8 spell, and the length of their escapes.
fn percent_escape(text: Span) -> Option<(char, usize)> {
    let mut bytes = Vec::new();
    for escape in text.chunks_exact(3).take(4).take_while(|escape| escape[0].char == '%') {
        bytes.push((escape[1].char.to_digit(16)? * 16 + escape[2].char.to_digit(16)?) as u8);
        if let Ok(decoded) = str::from_utf8(&bytes) {
            return Some((decoded.chars().next()?, 3 * bytes.len()));
        }
    }
    None
}
