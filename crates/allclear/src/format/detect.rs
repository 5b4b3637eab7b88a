//! Works out which format an input is in.

use std::io::Read;

use super::life::rle;
use super::text::{Text, content_lines, is_fence, offset};
use super::wiring::{flip, machines};
use super::{Format, Options, grid};

/// The keys that only a TOML document would assign to. A program might well assign to `grid`.
const TOML_KEYS: [&str; 4] = ["name", "size", "pattern", "buttons"];

/// Leaves the cursor where the format's reader should begin. JSON is known by its first characters,
/// so that it can stream. Anything else is read whole.
pub(super) fn detect(text: &mut Text<impl Read>, options: &Options) -> Format {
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
    if is_json {
        return Format::Json;
    }

    let whole = text.fill_all();
    if let Some(format) = content_lines(whole).find_map(telltale) {
        return format;
    }
    if is_plain_life(whole, options) {
        return Format::Cells;
    }
    let is_preface =
        |line: &&str| line.is_empty() || is_fence(line) || grid::is_only_title(line, options);
    let body =
        whole.lines().map(str::trim).find(|line| !is_preface(line)).map(|line| offset(whole, line));
    match body.filter(|&body| options.lit.is_none() && is_contest(&whole[body..], options)) {
        Some(body) => {
            text.cursor = body;
            Format::Contest
        }
        None => Format::Grid,
    }
}

/// The format that alone could have this line.
fn telltale(line: &str) -> Option<Format> {
    // A bare value, as in `states = 3`, may be a setting above a grid.
    let is_toml = line.split_once('=').is_some_and(|(key, value)| {
        let key = key.trim().trim_matches('"');
        key == "kind"
            || (TOML_KEYS.contains(&key) && value.trim_start().starts_with(['"', '\'', '[']))
    });
    if rle::is_header(line) {
        Some(Format::Rle)
    } else if flip::is_game_id(line) {
        Some(Format::Flip)
    } else if machines::is_machine(line) {
        Some(Format::Machines)
    } else if line == "[[puzzle]]" || is_toml {
        Some(Format::Toml)
    } else {
        (line.contains("\"kind\"") && line.contains(':')).then_some(Format::Json)
    }
}

fn is_plain_life(whole: &str, options: &Options) -> bool {
    let lines = || whole.lines().map(str::trim).filter(|line| !line.is_empty() && !is_fence(line));
    let rows = || lines().filter(|line| !line.starts_with('!'));
    let has_header = lines().next().is_some_and(|line| line.starts_with('!'));
    let has_own_marks = rows().any(|row| row.contains('O'))
        && rows().all(|row| row.chars().all(|mark| ".O".contains(mark)));
    (has_header && !rows().any(|row| row.contains(['#', '@', '0', '1'])))
        || (has_own_marks && options.vehicle.is_some())
}

/// A size line also begins some bare grids. What follows it decides.
fn is_contest(body: &str, options: &Options) -> bool {
    let is_number = |token: &&str| token.bytes().all(|byte| byte.is_ascii_digit());
    let tokens: Vec<&str> = body.split_whitespace().take(6).collect();
    let (numbers, rows) =
        tokens.split_at(tokens.iter().take(2).take_while(|token| is_number(token)).count());
    let (Some(&cols), Some(first_row)) = (numbers.last(), rows.first()) else { return false };
    let is_closed = body.split_whitespace().next_back() == Some("0");
    let is_one_wide = cols == "1" || cols.len() > 2;

    let is_pattern_row =
        |row: &&str| row.len() == 3 && row.bytes().all(|mark| matches!(mark, b'*' | b'.'));
    let three_rows = rows.iter().take(3).filter(|row| is_pattern_row(row)).count();
    let goes_on = rows.get(3).is_some_and(|next| !is_number(next) && !is_fence(next));
    let is_panel = numbers.len() == 2
        && !body.contains('@')
        && if is_closed { three_rows > 0 } else { is_pattern_row(first_row) && !goes_on };

    let runs_together = !first_row.contains([',', ';', '/', '|', '*', '0', '1'])
        && (first_row.len() > 1 || is_one_wide);
    let is_land =
        runs_together && first_row.contains(['.', '#', '@']) && (body.contains('@') || is_closed);
    // Lands with words between them are grids with size lines, which is what the grid reader knows.
    let mut cases = body.lines().map(str::trim).take_while(|&line| line != "0");
    is_panel || (is_land && !cases.any(|line| is_fence(line) || grid::is_title(line, options)))
}
