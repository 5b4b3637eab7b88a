//! Cuts a text into rows, titles and the breaks between boards.

use unicode_segmentation::UnicodeSegmentation;

use super::row::{Row, is_separator, spelled_value};
use super::settings;
use crate::format::Options;
use crate::format::error::Fault;
use crate::format::text::{is_fence, offset, quoted};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const DEEPEST_LITERAL: usize = 8;

pub(super) enum Item<'a> {
    Row(Row<'a>),
    /// A title, a comment, a setting or a ruled line.
    Prose(&'a str),
    Blank,
    /// A firm end of a board.
    Break,
    Fault(Fault),
}

pub(super) fn scan<'a>(whole: &'a str, options: &Options) -> Vec<Item<'a>> {
    let mut scanner = Scanner { whole, options, wide: false, items: Vec::new() };
    let mut rest = whole;
    while !rest.is_empty() {
        rest = scanner.line(rest);
    }
    scanner.items
}

/// Whether a line is words, and not marks. A row of letters has at most two kinds.
pub(in crate::format) fn is_title(line: &str, options: &Options) -> bool {
    let is_letter = |mark: char| {
        mark.is_alphabetic() && !options.lit.as_ref().is_some_and(|lit| lit.contains(mark))
    };
    let is_word = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next();
        let second = letters.find(|&letter| Some(letter) != first);
        let has_third = letters.any(|letter| Some(letter) != first && Some(letter) != second);
        (has_third || (second.is_some() && !word.is_ascii())) && spelled_value(word).is_none()
    };
    let comment =
        ["//", "--", "# ", "% ", "; ", "!"].iter().find_map(|marker| line.strip_prefix(marker));
    line.starts_with("//")
        || line.ends_with(':')
        || comment.is_some_and(|text| text.contains(is_letter))
        || line.split(|mark| !is_letter(mark)).any(is_word)
}

struct Scanner<'a, 'o> {
    whole: &'a str,
    options: &'o Options,
    /// Whether the text has set more than 10 states.
    wide: bool,
    items: Vec<Item<'a>>,
}

