//! Helpers shared by the test modules.

use std::io::{self, Read};

use assert_cmd::Command;
use hackenbench::answer::{AnswerKind, SolveJob};
use hackenbench::problem::Problem;
use hackenbench::study::results::Results;
use hackenbench::variant::Variant;
use proptest::test_runner::{Config, RngSeed};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hackenbench");

/// Builds a `hackenbench` command from whitespace-separated `arguments`.
pub fn create_command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace());
    command
}

pub struct CommandOutput {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn run_command(command: &mut Command) -> CommandOutput {
    let output = command.output().unwrap();
    let decode = |bytes| String::from_utf8(bytes).unwrap();
    CommandOutput {
        code: output.status.code(),
        out: decode(output.stdout),
        err: decode(output.stderr),
    }
}

#[track_caller]
pub fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}

pub fn create_seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3094), failure_persistence: None, ..Config::default() }
}

/// Returns the printed Grundy values, followed by the error message if solving failed.
pub fn solve_to_text(problem: Problem, variant: &Variant, mut input: impl Read + Send) -> String {
    let mut out = Vec::new();
    let error = SolveJob { problem, variant, answer: AnswerKind::Grundy }
        .write_answers(&mut input, &mut out)
        .err();
    String::from_utf8(out).unwrap() + &error.map(|error| error.to_string()).unwrap_or_default()
}

/// Returns `text` in chunks whose lengths cycle through `lengths`.
pub struct ChunkedReader<'a> {
    text: &'a [u8],
    lengths: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl<'a> ChunkedReader<'a> {
    pub fn new(text: &'a [u8], lengths: &'a [usize]) -> Self {
        Self { text, lengths: lengths.iter().cycle() }
    }
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(*self.lengths.next().unwrap());
        self.text.read(&mut buffer[..length])
    }
}

/// Written by release 0.1.0. It never changes: every later release must open it.
pub const STORED: &str = "tests/stored/results-format-1.json";

pub fn load_stored_results() -> Results {
    Results::load_file(STORED.as_ref()).unwrap()
}
