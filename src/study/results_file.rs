//! Reads and writes `results.json`, and migrates the earlier formats.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;

use crate::study::results::{Entry, ProblemResults, Results, Samples};

/// Raised, with a migration in `Results::parse_json`, whenever an older release would misread a file.
pub const FORMAT: u32 = 3;

/// The size limit of a results file. A full run takes about 2 MiB.
const MAX_FILE_MIB: u64 = 64;

/// Reads the bytes of a results file, and refuses one that exceeds the size limit.
pub fn read_results_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let max_length = MAX_FILE_MIB << 20;
    let mut json = Vec::new();
    let length = File::open(path)
        .and_then(|file| file.take(max_length + 1).read_to_end(&mut json))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        length as u64 <= max_length,
        "{} exceeds the limit of {MAX_FILE_MIB} MiB for a results file",
        path.display()
    );
    Ok(json)
}

impl Results {
    pub fn to_json(&self) -> serde_json::Result<String> {
        Ok(serde_json::to_string(self)? + "\n")
    }

    pub fn load_file(path: &Path) -> anyhow::Result<Self> {
        Self::parse_json(&read_results_file(path)?, path)
    }

    /// Parses the bytes of a results file. `path` is only used in error messages.
    pub fn parse_json(json: &[u8], path: &Path) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let name = path.display();
        let describe_damage = || format!("{name} is damaged, or is not a results file");
        // Windows editors and shells add a byte-order mark, and may convert to UTF-16.
        let mut decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(json);
        let mut text = Vec::new();
        decoder.read_to_end(&mut text).with_context(describe_damage)?;
        let Header { format } = serde_json::from_slice(&text).with_context(describe_damage)?;
        ensure!(
            format <= FORMAT,
            "{name} has results format {format}, which is newer than this program's {FORMAT}; \
             upgrade hackenbench to read it"
        );
        let mut results: Self = serde_json::from_slice(&text).with_context(describe_damage)?;
        if format == 1 {
            results.migrate_from_format_1();
        }
        // Format 3 only adds fields, whose defaults say that an older run did not measure them.
        results.format = FORMAT;
        let is_complete = format > 0 && results.problems.iter().all(has_all_measurements);
        ensure!(is_complete, "{}: some of its measurements are missing", describe_damage());
        Ok(results)
    }

    /// Format 1 recorded `is_stopped` only as the text of `detail`.
    fn migrate_from_format_1(&mut self) {
        for problem in &mut self.problems {
            let ranked =
                problem.entries.iter_mut().flat_map(|entry| entry.samples.iter_mut().flatten());
            for samples in ranked.chain(problem.scaling.iter_mut().map(|point| &mut point.samples))
            {
                samples.is_stopped =
                    samples.detail.as_ref().is_some_and(|detail| detail.starts_with("stopped"));
            }
        }
    }
}

fn has_all_measurements(results: &ProblemResults) -> bool {
    let has_runs = |samples: &Samples| {
        !samples.wall_us.is_empty() && !samples.cpu_us.is_empty() && !samples.peak_kib.is_empty()
    };
    let is_complete = |entry: &Entry| {
        let expected = if entry.compile_error.is_some() { 0 } else { results.workloads.len() };
        entry.samples.len() == expected && entry.samples.iter().flatten().all(has_runs)
    };
    !results.workloads.is_empty()
        && results.entries.iter().all(is_complete)
        && results.scaling.iter().all(|point| has_runs(&point.samples))
}
