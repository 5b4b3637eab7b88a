//! One line of an edge list or an adjacency list, cut into its fields.

use super::vertices::{BadName, NamedGraph};
use crate::format::drawing::DELIMITERS;
use crate::format::text::{LineSpan, is_content, offset, whole_number};
use crate::{PuzzleError, Setting};

/// Between two vertices, these draw the edge.
const LINES: [&str; 4] = ["-", "--", "–", BOTH_WAYS];
const ARROWS: [&str; 2] = ["->", "→"];
const BOTH_WAYS: &str = "<->";

/// A trimmed line that is neither blank nor a comment.
#[derive(Clone)]
pub(super) struct Record<'a> {
    pub(super) line: LineSpan<'a>,
    /// There is at least one. An empty cell of a table is an empty field, except at the end.
    pub(super) fields: Vec<&'a str>,
    /// Whether its first field ends with a colon, as in `1: 2 3`.
    pub(super) has_colon: bool,
    pub(super) has_delimiter: bool,
    /// Whether it ends with attributes in braces, as `networkx` writes them. Only an edge has those.
    pub(super) has_attributes: bool,
    /// The line or the arrow that is drawn between its fields.
    pub(super) link: Option<&'a str>,
}

impl<'a> Record<'a> {
    /// `None` for a blank line or a comment. A line that has delimiters, or whose list `is_delimited`, is cut
    /// only at those, so that a name may have spaces in it.
    pub(super) fn parse(line: LineSpan<'a>, is_delimited: bool) -> Option<Self> {
        let text = line.text;
        // A spreadsheet's `#REF!` is a damaged vertex, and no comment.
        if is_comment(text) && !text.split(DELIMITERS).next().is_some_and(is_missing) {
            return None;
        }
        let text = text.split(" # ").next()?.split(" // ").next()?;
        let edge = text.split_once('{').map(|(edge, _)| edge.strip_suffix('"').unwrap_or(edge));
        let edge = edge.filter(|edge| !edge.is_empty() && !edge.trim_end().ends_with(':'));
        let text = edge.unwrap_or(text);
        let colon = text.split_once(": ").or(text.strip_suffix(':').map(|vertex| (vertex, "")));
        let colon = colon.filter(|(vertex, _)| !vertex.contains(DELIMITERS));
        let rest = colon.map_or(text, |(_, rest)| rest).trim();
        let rest = colon.and_then(|_| inside(rest, &["[]", "{}"])).unwrap_or(rest);

        let (mut fields, mut link) = (Vec::from_iter(colon.map(|(vertex, _)| vertex)), None);
        let cells = split_outside_quotes(rest, |mark| DELIMITERS.contains(&mark));
        for &cell in &cells {
            let are_numbers = cell.contains(' ')
                && cell.split_whitespace().all(|word| word.parse::<f64>().is_ok());
            if (cells.len() == 1 && !is_delimited) || are_numbers {
                for word in split_outside_quotes(cell, char::is_whitespace) {
                    if !fields.is_empty() && (LINES.contains(&word) || ARROWS.contains(&word)) {
                        link = Some(word);
                    } else if !word.is_empty() {
                        fields.push(word);
                    }
                }
            } else if !cell.is_empty() || rest.contains([',', ';', '|']) {
                fields.push(cell);
            }
        }
        for field in &mut fields {
            *field = inside(field.trim(), &["\"\"", "''"]).unwrap_or(field.trim());
        }
        fields.truncate(fields.iter().rposition(|field| !field.is_empty())? + 1);
        let (has_colon, has_delimiter) = (colon.is_some(), cells.len() > 1);
        Some(Self { line, fields, has_colon, has_delimiter, has_attributes: edge.is_some(), link })
    }

    /// Refuses an edge that is drawn with a direction, or with none, unless the caller agrees.
    pub(super) fn check_direction(&self, is_directed: Option<bool>) -> Result<(), PuzzleError> {
        let message = match (self.link, is_directed) {
            (Some(link), None) if ARROWS.contains(&link) => "this arrow could go one way or both",
            (Some("--"), Some(true)) => "`--` has no direction, so write `->` or `<->`",
            _ => return Ok(()),
        };
        let remedy = is_directed.is_none().then(|| Setting::Directed.say_which());
        Err(PuzzleError::ambiguous_at(self.line.at, message).with_remedy(remedy))
    }

