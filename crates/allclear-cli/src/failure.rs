//! How a command ends: exit codes, and errors as a person sees them.

use std::fmt::Display;
use std::io::{self, Write};

use allclear::{ErrorKind, Place, PuzzleError};
use allclear_app::words::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::remedy::advised;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Exit(u8);

impl Exit {
    pub(crate) const PROVED: Self = Self(0);
    pub(crate) const WRONG: Self = Self(1);
    pub(crate) const BAD_INPUT: Self = Self(2);
    pub(crate) const UNPROVED: Self = Self(3);
    pub(crate) const INTERRUPTED: Self = Self(130);
    // testlib's codes, beside 0 and 1, and then Kattis's.
    pub(crate) const BAD_PRESENTATION: Self = Self(2);
    pub(crate) const JUDGE_FAILED: Self = Self(3);
    pub(crate) const KATTIS_ACCEPTED: Self = Self(42);
    pub(crate) const KATTIS_REJECTED: Self = Self(43);

    /// The code that an error leads to.
    pub(crate) fn after(error: &PuzzleError) -> Self {
        if matches!(error.kind(), ErrorKind::Stopped(_)) { Self::UNPROVED } else { Self::BAD_INPUT }
    }

    /// The code for a batch: bad input outranks a wrong answer, which outranks a missing proof.
    pub(crate) fn and(self, other: Self) -> Self {
        let worst_first = [Self::BAD_INPUT, Self::WRONG, Self::UNPROVED];
        worst_first.into_iter().find(|&exit| exit == self || exit == other).unwrap_or(self)
    }

    pub(crate) fn now(self) -> ! {
        std::process::exit(self.0.into())
    }
}

impl From<Exit> for u8 {
    fn from(exit: Exit) -> Self {
        exit.0
    }
}

/// Prints an error, with the line of the input that it is in.
pub(crate) fn report(error: &PuzzleError) {
    let mut group = Group::with_title(Level::ERROR.primary_title(printable(described(error))));
    if let Some(Place::Text { line, before, after, .. }) = error.place()
        && !(before.is_empty() && after.is_empty())
    {
        let (before, after) = (printable(before), printable(after));
        let span = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
        let snippet = Snippet::source(before + &after).line_start(*line);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}

/// An error on one line, with the flag that may mend it.
pub(crate) fn described(error: &PuzzleError) -> String {
    advised(error, error.remedy())
}

pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", printable(message));
}
