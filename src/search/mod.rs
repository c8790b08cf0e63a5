//! What every search shares: jobs that advance in slices, their budgets and their outcomes. Also
//! the textbook searches, which take any puzzle and any heuristic.

pub mod audit;
mod best_first;
mod bfs;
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

pub use job::{Flow, Job, Search};
pub use memory::MIB;
pub use outcome::{Outcome, Status, Stop};
#[cfg(not(target_arch = "wasm32"))]
pub use run::system_clock;
pub use run::{Budget, Run};
pub use textbook::{Algorithm, SearchSpec, TextbookSearch, Translated};
pub use visited::DuplicateCheck;
