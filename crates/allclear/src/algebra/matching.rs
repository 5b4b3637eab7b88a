//! A cheapest perfect matching, by Edmonds's blossom algorithm, for sparse graphs with small costs.
//!
//! Each node has a potential, and an edge is *tight* when its ends' potentials add up to twice its
//! cost. A perfect matching of tight edges is cheapest, by duality. Each pass grows alternating
//! trees along tight edges from all unmatched nodes, shrinks each odd cycle into a *blossom*, and
//! augments wherever two trees meet. After a pass in which none do, outer nodes gain 1 and inner
//! nodes lose 1. That breaks no edge: all nodes in trees have potentials of one parity, so an edge
//! between two outer nodes that is not tight has room for 2.
//!
//! A pass takes about linear time, and either matches two more nodes or raises the dual objective,
//! which cannot pass the optimum. The crates that do this cannot be stopped part way.

use std::collections::VecDeque;

use super::UnionFind;
use crate::Limit;
use crate::search::Meter;

const BYTES_PER_NODE: usize = 512;

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) ends: [usize; 2],
    pub(crate) cost: i32,
}

/// Says for each edge whether it is in the matching. The graph must have a perfect one.
pub(crate) fn perfect_matching(
    nodes: usize,
    edges: &[Edge],
    meter: &Meter<'_>,
) -> Result<Vec<bool>, Limit> {
    let _memory = meter.reserve(nodes * BYTES_PER_NODE)?;
    let mut matching = Matching::new(nodes, edges);
    while matching.mates.contains(&None) {
        matching.dissolve_free_blossoms();
        let mut forest = Forest::new(&mut matching);
        if !forest.grow() {
            forest.shift_potentials();
        }
        meter.spend(16 * (nodes + edges.len()))?;
    }
    let mut is_matched = vec![false; edges.len()];
    matching.mates.iter().flatten().for_each(|arc| is_matched[arc / 2] = true);
    Ok(is_matched)
}

/// An edge with a direction. Arc `2 e + i` leaves end `i` of edge `e`, so `arc ^ 1` is its reverse.
type Arc = usize;

/// An odd cycle of smaller blossoms, or one node. Node `i` is blossom `i`.
#[derive(Clone, Default)]
struct Blossom {
    parent: Option<usize>,
    /// The one node that is not matched within the blossom. It lies in the first child.
    base: usize,
    /// Each child, with the arc to the next. Those at odd positions are matched.
    cycle: Vec<(usize, Arc)>,
    /// What its nodes have gained together. It may not fall below 0.
    potential: i32,
}

struct Matching<'a> {
    edges: &'a [Edge],
    arcs_from: Vec<Vec<Arc>>,
    mates: Vec<Option<Arc>>,
    potentials: Vec<i32>,
    blossoms: Vec<Blossom>,
    /// The indices in `blossoms` that are not in use.
    unused: Vec<usize>,
}

impl<'a> Matching<'a> {
    fn new(nodes: usize, edges: &'a [Edge]) -> Self {
        let mut arcs_from = vec![Vec::new(); nodes];
        for arc in 0..2 * edges.len() {
            arcs_from[edges[arc / 2].ends[arc % 2]].push(arc);
        }
        // Each blossom takes in at least three, so there are fewer than half as many as nodes.
        let blossoms: Vec<_> =
            (0..nodes + nodes / 2).map(|base| Blossom { base, ..Blossom::default() }).collect();
        let unused = (nodes..blossoms.len()).collect();
        Self {
            edges,
            arcs_from,
            mates: vec![None; nodes],
            potentials: vec![0; nodes],
            blossoms,
            unused,
        }
    }

    fn tail(&self, arc: Arc) -> usize {
        self.edges[arc / 2].ends[arc % 2]
    }

    fn is_tight(&self, arc: Arc) -> bool {
        let Edge { ends: [a, b], cost } = self.edges[arc / 2];
        self.potentials[a] + self.potentials[b] == 2 * cost
    }

