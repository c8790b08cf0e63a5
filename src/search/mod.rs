//! What every search in the crate shares, and the textbook searches.
//!
//! A search is a [`Job`]: it works for about a millisecond at a time and then returns to its
//! caller. A [`Run`] drives a job until it ends or its [`Budget`] of time and nodes is spent, and
//! an [`Outcome`] says what it has found and proved. [`memory`] keeps it within a memory limit.
//!
//! [`TextbookSearch`] runs any [`Algorithm`] on any [`puzzle::Puzzle`]. [`trace`] and [`graph`]
//! record such a search so that it can be drawn, and [`audit`] checks a heuristic against true
//! distances.

pub mod audit;
mod best_first;
mod bfs;
mod dfs;
pub mod graph;
mod heap;
mod ida;
mod job;
pub mod memory;
mod outcome;
pub mod puzzle;
mod run;
mod textbook;
pub mod trace;
mod visited;

pub use job::{Flow, Job, Search, Translated};
pub use memory::MIB;
pub use outcome::{Outcome, Status, Stop};
#[cfg(not(target_arch = "wasm32"))]
pub use run::system_clock;
pub use run::{Budget, Run};
pub use textbook::{Algorithm, SearchSpec, TextbookSearch};
pub use visited::DuplicateCheck;
pub(crate) use visited::Visited;
