//! The loop that an export runs: read a case, solve it, print the winner.

use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use crate::input::Format;
use crate::input::decoder::{DecodeFn, Decoder};
use crate::input::error::{Cause, InputError};
use crate::input::grammar::{CaseParser, Field, ParseError};
use crate::input::tokenizer::Tokenizer;
use crate::solver::{Nimber, Solver, next_value};

/// Runs `write_answers` on the standard streams, and prints its error, if any.
pub fn answer_stdin<D: Decoder>(
    format: Format,
    player_names: [&str; 2],
    mut solver: impl Solver,
) -> ExitCode {
    let input = io::stdin().lock();
    let output = io::stdout().lock();
    match write_answers(input, output, D::decode_block, format, player_names, &mut solver) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // `eprintln!` would panic if standard error is closed.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Writes the winner of each case: `player_names[0]` moves first. Data after the last case is ignored.
pub fn write_answers(
    input: impl Read,
    output: impl Write,
    decode: DecodeFn,
    format: Format,
    player_names: [&str; 2],
    solver: &mut dyn Solver,
) -> io::Result<()> {
    let mut cases = CaseParser::new(Tokenizer::new(input, decode), format);
    // On an early return, dropping `output` flushes the answers to the earlier cases.
    let mut output = BufWriter::new(output);
    loop {
        match next_value(&mut cases, solver) {
            Ok(Some(value)) => {
                // `writeln!` would be a tenth of the time of a tiny case.
                output.write_all(player_names[usize::from(value == Nimber::ZERO)].as_bytes())?;
                output.write_all(b"\n")?;
            }
            Ok(None) => return output.flush(),
            Err(error) => return Err(describe_parse_error(error, cases.case, cases.source.error)),
        }
    }
}

#[cold]
fn describe_parse_error(error: ParseError, case: u64, token_error: Option<Cause>) -> io::Error {
    let (expected, cause) = match error {
        ParseError::Missing(field) => (field, token_error.unwrap_or(Cause::Truncated)),
        ParseError::Number(fault) | ParseError::Graph(fault) => (Field::End, Cause::Graph(fault)),
    };
    // Unlike `solve`, an export does not decode UTF-16, even after a byte-order mark.
    if matches!(cause, Cause::NulByte) {
        return io::Error::other("the input has NUL bytes: it must be ASCII or UTF-8, not UTF-16");
    }
    io::Error::other(InputError { case: Some(case), line: None, expected, cause })
}
