//! Frames as SVG. Cells differ in brightness and marks in shape, so no meaning rests on hue.

use std::fmt::{Display, Write};

use allclear::Size;

use super::palette::{BACKGROUND, Colour, DARK, FAINT_INK, INFECTED, INK, LIT, VEHICLE};
use crate::frame::{Content, Frame, Mark, Tile};
use crate::words::{self, printable, wrapped};

/// A tile is drawn on a square of this side, and then scaled.
const TILE: usize = 36;
pub(super) const MARGIN: usize = 28;
const CAPTION: usize = 28;
const LINE: usize = 21;
const WIDEST: usize = 1400;
const NARROWEST: usize = 480;
/// The most room that a character of the heading is given.
const CHARACTER_WIDTH: usize = 8;

pub(super) struct Heading {
    pub(super) title: String,
    pub(super) verdict: String,
    /// The sentences that follow the verdict.
    pub(super) remarks: Vec<String>,
}

pub(super) struct Canvas(String);

impl Canvas {
    pub(super) fn put(&mut self, element: std::fmt::Arguments<'_>) {
        self.0.write_fmt(element).expect("a string takes any text");
    }

    /// Opens a picture with room for `content`, and returns it with the top of that room.
    pub(super) fn open(
        heading: &Heading,
        content_width: usize,
        content_height: usize,
    ) -> (Self, usize) {
        let width = (content_width + 2 * MARGIN).max(NARROWEST);
        let room = (width - 2 * MARGIN) / CHARACTER_WIDTH;
        let lines: Vec<String> = std::iter::once(&heading.verdict)
            .chain(&heading.remarks)
            .flat_map(|text| wrapped(text.split(' '), room))
            .collect();
        let top = MARGIN + 36 + lines.len() * LINE;
        let height = top + content_height + MARGIN;
        let mut title = printable(&heading.title);
        if let Some((end, _)) = title.char_indices().nth(room * 3 / 4) {
            title.replace_range(end.., "…");
        }

        let mut canvas = Self(String::new());
        canvas.put(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" role="img">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{BACKGROUND}"/>
<text x="{MARGIN}" y="{}" font-size="18" font-weight="bold" fill="{INK}">{}</text>
"#,
            escaped(&printable(&heading.title)),
            MARGIN + 14,
            escaped(&title),
        ));
        for (index, line) in lines.iter().enumerate() {
            canvas.text(MARGIN, MARGIN + 40 + index * LINE, line);
        }
        (canvas, top)
    }

    pub(super) fn text(&mut self, x: usize, y: usize, text: &str) {
        self.put(format_args!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"14\" fill=\"{FAINT_INK}\">{}</text>\n",
            escaped(text)
        ));
    }

    pub(super) fn close(self) -> String {
        self.0 + "</svg>\n"
    }

    /// Most of a ring, with an arrowhead that points clockwise for a turn forward.
    fn arrow(&mut self, (cx, cy): (usize, usize), amount: i16, ink: Colour) {
        self.put(format_args!(
            r#"<g transform="translate({cx} {cy}) scale({} 1)"><path d="M-4 11.3A12 12 0 1 1 8.5 8.5" fill="none" stroke="{ink}" stroke-width="2.5"/><path d="M2 14 5 4.5 12 12z" fill="{ink}"/></g>"#,
            amount.signum()
        ));
    }

    /// An amount with its sign, in the top right corner of the tile at `(x, y)`.
    fn signed_badge(&mut self, (x, y): (usize, usize), amount: i16) {
        let text = format!("{amount:+}").replace('-', "−");
        let size = if amount.abs() > 9 { 7 } else { 9 };
        self.put(format_args!(
            r#"<rect x="{}" y="{y}" width="19" height="11" rx="5" fill="{INK}"/><text x="{}" y="{}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{BACKGROUND}">{text}</text>"#,
            x + 17,
            x as f64 + 26.5,
            y as f64 + 8.5
        ));
    }

    fn tile(&mut self, (x, y): (usize, usize), tile: Tile, frame: &Frame, corner: usize) {
        let Tile { content, mark, is_locked, states } = tile;
        let brightness = match content {
            Content::Hole => return,
            Content::On => 1.0,
            Content::State(state) => f64::from(state) / f64::from(states - 1),
            Content::Off | Content::Free | Content::Infected | Content::Vehicle(_) => 0.0,
        };
        let (cx, cy, ink) =
            (x + TILE / 2, y + TILE / 2, if brightness > 0.45 { BACKGROUND } else { INK });
        let fill = DARK.towards(LIT, brightness);
        self.put(format_args!(
            r#"<rect x="{}" y="{}" width="33" height="33" rx="{corner}" fill="{fill}"/>"#,
            x as f64 + 1.5,
            y as f64 + 1.5
        ));
        let number = |canvas: &mut Self,
                      (x, y): (usize, usize),
                      size: usize,
                      fill: Colour,
                      value: &dyn Display| {
            canvas.put(format_args!(r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{fill}">{value}</text>"#));
        };
        match content {
            Content::State(state) => {
                let text = words::state(state, frame.marks.as_ref());
                let size = match frame.marks {
                    Some(_) => (44 / text.chars().count()).clamp(4, 15),
                    None => if frame.states > 100 { 10 } else { 13 },
                };
                number(self, (cx, cy + size.div_ceil(4).max(4)), size, ink, &escaped(&text));
            }
            Content::Free => number(self, (cx, cy + 6), 17, FAINT_INK, &"?"),
            Content::Infected => self.put(format_args!(r#"<circle cx="{cx}" cy="{cy}" r="11" fill="{INFECTED}"/>"#)),
            Content::Vehicle(Some(way)) => self.put(format_args!(
                r#"<path d="M0-14 11 12 0 6-11 12z" transform="translate({cx} {cy}) rotate({})" fill="{VEHICLE}"/>"#,
                45 * way as usize
            )),
            Content::Vehicle(None) => self.put(format_args!(r#"<path d="M{cx} {}l13 13-13 13-13-13z" fill="{VEHICLE}"/>"#, cy - 13)),
            Content::Hole | Content::Off | Content::On => {}
        }
        let amount = match mark {
            Mark::None => 0,
            Mark::Press(times) => {
                self.put(format_args!(r#"<circle cx="{cx}" cy="{cy}" r="12" fill="none" stroke="{ink}" stroke-width="3"/>"#));
                times
            }
            Mark::Turn(amount) => {
                self.arrow((cx, cy), amount, ink);
                self.signed_badge((x, y), amount);
                0
            }
            Mark::Change(amount) => {
                self.signed_badge((x, y), amount);
                0
            }
            Mark::Weight(weight) => {
                self.put(format_args!(r#"<path d="M{cx} {}l14 14-14 14-14-14z" fill="none" stroke="{ink}" stroke-width="2.5"/>"#, cy - 14));
                weight
            }
        };
        if amount > 1 {
            self.put(format_args!(
                r#"<circle cx="{}" cy="{}" r="7" fill="{INK}"/>"#,
                x + 29,
                y + 7
            ));
            number(self, (x + 29, y + 10), if amount > 9 { 7 } else { 10 }, BACKGROUND, &amount);
        }
        if is_locked {
            // A padlock, which moves aside for a number.
            let (at, scale) = if matches!(content, Content::State(_)) {
                ((x + 9, y + 26), 0.6)
            } else {
                ((cx, cy), 1.0)
            };
            self.put(format_args!(
                r#"<g transform="translate({} {}) scale({scale})"><path d="M-4-1v-4a4 4 0 0 1 8 0v4" fill="none" stroke="{ink}" stroke-width="2"/><rect x="-7" y="-2" width="14" height="10" rx="2" fill="{ink}"/></g>"#,
                at.0, at.1
            ));
        }
    }
}

/// Frames of one size, in rows.
pub(super) fn storyboard(heading: &Heading, frames: &[Frame]) -> String {
    let size = frames.first().map_or(Size::new(1, 1), |frame| frame.arrangement.size);
    let tile = (640 / size.rows.max(size.cols)).clamp(8, TILE);
    let longest = frames.iter().map(|frame| frame.caption.chars().count()).max().unwrap_or(0);
    // A caption of up to 16 characters fits in the least width and the margin after it.
    let caption_width = if longest > 16 { (longest * CHARACTER_WIDTH).min(WIDEST / 2) } else { 96 };
    let (across, down) =
        ((size.cols * tile).max(caption_width) + MARGIN, size.rows * tile + CAPTION + MARGIN / 2);
    let rows = frames.len().div_ceil((WIDEST / across).max(2)).max(1);
    let per_row = frames.len().div_ceil(rows).max(1);

    let (mut canvas, top) =
        Canvas::open(heading, per_row * across - MARGIN, rows * down - MARGIN / 2);
    for (index, frame) in frames.iter().enumerate() {
        let (x, y) = (MARGIN + index % per_row * across, top + index / per_row * down);
        canvas.put(format_args!(
            r#"<g transform="translate({x} {y}) scale({:.4})">"#,
            tile as f64 / TILE as f64
        ));
        let corner = if frame.arrangement.is_square() { 7 } else { TILE / 2 };
        for (cell, &tile) in frame.tiles.iter().enumerate() {
            let place = frame.arrangement.point(cell).map(|at| (at * TILE as f64).round() as usize);
            canvas.tile(place.into(), tile, frame, corner);
        }
        canvas.put(format_args!("</g>\n"));
        canvas.text(x + 2, y + size.rows * tile + 20, &frame.caption);
    }
    canvas.close()
}

/// A PNG of one pixel a cell, under the heading.
#[cfg(feature = "raster")]
pub(super) fn embedding(heading: &Heading, size: Size, png: &[u8]) -> String {
    use base64::Engine;

    let zoom = (800 / size.rows.max(size.cols)).max(1);
    let (width, height) = (size.cols * zoom, size.rows * zoom);
    let (mut canvas, top) = Canvas::open(heading, width, height);
    canvas.put(format_args!(
        "<image x=\"{MARGIN}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{}\"/>\n",
        base64::engine::general_purpose::STANDARD.encode(png)
    ));
    canvas.close()
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
