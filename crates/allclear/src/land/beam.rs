//! Beam search: good plans for lands that are too large to prove. It proves nothing itself, so it
//! may tell positions apart by their hashes alone.

use std::ops::{ControlFlow, Range};

use hashbrown::HashSet;

use super::Land;
use super::children::for_each_child;
use super::layer::Layer;
use super::score::{Scorer, Weights};
use super::word::Word;
use super::world::World;
use crate::budget::Meter;
use crate::{Cell, Limit};

/// How many boards one thread expands at a time.
const SLICE: usize = 128;
/// A beam gives up after this many moves that bring no better score.
const PATIENCE: usize = 150;
/// A beam refuses at least this many of the positions it last held, or it would circle still lifes.
const MEMORY: usize = 1 << 16;

pub(super) struct Beam<'a> {
    pub(super) land: &'a Land,
    pub(super) world: &'a World,
    pub(super) meter: &'a Meter<'a>,
    /// How many positions are kept after each move.
    pub(super) width: usize,
    pub(super) weights: Weights,
}

/// The move that made a position from position `parent` of the layer before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    row: u8,
    col: u8,
}

impl Link {
    fn new(parent: usize, vehicle: Cell) -> Self {
        Self { parent: parent as u32, row: vehicle.row as u8, col: vehicle.col as u8 }
    }

    fn vehicle(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

/// The scored children of one slice.
struct Brood<W> {
    layer: Layer<W>,
    links: Vec<Link>,
    scores: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    score: u32,
    brood: u32,
    index: u32,
}

enum Halt {
    Won(Link),
    Limit(Limit),
}

impl Beam<'_> {
    /// A path of at most `most_moves`, if the beam finds one, and the boards expanded.
    pub(super) fn search<W: Word>(
        &self,
        most_moves: usize,
    ) -> Result<(Option<Vec<Cell>>, usize), Limit> {
        let layer_bytes = 12 * self.width * Layer::<W>::bytes_per_board(self.world.rows.len);
        let mut memory = self.meter.reserve(layer_bytes)?;
        let scorer = Scorer::new(self.world, self.weights);
        let mut layer = Layer::<W>::of(self.land);
        let mut history: Vec<Vec<Link>> = Vec::new();
        let mut recent = Recent::default();
        let (mut boards, mut best_score, mut best_at) = (0, u32::MAX, 0);

        for moves in 0..most_moves {
            boards += layer.len();
            memory.grow_to(layer_bytes + boards * size_of::<Link>())?;
            let slice_groups = SLICE / W::LANES;
            let broods = self.meter.map(layer.groups().div_ceil(slice_groups), |slice| {
                let groups = slice * slice_groups..layer.groups().min((slice + 1) * slice_groups);
                self.breed(&scorer, &layer, groups, most_moves - moves)
            });
            let broods = match broods {
                Ok(broods) => broods,
                Err(Halt::Won(link)) => return Ok((Some(path_to(link, &history)), boards)),
                Err(Halt::Limit(limit)) => return Err(limit),
            };

            let mut chosen = self.choose(&broods, &mut recent);
            match chosen.first() {
                Some(first) if first.score < best_score => {
                    (best_score, best_at) = (first.score, moves);
                }
                Some(_) if moves - best_at < PATIENCE => {}
                _ => break,
            }
            chosen.sort_unstable_by_key(|candidate| (candidate.brood, candidate.index));
            layer.clear();
            let adopt = |candidate: &Candidate| {
                let (brood, index) = (&broods[candidate.brood as usize], candidate.index as usize);
                let copy = layer.push(brood.layer.board(index));
                layer.add_vehicle(copy, brood.links[index].vehicle());
                brood.links[index]
            };
            history.push(chosen.iter().map(adopt).collect());
        }
        Ok((None, boards))
    }

    fn breed<W: Word>(
        &self,
        scorer: &Scorer<'_>,
        parents: &Layer<W>,
        groups: Range<usize>,
        moves_left: usize,
    ) -> Result<Brood<W>, Halt> {
        self.meter.spend(parents.boards_in(&groups)).map_err(Halt::Limit)?;
        let (mut layer, mut links) = (Layer::new(self.world.rows.len), Vec::new());
        let won = for_each_child(self.world, parents, groups, Some(moves_left), |child| {
            let link = Link::new(child.parent, child.vehicle);
            if child.board.is_clear() {
                return ControlFlow::Break(link);
            }
            layer.push(child.board);
            links.push(link);
            ControlFlow::Continue(())
        });
        if let ControlFlow::Break(link) = won {
            return Err(Halt::Won(link));
        }
        let vehicles: Vec<Cell> = links.iter().map(|link| link.vehicle()).collect();
        let scores = scorer.scores(&layer, &vehicles, moves_left - 1);
        Ok(Brood { layer, links, scores })
    }

    /// The best children that are not repeats, best first.
    fn choose<W: Word>(&self, broods: &[Brood<W>], recent: &mut Recent) -> Vec<Candidate> {
        let mut ranking = Vec::new();
        for (brood, Brood { scores, .. }) in (0..).zip(broods) {
            ranking.extend((0..).zip(scores).map(|(index, &score)| Candidate {
                score,
                brood,
                index,
            }));
        }
        // Few are repeats, so the rest are seldom looked at, and need no order.
        let sorted = ranking.len().min(2 * self.width);
        if sorted < ranking.len() {
            ranking.select_nth_unstable(sorted);
        }
        ranking[..sorted].sort_unstable();
        let is_new = |candidate: &Candidate| {
            let (brood, index) = (&broods[candidate.brood as usize], candidate.index as usize);
            let Link { row, col, .. } = brood.links[index];
            recent.insert(brood.layer.board(index).key() ^ u64::from(row) << 8 ^ u64::from(col))
        };
        ranking.into_iter().filter(is_new).take(self.width).collect()
    }
}

#[derive(Default)]
struct Recent {
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl Recent {
    fn insert(&mut self, key: u64) -> bool {
        if self.newer.len() >= MEMORY {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        !self.older.contains(&key) && self.newer.insert(key)
    }
}

fn path_to(mut link: Link, history: &[Vec<Link>]) -> Vec<Cell> {
    let mut path = vec![link.vehicle()];
    for links in history.iter().rev() {
        link = links[link.parent as usize];
        path.push(link.vehicle());
    }
    path.reverse();
    path
}
