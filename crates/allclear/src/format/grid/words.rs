//! Tells a line of words or of code from a row of marks, by the line alone.

use super::cells::{DELIMITERS, as_size, characters, fields, is_separator, spelled_state};
use super::legend::is_named_mark;
use crate::format::Options;
use crate::format::text::STRAY_BYTE;

pub(in crate::format) fn has_named_marks(options: &Options) -> bool {
    options.lit.is_some() || options.marks.is_some()
}

fn is_named(mark: char, options: &Options) -> bool {
    has_named_marks(options) && is_named_mark(mark.encode_utf8(&mut [0; 4]), options)
}

/// Whether a line has nothing but marks that the caller named, and so is a row whatever it looks like.
pub(super) fn is_all_named_marks(line: &str, options: &Options) -> bool {
    let is_mark = |mark| is_named_mark(mark, options) || ["_", "?"].contains(&mark);
    has_named_marks(options)
        && fields(line).next().is_some()
        && fields(line).all(|field| is_mark(field) || characters(field).all(is_mark))
}

/// Whether at least half of a line's characters could be cells.
pub(super) fn is_mostly_marks(line: &str, options: &Options) -> bool {
    let cells = fields(line).flat_map(characters);
    let is_mark = |cell: &&str| {
        is_named_mark(cell, options)
            || cell.starts_with(|mark: char| mark.is_ascii_digit() || ".#*".contains(mark))
    };
    2 * cells.clone().filter(is_mark).count() >= cells.count()
}

/// Where the marks are words, whether a line is a row of them, perhaps with a slip in it. It is if
/// half of its words are marks, or if it is a table's row with any.
pub(super) fn is_row_of_words(line: &str, options: &Options) -> bool {
    options.marks.as_ref().filter(|marks| marks.has_words()).is_some_and(|marks| {
        let cells = line.split('/').flat_map(fields);
        let is_mark =
            |cell: &&str| marks.names().iter().any(|mark| mark.eq_ignore_ascii_case(cell));
        let known = cells.clone().filter(is_mark).count();
        known > 0 && (2 * known >= cells.count() || line.contains(DELIMITERS))
    })
}

/// A byte that is not UTF-8 is most often a letter of another encoding.
fn is_alphabetic(mark: char) -> bool {
    mark.is_alphabetic() || mark == STRAY_BYTE
}

/// What a grid is for, in an input that draws both a start and a goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    Goal,
}

/// The role that a line such as `goal:`, `Target board:` or `start =` gives the grid after it.
///
/// `Final:` and `End:` may be the last level of a pack, so they are a goal only if a start awaits one.
pub(super) fn role(line: &str, awaits_goal: bool) -> Option<Role> {
    const MAX_LENGTH: usize = 60;
    const FILLERS: [&str; 12] = [
        "board", "grid", "state", "position", "pattern", "the", "const", "let", "var", "np",
        "array", "numpy",
    ];
    let has_letters = |line: &&str| line.bytes().any(|byte| byte.is_ascii_alphabetic());
    let line = Some(line).filter(|line| line.len() <= MAX_LENGTH).filter(has_letters)?;
    let line = line.to_ascii_lowercase();
    let has_colon = line.contains([':', '=']);
    let (name, value) = line.split_once([':', '=']).unwrap_or((&line, ""));
    let words = |text| str::split(text, |mark: char| !mark.is_alphanumeric());
    let is_filler = |word: &str| word.is_empty() || FILLERS.contains(&word);
    let mut names = words(name).filter(|word| !is_filler(word) && word.parse::<usize>().is_err());
    // Without a colon, `Start` and `Target` may well be the names of levels.
    let role = match (names.next()?, has_colon) {
        ("start" | "starting" | "initial", true) => Role::Start,
        ("goal", _) | ("target", true) => Role::Goal,
        ("final" | "end", true) if awaits_goal => Role::Goal,
        _ => return None,
    };
    let has_value = !words(value).all(is_filler) || value.contains(['/', '?']);
    (names.next().is_none() && !has_value).then_some(role)
}

/// Whether a line is a title or a comment.
pub(in crate::format) fn is_title(line: &str, options: &Options) -> bool {
    let is_letter = |mark: char| is_alphabetic(mark) && !is_named(mark, options);
    let has_words = || {
        let markers = ["--", "# ", "% ", "; ", "!"];
        line.ends_with([':', '='])
            || line.split_once('=').is_some_and(|(_, value)| value.contains(is_letter))
            || markers.iter().any(|marker| line.starts_with(marker))
            || line.split(|mark| !is_letter(mark)).any(is_word)
    };
    line.starts_with("//")
        || (line.contains(is_letter) && has_words() && !is_row_of_words(line, options))
        || (is_numbering(line) && !line.contains(|mark| is_named(mark, options)))
}

/// Whether a run of letters is a word. A row that is drawn in letters has at most two different ones,
/// so three make a word. Nobody draws rows in letters beyond ASCII, so there two are enough.
fn is_word(letters: &str) -> bool {
    let mut rest = letters.chars();
    let first = rest.next();
    let second = rest.find(|&letter| Some(letter) != first);
    let has_third = rest.any(|letter| Some(letter) != first && Some(letter) != second);
    let has_two = second.is_some() || letters.matches(STRAY_BYTE).count() > 1;
    (has_third || (has_two && !letters.is_ascii())) && spelled_state(letters).is_none()
}

/// Whether a line is a number with a little around it: `L1`, `#1`, `No. 1`, `1.`, `== 1 ==`, or a date.
fn is_numbering(line: &str) -> bool {
    const MAX_LENGTH: usize = 70;
    let is_digit = |mark: char| mark.is_ascii_digit();
    if line.len() > MAX_LENGTH || line.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let Some((first, last)) = line.find(is_digit).zip(line.rfind(is_digit)) else { return false };
    let (before, number, after) = (&line[..first], &line[first..=last], &line[last + 1..]);
    let is_trimming = |text: &str, marks: &str| {
        text.chars().all(|mark| is_alphabetic(mark) || marks.contains(mark))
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
        && !is_row_of_words(line, options)
        && (spelled_state(line).is_none() || is_among_lit_marks());
    if !is_name {
        return false;
    }
    let neighbour = uncommented(neighbour.trim(), options).trim_end();
    let unknown = |mark: &char| match options.lit {
        Some(_) => !is_named(*mark, options) && !is_separator(*mark) && !"_@".contains(*mark),
        None => mark.is_alphabetic() && !is_named(*mark, options),
    };
    if options.lit.is_some() {
        // A row has only one mark that is not lit, so a line with two such marks is a name.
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
        && line.chars().all(|mark| ")]};, ".contains(mark) && !is_named(mark, options));
    // A statement that assigns many marks is more likely to be a list that has lost a bracket.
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
            && line.contains(|mark: char| mark.is_ascii_alphabetic() && !is_named(mark, options)))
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
