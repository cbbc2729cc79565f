//! Stored results, edited so that a test knows what must follow from them.

use std::path::Path;

use hackenbench::report::pages::render_report;
use hackenbench::study::results::{Entry, Results, Samples};
use hackenbench::system::units::Micros;

use crate::support::load_stored_results;

/// The stored run, as if its rounds were paired and its workloads had the statement's 100 cases.
pub fn load_paired_results() -> Results {
    let mut json = serde_json::to_value(load_stored_results()).unwrap();
    json["problems"][0]["has_paired_rounds"] = true.into();
    for workload in json["problems"][0]["workloads"].as_array_mut().unwrap() {
        workload["cases"] = 100.into();
    }
    serde_json::from_value(json).unwrap()
}

pub fn load_committed_results() -> Results {
    Results::load_file(Path::new("reports/results.json")).unwrap()
}

pub fn get_entry<'a>(results: &'a mut Results, name: &str) -> &'a mut Entry {
    results.problems[0].entries.iter_mut().find(|entry| entry.name == name).unwrap()
}

pub fn list_samples(entry: &mut Entry) -> Vec<&mut Samples> {
    entry.samples.iter_mut().flatten().collect()
}

/// Sets both clocks, in microseconds. The stored run has two chains, and then two stars.
pub fn set_times(entry: &mut Entry, [on_chains, on_stars]: [u64; 2]) {
    for (index, samples) in list_samples(entry).into_iter().enumerate() {
        samples.cpu_us = vec![Micros(if index < 2 { on_chains } else { on_stars }); 5];
        samples.wall_us = samples.cpu_us.clone();
    }
}

pub fn render_page(results: &Results, name: &str) -> String {
    let files = render_report(results).unwrap();
    files.into_iter().find(|(path, _)| path == name).unwrap().1
}
