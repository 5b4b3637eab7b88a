//! The contest formats to the byte. It shares nothing with the readers, which are lenient.

use std::collections::BTreeMap;
use std::fmt;

use allclear::{Place, PuzzleError};
use allclear_app::{Result, invalid};

use super::{MAX_SIDE, Problem};

/// For each of the input's numbers, by its name in the statement, whether some case has it at its
/// least and whether some case has it at its most. It displays as testlib's overview log.
#[derive(Default)]
pub(crate) struct BoundsHit(BTreeMap<&'static str, (bool, bool)>);

impl BoundsHit {
    fn add(&mut self, name: &'static str, side: usize) {
        let (least, most) = self.0.entry(name).or_default();
        *least |= side == 1;
        *most |= side == MAX_SIDE;
    }
}

impl fmt::Display for BoundsHit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(name, &(least, most))| {
            let least = if least { " min-value-hit" } else { "" };
            let most = if most { " max-value-hit" } else { "" };
            writeln!(f, "\"{name}\":{least}{most}")
        })
    }
}

/// What testlib can tell of an input that is in order.
pub(crate) struct Valid<'a> {
    pub(crate) bounds: BoundsHit,
    /// The text of each case. As in testlib, the last one runs to the end of the input.
    pub(crate) cases: Vec<&'a [u8]>,
    /// The closing line, if there is no case for it to end.
    rest: &'a [u8],
}

impl Valid<'_> {
    /// The input in testlib's markup, which has a tag before each case. A valid input has no
    /// character that the markup would escape.
    pub(crate) fn markup(&self) -> Vec<u8> {
        let mut markup = b"MU\xf3\x01".to_vec();
        for (number, case) in (1..).zip(&self.cases) {
            markup.extend(format!("!c{number};").bytes().chain(case.iter().copied()));
        }
        markup.extend(self.rest);
        markup
    }
}

pub(crate) fn validate(problem: Problem, bytes: &[u8]) -> Result<Valid<'_>> {
    let (mut input, mut bounds) = (Input { bytes, at: 0 }, BoundsHit::default());
    let (mut cases, mut rest) = (Vec::new(), bytes);
    while input.case(problem, &mut bounds)? {
        let (case, after) = rest.split_at(input.at - (bytes.len() - rest.len()));
        cases.push(case);
        rest = after;
    }
    if input.at < bytes.len() {
        return Err(input.violation("nothing after the closing line"));
    }
    if let Some(last) = cases.last_mut() {
        *last = &bytes[bytes.len() - rest.len() - last.len()..];
        rest = &[];
    }
    Ok(Valid { bounds, cases, rest })
}

struct Input<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Input<'_> {
    /// The error for the next byte, which is out of place.
    fn violation(&self, expected: &str) -> PuzzleError {
        let found = match self.bytes.get(self.at) {
            None => "the end of the input",
            Some(b'\n') => "the end of the line",
            Some(b'\r') => "a carriage return",
            Some(b' ') => "a space",
            Some(byte) => &format!("`{}`", byte.escape_ascii()),
        };
        let mut lines = self.bytes[..self.at].split(|&byte| byte == b'\n');
        let column = lines.next_back().map_or(0, <[u8]>::len) + 1;
        let (line, before, after) = (lines.count() + 1, String::new(), String::new());
        invalid(format_args!("expected {expected}, found {found}")).with_place(Place::Text {
            line,
            column,
            before,
            after,
        })
    }

    fn one_of(&mut self, allowed: &[u8], expected: &'static str) -> Result<u8> {
        let byte = self
            .bytes
            .get(self.at)
            .filter(|byte| allowed.contains(byte))
            .ok_or_else(|| self.violation(expected))?;
        self.at += 1;
        Ok(*byte)
    }

    fn end_line(&mut self) -> Result<u8> {
        self.one_of(b"\n", "the end of the line")
    }

    /// Returns false after the closing line.
    fn case(&mut self, problem: Problem, bounds: &mut BoundsHit) -> Result<bool> {
        let digits = &b"0123456789"[..=MAX_SIDE];
        let side = usize::from(self.one_of(digits, "a size from 1 to 5, or the closing 0")? - b'0');
        if problem == Problem::Panel {
            self.one_of(b" ", "one space")?;
        }
        match (problem, side) {
            (Problem::Land, 0) => self.end_line().map(drop)?,
            (Problem::Land, _) => {
                bounds.add("n", side);
                self.end_line()?;
                self.land(side)?;
            }
            (Problem::Panel, 0) => {
                self.one_of(b"0", "the second 0 of the closing line")?;
                self.end_line()?;
            }
            (Problem::Panel, _) => {
                bounds.add("r", side);
                bounds
                    .add("c", usize::from(self.one_of(&digits[1..], "a size from 1 to 5")? - b'0'));
                self.end_line()?;
                self.rows(3, |input| input.one_of(b"*.", "`*` or `.`"))?;
            }
        }
        Ok(side > 0)
    }

    fn land(&mut self, side: usize) -> Result<()> {
        let (start, mut has_vehicle) = (self.at, false);
        self.rows(side, |input| {
            let (allowed, expected): (&[u8], _) = if has_vehicle {
                (b"#.", "`#` or `.` after the one vehicle")
            } else {
                (b"#.@", "`#`, `.` or `@`")
            };
            input.one_of(allowed, expected).inspect(|&mark| has_vehicle |= mark == b'@')
        })?;
        if has_vehicle {
            Ok(())
        } else {
            Err(Self { at: start, ..*self }
                .violation("a vehicle `@` somewhere in the land that begins here"))
        }
    }

    fn rows(&mut self, side: usize, mut cell: impl FnMut(&mut Self) -> Result<u8>) -> Result<()> {
        for _ in 0..side {
            (0..side).try_for_each(|_| cell(self).map(drop))?;
            self.end_line()?;
        }
        Ok(())
    }
}
