//! Tells a line of words or of code from a row of marks, by the line alone.

use super::cells::{as_size, fields, is_separator, spelled_state};
use crate::format::Options;

fn is_lit(mark: char, options: &Options) -> bool {
    options.lit.as_ref().is_some_and(|lit| lit.contains(mark))
}

/// Whether a line is a title or a comment.
pub(in crate::format) fn is_title(line: &str, options: &Options) -> bool {
    let is_letter = |mark: char| mark.is_alphabetic() && !is_lit(mark, options);
    let has_words = || {
        let markers = ["--", "# ", "% ", "; ", "!"];
        line.ends_with([':', '='])
            || line.split_once('=').is_some_and(|(_, value)| value.contains(is_letter))
            || markers.iter().any(|marker| line.starts_with(marker))
            || line.split(|mark| !is_letter(mark)).any(is_word)
    };
    line.starts_with("//")
        || (line.contains(is_letter) && has_words())
        || (is_label(line) && !line.contains(|mark| is_lit(mark, options)))
}

/// A row of letters has at most two kinds of them, so three make a word. In other scripts, two do.
fn is_word(letters: &str) -> bool {
    let mut rest = letters.chars();
    let first = rest.next();
    let second = rest.find(|&letter| Some(letter) != first);
    let has_third = rest.any(|letter| Some(letter) != first && Some(letter) != second);
    (has_third || (second.is_some() && !letters.is_ascii())) && spelled_state(letters).is_none()
}

/// A number with a little around it: `L1`, `#1`, `No. 1`, `1.`, `== 1 ==`, or a date.
fn is_label(line: &str) -> bool {
    const LONGEST: usize = 70;
    let is_digit = |mark: char| mark.is_ascii_digit();
    if line.len() > LONGEST || line.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let Some((first, last)) = line.find(is_digit).zip(line.rfind(is_digit)) else { return false };
    let (before, number, after) = (&line[..first], &line[first..=last], &line[last + 1..]);
    let is_trimming = |text: &str, marks: &str| {
        text.chars().all(|mark| mark.is_alphabetic() || marks.contains(mark))
            && text.chars().count() <= 8
    };
    let is_row = || {
        fields(line).any(|field| field.len() > 2 && spelled_state(field).is_some())
            || before.starts_with('.')
            || before.contains("..")
            || after.contains("..")
    };
    let is_date = number.split('-').map(str::len).eq([4, 2, 2]);
    is_date
        || (number.len() <= 3
            && number.chars().all(is_digit)
            && line.trim() != number
            && is_trimming(before, "#.= ")
            && is_trimming(after, ".)= ")
            && !is_row())
}

/// Whether a line is a name too short to be known for a word, such as `ok` or `no_1`. It is if it
/// cannot be drawn with the marks of a board that has `neighbour` for a row.
pub(super) fn is_short_name(line: &str, neighbour: &str, options: &Options) -> bool {
    // `on` and `no` spell states, but not where the caller has named the marks.
    let is_among_lit_marks =
        || options.lit.is_some() && !fields(neighbour).any(|field| spelled_state(field).is_some());
    let is_name = line.starts_with(char::is_alphabetic)
        && line.chars().all(|mark| mark.is_alphanumeric() || "_-".contains(mark))
        && (spelled_state(line).is_none() || is_among_lit_marks());
    if !is_name {
        return false;
    }
    let neighbour = uncommented(neighbour.trim(), options).trim_end();
    let unknown = |mark: &char| match options.lit {
        Some(_) => !is_lit(*mark, options) && !is_separator(*mark) && !"_@".contains(*mark),
        None => mark.is_alphabetic(),
    };
    if options.lit.is_some() {
        // All that is not lit must be the one unlit mark.
        let mut unlit = line.chars().filter(unknown);
        let is_narrower =
            line.chars().count() == 1 && neighbour.chars().count() > 2 && !neighbour.contains(line);
        unlit.next().is_some_and(|first| is_narrower || unlit.any(|mark| mark != first))
    } else {
        let is_as_wide = line.chars().count() == neighbour.chars().count() && !line.contains('_');
        let has_letters = |field: &str| {
            field.chars().any(|mark| unknown(&mark)) && spelled_state(field).is_none()
        };
        !is_as_wide && (as_size(neighbour).is_some() || !fields(neighbour).any(has_letters))
    }
}

/// Whether a line is a program's statement, or the brackets that end one.
pub(super) fn is_code(line: &str, options: &Options) -> bool {
    const KEYWORDS: [&str; 14] = [
        "import ", "export ", "from ", "package ", "use ", "using ", "return ", "def ", "#include",
        "\"use ", "'use ", "#define", "#if", "#pragma",
    ];
    let is_closing = line.starts_with([')', ']', '}'])
        && line.chars().all(|mark| ")]};, ".contains(mark) && !is_lit(mark, options));
    // What assigns many marks is rather a list that has lost a bracket.
    let assigns_marks = || {
        line.split_once('=').is_some_and(|(_, value)| {
            !value.contains(char::is_alphabetic)
                && value.matches(|mark| "01#*".contains(mark)).count() > 3
        })
    };
    let is_call = || {
        line.starts_with(char::is_lowercase)
            && line.split_once('(').is_some_and(|(name, _)| !name.contains(' '))
    };
    let is_statement = line.ends_with('{')
        || (line.ends_with(';')
            && (line.contains(['=', '(', '+']) || line.contains("--"))
            && !assigns_marks())
        || (line.ends_with(')') && is_call());
    is_closing
        || KEYWORDS.iter().any(|keyword| line.starts_with(keyword))
        || (is_statement
            && line.contains(|mark: char| mark.is_ascii_alphabetic() && !is_lit(mark, options)))
}

/// The line without a comment at its end.
pub(super) fn uncommented<'a>(line: &'a str, options: &Options) -> &'a str {
    if !line.contains(' ') {
        return line;
    }
    let starts =
        [" //", " /*", " # ", " -- ", " % "].into_iter().filter_map(|marker| line.rfind(marker));
    let is_comment =
        |&at: &usize| line[at..].starts_with(" //") || begins_with_word(&line[at + 3..], options);
    starts.filter(is_comment).min().map_or(line, |at| &line[..at])
}

pub(super) fn begins_with_word(text: &str, options: &Options) -> bool {
    text.split_whitespace().next().is_some_and(|first| is_title(first, options))
}

/// The name that a title gives its board.
pub(super) fn as_name(title: &str) -> Option<&str> {
    let comment = title.strip_prefix("/*").map(|comment| comment.trim_matches(['*', '/']));
    let name = comment
        .unwrap_or(title)
        .trim_matches(|mark| is_separator(mark) || "#/!%-=:".contains(mark));
    (!name.is_empty() && !title.starts_with("sep=")).then_some(name)
}
