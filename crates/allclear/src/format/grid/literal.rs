//! Lists and matrices as programs write them. The innermost lists are rows, and any list of rows is
//! a board. Comments, calls and the other members of objects are passed over.

use super::cells::{
    QUOTES, Surroundings, fields, has_several_fields, is_separator, rows_in, spelled_state,
};
use super::row::DrawnRow;
use super::scan::LinePart;
use super::settings::{GridSettings, is_setting, key_named};
use super::words::{begins_with_word, has_named_marks, is_title};
use crate::Setting;
use crate::format::error::TextFault;
use crate::format::text::{LineSpan, offset};
use crate::format::{Format, Options};

const OPENERS: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];
const MAX_DEPTH: usize = 8;
/// One line may hold a million lists, so no test looks further ahead than this.
const MAX_LOOKAHEAD: usize = 120;

pub(super) fn ahead(text: &str) -> &str {
    text.char_indices().nth(MAX_LOOKAHEAD).map_or(text, |(end, _)| &text[..end])
}

fn is_name(mark: char) -> bool {
    mark.is_ascii_alphabetic() || "._!".contains(mark)
}

/// The line after a prompt of Python's, if it has one.
pub(super) fn after_prompt(line: &str) -> Option<&str> {
    let numbered = || line.strip_prefix("In [").or(line.strip_prefix("Out["))?.split_once("]:");
    line.strip_prefix(">>>").or_else(|| Some(numbered()?.1)).map(str::trim_start)
}

/// The rest of the line from where a list begins, after any lead-in such as `>>> a = np.array(`.
pub(super) fn start_in<'a>(line: &'a str, options: &Options) -> Option<&'a str> {
    let head = ahead(line.trim_start());
    if !head.bytes().any(|byte| b"[{(".contains(&byte)) {
        return None;
    }
    let statement = after_prompt(head).unwrap_or(head);
    let list = assigned_list(statement, options).or_else(|| argument_list(statement))?;
    Some(&line[offset(line, list)..])
}

/// A list of lists anywhere in a call, as in `add("easy", [[0, 1], [1, 0]])`.
fn argument_list(statement: &str) -> Option<&str> {
    let (before, list) = statement.split_at(statement.find("[[").or(statement.find("{{"))?);
    let is_call = before.contains('(')
        && !["#", "%", "//", "/*"].iter().any(|comment| before.contains(comment));
    let begins_with_mark = list[2..]
        .trim_start_matches(is_separator)
        .starts_with(|mark: char| mark.is_ascii_digit() || ".#*@_".contains(mark));
    (is_call && begins_with_mark).then_some(list)
}

/// The list that a statement is, assigns or returns.
fn assigned_list<'a>(statement: &'a str, options: &Options) -> Option<&'a str> {
    let value = assigned_value(statement);
    let typed = value.strip_prefix("new ").and_then(|typed| Some(&typed[typed.find('{')?..]));
    let value = typed.unwrap_or(value);
    let list = value.trim_start_matches(is_name);
    let inside = list.strip_prefix(OPENERS)?.trim_start();

    let first_list = list.split([']', '}', ')']).next()?.rsplit(OPENERS).next()?;
    // `print(levels[0])` and `max(abs(1))` hold no lists, but `listOf(listOf(0, 1))` does.
    let inner = inside.trim_start_matches(is_name);
    let is_named_list = inside[..inside.len() - inner.len()].ends_with('!')
        || (inner.starts_with('(')
            && (inner[1..].starts_with(OPENERS) || has_several_fields(first_list)));
    let is_nested = inside.starts_with(OPENERS)
        || (inner.starts_with(OPENERS) && is_named_list)
        || (list.starts_with('{')
            && inside.split(OPENERS).next().is_some_and(|key| key.contains(':')));
    let lead_in = &statement[..offset(statement, value)];
    // Bare names after `x =` are variables, unless they are the marks that the caller named.
    let is_variables = !lead_in.is_empty()
        && !has_named_marks(options)
        && !first_list.contains(QUOTES)
        && first_list.trim_start().starts_with(char::is_lowercase)
        && !first_list.contains(':')
        && !fields(first_list).any(is_mark);
    let is_row = || {
        let is_call = list.len() < value.len() && !value.starts_with("vec!");
        let is_remark = lead_in.trim_end().ends_with(':') && !inside.is_empty();
        let first_list = first_list
            .split("//")
            .next()
            .unwrap_or_default()
            .split("# ")
            .next()
            .unwrap_or_default();
        !is_call && !is_remark && (!is_title(first_list, options) || inside.starts_with(['0', '1']))
    };
    (!is_variables && (is_nested || is_row())).then_some(list)
}

