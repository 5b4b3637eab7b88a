//! What is said of a land.

use allclear::land::{Direction, Land, Rule};
use allclear::panel::Witness;
use allclear::view::Content;
use allclear::{Cell, Level, Size};

use super::kind::Wording;
use super::lesson::{Figure, Point};
use crate::Result;
use crate::board::Board;
use crate::text::joined;

/// The cells around the centre of a 3x3 square, in an order that scatters them.
const AROUND: [usize; 8] = [0, 5, 7, 2, 3, 8, 1, 6];
const CENTRE: usize = 4;

impl Wording for Land {
    fn kind_name(&self) -> &'static str {
        "land"
    }

    fn board(&self, _: &Level) -> String {
        let parts = [
            Some(format!("{} land", self.size())),
            (self.rule() != Rule::CONWAY).then(|| format!("rule {}", self.rule())),
            self.wraps().then(|| "torus".to_owned()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn task(&self, _: &Level) -> String {
        "Make every infected cell clean.".to_owned()
    }

    fn noun<'a>(&self, _: &'a Level) -> &'a str {
        "cell"
    }

    fn how_to_move(&self, _: &Level) -> String {
        "Tap an arrow to drive there.".to_owned()
    }

    fn why_impossible(&self, _: &Level, _: Option<&Witness>) -> String {
        // Beyond the contest's boards, the proof may have been found backwards.
        let reason = if self.wraps() || self.size().rows.max(self.size().cols) > 5 {
            "A complete search shows that no position that the vehicle can reach is clear."
        } else {
            "Every position that the vehicle can reach was tried, and none is clear."
        };
        reason.to_owned()
    }

    fn why_no(&self, key: &str) -> Option<&'static str> {
        (key == "quiet_patterns").then_some("a land has no quiet patterns")
    }

    fn rules(&self, _: &Level) -> Result<Vec<Point>> {
        Ok(rules(self))
    }
}

fn rules(land: &Land) -> Vec<Point> {
    let edges = if land.wraps() {
        "Opposite edges are joined, for the vehicle and the infection alike."
    } else {
        "Nor can it leave the board."
    };
    let drive = format!(
        "On each move, drive the vehicle to one of the eight cells around it. It cannot enter an \
         infected cell. {edges}"
    );
    let crossing = sample("#../.@./.##");
    let board = Board::of(&Level::new(crossing.clone()));
    let choices = Figure::new(board.in_play(&crossing), None);

    let spread = "Then every other cell changes at once, by how many of the eight cells around it \
                  are infected. The vehicle counts as one of those, so it helps to decide.";
    let before = sample("##./.../@..").with_rule(land.rule());
    let after = before.step(Direction::N).expect("the cell above is clean");

    let step = [Figure::new(board.at(&before), Some(3)), Figure::new(board.at(&after), None)];

    let mut points = vec![Point::new(drive, [choices]), Point::new(spread, step)];
    points.extend(fates(land.rule(), &board));
    points
}

fn sample(drawing: &str) -> Land {
    drawing.parse().expect("a sample is a land")
}

/// A point for each way in which a cell can change or last.
fn fates(rule: Rule, board: &Board) -> impl Iterator<Item = Point> {
    let cases = [
        (false, true, "A clean cell becomes infected", "No clean cell ever becomes infected."),
        (true, true, "An infected cell stays infected", "No infected cell lasts a move."),
        (true, false, "An infected cell becomes clean", "No infected cell ever becomes clean."),
    ];
    cases.into_iter().map(move |(was, is, fate, never)| {
        let counts: Vec<_> = (0..=8).filter(|&count| is_infected(rule, was, count) == is).collect();
        // A cell with some neighbours makes a better picture than one with none.
        let Some(&shown) = counts.iter().find(|&&count| count > 0).or(counts.first()) else {
            return Point::new(never, []);
        };
        let content = |is_infected| if is_infected { Content::Infected } else { Content::Clean };
        let figures = [
            Figure::new(
                board.sample(Size::new(3, 3), square(was, shown).map(content)),
                Some(CENTRE),
            ),
            Figure::new(board.sample(Size::new(1, 1), [content(is)]), None),
        ];
        Point::new(format!("{fate} with {} around it.", joined(&counts, "or")), figures)
    })
}

/// Which cells of a 3x3 square are infected, when `count` of those around its centre are.
fn square(centre: bool, count: usize) -> impl Iterator<Item = bool> {
    (0..9).map(move |at| if at == CENTRE { centre } else { AROUND[..count].contains(&at) })
}

/// What one move makes of the centre of that square, with the vehicle too far off to count.
fn is_infected(rule: Rule, was: bool, count: usize) -> bool {
    let cells = Size::new(3, 3).cells().zip(square(was, count));
    let infected = cells.filter_map(|(cell, is_infected)| is_infected.then_some(cell));
    let land = Land::new(Size::new(3, 4), Cell::new(1, 3), infected).expect("the square fits");
    let after = land.with_rule(rule).step(Direction::N).expect("the last column is clean");
    after.is_infected(Cell::new(1, 1))
}
