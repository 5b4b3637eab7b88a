//! Takes the one list that an input may have in place of rows.

use std::collections::VecDeque;

use super::line::{self, Kind};
use super::lines::{BELOW_ITS_BOARD, Lines};
use crate::PuzzleError;
use crate::format::drawing::Written;
use crate::format::list;

const MIXED: &str = "there are rows outside the list; give the boards as rows or as one list";
const SECOND_LIST: &str = "this is a second list, and only one is read; cut it out, or if the lists are rows or boards, put brackets around them all";
const CODE: &str = "this code could change the list; cut it out";

/// The calls that are known to leave a list's cells as they are.
const WRAPPERS: [&str; 7] =
    ["array", "asarray", "dataframe", "freeze", "matrix", "print", "tensor"];
const OPERATORS: [char; 6] = ['+', '-', '*', '^', '~', '&'];

/// The boards of the list that the lines begin with, each with where it begins, if nothing else in the
/// input could be meant.
pub(super) fn boards(
    lines: &mut Lines<'_, '_>,
    boards_above: usize,
) -> Result<VecDeque<(Written, usize)>, PuzzleError> {
    let (at, options) = (lines.at(0), lines.options);
    if boards_above > 0 {
        return Err(PuzzleError::ambiguous_at(at, MIXED));
    }
    let (value, items, end) = list::parse(lines.text.rest(at), Some(options))?;
    let before = lines.text.kept_before(at).to_owned();
    let (target, opening) = assignment(&before);
    if open_calls(&before).any(|call| !WRAPPERS.contains(&&*call.to_lowercase()))
        || has_operator(opening)
    {
        return Err(PuzzleError::ambiguous_at(at - opening.trim_start().len(), CODE));
    }
    let line_end = end + lines.text.rest(end).text.lines().next().map_or(0, str::len);
    lines.judge_again_from(end);
    while let Some(kind) = lines.kind(0) {
        let (text, is_on_its_line) = (lines.get(0), lines.at(0) < line_end);
        let message = match kind {
            Kind::List => Some(SECOND_LIST),
            _ if is_on_its_line && goes_on(text) => Some(CODE),
            _ if !is_on_its_line && changes(text, target) => Some(CODE),
            Kind::Setting | Kind::Goal => Some(BELOW_ITS_BOARD),
            Kind::Row | Kind::Endless => {
                let has_cells = text.matches(char::is_numeric).count() > 2
                    && !text.contains(char::is_alphabetic);
                (has_cells || line::is_all_marks(text, lines.legend())).then_some(MIXED)
            }
            Kind::Blank | Kind::Break | Kind::Title => None,
        };
        if let Some(message) = message {
            return Err(PuzzleError::ambiguous_at(lines.at(0), message));
        }
        lines.skip(1);
    }
    Ok(match (options.has_boards(&value), value) {
        (true, Written::List(boards)) => boards.into_iter().zip(items).collect(),
        (_, board) => [(board, at)].into(),
    })
}

/// The last line of the text before a list, cut into what the list is assigned to and what leads up to it.
fn assignment(before: &str) -> (&str, &str) {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let target = line.rsplit_once('=').map_or("", |(target, _)| target);
    (target, line.rsplit(['=', ':', '/']).next().unwrap_or_default())
}

/// The names of the calls whose brackets are still open at the end of a text.
fn open_calls(text: &str) -> impl Iterator<Item = &str> {
    let mut open = Vec::new();
    for (at, bracket) in text.match_indices(['(', ')']) {
        match bracket {
            "(" => open.extend(text[..at].rsplit(|mark| !is_in_name(mark)).next()),
            _ => drop(open.pop()),
        }
    }
    open.into_iter().filter(|name| !name.is_empty())
}

/// Whether what leads up to a list is like `1 -` or `~`, and no bullet or arrow.
fn has_operator(opening: &str) -> bool {
    let is_bullet = |word: &&str| word.chars().all(|mark| "*->".contains(mark));
    opening.split_whitespace().skip_while(is_bullet).any(|word| word.contains(OPERATORS))
}

/// Whether what follows a list on its line is like `[::-1]`, `* 2`, `'` or `, dtype=int).T`.
fn goes_on(rest: &str) -> bool {
    rest.split(')').map(str::trim_start).any(|part| match part.strip_prefix('.') {
        Some(method) => method.starts_with(|mark: char| mark.is_alphabetic() || mark == '\''),
        None => part.starts_with(['[', '\'']) || (part.starts_with(OPERATORS) && !is_remark(part)),
    })
}

/// Whether a text that begins with an operator is like `- a hard one` or `-> 4 moves`.
fn is_remark(text: &str) -> bool {
    text.starts_with("->") || (text.starts_with("- ") && !text.contains(char::is_numeric))
}

/// Whether a line is like `board[0][0] = 0` or `board.reverse()`, where `target` has the name `board`.
fn changes(line: &str, target: &str) -> bool {
    let line = line.trim_start();
    let (name, rest) = line.split_at(line.find(|mark| !is_in_name(mark)).unwrap_or(line.len()));
    !name.is_empty()
        && (rest.contains('=') || rest.starts_with('.'))
        && target.split(|mark| !is_in_name(mark)).any(|word| word == name)
        && !rest.trim_start().starts_with(is_in_name)
}

fn is_in_name(mark: char) -> bool {
    mark.is_alphanumeric() || mark == '_'
}
