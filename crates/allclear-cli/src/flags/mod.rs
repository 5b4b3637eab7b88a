//! The flags that mean the same in every command.

use std::num::NonZeroUsize;
use std::time::Duration;

use allclear::{Budget, Method, VectorLevel};
use allclear_app::{Device, Result, Runner, fresh_seed, invalid, pool_size};
use bytesize::ByteSize;
use clap::Args;

use crate::failure::note;
use crate::{progress, signals};
#[cfg(feature = "pictures")]
pub(crate) use puzzles::board_like;
pub(crate) use puzzles::{InputFlags, Stdin, kind_of};
pub(crate) use settings::PuzzleFlags;
use settings::ReadFlags;

mod puzzles;
mod settings;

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
    /// What runs long searches: auto, cpu or gpu. `auto` opens a GPU once a search has proved long
    #[arg(long, value_name = "DEVICE", default_value = "auto")]
    device: Device,
    /// Switch off these methods of the solvers, to measure what they are worth
    #[arg(long, value_name = "METHODS", value_parser = method, value_delimiter = ',')]
    without: Vec<Method>,
}

impl RunFlags {
    /// Sizes the thread pool, so call it once.
    pub(crate) fn start(&self) -> Result<Runner> {
        if let Some(threads) = pool_size(self.threads.map(NonZeroUsize::get)) {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().map_err(invalid)?;
        }
        let default = Runner::default();
        let bytes = |limit: ByteSize| limit.as_u64().try_into().unwrap_or(usize::MAX);
        let vectors = self.vectors.unwrap_or_else(VectorLevel::best);
        let budget =
            self.without.iter().copied().fold(default.budget.vectors(vectors), Budget::without);
        let gpu = self.device.open(|message| note(message))?;
        let budget = gpu.into_iter().fold(budget, Budget::gpu);
        Ok(Runner {
            budget: progress::reporting(budget),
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

fn method(name: &str) -> Result<Method, String> {
    Method::named(name).ok_or_else(|| {
        let names: Vec<_> = Method::ALL.iter().map(|method| method.name()).collect();
        format!("the methods are {}", names.join(", "))
    })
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
