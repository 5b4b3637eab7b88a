//! Counters as bars, each as long as its goal, and cut into what each button adds to it.

use allclear::Level;
use allclear::counters::Counters;

use super::palette::{BACKGROUND, DARK, LIT};
use super::svg::{Canvas, Heading, MARGIN, escaped};
use crate::words::{self, wrapped};
use crate::{Outcome, Solution};

const LABEL: usize = 100;
const MAX_BAR: usize = 560;
const WIDTH: usize = LABEL + MAX_BAR + 64;
const ROW: usize = 30;
/// About the width of a character in a bar, and of one in the list of presses.
const CHARACTER_WIDTH: usize = 8;

pub(super) fn chart(
    heading: &Heading,
    counters: &Counters,
    level: &Level,
    outcome: &Outcome,
) -> String {
    let (presses, names) = match outcome.solution() {
        Some(solution @ Solution::Counts(counts)) if solution.length() > 0 => {
            (&counts[..], words::listed(solution, &words::Notation::of(level)).collect())
        }
        _ => (&[][..], Vec::new()),
    };
    let label = (!names.is_empty()).then(|| "Press:".to_owned());
    let lines = wrapped(label.into_iter().chain(names), WIDTH / CHARACTER_WIDTH);
    let (mut canvas, top) =
        Canvas::open(heading, WIDTH, ROW * (counters.goal().len() + lines.len()));
    let highest = counters.goal().iter().copied().fold(1, usize::max);
    let across = |value: usize| MARGIN + LABEL + value * MAX_BAR / highest;

    for (counter, &goal) in counters.goal().iter().enumerate() {
        let (y, mut value) = (top + counter * ROW, 0);
        canvas.text(MARGIN, y + 17, &format!("counter {}", counter + 1));
        canvas.text(across(goal) + 8, y + 17, &goal.to_string());
        let bar = |canvas: &mut Canvas, from: usize, to: usize, fill| {
            let (x, width) = (across(from), across(to) - across(from));
            canvas.put(format_args!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="24" rx="4" fill="{fill}" stroke="{BACKGROUND}" stroke-width="2"/>"#
            ));
        };
        bar(&mut canvas, 0, goal, DARK);
        let buttons = counters.buttons().zip(presses).enumerate();
        for (button, (_, &times)) in buttons.filter(|(_, (named, _))| named.contains(&counter)) {
            let (left, right) = (across(value), across(value + times));
            bar(&mut canvas, value, value + times, LIT);
            let name = words::button(button, level.labels.as_ref());
            if right - left > name.chars().count().max(2) * CHARACTER_WIDTH {
                let name = escaped(&name);
                canvas.put(format_args!(
                    r#"<text x="{}" y="{}" font-size="12" font-weight="bold" text-anchor="middle" fill="{BACKGROUND}">{name}</text>"#,
                    usize::midpoint(left, right),
                    y + 16
                ));
            }
            value += times;
        }
    }
    for (index, line) in (counters.goal().len()..).zip(&lines) {
        canvas.text(MARGIN, top + index * ROW + 22, line);
    }
    canvas.close()
}
