//! Frames as text. Every distinction is in the characters, and colour only adds to them.

use std::io::{self, Write};

use allclear::Size;
use allclear_app::frame::{Content, Frame, Mark};
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

/// The width when the output is not a terminal.
const PLAIN_WIDTH: usize = 100;
const MOST_ROWS: usize = 64;
const GAP: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub(crate) width: usize,
    has_colour: bool,
}

/// Text whose width is known apart from its colour codes.
#[derive(Default)]
struct Line {
    text: String,
    width: usize,
}

impl Terminal {
    pub(crate) fn stdout() -> Self {
        let columns = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let width = terminal_size::terminal_size_of(io::stdout())
            .map(|(width, _)| width.0.into())
            .or(columns);
        Self {
            width: width.unwrap_or(PLAIN_WIDTH).max(20),
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        }
    }

    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub(crate) fn fits(self, size: Size) -> bool {
        size.rows <= MOST_ROWS && 2 * size.cols < self.width
    }

    /// Writes frames side by side, as many as fit across the terminal.
    pub(crate) fn frames(self, out: &mut impl Write, frames: &[Frame]) -> io::Result<()> {
        let has_marks =
            frames.iter().flat_map(|frame| &frame.tiles).any(|&(_, mark)| mark != Mark::None);
        let columns: Vec<Vec<Line>> =
            frames.iter().flat_map(|frame| self.columns(frame, has_marks)).collect();
        let pitch = columns.iter().flatten().map(|line| line.width).max().unwrap_or(0) + GAP;
        for (index, band) in columns.chunks(((self.width + GAP) / pitch).max(1)).enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            for row in 0..band[0].len() {
                let mut text = String::new();
                for line in band.iter().map(|column| &column[row]) {
                    text.push_str(&line.text);
                    text.extend(std::iter::repeat_n(' ', pitch - line.width));
                }
                if row > 0 || !text.trim_end().is_empty() {
                    writeln!(out, "{}", text.trim_end())?;
                }
            }
        }
        Ok(())
    }

    /// A frame's caption and rows. Marks that brackets cannot tell apart get a second board.
    fn columns(self, frame: &Frame, has_marks: bool) -> Vec<Vec<Line>> {
        let digits = (frame.states - 1).ilog10() as usize + 1;
        let has_brackets = has_marks && frame.size.cols * (digits + 2) <= self.width;
        let board = |caption: &str, tile: &dyn Fn(Content, Mark) -> (String, Style)| {
            let mut lines = vec![Line { text: caption.to_owned(), width: caption.len() }];
            for row in frame.tiles.chunks(frame.size.cols) {
                let mut line = Line::default();
                for (text, style) in row.iter().map(|&(content, mark)| tile(content, mark)) {
                    line.text.push_str(&self.paint(style, &text));
                    line.width += text.len();
                }
                lines.push(line);
            }
            lines
        };
        let lights = |content, mark| match (symbol(content), mark) {
            ((text, style), Mark::Press(_) | Mark::Weight(_)) if has_brackets => {
                (format!("[{text:>digits$}]"), style.bold().invert())
            }
            ((text, style), _) => {
                (format!(" {text:>digits$}{}", if has_brackets { " " } else { "" }), style)
            }
        };
        let amounts = |content, mark| match mark {
            Mark::Press(amount) | Mark::Weight(amount) => {
                (format!(" {amount:>digits$}"), Style::new().bold())
            }
            Mark::None => (
                format!(" {:>digits$}", if content == Content::Hole { "_" } else { "." }),
                Style::new().dimmed(),
            ),
        };

        let needs_amounts = frame.tiles.iter().find_map(|&(_, mark)| match mark {
            Mark::Press(times) if times > 1 || !has_brackets => Some("presses"),
            Mark::Weight(weight) if weight > 1 || !has_brackets => Some("weights"),
            _ => None,
        });
        let caption = if frame.caption.is_empty() && needs_amounts.is_some() {
            "start"
        } else {
            &frame.caption
        };
        std::iter::once(board(caption, &lights))
            .chain(needs_amounts.map(|caption| board(caption, &amounts)))
            .collect()
    }
}

fn symbol(content: Content) -> (String, Style) {
    let (lit, dark) = (AnsiColor::Yellow.on_default().bold(), Style::new().dimmed());
    match content {
        Content::Hole => ("_".to_owned(), dark),
        Content::Off => (".".to_owned(), dark),
        Content::On => ("#".to_owned(), lit),
        Content::State(state) => (state.to_string(), if state == 0 { dark } else { lit }),
        Content::Infected => ("#".to_owned(), AnsiColor::Red.on_default()),
        Content::Vehicle(_) => ("@".to_owned(), AnsiColor::Cyan.on_default().bold()),
    }
}
