//! `cargo bench --bench interfaces`: the commands and the library, from three lines to 10^8 vertices.

use std::fmt::Write as _;
use std::fs::File;
use std::hint::black_box;
use std::io::{BufWriter, Write as _};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use hackenbench::export::export_fast_cpp;
use hackenbench::judge::verdict::Test;
use hackenbench::process::compile::{compile_export, compile_trusted};
use hackenbench::process::limits::Limits;
use hackenbench::process::runner::{Program, Runner};
use hackenbench::study::machine::describe_machine;
use hackenbench::study::results::Clock;
use hackenbench::study::sampling::{ProgramSamples, WorkloadBenchmark};
use hackenbench::study::statistics::Interval;
use hackenbench::system::files::write_atomically;
use hackenbench::system::units::{Kib, format_significant};
use hackenbench::workload::Order::{self, Ordered, Shuffled};
use hackenbench::workload::Workload;
use hackenbench::workload::layout::{EdgeOrder, LabelOrder, Layout, RootMode};
use hackenbench::workload::shape::Shape::{
    self, Binary, Caterpillar, Chain, Cycle, Hanging, Random, Sparse, Star, Tall,
};
use hackenbench::{Class, Hackenbush, Hackendot, Problem};
use tempfile::NamedTempFile;

const BINARY: &str = env!("CARGO_BIN_EXE_hackenbench");
const HDU: Problem = Problem::HDU3094;
const UOJ: Problem = Problem::UOJ266;
const IPSC: Problem = Problem::IPSC2003G;
/// One problem for each class of graph.
const PROBLEM_OF_EACH_CLASS: [Problem; 3] = [HDU, UOJ, IPSC];
/// Each but the first changes the labels or the edges of a graph as it was generated.
const LAYOUTS: [(&str, Layout); 8] = {
    let base = Layout::IDENTITY;
    let relabelled = Layout { labels: LabelOrder::Shuffled, ..base };
    [
        ("ordered", base),
        ("shuffled edges", Layout { edges: EdgeOrder::Shuffled, flips_ends: true, ..base }),
        ("reversed labels", Layout { labels: LabelOrder::Reversed, ..base }),
        ("rotated labels", Layout { roots: RootMode::Rotate, ..base }),
        (
            "labels shuffled in blocks",
            Layout { labels: LabelOrder::ShuffledInBlocks, stride: 64, ..base },
        ),
        ("shuffled labels", relabelled),
        ("shuffled labels, sorted edges", Layout { edges: EdgeOrder::Sorted, ..relabelled }),
        ("shuffled labels and edges", Layout { is_balanced: false, ..Layout::SHUFFLED }),
    ]
};

struct InterfaceBenchmark {
    runner: Runner,
    page: String,
}

/// One program's wall times in milliseconds, and its peak memory.
struct Measurement {
    times: Vec<f64>,
    peak: Kib,
}

impl Measurement {
    fn get_time(&self) -> Interval {
        Interval::from_samples(&self.times)
    }

    fn format_speedup(&self, other: &Self) -> String {
        Interval::from_paired_rounds(&other.times, &self.times).format_ratio()
    }

    /// Three cells: this time, the other's, and the other's over this.
    fn format_comparison(&self, other: &Self) -> String {
        format!("{} | {} | {}", self.get_time(), other.get_time(), self.format_speedup(other))
    }
}

fn main() -> Result<()> {
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let page = format!(
        "# Interfaces\n\nFrom `cargo bench --bench interfaces` at commit {}, on {}.\n\
         Times are geometric means of wall milliseconds, with 95% confidence intervals. \
         The programs in one row ran in paired rounds.\n",
        env!("HACKENBENCH_COMMIT"),
        describe_machine(),
    );
    let mut benchmark = InterfaceBenchmark { runner: Runner::new(BINARY.into())?, page };
    benchmark.compare_solve_with_export()?;
    benchmark.compare_export_with_baseline()?;
    benchmark.compare_layouts(HDU, 20)?;
    benchmark.compare_layouts(UOJ, 2)?;
    benchmark.measure_library_calls()?;
    benchmark.measure_moves()?;
    benchmark.measure_generator()?;
    benchmark.measure_tiny_cases()?;
    benchmark.measure_large_cases()?;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("reports/interfaces.md");
    write_atomically(&path, benchmark.page.as_bytes())
}

fn create_command(arguments: &str) -> Program {
    Program([BINARY].into_iter().chain(arguments.split(' ')).map(Into::into).collect())
}

