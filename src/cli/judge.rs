use std::env;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::cli::exit::AlreadyReported;
use crate::cli::program_args::ProgramArgs;
use crate::judge::input_file::InputFile;
use crate::judge::suite::{InputSource, TestGroup, build_suite, describe_quick_suite};
use crate::judge::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::validate::validate_input;
use crate::process::runner::Runner;
use crate::report::judge_output;

/// Run a program on examples, small cases and worst cases, and give a verdict
///
/// The first failing input is saved in the current directory, and is shrunk first after a wrong
/// answer or a crash. The program is not sandboxed: run only code that you trust.
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    program: ProgramArgs,
    /// Run fewer and shorter tests
    #[arg(long)]
    quick: bool,
    /// Print one JSON object, with the overall "verdict"
    #[arg(long)]
    json: bool,
    /// Run only this input file
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let problem = self.program.problem;
        let mut input_notes = Vec::new();
        let groups = match &self.input {
            Some(path) => vec![load_test_group(problem, path, &mut input_notes)?],
            None => build_suite(problem, self.quick),
        };
        let runner = Runner::new(env::current_exe()?)?;
        let (config, submission) = self.program.build_submission(&runner)?;
        let mut judgement = config.judge_program(submission, &groups)?;

        judgement.notes.splice(..0, input_notes);
        if let Some(counterexample) = &mut judgement.counterexample {
            let saved = counterexample
                .save_input_file(problem)
                .map(|name| self.program.describe_replay(name));
            judgement.notes.push(saved.unwrap_or_else(|error| format!("{error:#}")));
        }
        if self.quick && self.input.is_none() && !judgement.tests.is_empty() {
            judgement.notes.push(describe_quick_suite(problem));
        }
        let print_result = if self.json {
            writeln!(stdout(), "{}", serde_json::to_string_pretty(&judgement)?)
        } else {
            judge_output::print_judgement(&judgement, &mut stdout())
        };
        // Checked first, so that a broken pipe cannot turn a failed verdict into exit status 0.
        ensure!(judgement.verdict == Verdict::Accepted, AlreadyReported);
        Ok(print_result?)
    }
}

/// Loads `--input`. Adds to `notes` if the file was normalised or violates the statement.
fn load_test_group(
    problem: Problem,
    path: &Path,
    notes: &mut Vec<String>,
) -> anyhow::Result<TestGroup> {
    let name = path.display().to_string();
    let InputFile { text, note } = InputFile::from_path(problem, path)?;
    notes.extend(note);
    if let Err(violation) = validate_input(problem, &text[..]) {
        let warning = format!(
            "{name} breaks the statement, so a failure may not be the program's fault: {violation:#}"
        );
        crate::say!("warning: {warning}");
        notes.push(warning);
    }
    Ok(TestGroup::new(&name, true, [InputSource::Text(text)]))
}
