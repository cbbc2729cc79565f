//! The exported C++ files, on each of their code paths and with each compiler that a judge may use.
//!
//! The ignored tests need the Debian packages `clang`, `g++-multilib`, `g++-mingw-w64`, `wine`,
//! `wine64` and `wine32:i386` (after `dpkg --add-architecture i386`). Run them with
//! `cargo test --test suite cpp_portability -- --ignored`.

use std::path::Path;

use assert_cmd::Command;
use hackenbench::Problem;
use hackenbench::answer::{AnswerKind, SolveJob};
use hackenbench::export::rust::compaction::count_submitted_bytes;
use hackenbench::judge::mutation::create_random_workload;
use hackenbench::workload::random::Random;
use hackenbench::workload::shape::Shape;
use hackenbench::workload::{Order, Workload};
use tempfile::tempdir;

use crate::cpp::{compile_cpp, compile_cpp_with};
use crate::exports::assert_encodings_are_never_misread;
use crate::support::{assert_contains, create_command, run_command};

/// The flags that select each code path of the fast file.
const CODE_PATHS: [&str; 3] = ["-O2", "-O2 -DHAS_SIMD=0", "-O0"];

struct TestInput {
    name: String,
    text: String,
    expected: String,
}

/// Returns the fast file and the short file.
fn export_files(problem: Problem) -> [String; 2] {
    ["", "--variant short"].map(|variant| {
        let run =
            run_command(&mut create_command(&format!("export {problem} --lang cpp {variant}")));
        assert_eq!(run.code, Some(0), "{}", run.err);
        run.out
    })
}

fn create_input(workload: Workload) -> TestInput {
    let Workload { problem, .. } = workload;
    let text = workload.generate_input();
    let job =
        SolveJob { problem, variant: problem.get_reference_variant(), answer: AnswerKind::Winner };
    let expected = job.format_answers(&text).unwrap();
    TestInput { name: workload.to_string(), text: String::from_utf8(text).unwrap(), expected }
}

/// Returns an input of several blocks. Its cases are small and balanced, so that one misread
/// number is likely to change an answer.
fn create_multiblock_input(problem: Problem) -> TestInput {
    let limits = Workload::at_limits(problem, Shape::Tall, Order::Shuffled);
    let vertices = limits.vertices.min(20_000 / problem.statement.max_cases.min(16));
    let cases = problem.statement.max_cases.min(16);
    create_input(Workload { vertices, cases, ..limits })
}

/// Returns every shape in two orders, the longest chains, and one input in several formats.
fn create_inputs(problem: Problem) -> Vec<TestInput> {
    let mut inputs = Vec::new();
    for order in [Order::Ordered, Order::Shuffled] {
        inputs.push(create_input(Workload::at_limits(problem, Shape::Chain, order).take_cases(2)));
        for shape in Shape::list_for(problem) {
            let limits = Workload::at_limits(problem, shape, order).take_cases(4);
            inputs.push(create_input(Workload { vertices: limits.vertices.min(1500), ..limits }));
        }
    }
    let TestInput { text, expected, .. } = create_multiblock_input(problem);
    let mut random = Random::new(3094);
    let mut irregular = String::new();
    for number in text.split_whitespace() {
        irregular +=
            random.choose_item(&["", "", "", "0", "0000", "00000000", "00000000000000000"]);
        irregular += number;
        irregular += random.choose_item(&[" ", "\t", "\r\n", "  \n\n"]);
    }
    let mut formats = vec![
        ("no final newline".to_owned(), text.trim_end().to_owned()),
        ("CRLF".into(), text.replace('\n', "\r\n")),
        ("tabs".into(), text.replace(' ', "\t")),
        ("leading zeros and mixed separators".into(), irregular),
        ("a number longer than a block".into(), "0".repeat(200_000) + &text),
        ("a gap longer than a block".into(), text.replacen('\n', &" ".repeat(200_000), 1)),
    ];
    // Shifts the numbers across each boundary between blocks or strips.
    for offset in 1..8 {
        formats.push((format!("offset {offset}"), " ".repeat(offset) + &text));
    }
    // The last number ends just before, at and just after the end of a block.
    for length in [(1 << 20) - 1, 1 << 20, (1 << 20) + 1] {
        let padding = "\n".repeat(length - text.trim_end().len());
        formats.push((format!("{length} bytes"), padding + text.trim_end()));
    }
    for (name, text) in formats {
        inputs.push(TestInput { name, text, expected: expected.clone() });
    }
    inputs
}

fn assert_answers(command: &mut Command, input: &TestInput, build_name: &str) {
    let run = run_command(command.write_stdin(input.text.clone()));
    let context = format!("{build_name}, {}: {}", input.name, run.err);
    assert_eq!(run.code, Some(0), "{context}");
    assert_eq!(run.out.replace("\r\n", "\n"), input.expected, "{context}");
}

/// Inserts a byte-order mark or a no-break space at each end, around each power of two, and at
/// random offsets, some of which are inside a number.
fn assert_non_ascii_is_never_misread(program: &Path, input: &TestInput, build_name: &str) {
    let length = input.text.len();
    let mut random = Random::new(266);
    let mut offsets = vec![0, 1, length - 1, length];
    offsets.extend((5..=16).flat_map(|exponent| [(1 << exponent) - 1, 1 << exponent]));
    offsets.extend((0..12).map(|_| random.sample_range(0..=length as u32) as usize));
    for offset in offsets {
        let mut text = input.text.clone();
        text.insert(offset.min(length), random.choose_item(&['\u{feff}', '\u{a0}']));
        let run = run_command(Command::new(program).write_stdin(text));
        let context = format!("{build_name}, offset {offset}: {}", run.err);
        if run.code == Some(0) {
            assert_eq!(run.out, input.expected, "{context}");
        } else {
            assert_eq!(run.code, Some(1), "{context}");
            assert!(input.expected.starts_with(&run.out), "{context}");
            assert_contains(&run.err, "ASCII");
        }
    }
}