/// Runs `program` as the `"$@"` of a shell script.
fn wrap_in_shell(script: &str, program: &Program) -> Program {
    Program([&["sh", "-c", script, "sh"].map(Into::into), &program.0[..]].concat())
}

fn create_workload(
    problem: Problem,
    shape: Shape,
    order: Order,
    vertices: u32,
    cases: u32,
) -> Workload {
    Workload { problem, shape, order, vertices, cases, seed: 1000 }
}

fn create_full_workload(problem: Problem, shape: Shape, order: Order) -> Workload {
    create_workload(
        problem,
        shape,
        order,
        problem.statement.max_vertices,
        problem.statement.max_cases,
    )
}

fn time_call<T>(call: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(call());
    started.elapsed().as_secs_f64() * 1e3
}

impl InterfaceBenchmark {
    fn compare_solve_with_export(&mut self) -> Result<()> {
        let columns = "Input | Export | `solve` | Ratio | Export, piped | `solve`, piped | Ratio";
        self.start_table("`solve` against the exported file, at full size", columns)?;
        for problem in PROBLEM_OF_EACH_CLASS {
            let export = compile_export(&self.runner, problem, problem.pick())?;
            let solve = create_command(&format!("solve {problem}"));
            let piped = [&export, &solve].map(|program| wrap_in_shell("cat | \"$@\"", program));
            for shape in [Star, Random] {
                let input = self.write_input(create_full_workload(problem, shape, Shuffled))?;
                let [export, solve, piped_export, piped_solve] =
                    self.measure_programs([&export, &solve, &piped[0], &piped[1]], input, 15)?;
                self.add_row(format!(
                    "{problem} {shape} | {} | {}",
                    export.format_comparison(&solve),
                    piped_export.format_comparison(&piped_solve)
                ))?;
            }
        }
        Ok(())
    }

    fn compare_export_with_baseline(&mut self) -> Result<()> {
        self.start_table(
            "The default exports against the C++ baseline, off the study's workloads",
            "Input | Rust | Baseline | Speedup | C++ | Speedup",
        )?;
        for &problem in Problem::ALL {
            let [baseline, export, cpp_export] = self.compile_baseline_and_exports(problem)?;
            let mut inputs = vec![(
                "one edge".to_owned(),
                create_workload(problem, Chain, Ordered, 2, 1).generate_input(),
                301,
            )];
            if PROBLEM_OF_EACH_CLASS.contains(&problem) {
                for (shape, order) in [(Star, Ordered), (Chain, Shuffled)] {
                    let workload = create_full_workload(problem, shape, order);
                    let text = String::from_utf8(workload.generate_input())?.replace('\n', "\r\n");
                    inputs.push((format!("{workload} with CRLF"), text.into_bytes(), 7));
                }
            }
            for (name, text, round_count) in inputs {
                let [export, cpp_export, baseline] = self.measure_programs(
                    [&export, &cpp_export, &baseline],
                    self.runner.create_file(&text)?,
                    round_count,
                )?;
                self.add_row(format!(
                    "{problem}, {name} | {} | {} | {}",
                    export.format_comparison(&baseline),
                    cpp_export.get_time(),
                    cpp_export.format_speedup(&baseline)
                ))?;
            }
        }
        Ok(())
    }

    /// Reading alone bounds the speedup of any solver.
    fn compare_layouts(&mut self, problem: Problem, case_count: u32) -> Result<()> {
        self.start_table(
            &format!("Speedup over the baseline by layout: {problem}, {case_count} cases of 10^5 vertices"),
            "Mean and range over chain, caterpillar, binary, random and star | Rust | C++ | Reading only",
        )?;
        let [baseline, rust, cpp] = self.compile_baseline_and_exports(problem)?;
        let reader_source = include_str!("baselines/read_only.rs");
        let reader = compile_trusted(&self.runner, &[("main.rs", reader_source)], &[])?;
        // For each input, the three programs' speedups.
        let mut speedups = Vec::new();
        for (name, layout) in LAYOUTS {
            let first_index = speedups.len();
            for shape in [Chain, Caterpillar, Binary, Random, Star] {
                let workload =
                    create_workload(problem, shape, Order::Custom(layout), 100_000, case_count);
                let input = self.write_input(workload)?;
                let [baseline, others @ ..] =
                    self.measure_programs([&baseline, &rust, &cpp, &reader], input, 11)?;
                speedups.push(
                    others.map(|other| {
                        Interval::from_paired_rounds(&baseline.times, &other.times).mean
                    }),
                );
            }
            self.add_range_row(name, &speedups[first_index..])?;
        }
        self.add_range_row("**all**", &speedups)
    }

