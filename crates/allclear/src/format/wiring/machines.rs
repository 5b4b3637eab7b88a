//! Machine lines of Advent of Code 2025, day 10: `[.##.] (3) (1,3) {3,5}`.
//!
//! The brackets hold the goal, and every light starts off. Each pair of parentheses is a button,
//! with its lights counted from 0. The braces hold the goals of the puzzle's second part, where each
//! light is a counter.

use super::BadLine;
use crate::Level;
use crate::PuzzleError;
use crate::algebra::Lists;
use crate::format::Options;
use crate::format::draft::PanelDraft;
use crate::format::text::LineSpan;
use crate::panel::Panel;

/// Room is made for this many before they are counted.
const USUAL_BUTTONS: usize = 16;

pub(in crate::format) fn is_machine(line: &str) -> bool {
    enclosed(line, b'[', b']')
        .is_some_and(|(goal, rest)| goal.starts_with(['.', '#']) && rest.starts_with('('))
}

/// Whether a line is a machine that has lost its first character, and so may look like a comment.
pub(super) fn lacks_bracket(line: &str) -> bool {
    line.trim_start_matches(['.', '#']).starts_with(']')
}

pub(in crate::format) fn read(line: LineSpan<'_>, options: &Options) -> Result<Level, BadLine> {
    let Some((goal, mut rest)) = enclosed(line.text, b'[', b']') else {
        let fault = line.expected("a goal such as `[.##.]`");
        let has_parts =
            line.text.contains('[') || (line.text.contains('(') && line.text.contains(']'));
        return Err(if has_parts { BadLine::Damaged(fault) } else { BadLine::Unlike(fault) });
    };
    if let Some(mark) = goal.matches(|mark| !matches!(mark, '.' | '#')).next() {
        return Err(line.part(mark).expected("`.` or `#`").into());
    }
    let at_line = |error: PuzzleError| error.at_offset(line.at);
    Panel::check_switches("lights", goal.len()).map_err(at_line)?;

    let mut buttons = Lists::with_capacity(USUAL_BUTTONS, rest.len() / 2);
    while let Some(lights) = rest.strip_prefix('(') {
        let visit = |light| buttons.push_item(light as u16);
        rest = match read_numbers(lights, Some(b')'), goal.len() - 1, visit) {
            Ok(after) => after,
            Err(field) => match enclosed(rest, b'(', b')') {
                Some((lights, after)) if lights.trim_ascii().is_empty() => after,
                Some(_) => {
                    let wanted = format_args!("a light from 0 to {}", goal.len() - 1);
                    return Err(line.part(field).expected(wanted).into());
                }
                None => break,
            },
        };
        buttons.end_list();
        if buttons.len() > Panel::MAX_SWITCHES {
            break;
        }
    }
    if !(1..=Panel::MAX_SWITCHES).contains(&buttons.len()) {
        let unread = memchr::memchr_iter(b'(', rest.as_bytes()).count();
        Panel::check_switches("buttons", buttons.len() + unread).map_err(at_line)?;
    }
    let braces = enclosed(rest, b'{', b'}');
    rest = braces.map_or(rest, |(_, after)| after);
    if !rest.is_empty() {
        let wanted = braces.map_or("a button such as `(1,3)`", |_| "nothing after the braces");
        return Err(line.part(rest).expected(wanted).into());
    }
    if options.counters == Some(true) {
        let end = line.part(&line.text[line.text.len()..]);
        let (numbers, _) =
            braces.ok_or_else(|| end.expected("the counters' goals, such as `{3,5}`"))?;
        let goals = counter_goals(line.part(numbers), goal.len())?;
        return Ok(options.counters(goals, buttons.map(usize::from)).map_err(at_line)?);
    }
    let states = goal.bytes().map(|mark| Some((mark == b'#').into()));
    let draft =
        PanelDraft::wired(goal.len(), buttons.iter()).with(|panel| panel.goal_lights(states));
    Ok(options.panel(draft).map_err(at_line)?)
}

fn counter_goals(numbers: LineSpan<'_>, lights: usize) -> Result<Vec<usize>, PuzzleError> {
    let mut goals = Vec::with_capacity(lights);
    match read_numbers(numbers.text, None, usize::MAX, |goal| goals.push(goal)) {
        Ok(_) if goals.len() == lights => Ok(goals),
        Err(field) if numbers.text.split(',').count() == lights => {
            Err(numbers.part(field).expected("a whole number"))
        }
        _ => Err(numbers.expected(format_args!("a goal for each of the {lights} lights"))),
    }
}

/// Visits the numbers between commas up to the byte `close`, or else to the end, and returns what follows.
/// The error is the first field that is no number up to `most`.
#[inline(always)]
fn read_numbers(
    text: &str,
    close: Option<u8>,
    most: usize,
    mut visit: impl FnMut(usize),
) -> Result<&str, &str> {
    let (bytes, mut start) = (text.as_bytes(), 0);
    let ends_field =
        |at: usize| bytes.get(at).is_none_or(|&byte| byte == b',' || Some(byte) == close);
    loop {
        while let Some(&[digit @ b'0'..=b'9', b',']) = bytes.get(start..start + 2)
            && usize::from(digit - b'0') <= most
        {
            visit((digit - b'0').into());
            start += 2;
        }
        // Nearly every other field is a few plain digits, which are added up on the way to its end.
        let (mut end, mut number) = (start, 0);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end).filter(|_| end - start < 9) {
            (end, number) = (end + 1, 10 * number + usize::from(digit - b'0'));
        }
        if end == start || number > most || !ends_field(end) {
            while !ends_field(end) {
                end += 1;
            }
            let field = &text[start..end];
            number =
                field.trim_ascii().parse().ok().filter(|&number| number <= most).ok_or(field)?;
        }
        visit(number);
        match bytes.get(end) {
            Some(b',') => start = end + 1,
            Some(_) => return Ok(text[end + 1..].trim_ascii_start()),
            None if close.is_none() => return Ok(""),
            None => return Err(&text[start..]),
        }
    }
}

/// What is inside the brackets that `text` begins with, and what follows them.
#[inline(always)]
fn enclosed(text: &str, open: u8, close: u8) -> Option<(&str, &str)> {
    let rest = text.strip_prefix(char::from(open))?;
    let end = rest.bytes().position(|byte| byte == close)?;
    Some((&rest[..end], rest[end + 1..].trim_ascii_start()))
}
