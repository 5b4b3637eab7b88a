//! A position as the page draws it.

use allclear::Level;
use serde::Serialize;

use super::board::Board;
use super::known::Known;
use super::position::Position;
use super::sentences;
use crate::{Error, Runner, words};

/// All that the page needs to draw a position and to offer its moves.
#[derive(Clone, Debug, Serialize)]
pub(super) struct View {
    /// The start, written in the usual form.
    puzzle: Level,
    title: String,
    #[serde(flatten)]
    board: Board,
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
pub(super) fn view(position: &Position, runner: &Runner) -> Result<View, Error> {
    let (level, now) = position.play()?;
    let (board, made) = (Board::of(&level.puzzle, &now), position.made(&level));
    let mut known = position.known.unwrap_or_default();
    if position.glance || (made == 0 && position.known.is_none()) {
        known = known.after_glance(&level, runner);
    }
    if board.solved {
        known = known.after_solution(made);
    }

    let stated_par = level.par.filter(|&par| !known.refutes(par));
    let mut status = if board.solved && made > 0 {
        sentences::win(made, known, stated_par)
    } else {
        sentences::task(&now, &board, made, known)
    };
    if let (Some(wrong), None) = (level.par, stated_par) {
        status = format!("{status} {}", sentences::wrong_par(wrong));
    }
    Ok(View {
        title: words::board(&level),
        next: position.next.as_ref().map(|name| sentences::instruction(&now, name)),
        par: known.fewest(),
        puzzle: level,
        board,
        stated_par,
        known,
        status,
    })
}
