//! The flags that mean the same in every command.

use std::num::NonZeroUsize;
use std::time::Duration;

use allclear::format::{Format, Options, parse_buttons};
use allclear::land::Rule;
use allclear::panel::{Pattern, Press};
use allclear::{Cell, Kind, Size, VectorLevel};
use allclear_app::{Runner, fresh_seed, parse_cell};
use bytesize::ByteSize;
use clap::{Args, ValueEnum};

use crate::failure::{Failure, note};
use crate::{progress, signals};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum KindArg {
    Land,
    Panel,
}

impl From<KindArg> for Kind {
    fn from(kind: KindArg) -> Self {
        match kind {
            KindArg::Land => Self::Land,
            KindArg::Panel => Self::Panel,
        }
    }
}

/// Under its own name, clap would take a `Vec` for a flag that is repeated.
type Buttons = Vec<usize>;

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub(crate) struct PuzzleFlags {
    /// Rows and columns
    #[arg(long, value_name = "RxC")]
    pub(crate) size: Option<Size>,
    /// What a press changes: cross, x, box, knight, row-column, or rows such as '.*./***/.*.'
    #[arg(long)]
    pattern: Option<Pattern>,
    /// How many states a light has
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(2..))]
    states: Option<u8>,
    /// A panel's goal: off, on, same, a state such as 2, or rows such as 010/1?1, where ? is any state
    #[arg(long)]
    goal: Option<String>,
    /// Buttons that may not be pressed, such as 3,7
    #[arg(long, value_name = "BUTTONS", value_parser = parse_buttons)]
    locked: Option<Buttons>,
    /// Which buttons may be pressed: any, lit, or alternate, which is lit and unlit in turn
    #[arg(long, value_name = "RULE")]
    press: Option<Press>,
    /// Join opposite edges into a torus
    #[arg(long)]
    wrap: bool,
    /// A land's Life-like rule, such as B36/S23
    #[arg(long)]
    rule: Option<Rule>,
}

impl PuzzleFlags {
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.size = self.size;
        options.pattern = self.pattern;
        options.states = self.states;
        options.goal.clone_from(&self.goal);
        options.locked.clone_from(&self.locked);
        options.press = self.press;
        options.wrap = self.wrap.then_some(true);
        options.rule = self.rule;
        options
    }
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub(crate) struct ReadFlags {
    /// The format, if detection will not do: json, toml, contest, grid, rle, cells, flip, machines, edges, graph6 or matrix
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    /// The marks that mean lit or infected in a bare grid
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    lit: Option<String>,
    /// The vehicle's cell, counted from 1, for a Life pattern
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    vehicle: Option<Cell>,
    /// Read an Advent of Code machine as the counters in its braces, in place of its lights
    #[arg(long)]
    counters: bool,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl ReadFlags {
    pub(crate) fn options(&self) -> Options {
        let mut options = self.puzzle.options();
        options.from = self.from;
        options.lit.clone_from(&self.lit);
        options.vehicle = self.vehicle;
        options.counters = self.counters;
        options
    }
}

/// testlib's names for the test at hand. The contests have the same limits in every test.
#[derive(Args)]
#[command(next_help_heading = "Accepted for testlib's sake, with no effect")]
pub(crate) struct TestFlags {
    /// The test's set
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "testset")]
    testset: Option<String>,
    /// The test's group
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "group")]
    group: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Running")]
pub(crate) struct RunFlags {
    /// Stop searching after this long, such as 500ms or 2m; `none` for no limit
    #[arg(long, value_name = "TIME", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// The most memory for a search [default: 2GiB, or half of what the process may have]
    #[arg(long, value_name = "BYTES")]
    memory_limit: Option<ByteSize>,
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
    /// The vector instructions to use: portable, neon, avx2 or avx512 [default: the widest]
    #[arg(long, value_name = "LEVEL", value_parser = vector_level)]
    vectors: Option<VectorLevel>,
}

impl RunFlags {
    /// Sizes the thread pool, so call it once.
    pub(crate) fn start(&self) -> Result<Runner, Failure> {
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads.get())
                .build_global()
                .map_err(Failure::bad)?;
        }
        let default = Runner::default();
        let bytes = |limit: ByteSize| limit.as_u64().try_into().unwrap_or(usize::MAX);
        let vectors = self.vectors.unwrap_or_else(VectorLevel::best);
        Ok(Runner {
            budget: progress::reporting(default.budget.vectors(vectors)),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map_or(default.memory_limit, bytes),
            cancel: signals::stop_flag(),
            ..default
        })
    }
}

/// A bare number is seconds.
pub(crate) fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = || Duration::try_from_secs_f64(text.parse().ok()?).ok();
    let limit = humantime::parse_duration(text)
        .ok()
        .or_else(seconds)
        .or((text == "none").then_some(Duration::MAX));
    limit.ok_or("expected a time such as 500ms, 10s or 2m, or none")
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= 1024)
        .ok_or("expected a number from 1 to 1024")
}

fn vector_level(name: &str) -> Result<VectorLevel, String> {
    let levels = VectorLevel::available();
    levels.iter().copied().find(|level| level.name() == name).ok_or_else(|| {
        format!(
            "this processor has {}",
            levels.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
        )
    })
}

/// The given seed, or a fresh one that the user is told of.
pub(crate) fn repeatable_seed(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = fresh_seed();
        note(format_args!("--seed {seed} repeats this run"));
        seed
    })
}
