//! The contest formats to the byte. It shares nothing with the readers, which are lenient.

use std::fmt;

use allclear::Kind;

use super::LONGEST_SIDE;

/// The first byte that is out of place.
pub(crate) struct Deviation {
    line: usize,
    column: usize,
    expected: &'static str,
    found: Option<u8>,
}

impl fmt::Display for Deviation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: expected {}, found ", self.line, self.column, self.expected)?;
        match self.found {
            None => f.write_str("the end of the input"),
            Some(b'\n') => f.write_str("the end of the line"),
            Some(b'\r') => f.write_str("a carriage return"),
            Some(b' ') => f.write_str("a space"),
            Some(byte) => write!(f, "`{}`", byte.escape_ascii()),
        }
    }
}

pub(crate) fn validate(kind: Kind, bytes: &[u8]) -> Result<(), Deviation> {
    let mut input = Input { bytes, at: 0 };
    while input.case(kind)? {}
    if input.at == bytes.len() {
        Ok(())
    } else {
        Err(input.deviation("nothing after the closing line"))
    }
}

struct Input<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Input<'_> {
    fn deviation(&self, expected: &'static str) -> Deviation {
        let mut lines = self.bytes[..self.at].split(|&byte| byte == b'\n');
        let column = lines.next_back().map_or(0, <[u8]>::len) + 1;
        Deviation {
            line: lines.count() + 1,
            column,
            expected,
            found: self.bytes.get(self.at).copied(),
        }
    }

    fn one_of(&mut self, allowed: &[u8], expected: &'static str) -> Result<u8, Deviation> {
        let byte = self
            .bytes
            .get(self.at)
            .filter(|byte| allowed.contains(byte))
            .ok_or_else(|| self.deviation(expected))?;
        self.at += 1;
        Ok(*byte)
    }

    fn end_line(&mut self) -> Result<u8, Deviation> {
        self.one_of(b"\n", "the end of the line")
    }

    /// Returns false after the closing line.
    fn case(&mut self, kind: Kind) -> Result<bool, Deviation> {
        let digits = &b"0123456789"[..=LONGEST_SIDE];
        let side = usize::from(self.one_of(digits, "a size from 1 to 5, or the closing 0")? - b'0');
        if kind == Kind::Panel {
            self.one_of(b" ", "one space")?;
            match side {
                0 => self.one_of(b"0", "the second 0 of the closing line")?,
                _ => self.one_of(&digits[1..], "a size from 1 to 5")?,
            };
        }
        self.end_line()?;
        match kind {
            _ if side == 0 => return Ok(false),
            Kind::Land => self.land(side)?,
            Kind::Panel => self.rows(3, |input| input.one_of(b"*.", "`*` or `.`"))?,
        }
        Ok(true)
    }

    fn land(&mut self, side: usize) -> Result<(), Deviation> {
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
                .deviation("a vehicle `@` somewhere in the land that begins here"))
        }
    }

    fn rows(
        &mut self,
        side: usize,
        mut cell: impl FnMut(&mut Self) -> Result<u8, Deviation>,
    ) -> Result<(), Deviation> {
        for _ in 0..side {
            (0..side).try_for_each(|_| cell(self).map(drop))?;
            self.end_line()?;
        }
        Ok(())
    }
}
