//! Any job, for a front end that learns which one only when it is called.

use std::time::Duration;

use allclear::{Budget, Level};
use serde::{Serialize, Serializer};

use super::{
    AfterRequest, AnalyzeReply, AnalyzeRequest, Finding, GenerateReply, GenerateRequest, Job,
    PictureRequest, Runner, SolveReply, SolveRequest, VerifyRequest,
};
use crate::Result;

/// A request for any job.
#[derive(Debug)]
pub enum Request {
    /// Find the fewest moves.
    Solve(SolveRequest),
    /// Check moves or an answer.
    Verify(VerifyRequest),
    /// Study the board as a whole.
    Analyze(AnalyzeRequest),
    /// Make new puzzles.
    Generate(GenerateRequest),
    /// Make moves.
    After(AfterRequest),
    /// Draw the puzzle.
    Draw(PictureRequest),
}

/// The reply to the [`Request`] of the same name. It serializes as the reply that it holds.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Reply {
    /// It is boxed so that a batch of them is not copied from one list to the next.
    Solve(Box<SolveReply>),
    /// Whether the claim stands.
    Verify(Finding),
    /// What holds for the board.
    Analyze(Box<AnalyzeReply>),
    /// The new puzzles.
    Generate(Box<GenerateReply>),
    /// The level that is left.
    After(Box<Level>),
    /// The bytes of the picture's file. They serialize as a string, which suits only an SVG.
    Draw(#[serde(serialize_with = "as_text")] Vec<u8>),
}

fn as_text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_utf8_lossy(bytes))
}

impl Job for Request {
    type Reply = Reply;

    fn default_time(&self) -> Duration {
        match self {
            Self::Solve(job) => job.default_time(),
            Self::Verify(job) => job.default_time(),
            Self::Generate(job) => job.default_time(),
            Self::Analyze(_) | Self::After(_) | Self::Draw(..) => Duration::MAX,
        }
    }

    fn run(&self, level: &Level, budget: &Budget, runner: &Runner) -> Result<Reply> {
        Ok(match self {
            Self::Solve(job) => Reply::Solve(job.run(level, budget, runner)?.into()),
            Self::Verify(job) => Reply::Verify(job.run(level, budget, runner)?),
            Self::Analyze(job) => Reply::Analyze(job.run(level, budget, runner)?.into()),
            Self::Generate(job) => Reply::Generate(job.run(level, budget, runner)?.into()),
            Self::After(job) => Reply::After(job.run(level, budget, runner)?.into()),
            Self::Draw(job) => Reply::Draw(job.run(level, budget, runner)?),
        })
    }

    fn is_complete(reply: &Reply) -> bool {
        match reply {
            Reply::Solve(reply) => SolveRequest::is_complete(reply),
            Reply::Verify(finding) => VerifyRequest::is_complete(finding),
            Reply::Generate(reply) => GenerateRequest::is_complete(reply),
            Reply::Analyze(reply) => AnalyzeRequest::is_complete(reply),
            Reply::After(_) | Reply::Draw(_) => true,
        }
    }
}
