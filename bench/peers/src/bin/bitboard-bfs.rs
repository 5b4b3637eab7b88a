//! Breadth-first search by layers, with one hash set that is reused from case to case.

use rustc_hash::FxHashSet;

fn main() {
    let mut seen = FxHashSet::default();
    peers::judge(|board, start, work| {
        if start.infected == 0 {
            return Some(0);
        }
        seen.clear();
        seen.shrink_to(1 << 11);
        let (mut layer, mut moves) = (vec![start], 0);
        while !layer.is_empty() {
            moves += 1;
            for position in std::mem::take(&mut layer) {
                *work += 1;
                for child in board.moves(position) {
                    if child.infected == 0 {
                        return Some(moves);
                    }
                    if seen.insert(child) {
                        layer.push(child);
                    }
                }
            }
        }
        None
    });
}
