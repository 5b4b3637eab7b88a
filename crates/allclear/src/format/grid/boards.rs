//! Gathers rows into boards, and makes sure that no row is lost as a title or a size line.

use super::items::Item;
use super::row::{Row, is_separator};
use super::settings::Settings;
use super::title::{Side, is_damaged_row};
use crate::format::Options;
use crate::format::error::Fault;
use crate::format::text::offset;
use crate::{Remedy, Size};

pub(super) struct Board<'a> {
    /// Never empty.
    pub(super) rows: Vec<Row<'a>>,
    pub(super) title: Option<&'a str>,
    pub(super) options: Options,
    pub(super) note: Option<&'static str>,
}

impl Board<'_> {
    /// Whether a cell may be a number of several digits.
    pub(super) fn is_wide(&self) -> bool {
        self.options.states.is_some_and(|states| states > 10)
    }

    fn width_of(&self, row: Row<'_>) -> usize {
        row.cells(self.is_wide()).count()
    }
}

/// Rows with nothing between them.
struct Run<'a> {
    board: Board<'a>,
    /// The prose on the lines just before and just after.
    touching: [Option<&'a str>; 2],
    /// Whether only blank lines part it from the run before.
    follows_blank: bool,
    fault: Option<Fault>,
}

pub(super) fn gather<'a>(
    whole: &'a str,
    items: Vec<Item<'a>>,
    options: &Options,
) -> Vec<Result<Board<'a>, Fault>> {
    let mut runs = join_spaced(runs(whole, items, options));
    for index in 0..runs.len() {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|other| runs.get(other));
        if let Some(line) =
            (0..2).find_map(|end| doubtful_title(&runs[index], end, neighbours[end]))
        {
            let message = "this line is not a row, nor clearly a title; if it is one, put a blank line beside it";
            runs[index].fault.get_or_insert(Fault::ambiguous(offset(whole, line), message));
        }
    }
    let mut boards = Vec::new();
    for run in runs {
        match run.fault {
            Some(fault) => boards.push(Err(fault)),
            None => split_at_sizes(whole, &run.board, &mut boards),
        }
    }
    boards.dedup_by(|later, earlier| matches!((later, earlier), (Err(later), Err(earlier)) if later.at == earlier.at));
    boards
}

/// The line at one end of a run, if it may be a damaged row, or a comment in the midst of a board.
fn doubtful_title<'a>(run: &Run<'a>, end: usize, neighbour: Option<&Run<'a>>) -> Option<&'a str> {
    let (line, &sample) = (run.touching[end]?, run.board.rows.last()?);
    let other = neighbour
        .filter(|other| other.touching[1 - end].is_some_and(|theirs| std::ptr::eq(line, theirs)));
    let cuts_a_board = other.is_some_and(|other| {
        let upper = if end == 0 { other } else { run };
        let is_as_wide = other
            .board
            .rows
            .last()
            .is_some_and(|&row| other.board.width_of(row) == run.board.width_of(sample));
        is_as_wide
            && (upper.board.title.is_none()
                || run.board.rows.len().min(other.board.rows.len()) == 1)
    });
    let side = if other.is_some() { Side::Between } else { [Side::Before, Side::After][end] };
    (cuts_a_board || is_damaged_row(line, side, sample, run.board.is_wide())).then_some(line)
}

