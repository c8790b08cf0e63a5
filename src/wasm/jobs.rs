//! The kinds of job, and the handle through which JavaScript advances one.

use super::auditing::{self, AuditOptions, Audited, HeuristicAudit};
use super::cube_parts::{self, CubePart, CubeReport};
use super::cube_tables::{self, PrepareOptions, Readiness};
use super::gap_deals::{self, DealOptions, GapDeal};
use super::gap_play::{
    self, AdviceOptions, GapAdvice, GapGame, GapPlan, GapReview, PlanOptions, ReviewOptions,
};
use super::judging::{self, GenerateOptions, JudgeOptions, JudgeReport};
use super::scanning::{self, CubeScan, Frame, FrameScan, SamplesScan, ScanImages, ShownFaces};
use super::shuffle_cube::{self, ShuffleOptions, Shuffled};
use super::solve_cube::{self, CubeOptions, CubeResult};
use super::solve_gap::{self, GapOptions, GapResult};
use super::task::{Started, Task};
use super::tracing::{self, GapTraceOptions, Trace};
use super::values::{FromJs, Layout, Text, bad_argument};
use crate::error::Result;
use crate::search::Flow;
use crate::search::puzzle::EncodedMove as AnyMove;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Defines `start_job` and the TypeScript type `Jobs` from one list, whose types must be those of
/// the functions that start the jobs.
macro_rules! jobs {
    ($($kind:ident($input:ty, $options:ty) -> $result:ty = $start:path;)*) => {
        #[derive(Tsify)]
        #[expect(dead_code, reason = "only TypeScript uses it")]
        struct Jobs {
            $($kind: JobTypes<$input, $options, $result>,)*
        }

        #[wasm_bindgen]
        pub fn start_job(kind: &str, input: &JsValue, options: &JsValue) -> Result<JobHandle> {
            let start: fn(&JsValue, &JsValue) -> Result<Box<dyn Task>> = match kind {
                $(stringify!($kind) if const { is_in_this_module(stringify!($kind)) } => |input, options| {
                    let options = <$options>::read(options)?;
                    let started: Started<$result> = $start(<$input>::read(input)?, options)?;
                    Ok(started.0)
                },)*
                _ => return Err(bad_argument("job", "a known kind", &kind.into())),
            };
            start(input, options).map(JobHandle)
        }
    };
}

const fn is_in_this_module(kind: &str) -> bool {
    match kind.as_bytes() {
        [b's', b'c', b'a', b'n', ..] => cfg!(feature = "scanners"),
        _ => cfg!(feature = "solvers"),
    }
}

jobs! {
    advise_gap(Layout, AdviceOptions) -> GapAdvice = gap_play::start_advice;
    audit_heuristic(Audited, AuditOptions<AnyMove>) -> HeuristicAudit<AnyMove> = auditing::start;
    deal_gap((), DealOptions) -> GapDeal = gap_deals::start_deal;
    generate_cube((), GenerateOptions) -> JudgeReport<'static> = judging::generate_cube;
    generate_gap((), GenerateOptions) -> JudgeReport<'static> = judging::generate_gap;
    judge_cube(Text, JudgeOptions) -> JudgeReport<'static> = judging::judge_cube;
    judge_gap(Text, JudgeOptions) -> JudgeReport<'static> = judging::judge_gap;
    plan_gap(Layout, PlanOptions) -> GapPlan = gap_play::start_plan;
    prepare_cube((), PrepareOptions) -> Readiness = cube_tables::start_preparation;
    review_gap(GapGame, ReviewOptions) -> GapReview = gap_play::start_review;
    scan_cube(ScanImages, ()) -> CubeScan<'static> = scanning::scan_cube;
    scan_frame(Frame, ()) -> FrameScan<'static> = scanning::scan_frame;
    scan_samples(ShownFaces, ()) -> SamplesScan<'static> = scanning::scan_samples;
    shuffle_cube((), ShuffleOptions) -> Shuffled = shuffle_cube::start;
    solve_cube(Text, CubeOptions) -> CubeResult<'static> = solve_cube::start;
    solve_cube_part(CubePart, CubeOptions) -> CubeReport = cube_parts::start;
    solve_gap(Layout, GapOptions) -> GapResult = solve_gap::start;
    trace_cube(Text, CubeOptions) -> Trace<'static> = tracing::trace_cube;
    trace_gap(Layout, GapTraceOptions) -> Trace<'static> = tracing::trace_gap;
}

#[derive(Tsify)]
#[expect(dead_code, reason = "only TypeScript uses it")]
struct JobTypes<Input, Options, Report> {
    input: Input,
    options: Options,
    result: Report,
}

// The generated declaration would use `Symbol.dispose`, which older TypeScript libraries lack.
#[wasm_bindgen(typescript_custom_section)]
const HANDLE_TYPE: &str = r#"
export interface JobHandle {
    /** 0 while working, 1 when a bound has improved, 2 at the end. */
    advance(for_ms: number): 0 | 1 | 2;
    stop(): void;
    report(): unknown;
    offer(moves: string): void;
    free(): void;
}
"#;

#[wasm_bindgen(skip_typescript)]
pub struct JobHandle(Box<dyn Task>);

#[wasm_bindgen]
impl JobHandle {
    #[wasm_bindgen(skip_typescript)]
    pub fn advance(&mut self, for_ms: f64) -> Result<u8> {
        let flow = match self.0.advance(for_ms) {
            Flow::Working => 0,
            Flow::Improved => 1,
            Flow::Finished | Flow::Stopped(_) => 2,
        };
        self.0.fault().map_or(Ok(flow), Err)
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn stop(&mut self) {
        self.0.stop();
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn report(&self) -> JsValue {
        self.0.report()
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn offer(&mut self, moves: &JsValue) -> Result<()> {
        self.0.hear(moves)
    }
}