impl<'a> Scanner<'a, '_> {
    /// Scans one line, or one literal, and returns what follows.
    fn line(&mut self, text: &'a str) -> &'a str {
        let (raw, rest) = text.split_once('\n').unwrap_or((text, ""));
        let line = raw.trim_matches(' ');
        let is_drawn_with = |marks: &str| {
            line.contains(['-', '=']) && line.chars().all(|mark| marks.contains(mark))
        };
        if let Some(start) = literal_start(line, self.options) {
            return self.literal(&text[offset(text, line) + start..]);
        }
        let uncommented = self.without_comment(line);
        if is_fence(line) {
            self.items.push(Item::Break);
        } else if line.chars().all(is_separator) {
            self.items.push(Item::Blank);
        } else if is_drawn_with("-=+|: ") && line.contains(['|', '+']) && self.options.lit.is_none()
        {
            // The border of a table.
        } else if is_title(uncommented, self.options)
            || (is_drawn_with("-=") && self.options.lit.is_none())
        {
            self.wide = settings::states_in(line).map_or(self.wide, |states| states > 10);
            self.items.push(Item::Prose(line));
        } else if self.rows(uncommented, false) > 1 && !line.ends_with(['/', ',', ';']) {
            // Several rows on one line are a whole board.
            self.items.push(Item::Break);
        }
        rest
    }

    fn without_comment(&self, line: &'a str) -> &'a str {
        let starts =
            [" //", " # ", " -- ", " % "].into_iter().filter_map(|marker| line.rfind(marker));
        let comment = starts.filter(|&at| {
            line[at..].starts_with(" //")
                || line[at + 2..]
                    .split_whitespace()
                    .next()
                    .is_some_and(|word| is_title(word, self.options))
        });
        comment.min().map_or(line, |at| &line[..at])
    }

    /// Adds the one or more rows in a line or in a list, and returns how many.
    fn rows(&mut self, text: &'a str, by_lines: bool) -> usize {
        let has_cells = |text: &str| Row { text }.fields().nth(1).is_some();
        let by_semicolons = text.contains(';') && text.split(';').any(has_cells);
        let by_lines = by_lines && text.lines().any(has_cells);
        let is_row_end =
            |mark| mark == '/' || (mark == ';' && by_semicolons) || (mark == '\n' && by_lines);
        let wide = self.wide || self.options.states.is_some_and(|states| states > 10);
        let is_row =
            |field: &str| field.graphemes(true).nth(1).is_some() && spelled_value(field).is_none();

        let before = self.items.len();
        for row in text
            .split(is_row_end)
            .map(|text| Row { text })
            .filter(|row| row.fields().next().is_some())
        {
            // Quoted strings of marks are rows, and so are bare ones that make a board by themselves.
            let stands_alone =
                || row.as_size().is_none() && !matches!(self.items.last(), Some(Item::Row(_)));
            if !wide
                && has_cells(row.text)
                && row.fields().all(is_row)
                && (row.is_quoted() || stands_alone())
            {
                self.items.extend(row.fields().map(|text| Item::Row(Row { text })));
            } else {
                self.items.push(Item::Row(row));
            }
        }
        self.items.len() - before
    }

    /// Scans from an opening bracket to its partner. The innermost lists are rows, and any list
    /// of rows is a board.
    fn literal(&mut self, text: &'a str) -> &'a str {
        // For each open list: where it begins, its first item, and how many lists it has held.
        let mut open: Vec<(usize, usize, usize)> = Vec::new();
        let (first_item, mut after_bracket) = (self.items.len(), 0);
        for (at, bracket) in
            text.match_indices(|mark| OPENERS.contains(&mark) || CLOSERS.contains(&mark))
        {
            let (between, opens) = (&text[after_bracket..at], bracket.starts_with(OPENERS));
            after_bracket = at + 1;
            let is_innermost = !opens && open.last().is_some_and(|&(.., lists)| lists == 0);
            if let Some(stray) = stray_in(between).filter(|_| !is_innermost) {
                return self.abandon(
                    first_item,
                    stray,
                    format!("expected a list, found {}", quoted(stray)),
                );
            }
            if opens {
                if open.len() == DEEPEST_LITERAL {
                    return self.abandon(
                        first_item,
                        bracket,
                        "these lists are nested too deeply".to_owned(),
                    );
                }
                open.last_mut().into_iter().for_each(|(.., lists)| *lists += 1);
                open.push((at, self.items.len(), 0));
                continue;
            }
            let Some((_, first, lists)) = open.pop() else { break };
            let is_board = if is_innermost {
                self.rows(between, open.is_empty()) > 1
            } else {
                bracket != ")" || lists > 1
            };
            if is_board {
                self.items.insert(first, Item::Break);
                self.items.push(Item::Break);
            }
            if open.is_empty() {
                let after = text[after_bracket..].trim_start_matches([' ', ',', ';', ')']);
                let line = after.split('\n').next().unwrap_or(after);
                let is_ending =
                    line.is_empty() || line.starts_with('#') || line.starts_with("dtype");
                return if is_ending {
                    after[line.len()..].strip_prefix('\n').unwrap_or_default()
                } else {
                    after
                };
            }
        }
        self.items.truncate(first_item);
        self.items.extend([
            Item::Fault(Fault::new(offset(self.whole, text), "this list is never closed")),
            Item::Break,
        ]);
        &text[text.len()..]
    }

    /// Gives up on a literal, and goes on after the next blank line.
    fn abandon(&mut self, first_item: usize, at: &'a str, message: String) -> &'a str {
        let at = offset(self.whole, at);
        self.items.truncate(first_item);
        self.items.extend([Item::Fault(Fault::new(at, message)), Item::Break]);
        self.whole[at..].split_once("\n\n").map_or("", |(_, rest)| rest)
    }
}

/// Where a list begins, after any prompt, assignment or call such as `>>> a = np.array(`.
fn literal_start(line: &str, options: &Options) -> Option<usize> {
    let statement = line
        .split_once("]: ")
        .filter(|_| line.starts_with("Out[") || line.starts_with("In ["))
        .map_or(line, |(_, rest)| rest);
    let statement = statement.trim_start_matches(">>>").trim_start();
    let assigned = statement
        .split_once('=')
        .filter(|(target, _)| target.starts_with(char::is_alphabetic) && !target.contains("(["));
    let value = assigned.map_or(statement, |(_, value)| value.trim_start());
    let bracketed =
        value.trim_start_matches(|mark: char| mark.is_ascii_alphabetic() || "._!".contains(mark));
    let is_call = bracketed.len() < value.len();
    let inside = bracketed.strip_prefix(OPENERS)?.trim_start_matches(OPENERS);
    let first_list = inside
        .split(|mark| {
            OPENERS.contains(&mark)
                || CLOSERS.contains(&mark)
                || mark == '#' && inside.contains("# ")
        })
        .next()?;
    let is_literal = (!is_call || bracketed.starts_with(['(', '[']))
        && (!is_title(first_list, options) || first_list.ends_with("array"));
    (is_literal
        && (!is_call || value.starts_with(char::is_lowercase) || bracketed.starts_with("([")))
    .then(|| offset(line, bracketed))
}

/// The first thing between two lists that is not punctuation, a name or a comment.
fn stray_in(between: &str) -> Option<&str> {
    // Python's prompt for a continued line is `...`. Anywhere else, that stands for rows left out.
    let unprompted = between.lines().map(|line| line.strip_prefix("... ").unwrap_or(line));
    let code = unprompted.map(|line| line.split(['#', '/']).next().unwrap_or(line));
    let is_stray =
        |field: &&str| !field.starts_with(char::is_alphabetic) || spelled_value(field).is_some();
    code.flat_map(|text| Row { text }.fields()).find(is_stray)
}
