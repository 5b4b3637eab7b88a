//! The manual's table of signals.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;

use serde_json::Value;
use signal_hook::consts::SIGINT;

use crate::PROGRAM;

/// `solve` with no time limit, reading puzzles that the test sends one at a time.
struct Solving {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Solving {
    /// Starts it after the shell commands of `setup`, and waits until it handles signals.
    fn start(setup: &str, next_puzzle: &str) -> Self {
        // A child inherits a signal that is ignored, but not one that is handled. So this undoes
        // any ignoring of Ctrl-C that the tests were started with.
        signal_hook::flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
        let script = format!("{setup} exec \"$0\" solve --json --time-limit none");
        let mut command = Command::new("sh");
        command.args(["-c", &script, PROGRAM]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut solving = Self { child, answers };
        // The first answer is flushed only once the next search is about to begin.
        solving.send(&format!("{EASY}{next_puzzle}"));
        assert_eq!(solving.status(), "optimal");
        solving
    }

    fn send(&mut self, puzzles: &str) {
        self.child.stdin.as_ref().unwrap().write_all(puzzles.as_bytes()).unwrap();
    }

    fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    fn status(&mut self) -> String {
        let answer: Value = (&mut self.answers).lines().next().unwrap().unwrap().parse().unwrap();
        answer["status"].as_str().unwrap().to_owned()
    }
}

impl Drop for Solving {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

const EASY: &str = "{\"kind\":\"panel\",\"size\":[1,1]}\n";
/// It has 2^128 solutions, so no search ends by itself.
const ENDLESS: &str = "{\"kind\":\"panel\",\"size\":[159,159]}\n";

#[test]
fn a_signal_during_a_search_prints_the_best_so_far() {
    for name in ["INT", "TERM"] {
        let mut solving = Solving::start("", ENDLESS);
        solving.signal(name);
        assert!(["feasible", "unknown"].contains(&&*solving.status()));
        assert_eq!(solving.child.wait().unwrap().code(), Some(3), "{name}");
    }
}

#[test]
fn a_signal_that_does_not_end_the_program_can_be_repeated_until_it_does() {
    for (name, code, signal) in [("INT", Some(130), None), ("TERM", None, Some(15))] {
        // Nothing reads this answer, and it is larger than a pipe holds.
        let mut solving = Solving::start("", "{\"kind\":\"panel\",\"size\":[1000,1000]}\n");
        // A signal during the search would end it with a short answer, so the long one must have begun.
        solving.answers.fill_buf().unwrap();
        let mut sent = 0;
        let status = loop {
            if let Some(status) = solving.child.try_wait().unwrap() {
                break status;
            }
            solving.signal(name);
            sent += 1;
            std::thread::sleep(std::time::Duration::from_millis(20));
        };
        assert_eq!((status.code(), status.signal()), (code, signal));
        assert!(sent > 1);
    }
}

#[test]
fn a_signal_that_is_ignored_stays_so() {
    let mut solving = Solving::start("trap '' HUP INT;", "");
    // A signal takes effect in a moment, so one round could end before it did.
    for _ in 0..20 {
        solving.signal("HUP");
        solving.signal("INT");
        solving.send(EASY);
        assert_eq!(solving.status(), "optimal");
    }
    drop(solving.child.stdin.take());
    assert_eq!(solving.child.wait().unwrap().code(), Some(0));
}
