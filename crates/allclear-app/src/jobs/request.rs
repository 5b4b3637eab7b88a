//! The one dispatcher. Every front end asks for a [`Request`], and gets a [`Reply`].

use std::time::Duration;

use allclear::{Budget, Level};

use super::arguments::{Arguments, FromArguments};
use super::{
    AfterRequest, AnalyzeRequest, DrawRequest, GenerateRequest, Job, Reply, Runner, SolveRequest,
    VerifyRequest, play,
};
use crate::{Need, Result, invalid};

/// What a front end can show of a job while it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// It takes no time to speak of. Each of the others may take seconds, and heeds a stop.
    Brief,
    /// It tells nothing until it is done.
    Silent,
    /// It tells the bounds of its search.
    Bounds,
    /// It counts the puzzles that it has made.
    Count,
}

/// Declares [`Request`] from the table below.
macro_rules! jobs {
    ($($name:literal => $variant:ident($job:ty), $reply:ident, $need:ident, $course:ident;)*) => {
        /// A request for any job.
        #[derive(Debug)]
        pub enum Request {
            $(#[doc = concat!("The job `", $name, "`.")] $variant($job),)*
        }

        impl Request {
            /// The request for the job of this name.
            pub(crate) fn named(name: &str, arguments: Arguments<'_>) -> Result<Self> {
                match name {
                    $($name => <$job>::from_arguments(arguments).map(Self::$variant),)*
                    _ => Err(invalid(format_args!("there is no job `{name}`"))),
                }
            }

            /// What it needs of a puzzle.
            pub fn need(&self) -> Need {
                match self {
                    $(Self::$variant(_) => Need::$need,)*
                }
            }
        }

        impl Course {
            /// That of the job of this name. If there is none, the refusal is brief.
            pub fn of(name: &str) -> Self {
                match name {
                    $($name => Self::$course,)*
                    _ => Self::Brief,
                }
            }
        }

        impl Job for Request {
            type Reply = Reply;

            fn default_time(&self) -> Duration {
                match self {
                    $(Self::$variant(job) => job.default_time(),)*
                }
            }

            #[inline]
            fn run(&self, level: &Level, budget: &Budget, runner: &Runner) -> Result<Reply> {
                Ok(match self {
                    $(Self::$variant(job) => Reply::$reply(job.run(level, budget, runner)?.into()),)*
                })
            }

            #[inline]
            fn is_complete(reply: &Reply) -> bool {
                reply.is_complete()
            }
        }
    };
}

// A job of the playground's page is named by its address.
jobs! {
    // name           request                             reply     need   course
    "solve"        => Solve(SolveRequest),                Solve,    Start, Bounds;
    "verify"       => Verify(VerifyRequest),              Verify,   Start, Bounds;
    "analyze"      => Analyze(AnalyzeRequest),            Analyze,  Board, Bounds;
    "generate"     => Generate(GenerateRequest),          Generate, Board, Count;
    "after"        => After(AfterRequest),                Level,    Start, Brief;
    "draw"         => Draw(DrawRequest),                  Picture,  Start, Silent;
    "api/start"    => Start(play::StartRequest),          Level,    Board, Brief;
    "api/rules"    => Rules(play::RulesRequest),          Json,     Board, Brief;
    "api/position" => View(play::ViewRequest),            Json,     Start, Brief;
    "api/steps"    => Steps(play::StepsRequest),          Json,     Start, Brief;
    "api/solve"    => Search(play::SearchRequest),        Json,     Start, Bounds;
    "api/generate" => NewPuzzle(play::NewPuzzleRequest),  Json,     Board, Count;
    "api/picture"  => Picture(play::PictureRequest),      Picture,  Start, Silent;
}
