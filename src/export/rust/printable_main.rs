//! Generates the `main` of `short` and of the fast C++ file, in the subset of Rust that prints as C++.

use crate::graph::Class;
use crate::input::{Format, Framing};
use crate::problem::Problem;

/// The parts of `main` that depend on the scanner.
pub struct Templates {
    open_input: &'static str,
    has_number: &'static str,
    declare_leaf_graph: &'static str,
    solve_tree: &'static str,
    solve_forest: &'static str,
}

pub const SHORT_TEMPLATES: Templates = Templates {
    open_input: "\
let mut input: Scanner = Scanner::default();
input.has_number();",
    has_number: "input.has_number()",
    declare_leaf_graph: "let mut graph: LeafGraph = LeafGraph::default();",
    solve_tree: "\
let vertex_count: u32 = input.read_number();
graph.links = vec![0; vertex_count as usize + 1];
for _ in 1..vertex_count {
    $READ_EDGE
}
peel_leaves(&mut graph, 0);
let value: u32 = graph.value[1];",
    solve_forest: "\
let vertex_count: u32 = input.read_number();
let edge_count: u32 = input.read_number();
graph.links = vec![0; vertex_count as usize + 1];
for _ in 0..edge_count {
    $READ_EDGE
}
let value: u32 = compute_forest_grundy(&mut graph);",
};

pub const FAST_TEMPLATES: Templates = Templates {
    open_input: "\
let mut input: BatchScanner = BatchScanner::default();
input.allocate_buffers();",
    has_number: "input.has_numbers(1)",
    declare_leaf_graph: "\
let mut ranker: PathRanker = PathRanker::default();
let mut graph: LeafGraph = LeafGraph::default();",
    solve_tree: "let value: u32 = solve_next_tree(&mut input, &mut graph, &mut ranker);",
    solve_forest: "let value: u32 = solve_next_forest(&mut input, &mut graph, &mut ranker);",
};

const SOLVE_MULTIGRAPH: &str = "\
let vertex_count: u32 = input.read_number();
let edge_count: u32 = input.read_number();
graph.reset(vertex_count, edge_count);
for _ in 0..edge_count {
    $READ_EDGE
}
let value: u32 = compute_graph_grundy(&mut graph);";

const READ_EDGE: &str = "\
let u: u32 = input.read_number();
let v: u32 = input.read_number();
graph.add_edge(u, v);";

const MAIN: &str = "\
fn main() {
    $OPEN_INPUT
    $DECLARE_GRAPH
    $ANSWER_CASES
}";

const ANSWER_SINGLE: &str = r#"$SOLVE_GRAPH
println!("{}", if value != 0 { "$FIRST_PLAYER" } else { "$SECOND_PLAYER" });"#;

const ANSWER_COUNTED: &str = r#"let case_count: u32 = input.read_number();
for _ in 0..case_count {
    $SOLVE_GRAPH
    println!("{}", if value != 0 { "$FIRST_PLAYER" } else { "$SECOND_PLAYER" });
}"#;

const ANSWER_SUMS: &str = r#"while $HAS_NUMBER {
    let graph_count: u32 = input.read_number();
    let mut sum: u32 = 0;
    for _ in 0..graph_count {
        $SOLVE_GRAPH
        sum ^= value;
    }
    println!("{}", if sum != 0 { "$FIRST_PLAYER" } else { "$SECOND_PLAYER" });
}"#;

pub fn format_printable_main(problem: Problem, templates: &Templates) -> String {
    let Format { framing, class } = problem.format();
    let answer_cases = match framing {
        Framing::Single => ANSWER_SINGLE,
        Framing::Counted => ANSWER_COUNTED,
        Framing::Sums => ANSWER_SUMS,
    };
    let (declare_graph, solve_graph) = match class {
        Class::Tree => (templates.declare_leaf_graph, templates.solve_tree),
        Class::Forest => (templates.declare_leaf_graph, templates.solve_forest),
        Class::Multigraph => ("let mut graph: ArcLists = ArcLists::default();", SOLVE_MULTIGRAPH),
    };
    let mut main = replace_line(MAIN, "$OPEN_INPUT", templates.open_input);
    main = replace_line(&main, "$DECLARE_GRAPH", declare_graph);
    main = replace_line(&main, "$ANSWER_CASES", answer_cases);
    main = replace_line(&main, "$SOLVE_GRAPH", solve_graph);
    replace_line(&main, "$READ_EDGE", READ_EDGE)
        .replace("$HAS_NUMBER", templates.has_number)
        .replace("$FIRST_PLAYER", problem.players[0])
        .replace("$SECOND_PLAYER", problem.players[1])
}

/// Replaces the line that holds `placeholder` with the lines of `code`, at the same indentation.
fn replace_line(template: &str, placeholder: &str, code: &str) -> String {
    let mut text = String::new();
    for line in template.lines() {
        if let Some(indentation) = line.strip_suffix(placeholder) {
            text.extend(code.lines().flat_map(|code_line| [indentation, code_line, "\n"]));
        } else {
            text.extend([line, "\n"]);
        }
    }
    text
}
