//! The jobs as functions of another language: a puzzle and named options in, and JSON out.
//!
//! The options are one flat object. They hold the [`Settings`](crate::Settings), the job's request,
//! `time_limit` in seconds or `null` for none, and `memory_limit` in bytes. So a binding passes
//! them on unread, and a new key needs no code in it.
//!
//! ```
//! use allclear_app::Input;
//! use allclear_app::call::{self, Caller};
//!
//! struct Script;
//!
//! impl Caller for Script {
//!     fn note(&self, note: &str) {
//!         eprintln!("{note}");
//!     }
//! }
//!
//! let answer = call::solve(&Script, Input::Text(b"100/010/000"), r#"{"pattern": "x"}"#)?;
//! assert!(answer.contains(r#""moves":[1]"#));
//! # Ok::<(), call::Fault>(())
//! ```

mod fault;
mod options;
mod reply;

use std::collections::HashSet;

use allclear::format::Entry;
use allclear::{AnyPuzzle, Budget, ErrorKind, Kind};
pub use fault::Fault;
use fault::advised;
use options::{NoRequest, Options};
use reply::Reply;

use crate::{
    Advice, Error, GENERATE_TIME, Input, SOLVE_TIME, VERIFY_TIME, template, verify_answer,
    verify_moves,
};

/// What differs from one language to another.
pub trait Caller {
    /// The most bytes of JSON that the language can take in.
    const LONGEST_REPLY: usize = usize::MAX;

    /// The user's name for the option with this key.
    fn option_name(&self, key: &str) -> String {
        key.to_owned()
    }

    /// The budget before the options change it. Its callback is how to watch and stop a job.
    fn budget(&self) -> Budget {
        crate::budget()
    }

    /// Tells the user of a choice that was made in reading. Each comes once in a call.
    fn note(&self, note: &str);

    /// Hears how many puzzles [`generate`] has found so far.
    fn found(&self, _count: usize) {}
}

/// The answer to one puzzle.
///
/// # Errors
///
/// If the puzzle or an option is bad, or the puzzle or its answer is too large.
pub fn solve<C: Caller>(caller: &C, puzzle: Input<'_>, options: &str) -> Result<String, Fault> {
    let options = Options::parse(caller, options)?;
    explained(caller, || {
        let entry = puzzle.only_entry::<AnyPuzzle>(&options.settings)?;
        Notes::new(caller).tell(&entry);
        let budget = options.limits.apply(caller.budget(), SOLVE_TIME);
        let answer = crate::solve(&entry.level, options.request, &budget)?;
        let mut reply = Reply::new(C::LONGEST_REPLY);
        reply.value(&answer).map_err(|error| error.advising(Advice::Set("no_moves")))?;
        Ok(reply.finish())
    })
}

/// A list of the documents of every puzzle in the input.
///
/// # Errors
///
/// At the first bad puzzle or option.
pub fn read<C: Caller>(caller: &C, input: Input<'_>, options: &str) -> Result<String, Fault> {
    let options = Options::<NoRequest>::parse(caller, options)?;
    explained(caller, || {
        let (mut reply, mut notes) = (Reply::new(C::LONGEST_REPLY), Notes::new(caller));
        reply.text("[");
        for entry in input.entries::<AnyPuzzle>(&options.settings)? {
            let entry = entry?;
            notes.tell(&entry);
            reply.item(&entry.level)?;
        }
        reply.text("]");
        Ok(reply.finish())
    })
}

/// New `puzzles`, beside the keys of a [`GenerateReply`](crate::GenerateReply). `like` is the text
/// `land` or `panel`, or else a puzzle to take everything but the start from.
///
/// # Errors
///
/// If the template or an option is bad, or it is proved that there is no such puzzle.
pub fn generate<C: Caller>(caller: &C, like: Input<'_>, options: &str) -> Result<String, Fault> {
    let Options { settings, limits, request } = Options::parse(caller, options)?;
    explained(caller, || {
        let described =
            |kind| Ok::<_, Error>(AnyPuzzle::from(template(kind, settings.options()?)?).into());
        let template = match like {
            Input::Text(b"land") => described(Kind::Land)?,
            Input::Text(b"panel") => described(Kind::Panel)?,
            _ => {
                let entry = like.only_entry::<AnyPuzzle>(&settings)?;
                Notes::new(caller).tell(&entry);
                entry.level
            }
        };
        let (mut reply, mut written, mut found) = (Reply::new(C::LONGEST_REPLY), Ok(()), 0);
        reply.text(r#"{"puzzles":["#);
        let budget = limits.apply(caller.budget(), GENERATE_TIME);
        let ending = crate::generate(template, request, &budget, |level| {
            if written.is_ok() {
                written = reply.item(&level);
            }
            found += 1;
            caller.found(found);
        })?;
        written?;
        reply.text("]");
        reply.close_with_keys_of(&ending);
        Ok(reply.finish())
    })
}

/// The [`Finding`](crate::Finding) on a claim, which is the JSON of an answer, of a list of moves,
/// or of a string of them.
///
/// # Errors
///
/// If the puzzle or an option is bad, or the claim is none of those.
pub fn verify<C: Caller>(
    caller: &C,
    puzzle: Input<'_>,
    claim: &str,
    options: &str,
) -> Result<String, Fault> {
    let options = Options::<NoRequest>::parse(caller, options)?;
    explained(caller, || {
        let entry = puzzle.only_entry::<AnyPuzzle>(&options.settings)?;
        Notes::new(caller).tell(&entry);
        let puzzle = &entry.level.puzzle;
        let unreadable = |error| {
            let cause = options::without_place(&error);
            Error::new(ErrorKind::Syntax, format_args!("cannot read the answer: {cause}"))
        };
        let mut finding = match claim.as_bytes() {
            [b'[', ..] => verify_moves(puzzle, claim),
            [b'"', ..] => {
                verify_moves(puzzle, &serde_json::from_str::<String>(claim).map_err(unreadable)?)
            }
            _ => {
                let budget = options.limits.apply(caller.budget(), VERIFY_TIME);
                verify_answer(puzzle, &serde_json::from_str(claim).map_err(unreadable)?, &budget)
            }
        };
        finding.reason = advised(caller, &finding.reason, finding.advice);
        let mut reply = Reply::new(C::LONGEST_REPLY);
        reply.value(&finding)?;
        Ok(reply.finish())
    })
}

fn explained(
    caller: &impl Caller,
    job: impl FnOnce() -> Result<String, Error>,
) -> Result<String, Fault> {
    job().map_err(|error| Fault::new(caller, &error))
}

/// The notes that a caller has been told.
struct Notes<'c, C> {
    caller: &'c C,
    told: HashSet<String>,
}

impl<'c, C: Caller> Notes<'c, C> {
    fn new(caller: &'c C) -> Self {
        Self { caller, told: HashSet::new() }
    }

    fn tell<P>(&mut self, entry: &Entry<P>) {
        for note in &entry.notes {
            let note = advised(self.caller, note.message, note.remedy.map(Advice::Read));
            if self.told.insert(note.clone()) {
                self.caller.note(&note);
            }
        }
    }
}
