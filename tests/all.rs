//! The crate's tests as one program, which builds faster than many and keeps every core busy.

mod api;
mod common;
mod cube_solver;
mod gap {
    mod play;
    mod solver;
    #[path = "../common/gap.rs"]
    pub mod support;
    mod variants;
}
mod reading;
mod scan {
    mod deciding;
}
mod teaching {
    mod audit;
    mod judge;
    mod textbook;
    mod trace;
}
