//! Whole calls, from an input to the JSON of the reply.

use allclear::Level;

use super::reply::Reply;
use super::{Call, Caller, Fault, NoRequest};
use crate::{Advice, Input};

/// The answer to one puzzle.
///
/// # Errors
///
/// If the puzzle or an option is bad, or the puzzle or its answer is too large.
pub fn solve<C: Caller>(caller: &C, puzzle: Input<'_>, options: &str) -> Result<String, Fault> {
    let call = Call::new(caller, options)?;
    let answer = call.solve(&call.read_one(puzzle)?)?;
    let mut reply = Reply::new(C::LONGEST_REPLY);
    reply.value(&answer).map_err(|error| call.fault(error.advising(Advice::Set("no_moves"))))?;
    Ok(reply.finish())
}

/// A list of the documents of every puzzle in the input.
///
/// # Errors
///
/// At the first bad puzzle or option.
pub fn read<C: Caller>(caller: &C, input: Input<'_>, options: &str) -> Result<String, Fault> {
    let call = Call::<_, NoRequest>::new(caller, options)?;
    let mut reply = Reply::new(C::LONGEST_REPLY);
    reply.text("[");
    for level in call.read(input)? {
        reply.item(&level?).map_err(|error| call.fault(error))?;
    }
    reply.text("]");
    Ok(reply.finish())
}

/// New `puzzles`, beside the keys of a [`GenerateReply`](crate::GenerateReply). `like` is as in
/// [`Call::template`].
///
/// # Errors
///
/// If the template or an option is bad, or it is proved that there is no such puzzle.
pub fn generate<C: Caller>(caller: &C, like: Input<'_>, options: &str) -> Result<String, Fault> {
    let call = Call::new(caller, options)?;
    let (mut reply, mut written, mut found) = (Reply::new(C::LONGEST_REPLY), Ok(()), 0);
    reply.text(r#"{"puzzles":["#);
    let ending = call.generate(call.template(like)?, |level: Level| {
        if written.is_ok() {
            written = reply.item(&level);
        }
        found += 1;
        caller.found(found);
    })?;
    written.map_err(|error| call.fault(error))?;
    reply.text("]");
    reply.close_with_keys_of(&ending);
    Ok(reply.finish())
}

/// The [`Finding`](crate::Finding) on a claim, which is as in [`Call::verify`].
///
/// # Errors
///
/// If the puzzle, the claim or an option is bad.
pub fn verify<C: Caller>(
    caller: &C,
    puzzle: Input<'_>,
    claim: &str,
    options: &str,
) -> Result<String, Fault> {
    let call = Call::new(caller, options)?;
    let finding = call.verify(&call.read_one(puzzle)?, claim)?;
    let mut reply = Reply::new(C::LONGEST_REPLY);
    reply.value(&finding).map_err(|error| call.fault(error))?;
    Ok(reply.finish())
}