fn runs<'a>(whole: &'a str, items: Vec<Item<'a>>, options: &Options) -> Vec<Run<'a>> {
    let (mut runs, mut settings) = (Vec::<Run<'a>>::new(), Settings::default());
    let (mut is_open, mut only_blanks, mut title, mut touching) = (false, false, None, None);
    let mut unused_setting = None;
    for item in items {
        let (row, fault) = match item {
            Item::Row(row) => (Some(row), None),
            Item::Fault(fault) => (None, Some(fault)),
            Item::Prose(line) => {
                if let Some(run) = runs.last_mut().filter(|_| is_open) {
                    run.touching[1] = Some(line);
                }
                (is_open, only_blanks, touching) = (false, false, None);
                match settings.read(line) {
                    Ok(true) => unused_setting = Some(line),
                    Ok(false) => (title, touching) = (title.or(as_name(line)), Some(line)),
                    Err(error) => {
                        settings.fault = Some(Fault::new(offset(whole, line), error));
                        unused_setting = Some(line);
                    }
                }
                continue;
            }
            Item::Blank | Item::Break => {
                only_blanks = matches!(item, Item::Blank) && (is_open || only_blanks);
                (is_open, touching) = (false, None);
                continue;
            }
        };
        if !std::mem::replace(&mut is_open, true) {
            let board = Board {
                rows: Vec::new(),
                title: title.take(),
                options: settings.under(options),
                note: None,
            };
            let fault = settings.fault.clone();
            runs.push(Run { board, touching: [touching, None], follows_blank: only_blanks, fault });
        }
        unused_setting = None;
        if let Some(run) = runs.last_mut() {
            run.board.rows.extend(row);
            run.fault = run.fault.take().or(fault);
        }
    }
    if let Some((line, run)) = unused_setting.zip(runs.last_mut()) {
        run.fault =
            Some(Fault::syntax(offset(whole, line), "a setting must come before its board"));
    }
    runs
}

fn as_name(line: &str) -> Option<&str> {
    let name = line.trim_matches(|mark| is_separator(mark) || "#/!%-=:".contains(mark));
    (!name.is_empty() && !line.starts_with("sep=")).then_some(name)
}

/// Joins what blank lines parted but cannot stand alone: a size line and its board, and the rows of
/// a board that is double-spaced.
fn join_spaced(runs: Vec<Run<'_>>) -> Vec<Run<'_>> {
    let (mut joined, mut is_spaced) = (Vec::<Run<'_>>::new(), false);
    for mut run in runs {
        let is_single = run.board.rows.len() == 1;
        match joined.last_mut() {
            Some(last)
                if run.follows_blank
                    && run.fault.is_none()
                    && (is_spaced && is_single || is_lone_size(&last.board)) =>
            {
                let is_second_vehicle =
                    |board: &Board<'_>| board.rows.iter().any(|row| row.text.contains('@'));
                let first = last.board.rows[0];
                let is_sized = first.as_size().is_some() && !could_be_marks(first, &last.board);
                if is_sized || !(is_second_vehicle(&run.board) && is_second_vehicle(&last.board)) {
                    last.board.note = (!is_sized)
                        .then_some("rows with blank lines between them were read as one board");
                    last.board.rows.extend(run.board.rows);
                    last.touching[1] = run.touching[1];
                    is_spaced = is_single;
                    continue;
                }
            }
            Some(_) if run.follows_blank && (is_single || is_spaced) => {
                run.board.note = Some(
                    "a blank line was read as the end of a board, which leaves one of a single row",
                );
            }
            _ => {}
        }
        is_spaced = is_single && run.fault.is_none();
        joined.push(run);
    }
    joined
}

fn is_lone_size(board: &Board<'_>) -> bool {
    matches!(board.rows[..], [row] if row.as_size().is_some() && !could_be_marks(row, board))
}

fn could_be_marks(row: Row<'_>, board: &Board<'_>) -> bool {
    let states = board.options.states.unwrap_or(2);
    row.cells(board.is_wide()).all(|cell| cell.parse().is_ok_and(|state: u8| state < states))
}

/// Takes size lines off, each of which also says where its board ends.
fn split_at_sizes<'a>(whole: &'a str, run: &Board<'a>, boards: &mut Vec<Result<Board<'a>, Fault>>) {
    let (mut rest, mut title) = (&run.rows[..], run.title);
    while let Some((&first, after)) = rest.split_first() {
        let is_closing = rest.len() < run.rows.len()
            && after.is_empty()
            && first.fields().all(|field| field == "0");
        let rows = match size_line(offset(whole, first.text), first, after, run) {
            _ if is_closing => return,
            Ok(Some(size)) => &after[..size.rows],
            Ok(None) => rest,
            Err(fault) => return boards.push(Err(fault)),
        };
        rest = rest.get(rows.len() + 1..).unwrap_or_default();
        boards.push(Ok(Board {
            rows: rows.to_vec(),
            title: title.take(),
            options: run.options.clone(),
            note: run.note,
        }));
    }
}

/// The size, if `first` is a size line for the rows after it.
fn size_line(
    at: usize,
    first: Row<'_>,
    after: &[Row<'_>],
    run: &Board<'_>,
) -> Result<Option<Size>, Fault> {
    let Some(size) = first.as_size() else { return Ok(None) };
    let width = after.first().map(|&row| run.width_of(row));
    let ends_well = |next: &Row<'_>| {
        next.as_size().is_some()
            || next.fields().all(|field| field == "0") && run.width_of(*next) != size.cols
    };
    let fits = after.iter().take(size.rows).any(|&row| run.width_of(row) == size.cols)
        && after.len() >= size.rows
        && after.get(size.rows).is_none_or(ends_well);
    let is_as_wide = width.is_none_or(|width| width == run.width_of(first))
        && !first.text.contains(['x', 'X', '×']);
    match (fits, is_as_wide && could_be_marks(first, run)) {
        (true, true) => match run.options.size {
            Some(given) => Ok((given == size).then_some(size)),
            None => Err(Fault::ambiguous(at, "this line could be the size or the first row")
                .with_remedy(Remedy::GiveSize(size))),
        },
        (true, false) => Ok(Some(size)),
        (false, _) if is_as_wide || could_be_marks(first, run) => Ok(None),
        (false, _) => Err(Fault::syntax(
            at,
            format!(
                "this line gives the size {size}, but the rows after it make {}x{}",
                after.len(),
                width.unwrap_or(0)
            ),
        )),
    }
}
