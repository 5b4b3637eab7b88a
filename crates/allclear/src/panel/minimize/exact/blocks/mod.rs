//! Pairs the best settings of low-rank blocks, in about the square root of a full scan's time.
//!
//! Split the places into `m` blocks. On many boards, the places whose row and column have a given
//! parity see only half of the code's dimensions, and any two such blocks nearly fix the word. Each
//! block is then scanned alone, for a [list] of its highest-scoring settings.
//!
//! A word's score is the sum of its blocks' scores. If its best block scores `a` and its next `b`,
//! that sum is at most `a + (m - 1) b`, the pair's *potential*. So once every [pair] of
//! settings with a potential above some *ceiling* has been tried, no other word scores above that
//! ceiling. The ceiling is lowered in bands, which gives a lower bound on the weight at any time,
//! until it meets the best word. A list that turns out too short to lower it is made again, longer.
//!
//! A symmetry maps blocks to blocks and keeps their scores. So some image of any word has its best
//! block among those that were scanned, at a setting that stands for its orbit.

mod band;
mod candidates;
mod filter;
mod list;
mod normal;
mod pair;
mod partition;

use super::{Planned, Problem};
use crate::Limit;
use crate::panel::minimize::binary::{Columns, Projection, Symmetry};
use crate::panel::minimize::search::{Search, Stop};
use band::Band;
use list::{List, Source};
use pair::Pair;
use partition::Partition;

/// The moduli of rows and columns that are tried. Fewer blocks make fewer pairs, so those come
/// first.
pub(crate) const MODULI: [(usize, usize); 11] =
    [(1, 3), (3, 1), (2, 2), (1, 4), (4, 1), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (4, 4)];
/// With no more places than this, a potential fits 32 bits.
const MOST_PLACES: usize = 1 << 26;
/// The width of a band, in standard deviations of a block's score. Each has about four times the
/// pairs of the one before.
const BAND_WIDTH: f64 = 0.6;
/// The factor by which lists grow when they were too short.
const GROWTH: usize = 8;
/// For each block, as a list grows to twice its length before it is trimmed, and is indexed for
/// each pair.
const BYTES_PER_SETTING: usize = 64;

pub(super) fn plan<'p>(problem: &Problem<'p, '_>) -> Result<Planned<'p>, Limit> {
    plan_among(problem, &MODULI)
}

pub(crate) fn plan_among<'p>(
    problem: &Problem<'p, '_>,
    moduli: &[(usize, usize)],
) -> Result<Planned<'p>, Limit> {
    let Problem { part, meter, word, effort } = *problem;
    let applies = part.ring().is_binary()
        && part.generators.len() <= Columns::MOST_DIMENSIONS
        && part.len() <= MOST_PLACES;
    let Some(layout) = part.whole.layout.filter(|_| applies) else { return Ok(Planned::Never) };
    if Columns::cost(part) > effort {
        return Ok(Planned::Later);
    }
    let columns = Columns::new(part, word.clone(), meter)?;
    let Some(partition) = Partition::cheapest(part, layout.size, moduli, &columns, meter)? else {
        return Ok(Planned::Never);
    };
    let mut symmetries = Symmetry::find(part, &columns, meter)?;
    symmetries.retain(|symmetry| partition.is_kept_by(symmetry));
    let sources = Source::for_each(&partition.blocks, &symmetries, meter)?;

    let cost = sources.iter().map(Source::cost).sum::<f64>()
        + partition.pairing_cost / symmetries.len().max(1) as f64;
    let blocks = Blocks { columns, partition, sources, is_symmetric: symmetries.len() > 1 };
    Ok(Planned::ready(cost, move |search| blocks.run(search)))
}

struct Blocks<'p> {
    columns: Columns<'p>,
    partition: Partition,
    sources: Vec<Source<'p>>,
    is_symmetric: bool,
}

impl Blocks<'_> {
    fn run(&self, search: &Search<'_>) -> Result<(), Stop> {
        let blocks = &self.partition.blocks;
        let mut pairs = Vec::new();
        for first in (0..blocks.len()).filter(|&first| self.sources[first].is_scanned()) {
            for second in (0..blocks.len()).filter(|&second| second != first) {
                // Of two blocks that tie, the earlier counts as best, unless a symmetry decides.
                let takes_ties = self.is_symmetric || first < second;
                pairs.push(Pair::new(&self.columns, blocks, [first, second], takes_ties));
                search.spend(0)?;
            }
        }

        let fitting = search.meter.memory_left() / (2 * BYTES_PER_SETTING * blocks.len());
        // A list may come out twice as long, and its candidates are numbered with their free bits.
        let free = pairs.iter().flat_map(|pair| &pair.sides).map(|side| side.free).max();
        let longest = fitting.min(usize::MAX >> (2 + free.unwrap_or(0)));
        let rank = blocks.iter().map(Projection::rank).max().unwrap_or(0);
        let (mut length, mut tried_above) = (list::usual_length(rank).min(longest), i32::MAX);
        while length > 0 {
            let _memory = search.meter.reserve(length * BYTES_PER_SETTING * blocks.len())?;
            let lists = List::for_each(&self.sources, blocks, length, search)?;
            if self.lower(&mut tried_above, &pairs, &lists, search)?
                <= self.columns.score_to_beat(search)
            {
                return Ok(());
            }
            length = if length < longest { length.saturating_mul(GROWTH).min(longest) } else { 0 };
        }
        Err(Limit::Memory.into())
    }

    /// Lowers the ceiling to the best word's score, or as far as these lists allow, and returns it.
    /// Every pair whose potential is over `tried_above` has been tried.
    fn lower(
        &self,
        tried_above: &mut i32,
        pairs: &[Pair],
        lists: &[List],
        search: &Search<'_>,
    ) -> Result<i32, Stop> {
        let others = lists.len() as i32 - 1;
        // No potential is higher than this where a setting is missing from its list.
        let unlisted = |pair: &Pair| {
            let [first, second] = pair.blocks.map(|block| &lists[block]);
            ((others + 1) * first.cut).max(first.top() + others * second.cut.min(first.top()))
        };
        let reach = pairs.iter().map(unlisted).max().unwrap_or(i32::MIN);
        let deviation = self.sources.iter().map(Source::deviation).fold(0.0, f64::max);
        let width = ((BAND_WIDTH * deviation) as i32).max(1);

        let mut ceiling = lists.iter().map(List::top).sum::<i32>().min(*tried_above);
        loop {
            search.bound_the_rest(self.columns.least_weight(ceiling));
            let goal = reach.max(self.columns.score_to_beat(search));
            if ceiling <= goal {
                return Ok(ceiling);
            }
            ceiling = goal.max(ceiling - width);
            Band { above: ceiling, up_to: *tried_above, lists, columns: &self.columns }
                .try_pairs(pairs, search)?;
            *tried_above = ceiling;
        }
    }
}
