//! Solves the card patience Gap and the Rubik's cube in the fewest moves, with proof.
//!
//! Read a puzzle with [`gap::read`] or [`cube::read`], make a solver for it, and hold that to a
//! budget in a [`search::Run`]. A run can finish in one call, or advance a few milliseconds at a
//! time so that its caller can report progress or stop it.
//!
//! ```
//! use fewest::gap::{self, Solver};
//! use fewest::search::{Budget, MIB, Run, Search, system_clock};
//!
//! let deal = "26 31 13 44 21 24 42 / 17 45 23 25 41 36 11 /
//!             46 34 14 12 37 32 47 / 16 43 27 35 22 33 15";
//! let board = gap::read(deal, None)?.board;
//! let run = Run::new(Solver::new(board, 256 * MIB), Budget::time(10_000.0));
//! let outcome = run.finish(&mut (), &system_clock()).job.outcome();
//! assert_eq!(outcome.length, Some(33));
//! assert!(outcome.is_optimal() && board.is_won_by(&outcome.moves));
//! # Ok::<(), fewest::error::Error>(())
//! ```
//!
//! The cube's solver works with [`cube::Tables`], which the caller owns and should keep between
//! cubes, since searches build them as they go.
//!
//! ```
//! use fewest::cube::{self, Metric, Request, Solver, Tables};
//! use fewest::search::{Budget, Run, Search, system_clock};
//!
//! let cube = cube::read("R U2 F' L D2", None)?.cube;
//! let request = Request { metric: Metric::Quarter, ..Request::new(cube) };
//! let (mut tables, clock) = (Tables::default(), system_clock());
//! let mut run = Run::new(Solver::new(request), Budget::UNLIMITED);
//! while !run.has_ended() {
//!     run.advance(&mut tables, &clock, 50.0);
//!     println!("at least {:?} moves", run.job.outcome().lower_bound);
//! }
//! assert_eq!(run.job.outcome().length, Some(7));
//! # Ok::<(), fewest::error::Error>(())
//! ```

pub mod cube;
pub mod error;
pub mod gap;
pub mod judge;
pub mod random;
pub mod scan;
pub mod search;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;
