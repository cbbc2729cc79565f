//! Results files of every format, and criterion's files.

use std::fs;
use std::path::Path;
use std::time::Duration;

use hackenbench::study::results::Results;
use hackenbench::study::results_file::FORMAT;
use serde_json::Value;
use tempfile::tempdir;

use crate::fixtures::{list_samples, render_page};
use crate::support::{STORED, assert_contains, create_command, load_stored_results, run_command};

/// Whether every value of `old` is in `new`, under the same keys.
fn is_subset(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, old)| is_subset(old, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| is_subset(a, b))
        }
        _ => old == new,
    }
}

#[test]
fn results_of_format_1_open_whole() {
    let directory = tempdir().unwrap();
    let text = fs::read_to_string(STORED).unwrap();
    let text = text.replacen(
        r#""verdict":"AC","detail":null"#,
        r#""verdict":"TLE","detail":"stopped""#,
        1,
    );
    fs::write(directory.path().join("old.json"), &text).unwrap();
    let results = Results::load_file(&directory.path().join("old.json")).unwrap();
    let mut original: Value = serde_json::from_str(&text).unwrap();
    original["format"] = FORMAT.into();
    assert!(is_subset(&original, &serde_json::to_value(&results).unwrap()));
    assert_contains(&render_page(&results, "hdu3094.md"), ".md) | over 27 |");
    assert_contains(&render_page(&results, "hdu3094.md"), "## Scaling");
}

#[test]
fn results_of_format_2_open_whole() {
    let path = Path::new("tests/stored/results-format-2.json");
    let results = Results::load_file(path).unwrap();
    let mut original: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    original["format"] = FORMAT.into();
    assert_contains(&render_page(&results, "README.md"), "it supports no conclusion");
    assert_eq!(render_page(&results, "comparisons.csv").lines().count(), 1);
    assert!(is_subset(&original, &serde_json::to_value(&results).unwrap()));
    for problem in ["hdu3094", "uoj266"] {
        assert_contains(&render_page(&results, &format!("{problem}.md")), "C++ baseline");
    }
}

#[test]
fn a_results_file_with_a_byte_order_mark_opens() {
    let text = format!("\u{feff}{}", fs::read_to_string(STORED).unwrap());
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for json in [text.into_bytes(), utf16] {
        assert!(Results::parse_json(&json, Path::new(STORED)).unwrap() == load_stored_results());
    }
}

#[test]
fn a_results_file_above_the_size_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (length, message) in [(64 << 20, "is damaged"), ((64 << 20) + 1, "limit of 64 MiB")] {
        file.as_file().set_len(length).unwrap();
        assert_contains(&Results::load_file(file.path()).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_damaged_or_newer_file_gets_a_clear_message() {
    let (text, directory) = (fs::read_to_string(STORED).unwrap(), tempdir().unwrap());
    let mut incomplete = load_stored_results();
    list_samples(&mut incomplete.problems[0].entries[0])[0].wall_us.clear();
    for (contents, message) in [
        (&text[..text.len() / 2], "is damaged"),
        ("[]", "is damaged"),
        (&serde_json::to_string(&incomplete).unwrap(), "measurements are missing"),
        (r#"{"format": 4}"#, "upgrade hackenbench"),
    ] {
        fs::write(directory.path().join("new.json"), contents).unwrap();
        let run = run_command(
            create_command(&format!("compare {STORED}")).arg(directory.path().join("new.json")),
        );
        assert_eq!(run.code, Some(1));
        assert_contains(&run.err, message);
    }
    assert_contains(
        &run_command(&mut create_command(&format!("compare {STORED} {STORED}"))).out,
        "No change",
    );
}

#[test]
fn criterions_files_are_read_as_it_writes_them() {
    let directory = tempdir().unwrap();
    let instant = Duration::from_millis(1);
    let criterion =
        criterion::Criterion::default().output_directory(directory.path()).without_plots();
    let mut criterion =
        criterion.warm_up_time(instant).measurement_time(instant).sample_size(10).nresamples(1001);
    let id = criterion::BenchmarkId::new("whole-simd", "ordered-chain");
    criterion.benchmark_group("hdu3094").bench_function(id, |bencher| {
        bencher.iter_custom(|iterations| {
            // Warming up goes by the real clock.
            std::thread::sleep(instant);
            Duration::from_nanos(250_000 * iterations)
        });
    });
    let read = hackenbench::study::criterion::read_median(
        directory.path(),
        ["hdu3094", "whole-simd", "ordered-chain"],
    );
    assert_eq!(read.unwrap(), [250_000.0; 3]);
}
