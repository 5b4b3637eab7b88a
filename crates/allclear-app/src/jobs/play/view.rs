//! A position as the page draws it.

use allclear::panel::{Panel, Pattern, Press};
use allclear::view::Action;
use allclear::{Budget, Level, Move, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::known::Known;
use super::position::Position;
use super::{sentences, typed};
use crate::board::Board;
use crate::words::{self, wording};
use crate::{Job, Result, Runner};

/// A larger grid has too many buttons to rewire one by one.
const MAX_REWIRED_CELLS: usize = 64;

/// A position to describe.
#[derive(Clone, Debug, Deserialize)]
pub struct ViewRequest {
    #[serde(flatten)]
    position: Position,
    /// The move that is planned next.
    next: Option<String>,
    /// Asks for a brief search from the start. So does a start that comes with no `known`.
    #[serde(default)]
    glance: bool,
}

/// All that the page needs to draw a position and to offer its moves.
#[derive(Clone, Debug, Serialize)]
struct View<'a> {
    /// The start, written in the usual form.
    puzzle: &'a Level,
    /// The start, as a player would type it.
    typed: Option<String>,
    title: String,
    /// What a light is called.
    noun: String,
    /// What the buttons are called, if not by their numbers.
    labels: Option<Vec<String>>,
    /// For each button, each cell that it changes and by how much, if the board can be rewired.
    wiring: Option<Vec<Vec<(usize, isize)>>>,
    /// How many moves have been made, as the puzzle counts them.
    made: usize,
    #[serde(flatten)]
    board: Board,
    /// The rows of a grid's pattern, if it can be drawn.
    pattern: Option<Vec<String>>,
    /// Whether the buttons are apart from the cells.
    loose: bool,
    /// Whether the same moves in another order may lead elsewhere.
    ordered: bool,
    solved: bool,
    /// The fewest moves from the start, if they are proved.
    par: Option<usize>,
    /// The par that the document gives, unless it is refuted.
    stated_par: Option<usize>,
    known: Known,
    status: String,
    /// The position's next move, in words.
    next: Option<String>,
}

/// Plays the moves, and describes where they lead.
impl Job for ViewRequest {
    type Reply = Value;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Value> {
        let position = &self.position;
        let now = position.play(level)?;
        let (board, made) = (Board::of(level).in_play(now.view()), position.made(level));
        let (controls, solved) = (now.view().controls(), now.view().wrong_tiles() == 0);
        let left = level.with_puzzle(now);
        let mut known = position.known.unwrap_or_default();
        if self.glance || (made == 0 && position.known.is_none()) {
            known = known.after_glance(level, runner);
        }
        if solved {
            known = known.after_solution(made);
        }

        let stated_par = level.par.filter(|&par| !known.refutes(par));
        let mut status = if solved && made > 0 {
            sentences::win(made, known, stated_par)
        } else {
            sentences::task(&left, &board, made, known)
        };
        if let (Some(wrong), None) = (level.par, stated_par) {
            status = format!("{status} {}", sentences::wrong_par(wrong));
        }
        let next = self.next.as_deref().and_then(Move::named);
        let view = View {
            typed: typed::start_of(level),
            title: words::board(level),
            noun: wording(&level.puzzle).noun(level).to_owned(),
            labels: level.button_names().map(|labels| labels.names().to_vec()),
            wiring: wiring(&level.puzzle),
            made,
            next: next.map(|next| sentences::instruction(&left, next)),
            pattern: level.puzzle.as_panel().and_then(Panel::pattern).and_then(Pattern::rows),
            loose: controls.buttons > 0 && !controls.are_on_tiles,
            ordered: controls.is_ordered,
            solved,
            par: known.fewest(),
            puzzle: level,
            board,
            stated_par,
            known,
            status,
        };
        Ok(json!(view))
    }
}

fn wiring(puzzle: &Puzzle) -> Option<Vec<Vec<(usize, isize)>>> {
    let view = puzzle.view();
    let controls = view.controls();
    let is_fixed = controls.action == Action::Drive || puzzle.as_panel().is_some_and(is_fixed_grid);
    (!is_fixed).then(|| (0..controls.buttons).map(|button| view.changes(button)).collect())
}

/// A grid is rewired by making it into switches, which have no holes and no lit buttons.
fn is_fixed_grid(panel: &Panel) -> bool {
    let could_be_switches = panel.light_count() <= MAX_REWIRED_CELLS
        && matches!(panel.press(), Press::Any | Press::InRange)
        && (0..panel.light_count()).all(|light| panel.light(light).is_some());
    panel.pattern().is_some() && !could_be_switches
}