    /// Opens the outermost blossoms that have no potential to lose.
    fn dissolve_free_blossoms(&mut self) {
        let mut pending: Vec<usize> = (self.mates.len()..self.blossoms.len()).collect();
        while let Some(index) = pending.pop() {
            let blossom = &mut self.blossoms[index];
            if blossom.parent.is_none() && blossom.potential == 0 && !blossom.cycle.is_empty() {
                self.unused.push(index);
                for (child, _) in std::mem::take(&mut blossom.cycle) {
                    self.blossoms[child].parent = None;
                    pending.push(child);
                }
            }
        }
    }

    /// Matches the tail of `arc` along it, and rematches `top`, which holds it, around that base.
    fn match_out_of(&mut self, top: usize, arc: Arc) {
        let mut pending = vec![(top, arc)];
        while let Some((top, arc)) = pending.pop() {
            let (base, mut child) = (self.tail(arc), self.tail(arc));
            self.mates[base] = Some(arc);
            while let Some(parent) = self.blossoms[child].parent.filter(|_| child != top) {
                let mut cycle = std::mem::take(&mut self.blossoms[parent].cycle);
                let position = cycle.iter().position(|&(other, _)| other == child);
                cycle.rotate_left(position.expect("a child is in its parent's cycle"));
                for pair in cycle[1..].chunks(2) {
                    let ((first, link), (second, _)) = (pair[0], pair[1]);
                    if self.mates[self.tail(link)] != Some(link) {
                        pending.extend([(first, link), (second, link ^ 1)]);
                    }
                }
                (self.blossoms[parent].cycle, self.blossoms[parent].base) = (cycle, base);
                child = parent;
            }
        }
    }
}

/// Where an outermost blossom stands in a tree.
#[derive(Clone, Copy)]
struct Label {
    /// Whether it is an even number of steps from the root.
    is_outer: bool,
    /// The tree, by its unmatched node.
    root: usize,
    /// The arc towards the root.
    up: Option<Arc>,
}

/// The alternating trees of one pass.
struct Forest<'m, 'a> {
    matching: &'m mut Matching<'a>,
    /// Finds the outermost blossom of a node.
    outermost: UnionFind,
    labels: Vec<Option<Label>>,
    /// By root. A tree that has been augmented along is left alone for the rest of the pass.
    is_used: Vec<bool>,
    /// The outer nodes whose edges are still to be looked at.
    queue: VecDeque<usize>,
}

impl<'m, 'a> Forest<'m, 'a> {
    fn new(matching: &'m mut Matching<'a>) -> Self {
        let (nodes, blossoms) = (matching.mates.len(), matching.blossoms.len());
        let mut outermost = UnionFind::new(blossoms);
        for (index, blossom) in matching.blossoms.iter().enumerate() {
            blossom.parent.inspect(|&parent| outermost.merge_into(index, parent));
        }
        let (labels, is_used) = (vec![None; blossoms], vec![false; nodes]);
        let mut forest = Self { matching, outermost, labels, is_used, queue: VecDeque::new() };
        for root in 0..nodes {
            if forest.matching.mates[root].is_none() {
                let blossom = forest.outermost.find(root);
                forest.make_outer(blossom, root, None);
            }
        }
        forest
    }

    fn blossom_at_tail(&mut self, arc: Arc) -> usize {
        self.outermost.find(self.matching.tail(arc))
    }

    fn make_outer(&mut self, blossom: usize, root: usize, up: Option<Arc>) {
        self.labels[blossom] = Some(Label { is_outer: true, root, up });
        let mut pending = vec![blossom];
        while let Some(index) = pending.pop() {
            let cycle = &self.matching.blossoms[index].cycle;
            self.queue.extend(cycle.is_empty().then_some(index));
            pending.extend(cycle.iter().map(|&(child, _)| child));
        }
    }

    /// Grows the trees as far as tight edges go, and says whether the matching grew.
    fn grow(&mut self) -> bool {
        while let Some(node) = self.queue.pop_front() {
            for index in 0..self.matching.arcs_from[node].len() {
                let arc = self.matching.arcs_from[node][index];
                if self.matching.is_tight(arc) {
                    self.follow(arc);
                }
            }
        }
        self.is_used.contains(&true)
    }

