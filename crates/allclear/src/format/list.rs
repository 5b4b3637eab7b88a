//! One list in brackets, as programs print it. This knows brackets, quotes and comments, and no
//! programming language.

use super::Options;
use super::bare::wrong_size;
use super::drawing::{Legend, Path, Written, fields};
use super::text::{LineSpan, offset, whole_number};
use crate::{PuzzleError, Setting, Size};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// Boards hold rows, and rows hold cells.
const MAX_DEPTH: usize = 3;

/// The part of a line from where a list begins. A subscript, the brackets of a call and a remark
/// such as `(hard)` begin none.
pub(super) fn opening<'a>(line: &'a str, legend: Legend<'_>) -> Option<&'a str> {
    if line.starts_with("//") || line.starts_with('#') {
        return None;
    }
    let is_list = |&(at, bracket): &(usize, &str)| {
        if line[..at].ends_with(|mark: char| mark.is_alphanumeric() || mark == ']')
            || legend.is_named(bracket)
        {
            return false;
        }
        let rest = &line[at + 1..];
        let inside = rest.split(CLOSING).next().unwrap_or(rest);
        let is_row =
            fields(inside).nth(1).is_some() && fields(inside).all(|field| legend.is_mark(field));
        let begins_item = inside
            .trim_start()
            .starts_with(|mark| OPENING.contains(&mark) || QUOTES.contains(&mark));
        is_row || begins_item || (bracket != "(" && (inside == rest || inside.contains([',', '['])))
    };
    line.match_indices(OPENING).find(is_list).map(|(at, _)| &line[at..])
}

/// The list that `source` begins with, where each of its items begins, and where it ends.
pub(super) fn parse(
    source: LineSpan<'_>,
    options: Option<&Options>,
) -> Result<(Written, Vec<usize>, usize), PuzzleError> {
    let mut items = Vec::new();
    let (value, text) = list(source, 1, &mut |item| items.push(item.at))?;
    if value.listed_rows().is_none() {
        let is_joined = |at: &usize, next: &usize| {
            !text.text[at - text.at..next - text.at].contains([';', '\n'])
        };
        let widths: Vec<_> = items.chunk_by(is_joined).map(<[_]>::len).collect();
        check_rows(&widths, options).map_err(|error| error.at_offset(source.at))?;
    }
    Ok((value, items, text.range().end))
}

/// Line ends or `;` cut a plain list into runs of so many cells. These may mean rows, so `options` must
/// give a size, which equal runs must not belie.
fn check_rows(widths: &[usize], options: Option<&Options>) -> Result<(), PuzzleError> {
    let &[cols, _, ..] = widths else { return Ok(()) };
    let Some(options) = options.filter(|options| options.cell_count().is_some()) else {
        let remedy = Setting::Size.remedy("give each row a list of its own, or say which with");
        return Err(
            PuzzleError::ambiguous("this list could be one row or several").with_remedy(remedy)
        );
    };
    let drawn = Size::new(widths.len(), cols);
    if let Some(size) = options.board_size().or(options.size.filter(|_| !options.has_free_rows()))
        && size != drawn
        && size.rows.min(size.cols) > 1
        && cols > 1
        && widths.iter().all(|&width| width == cols)
    {
        return Err(wrong_size(size, drawn));
    }
    Ok(())
}

/// Reads a text that is one list and no more.
pub(super) fn parse_whole(source: LineSpan<'_>) -> Result<Written, PuzzleError> {
    let (value, _, end) = parse(source, None).map_err(|error| error.with_remedy(None))?;
    if end < source.range().end {
        Err(source.expected("one list, with a list for each row"))
    } else {
        Ok(value)
    }
}

/// Where a path leads in the list that `source` begins with.
pub(super) fn locate(mut source: LineSpan<'_>, path: &Path<'_>) -> usize {
    for &index in &path.indices {
        let mut items = Vec::new();
        let _ = list(source, 1, &mut |item| items.push(item));
        source = items.get(index).copied().unwrap_or(source);
    }
    path.offset_in(source)
}

/// The list that `source` begins with, and its text. `seen` is given the text of each item.
fn list<'a>(
    source: LineSpan<'a>,
    depth: usize,
    seen: &mut dyn FnMut(LineSpan<'a>),
) -> Result<(Written, LineSpan<'a>), PuzzleError> {
    let (mut value, mut rest) = (Written::EMPTY, after_space(&source.text[1..]));
    while !rest.starts_with(CLOSING) {
        if rest.is_empty() {
            return Err(PuzzleError::syntax_at(source.at, "this list is never closed"));
        }
        let (item, text) = item(source.part(rest), depth)?;
        value.push(item);
        seen(text);
        rest = after_space(&rest[text.text.len()..]);
        rest = rest.strip_prefix(',').map_or(rest, after_space);
    }
    Ok((value, source.part(&source.text[..=offset(source.text, rest)])))
}

/// The item that `source` begins with, in a list of this depth, and its text.
fn item(source: LineSpan<'_>, depth: usize) -> Result<(Written, LineSpan<'_>), PuzzleError> {
    let rest = source.text;
    let up_to = |end: Option<usize>| source.part(&rest[..end.unwrap_or(rest.len())]);
    if rest.starts_with(OPENING) && depth < MAX_DEPTH {
        return list(source, depth + 1, &mut |_| {});
    }
    if rest.starts_with(QUOTES) {
        let closing = rest.match_indices(|mark| QUOTES.contains(&mark) || mark == '\n').nth(1);
        let text = up_to(closing.map(|(at, quote)| at + quote.len()));
        return Ok((Written::Text(text.text.trim_matches(QUOTES).into()), text));
    }
    let text = up_to(rest.find(|mark| " \t\n,;/#[](){}".contains(mark)));
    match text.text {
        "" if rest.starts_with(OPENING) => {
            Err(up_to(Some(1)).expected("a cell, as lists go only three deep"))
        }
        "" => Err(up_to(Some(1)).expected("an item")),
        code if code.contains([':', '=']) || rest[code.len()..].starts_with(OPENING) => {
            Err(text.expected("a cell or a list, as no other code is read"))
        }
        cell => Ok((word(cell), text)),
    }
}

fn word(text: &str) -> Written {
    let truth = ["false", "true"].iter().position(|word| word.eq_ignore_ascii_case(text));
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let is_padded = matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let number = whole_number(digits)
        .filter(|_| !is_padded)
        .or(truth)
        .and_then(|number| i64::try_from(number).ok());
    number.map_or_else(|| Written::Text(text.into()), |number| Written::Number(sign * number))
}

/// The text after the spaces, semicolons and comments that it begins with.
fn after_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches([' ', '\t', '\n', ';']);
        let closing = match text.as_bytes() {
            [b'/', b'*', ..] => "*/",
            [b'/', b'/', ..] | [b'#', ..] => "\n",
            _ => return text,
        };
        text = text.split_once(closing).map_or(&text[text.len()..], |(_, after)| after);
    }
}
