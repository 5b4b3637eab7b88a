//! The checker's verdict, in the forms that testlib and Kattis define.

use std::fmt::{self, Display, Write};

use allclear_app::Result;
use allclear_app::words::{count, printable};

use super::Rejection;
use crate::failure::{Exit, described};

#[derive(Clone, Copy)]
enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    /// The judge's own files are at fault, and the contestant's output was not judged.
    Fail,
}

/// It displays as the line that a testlib checker prints.
pub(crate) struct Report {
    verdict: Verdict,
    /// What testlib writes to its report file.
    pub(crate) message: String,
}

impl Report {
    /// `result` holds the number of cases if the output is right.
    pub(crate) fn new(result: Result<Result<usize, Rejection>>) -> Self {
        let (verdict, message) = match result {
            Ok(Ok(cases)) => (Verdict::Accepted, count(cases, "case")),
            Ok(Err(fault)) if fault.is_malformed => (Verdict::PresentationError, printable(fault)),
            Ok(Err(fault)) => (Verdict::WrongAnswer, printable(fault)),
            Err(failure) => (Verdict::Fail, printable(described(&failure))),
        };
        Self { verdict, message }
    }

    pub(crate) fn testlib_exit(&self) -> Exit {
        match self.verdict {
            Verdict::Accepted => Exit::PROVED,
            Verdict::WrongAnswer => Exit::WRONG,
            Verdict::PresentationError => Exit::BAD_PRESENTATION,
            Verdict::Fail => Exit::JUDGE_FAILED,
        }
    }

    pub(crate) fn kattis_exit(&self) -> Exit {
        match self.verdict {
            Verdict::Accepted => Exit::KATTIS_ACCEPTED,
            Verdict::WrongAnswer | Verdict::PresentationError => Exit::KATTIS_REJECTED,
            Verdict::Fail => Exit::JUDGE_FAILED,
        }
    }

    /// The report file under testlib's `-appes`. It is all ASCII, so the encoding that testlib
    /// declares holds for it.
    pub(crate) fn xml(&self) -> String {
        let outcome = match self.verdict {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::PresentationError => "presentation-error",
            Verdict::Fail => "fail",
        };
        let mut xml = format!(
            r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">"#
        );
        for mark in self.message.chars() {
            if mark.is_ascii() && !"&<>\"".contains(mark) {
                xml.push(mark);
            } else {
                write!(xml, "&#{};", u32::from(mark)).expect("a string takes any text");
            }
        }
        xml + "</result>\n"
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match self.verdict {
            Verdict::Accepted => "ok",
            Verdict::WrongAnswer => "wrong answer:",
            Verdict::PresentationError => "wrong output format:",
            Verdict::Fail => "FAIL",
        };
        write!(f, "{label} {}", self.message)
    }
}
