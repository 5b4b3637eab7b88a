use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use allclear::format::{Format, write};
use allclear::{GenerateError, Generator, Kind, Level};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::{Exit, Failure, note};
use crate::flags::{KindArg, PuzzleFlags, RunFlags, repeatable_seed};
use crate::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// Make distinct puzzles, each with a proved par
///
/// The whole run has 60 seconds unless --time-limit says otherwise. If that or Ctrl-C comes first,
/// the puzzles found so far are printed.
#[derive(Args)]
#[command(mut_arg("size", |size| size.required(true)), after_help = "\
Examples:
  allclear generate panel --size 5x5 --par 8..12 --count 20 --seed 1
  allclear generate land --size 5x5 --par 11 --count 5 --format contest")]
pub(crate) struct Generate {
    /// Which puzzle
    kind: KindArg,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// One seed gives the same puzzles everywhere [default: a new one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// The fewest moves: a number, or a range such as 8..12 with both ends included
    #[arg(long, value_name = "L|A..B", value_parser = par)]
    par: Option<RangeInclusive<usize>>,
    /// Only puzzles with one shortest solution
    #[arg(long)]
    unique: bool,
    /// Only puzzles that are proved impossible
    #[arg(long, conflicts_with_all = ["par", "unique"])]
    impossible: bool,
    /// How to write them. Contest panels all start unlit, so there the pattern varies
    #[arg(long, default_value = "json", value_parser = PossibleValuesParser::new(["json", "toml", "grid", "contest", "flip"]).try_map(|name| name.parse::<Format>()))]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    run: RunFlags,
}

fn par(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let range = least
        .parse()
        .ok()
        .zip(most.trim_start_matches('=').parse().ok())
        .map(|(least, most)| least..=most);
    range
        .filter(|range| !range.is_empty())
        .ok_or("expected a number, or a rising range such as 8..12")
}

impl Generate {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        let (limits, mut options) = (self.run.start(Some(DEFAULT_TIME))?, self.puzzle.options());
        let is_contest = self.format == Format::Contest;
        let varies_pattern = is_contest && Kind::from(self.kind) == Kind::Panel;
        if varies_pattern && options.pattern.is_some() {
            return Err(Failure::bad(
                "contest panels differ only in their pattern, so --format contest takes no --pattern",
            ));
        }
        if Kind::from(self.kind) == Kind::Panel && !is_contest {
            options.goal.get_or_insert_with(|| "off".to_owned());
        }
        let template = options.blank(self.kind.into())?;
        write(&[Level::new(template.clone())], self.format).map_err(Failure::bad)?;
        if is_contest
            && (options.rule.is_some() || options.wrap.is_some() || options.states.is_some())
        {
            note(
                "contest input has no place for --rule, --wrap or --states; give them again to read it",
            );
        }

        let seed = repeatable_seed(self.seed);
        let mut generator = Generator::new(template, seed);
        if let Some(par) = self.par {
            generator = generator.par(par);
        }
        if self.unique {
            generator = generator.unique();
        }
        if self.impossible {
            generator = generator.impossible();
        }
        if varies_pattern {
            generator = generator.vary_pattern();
        }

        let mut levels = Vec::new();
        let ending = progress::watch(limits, |budget| {
            generator.run(self.count, budget, |level| levels.push(level))
        });
        if ending.is_ok() || !levels.is_empty() {
            std::io::stdout()
                .write_all(write(&levels, self.format).map_err(Failure::bad)?.as_bytes())?;
        }
        match ending {
            Ok(()) => Ok(Exit::PROVED),
            Err(GenerateError::Stopped(limit)) => Err(Failure::stopped(
                limit,
                format_args!("all were found: {} of {} are printed", levels.len(), self.count),
            )),
            Err(refusal) => Err(Failure::bad(refusal)),
        }
    }
}