/// What follows `name =`, `name:` or `return`, or else the whole statement.
fn assigned_value(statement: &str) -> &str {
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains("([");
    let is_key = |key: &str| {
        is_name(key.trim_start_matches(QUOTES)) && !key.contains(BRACKETS) && !is_setting(statement)
    };
    let assigned = statement.split_once('=').filter(|(name, _)| {
        is_name(name) && !["[[0", "[[1"].iter().any(|list| name.contains(list))
    });
    let value = assigned
        .or(statement.split_once(':').filter(|(key, _)| is_key(key)))
        .map(|(_, value)| value);
    let returned =
        || ["return ", "export default "].iter().find_map(|word| statement.strip_prefix(word));
    value.or_else(returned).unwrap_or(statement).trim_start()
}

fn is_mark(field: &str) -> bool {
    !field.contains(char::is_alphabetic) && !field.contains(['+', '-'])
        || spelled_state(field).is_some()
}

/// A list that has begun and not yet ended.
pub(super) struct ListLiteral {
    /// Where the list begins, to blame if it is never closed. It is forgotten once a board ends in it.
    start: Option<usize>,
    open: Vec<OpenList>,
    /// The text since the last bracket, with spaces in place of comments so that offsets hold.
    between: String,
    between_at: usize,
    /// Whether the text is the value of an object's member.
    is_in_member: bool,
    is_broken: bool,
}

struct OpenList {
    bracket: u8,
    lists_inside: usize,
    is_object: bool,
}

