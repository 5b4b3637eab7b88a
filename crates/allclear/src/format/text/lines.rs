//! What lines and tokens mean alike in every format.

use crate::error::{PuzzleError, quoted};

/// A line or a part of one, and its offset in the input.
#[derive(Clone, Copy)]
pub(in crate::format) struct LineSpan<'a> {
    pub(in crate::format) at: usize,
    pub(in crate::format) text: &'a str,
}

impl<'a> LineSpan<'a> {
    /// The span of `text`, which must be a slice of this one.
    pub(in crate::format) fn part(self, text: &'a str) -> Self {
        Self { at: self.at + offset(self.text, text), text }
    }

    pub(in crate::format) fn range(self) -> std::ops::Range<usize> {
        self.at..self.at + self.text.len()
    }

    /// Its lines, without the white space around them.
    pub(in crate::format) fn lines(self) -> impl Iterator<Item = Self> + Clone {
        self.text.lines().map(move |line| self.part(line.trim()))
    }

    /// The rest of each line that begins with `prefix`.
    pub(in crate::format) fn after(self, prefix: &str) -> impl Iterator<Item = Self> {
        self.lines().filter_map(move |line| Some(line.part(line.text.strip_prefix(prefix)?)))
    }

    /// The fault that this text is not `what` it should be.
    pub(in crate::format) fn expected(self, what: impl std::fmt::Display) -> PuzzleError {
        PuzzleError::syntax_at(self.at, format!("expected {what}, found {}", quoted(self.text)))
    }
}

/// Where `part`, which must be a slice of `whole`, begins in it.
pub(in crate::format) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// A code fence may name a language. Anything else on its line could be a part of the puzzle.
#[inline]
pub(in crate::format) fn is_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    matches!(line.as_bytes(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..]) && {
        let language = line.trim_start_matches(['`', '~', ' ']);
        let language = language.trim_start_matches(['{', '.']).trim_end_matches('}');
        let is_name = language.starts_with(char::is_alphabetic)
            && !language.contains([' ', ',', '\t', ';', '/']);
        is_name || line.trim_start_matches(['`', '~']).is_empty()
    }
}

/// Whether a trimmed line is more than a blank line, a code fence or a comment.
pub(in crate::format) fn is_content(line: &str) -> bool {
    !line.is_empty() && !is_fence(line) && !line.starts_with('#') && !line.starts_with("//")
}

pub(in crate::format) fn content_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| is_content(line))
}

/// A whole number, which a program may have printed as `2.0` or `2.0e+00`.
pub(in crate::format) fn whole_number(token: &str) -> Option<usize> {
    let digits =
        Some(token).filter(|token| token.starts_with(|mark: char| mark.is_ascii_digit()))?;
    digits.parse().ok().or_else(|| whole_part(digits.parse().ok()?))
}

/// The number, if it has no fraction and is small enough to be exact.
pub(in crate::format) fn whole_part(number: f64) -> Option<usize> {
    (number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&number)).then_some(number as usize)
}
