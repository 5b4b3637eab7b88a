//! Lists and matrices as programs write them. The innermost lists are rows, and any list of rows is
//! a board.

use std::borrow::Cow;

use super::items::{Cutting, Item};
use super::row::{Row, spelled_value};
use super::title::is_title;
use crate::format::Options;
use crate::format::error::Fault;
use crate::format::text::{offset, quoted};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const DEEPEST: usize = 8;
/// A literal begins within this many characters of the start of its line.
const LONGEST_LEAD_IN: usize = 120;

fn is_bracket(mark: char) -> bool {
    OPENERS.contains(&mark) || CLOSERS.contains(&mark)
}

fn is_name(mark: char) -> bool {
    mark.is_ascii_alphabetic() || "._!".contains(mark)
}

/// The line after a prompt of Python's, if it has one.
pub(super) fn after_prompt(line: &str) -> Option<&str> {
    let numbered = || line.strip_prefix("In [").or(line.strip_prefix("Out["))?.split_once("]:");
    line.strip_prefix(">>>").or_else(|| Some(numbered()?.1)).map(str::trim_start)
}

/// Where a list begins, after any prompt, assignment or call such as `>>> a = np.array(`.
pub(super) fn start_in(line: &str, options: &Options) -> Option<usize> {
    let line = line.char_indices().nth(LONGEST_LEAD_IN).map_or(line, |(end, _)| &line[..end]);
    let statement = after_prompt(line).unwrap_or(line);
    let is_target =
        |target: &str| target.starts_with(char::is_alphabetic) && !target.contains("([");
    let value = statement
        .split_once('=')
        .filter(|(target, _)| is_target(target))
        .map_or(statement, |(_, value)| value.trim_start());
    let value = value
        .strip_prefix("new ")
        .and_then(|typed| Some(&typed[typed.find('{')?..]))
        .unwrap_or(value);

    let bracketed = value.trim_start_matches(is_name);
    let inside = bracketed.strip_prefix(OPENERS)?.trim_start();
    let holds_lists = inside.trim_start_matches(is_name).starts_with(OPENERS);
    let is_call = bracketed.len() < value.len();
    let holds_marks = || {
        !is_title(inside.split(is_bracket).next().unwrap_or_default(), options)
            || inside.starts_with(['0', '1'])
    };
    (holds_lists || (holds_marks() && (!is_call || value.starts_with("vec!"))))
        .then(|| offset(line, bracketed))
}

/// The text with spaces in place of the comments inside its lists, so that every offset holds.
pub(super) fn without_comments(whole: &str) -> Cow<'_, str> {
    let (mut text, mut depth) = (Cow::Borrowed(whole), 0_usize);
    for line in whole.lines() {
        let opens_a_list = line.trim_start().starts_with(OPENERS) || line.contains('=');
        let comment = comment_in(line)
            .filter(|&at| depth > 0 || (opens_a_list && line[..at].contains(OPENERS)));
        if let Some(at) = comment {
            let start = offset(whole, line);
            text.to_mut()
                .replace_range(start + at..start + line.len(), &" ".repeat(line.len() - at));
        }
        let code = &line[..comment.unwrap_or(line.len())];
        let opened = if line.trim().is_empty() { 0 } else { depth + code.matches(OPENERS).count() };
        depth = opened.saturating_sub(code.matches(CLOSERS).count());
    }
    text
}

/// A `#` is also a mark, so it begins a comment only where no mark could stand.
fn comment_in(line: &str) -> Option<usize> {
    let last_telling = line.rfind(|mark: char| {
        mark.is_alphabetic() || OPENERS.contains(&mark) || "\"'".contains(mark)
    });
    let is_comment = |&(at, _): &(usize, &str)| {
        let before = line[..at].trim_end_matches([' ', '\t', ',']);
        let follows_item =
            before.len() < at && before.ends_with(|mark| is_bracket(mark) || "\"'".contains(mark));
        let is_in_string =
            before.ends_with(['"', '\'']) && before.matches(['"', '\'']).count() % 2 == 1;
        (before.is_empty() || follows_item)
            && last_telling.is_some_and(|last| last > at)
            && !is_in_string
    };
    let hash = line.match_indices('#').take(LONGEST_LEAD_IN).find(is_comment).map(|(at, _)| at);
    hash.into_iter().chain(line.find("//")).min()
}

/// Scans from the bracket that `text` begins with to its partner. Returns what that holds, or its
/// fault, and the text to go on from.
pub(super) fn scan<'a>(whole: &'a str, text: &'a str, wide: bool) -> (Vec<Item<'a>>, &'a str) {
    struct List {
        first_item: usize,
        lists_inside: usize,
    }
    // After a fault, reading goes on past the next blank line.
    let abandon = |at: &'a str, message: String| {
        let at = offset(whole, at);
        let rest = whole[at..].split_once("\n\n").map_or("", |(_, rest)| rest);
        (vec![Item::Fault(Fault::syntax(at, message)), Item::Break], rest)
    };

    let (mut items, mut open, mut after_bracket) = (Vec::new(), Vec::<List>::new(), 0);
    for (at, bracket) in text.match_indices(is_bracket) {
        let (between, opens) = (&text[after_bracket..at], bracket.starts_with(OPENERS));
        after_bracket = at + 1;
        let is_innermost = !opens && open.last().is_some_and(|list| list.lists_inside == 0);
        if let Some(stray) = stray_in(between).filter(|_| !is_innermost) {
            return abandon(stray, format!("expected a list, found {}", quoted(stray)));
        }
        if opens {
            if open.len() == DEEPEST {
                return abandon(bracket, "these lists are nested too deeply".to_owned());
            }
            if let Some(outer) = open.last_mut() {
                outer.lists_inside += 1;
            }
            open.push(List { first_item: items.len(), lists_inside: 0 });
            continue;
        }

        let Some(list) = open.pop() else { break };
        let is_board = if is_innermost {
            let rows = Cutting { wide, is_alone: open.is_empty(), by_lines: open.is_empty() }
                .rows(between);
            items.extend(rows.into_iter().map(Item::Row));
            items.len() > list.first_item + 1
        } else {
            bracket != ")" || list.lists_inside > 1
        };
        if is_board {
            items.insert(list.first_item, Item::Break);
            items.push(Item::Break);
        }
        if open.is_empty() {
            let after = text[after_bracket..].trim_start_matches([' ', ',', ';', ')']);
            let is_line_over = after.starts_with(['\n', '#']) || after.starts_with("dtype");
            return (
                items,
                if is_line_over {
                    after.split_once('\n').map_or("", |(_, rest)| rest)
                } else {
                    after
                },
            );
        }
    }
    (abandon(text, "this list is never closed".to_owned()).0, "")
}

/// The first thing between two lists that is not punctuation or a name.
fn stray_in(between: &str) -> Option<&str> {
    // Python's prompt for a continued line is `...`. Anywhere else, that stands for rows left out.
    let code = between.lines().map(|line| line.strip_prefix("... ").unwrap_or(line));
    let is_stray =
        |field: &&str| !field.starts_with(char::is_alphabetic) || spelled_value(field).is_some();
    code.flat_map(|text| Row { text }.fields()).find(is_stray)
}
