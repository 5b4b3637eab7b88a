use std::io::Write;

use allclear_app::{Game, Result, words};
use anstyle::Style;
use clap::Args;

use crate::failure::Exit;
use crate::output::{buffered_stdout, json_line};
use crate::show::terminal::Terminal;

/// List the built-in games, which --like takes by their ids
///
/// allclear has no tie to the makers of any of them.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear games
  allclear solve --like torches-ring --start 10100")]
pub(crate) struct Games {
    /// Print one line of JSON for each game, with the document of its example under `puzzle`
    #[arg(long)]
    json: bool,
}

impl Games {
    pub(crate) fn run(self) -> Result<Exit> {
        let (mut out, terminal) = (buffered_stdout(), Terminal::stdout());
        for game in Game::all() {
            if self.json {
                json_line(&mut out, game)?;
                continue;
            }
            writeln!(out, "{}: {}", terminal.paint(Style::new().bold(), &game.id), game.name())?;
            for line in words::wrapped(game.about.split(' '), terminal.width - 2) {
                writeln!(out, "  {line}")?;
            }
            let start = game.example.as_ref().map(|start| format!(" --start '{start}'"));
            let buttons = game.example_buttons().map(|buttons| format!(" --buttons '{buttons}'"));
            let flags: String = start.into_iter().chain(buttons).collect();
            writeln!(out, "  allclear solve --like {}{flags}\n", game.id)?;
        }
        out.flush()?;
        Ok(Exit::PROVED)
    }
}