    fn add_range_row(&mut self, name: &str, speedups: &[[f64; 3]]) -> Result<()> {
        let mut cells = name.to_owned();
        for column in 0..3 {
            let values = Vec::from_iter(speedups.iter().map(|row| row[column]));
            let range = Interval::from_range(&values).context("the row has no inputs")?;
            write!(cells, " | {}", range.format_ratio())?;
        }
        self.add_row(cells)
    }

    fn measure_library_calls(&mut self) -> Result<()> {
        self.start_table(
            "A library call against a solver that reuses its buffers",
            "Shuffled input | Reused solver | Library | Ratio",
        )?;
        for (problem, shape) in [(HDU, Random), (UOJ, Random), (IPSC, Sparse)] {
            for vertices in [10, 100_000, 1_000_000] {
                let workload = create_workload(problem, shape, Shuffled, vertices, 1);
                let graph = workload
                    .generate_cases()
                    .flatten()
                    .next()
                    .context("the workload has no graph")?;
                // A tiny graph is solved many times over, so that the clock can resolve it.
                let repeat_count = (100_000 / vertices).max(1);
                let mut solver = problem.pick().solver();
                let [mut reused, mut library] =
                    [(); 2].map(|()| Measurement { times: Vec::new(), peak: Kib(0) });
                for _ in 0..41 {
                    reused.times.push(time_call(|| {
                        (0..repeat_count).all(|_| solver.solve(graph.size(), &graph.edges).is_ok())
                    }));
                    library.times.push(time_call(|| {
                        (0..repeat_count).all(|_| match problem.game.class {
                            Class::Forest => {
                                black_box(Hackendot::new(graph.vertices, &graph.edges)).is_ok()
                            }
                            _ => black_box(Hackenbush::new(graph.vertices, &graph.edges)).is_ok(),
                        })
                    }));
                }
                self.add_row(format!(
                    "{problem} {shape}, {repeat_count} of {vertices} vertices | {}",
                    reused.format_comparison(&library)
                ))?;
            }
        }
        Ok(())
    }

    fn measure_moves(&mut self) -> Result<()> {
        self.start_table(
            "`--moves` on 10^6 vertices",
            "Input | `solve` | `solve --moves` | Ratio",
        )?;
        // One vertex fewer in Hackendot, so that its two trees do not cancel.
        for (problem, vertices) in [(HDU, 1_000_000), (UOJ, 999_999)] {
            let commands =
                ["", " --moves"].map(|flag| create_command(&format!("solve {problem}{flag}")));
            for shape in [Chain, Star, Random] {
                for order in [Ordered, Shuffled] {
                    let workload = create_workload(problem, shape, order, vertices, 1);
                    let [winner, moves] = self.measure_programs(
                        commands.each_ref(),
                        self.write_input(workload)?,
                        11,
                    )?;
                    self.add_row(format!(
                        "{problem} {workload} | {}",
                        winner.format_comparison(&moves)
                    ))?;
                }
            }
        }
        Ok(())
    }

    fn measure_generator(&mut self) -> Result<()> {
        self.start_table("`gen`", "Shuffled input | MB | Time | MB/s")?;
        for (problem, shape) in
            [(HDU, Star), (HDU, Tall), (UOJ, Random), (Problem::POJ3710, Hanging), (IPSC, Sparse)]
        {
            let workload = create_full_workload(problem, shape, Shuffled);
            let command = create_command(&format!(
                "gen {problem} {shape} --cases {} --seed {}",
                workload.cases, workload.seed
            ));
            let command = wrap_in_shell("exec \"$@\" >/dev/null", &command);
            let [measurement] =
                self.measure_programs([&command], self.runner.create_file(b"")?, 7)?;
            let time = measurement.get_time();
            let megabytes = workload.generate_input().len() as f64 / 1e6;
            self.add_row(format!(
                "{problem} {shape} | {megabytes:.1} | {time} | {:.0}",
                megabytes / time.mean * 1e3
            ))?;
        }
        Ok(())
    }

