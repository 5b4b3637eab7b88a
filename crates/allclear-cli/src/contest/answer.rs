//! A case's proved answer, and the text of contest input and output.

use std::io::{self, Write};

use allclear::format::{Format, write};
use allclear::panel::Presses;
use allclear::{Answer, Budget, Level, Puzzle, PuzzleError};
use allclear_app::{Job, Result, Runner};

/// What the contest asks of a puzzle. `None` means that it is impossible.
#[derive(Clone)]
pub(crate) enum ContestAnswer {
    Land(Option<usize>),
    Panel(Option<Presses>),
}

/// Finds a case's answer. Contest output has no way to say that one is unproved, so that is an error.
pub(crate) struct ContestJob;

impl Job for ContestJob {
    type Reply = ContestAnswer;

    #[inline(always)]
    fn run(&self, level: &Level, budget: &Budget, _: &Runner) -> Result<ContestAnswer> {
        #[inline(always)]
        fn proved<M>(answer: Answer<M>) -> Result<Option<M>> {
            match answer.limit() {
                Some(limit) => Err(PuzzleError::stopped(limit, "every case was proved")),
                None => Ok(answer.optimal()),
            }
        }
        match &level.puzzle {
            Puzzle::Land(land) => proved(land.fewest_moves(budget)).map(ContestAnswer::Land),
            Puzzle::Panel(panel) => {
                proved(panel.solve_without_witness(budget)?).map(ContestAnswer::Panel)
            }
            Puzzle::Counters(_) => unreachable!("contest input holds no counters"),
        }
    }
}

impl ContestAnswer {
    pub(super) fn fewest(&self) -> Option<usize> {
        match self {
            Self::Land(moves) => *moves,
            Self::Panel(presses) => presses.as_ref().map(Presses::len),
        }
    }

    /// Writes the output for case number `case`, counted from 1.
    #[inline]
    pub(crate) fn write(&self, out: &mut impl Write, case: u64) -> io::Result<()> {
        match self {
            Self::Land(Some(moves)) => write_number(out, *moves)?,
            Self::Land(None) => out.write_all(b"-1")?,
            Self::Panel(presses) => {
                out.write_all(b"Case #")?;
                out.write_all(itoa::Buffer::new().format(case).as_bytes())?;
                out.write_all(b"\n")?;
                let Some(presses) = presses else { return out.write_all(b"Impossible.\n") };
                for (index, button) in presses.buttons().enumerate() {
                    if index > 0 {
                        out.write_all(b" ")?;
                    }
                    write_number(out, button + 1)?;
                }
            }
        }
        out.write_all(b"\n")
    }
}

/// A write of a fixed length is one store, where any other is a call.
#[inline(always)]
fn write_number(out: &mut impl Write, number: usize) -> io::Result<()> {
    let digit = |value: usize| b'0' + value as u8;
    match number {
        ..10 => out.write_all(&[digit(number)]),
        10..100 => out.write_all(&[digit(number / 10), digit(number % 10)]),
        _ => out.write_all(itoa::Buffer::new().format(number).as_bytes()),
    }
}

/// A puzzle with its answer.
#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) puzzle: Puzzle,
    pub(super) answer: ContestAnswer,
}

impl Case {
    pub(crate) fn solve_all(puzzles: Vec<Puzzle>) -> Result<Vec<Self>> {
        let levels: Vec<_> = puzzles.into_iter().map(Level::new).collect();
        let answers: Result<Vec<_>, _> = Runner::default().run_all(&ContestJob, &levels).collect();
        let cases = levels.into_iter().zip(answers?);
        Ok(cases.map(|(level, answer)| Self { puzzle: level.puzzle, answer }).collect())
    }
}

pub(crate) fn input_text(cases: &[Case]) -> String {
    let levels: Vec<_> = cases.iter().map(|case| Level::new(case.puzzle.clone())).collect();
    write(&levels, Format::Contest).expect("the cases are of one contest")
}

pub(crate) fn output_text(cases: &[Case]) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    (1..).zip(cases).try_for_each(|(number, case)| case.answer.write(&mut text, number))?;
    Ok(text)
}
