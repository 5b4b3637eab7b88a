//! A solution as a list to follow, with the game in the other hand.

use allclear::view::{Action, Form};
use allclear::{Budget, Level, Move, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::act::Act;
use super::position::Position;
use crate::replay::count_moves;
use crate::terms::Terms;
use crate::text::capitalised;
use crate::{Job, Result, Runner, invalid};

/// A position whose moves end with a solution.
#[derive(Clone, Debug, Deserialize)]
pub struct StepsRequest {
    #[serde(flatten)]
    position: Position,
    /// How many of the moves come before the solution.
    from: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Steps {
    /// How to follow them.
    about: String,
    lines: Vec<Line>,
}

/// One line of the list, which stands for `times` moves from number `at` on.
#[derive(Clone, Debug, Serialize)]
struct Line {
    at: usize,
    times: usize,
    #[serde(flatten)]
    act: Act,
}

impl Job for StepsRequest {
    type Reply = Value;

    fn run(&self, level: &Level, _: &Budget, _: &Runner) -> Result<Value> {
        let Self { position, from } = self;
        position.play(level)?;
        let (before, moves) = position.moves.split_at(position.moves.len().min(*from));
        let after = |puzzle: &Puzzle, moves: &[String]| puzzle.after(moves).map_err(invalid);
        let (mut now, mut at) = (after(&level.puzzle, before)?, before.len());
        let controls = now.view().controls();
        let joins_runs = controls.action != Action::Drive;
        let (mut lines, mut face) = (Vec::new(), 0);
        for run in moves.chunk_by(|one, next| joins_runs && one == next) {
            // Only a turn's line says where it ends, and a large board is slow to replay.
            if controls.turns_back {
                now = after(&now, run)?;
            }
            let one = Move::named(&run[0]).expect("the moves have been played");
            let act = Act::of(level, now.view(), (one, run.len()), face);
            face = act.face.unwrap_or(face);
            lines.push(Line { at, times: run.len(), act });
            at += run.len();
        }
        Ok(json!(Steps { about: about(level, count_moves(&level.puzzle, before)), lines }))
    }
}

fn about(level: &Level, made: usize) -> String {
    let (view, terms) = (level.puzzle.view(), Terms::of(level));
    let controls = view.controls();
    let how = if controls.action == Action::Drive {
        "Drive these ways in turn. N is up.".to_owned()
    } else {
        let what = match &terms.verb {
            Some(verb) => format!("{} them", capitalised(verb)),
            None if controls.turns_back => "Make these turns".to_owned(),
            None => "Press these buttons".to_owned(),
        };
        let order = if controls.is_ordered { "this" } else { "any" };
        let are_numbered = view.arrangement().form == Form::Grid && level.button_names().is_none();
        let numbers =
            if are_numbered { " They are numbered row by row from the top left." } else { "" };
        format!("{what}, in {order} order.{numbers}")
    };
    if made == 0 { how } else { format!("{how} They follow your move {made}.") }
}
