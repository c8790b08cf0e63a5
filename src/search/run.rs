//! Drives a job slice by slice, and stops it when its budget of time or nodes is spent.

use super::{Flow, Job, Stop};

/// The time and the number of nodes that a job may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub time_ms: f64,
    pub max_nodes: u64,
}

impl Budget {
    pub const UNLIMITED: Self = Self { time_ms: f64::INFINITY, max_nodes: u64::MAX };

    pub fn time(time_ms: f64) -> Self {
        Self { time_ms, ..Self::UNLIMITED }
    }

    pub fn nodes(max_nodes: u64) -> Self {
        Self { max_nodes, ..Self::UNLIMITED }
    }
}

/// A clock for [`Run`], which gives the milliseconds since it was made.
#[cfg(not(target_arch = "wasm32"))]
pub fn system_clock() -> impl Fn() -> f64 {
    let origin = std::time::Instant::now();
    move || origin.elapsed().as_secs_f64() * 1000.0
}

/// A job and its budget. The methods take a clock, which returns milliseconds, because WebAssembly
/// has none of its own.
pub struct Run<J> {
    pub job: J,
    budget: Budget,
    /// The clock's reading when the first slice began.
    started: Option<f64>,
    elapsed_ms: f64,
    flow: Flow,
}

impl<J: Job> Run<J> {
    pub fn new(job: J, budget: Budget) -> Self {
        Self { job, budget, started: None, elapsed_ms: 0.0, flow: Flow::Working }
    }

    /// Advances until the run ends, the job reports an improvement, or `for_ms` have passed.
    pub fn advance(
        &mut self,
        context: &mut J::Context,
        clock: &dyn Fn() -> f64,
        for_ms: f64,
    ) -> Flow {
        if self.has_ended() {
            return self.flow;
        }
        let entered = clock();
        let started = *self.started.get_or_insert(entered);
        loop {
            self.flow = self.run_slice(context);
            let now = clock();
            self.elapsed_ms = now - started;
            let out_of_time = self.elapsed_ms >= self.budget.time_ms;
            if out_of_time && !self.job.must_continue() {
                self.stop(Stop::Time);
            }
            if self.flow != Flow::Working || now - entered >= for_ms {
                return self.flow;
            }
        }
    }

    fn run_slice(&mut self, context: &mut J::Context) -> Flow {
        match self.budget.max_nodes.saturating_sub(self.job.nodes()) {
            _ if self.job.must_continue() => self.job.advance(context, u64::MAX),
            0 => Flow::Stopped(Stop::Nodes),
            nodes_left => self.job.advance(context, nodes_left),
        }
    }

    /// Advances until the run ends.
    pub fn finish(mut self, context: &mut J::Context, clock: &dyn Fn() -> f64) -> Self {
        while !self.has_ended() {
            self.advance(context, clock, f64::INFINITY);
        }
        self
    }

    /// Ends the run, unless it has ended already.
    pub fn stop(&mut self, reason: Stop) {
        if !self.has_ended() {
            self.flow = Flow::Stopped(reason);
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.flow, Flow::Finished | Flow::Stopped(_))
    }

    pub fn stopped_by(&self) -> Option<Stop> {
        match self.flow {
            Flow::Stopped(reason) => Some(reason),
            _ => None,
        }
    }

    pub fn elapsed_ms(&self) -> f64 {
        self.elapsed_ms
    }
}
