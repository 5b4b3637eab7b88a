//! The steps of a call: its options are parsed, its puzzles read, and its job run.

#![expect(clippy::missing_errors_doc, reason = "each fails as the job of the same name does")]

use std::collections::HashSet;
use std::time::Duration;

use allclear::format::Entry;
use allclear::{Budget, ErrorKind, Kind, Level, Limit};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::fault::advised;
use super::options::{NoRequest, Options, without_place};
use super::path::path_to;
use super::{Caller, Fault};
use crate::{
    Advice, AnalyzeReply, AnalyzeRequest, Claim, Error, Finding, FirstTry, GENERATE_TIME,
    GenerateReply, GenerateRequest, Input, Outcome, SOLVE_TIME, SolveReply, SolveRequest,
    VERIFY_TIME, template, verify_answer, verify_moves,
};

/// What the first tries of a batch share, unless the user says otherwise.
const BATCH_MEMORY: usize = 1 << 30;

/// A caller with its options. `R` is the request of the job.
#[derive(Debug)]
pub struct Call<'c, C, R> {
    caller: &'c C,
    options: Options<R>,
}

impl<'c, C: Caller, R: DeserializeOwned> Call<'c, C, R> {
    /// `options` is the JSON of one flat object.
    pub fn new(caller: &'c C, options: &str) -> Result<Self, Fault> {
        Ok(Self { caller, options: Options::parse(caller, options)? })
    }

    /// The options that are the job's own.
    pub fn request(&self) -> &R {
        &self.options.request
    }

    /// The time limit, if the options have one.
    pub fn time_limit(&self) -> Option<Duration> {
        self.options.limits.time_limit
    }

    /// Every puzzle of the input.
    pub fn read(
        &self,
        input: Input<'_>,
    ) -> Result<impl Iterator<Item = Result<Level, Fault>>, Fault> {
        let entries = input.entries(&self.options.settings).map_err(|error| self.fault(error))?;
        let mut told = HashSet::new();
        Ok(entries.map(move |entry| self.level_of(entry, input, &mut told)))
    }

    /// The only puzzle of the input.
    pub fn read_one(&self, input: Input<'_>) -> Result<Level, Fault> {
        self.level_of(input.only_entry(&self.options.settings), input, &mut HashSet::new())
    }

    /// `like` is the text `land` or `panel`, or else a puzzle to take all but the start from.
    pub fn template(&self, like: Input<'_>) -> Result<Level, Fault> {
        let kind = match like {
            Input::Text(b"land") => Kind::Land,
            Input::Text(b"panel") => Kind::Panel,
            _ => return self.read_one(like),
        };
        let board = self.options.settings.options().and_then(|options| template(kind, options));
        board.map(Level::new).map_err(|error| self.fault(error))
    }

    fn level_of(
        &self,
        entry: Result<Entry, Error>,
        input: Input<'_>,
        told: &mut HashSet<String>,
    ) -> Result<Level, Fault> {
        let entry = entry.map_err(|mut error| {
            if let Input::Value(json) = input
                && let Some((_, column)) = error.place.take()
                && let path = path_to(json, column)
                && !path.is_empty()
            {
                error.message = format!("at {path}: {}", error.message);
            }
            self.fault(error)
        })?;
        for note in &entry.notes {
            let note = advised(self.caller, note.message, note.remedy.map(Advice::Read));
            if told.insert(note.clone()) {
                self.caller.note(&note);
            }
        }
        Ok(entry.level)
    }

    fn budget(&self, default_time: Duration) -> Budget {
        self.options.limits.apply(self.caller.budget(), default_time)
    }

    #[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
    pub(super) fn fault(&self, error: Error) -> Fault {
        Fault::new(self.caller, &error)
    }
}

