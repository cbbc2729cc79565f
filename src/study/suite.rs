//! Runs a plan. Noise comes in bursts, so each round passes over every problem and input, which puts
//! the repeats of one program minutes apart.

use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;

use crate::judge::input_file::InputFile;
use crate::judge::verdict::{Test, Verdict};
use crate::problem::Problem;
use crate::process::limits::Limits;
use crate::process::runner::Runner;
use crate::study::counts::has_valgrind;
use crate::study::machine::describe_machine;
use crate::study::plan::Plan;
use crate::study::problem_benchmark::{InputRunState, ProblemBenchmark};
use crate::study::programs::{
    BenchmarkProgram, ProgramFactory, deduplicate_names, format_file_label,
};
use crate::study::results::{ProblemResults, Results, Role, Scope};
use crate::study::results_file::FORMAT;
use crate::study::schedule::{
    DEADLINE, MIN_PILOT_ROUNDS, QUICK_DEADLINE, TURN_LENGTH, get_time_fraction, is_headline_input,
};
use crate::system::progress::Progress;
use crate::variant::parts::Reader;

/// A plan with all its programs built.
pub struct BenchmarkSuite<'a> {
    plan: &'a Plan,
    runner: &'a Runner,
    factory: ProgramFactory<'a>,
    benchmarks: Vec<ProblemBenchmark>,
}

impl<'a> BenchmarkSuite<'a> {
    /// Checks all that `plan` asks for, and then builds every program.
    pub fn build_programs(plan: &'a Plan, runner: &'a Runner) -> anyhow::Result<Self> {
        let options = &plan.options;
        let mut benchmarks = Vec::new();
        let mut variant_lists = Vec::new();
        for &problem in &plan.problems {
            let limits = plan.get_limits(problem, runner);
            runner.check_limits(limits)?;
            let mut files = Vec::new();
            for path in &options.inputs {
                files.push((
                    format_file_label(path, &options.inputs),
                    InputFile::from_path(problem, path)?.text,
                ));
            }
            variant_lists.push(plan.list_variants(problem)?);
            let workloads = plan.list_ranked_workloads(problem)?;
            benchmarks.push(ProblemBenchmark {
                problem,
                limits,
                programs: Vec::new(),
                workloads,
                files,
            });
        }

        let factory = ProgramFactory::new(runner, options.flags.as_deref().unwrap_or_default())?;
        let progress = Progress::new(
            "compiling",
            variant_lists.iter().map(|variants| variants.len() as u64 + 1).sum(),
        );
        let mut rivals = Vec::new();
        for path in &plan.rivals {
            let rival = factory.build_rival(&format_file_label(path, &plan.rivals), path)?;
            rivals.push((find_rival_problems(plan, runner, &rival)?, rival));
        }
        let variant_files = options.list_variant_files();
        for (ProblemBenchmark { problem, programs, .. }, variants) in
            benchmarks.iter_mut().zip(variant_lists)
        {
            progress.set_message(problem.id);
            let build_file = |path: &PathBuf| {
                let reader = options.reader.unwrap_or(Reader::Simd);
                factory.build_custom_variant(
                    *problem,
                    &format_file_label(path, &variant_files),
                    path,
                    reader,
                )
            };
            let (built_in, custom) = rayon::join(
                || factory.build_variants(*problem, &variants),
                || variant_files.iter().map(build_file).collect::<anyhow::Result<Vec<_>>>(),
            );
            *programs = [built_in?, custom?].concat();
            for (rival_problems, rival) in &rivals {
                if rival_problems.contains(problem) {
                    programs.push(rival.clone());
                }
            }
            deduplicate_names(programs);
            progress.add_progress(variants.len() as u64 + 1);
        }
        Ok(Self { plan, runner, factory, benchmarks })
    }

    /// Measures everything. `after_round` is called between rounds, for a harness that takes turns.
    pub fn run_benchmarks(
        self,
        mut after_round: impl FnMut() -> anyhow::Result<()>,
    ) -> anyhow::Result<Results> {
        let progress = Progress::new("generating the inputs", self.benchmarks.len() as u64);
        let mut inputs = Vec::new();
        for benchmark in &self.benchmarks {
            progress.set_message(benchmark.problem.id);
            inputs.push(benchmark.create_inputs(self.plan, self.runner)?);
            progress.add_progress(1);
        }
        drop(progress);

        for round in 1..=MIN_PILOT_ROUNDS {
            let title = format!("round {round} of {MIN_PILOT_ROUNDS}");
            let progress =
                Progress::new(&title, inputs.iter().flatten().map(estimate_round_cost).sum());
            self.run_turns(&mut inputs, &progress)?;
            drop(progress);
            if round == MIN_PILOT_ROUNDS {
                self.add_unlimited_inputs(&mut inputs)?;
            }
            after_round()?;
        }
        let progress = Progress::new("more rounds, where the outcome is open", 1);
        while inputs.iter().flatten().any(|input| input.benchmark.is_active()) {
            // Most inputs that are still open need about three more rounds.
            progress.set_remaining_work(
                3 * inputs.iter().flatten().map(estimate_round_cost).sum::<u64>(),
            );
            self.run_turns(&mut inputs, &progress)?;
        }
        drop(progress);

        let progress = Progress::new("counting", self.benchmarks.len() as u64);
        let mut problems = Vec::new();
        for (benchmark, inputs) in self.benchmarks.iter().zip(inputs) {
            progress.set_message(benchmark.problem.id);
            problems.push(benchmark.collect_results(self.plan, self.runner, inputs)?);
            progress.add_progress(1);
        }
        Ok(Results {
            format: FORMAT,
            scope: self.plan.get_scope(),
            command: self.plan.command.clone(),
            started: format!("{:.0}", self.plan.started),
            seconds: self.get_elapsed_time().as_secs(),
            commit: env!("HACKENBENCH_COMMIT").into(),
            machine: describe_machine(),
            notes: self.list_notes(&problems)?,
            compilers: self.factory.compilers,
            problems,
        })
    }

