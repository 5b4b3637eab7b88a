//! Turns a picture's text into outlines, from a font of our own so that every machine draws the same.
//!
//! Letters are set one after another, with no kerning and no joining. An engine that shapes text
//! would take longer to compile than the solvers do, for the sake of a title.

use std::fmt::Write;

use resvg::usvg::roxmltree::{Document, Node};
use ttf_parser::{Face, OutlineBuilder};
use unicode_bidi::ParagraphBidiInfo;

use super::EncoderError;

/// The same SVG, with a `path` in place of each `text`.
pub(super) fn outline_text(svg: &str) -> Result<String, EncoderError> {
    let regular = Face::parse(dejavu::sans::regular(), 0)?;
    let bold = Face::parse(dejavu::sans::bold(), 0)?;
    let (mut outlined, mut copied) = (String::new(), 0);
    for text in Document::parse(svg)?.descendants().filter(|node| node.has_tag_name("text")) {
        let face = if text.attribute("font-weight") == Some("bold") { &bold } else { &regular };
        outlined += &svg[copied..text.range().start];
        outlined += &path(text, face);
        copied = text.range().end;
    }
    Ok(outlined + &svg[copied..])
}

fn path(text: Node<'_, '_>, face: &Face<'_>) -> String {
    let logical = text.text().unwrap_or_default();
    let from_left = ParagraphBidiInfo::new(logical, None).reorder_line(0..logical.len());
    let mut pen = Pen { steps: String::new(), left: 0.0 };
    for letter in from_left.chars() {
        let glyph = face.glyph_index(letter).unwrap_or_default();
        face.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }

    let number =
        |name| text.attribute(name).and_then(|value| value.parse().ok()).unwrap_or(0.0_f32);
    let scale = number("font-size") / f32::from(face.units_per_em());
    let is_centred = text.attribute("text-anchor") == Some("middle");
    let x = number("x") - if is_centred { pen.left * scale / 2.0 } else { 0.0 };
    let (y, fill) = (number("y"), text.attribute("fill").unwrap_or_default());
    // A font's y runs upwards.
    let transform = format!("translate({x} {y}) scale({scale} -{scale})");
    format!(r#"<path d="{}" transform="{transform}" fill="{fill}"/>"#, pen.steps)
}

/// Writes the data of a path, in the font's own units.
struct Pen {
    steps: String,
    /// Where the current letter begins.
    left: f32,
}

impl Pen {
    fn step(&mut self, command: char, points: &[(f32, f32)]) {
        self.steps.push(command);
        for (x, y) in points {
            write!(self.steps, "{} {y} ", self.left + x).expect("a string takes any text");
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.step('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.step('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.step('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.step('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.step('Z', &[]);
    }
}
