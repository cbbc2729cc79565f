//! A user's own input, as an online judge would send it.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

use crate::answer::{AnswerKind, decode_utf8};
use crate::input::Reader;
use crate::judge::verdict::compute_expected_output;
use crate::problem::Problem;
use crate::problem::encoding::AsciiReader;

pub struct InputFile {
    /// Plain ASCII.
    pub text: Vec<u8>,
    /// Why `text` differs from the file, if it does.
    pub note: Option<String>,
}

impl InputFile {
    /// Fails if the input is malformed. Prints a note on standard error if it was normalised.
    pub fn from_path(problem: Problem, path: &Path) -> anyhow::Result<Self> {
        let name = path.display();
        let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let mut text = Vec::new();
        decode_utf8(&bytes[..]).read_to_end(&mut text)?;
        compute_expected_output(problem, AnswerKind::Winner, &text)
            .with_context(|| name.to_string())?;
        let Some(cause) = find_normalisation_cause(&bytes) else {
            return Ok(Self { text, note: None });
        };
        let note = format!("{name} was normalised to plain ASCII for the run: {cause}.");
        crate::say!("note: {note}");
        let cases = Reader::new(&text[..], problem.format()).read_all()?;
        Ok(Self { text: problem.format().format_cases(&cases), note: Some(note) })
    }
}

fn find_normalisation_cause(bytes: &[u8]) -> Option<String> {
    let mut reader = AsciiReader::new(bytes);
    if io::copy(&mut reader, &mut io::sink()).is_err() {
        return reader.violation;
    }
    // `scanf` takes these for white space, but a program that reads lines does not.
    let has_rare_separator = bytes.iter().any(|byte| b"\x0b\x0c".contains(byte))
        || bytes.windows(2).any(|pair| pair[0] == b'\r' && pair[1] != b'\n');
    has_rare_separator.then(|| "it has a vertical tab, a form feed or a CR without an LF".into())
}