#[test]
fn every_code_path_matches_library() {
    for &problem in Problem::ALL {
        let [fast, short] = export_files(problem);
        let inputs = create_inputs(problem);
        let multiblock_input = create_multiblock_input(problem);
        let builds = CODE_PATHS.map(|flags| ("fast", &fast, flags));
        for (name, source, flags) in builds.into_iter().chain([("short", &short, "-O2")]) {
            let directory = tempdir().unwrap();
            let program = compile_cpp(directory.path(), source, &format!("-std=c++98 {flags}"));
            let build_name = format!("{problem}, {name}, {flags}");
            for input in &inputs {
                assert_answers(&mut Command::new(&program), input, &build_name);
            }
            assert_encodings_are_never_misread(problem, &program);
            assert_non_ascii_is_never_misread(&program, &multiblock_input, &build_name);
        }
    }
}

/// The graphs are large enough for list ranking, and one process solves them all, so each starts
/// with the buffers of a graph of another size.
#[test]
fn fast_file_computes_grundy_values_on_any_layout() {
    for problem in [Problem::HDU3094, Problem::UOJ266] {
        let mut random = Random::new(23);
        let mut cases = Vec::new();
        for _ in 0..300 {
            let vertices = random.sample_range(3_000..=20_000);
            let workload = create_random_workload(problem, &mut random);
            let shape = random.choose_item(&[Shape::Chain, Shape::Spider, workload.shape]);
            cases.extend(Workload { shape, vertices, cases: 1, ..workload }.generate_cases());
        }
        let text = problem.format().format_cases(&cases);
        let variant = problem.get_reference_variant();
        let job = SolveJob { problem, variant, answer: AnswerKind::Grundy };
        let expected = job.format_answers(&text).unwrap();
        let input = TestInput {
            name: "random layouts".into(),
            text: String::from_utf8(text).unwrap(),
            expected,
        };

        let [fast, _] = export_files(problem);
        let source =
            fast.replace(r#"puts(value != 0 ? "Alice" : "Bob")"#, r#"printf("%u\n", value)"#);
        let directory = tempdir().unwrap();
        let program = compile_cpp(directory.path(), &source, "-O2");
        assert_answers(&mut Command::new(program), &input, &problem.to_string());
    }
}

#[test]
fn files_meet_source_restrictions_of_judges() {
    for &problem in Problem::ALL {
        for source in export_files(problem) {
            assert!(source.is_ascii() && !source.contains("asm"), "{problem}");
            let byte_count = count_submitted_bytes(&source);
            for judge in problem.online_judges {
                let max_bytes = judge.max_source_bytes.unwrap_or(usize::MAX);
                assert!(byte_count <= max_bytes, "{}: {byte_count} bytes", judge.name);
            }
        }
    }
}

/// Builds both files of every problem without warnings, and checks their answers.
fn check_compiler(compiler: &str) {
    for &problem in Problem::ALL {
        let inputs = create_inputs(problem);
        for source in export_files(problem) {
            for flags in [
                "-std=c++98 -m64 -O2",
                "-std=c++98 -m32 -O2",
                "-std=c++98 -m32 -O0",
                "-std=c++20 -m64 -O2",
                "-std=c++20 -m32 -O2",
                "-std=c++20 -m64 -O0",
            ] {
                let directory = tempdir().unwrap();
                let program = compile_cpp_with(compiler, directory.path(), &source, flags);
                for input in &inputs {
                    assert_answers(
                        &mut Command::new(&program),
                        input,
                        &format!("{problem}, {flags}"),
                    );
                }
            }
        }
    }
}

#[test]
#[ignore = "needs g++-multilib"]
fn gcc_builds_each_standard_and_word_size() {
    check_compiler("g++");
}

#[test]
#[ignore = "needs clang and g++-multilib"]
fn clang_builds_each_standard_and_word_size() {
    check_compiler("clang++");
}

fn check_hdu3094_under_wine(compiler: &str) {
    let problem = Problem::HDU3094;
    let mut inputs = vec![create_multiblock_input(problem)];
    for order in [Order::Ordered, Order::Shuffled] {
        inputs.push(create_input(Workload::at_limits(problem, Shape::Chain, order).take_cases(8)));
    }
    for input in &mut inputs {
        input.text = input.text.replace('\n', "\r\n");
    }
    // Wine takes seconds to create its configuration directory, so later runs reuse it.
    let wine_prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine");
    for source in export_files(problem) {
        for flags in ["-static -O2", "-static -O0"] {
            let directory = tempdir().unwrap();
            let program = compile_cpp_with(compiler, directory.path(), &source, flags);
            let mut wine = Command::new("wine");
            wine.arg(program).env("WINEPREFIX", &wine_prefix).env("WINEDEBUG", "-all");
            for input in &inputs {
                assert_answers(&mut wine, input, &format!("{compiler} {flags}"));
            }
        }
    }
}

#[test]
#[ignore = "needs g++-mingw-w64, wine, wine64 and wine32:i386"]
fn hdu3094_runs_on_windows() {
    check_hdu3094_under_wine("x86_64-w64-mingw32-g++");
    check_hdu3094_under_wine("i686-w64-mingw32-g++");
}
