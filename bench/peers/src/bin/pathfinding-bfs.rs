//! The `pathfinding` crate's breadth-first search.

fn main() {
    peers::judge(|board, start, work| {
        let moves = |&position: &peers::Position| {
            *work += 1;
            board.moves(position)
        };
        pathfinding::prelude::bfs(&start, moves, |position| position.infected == 0)
            .map(|path| path.len() - 1)
    });
}
