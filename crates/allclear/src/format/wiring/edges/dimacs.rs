//! The files of DIMACS and PACE, which begin with a line such as `p edge 5 4`.

use super::Records;
use super::record::{Record, number};
use super::vertices::NamedGraph;
use crate::error::{PuzzleError, quoted};

/// The problems whose files are plain graphs. Others hold hypergraphs, clauses or networks.
const GRAPH_KINDS: [&str; 9] = ["edge", "edges", "col", "tw", "td", "tdp", "tww", "ds", "cep"];

pub(in crate::format) fn is_problem_line(line: &str) -> bool {
    problem(line).is_some()
}

/// The kind of problem, and the first two of the numbers after it.
fn problem(line: &str) -> Option<(&str, [usize; 2])> {
    let mut words = line.split_whitespace();
    let kind = words
        .next()
        .filter(|&word| word == "p")
        .and(words.next())
        .filter(|kind| number(kind).is_none())?;
    Some((kind, [number(words.next()?)?, number(words.next()?)?]))
}

/// `None` if the lines are no such file.
pub(super) fn read<'a>(records: impl Records<'a>) -> Option<Result<NamedGraph<'a>, PuzzleError>> {
    let is_title = |record: &Record<'_>| {
        record.words() > 0 && record.fields[0] != "e" && !is_problem_line(record.line.text)
    };
    let mut records = records.filter(|record| record.fields[0] != "c").skip_while(is_title);
    let Record { line: first, fields, .. } = records.next()?;
    let Some((kind, counts @ [vertices, _])) = problem(first.text) else {
        let is_edge =
            matches!(fields[..], ["e", from, to] if number(from).and(number(to)).is_some());
        return (is_edge && records.all(|record| record.fields[0] == "e"))
            .then(|| Err(first.expected("a line such as `p edge 5 4` above these edges")));
    };
    if !GRAPH_KINDS.contains(&kind) {
        let (kind, kinds) = (quoted(kind), GRAPH_KINDS.join(", "));
        let message =
            format!("the problem {kind} is not read, as it is no plain graph; those are {kinds}");
        return Some(Err(PuzzleError::syntax_at(first.at, message)));
    }
    let mut graph = NamedGraph::default();
    let added = records.try_for_each(|record| add(&record, vertices, &mut graph));
    Some(added.and_then(|()| graph.counted(counts, first.at)))
}

fn add<'a>(
    record: &Record<'a>,
    vertices: usize,
    graph: &mut NamedGraph<'a>,
) -> Result<(), PuzzleError> {
    let ends = match record.fields[..] {
        // These give the weight or the position of a vertex.
        ["n" | "v", ..] => return Ok(()),
        ["e", from, to] | ["e", from, to, _] | [from, to] => [from, to],
        _ => return Err(record.line.expected("an edge such as `e 1 2` or `1 2`")),
    };
    match ends.iter().find(|end| number(end).is_none_or(|vertex| !(1..=vertices).contains(&vertex)))
    {
        Some(stray) => {
            Err(record.line.part(stray).expected(format_args!("a vertex from 1 to {vertices}")))
        }
        None => record.add_to(graph, &ends),
    }
}
