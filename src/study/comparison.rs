//! The rows of `comparisons.csv`, on which every conclusion of the report rests.

use serde::Serialize;

use crate::study::contrast::{CONTRASTS, Contrast};
use crate::study::results::{Clock, Entry, Phase, ProblemResults, Role, Samples};
use crate::study::state::State;
use crate::study::statistics::Interval;
use crate::workload::shape::Shape;
use crate::workload::{Order, Workload};

/// A level wins only if the whole interval lies beyond this factor on its side.
const WIN_MARGIN: f64 = 1.03;
/// Otherwise the levels tie if the whole interval lies within this distance of 1.
const TIE_TOLERANCE: f64 = 0.10;
/// Criterion and the processes agree if their ratios are within this factor of each other.
pub const MAX_DISAGREEMENT: f64 = 1.2;
/// Above this noise, most differences of interest are inconclusive.
pub const MAX_USEFUL_NOISE: f64 = 0.10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Harness {
    Process,
    Criterion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The index of the faster level.
    Faster(usize),
    Tie,
    Inconclusive,
}

impl Outcome {
    /// `ratio` is the first level's time over the second's.
    pub fn from_ratio(ratio: Interval) -> Self {
        if ratio.low > WIN_MARGIN {
            Self::Faster(1)
        } else if ratio.high < 1.0 / WIN_MARGIN {
            Self::Faster(0)
        } else if ratio.low >= 1.0 - TIE_TOLERANCE && ratio.high <= 1.0 + TIE_TOLERANCE {
            Self::Tie
        } else {
            Self::Inconclusive
        }
    }
}

/// One contrast on one input.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub contrast: &'static Contrast,
    pub entries: [&'a Entry; 2],
    pub workload: Workload,
    pub state: State,
    pub harness: Harness,
    /// The first level's time over the second's.
    pub ratio: Interval,
    /// Each level's time, in milliseconds.
    pub times: [f64; 2],
}

impl Comparison<'_> {
    pub fn get_outcome(&self) -> Outcome {
        Outcome::from_ratio(self.ratio)
    }

    /// The faster level's name, `tie` or `inconclusive`.
    pub fn get_outcome_name(&self) -> &'static str {
        match self.get_outcome() {
            Outcome::Faster(level) => self.contrast.levels[level].name,
            Outcome::Tie => "tie",
            Outcome::Inconclusive => "inconclusive",
        }
    }
}

/// A's time over B's, on one input. `None` if either failed.
pub fn compare_samples(pair: [&Samples; 2], clock: Clock) -> Option<Interval> {
    let [times_a, times_b] = pair.map(|samples| samples.list_passed_times(clock));
    Some(Interval::from_paired_rounds(&times_a?, &times_b?))
}

/// Every comparison that the run's programs and inputs allow.
pub fn compute_comparisons(results: &ProblemResults) -> Vec<Comparison<'_>> {
    CONTRASTS.iter().flat_map(|contrast| compare_levels(contrast, results)).collect()
}

fn compare_levels<'a>(
    contrast: &'static Contrast,
    results: &'a ProblemResults,
) -> Vec<Comparison<'a>> {
    let mut comparisons = Vec::new();
    let Some(pair) = contrast.find_pair(&results.entries).filter(|_| results.has_paired_rounds)
    else {
        return comparisons;
    };
    let entries = pair.map(|index| &results.entries[index]);
    let mut add_row = |workload, state, harness, [times_a, times_b]: [Vec<f64>; 2]| {
        if !times_a.is_empty() && !times_b.is_empty() {
            let ratio = Interval::from_paired_rounds(&times_a, &times_b);
            let times = [times_a, times_b].map(|times| Interval::from_samples(&times).mean);
            comparisons.push(Comparison {
                contrast,
                entries,
                workload,
                state,
                harness,
                ratio,
                times,
            });
        }
    };
    for (workload, samples_a) in results.iter_generated_samples(entries[0]) {
        let (Some(state), Some(samples_b)) =
            (State::from_workload(workload), results.find_samples(entries[1], workload))
        else {
            continue;
        };
        let times = [samples_a, samples_b]
            .map(|samples| samples.list_passed_times(contrast.clock).unwrap_or_default());
        add_row(workload, state, Harness::Process, times);
    }
    if contrast.is_swept_on(results.problem) {
        for workload in results.list_criterion_workloads() {
            let times = entries
                .map(|entry| results.list_criterion_times(&entry.name, Phase::Whole, workload));
            add_row(workload, State::Warm, Harness::Criterion, times);
        }
    }
    comparisons
}

fn has_same_graphs(a: Workload, b: Workload) -> bool {
    (a.shape, a.order, a.vertices) == (b.shape, b.order, b.vertices)
}