    fn measure_tiny_cases(&mut self) -> Result<()> {
        self.start_table(
            "`solve` on many tiny cases, all shuffled random trees",
            "Input | Time | ns a byte | Peak",
        )?;
        for problem in PROBLEM_OF_EACH_CLASS {
            let generate_cases = |vertices, count| {
                Vec::from_iter(
                    create_workload(problem, Random, Shuffled, vertices, count).generate_cases(),
                )
            };
            let tiny_cases = generate_cases(5, 1_000_000);
            for (name, cases) in [
                ("20 of 10^5 vertices", generate_cases(100_000, 20)),
                ("10^6 of 5", tiny_cases.clone()),
                (
                    "one of 3·10^6, then 10^6 of 5",
                    [generate_cases(3_000_000, 1), tiny_cases].concat(),
                ),
            ] {
                let text = problem.format().format_cases(&cases);
                let solve = create_command(&format!("solve {problem}"));
                let [measurement] =
                    self.measure_programs([&solve], self.runner.create_file(&text)?, 5)?;
                let time = measurement.get_time();
                let time_per_byte = format_significant(time.mean * 1e6 / text.len() as f64);
                self.add_row(format!(
                    "{problem}, {name} | {time} | {time_per_byte} | {}",
                    measurement.peak
                ))?;
            }
        }
        Ok(())
    }

    fn measure_large_cases(&mut self) -> Result<()> {
        self.start_table(
            "`solve` on one large case",
            "Shuffled input | Time | ns a vertex | Peak | Bytes a vertex, above an idle run",
        )?;
        for (problem, shape) in
            [(HDU, Chain), (HDU, Random), (UOJ, Chain), (UOJ, Random), (IPSC, Cycle)]
        {
            let solve = create_command(&format!("solve {problem}"));
            let measure_size = |benchmark: &Self, vertices| {
                benchmark.measure_programs(
                    [&solve],
                    benchmark
                        .write_input(create_workload(problem, shape, Shuffled, vertices, 1))?,
                    3,
                )
            };
            let [idle] = measure_size(self, 2)?;
            for power in 5..=8 {
                let vertices = 10u32.pow(power);
                let [measurement] = measure_size(self, vertices)?;
                let time = measurement.get_time();
                let [nanoseconds, bytes] = [
                    time.mean * 1e6,
                    measurement.peak.as_bytes().saturating_sub(idle.peak.as_bytes()) as f64,
                ]
                .map(|total| format_significant(total / f64::from(vertices)));
                self.add_row(format!(
                    "{problem} {shape}, 10^{power} | {time} | {nanoseconds} | {} | {bytes}",
                    measurement.peak
                ))?;
            }
        }
        Ok(())
    }

    /// Returns the C++ baseline, the default Rust export and the fast C++ file.
    fn compile_baseline_and_exports(&self, problem: Problem) -> Result<[Program; 3]> {
        Ok([
            compile_trusted(&self.runner, problem.baseline, &[])?,
            compile_export(&self.runner, problem, problem.pick())?,
            compile_trusted(&self.runner, &[("main.cpp", &export_fast_cpp(problem)?)], &[])?,
        ])
    }

    fn write_input(&self, workload: Workload) -> Result<NamedTempFile> {
        let file = self.runner.create_file(b"")?;
        let mut output = BufWriter::with_capacity(8 << 20, File::create(&file)?);
        workload.write_input(&mut output)?;
        output.flush()?;
        // So that no write-back runs during the measuring.
        output.get_ref().sync_all()?;
        Ok(file)
    }

    fn measure_programs<const N: usize>(
        &self,
        programs: [&Program; N],
        input: NamedTempFile,
        round_count: usize,
    ) -> Result<[Measurement; N]> {
        let limits = Limits {
            memory: Kib::from_mib(8192),
            stack: Limits::MEMORY_BUDGET,
            ..Limits::UNRESTRICTED
        };
        let samples =
            programs.iter().map(|program| ProgramSamples::new(0, program, false)).collect();
        let mut benchmark =
            WorkloadBenchmark::new(Test { input, expected: String::new() }, limits, samples);
        for _ in 0..round_count {
            benchmark.run_round(&self.runner)?;
        }
        let measurements =
            benchmark.programs.iter().filter_map(|ProgramSamples { samples, .. }| {
                Some(Measurement {
                    times: samples.list_passed_times(Clock::Wall)?,
                    peak: samples.get_peak(),
                })
            });
        Vec::from_iter(measurements)
            .try_into()
            .ok()
            .with_context(|| format!("one of {programs:?} failed"))
    }

    fn start_table(&mut self, title: &str, columns: &str) -> Result<()> {
        hackenbench::say!("\n{title}");
        let alignments = "--:|".repeat(columns.matches('|').count());
        Ok(write!(self.page, "\n## {title}\n\n| {columns} |\n|---|{alignments}\n")?)
    }

    fn add_row(&mut self, cells: String) -> Result<()> {
        hackenbench::say!("  {cells}");
        Ok(writeln!(self.page, "| {cells} |")?)
    }
}
