//! What is said of a panel's equations.

use allclear::panel::{Analysis, Panel, Press};

use crate::words::rank;

/// A panel's rank and its counts, one sentence a line.
pub(crate) fn analysis(analysis: &Analysis, panel: &Panel) -> String {
    let (mut lines, states) = (vec![rank(analysis.rank(), analysis.nullity())], panel.states());
    if panel.has_mixed_states() {
        lines.push(format!(
            "A button's presses are counted modulo {states}, the least common multiple of the states."
        ));
    }
    let ranks = analysis.ranks_by_prime();
    if ranks.iter().all(|&(prime, _)| prime != states) {
        let ranks: Vec<_> =
            ranks.iter().map(|(prime, rank)| format!("{rank} modulo {prime}")).collect();
        lines.push(format!(
            "{states} is not prime, so the least rank modulo its primes stands in for the rank: {}.",
            ranks.join(", ")
        ));
    }
    let (solutions, starts) = (analysis.solutions(), analysis.starts_per_solvable());
    let (opening, caveat) = match panel.press() {
        Press::Any => (None, ""),
        Press::InRange => {
            (Some("If the lights wrapped round"), " Only a census heeds the end stops.")
        }
        _ => (Some("If any press were allowed"), " Only a census heeds their order."),
    };
    let solvable = match (starts.to_u64(), opening) {
        (Some(1), None) => "Every start".to_owned(),
        (Some(1), Some(_)) => "every start".to_owned(),
        _ => format!("1 start in {starts}"),
    };
    let noun = if solutions.to_u64() == Some(1) { "solution" } else { "solutions" };
    lines.push(match opening {
        None => format!("{solvable} can be solved, and each of those has {solutions} {noun}."),
        Some(opening) => {
            format!("{opening}, {solvable} could be solved, each with {solutions} {noun}.{caveat}")
        }
    });
    lines.join("\n")
}
