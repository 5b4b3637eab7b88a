//! Judges contest output by its tokens, against the proved optimum of each case.

use std::fmt::{self, Display};
use std::iter::Peekable;
use std::str::SplitWhitespace;

use allclear::panel::Panel;
use allclear::{Budget, Puzzle};
use rayon::prelude::*;

use crate::failure::Failure;
use crate::outcome::Outcome;
use crate::replay::{replay, shortened};
use crate::show::words::count;

#[derive(Clone)]
pub(crate) struct Case {
    pub(super) puzzle: Puzzle,
    /// `None` if it is impossible.
    fewest: Option<usize>,
}

impl Case {
    pub(crate) fn solve_all(puzzles: Vec<Puzzle>, budget: &Budget) -> Result<Vec<Self>, Failure> {
        let solve = |puzzle: Puzzle| {
            let outcome = Outcome::of(&puzzle, budget).map_err(Failure::bad)?;
            let case = Self { puzzle, fewest: outcome.length() };
            outcome
                .limit
                .map_or(Ok(case), |limit| Err(Failure::stopped(limit, "every case was proved")))
        };
        puzzles.into_par_iter().map(solve).collect()
    }
}

pub(crate) struct Rejection {
    /// The index of the first case at fault.
    pub(super) case: usize,
    /// Whether the output could not be read as an answer at all.
    pub(crate) is_malformed: bool,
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

pub(crate) fn check(cases: &[Case], output: &str) -> Result<(), Rejection> {
    let mut said = Said { tokens: output.split_whitespace().peekable(), case: 0 };
    for (index, case) in cases.iter().enumerate() {
        said.case = index;
        match &case.puzzle {
            Puzzle::Land(_) => said.land(case.fewest)?,
            Puzzle::Panel(panel) => said.panel(case, panel)?,
        }
    }
    said.expect("the end of the output", |token| token.is_none().then_some(()))
}

struct Said<'a> {
    tokens: Peekable<SplitWhitespace<'a>>,
    case: usize,
}

/// Only the plain spelling counts, as it would for `diff`.
fn integer(token: &str) -> Option<i64> {
    token.parse().ok().filter(|number: &i64| number.to_string() == token)
}

impl<'a> Said<'a> {
    fn expect<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(Option<&'a str>) -> Option<T>,
    ) -> Result<T, Rejection> {
        let token = self.tokens.next();
        read(token).ok_or_else(|| {
            let found = token.map_or("the end of the output".to_owned(), |token| {
                format!("`{}`", shortened(token))
            });
            Rejection::malformed(self.case, format_args!("expected {what}, found {found}"))
        })
    }

    fn wrong(&self, message: String) -> Result<(), Rejection> {
        Err(Rejection { case: self.case, is_malformed: false, message })
    }

    fn land(&mut self, fewest: Option<usize>) -> Result<(), Rejection> {
        let said = self.expect("a number of moves or -1", |token| integer(token?))?;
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
        let number = format!("#{}", self.case + 1);
        for word in ["Case", &number] {
            self.expect(&format!("`Case {number}`"), |token| (token? == word).then_some(()))?;
        }
        if self.tokens.next_if_eq(&"Impossible.").is_some() {
            return case.fewest.map_or(Ok(()), |fewest| {
                self.wrong(format!("it is not impossible: {} would do", count(fewest, "press")))
            });
        }

        let mut buttons: Vec<i64> = Vec::new();
        while buttons.is_empty() || self.tokens.peek().is_some_and(|&token| token != "Case") {
            let button = self.expect("a button or `Impossible.`", |token| integer(token?))?;
            if !(1..=panel.button_count() as i64).contains(&button) {
                return self.wrong(format!("there is no button {button}"));
            }
            if let Some(last) = buttons.last().filter(|&&last| last >= button) {
                return self
                    .wrong(format!("the buttons must rise, but {button} comes after {last}"));
            }
            buttons.push(button);
        }
        match (replay(&case.puzzle, buttons.iter().map(i64::to_string)), case.fewest) {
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
