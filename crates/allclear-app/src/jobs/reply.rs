//! What any job gives.

use allclear::Level;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{
    AnalyzeReply, AnalyzeRequest, Finding, GenerateReply, GenerateRequest, Job, SolveReply,
    SolveRequest, VerifyRequest,
};

/// The reply to a [`Request`](super::Request). It serializes as what it holds.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Reply {
    /// The fewest moves. It has no box, which would cost a batch an allocation for each puzzle.
    Solve(SolveReply),
    /// Whether a claim stands.
    Verify(Finding),
    /// What holds for the board.
    Analyze(Box<AnalyzeReply>),
    /// New puzzles.
    Generate(Box<GenerateReply>),
    /// The same board with another start.
    Level(Box<Level>),
    /// The bytes of a picture's file. They serialize as a string, which suits only an SVG.
    Picture(#[serde(serialize_with = "as_text")] Vec<u8>),
    /// What only the playground's page reads.
    Json(Value),
}

fn as_text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_utf8_lossy(bytes))
}

impl Reply {
    /// Whether no limit has cut any of it short.
    #[inline]
    pub(super) fn is_complete(&self) -> bool {
        match self {
            Self::Solve(reply) => SolveRequest::is_complete(reply),
            Self::Verify(finding) => VerifyRequest::is_complete(finding),
            Self::Analyze(reply) => AnalyzeRequest::is_complete(reply),
            Self::Generate(reply) => GenerateRequest::is_complete(reply),
            Self::Level(_) | Self::Picture(_) | Self::Json(_) => true,
        }
    }

    /// The same, but a solution need not be proved to have the fewest runs, which nobody asks for.
    #[inline]
    pub fn is_proved(&self) -> bool {
        if let Self::Solve(reply) = self { reply.outcome.is_complete() } else { self.is_complete() }
    }
}
