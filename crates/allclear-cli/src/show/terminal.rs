//! Frames as text. Every distinction is in the characters, and colour only adds to them.

use std::io::{self, Write};

use allclear::Size;
use allclear_app::frame::{Content, Frame, Mark, Tile};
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
        let has_marks = frames
            .iter()
            .flat_map(|frame| &frame.tiles)
            .any(|tile| tile.mark != Mark::None || tile.is_locked);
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
        let has_brackets = has_marks && frame.arrangement.size.cols * (digits + 2) <= self.width;
        let (rows, is_square) = (rows(frame), frame.arrangement.is_square());
        let board = |caption: &str, draw: &dyn Fn(Tile) -> (String, Style)| {
            let mut lines = vec![Line { text: caption.to_owned(), width: caption.chars().count() }];
            for row in &rows {
                let mut line = Line::default();
                for &(x, tile) in row {
                    let (text, style) = draw(tile);
                    // With an even pitch, half a cell is a whole number of characters.
                    let pitch = if is_square { text.len() } else { text.len().next_multiple_of(2) };
                    let gap = ((x * pitch as f64).round() as usize).saturating_sub(line.width);
                    line.text.extend(std::iter::repeat_n(' ', gap));
                    line.text.push_str(&self.paint(style, &text));
                    line.width += gap + text.len();
                }
                lines.push(line);
            }
            lines
        };
        let lights = |tile: Tile| match (symbol(tile.content), tile.mark) {
            ((text, style), Mark::Press(_) | Mark::Weight(_)) if has_brackets => {
                (format!("[{text:>digits$}]"), style.bold().invert())
            }
            ((text, style), _) if has_brackets && tile.is_locked => {
                (format!("({text:>digits$})"), style)
            }
            ((text, style), _) => {
                (format!(" {text:>digits$}{}", if has_brackets { " " } else { "" }), style)
            }
        };
        let amounts = |tile: Tile| match tile.mark {
            Mark::Press(amount) | Mark::Weight(amount) => {
                (format!(" {amount:>digits$}"), Style::new().bold())
            }
            Mark::None => (
                format!(" {:>digits$}", if tile.content == Content::Hole { "_" } else { "." }),
                Style::new().dimmed(),
            ),
        };

        let needs_amounts = frame.tiles.iter().find_map(|tile| match tile.mark {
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

/// The tiles of each line of text from the left, each after its distance across in cells.
fn rows(frame: &Frame) -> Vec<Vec<(f64, Tile)>> {
    let places: Vec<_> = (0..frame.tiles.len()).map(|cell| frame.arrangement.place(cell)).collect();
    let mut heights: Vec<f64> = places.iter().map(|[_, y]| *y).collect();
    heights.sort_unstable_by(f64::total_cmp);
    // The rows of hexagons are less than a cell apart.
    let gaps = heights.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 0.4);
    let line_height = gaps.fold(1.0, f64::min);
    let mut rows: Vec<Vec<_>> = Vec::new();
    for (&[x, y], &tile) in places.iter().zip(&frame.tiles) {
        let row = (y / line_height).round() as usize;
        rows.resize(rows.len().max(row + 1), Vec::new());
        rows[row].push((x, tile));
    }
    for row in &mut rows {
        row.sort_by(|a, b| a.0.total_cmp(&b.0));
    }
    rows
}

fn symbol(content: Content) -> (String, Style) {
    let (lit, dark) = (AnsiColor::Yellow.on_default().bold(), Style::new().dimmed());
    match content {
        Content::Hole => ("_".to_owned(), dark),
        Content::Off => (".".to_owned(), dark),
        Content::On => ("#".to_owned(), lit),
        Content::State(state) => (state.to_string(), if state == 0 { dark } else { lit }),
        Content::Free => ("?".to_owned(), Style::new()),
        Content::Infected => ("#".to_owned(), AnsiColor::Red.on_default()),
        Content::Vehicle(_) => ("@".to_owned(), AnsiColor::Cyan.on_default().bold()),
    }
}
