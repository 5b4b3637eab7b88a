//! What a title says: a board's name, or that a goal may follow.

use crate::format::drawing::is_separator;
use crate::format::text::is_content;

/// The name that a title gives its board.
pub(super) fn name(title: &str) -> Option<&str> {
    let name = title.trim_matches(|mark| is_separator(mark) || "#/!%-=:*".contains(mark));
    (!name.is_empty() && !title.starts_with("sep=")).then_some(name)
}

/// Whether a line begins or ends with a word for a goal. A sentence could state one too, unless it is a comment.
pub(super) fn could_name_goal(line: &str) -> bool {
    let mut words = line.split(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty());
    let is_goal =
        |word: &str| ["goal", "target"].iter().any(|goal| goal.eq_ignore_ascii_case(word));
    (is_content(line) && line.split([' ', '(']).any(|word| says(word, "goal")))
        || words.next().is_some_and(is_goal)
        || (words.next_back().is_some_and(is_goal) && words.count() < 2)
}

/// Whether a title is like `Wanted:`, which may say what the rows below it are for.
pub(super) fn is_label(title: &str) -> bool {
    title.trim_end_matches(|mark| is_separator(mark) || mark == '*').ends_with(':')
        && !is_numbered(title)
}

/// Whether a name is one of a series, as `Level 1` is.
pub(super) fn is_numbered(name: &str) -> bool {
    name.chars().rfind(|mark| mark.is_alphanumeric()).is_none_or(|last| last.is_ascii_digit())
}

/// Whether a title is just this word.
pub(super) fn says(title: &str, word: &str) -> bool {
    name(title).is_some_and(|name| name.eq_ignore_ascii_case(word))
}
