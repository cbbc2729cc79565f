//! Every variant, and the library, against exhaustive search and algebraic properties.

use hackenbench::answer::{AnswerKind, SolveJob};
use hackenbench::graph::owned::{Case, Graph};
use hackenbench::graph::{Class, Edge};
use hackenbench::problem::Problem;
use hackenbench::workload::shape::Shape;
use hackenbench::workload::{Order, Workload};
use hackenbench::{
    CYCLE_LIMIT, Error, Fault, Hackenbush, Hackendot, LIMIT, Nimber, Player, Reader,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::search::{self, SearchResult};
use crate::support::{create_seeded_config, solve_to_text};

/// Every labelled forest on up to `max_labelled` vertices, and every larger ordered forest on up
/// to `max_ordered` vertices.
pub fn enumerate_forests(max_labelled: u32, max_ordered: u32) -> Vec<Graph> {
    let mut forests = Vec::new();
    for vertices in 1..=max_labelled {
        let pairs = (1..=vertices).flat_map(|u| (1..u).map(move |v| [u, v]));
        // Each forest so far, with the component of each vertex.
        let mut partial_forests = vec![(Vec::new(), Vec::from_iter(0..=vertices))];
        for [u, v] in pairs {
            for index in 0..partial_forests.len() {
                let (mut edges, mut components) = partial_forests[index].clone();
                let from = components[u as usize];
                let to = components[v as usize];
                if from != to {
                    edges.push([u, v]);
                    for component in &mut components {
                        if *component == from {
                            *component = to;
                        }
                    }
                    partial_forests.push((edges, components));
                }
            }
        }
        forests.extend(partial_forests.into_iter().map(|(edges, _)| Graph::new(vertices, edges)));
    }
    // In preorder, a new vertex is a root, or a child of a vertex on the path to its predecessor.
    let mut stack = vec![(Graph::default(), Vec::<u32>::new())];
    while let Some((forest, path)) = stack.pop() {
        for depth in (0..=path.len()).filter(|_| forest.vertices < max_ordered) {
            let (mut forest, mut path) = (forest.clone(), path[..depth].to_vec());
            forest.vertices += 1;
            forest.edges.extend(path.last().map(|&parent| [parent, forest.vertices]));
            path.push(forest.vertices);
            stack.push((forest, path));
        }
        forests.extend((forest.vertices > max_labelled).then_some(forest));
    }
    forests
}

/// Every multigraph on `vertices` vertices with up to `max_edges` edges, loops included.
pub fn enumerate_multigraphs(vertices: u32, max_edges: usize) -> Vec<Graph> {
    let mut all = vec![Vec::new()];
    for pair in (1..=vertices).flat_map(|u| (1..=u).map(move |v| [u, v])) {
        let with_copies = |edges: Vec<Edge>| {
            (0..=max_edges - edges.len())
                .map(move |copies| [&edges[..], &vec![pair; copies]].concat())
        };
        all = all.into_iter().flat_map(with_copies).collect();
    }
    all.into_iter().map(|edges| Graph::new(vertices, edges)).collect()
}

fn solve_with_library(class: Class, graph: &Graph) -> (Nimber, Player, Vec<usize>) {
    if class == Class::Forest {
        let game = Hackendot::new(graph.vertices, &graph.edges).unwrap();
        let moves = game.winning_moves().unwrap().into_iter().map(|vertex| vertex as usize);
        (game.grundy(), game.winner(), moves.collect())
    } else {
        let game = Hackenbush::new(graph.vertices, &graph.edges).unwrap();
        (game.grundy(), game.winner(), game.winning_moves().unwrap())
    }
}

/// Merges the graphs of `case` at the ground vertex.
pub fn join_graphs(case: &[Graph]) -> Graph {
    case[1..].iter().fold(case[0].clone(), |mut sum, graph| {
        let relabel = |end: u32| if end == 1 { 1 } else { end + sum.vertices - 1 };
        let edges = Vec::from_iter(graph.edges.iter().map(|edge| edge.map(relabel)));
        sum.edges.extend(edges);
        sum.vertices += graph.vertices - 1;
        sum
    })
}

fn check_against_search(problem: Problem, cases: &[Case]) {
    let class = problem.game.class;
    let mut expected_values = String::new();
    let mut expected_moves = String::new();
    for graph in cases.iter().map(|case| join_graphs(case)) {
        let (SearchResult { value, winning_moves }, first) = match class {
            Class::Forest => (search::search_hackendot(&graph), 0),
            _ => (search::search_hackenbush(&graph), 1),
        };
        let line =
            Vec::from_iter(winning_moves.iter().map(|index| (index + first).to_string())).join(" ");
        expected_values += &format!("{value}\n");
        expected_moves += &format!("{}\n", if line.is_empty() { "-" } else { &line });
        let winner = if winning_moves.is_empty() { Player::Second } else { Player::First };
        assert_eq!(solve_with_library(class, &graph), (value, winner, winning_moves), "{graph:?}");
    }
    let text = problem.format().format_cases(cases);
    for variant in problem.variants() {
        let actual = solve_to_text(problem, variant, &text[..]);
        let mismatch = actual.lines().zip(expected_values.lines()).position(|(a, b)| a != b);
        assert!(
            actual == expected_values,
            "{}: {:?}",
            variant.name(),
            mismatch.map(|index| &cases[index])
        );
    }
    let moves = SolveJob { problem, variant: problem.pick(), answer: AnswerKind::Moves }
        .format_answers(&text);
    assert!(moves.unwrap() == expected_moves, "{problem} lists incorrect moves");
}

fn to_single_graph_cases(graphs: Vec<Graph>) -> Vec<Case> {
    graphs.into_iter().map(|graph| vec![graph]).collect()
}

#[test]
fn all_small_trees_agree_with_search() {
    let mut trees = enumerate_forests(7, 10);
    trees.retain(|forest| forest.edges.len() as u32 + 1 == forest.vertices);
    // Cayley's n^(n-2) up to 7 vertices, and the Catalan numbers from there.
    assert_eq!(trees.len(), 1 + 1 + 3 + 16 + 125 + 1296 + 16807 + 429 + 1430 + 4862);
    check_against_search(Problem::HDU3094, &to_single_graph_cases(trees));
}

#[test]
fn all_small_forests_agree_with_search() {
    let forests = enumerate_forests(6, 10);
    assert_eq!(forests.len(), 1 + 2 + 7 + 38 + 291 + 2932 + 429 + 1430 + 4862 + 16796);
    check_against_search(Problem::UOJ266, &to_single_graph_cases(forests));
}

#[test]
fn all_small_multigraphs_agree_with_search() {
    let graphs =
        [(1, 5), (2, 7), (3, 7), (4, 6), (5, 5)].map(|(n, m)| enumerate_multigraphs(n, m)).concat();
    assert_eq!(graphs.len(), 6 + 120 + 1716 + 8008 + 15504);
    check_against_search(Problem::IPSC2003G, &to_single_graph_cases(graphs));
}

#[test]
fn generated_cases_and_the_examples_agree_with_search() {
    for &problem in Problem::ALL {
        let [input, answers] = problem.example;
        check_against_search(
            problem,
            &Reader::new(input.as_bytes(), problem.format()).read_all().unwrap(),
        );
        let job = SolveJob { problem, variant: problem.pick(), answer: AnswerKind::Winner };
        assert_eq!(job.format_answers(input.as_bytes()).unwrap(), answers);

        let vertices = if problem == Problem::POJ3710 { 3 } else { 7 };
        for shape in Shape::list_for(problem) {
            let cases = problem.statement.max_cases.min(8);
            let workload = Workload {
                vertices,
                cases,
                ..Workload::at_limits(problem, shape, Order::Shuffled)
            };
            check_against_search(problem, &Vec::from_iter(workload.generate_cases()));
        }
    }
}

/// From trees to dense graphs, possibly disconnected and with loops.
fn generate_graph() -> impl Strategy<Value = Graph> {
    (generate_forest(), vec((any::<u32>(), any::<u32>()), 0..12)).prop_map(|(mut graph, extra)| {
        let vertices = graph.vertices;
        graph.edges.extend(extra.into_iter().map(|(u, v)| [u % vertices + 1, v % vertices + 1]));
        graph
    })
}

/// Each vertex's parent is one of the 6 preceding labels. One vertex in 40 is a root.
fn generate_forest() -> impl Strategy<Value = Graph> {
    vec(0..40u32, 0..60).prop_map(|gaps| {
        let children = (2..).zip(&gaps).filter(|(_, gap)| **gap != 39);
        let edges = children.map(|(vertex, gap)| [vertex - 1 - gap % (vertex - 1).min(6), vertex]);
        Graph::new(gaps.len() as u32 + 1, edges.collect())
    })
}

fn solve_hackenbush(graph: &Graph) -> Nimber {
    Hackenbush::new(graph.vertices, &graph.edges).unwrap().grundy()
}

fn solve_hackendot(vertices: u32, edges: &[Edge]) -> Nimber {
    Hackendot::new(vertices, edges).unwrap().grundy()
}

proptest! {
    #![proptest_config(create_seeded_config(300))]

    #[test]
    fn hackenbush_value_is_invariant_under_relabelling(
        (graph, labels) in generate_graph().prop_flat_map(|graph| {
            let labels = Just(Vec::from_iter(2..=graph.vertices)).prop_shuffle();
            (Just(graph), labels)
        })
    ) {
        let relabel = |end: u32| if end == 1 { 1 } else { labels[end as usize - 2] };
        let edges = graph.edges.iter().rev().map(|edge| edge.map(relabel)).collect();
        prop_assert_eq!(solve_hackenbush(&Graph::new(graph.vertices, edges)), solve_hackenbush(&graph));
    }

    #[test]
    fn hackenbush_sum_has_xor_of_values(a in generate_graph(), b in generate_graph()) {
        prop_assert_eq!(solve_hackenbush(&a) ^ solve_hackenbush(&b), solve_hackenbush(&join_graphs(&[a, b])));
    }

    #[test]
    fn hackendot_sum_has_xor_of_values(a in generate_forest(), b in generate_forest()) {
        let shifted = b.edges.iter().map(|edge| edge.map(|end| end + a.vertices));
        let both = Vec::from_iter(shifted.chain(a.edges.iter().copied()));
        let xor = solve_hackendot(a.vertices, &a.edges) ^ solve_hackendot(b.vertices, &b.edges);
        prop_assert_eq!(solve_hackendot(a.vertices + b.vertices, &both), xor);
    }

    #[test]
    fn winning_cuts_are_exactly_those_leaving_zero(graph in generate_graph()) {
        let leaves_zero = |&cut: &usize| {
            let mut after = graph.clone();
            after.edges.remove(cut);
            solve_hackenbush(&after) == Nimber::ZERO
        };
        // Removing a disconnected edge also leaves 0 in a losing position, but is not a move.
        let is_winning = solve_hackenbush(&graph) != Nimber::ZERO;
        let expected = Vec::from_iter((0..graph.edges.len()).filter(|_| is_winning).filter(leaves_zero));
        prop_assert_eq!(solve_with_library(Class::Multigraph, &graph).2, expected);
    }

    #[test]
    fn winning_removals_are_exactly_those_leaving_zero(forest in generate_forest()) {
        let parent = |&child: &u32| forest.edges.iter().find(|edge| edge[1] == child).map(|edge| edge[0]);
        let leaves_zero = |&vertex: &u32| {
            let removed = Vec::from_iter(std::iter::successors(Some(vertex), parent));
            let label = |end: u32| end - removed.iter().filter(|&&other| other < end).count() as u32;
            let remaining_edges = forest.edges.iter().filter(|edge| !removed.contains(&edge[0]));
            let edges = Vec::from_iter(remaining_edges.map(|edge| edge.map(label)));
            solve_hackendot(forest.vertices - removed.len() as u32, &edges) == Nimber::ZERO
        };
        let expected = (1..=forest.vertices).filter(leaves_zero).map(|vertex| vertex as usize);
        prop_assert_eq!(solve_with_library(Class::Forest, &forest).2, Vec::from_iter(expected));
    }
}

#[test]
fn invalid_graphs_return_specific_faults() {
    let solve_hackenbush =
        |vertices, edges: &[Edge]| Hackenbush::new(vertices, edges).map(|game| game.grundy());
    let solve_hackendot =
        |vertices, edges: &[Edge]| Hackendot::new(vertices, edges).map(|game| game.grundy());
    assert_eq!(solve_hackenbush(0, &[]), Err(Fault::NoGround.into()));
    assert_eq!(
        solve_hackenbush(2, &[[1, 3]]),
        Err(Fault::LabelTooLarge { label: 3, vertices: 2 }.into())
    );
    assert_eq!(solve_hackenbush(LIMIT + 1, &[]), Err(Fault::TooManyVertices(LIMIT + 1).into()));
    assert_eq!(solve_hackendot(0, &[]), Ok(Nimber::ZERO));
    assert_eq!(solve_hackendot(3, &[[1, 0]]), Err(Fault::LabelZero.into()));
    assert_eq!(solve_hackendot(3, &[[1, 2], [2, 1]]), Err(Fault::Cycle.into()));
    assert_eq!(
        solve_hackendot(1, &[[1, 1]]),
        Err(Fault::TooDense { vertices: 1, edges: 1 }.into())
    );
}

/// The labels rise, so the parent array takes every edge once the graph is large enough for it.
#[test]
fn self_loop_in_rising_forest_is_a_cycle() {
    for vertices in [2, 23, 24, 25, 600] {
        let mut edges = Vec::from_iter((2..vertices).map(|vertex| [vertex - 1, vertex]));
        edges.push([vertices, vertices]);
        assert_eq!(Hackendot::new(vertices, &edges).err(), Some(Fault::Cycle.into()), "{vertices}");
    }
}

#[test]
fn smallest_positions_have_no_winning_move() {
    assert_eq!(Hackendot::new(0, &[]).unwrap().winning_moves(), Ok(vec![]));
    assert_eq!(Hackenbush::new(1, &[]).unwrap().winning_moves(), Ok(vec![]));
}

#[test]
fn cycle_limit_applies_to_squared_block_sizes() {
    let create_cycle =
        |length: u32| Vec::from_iter((1..=length).map(|vertex| [vertex, vertex % length + 1]));
    let moves =
        |vertices, edges: &[Edge]| Hackenbush::new(vertices, edges).unwrap().winning_moves();
    assert_eq!(moves(1001, &create_cycle(1001)), Ok(vec![500]));
    let edges = CYCLE_LIMIT as usize + 1;
    assert_eq!(
        moves(edges as u32, &create_cycle(edges as u32)),
        Err(Error::TooManyCycleEdges { edges })
    );

    // An odd number of bridges, each ending in a triangle. Each branch has value 2, or 0 once cut.
    let create_branch = |top: u32| [[1, top], [top, top + 1], [top + 1, top + 2], [top + 2, top]];
    let branch_edges =
        Vec::from_iter((0..CYCLE_LIMIT + 1).flat_map(|index| create_branch(2 + 3 * index)));
    let cuts = Vec::from_iter((0..branch_edges.len()).step_by(4));
    assert_eq!(moves(3 * CYCLE_LIMIT + 4, &branch_edges), Ok(cuts));
}

#[test]
fn cycles_sharing_one_vertex_are_separate_blocks() {
    let create_triangle = |first: u32| [[1, first], [first, first + 1], [first + 1, 1]];
    let edges =
        Vec::from_iter((0..CYCLE_LIMIT + 1).flat_map(|index| create_triangle(2 + 2 * index)));
    let moves = Hackenbush::new(2 * CYCLE_LIMIT + 3, &edges).unwrap().winning_moves();
    assert_eq!(moves, Ok(Vec::from_iter((1..edges.len()).step_by(3))));
}
