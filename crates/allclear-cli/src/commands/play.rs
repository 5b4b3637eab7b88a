use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use allclear_app::playground::Opened;
use allclear_app::{Need, Result, invalid};
use clap::Args;

use crate::failure::{Exit, note};
use crate::flags::{InputFlags, Stdin};
use crate::play;

/// Open the playground in a browser
///
/// The page is served from this program, to this computer only, until Ctrl-C.
#[derive(Args)]
#[command(after_help = "Example:\n  allclear play examples/levels.jsonl")]
pub(crate) struct Play {
    /// Puzzles to open, in any format
    file: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, default_value_t = 8130)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    input: InputFlags,
}

impl Play {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut opening = Opened::default();
        if self.file.is_some() || self.input.give_a_puzzle() {
            // A game with no start opens blank, for the player to fill in.
            let need = if self.file.is_none() && self.input.like.is_some() {
                Need::Board
            } else {
                Need::Start
            };
            opening = Opened::of(self.input.inputs(self.file, need, Stdin::Ignored).levels())?;
            opening.notes.iter().for_each(note);
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).map_err(|error| {
            match error.kind() {
                ErrorKind::AddrInUse => invalid(format_args!(
                    "port {} is busy; choose another with --port, or --port 0 for any",
                    self.port
                )),
                _ => invalid(format_args!("cannot listen on port {}: {error}", self.port)),
            }
        })?;
        let address = format!("http://{}/", listener.local_addr()?);
        writeln!(std::io::stdout(), "The playground is at {address} until Ctrl-C.")?;
        if !self.no_open && open::that_detached(&address).is_err() {
            note("no browser could be started, so open the address yourself");
        }
        play::serve(listener, opening)
            .map_err(|error| invalid(format_args!("the server stopped: {error}")))?;
        Ok(Exit::PROVED)
    }
}
