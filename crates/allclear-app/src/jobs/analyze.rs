//! What holds for a board as a whole: its rank, its quiet patterns, and how hard its starts are.

use allclear::panel::{Analysis, Hardest, Panel};
use allclear::{
    Budget, Census, CensusError, ErrorKind, Level, Limit, Puzzle, PuzzleError, Remedy, Solution,
};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Job, Runner};
use crate::words::wording;
use crate::{Result, invalid, words};

/// Quiet patterns are listed up to this many cells in all.
const MAX_QUIET_CELLS: usize = 1 << 24;

/// What to find out beside a panel's rank. A land always gets a census, and counters only
/// their rank.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct AnalyzeRequest {
    /// Count how many starts need each number of moves; the default for a land.
    #[cfg_attr(feature = "flags", arg(long))]
    pub census: bool,
    /// Show sets of presses that change nothing.
    #[cfg_attr(feature = "flags", arg(long))]
    pub quiet_patterns: bool,
    /// Find a start that needs the most moves, even where a census is too large.
    #[cfg_attr(feature = "flags", arg(long))]
    pub hardest: bool,
}

/// What was found. It serializes as one flat object.
#[derive(Clone, Debug, Default)]
pub struct AnalyzeReply {
    /// A panel's rank, and its counts of solutions and solvable starts.
    analysis: Option<Analysis>,
    /// The first of the quiet patterns that generate all the others.
    pub quiet_patterns: Option<Vec<Solution>>,
    /// The rank and the nullity of counters.
    counters: Option<(usize, usize)>,
    /// The census.
    pub census: Option<CensusReport>,
    /// The hardest start, if it was asked for.
    pub hardest: Option<HardestReport>,
}

/// The hardest start that was found.
#[derive(Clone, Debug)]
pub struct HardestReport {
    /// The start. If it is proved to be a hardest one, it has a par.
    pub start: Level,
    /// It needs at least so many moves.
    pub length: usize,
    /// No start needs more.
    pub upper_bound: usize,
    /// The limit that came before a proof, if one did.
    pub limit: Option<Limit>,
}

/// A census of either kind of puzzle.
#[derive(Clone, Debug)]
pub struct CensusReport {
    /// Entry `n` is the number of starts that need exactly `n` moves.
    pub by_length: Vec<u64>,
    /// The number of starts that cannot be solved.
    pub impossible: u64,
    /// A start that needs the most moves, with that number as its par.
    pub hardest: Level,
}

/// Studies a level's board. Its start plays no part.
impl Job for AnalyzeRequest {
    type Reply = AnalyzeReply;

    fn run(&self, level: &Level, budget: &Budget, _: &Runner) -> Result<AnalyzeReply> {
        let puzzle = &level.puzzle;
        let keys = [
            ("census", self.census),
            ("hardest", self.hardest),
            ("quiet_patterns", self.quiet_patterns),
        ];
        for (key, _) in keys.into_iter().filter(|&(_, is_asked)| is_asked) {
            if let Some(reason) = wording(puzzle).why_no(key) {
                return Err(invalid(reason).with_remedy(Remedy::leave_out(key)));
            }
        }

        // A census is all that can be said of a board with no equations.
        let panel = puzzle.as_panel();
        let census = if self.census || panel.is_none() { puzzle.census(budget) } else { None };
        let census = census.transpose()?.map(|census| CensusReport::new(level, &census));
        let analysis = panel.map(|panel| panel.analyze(budget)).transpose()?;
        let quiet_patterns = panel
            .filter(|_| self.quiet_patterns)
            .map(|panel| quiet_patterns(panel, budget))
            .transpose()?;
        let hardest = match (&census, panel) {
            (Some(census), _) if self.hardest => Some(census.into()),
            (_, Some(panel)) if self.hardest => Some(HardestReport::find(level, panel, budget)?),
            _ => None,
        };
        let counters = puzzle.as_counters().map(|counters| {
            let rank = counters.rank();
            (rank, counters.button_count() - rank)
        });
        Ok(AnalyzeReply { analysis, quiet_patterns, counters, census, hardest })
    }

    fn is_complete(reply: &AnalyzeReply) -> bool {
        reply.hardest.as_ref().is_none_or(HardestReport::is_proved)
    }
}

fn quiet_patterns(panel: &Panel, budget: &Budget) -> Result<Vec<Solution>> {
    let most = (MAX_QUIET_CELLS / panel.light_count()).max(1);
    Ok(panel.quiet_patterns(most, budget)?.into_iter().map(Solution::from).collect())
}

impl CensusReport {
    fn new(level: &Level, census: &Census<Puzzle>) -> Self {
        let mut hardest = level.with_puzzle(census.hardest().clone());
        hardest.par = Some(census.by_length().len() - 1);
        Self { by_length: census.by_length().to_vec(), impossible: census.impossible(), hardest }
    }
}