impl<C: Caller> Call<'_, C, SolveRequest> {
    /// The answer to one puzzle.
    pub fn solve(&self, level: &Level) -> Result<SolveReply, Fault> {
        self.solve_by(|request, budget| crate::solve(level, request, budget))
    }

    /// The same by another function, such as a checkpoint's.
    pub fn solve_by(
        &self,
        solve: impl FnOnce(SolveRequest, &Budget) -> Result<SolveReply, Error>,
    ) -> Result<SolveReply, Fault> {
        solve(self.options.request, &self.budget(SOLVE_TIME)).map_err(|error| self.fault(error))
    }

    /// For a batch on so many threads. It has the caller's cancel flag, but not its callback.
    pub fn first_try(&self, threads: usize) -> FirstTry {
        let budget =
            crate::budget().cancel_on(self.caller.budget().cancel_flag().unwrap_or_default());
        let memory = self.options.limits.memory_limit.unwrap_or(BATCH_MEMORY);
        FirstTry::new(budget, self.time_limit(), memory, threads)
    }
}

impl<C: Caller> Call<'_, C, GenerateRequest> {
    /// Hands each new puzzle to `accept`.
    pub fn generate(
        &self,
        template: Level,
        accept: impl FnMut(Level),
    ) -> Result<GenerateReply, Fault> {
        crate::generate(template, self.request().clone(), &self.budget(GENERATE_TIME), accept)
            .map_err(|error| self.fault(error))
    }
}

impl<C: Caller> Call<'_, C, AnalyzeRequest> {
    /// What holds for the template's board.
    pub fn analyze(&self, template: &Level) -> Result<AnalyzeReply, Fault> {
        crate::analyze(&template.puzzle, self.options.request, &self.budget(Duration::MAX))
            .map_err(|error| self.fault(error))
    }
}

impl<C: Caller> Call<'_, C, NoRequest> {
    /// `claim` is the JSON of an answer, of a list of moves, or of a string of them.
    pub fn verify(&self, level: &Level, claim: &str) -> Result<Finding, Fault> {
        let puzzle = &level.puzzle;
        let mut finding = match claim.as_bytes() {
            [b'[', rest @ ..] if rest.contains(&b'[') => {
                return Err(self.unreadable("expected a list of moves, found a list of lists"));
            }
            [b'[', ..] => verify_moves(puzzle, claim),
            [b'"', ..] => verify_moves(puzzle, &self.parse::<String>(claim)?),
            _ => verify_answer(puzzle, &self.parse(claim)?, &self.budget(VERIFY_TIME)),
        };
        finding.reason = advised(self.caller, &finding.reason, finding.advice);
        Ok(finding)
    }

    /// An answer from its JSON, unless that leaves out the moves. It fails if they do not replay.
    pub fn outcome(&self, level: &Level, answer: &str) -> Result<Option<Outcome>, Fault> {
        #[derive(Deserialize)]
        struct Rest {
            #[serde(default)]
            stats: Value,
        }
        let (claim, Rest { stats }) = (self.parse::<Claim>(answer)?, self.parse(answer)?);
        let limit = Limit::deserialize(&stats["limit"]).unwrap_or(Limit::Cancelled);
        claim.outcome(&level.puzzle, limit).map_err(|reason| {
            let message = format_args!("the answer does not fit the puzzle: {reason}");
            self.fault(Error::new(ErrorKind::Invalid, message))
        })
    }

    /// Draws the puzzle, with the JSON of an answer or alone, in the format of a file's extension.
    #[cfg(feature = "svg")]
    pub fn picture(
        &self,
        level: &Level,
        answer: Option<&str>,
        extension: &str,
    ) -> Result<Vec<u8>, Fault> {
        use crate::picture::{draw, draw_unsolved};

        let format = serde_json::from_value(extension.into()).map_err(|_| {
            let message = "a picture's name must end in .svg, .png or .gif";
            self.fault(Error::new(ErrorKind::Invalid, message))
        })?;
        let cancel = self.caller.budget().cancel_flag().unwrap_or_default();
        match answer.map(|answer| self.outcome(level, answer)).transpose()?.flatten() {
            Some(outcome) => draw(level, &outcome, format, &cancel),
            None => draw_unsolved(level, String::new(), format, &cancel),
        }
        .map_err(|error| self.fault(error))
    }

    fn parse<T: DeserializeOwned>(&self, claim: &str) -> Result<T, Fault> {
        serde_json::from_str(claim).map_err(|error| self.unreadable(&without_place(&error)))
    }

    fn unreadable(&self, cause: &str) -> Fault {
        self.fault(Error::new(ErrorKind::Syntax, format_args!("cannot read the answer: {cause}")))
    }
}
