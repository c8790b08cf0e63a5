//! Lists the whole state graph of a small puzzle, and records a textbook search on it.
//!
//! Each search numbers states in its own way. Here they all use the numbers of the graph's vertices,
//! so that a page can draw different searches on the same picture.

use super::puzzle::Action;
use super::visited::Visited;
use super::{Flow, Job, SearchSpec, TextbookSearch};
use serde::Serialize;

/// A state of the graph. Vertices are numbered breadth first, so the start is vertex 0.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Vertex {
    pub position: String,
    /// The fewest moves that lead here from the start.
    pub depth: u32,
    pub is_goal: bool,
    /// The vertices that the legal moves lead to, in the order in which the searches try them.
    pub successors: Vec<usize>,
}

/// A search visited a vertex, or put it on its frontier.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GraphStep {
    pub action: Action,
    pub vertex: usize,
    pub g: u32,
    pub h: f64,
    /// For a search in rounds, the limit of this round.
    pub limit: f64,
}

/// A search together with its record. The record grows with every node, so limit the nodes.
pub struct GraphTrace {
    pub search: TextbookSearch,
    /// Empty if the graph is too large, in which case the search is not run.
    pub vertices: Vec<Vertex>,
    pub steps: Vec<GraphStep>,
    /// Gives each state the number of its vertex.
    states: Visited,
}

impl GraphTrace {
    pub fn new(search: TextbookSearch, max_vertices: usize) -> Self {
        let spec = &search.spec;
        let mut states = Visited::new(spec.start.len(), true, spec.memory_bytes);
        let vertices = explore(spec, &mut states, max_vertices).unwrap_or_default();
        Self { search, vertices, steps: Vec::new(), states }
    }
}

/// Adds every state that can be reached to `states`. Returns `None` if there are too many.
fn explore(spec: &SearchSpec, states: &mut Visited, max_vertices: usize) -> Option<Vec<Vertex>> {
    let SearchSpec { puzzle, start, .. } = spec;
    let (mut vertices, mut moves, mut next) = (Vec::new(), Vec::new(), start.clone());
    states.push(start, 0).ok()?;
    while vertices.len() < states.len() {
        if states.len() > max_vertices {
            return None;
        }
        let parent = vertices.len();
        let (state, depth) = (states.state(parent).to_vec(), states.g(parent));
        let mut successors = Vec::new();
        spec.unit_cost_moves(&state, &mut moves);
        for &by in &moves {
            puzzle.apply(&state, by, &mut next);
            successors.push(match states.find(&next) {
                Some(known) => known,
                None => {
                    let vertex = states.push(&next, parent).ok()?;
                    states.set_parent(vertex, parent, depth + 1);
                    vertex
                }
            });
        }
        let (position, is_goal) = (puzzle.text(&state), puzzle.is_goal(&state));
        vertices.push(Vertex { position, depth, is_goal, successors });
    }
    Some(vertices)
}

impl Job for GraphTrace {
    type Context = ();

    fn advance(&mut self, _: &mut (), max_nodes: u64) -> Flow {
        use Action::{Cut, Enqueue, Expand, Goal, Improve};
        let Self { search, vertices, steps, states } = self;
        if vertices.is_empty() {
            return Flow::Finished;
        }
        // The search returns whenever a round ends, so one limit holds for all the steps of this call.
        let limit = search.bound();
        let flow = search.advance_observed(max_nodes, &mut |step, state| {
            if matches!(step.action, Expand | Goal | Cut | Enqueue | Improve) {
                let vertex = states.find(state).expect("the graph has every state");
                steps.push(GraphStep { action: step.action, vertex, g: step.g, h: step.h, limit });
            }
        });
        // The figure is drawn only at the end, so its caller need not hear of a higher lower bound.
        if flow == Flow::Improved { Flow::Working } else { flow }
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}
