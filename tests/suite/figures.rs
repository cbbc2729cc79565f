//! Each figure in a report describes the run that it is shown beside.

use std::collections::BTreeMap;
use std::fs;

use hackenbench::study::results::{Entry, HeapUsage, Results};
use hackenbench::system::units::Kib;

use crate::support::{assert_contains, create_command, run_command};

const RECURSIVE_VARIANT: &str = "bytes-csr-recursive";

/// Studies `RECURSIVE_VARIANT`, and returns its entry and the text of the problem's page.
fn run_study(options: &str) -> (Entry, String) {
    let directory = tempfile::tempdir().unwrap();
    let arguments =
        format!("study agc017d --quick --out . --variant {RECURSIVE_VARIANT} {options}");
    let run = run_command(create_command(&arguments).current_dir(&directory));
    assert_eq!(run.code, Some(0), "{}", run.err);
    let mut results = Results::load_file(&directory.path().join("results.json")).unwrap();
    let page = fs::read_to_string(directory.path().join("agc017d.md")).unwrap();
    (results.problems[0].entries.remove(0), page)
}

#[test]
fn a_solvers_heap_is_within_its_process_memory() {
    let star = run_command(&mut create_command("gen agc017d star")).out;
    let counts = run_command(create_command("count agc017d").write_stdin(star)).out;
    let heaps: BTreeMap<String, HeapUsage> = serde_json::from_str(&counts).unwrap();
    let (entry, _) = run_study("--shape star");
    let process_peak =
        entry.samples.iter().flatten().map(|samples| samples.get_peak()).max().unwrap();
    let heap_peak = heaps[RECURSIVE_VARIANT].peak_kib;
    assert!((Kib::from_mib(2)..process_peak).contains(&heap_peak), "{heap_peak} in {process_peak}");
    assert_eq!(entry.stack_kib, Some(Kib(64)), "a star has no depth");
}

#[test]
fn the_stack_figure_grows_with_the_chain_and_the_baseline_stays_within_its_arrays() {
    let (short_chain, _) = run_study("--shape chain --vertices 10000");
    let (long_chain, page) = run_study("--shape chain --vertices 1000000 --time 20");
    let growth = long_chain.stack_kib.unwrap().0 / short_chain.stack_kib.unwrap().0;
    assert!((70..=100).contains(&growth), "{growth}");
    assert!(!page.contains("| [C++ baseline]"));
    assert_contains(&page, "not applicable");
}

#[test]
fn a_custom_run_compares_its_variants_in_both_states_at_each_size() {
    let directory = tempfile::tempdir().unwrap();
    let arguments = "study hdu3094 --quick --out . --variant swar-csr-recursive --variant swar-csr-iterative \
        --shape caterpillar --vertices 50 --vertices 1e2 --flags=-O1";
    let run = run_command(create_command(arguments).current_dir(&directory));
    assert_eq!(run.code, Some(0), "{}", run.err);
    assert_contains(&run.out, "on the shuffled caterpillar of 100");
    let csv = fs::read_to_string(directory.path().join("comparisons.csv")).unwrap();
    assert_eq!(csv.lines().count(), 1 + 2 * 2 * 2, "two orders, sizes and states:\n{csv}");
    assert_contains(
        &csv,
        "hdu3094,caterpillar,ordered,50,traversal,recursive,iterative,cold,process,",
    );
    let results = Results::load_file(&directory.path().join("results.json")).unwrap();
    assert!(
        results
            .compilers
            .iter()
            .all(|compiler| compiler.builds != "C++" || compiler.flags == "-O2 -O1")
    );
}
