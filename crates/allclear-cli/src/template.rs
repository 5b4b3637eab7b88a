//! The board that `analyze` studies, and that `generate` makes starts for.

use std::path::PathBuf;

use allclear::format::Options;
use allclear::{Kind, Level, Scope, Setting};
use allclear_app::template;
use clap::{ArgGroup, Args};

use crate::failure::{Failure, note};
use crate::flags::{KindArg, ReadFlags};
use crate::input::{self, Source};

#[derive(Args)]
#[command(group = ArgGroup::new("reading").args(reading_flags()).multiple(true).requires("like"))]
#[command(group = ArgGroup::new("board").args(["size", "like"]).multiple(true))]
pub(crate) struct TemplateFlags {
    /// Which puzzle, with --size; a --shape needs none
    #[arg(required_unless_present_any = ["like", "shape"], requires = "board")]
    kind: Option<KindArg>,
    /// Take everything but the start from the puzzle in this file
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,
    #[command(flatten)]
    read: ReadFlags,
}

fn reading_flags() -> impl Iterator<Item = &'static str> {
    let settings = Setting::ALL.iter().filter(|setting| setting.scope() == Scope::Reading);
    settings.map(|setting| setting.name())
}

impl TemplateFlags {
    pub(crate) fn options(&self) -> Options {
        self.read.options()
    }

    /// The kind, if the flags alone describe the board.
    pub(crate) fn described_kind(&self) -> Option<Kind> {
        let of_shape = self.options().shape.map(|_| Kind::Panel);
        self.kind.map(Kind::from).or(of_shape).filter(|_| self.like.is_none())
    }

    pub(crate) fn level(&self) -> Result<Level, Failure> {
        if let Some(kind) = self.described_kind() {
            return Ok(template(kind, self.options())?);
        }
        let file = self.like.clone().unwrap_or_default();
        let mut levels = input::levels(Some(file.clone()), self.options());
        let level = levels.next().ok_or_else(|| Failure::bad("no puzzle in the input"))??;
        if self.kind.is_some_and(|kind| level.puzzle.kind() != kind.into()) {
            return Err(Failure::bad(format_args!(
                "{} holds another kind of puzzle; with --like, leave out `land` or `panel`",
                Source(&file)
            )));
        }
        if levels.next().is_some() {
            note(format_args!("{} has several puzzles, and the first is used", Source(&file)));
        }
        Ok(level)
    }
}
