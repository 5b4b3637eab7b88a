//! One line of an edge list or an adjacency list, cut into its fields.

use super::vertices::NamedGraph;
use crate::PuzzleError;
use crate::format::drawing::DELIMITERS;
use crate::format::text::{LineSpan, is_content, whole_number};

/// Between two vertices, these only draw the edge.
const ARROWS: [&str; 6] = ["-", "--", "->", "<->", "–", "→"];

/// A trimmed line that is neither blank nor a comment.
#[derive(Clone)]
pub(super) struct Record<'a> {
    pub(super) line: LineSpan<'a>,
    /// There is at least one. An empty cell of a table is an empty field, except at the end.
    pub(super) fields: Vec<&'a str>,
    /// Whether its first field ends with a colon, as in `1: 2 3`.
    pub(super) has_colon: bool,
    pub(super) has_delimiter: bool,
}

impl<'a> Record<'a> {
    /// `None` for a blank line or a comment. A line that has delimiters, or whose list `is_delimited`, is cut
    /// only at those, so that a name may have spaces in it.
    pub(super) fn parse(line: LineSpan<'a>, is_delimited: bool) -> Option<Self> {
        let text = line.text;
        // A spreadsheet's `#REF!` is a damaged vertex, and no comment.
        let is_error_cell =
            text.starts_with('#') && text.split(DELIMITERS).next().is_some_and(is_missing);
        if (!is_content(text) && !is_error_cell)
            || text.starts_with('%')
            || text.starts_with("sep=")
        {
            return None;
        }
        let text = text.split(" # ").next()?.split(" // ").next()?.split('{').next()?;
        let colon = text.split_once(": ").or(text.strip_suffix(':').map(|vertex| (vertex, "")));
        let colon = colon.filter(|(vertex, _)| !vertex.contains(DELIMITERS));
        let rest = colon.map_or(text, |(_, rest)| rest).trim();
        let list = colon.and(rest.strip_prefix('[')).and_then(|list| list.strip_suffix(']'));
        let rest = list.unwrap_or(rest);

        let mut fields = Vec::from_iter(colon.map(|(vertex, _)| vertex));
        let cells = split_outside_quotes(rest, |mark| DELIMITERS.contains(&mark));
        for &cell in &cells {
            let are_numbers = cell.contains(' ')
                && cell.split_whitespace().all(|word| word.parse::<f64>().is_ok());
            if (cells.len() == 1 && !is_delimited) || are_numbers {
                let words = split_outside_quotes(cell, char::is_whitespace).into_iter();
                fields.extend(words.filter(|word| !word.is_empty() && !ARROWS.contains(word)));
            } else if !cell.is_empty() || rest.contains([',', ';', '|']) {
                fields.push(cell);
            }
        }
        for field in &mut fields {
            *field = field.trim().trim_matches(['"', '\'']);
        }
        fields.truncate(fields.iter().rposition(|field| !field.is_empty())? + 1);
        Some(Self { line, fields, has_colon: colon.is_some(), has_delimiter: cells.len() > 1 })
    }

    /// Whether it ends with attributes in braces, as `networkx` writes them. Only an edge has those.
    pub(super) fn has_attributes(&self) -> bool {
        self.line.text.contains('{')
    }

    /// Joins the first of these of its fields to the others.
    pub(super) fn add_to(
        &self,
        graph: &mut NamedGraph<'a>,
        names: &[&'a str],
    ) -> Result<(), PuzzleError> {
        self.check_brackets(names)?;
        graph
            .add(names.iter().copied())
            .map_err(|(name, error)| error.at_offset(self.line.part(name).at))
    }

    /// A name with half a pair of brackets is a piece of a program's list.
    pub(super) fn check_brackets(&self, names: &[&'a str]) -> Result<(), PuzzleError> {
        let is_unpaired =
            |name: &&&str| name.matches(['[', '(']).count() != name.matches([']', ')']).count();
        let Some(name) = names.iter().find(is_unpaired) else { return Ok(()) };
        Err(self
            .line
            .part(name)
            .expected("the name of a vertex, in a list with no brackets around it"))
    }

    /// The fields, if they are exactly two whole numbers, as in a header `n m`.
    pub(super) fn as_counts(&self) -> Option<[usize; 2]> {
        match self.fields[..] {
            [n, m] if !self.has_attributes() => Some([number(n)?, number(m)?]),
            _ => None,
        }
    }

    /// How many of its first two fields are not numbers.
    pub(super) fn words(&self) -> usize {
        self.fields.iter().take(2).filter(|field| number(field).is_none()).count()
    }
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
