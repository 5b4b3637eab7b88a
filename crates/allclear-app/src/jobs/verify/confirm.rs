//! Holds an answer and a par to one new search. An error is the reason why they are wrong.

use allclear::panel::Press;
use allclear::{Budget, Level, Limit, Puzzle, Remedy};

use super::claim::{Count, NearestClaim};
use super::{Claim, Finding, Verdict, is_solved_in};
use crate::{Outcome, Status, words};

pub(super) fn confirm(level: &Level, claim: &Claim, budget: &Budget) -> Result<Finding, String> {
    let puzzle = &level.puzzle;
    claim.check_keys()?;
    let par = match (level.par, claim.par) {
        (Some(given), Some(echoed)) if given != echoed => {
            return Err(format!("it gives the par as {echoed}, but the puzzle has {given}"));
        }
        (given, echoed) => given.or(echoed),
    };
    if claim.status == Status::Impossible {
        let finding = confirm_impossible(puzzle, claim, par, budget)?;
        return match &claim.nearest {
            Some(nearest) => confirm_nearest(level, nearest, &finding, budget),
            None => Ok(finding),
        };
    }

    let length = (claim.status != Status::Unknown).then(|| claim.check_moves(level)).transpose()?;
    let so_far = length.map_or("it claims no solution".to_owned(), |n| is_solved_in(puzzle, n));
    let optimal_length = length.filter(|_| claim.status == Status::Optimal);
    let bound = optimal_length.or(claim.lower_bound).unwrap_or(0);
    if let Some(par) = par.filter(|&par| par < bound || length.is_some_and(|length| par > length)) {
        return Err(format!("the par is {par}, but {so_far}, and claims that {bound} are needed"));
    }
    let right = format!("{so_far}, and the lower bound of {bound} holds");
    if bound == 0 && par.is_none() && claim.count.is_none() {
        return Ok(Finding::right(right));
    }

    let ours = match &claim.count {
        None => Outcome::of(puzzle, budget),
        Some(_) => Outcome::with_all(puzzle, 0, budget),
    };
    let ours = match ours {
        Ok(ours) => ours,
        Err(error) => {
            return Ok(unconfirmed(format!("{so_far}, but {error}"), error.remedy().cloned()));
        }
    };
    let doubts = [
        check_bound(puzzle, bound, &ours)?,
        par.map(|par| check_par(par, length, &ours)).transpose()?.flatten(),
        claim.count.as_ref().map(|count| check_count(count, &ours)).transpose()?.flatten(),
    ];
    let Some(doubt) = doubts.into_iter().flatten().next() else { return Ok(Finding::right(right)) };
    let reason = format!("{so_far}, but {doubt} was neither confirmed nor refuted");
    Ok(unconfirmed(reason, advice(ours.limit())))
}

fn confirm_impossible(
    puzzle: &Puzzle,
    claim: &Claim,
    par: Option<usize>,
    budget: &Budget,
) -> Result<Finding, String> {
    if let Some(par) = par {
        return Err(format!("the par is {par}, but the answer is that it is impossible"));
    }
    if let Some(Count(count)) = claim.count.as_ref().filter(|count| count.0 != "0") {
        return Err(format!("its count is {count}, but its status says that it has no solution"));
    }
    if claim.check_witness(puzzle)?.is_some() {
        return Ok(Finding::right("the witness proves it impossible"));
    }
    if puzzle.as_panel().is_some_and(|panel| panel.press() == Press::Any) {
        return Err("an impossible panel needs a witness".to_owned());
    }
    let doubt = "a new search did not finish".to_owned();
    match Outcome::of(puzzle, budget) {
        Ok(ours) if ours.status() == Status::Impossible => {
            Ok(Finding::right("a new search finds it impossible too"))
        }
        Ok(ours) => match ours.length() {
            Some(length) => Err(format!("it can be solved in {}", words::moves(puzzle, length))),
            None => Ok(unconfirmed(doubt, advice(ours.limit()))),
        },
        Err(error) => Ok(unconfirmed(doubt, error.remedy().cloned())),
    }
}

/// `so_far` is what was found of the claim that the puzzle is impossible.
fn confirm_nearest(
    level: &Level,
    claim: &NearestClaim,
    so_far: &Finding,
    budget: &Budget,
) -> Result<Finding, String> {
    claim.check_moves(level)?;
    let wrong = words::lights(level, claim.wrong);
    let reason = format!("{}, and its nearest ending has {wrong} wrong", so_far.reason);
    let (Some(panel), true, Verdict::Right) =
        (level.puzzle.as_panel(), claim.proved, so_far.verdict)
    else {
        return Ok(Finding { reason, ..so_far.clone() });
    };
    // An impossible panel has no ending with fewer than one.
    if claim.wrong == 1 {
        return Ok(Finding::right(reason));
    }
    let doubt = format!("{reason}, but a nearer one was neither found nor ruled out");
    match panel.nearest(budget) {
        Ok(ours) if ours.wrong < claim.wrong => Err(format!(
            "its nearest ending has {wrong} wrong, but another has only {}",
            ours.wrong
        )),
        Ok(ours) if ours.limit.is_none() => Ok(Finding::right(reason)),
        Ok(ours) => Ok(unconfirmed(doubt, advice(ours.limit))),
        Err(_) => Ok(unconfirmed(doubt, Remedy::raise(Limit::Memory))),
    }
}

/// An error if our own search disproves a claim, and the claim's name if it leaves that in doubt.
type Doubt = Result<Option<String>, String>;

fn check_bound(puzzle: &Puzzle, bound: usize, ours: &Outcome) -> Doubt {
    if let Some(length) = ours.length().filter(|&length| length < bound) {
        let fewer = words::moves(puzzle, length);
        return Err(format!("it claims that {bound} are needed, but {fewer} would do"));
    }
    let is_in_doubt = ours.lower_bound().is_some_and(|ours| ours < bound);
    Ok(is_in_doubt.then(|| format!("the lower bound of {bound}")))
}

/// `length` is that of the answer's own moves.
fn check_par(par: usize, length: Option<usize>, ours: &Outcome) -> Doubt {
    if ours.refutes(par) {
        return Err(format!("a new search disproves the par of {par}"));
    }
    let is_proved = ours.lower_bound() == Some(par) && [length, ours.length()].contains(&Some(par));
    Ok((!is_proved).then(|| format!("the par of {par}")))
}

fn check_count(Count(count): &Count, ours: &Outcome) -> Doubt {
    let Some(Ok(all)) = &ours.all else { return Ok(Some(format!("the count of {count}"))) };
    match all.count().to_string() {
        ours if ours == *count => Ok(None),
        ours => Err(format!("its count is {count}, but a new search counts {ours}")),
    }
}

/// What would let our own search go further.
fn advice(limit: Option<Limit>) -> Option<Remedy> {
    Remedy::raise(limit?)
}

fn unconfirmed(reason: String, advice: Option<Remedy>) -> Finding {
    Finding { verdict: Verdict::Unconfirmed, reason, advice }
}