impl HardestReport {
    fn find(level: &Level, panel: &Panel, budget: &Budget) -> Result<Self> {
        let Hardest { start, length, upper_bound, limit, .. } =
            panel.hardest(budget).map_err(|error| match error {
                CensusError::Stopped(limit) => {
                    PuzzleError::stopped(limit, "a hardest start was found")
                }
                refusal => PuzzleError::new(
                    ErrorKind::TooLarge,
                    format!(
                        "presses in order need a census for their hardest start, and {refusal}"
                    ),
                ),
            })?;
        let mut start = level.with_puzzle(start);
        start.par = (length == upper_bound).then_some(length);
        Ok(Self { start, length, upper_bound, limit })
    }

    /// What is known of the start, to go above its picture.
    pub fn heading(&self) -> String {
        let length = words::moves(&self.start.puzzle, self.length);
        if self.is_proved() {
            return format!("A hardest start, which takes {length}:");
        }
        let most = self.upper_bound;
        format!("The hardest start found takes at least {length}, and none takes more than {most}:")
    }

    /// Whether no start is harder.
    pub fn is_proved(&self) -> bool {
        self.length == self.upper_bound
    }
}

impl From<&CensusReport> for HardestReport {
    fn from(census: &CensusReport) -> Self {
        let length = census.by_length.len() - 1;
        Self { start: census.hardest.clone(), length, upper_bound: length, limit: None }
    }
}

impl AnalyzeReply {
    /// What is said of the puzzle's equations, one sentence a line, if it has any.
    pub fn equations(&self, puzzle: &Puzzle) -> Option<String> {
        match self.counters {
            Some((rank, nullity)) => Some(words::rank(rank, nullity)),
            None => Some(words::analysis(self.analysis.as_ref()?, puzzle.as_panel()?)),
        }
    }

    /// What goes above the quiet patterns, or in their place if there are none.
    pub fn quiet_heading(&self) -> &'static str {
        match self.quiet_patterns.as_ref().map_or(0, Vec::len) {
            0 => "There are no quiet patterns.",
            listed if Some(listed) < self.analysis.as_ref().map(Analysis::nullity) => {
                "The first few of the quiet patterns, of which all others are sums:"
            }
            _ => "Quiet patterns, of which all others are sums:",
        }
    }

    /// Whether it is proved that every start of this puzzle's board can be solved.
    pub(super) fn is_always_solvable(&self, puzzle: &Puzzle) -> bool {
        match (&self.census, &self.analysis) {
            (Some(census), _) => census.impossible == 0,
            (None, Some(analysis)) if !puzzle.view().controls().is_ordered => {
                analysis.starts_per_solvable().to_u64() == Some(1)
            }
            _ => false,
        }
    }

    /// The hardest start that was found, by a census or without one.
    pub fn hardest_start(&self) -> Option<&Level> {
        let by_census = self.census.as_ref().map(|census| &census.hardest);
        by_census.or(self.hardest.as_ref().map(|hardest| &hardest.start))
    }
}

impl Serialize for AnalyzeReply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(analysis) = &self.analysis {
            let ranks = analysis.ranks_by_prime().iter();
            let ranks: serde_json::Map<_, _> =
                ranks.map(|&(prime, rank)| (prime.to_string(), rank.into())).collect();
            object.serialize_entry("rank", &analysis.rank())?;
            object.serialize_entry("nullity", &analysis.nullity())?;
            object.serialize_entry("ranks_by_prime", &ranks)?;
            object.serialize_entry("solutions", &analysis.solutions().to_string())?;
            let starts = analysis.starts_per_solvable().to_string();
            object.serialize_entry("starts_per_solvable", &starts)?;
        }
        if let Some((rank, nullity)) = &self.counters {
            object.serialize_entry("rank", rank)?;
            object.serialize_entry("nullity", nullity)?;
        }
        if let Some(patterns) = &self.quiet_patterns {
            object.serialize_entry("quiet_patterns", patterns)?;
        }
        if let Some(census) = &self.census {
            object.serialize_entry("by_length", &census.by_length)?;
            object.serialize_entry("impossible", &census.impossible)?;
        }
        if let Some(hardest) = &self.hardest {
            object.serialize_entry("hardest_length", &hardest.length)?;
            object.serialize_entry("hardest_upper_bound", &hardest.upper_bound)?;
            if let Some(limit) = hardest.limit {
                object.serialize_entry("limit", &limit)?;
            }
        }
        if let Some(start) = self.hardest_start() {
            object.serialize_entry("hardest", start)?;
        }
        object.end()
    }
}
