//! The card patience Gap and its relatives, such as Montana.

mod advice;
mod board;
mod card;
mod deal;
mod layout;
pub mod names;
mod plan;
mod pysol;
mod read;
mod redeal;
mod review;
mod solver;
pub mod textbook;
mod variant;

pub use advice::Advice;
pub use board::{Board, Cell, Move, ROWS};
pub use card::{Card, MAX_RANKS, MIN_RANKS};
pub use deal::{Dealer, deal, deal_text, dealt_board, layout_text};
pub use layout::{Obstacle, Rows, Stuck, lay_out};
pub use plan::{Plan, Planner};
pub use pysol::PysolNumber;
pub use read::{
    Format, Reading, card_name, legal_moves, print_moves, read, read_moves, read_rows, read_span,
    read_words,
};
pub use redeal::{kept_cards, redeal};
pub use review::{Review, Verdict};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use solver::lessons as fitting;
pub use solver::{MIN_MEMORY_MB, Solver};
pub use textbook::breadth_first;
pub use variant::{Aces, Rules, Variant};
