//! Judges contest output by its tokens, against the proved optimum of each case.
//!
//! The output is bytes, read as testlib reads them. A UTF-8 byte order mark may open it, and only
//! spaces, tabs and line ends part its tokens. So UTF-16 or a no-break space is a wrong token.

use std::fmt::{self, Display};

use allclear::Puzzle;
use allclear::panel::Panel;
use allclear_app::replay;
use allclear_app::words::count;

use super::Case;

/// How much of a wrong token is quoted.
const QUOTED_BYTES: usize = 20;

pub(crate) struct Rejection {
    /// The index of the first case at fault.
    pub(super) case: usize,
    /// Whether the output could not be read as an answer at all.
    pub(super) is_malformed: bool,
    message: String,
}

impl Rejection {
    pub(crate) fn malformed(case: usize, message: impl Display) -> Self {
        Self { case, is_malformed: true, message: message.to_string() }
    }
}

impl Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "case {}: {}", self.case + 1, self.message)
    }
}

/// One output, which is judged as its cases become known.
pub(crate) struct Checker<'a> {
    unread: &'a [u8],
    /// How many cases have been begun.
    cases: usize,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(output: &'a [u8]) -> Self {
        Self { unread: output.strip_prefix(b"\xef\xbb\xbf").unwrap_or(output), cases: 0 }
    }

    /// Judges the answers to the next cases.
    pub(crate) fn check(&mut self, cases: &[Case]) -> Result<(), Rejection> {
        cases.iter().try_for_each(|case| {
            self.cases += 1;
            match &case.puzzle {
                Puzzle::Panel(panel) => self.panel(case, panel),
                _ => self.land(case.answer.fewest()),
            }
        })
    }

    /// The number of cases, if nothing follows them.
    pub(crate) fn finish(&mut self) -> Result<usize, Rejection> {
        self.expect("the end of the output", |token| token.is_empty().then_some(()))?;
        Ok(self.cases)
    }

    /// The next token, which is empty at the end.
    fn peek(&mut self) -> &'a [u8] {
        let is_blank = |byte: &u8| b" \t\r\n".contains(byte);
        self.unread = &self.unread[self.unread.iter().take_while(|byte| is_blank(byte)).count()..];
        self.unread.split(is_blank).next().unwrap_or_default()
    }

    fn expect<T>(
        &mut self,
        what: impl Display,
        read: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T, Rejection> {
        let token = self.peek();
        self.unread = &self.unread[token.len()..];
        read(token).ok_or_else(|| {
            let found = match token.split_at_checked(QUOTED_BYTES) {
                _ if token.is_empty() => "the end of the output".to_owned(),
                Some((start, [_, ..])) => format!("`{}...`", start.escape_ascii()),
                _ => format!("`{}`", token.escape_ascii()),
            };
            let case = self.cases.saturating_sub(1);
            Rejection::malformed(case, format_args!("expected {what}, found {found}"))
        })
    }

    fn wrong(&self, message: String) -> Result<(), Rejection> {
        Err(Rejection { case: self.cases - 1, is_malformed: false, message })
    }

    fn land(&mut self, fewest: Option<usize>) -> Result<(), Rejection> {
        let said = self.expect("a number of moves or -1", integer)?;
        match fewest {
            None if said != -1 => {
                self.wrong(format!("it is impossible, so the answer is -1, not {said}"))
            }
            Some(fewest) if said != fewest as i64 => {
                self.wrong(format!("the fewest is {}, not {said}", count(fewest, "move")))
            }
            _ => Ok(()),
        }
    }

    fn panel(&mut self, case: &Case, panel: &Panel) -> Result<(), Rejection> {
        let (number, fewest) = (format!("#{}", self.cases), case.answer.fewest());
        for word in ["Case", &number] {
            let is_word = |token: &[u8]| (token == word.as_bytes()).then_some(());
            self.expect(format_args!("`Case {number}`"), is_word)?;
        }
        if self.peek() == b"Impossible." {
            self.unread = &self.unread[b"Impossible.".len()..];
            return fewest.map_or(Ok(()), |fewest| {
                self.wrong(format!("it is not impossible: {} would do", count(fewest, "press")))
            });
        }

        let mut buttons: Vec<i64> = Vec::new();
        while buttons.is_empty() || !matches!(self.peek(), b"" | b"Case") {
            let button = self.expect("a button or `Impossible.`", integer)?;
            if !(1..=panel.button_count() as i64).contains(&button) {
                return self.wrong(format!("there is no button {button}"));
            }
            if let Some(last) = buttons.last().filter(|&&last| last >= button) {
                return self
                    .wrong(format!("the buttons must rise, but {button} comes after {last}"));
            }
            buttons.push(button);
        }
        match (
            replay(&allclear::Level::new(case.puzzle.clone()), buttons.iter().map(i64::to_string)),
            fewest,
        ) {
            (Ok(length), Some(fewest)) if length > fewest => self.wrong(format!(
                "{} light the panel, but {fewest} would do",
                count(length, "press")
            )),
            (Ok(_), _) => Ok(()),
            (Err(fault), Some(_)) => self.wrong(fault),
            (Err(fault), None) => self.wrong(format!("it is impossible: {fault}")),
        }
    }
}

/// Only the plain spelling counts, with no `+` and no leading 0.
fn integer(token: &[u8]) -> Option<i64> {
    let token = str::from_utf8(token).ok()?;
    token.parse().ok().filter(|number: &i64| number.to_string() == token)
}