    /// Joins the first of these of its fields to the others.
    pub(super) fn add_to(
        &self,
        graph: &mut NamedGraph<'a>,
        names: &[&'a str],
    ) -> Result<(), PuzzleError> {
        self.check_names(names)?;
        let at_name = |(name, error): BadName<'a>| error.at_offset(self.line.part(name).at);
        graph.add(names.iter().copied()).map_err(at_name)?;
        let mut ways_back = names.iter().skip(1).filter(|_| self.link == Some(BOTH_WAYS));
        ways_back.try_for_each(|&name| graph.add([name, names[0]].into_iter())).map_err(at_name)
    }

    /// Refuses a field that may be punctuation, a comment, or a piece of a program's list.
    pub(super) fn check_names(&self, names: &[&'a str]) -> Result<(), PuzzleError> {
        let Some(name) = names.iter().find(|name| !is_name(name) && !self.is_quoted(name)) else {
            return Ok(());
        };
        let wanted =
            "the name of a vertex, with no brackets around the list, and in quotes if it is odd";
        Err(self.line.part(name).expected(wanted))
    }

    pub(super) fn is_quoted(&self, field: &str) -> bool {
        self.line.text[..offset(self.line.text, field)].ends_with(['"', '\''])
    }

    /// The fields, if they are exactly two whole numbers, as in a header `n m`.
    pub(super) fn as_counts(&self) -> Option<[usize; 2]> {
        match self.fields[..] {
            [n, m] if !self.has_attributes => Some([number(n)?, number(m)?]),
            _ => None,
        }
    }

    /// How many of its first two fields are not numbers.
    pub(super) fn words(&self) -> usize {
        self.fields.iter().take(2).filter(|field| number(field).is_none()).count()
    }
}

fn is_comment(line: &str) -> bool {
    !is_content(line) || line.starts_with('%') || line.starts_with("sep=")
}

/// Whether a field can be nothing but a name, unlike R's `NA`. One that begins as a comment does could not begin a line, so
/// some of its edges may have been passed over.
fn is_name(field: &str) -> bool {
    if field.bytes().all(|byte| byte.is_ascii_digit()) {
        return true;
    }
    field.contains(|mark: char| mark.is_alphanumeric() || !mark.is_ascii())
        && !["NA", "NIL", "nil", "none", "\\N", "—", "∅"].contains(&field)
        && !is_comment(field)
        && !field.starts_with(['[', '"'])
        && !field.contains(['{', '}', '`'])
        && field.matches(['[', '(']).count() == field.matches([']', ')']).count()
}

/// The text between one of these pairs of characters, if it begins and ends with such a pair.
fn inside<'a>(text: &'a str, pairs: &[&str]) -> Option<&'a str> {
    pairs.iter().find_map(|pair| text.strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]))
}

/// Nothing inside quotes or parentheses is cut, so `(0, 1)` and `"Smith, J"` are each one field.
fn split_outside_quotes(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut depth, mut is_quoted) = (0_usize, false);
    let ends_field = |mark| {
        match mark {
            '"' => is_quoted = !is_quoted,
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && !is_quoted && is_separator(mark)
    };
    // No vertex has more neighbours than this, and a longer line is refused for its vertices.
    text.split(ends_field).take(2 * crate::panel::Panel::MAX_SWITCHES).collect()
}

/// The number that a field is. A program may have printed it as `2.0` or `2E+00`, but `007` and
/// `1e5` are names.
pub(super) fn number(field: &str) -> Option<usize> {
    let is_digits = field.bytes().all(|byte| byte.is_ascii_digit());
    let is_padded = field.len() > 1 && field.starts_with('0');
    whole_number(field).filter(|_| if is_digits { !is_padded } else { field.contains(['.', '+']) })
}

/// Whether a field is what a spreadsheet or a program writes where a value is lacking.
pub(super) fn is_missing(field: &str) -> bool {
    let is_error = field.starts_with('#') && field.ends_with(['!', '?']) && !field.contains(' ');
    is_error || ["", "NaN", "nan", "N/A", "#N/A", "<NA>", "null", "NULL", "None"].contains(&field)
}