/// Why a scan stopped, and what is left of its line.
#[derive(Clone, Copy)]
pub(super) enum ScanEnd<'a> {
    LineEnd,
    /// A list has ended, and its rows can be handed on.
    Paused(&'a str),
    /// A `/*` comment has begun.
    Comment(&'a str),
    Closed(Option<&'a str>),
}

impl ListLiteral {
    pub(super) fn new(at: usize) -> Self {
        let (open, between) = (Vec::new(), String::new());
        Self {
            start: Some(at),
            open,
            between,
            between_at: at,
            is_in_member: false,
            is_broken: false,
        }
    }

    /// After a fault, everything up to the next blank line is passed over.
    pub(super) fn is_broken(&self) -> bool {
        self.is_broken
    }

    /// Reports that the input has ended, at `end`, with the list still open.
    pub(super) fn end_early(self, end: usize, emit: &mut impl FnMut(LinePart)) {
        if !self.is_broken {
            emit(LinePart::TextFault(TextFault::syntax(
                self.start.unwrap_or(end),
                "this list is never closed",
            )));
        }
    }

    pub(super) fn scan<'a>(
        &mut self,
        line: LineSpan<'a>,
        settings: &GridSettings,
        emit: &mut impl FnMut(LinePart),
    ) -> ScanEnd<'a> {
        if self.is_broken {
            return ScanEnd::LineEnd;
        }
        self.scan_to_stop(line, settings, emit).unwrap_or_else(|fault| {
            self.is_broken = true;
            emit(LinePart::TextFault(fault));
            emit(LinePart::Break);
            ScanEnd::LineEnd
        })
    }

    fn scan_to_stop<'a>(
        &mut self,
        line: LineSpan<'a>,
        settings: &GridSettings,
        emit: &mut impl FnMut(LinePart),
    ) -> Result<ScanEnd<'a>, TextFault> {
        // `...` is Python's prompt for a continued line. Anywhere else, it stands for rows left out.
        let is_between_lists = self.open.last().is_some_and(|list| list.lists_inside > 0);
        let mut rest =
            line.text.strip_prefix("... ").filter(|_| is_between_lists).unwrap_or(line.text);
        loop {
            let ends_member = |byte| self.is_in_member && byte == b',';
            let length =
                rest.bytes().position(|byte| b"[{(]})\"'/#%:".contains(&byte) || ends_member(byte));
            let (plain, marked) = rest.split_at(length.unwrap_or(rest.len()));
            self.keep(line.part(plain));
            let Some(&byte) = marked.as_bytes().first() else { break };
            let (at, mut length) = (line.part(marked).at, 1);
            let follows_space = !line.text[..at - line.at]
                .ends_with(|mark| !is_separator(mark) && !BRACKETS.contains(&mark));
            match byte {
                b'[' | b'{' | b'(' => self.open(at, byte, emit)?,
                b']' | b'}' | b')' => {
                    let is_bare_row = matches!(&self.open[..], [list] if list.lists_inside == 0);
                    self.close(at, settings, emit)?;
                    let rest = &marked[1..];
                    // The bracket that opened this one is on a line that was taken for a title, and
                    // that line may have held a row.
                    if is_bare_row && rest.starts_with(']') {
                        return Err(TextFault::syntax(at + 1, "this bracket closes no list"));
                    }
                    return Ok(if self.open.is_empty() {
                        ScanEnd::Closed(after_list(rest))
                    } else {
                        ScanEnd::Paused(rest)
                    });
                }
                b'/' if marked.starts_with("//") => break,
                b'/' if marked.starts_with("/*") && follows_space => {
                    return Ok(ScanEnd::Comment(&marked[2..]));
                }
                b'#' | b'%' if follows_space && self.is_comment(marked, &settings.options) => break,
                b':' if self.open.last().is_some_and(|list| list.bracket == b'{') => {
                    self.begin_member(&marked[1..], emit)?;
                }
                b',' => self.restart_after(at),
                _ => {
                    // Outside an object, a string with a bracket in it most likely lacks its closing
                    // quote, so it is not taken for a string.
                    let is_string =
                        |&end: &usize| self.is_in_member || !marked[..end].contains(BRACKETS);
                    let is_escaped = line.text[..at - line.at].ends_with('\\');
                    let string = (!is_escaped).then(|| string_length(marked)).flatten();
                    length = string.filter(is_string).unwrap_or(1);
                    self.keep(line.part(&marked[..length]));
                }
            }
            rest = &marked[length..];
        }
        self.keep(LineSpan { at: line.at + line.text.len(), text: "\n" });
        Ok(ScanEnd::LineEnd)
    }

    fn keep(&mut self, part: LineSpan<'_>) {
        if !self.is_in_member {
            let skipped = part.at - self.between_at - self.between.len();
            self.between.extend(std::iter::repeat_n(' ', skipped));
            self.between += part.text;
        }
    }

    fn between(&self) -> LineSpan<'_> {
        LineSpan { at: self.between_at, text: &self.between }
    }

    /// A `#` is also a mark, so it begins a comment only before words or where no mark could stand.
    fn is_comment(&self, text: &str, options: &Options) -> bool {
        let (before, after) = (self.between.trim_end_matches([' ', '\t', ',']), &ahead(text)[1..]);
        let begins_line = before.ends_with('\n') || (before.is_empty() && !self.between.is_empty());
        self.open.last().is_some_and(|list| list.lists_inside > 0 || list.is_object)
            || before.ends_with(QUOTES)
            || begins_with_word(after, options)
            || (begins_line
                && after.contains(|mark: char| {
                    mark.is_alphabetic() || OPENERS.contains(&mark) || QUOTES.contains(&mark)
                }))
    }

    fn begin_member(
        &mut self,
        value: &str,
        emit: &mut impl FnMut(LinePart),
    ) -> Result<(), TextFault> {
        let key = fields(&self.between).last().filter(|_| !self.is_in_member);
        let changes_rules = |key| match key {
            Setting::Size | Setting::Labels => false,
            // Programs also have an array's `shape` and a game's `turn`, which are numbers.
            Setting::Shape | Setting::Turn => value.trim_start().starts_with(QUOTES),
            _ => true,
        };
        if let Some(key) = key.filter(|key| key_named(key).is_some_and(changes_rules)) {
            let message = format!("`{key}` is not read inside a list; use a puzzle document");
            return Err(TextFault::syntax(self.between().part(key).at, message));
        }
        if let Some(object) = self.open.last_mut() {
            object.is_object = true;
        }
        self.is_in_member = true;
        self.between.clear();
        emit(LinePart::Break);
        Ok(())
    }

    fn open(
        &mut self,
        at: usize,
        bracket: u8,
        emit: &mut impl FnMut(LinePart),
    ) -> Result<(), TextFault> {
        self.check_between_lists()?;
        if self.open.len() == MAX_DEPTH {
            return Err(TextFault::too_large(at, "these lists are nested too deeply"));
        }
        if let Some(outer) = self.open.last_mut() {
            if outer.lists_inside == 0 && (outer.bracket != b'(' || bracket == b'(') {
                emit(LinePart::Break);
            }
            outer.lists_inside += 1;
        }
        self.open.push(OpenList { bracket, lists_inside: 0, is_object: false });
        self.restart_after(at);
        Ok(())
    }

    fn close(
        &mut self,
        at: usize,
        settings: &GridSettings,
        emit: &mut impl FnMut(LinePart),
    ) -> Result<(), TextFault> {
        let Some(list) = self.open.pop() else { return Ok(()) };
        let is_board = if list.is_object || list.lists_inside > 0 {
            self.check_between_lists()?;
            // Parentheses around one list are a call, as in `array([0, 1])`.
            list.bracket != b'(' || list.lists_inside > 1
        } else {
            self.emit_rows(settings, emit) > 1
        };
        if is_board {
            self.start = None;
            emit(LinePart::Break);
        }
        self.restart_after(at);
        Ok(())
    }

    /// Hands on the rows of the innermost list, and returns how many there are.
    fn emit_rows(&self, settings: &GridSettings, emit: &mut impl FnMut(LinePart)) -> usize {
        let is_on_its_own = self.open.last().is_none_or(|outer| outer.is_object);
        let has_only_words = || {
            is_title(&self.between, &settings.options)
                && fields(&self.between)
                    .next()
                    .is_some_and(|first| !is_mark(first) && is_title(first, &settings.options))
        };
        if is_on_its_own && has_only_words() {
            return 0;
        }
        let surroundings =
            if self.open.is_empty() { Surroundings::Matrix } else { Surroundings::AmongRows };
        let has_wide_cells = settings.has_wide_cells_in(&self.between);
        let rows = rows_in(&self.between, surroundings, has_wide_cells);
        if rows.len() > 1 {
            emit(LinePart::Break);
        }
        let is_nested =
            self.open.last().is_some_and(|outer| !outer.is_object && outer.bracket != b'(');
        for row in &rows {
            let mut row = DrawnRow::new(self.between().part(row), has_wide_cells);
            // In a program's matrix, `[12]` is one number.
            if is_nested
                && settings.options.from == Some(Format::Matrix)
                && !row.text.contains(QUOTES)
            {
                row = row.separated();
            }
            let is_listed = !self.open.is_empty() || rows.len() > 1;
            emit(LinePart::Row(DrawnRow { is_listed, is_nested, ..row }));
        }
        rows.len()
    }

    fn restart_after(&mut self, at: usize) {
        self.between.clear();
        (self.between_at, self.is_in_member) = (at + 1, false);
    }

    /// Only punctuation and names, such as `vec!` or `dtype=int`, may stand between lists.
    fn check_between_lists(&self) -> Result<(), TextFault> {
        let is_stray = |field: &&str| {
            !field.starts_with(char::is_alphabetic) || spelled_state(field).is_some()
        };
        fields(&self.between)
            .find(is_stray)
            .map_or(Ok(()), |stray| Err(self.between().part(stray).expected("a list")))
    }
}

/// The length of the string that a text begins with, if it ends on this line.
fn string_length(text: &str) -> Option<usize> {
    let quote = text.bytes().next().filter(|quote| b"\"'".contains(quote))?;
    let mut is_escaped = false;
    let end = text.bytes().skip(1).position(|byte| {
        let ends = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    end.map(|end| end + 2)
}

/// What follows a list on its line, unless that is only a comment or the rest of its statement.
fn after_list(rest: &str) -> Option<&str> {
    let rest = rest.trim_start_matches([' ', ',', ';', ')']);
    let is_over =
        ["#", "//", "/*", "%", ".", "dtype", "as "].iter().any(|start| rest.starts_with(start));
    (!is_over || (rest.starts_with("/*") && !ahead(rest).trim_end().ends_with("*/")))
        .then_some(rest)
}