    /// Takes a tight arc out of an outer node.
    fn follow(&mut self, arc: Arc) {
        let (here, there) = (self.blossom_at_tail(arc), self.blossom_at_tail(arc ^ 1));
        let root = self.labels[here].expect("an outer node is in a tree").root;
        match self.labels[there] {
            _ if here == there || self.is_used[root] => {}
            None => {
                self.labels[there] = Some(Label { is_outer: false, root, up: Some(arc ^ 1) });
                let base = self.matching.blossoms[there].base;
                let back = self.matching.mates[base].expect("every unmatched node is a root") ^ 1;
                let beyond = self.blossom_at_tail(back);
                self.make_outer(beyond, root, Some(back));
            }
            Some(Label { is_outer: false, .. }) => {}
            Some(other) if other.root == root => self.shrink(arc, root),
            Some(other) if self.is_used[other.root] => {}
            Some(other) => {
                (self.is_used[root], self.is_used[other.root]) = (true, true);
                self.augment(arc);
                self.augment(arc ^ 1);
            }
        }
    }

    fn up(&self, blossom: usize) -> Option<Arc> {
        self.labels[blossom].and_then(|label| label.up)
    }

    /// Flips the path from the tail of `arc` to its root, and matches along `arc`.
    fn augment(&mut self, mut arc: Arc) {
        loop {
            let outer = self.blossom_at_tail(arc);
            self.matching.match_out_of(outer, arc);
            let Some(matched) = self.up(outer) else { break };
            let inner = self.blossom_at_tail(matched ^ 1);
            let unmatched = self.up(inner).expect("an inner blossom is no root");
            self.matching.match_out_of(inner, unmatched);
            arc = unmatched ^ 1;
        }
    }

    /// Makes a blossom of the cycle that `arc` closes within one tree.
    fn shrink(&mut self, arc: Arc, root: usize) {
        // The two ends climb in turn, so that neither goes far past where they meet.
        let mut paths = [vec![self.blossom_at_tail(arc)], vec![self.blossom_at_tail(arc ^ 1)]];
        let mut seen: hashbrown::HashSet<usize> = paths.iter().map(|path| path[0]).collect();
        let top = (0..2).cycle().find_map(|side| {
            let up = self.up(*paths[side].last()?)?;
            let next = self.blossom_at_tail(up ^ 1);
            paths[side].push(next);
            (!seen.insert(next)).then_some(next)
        });
        let top = top.expect("a cycle never ends");
        let [down, up] = paths.map(|path| {
            let below_top = path.into_iter().take_while(|&blossom| blossom != top);
            below_top.filter_map(|blossom| Some((blossom, self.up(blossom)?))).collect::<Vec<_>>()
        });
        let children =
            std::iter::once(top).chain(down.iter().rev().chain(&up).map(|&(child, _)| child));
        let links = down
            .iter()
            .rev()
            .map(|&(_, link)| link ^ 1)
            .chain([arc])
            .chain(up.iter().map(|&(_, link)| link));
        let cycle: Vec<(usize, Arc)> = children.zip(links).collect();

        let index = self.matching.unused.pop().expect("there is room for every blossom");
        self.labels[index] = self.labels[top];
        for &(child, _) in &cycle {
            if self.labels[child].is_some_and(|label| !label.is_outer) {
                self.make_outer(child, root, None);
            }
            self.matching.blossoms[child].parent = Some(index);
            self.outermost.merge_into(child, index);
        }
        let base = self.matching.blossoms[top].base;
        self.matching.blossoms[index] = Blossom { parent: None, base, cycle, potential: 0 };
    }

    fn shift_potentials(&mut self) {
        let change =
            |label: Option<Label>| label.map_or(0, |label| if label.is_outer { 1 } else { -1 });
        for (node, potential) in self.matching.potentials.iter_mut().enumerate() {
            *potential += change(self.labels[self.outermost.find(node)]);
        }
        for (blossom, &label) in self.matching.blossoms.iter_mut().zip(&self.labels) {
            blossom.potential += if blossom.parent.is_none() { change(label) } else { 0 };
        }
    }
}
