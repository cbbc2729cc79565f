use std::io::stdout;
use std::path::PathBuf;

use anyhow::ensure;

use crate::report::terminal;
use crate::study::results::Results;
use crate::study::run_diff::compare_runs;

/// Show what changed between two results files, beyond noise
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "OLD.json")]
    old: PathBuf,
    #[arg(value_name = "NEW.json")]
    new: PathBuf,
    /// Exit 1 if a program or problem is missing from NEW, or a program has begun to fail, or is
    /// slower beyond noise and by more than this
    #[arg(long, value_name = "PERCENT", value_parser = parse_percentage)]
    fail_above: Option<f64>,
}

fn parse_percentage(text: &str) -> Result<f64, &'static str> {
    let number = text
        .trim_end_matches('%')
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.ok_or("expected a percentage, such as 10")
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let diff = compare_runs(&Results::load_file(&self.old)?, &Results::load_file(&self.new)?);
        ensure!(
            diff.compared_count > 0 || !diff.verdicts.is_empty(),
            "the two runs have no measurement in common\n{}",
            diff.notes.join("\n")
        );
        let printed = terminal::print_run_diff(&diff, &mut stdout());
        if let Some(percent) = self.fail_above {
            ensure!(
                diff.missing.is_empty(),
                "missing from the new run: {}",
                diff.missing.join(", ")
            );
            ensure!(diff.timed_count > 0, "the two runs have no time that can be compared");
            ensure!(
                !diff.is_worse_than(percent),
                "a program has begun to fail, or is over {percent}% slower"
            );
        }
        Ok(printed?)
    }
}