/// The typical relative difference between two copies of one program in one round, such as 0.04.
pub fn measure_noise(results: &ProblemResults) -> Option<f64> {
    let (control, original) = results.entries.iter().find_map(|control| {
        let Role::NoiseControl { of } = &control.role else { return None };
        Some((control, results.entries.iter().find(|entry| entry.name == *of)?))
    })?;
    let mut squares = Vec::new();
    for pair in control.samples.iter().zip(&original.samples) {
        if let (Some(samples_a), Some(samples_b)) = pair
            && let Some(times_a) = samples_a.list_passed_times(Clock::Cpu)
            && let Some(times_b) = samples_b.list_passed_times(Clock::Cpu)
        {
            squares.extend(times_a.iter().zip(times_b).map(|(a, b)| (a / b).ln().powi(2)));
        }
    }
    if squares.is_empty() {
        return None;
    }
    Some((squares.iter().sum::<f64>() / squares.len() as f64).sqrt().exp_m1())
}

/// The rows of one contrast on one problem, and what follows from several of them.
pub struct ContrastRows<'a> {
    pub contrast: &'static Contrast,
    pub results: &'a ProblemResults,
    pub rows: Vec<Comparison<'a>>,
}

impl<'a> ContrastRows<'a> {
    /// `None` if `results` has no row for `contrast`.
    pub fn new(contrast: &'static Contrast, results: &'a ProblemResults) -> Option<Self> {
        let rows = compare_levels(contrast, results);
        (!rows.is_empty()).then_some(Self { contrast, results, rows })
    }

    /// The rows on the inputs that rank the programs. Their state is the online judge's.
    pub fn list_ranked_rows(&self) -> Vec<Comparison<'a>> {
        let workloads =
            self.results.workloads.iter().filter_map(|metadata| metadata.get_workload());
        let find_row =
            |workload| self.find_row(workload, State::from_workload(workload)?, Harness::Process);
        workloads.filter_map(find_row).copied().collect()
    }

    /// The ranked rows on chains and stars, or all of them if there are none such.
    pub fn list_headline_rows(&self) -> Vec<Comparison<'a>> {
        let mut rows = self.list_ranked_rows();
        if rows.iter().any(|row| row.workload.is_chain_or_star()) {
            rows.retain(|row| row.workload.is_chain_or_star());
        }
        rows
    }

    /// The row on each level's slowest ranked workload: one row if that is the same for both.
    pub fn list_worst_rows(&self) -> Vec<Comparison<'a>> {
        let ranked = self.list_ranked_rows();
        let find_worst = |level: usize| {
            ranked.iter().max_by(|a, b| a.times[level].total_cmp(&b.times[level])).copied()
        };
        let mut rows = Vec::from_iter([0, 1].into_iter().filter_map(find_worst));
        rows.dedup_by_key(|row| row.workload);
        rows
    }

    /// The row with `workload`'s shape, order and size.
    pub fn find_row(
        &self,
        workload: Workload,
        state: State,
        harness: Harness,
    ) -> Option<&Comparison<'a>> {
        self.rows.iter().find(|row| {
            has_same_graphs(row.workload, workload) && (row.state, row.harness) == (state, harness)
        })
    }

    /// The processes' rows on shuffled inputs of `shape`, by ascending size.
    pub fn list_sweep_rows(&self, shape: Shape, state: State) -> Vec<Comparison<'a>> {
        let key = (shape, Order::Shuffled, state, Harness::Process);
        let mut rows = self.rows.clone();
        rows.retain(|row| (row.workload.shape, row.workload.order, row.state, row.harness) == key);
        rows.sort_by_key(|row| row.workload.vertices);
        rows
    }

    /// The outcome on shuffled chains and stars of one size together: a level is faster if it wins on
    /// one and does not lose on the other. `None` if there is no such row.
    pub fn combine_outcomes(&self, vertices: u32, state: State) -> Option<Outcome> {
        let rows =
            [Shape::Chain, Shape::Star].map(|shape| self.list_sweep_rows(shape, state)).concat();
        let sized = rows.iter().filter(|row| row.workload.vertices == vertices);
        sized.map(Comparison::get_outcome).reduce(|first, second| match (first, second) {
            _ if first == second => first,
            (Outcome::Faster(_), Outcome::Faster(_)) => Outcome::Inconclusive,
            (winner @ Outcome::Faster(_), _) | (_, winner @ Outcome::Faster(_)) => winner,
            _ => Outcome::Inconclusive,
        })
    }

    /// The processes' warm ratio over criterion's, or its reciprocal if that is larger.
    pub fn measure_disagreement(&self, workload: Workload) -> Option<f64> {
        let [process, criterion] = [Harness::Process, Harness::Criterion]
            .map(|harness| self.find_row(workload, State::Warm, harness));
        let quotient = process?.ratio.mean / criterion?.ratio.mean;
        Some(quotient.max(1.0 / quotient))
    }
}
