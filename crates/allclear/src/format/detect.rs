//! Works out which format an input is in, from its opening.

use super::grid::{has_known_key, has_word, is_setting, is_title};
use super::life::rle;
use super::text::{Text, content_lines, is_fence, offset};
use super::wiring::{edges, flip, graph6, machines};
use super::{Format, Options};
use crate::{PuzzleError, Setting};

/// No more than this is looked at, so that a batch can stream.
const OPENING_BYTES: usize = 1 << 18;
const GRAPH_LINES: usize = 100;

/// The keys that only a TOML document would assign to. A program might well assign to `grid`.
const TOML_KEYS: [&str; 4] = ["name", "size", "pattern", "buttons"];

/// Leaves the cursor where the format's reader should begin.
pub(super) fn detect(text: &mut Text<'_>, options: &Options) -> Format {
    if begins_as_json(text) {
        return Format::Json;
    }
    let lines = content_lines(text.opening(OPENING_BYTES));
    if let Some(format) = lines.clone().find_map(format_of_line) {
        return format;
    }
    // In a TOML document, a drawing of any length may come before the keys that show it to be one.
    if lines.filter_map(assignment).any(|(key, _)| matches!(key, "grid" | "goal")) {
        return content_lines(text.opening(usize::MAX))
            .find_map(format_of_line)
            .unwrap_or(Format::Grid);
    }
    let is_whole = text.end() < OPENING_BYTES;
    let opening = text.opening(OPENING_BYTES);
    // Some rows of marks would pass for sparse6 too.
    if options.input_legend().is_usual()
        && content_lines(opening).next().and_then(graph6::relative).is_some()
    {
        return Format::Graph6;
    }
    if is_plain_life(opening, options) {
        return Format::Cells;
    }
    let is_preface = |line: &str| {
        line.is_empty()
            || is_fence(line)
            || (is_title(line, options.input_legend()) && !is_setting(line))
    };
    let body = opening.lines().map(str::trim).find(|line| !is_preface(line));
    let body = body.map_or(opening.len(), |line| offset(opening, line));
    let could_be_contest = options.input_legend().is_usual() && options.lights_board().is_none();
    if could_be_contest && is_contest(&opening[body..], is_whole, options) {
        text.cursor = body;
        Format::Contest
    } else {
        Format::Grid
    }
}

/// The error for an input that looks like a graph. A board may look the same, so this is only for an
/// input that fails as a board.
pub(super) fn likely_graph(text: &mut Text<'_>, options: &Options) -> Option<PuzzleError> {
    let lines = content_lines(text.opening(OPENING_BYTES)).take(GRAPH_LINES);
    let is_of_board =
        options.state_count() > 2 || options.size.is_some() || lines.clone().any(has_known_key);
    let (format, name) = if !is_of_board && edges::is_likely(lines.clone()) {
        (Format::Edges, "a graph's edges")
    } else {
        graph6::is_likely(lines).then_some((Format::Graph6, "graph6"))?
    };
    let remedy = Setting::From.remedy("to read it so, use").with_values([format]);
    Some(
        PuzzleError::ambiguous(format!("this is no board, but looks like {name}"))
            .with_remedy(remedy),
    )
}

/// JSON is known by its first characters, so that each document is answered as it arrives.
fn begins_as_json(text: &mut Text<'_>) -> bool {
    let mut next_mark = || {
        let byte = text.skip_space();
        text.cursor += usize::from(byte.is_some());
        byte
    };
    let is_json = match next_mark() {
        // A C array of strings begins with a mark, where a document begins with a key.
        Some(b'{') => match next_mark() {
            Some(b'"' | b'\'') => next_mark().is_none_or(|byte| !b"01.#*_@".contains(&byte)),
            other => other.is_none_or(|byte| byte == b'}' || byte.is_ascii_alphabetic()),
        },
        Some(b'[') => matches!(next_mark(), Some(b'{' | b']')),
        _ => false,
    };
    text.cursor = 0;
    is_json
}

fn assignment(line: &str) -> Option<(&str, &str)> {
    line.split_once('=').map(|(key, value)| (key.trim().trim_matches('"'), value.trim_start()))
}

/// The format of this line, if only one format could have it.
fn format_of_line(line: &str) -> Option<Format> {
    // A bare value, as in `size = 3x4`, may be a setting above a grid.
    let is_toml = assignment(line).is_some_and(|(key, value)| {
        key == "kind" || (TOML_KEYS.contains(&key) && value.starts_with(['"', '\'', '[']))
    });
    if rle::is_header(line) && line.contains('y') {
        Some(Format::Rle)
    } else if flip::is_game(line) {
        Some(Format::Flip)
    } else if machines::is_machine(line) {
        Some(Format::Machines)
    } else if edges::is_problem_line(line) {
        Some(Format::Edges)
    } else if line.starts_with(graph6::HEADER)
        || (line.starts_with(">>") && graph6::relative(line).is_some())
    {
        Some(Format::Graph6)
    } else if line == "[[puzzle]]" || is_toml {
        Some(Format::Toml)
    } else {
        (line.contains("\"kind\"") && line.contains(':')).then_some(Format::Json)
    }
}

fn is_plain_life(opening: &str, options: &Options) -> bool {
    let lines =
        || opening.lines().map(str::trim).filter(|line| !line.is_empty() && !is_fence(line));
    let rows = || lines().filter(|line| !line.starts_with('!'));
    let has_header = lines().next().is_some_and(|line| line.starts_with('!'));
    let has_own_marks =
        || rows().any(|row| row.contains('O')) && rows().all(|row| is_made_of(row, ".O"));
    (has_header && !rows().any(|row| row.contains(['#', '@', '0', '1'])))
        || (options.vehicle.is_some() && has_own_marks())
}

fn is_made_of(token: &str, marks: &str) -> bool {
    token.chars().all(|mark| marks.contains(mark))
}

fn is_number(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text is contest input. Some bare grids also begin with a size or a count, so the rows
/// after that decide.
fn is_contest(body: &str, is_whole: bool, options: &Options) -> bool {
    let tokens = body.split_whitespace();
    let numbers: Vec<_> = tokens.clone().take(2).take_while(|token| is_number(token)).collect();
    let rows =
        tokens.clone().skip(numbers.len()).take_while(|row| !is_number(row) && !is_fence(row));
    let (Some(&cols), Some(first_row)) = (numbers.last(), rows.clone().next()) else {
        return false;
    };
    let is_closed = is_whole && tokens.clone().next_back() == Some("0");
    // Two numbers on two lines are more likely to be a count of boards and then a size.
    let is_on_one_line = !body[..offset(body, cols)].contains('\n');

    if numbers.len() == 2 && !body.contains('@') {
        // The closing 0 shows a panel even if its pattern is damaged.
        let is_pattern_row = |row: &str| row.len() == 3 && is_made_of(row, "*.");
        let is_pattern =
            is_on_one_line && is_pattern_row(first_row) && rows.clone().nth(3).is_none();
        if is_pattern || (is_closed && rows.clone().take(3).any(is_pattern_row)) {
            return true;
        }
    }
    // With more rows than that, the number is a count, or the cells have spaces between them.
    let has_too_many_rows =
        numbers[0].parse().is_ok_and(|height| rows.clone().nth(height).is_some());
    // Lands with words between them are bare grids with size lines.
    let mut cases = body.lines().map(str::trim).take_while(|&line| line != "0");
    is_on_one_line
        && is_made_of(first_row, ".#@")
        && !has_too_many_rows
        && (is_closed || body.contains('@'))
        && !cases.any(|line| is_fence(line) || has_word(line, options.input_legend()))
}
