//! Output directories: `study`, `report` and `tests` overwrite and delete nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, thread};

use hackenbench::Problem;
use hackenbench::report::store::save_run;
use hackenbench::study::results::Results;
use tempfile::tempdir;

use crate::support::{STORED, assert_contains, create_command, load_stored_results, run_command};

/// The contents of every file in a directory tree, by relative path.
type Snapshot = BTreeMap<PathBuf, Vec<u8>>;

fn take_snapshot(directory: &Path) -> Snapshot {
    let mut snapshot = Snapshot::new();
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        let name = Path::new(path.file_name().unwrap());
        if path.is_dir() {
            let files = take_snapshot(&path).into_iter();
            snapshot.extend(files.map(|(child, contents)| (name.join(child), contents)));
        } else {
            snapshot.insert(name.into(), fs::read(&path).unwrap());
        }
    }
    snapshot
}

fn write_file(directory: &Path, name: &str, contents: impl AsRef<[u8]>) {
    let path = directory.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn load_results(directory: &Path) -> Results {
    Results::load_file(&directory.join("results.json")).unwrap()
}

fn load_run_with_submissions() -> Results {
    Results::load_file(Path::new("tests/stored/results-format-2.json")).unwrap()
}

fn list_archives(directory: &Path) -> Vec<PathBuf> {
    fs::read_dir(directory.join("archive")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Saves `results` over an earlier run. Afterwards `directory` must hold what a save into an empty
/// directory gives, the files `user_files`, and one archive with every other earlier file.
#[track_caller]
fn assert_save_archives(directory: &Path, results: &Results, user_files: &[&str]) {
    let empty_directory = tempdir().unwrap();
    let mut expected = take_snapshot(&save_run(results, empty_directory.path()).unwrap());
    let before = take_snapshot(directory);
    assert_eq!(save_run(results, directory).unwrap(), directory);

    let [archive] = &list_archives(directory)[..] else { panic!("expected one archive") };
    let archive = archive.strip_prefix(directory).unwrap();
    for (name, contents) in before {
        if user_files.contains(&name.to_str().unwrap()) {
            expected.insert(name, contents);
        } else if expected.get(&name) != Some(&contents) {
            expected.insert(archive.join(name), contents);
        }
    }
    let actual = take_snapshot(directory);
    assert_eq!(Vec::from_iter(actual.keys()), Vec::from_iter(expected.keys()));
    assert!(actual == expected);
}

#[test]
fn an_earlier_run_is_archived_with_its_edits_and_stale_files() {
    let directory = tempdir().unwrap();
    let directory = directory.path();
    save_run(&load_run_with_submissions(), directory).unwrap();
    for (name, original, edited) in [
        ("results.json", "{", r#"{"annotation":"fan off","#),
        ("README.md", "# What to submit", "# See [this](plots/../notes.md) and [that](notes.md)"),
        ("submissions/hdu3094.rs", "//", "// Submitted.\n//"),
        ("method.md", "#", "# An older"),
    ] {
        let text = fs::read_to_string(directory.join(name)).unwrap();
        write_file(directory, name, text.replacen(original, edited, 1));
    }
    let user_files =
        ["notes.md", "plots/mine.svg", "source/main.cpp", "quick/README.md", "hackenbench.sha256"];
    for name in user_files {
        write_file(directory, name, "0123  notes.md\n");
    }
    assert_save_archives(directory, &load_stored_results(), &user_files);
}

#[test]
fn reports_of_earlier_versions_are_archived() {
    let version_1 = [
        ("README.md", "![](plots/hdu3094-shapes.svg)\n- Raw samples, seeds and hashes: \nEdited."),
        ("index.html", "<li>Raw samples, seeds and hashes: </li>"),
        ("plots/hdu3094-shapes.svg", "<svg/>"),
    ];
    let version_2 = [
        ("retired.md", "[Summary](README.md) · [Key](key.md)\n[code](source/src/retired.rs)"),
        ("source/src/retired.rs", ""),
        ("hackenbench.sha256", "0123  key.html\n"),
    ];
    for files in [version_1, version_2] {
        let directory = tempdir().unwrap();
        fs::copy(STORED, directory.path().join("results.json")).unwrap();
        for (name, text) in files {
            write_file(directory.path(), name, text);
        }
        assert_save_archives(directory.path(), &load_run_with_submissions(), &[]);
    }
}

#[test]
fn a_conflicting_user_file_stays_and_the_run_goes_to_a_subdirectory() {
    for name in [
        "README.md",
        "index.html",
        "results.json",
        "results.csv",
        "submissions/hdu3094.rs",
        "plots",
        "archive",
    ] {
        let directory = tempdir().unwrap();
        fs::copy(STORED, directory.path().join("results.json")).unwrap();
        write_file(directory.path(), name, "mine");
        let before = take_snapshot(directory.path());

        let run = run_command(
            create_command("report tests/stored/results-format-2.json --out").arg(directory.path()),
        );
        assert_eq!(run.code, Some(0), "{name}: {}", run.err);
        let subdirectory = Path::new(run.err.split_once("goes to ").expect(name).1.trim_end());
        assert_eq!(subdirectory.parent(), Some(directory.path()));
        assert!(load_results(subdirectory) == load_run_with_submissions());
        fs::remove_dir_all(subdirectory).unwrap();
        assert!(take_snapshot(directory.path()) == before, "{name}");
    }
}

#[test]
fn regenerating_a_report_changes_nothing() {
    let directory = tempdir().unwrap();
    let before = take_snapshot(&save_run(&load_stored_results(), directory.path()).unwrap());
    create_command("report results.json").current_dir(&directory).assert().success();
    assert!(take_snapshot(directory.path()) == before);
}

#[cfg(unix)]
#[test]
fn concurrent_saves_keep_every_run() {
    let directory = tempdir().unwrap();
    let directory = directory.path();
    thread::scope(|scope| {
        for seconds in 0..4 {
            scope.spawn(move || {
                save_run(&Results { seconds, ..load_stored_results() }, directory).unwrap()
            });
        }
    });
    let mut run_directories = list_archives(directory);
    run_directories.push(directory.to_owned());
    let durations = run_directories.iter().map(|path| load_results(path).seconds);
    assert_eq!(BTreeSet::from_iter(durations), BTreeSet::from_iter(0..4));
}

#[cfg(unix)]
#[test]
fn results_from_a_pipe_are_saved_verbatim() {
    let directory = tempdir().unwrap();
    let json = fs::read(STORED).unwrap();
    let mut command = create_command("report /dev/stdin --out");
    command.arg(directory.path()).write_stdin(json.clone()).assert().success();
    assert!(fs::read(directory.path().join("results.json")).unwrap() == json);
}

#[cfg(unix)]
#[test]
fn results_from_a_pipe_require_an_output_directory() {
    // The link keeps the default output directory inside the test's own, should the check fail.
    let directory = tempdir().unwrap();
    std::os::unix::fs::symlink("/dev/stdin", directory.path().join("pipe")).unwrap();
    let json = fs::read(STORED).unwrap();
    let run = run_command(create_command("report pipe").current_dir(&directory).write_stdin(json));
    assert_eq!(run.code, Some(1));
    assert_contains(&run.err, "--out is required");
}

#[test]
fn an_unwritable_directory_is_refused_before_measuring() {
    let directory = tempdir().unwrap();
    write_file(directory.path(), "file", "");
    let run = run_command(
        create_command("study poj3710 --quick --out file/report").current_dir(&directory),
    );
    assert_eq!(run.code, Some(1));
    assert_contains(&run.err, "cannot write to file/report");
    assert!(!run.err.contains("chain"), "{}", run.err);
}

#[test]
fn results_that_cannot_be_saved_go_to_the_temporary_directory() {
    let error = format!(
        "{:#}",
        save_run(&load_stored_results(), Path::new("Cargo.toml/report")).unwrap_err()
    );
    let path = error.split_once("kept in ").unwrap().1.split_once(", for").unwrap().0;
    let kept = Results::load_file(Path::new(path));
    fs::remove_file(path).unwrap();
    assert!(kept.unwrap() == load_stored_results());
}

#[test]
fn the_tests_command_only_adds_missing_files() {
    let directory = tempdir().unwrap();
    let directory = directory.path();
    let write_tests = || run_command(create_command("tests poj3710 --quick --out").arg(directory));
    write_file(directory, "poj3710-999-full.in", "from a larger suite");
    assert_eq!(write_tests().code, Some(0));
    let complete = take_snapshot(directory);
    assert!(complete.contains_key(Path::new("poj3710-999-full.in")));
    for name in complete.keys() {
        assert!(name.extension().is_some_and(|suffix| suffix == "in" || suffix == "out"));
    }
    let example_output = Path::new("poj3710-001-example.out");
    assert_eq!(complete[example_output], Problem::POJ3710.example[1].as_bytes());

    fs::remove_file(directory.join(example_output)).unwrap();
    assert_eq!(write_tests().code, Some(0));
    assert!(take_snapshot(directory) == complete);

    // The missing file precedes the conflicting one, and must not be written either.
    fs::remove_file(directory.join(example_output)).unwrap();
    write_file(directory, "poj3710-002-small.out", "mine");
    let before = take_snapshot(directory);
    let run = write_tests();
    assert_eq!(run.code, Some(1));
    assert_contains(&run.err, "poj3710-002-small.out exists with different contents");
    assert!(take_snapshot(directory) == before);
}