    /// Gives each active input a turn of one round or more.
    fn run_turns(
        &self,
        inputs: &mut [Vec<InputRunState>],
        progress: &Progress,
    ) -> anyhow::Result<()> {
        let deadline = if self.plan.is_quick { QUICK_DEADLINE } else { DEADLINE };
        let turn_length = TURN_LENGTH.mul_f64(get_time_fraction(self.plan.is_quick));
        for (benchmark, inputs) in self.benchmarks.iter().zip(inputs) {
            let entries = benchmark.list_entries();
            for input in inputs.iter_mut().filter(|input| input.benchmark.is_active()) {
                progress.set_message(&format!("{}, {}", benchmark.problem, input.metadata));
                let cost = estimate_round_cost(input);
                // A cheap input takes several rounds in a turn, so that it never waits for the expensive ones.
                let is_exempt = !self.plan.is_quick
                    && input.metadata.get_workload().is_some_and(is_headline_input);
                let turn_end = input.benchmark.elapsed + turn_length;
                while input.benchmark.is_active() && input.benchmark.elapsed < turn_end {
                    if input.benchmark.round_count >= MIN_PILOT_ROUNDS
                        && self.get_elapsed_time() > deadline
                        && !is_exempt
                    {
                        input.benchmark.deactivate_programs();
                        break;
                    }
                    input.benchmark.run_round(self.runner)?;
                    input.schedule.update_active_programs(
                        &mut input.benchmark,
                        input.metadata.get_workload(),
                        &entries,
                        self.plan.is_quick,
                    );
                }
                progress.add_progress(cost);
            }
        }
        Ok(())
    }

    fn add_unlimited_inputs(&self, inputs: &mut [Vec<InputRunState>]) -> anyhow::Result<()> {
        for (benchmark, inputs) in self.benchmarks.iter().zip(inputs) {
            for index in 0..inputs.len() {
                inputs.extend(benchmark.create_unlimited_input(self.runner, &inputs[index])?);
            }
        }
        Ok(())
    }

    fn get_elapsed_time(&self) -> Duration {
        Timestamp::now().duration_since(self.plan.started).unsigned_abs()
    }

    fn list_notes(&self, problems: &[ProblemResults]) -> anyhow::Result<Vec<String>> {
        let mut notes = Vec::new();
        if !self.factory.has_cpp_compiler {
            notes.push("There is no C++ compiler on the PATH, so the baselines and the C++ exports are left out.".into());
        }
        if self.plan.get_scope() >= Scope::Partial && !has_valgrind(self.runner)? {
            notes.push("With valgrind installed, the report also counts instructions, cache misses and mispredictions.".into());
        }
        for results in problems {
            let baseline = results.entries.iter().find(|entry| entry.role == Role::Baseline);
            if baseline.is_some_and(|entry| entry.samples.contains(&None)) {
                notes.push(format!(
                    "{}: the C++ baseline is not applicable above the statement's size, which its arrays are fixed to.",
                    results.problem
                ));
            }
        }
        Ok(notes)
    }
}

/// In bytes read. Starting a process costs about as much as a megabyte.
fn estimate_round_cost(input: &InputRunState) -> u64 {
    let active_count = input.benchmark.programs.iter().filter(|program| program.is_active).count();
    (input.metadata.bytes + 1_000_000) * active_count as u64
}

/// A rival runs on the problems whose examples it passes, or on all if it passes none.
fn find_rival_problems(
    plan: &Plan,
    runner: &Runner,
    rival: &BenchmarkProgram,
) -> anyhow::Result<Vec<Problem>> {
    let Some(executable) = &rival.executable else { return Ok(plan.problems.clone()) };
    let mut passed = Vec::new();
    for &problem in &plan.problems {
        let example = Test::new(runner, problem, problem.example[0].as_bytes())?;
        if example.run_once(runner, executable, Limits::for_study(problem))?.verdict
            == Verdict::Accepted
        {
            passed.push(problem);
        }
    }
    Ok(if passed.is_empty() { plan.problems.clone() } else { passed })
}
