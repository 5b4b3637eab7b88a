//! Beam search: good plans for lands that are too large to prove. It proves nothing itself, so it
//! may tell positions apart by their hashes alone.

use std::ops::{ControlFlow, Range};

use hashbrown::HashSet;

use super::endgames::Endgames;
use super::heuristic::{Scorer, Weights};
use crate::land::Land;
use crate::land::bitboard::{Layer, Life, Word, for_each_child};
use crate::search::{Meter, Reservation};
use crate::{Cell, Limit};

/// How many boards one thread expands at a time.
const SLICE: usize = 64;
/// A beam gives up after this many moves that bring no better score.
const MAX_STALLED_MOVES: usize = 150;
/// At least this many of the latest positions may not be held again. Otherwise the beam would drive
/// round and round a still life, whose score never gets worse.
const TABU_POSITIONS: usize = 1 << 16;

pub(super) struct Beam<'a> {
    pub(super) land: &'a Land,
    pub(super) life: &'a Life,
    pub(super) meter: &'a Meter<'a>,
    /// How many positions are kept after each move.
    pub(super) width: usize,
    pub(super) weights: Weights,
    pub(super) endgames: Option<&'a Endgames<'a>>,
}

/// Why one slice of a parallel search stops all the others. It travels as an error, since that is
/// what ends a parallel loop early.
enum EarlyExit<T> {
    Found(T),
    Limit(Limit),
}

impl<T> From<Limit> for EarlyExit<T> {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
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
struct Expansion<W> {
    layer: Layer<W>,
    links: Vec<Link>,
    scores: Vec<u32>,
}

/// Child `index` of the expansion of slice `slice`. Candidates sort by score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BeamChild {
    score: u32,
    slice: u32,
    index: u32,
}

impl Beam<'_> {
    /// A path of at most `most_moves`, if the beam finds one. It counts the boards that it expands.
    pub(super) fn search<W: Word>(
        &self,
        most_moves: usize,
        boards: &mut usize,
    ) -> Result<Option<Vec<Cell>>, Limit> {
        // The beam, up to eight children of each position, and their scores and links.
        let layer_bytes = 12 * self.width * Layer::<W>::bytes_per_board(self.life.rows.len);
        let mut memory = self.meter.reserve(layer_bytes)?;
        let mut tabu_memory = self.meter.reserve_nothing();
        let scorer = Scorer { life: self.life, weights: self.weights };
        let mut layer = Layer::<W>::of(self.land);
        let mut history: Vec<Vec<Link>> = Vec::new();
        let mut tabu = TabuList::default();
        let (mut best_score, mut best_at) = (u32::MAX, 0);

        for moves in 0..most_moves {
            *boards += layer.len();
            memory.grow_to(layer_bytes + *boards * size_of::<Link>())?;
            let slice_groups = SLICE / W::LANES;
            let slices = self.meter.map(layer.groups().div_ceil(slice_groups), |slice| {
                let groups = slice * slice_groups..layer.groups().min((slice + 1) * slice_groups);
                self.expand(&scorer, &layer, groups, most_moves - moves)
            });
            let slices = match slices {
                Ok(slices) => slices,
                Err(EarlyExit::Found((link, rest))) => {
                    return Ok(Some([path_to(link, &history), rest].concat()));
                }
                Err(EarlyExit::Limit(limit)) => return Err(limit),
            };

            tabu.make_room(self.width, &mut tabu_memory)?;
            let mut chosen = self.choose(&slices, &mut tabu);
            match chosen.first() {
                Some(first) if first.score < best_score => {
                    (best_score, best_at) = (first.score, moves);
                }
                Some(_) if moves - best_at < MAX_STALLED_MOVES => {}
                _ => break,
            }
            chosen.sort_unstable_by_key(|candidate| (candidate.slice, candidate.index));
            layer.clear();
            let keep = |candidate: &BeamChild| {
                let (slice, index) = (&slices[candidate.slice as usize], candidate.index as usize);
                let copy = layer.push(slice.layer.board(index));
                layer.add_vehicle(copy, slice.links[index].vehicle());
                slice.links[index]
            };
            history.push(chosen.iter().map(keep).collect());
        }
        Ok(None)
    }

    fn expand<W: Word>(
        &self,
        scorer: &Scorer<'_>,
        parents: &Layer<W>,
        groups: Range<usize>,
        moves_left: usize,
    ) -> Result<Expansion<W>, EarlyExit<(Link, Vec<Cell>)>> {
        self.meter.spend(parents.boards_in(&groups))?;
        let (mut layer, mut links) = (Layer::new(self.life.rows.len), Vec::new());
        let won = for_each_child(self.life, parents, groups, Some(moves_left), |child| {
            let link = Link::new(child.parent, child.vehicle);
            if child.board.is_clear() {
                return ControlFlow::Break((link, Vec::new()));
            }
            if let Some(endgames) = self.endgames
                && let Some(rest) =
                    endgames.path(child.board.rows().map(Into::into), child.vehicle, moves_left - 1)
            {
                return ControlFlow::Break((link, rest));
            }
            layer.push(child.board);
            links.push(link);
            ControlFlow::Continue(())
        });
        if let ControlFlow::Break(ending) = won {
            return Err(EarlyExit::Found(ending));
        }
        let vehicles: Vec<Cell> = links.iter().map(|link| link.vehicle()).collect();
        let scores = scorer.scores(&layer, &vehicles, moves_left - 1);
        Ok(Expansion { layer, links, scores })
    }

    /// The best children that are not repeats, best first.
    fn choose<W: Word>(&self, slices: &[Expansion<W>], tabu: &mut TabuList) -> Vec<BeamChild> {
        let mut ranking = Vec::with_capacity(slices.iter().map(|slice| slice.scores.len()).sum());
        for (slice, Expansion { scores, .. }) in (0..).zip(slices) {
            ranking.extend((0..).zip(scores).map(|(index, &score)| BeamChild {
                score,
                slice,
                index,
            }));
        }
        // Few are repeats, so the best `2 * width` nearly always fill the beam. Only they are
        // sorted.
        let sorted = ranking.len().min(2 * self.width);
        if sorted < ranking.len() {
            ranking.select_nth_unstable(sorted);
        }
        ranking[..sorted].sort_unstable();
        let is_new = |candidate: &BeamChild| {
            let (slice, index) = (&slices[candidate.slice as usize], candidate.index as usize);
            let Link { row, col, .. } = slice.links[index];
            tabu.insert(slice.layer.board(index).key() ^ u64::from(row) << 8 ^ u64::from(col))
        };
        ranking.into_iter().filter(is_new).take(self.width).collect()
    }
}

/// The hashes of recent positions. When the newer half is full, the older half is forgotten.
#[derive(Default)]
struct TabuList {
    newer: HashSet<u64>,
    older: HashSet<u64>,
}

impl TabuList {
    /// Makes room for `more` keys, whichever half they go to.
    fn make_room(&mut self, more: usize, memory: &mut Reservation<'_>) -> Result<(), Limit> {
        let fitting = TABU_POSITIONS - self.newer.len();
        memory.make_room(&mut self.newer, more.min(fitting))?;
        let overflowing = more.saturating_sub(fitting).min(TABU_POSITIONS);
        let lacking = overflowing.saturating_sub(self.older.len());
        memory.make_room(&mut self.older, lacking)
    }

    /// Returns whether the key is new.
    fn insert(&mut self, key: u64) -> bool {
        if self.newer.len() >= TABU_POSITIONS {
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
