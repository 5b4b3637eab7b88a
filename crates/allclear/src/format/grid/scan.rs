//! Cuts a text into rows, titles and the breaks between boards.

use super::items::{Cutting, Item};
use super::row::is_separator;
use super::title::{is_title, uncommented};
use super::{literal, settings};
use crate::format::Options;
use crate::format::text::{is_fence, offset};

pub(super) fn scan<'a>(whole: &'a str, options: &Options) -> Vec<Item<'a>> {
    let mut scanner = Scanner { whole, options, states: None, items: Vec::new() };
    let mut rest = whole;
    while !rest.is_empty() {
        rest = scanner.line(rest);
    }
    scanner.items
}

struct Scanner<'a, 'o> {
    whole: &'a str,
    options: &'o Options,
    /// The number of states that the text has set.
    states: Option<u8>,
    items: Vec<Item<'a>>,
}

impl<'a> Scanner<'a, '_> {
    /// Scans one line, or one literal, and returns what follows.
    fn line(&mut self, text: &'a str) -> &'a str {
        // A line may hold many literals, so its end is not looked for before each.
        let near = text.char_indices().take(200).find(|&(_, mark)| mark == '\n');
        let beginning = near.map_or(text, |(end, _)| &text[..end]).trim_start_matches([' ', '\t']);
        if let Some(start) = literal::start_in(beginning, self.options) {
            let (items, rest) =
                literal::scan(self.whole, &text[offset(text, beginning) + start..], self.is_wide());
            self.items.extend(items);
            return rest;
        }

        let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
        let line = line.trim_matches(' ');
        let is_ruled_with = |marks: &str| {
            self.options.lit.is_none()
                && line.contains(['-', '='])
                && line.chars().all(|mark| marks.contains(mark))
        };
        let content = self.assigned_rows(line).unwrap_or_else(|| uncommented(line, self.options));
        if is_fence(line) || literal::after_prompt(line).is_some() && content == line {
            self.items.push(Item::Break);
        } else if line.chars().all(is_separator) {
            self.items.push(Item::Blank);
        } else if is_ruled_with("-=+|: ") && line.contains(['|', '+']) {
            // The border of a table.
        } else if is_title(content, self.options) || is_ruled_with("-=") {
            self.states = settings::states_in(line).or(self.states);
            self.items.push(Item::Prose(line));
        } else {
            self.rows(content, rest.lines().next().unwrap_or_default());
        }
        rest
    }

    /// The string in a line such as `board = "110/101"`.
    fn assigned_rows(&self, line: &'a str) -> Option<&'a str> {
        let value = line.split_once('=')?.1.trim();
        let is_board =
            value.starts_with(['"', '\'']) && value.contains('/') && !is_title(value, self.options);
        (is_board && !settings::is_setting(line)).then_some(value)
    }

    fn rows(&mut self, line: &'a str, next_line: &str) {
        let follows_row =
            matches!(self.items.last(), Some(Item::Row(row)) if row.as_size().is_none());
        let precedes_row = !next_line.trim().is_empty()
            && !is_fence(next_line)
            && !is_title(next_line, self.options);
        let is_alone = !follows_row && !precedes_row;
        let cutting = Cutting { wide: self.is_wide(), is_alone, by_lines: false };
        let rows = cutting.rows(line);
        // Several rows on one line are a whole board, unless single rows touch it, as they do a
        // row with a stray `/`.
        let touches_row = || follows_row || (precedes_row && cutting.rows(next_line).len() == 1);
        let is_board = rows.len() > 1 && !line.ends_with(['/', ',', ';']) && !touches_row();
        self.items.extend(rows.into_iter().map(Item::Row).chain(is_board.then_some(Item::Break)));
    }

    fn is_wide(&self) -> bool {
        self.options.states.or(self.states).is_some_and(|states| states > 10)
    }
}
