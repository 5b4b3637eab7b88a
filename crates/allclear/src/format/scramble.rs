//! A start that is given as the moves that lead to it from every light at 0, whatever the goal.

use super::Options;
use super::drawing::{Drawing, Legend, Row, Written};
use super::text::{LineSpan, content_lines};
use super::value::Values;
use super::wiring::BadLine;
use crate::panel::Panel;
use crate::{Faces, Facing, Level, PuzzleError, Shorthand};

impl Options {
    fn shorthand(&self) -> Option<Shorthand<'_>> {
        self.faces.as_ref().and_then(Faces::shorthand)
    }

    /// Whether the starts of an input that begins so are scrambles.
    pub(super) fn has_scrambles(&self, text: &str) -> bool {
        self.shorthand()
            .is_some_and(|shorthand| content_lines(text).any(|line| shorthand.is_in(line)))
    }

    /// The level of a scramble, or `None` if these rows are not meant as one.
    pub(super) fn scrambled(&self, rows: &[Row<'_>]) -> Option<Result<Level, PuzzleError>> {
        let (shorthand, board) = (self.shorthand()?, self.lights_board()?);
        let text = rows.iter().map(Row::text).collect::<Option<Vec<_>>>()?.join(" ");
        shorthand.is_in(&text).then(|| {
            let states = Written::Bytes(states_after(board.1, shorthand, &text)?);
            let legend = Legend::typed(self, Values::Numbers);
            self.restarted(board, &Drawing::new("start", &states.rows(), legend), Ok)
        })
    }
}

/// Reads one line of an input that has a scramble on each.
pub(super) fn read(line: LineSpan<'_>, options: &Options) -> Result<Level, BadLine> {
    let unlike = || BadLine::Unlike(line.expected("a scramble, as the other lines have"));
    let level = options.scrambled(&[Row::Text(line.text)]).ok_or_else(unlike)?;
    Ok(level.map_err(|error| error.at_offset(line.at))?)
}

fn states_after(
    panel: &Panel,
    shorthand: Shorthand<'_>,
    text: &str,
) -> Result<Vec<u8>, PuzzleError> {
    let mut states = vec![0; panel.light_count()];
    for (step, times) in shorthand.read(text, Facing::After)? {
        for (light, amount) in panel.amounts(step.button()) {
            let moved = isize::from(states[light]) + amount * step.sign() * times as isize;
            states[light] = moved.rem_euclid(panel.states_of(light).into()) as u8;
        }
    }
    Ok(states)
}
