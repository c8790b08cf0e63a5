//! One shape for every job, so that one loop in JavaScript can run them all.

use super::values::Js;
use crate::error::{Error, Result};
use crate::search::{Budget, Flow, Job, Run, Stop};
use std::marker::PhantomData;
use wasm_bindgen::prelude::*;

pub trait Task {
    /// Advances until the job ends, a bound improves or `for_ms` have passed.
    fn advance(&mut self, for_ms: f64) -> Flow;

    fn stop(&mut self) {}

    /// The result so far.
    fn report(&self) -> JsValue;

    /// What has gone wrong since the start, if anything.
    fn fault(&self) -> Option<Error> {
        None
    }

    /// Takes news from outside, such as another worker's solution.
    fn hear(&mut self, _news: &JsValue) -> Result<()> {
        Ok(())
    }
}

/// A task whose reports are of the type `Report`.
pub type Started<Report> = Reporting<Js<Report>>;

pub struct Reporting<JsReport>(pub Box<dyn Task>, PhantomData<JsReport>);

/// A job's context, of which this instance holds one.
pub trait Shared {
    fn with<R>(work: impl FnOnce(&mut Self) -> R) -> R;
}

impl Shared for () {
    fn with<R>(work: impl FnOnce(&mut Self) -> R) -> R {
        work(&mut ())
    }
}

fn clock() -> f64 {
    // Workers and Node have no window, but their global object has the same `performance`.
    let global: web_sys::Window = js_sys::global().unchecked_into();
    global.performance().expect("the host has a clock").now()
}

/// The task that runs `job` within `budget` and describes it with `report`.
pub fn task<J: Job<Context: Shared> + 'static, R: Into<JsValue>>(
    job: J,
    budget: Budget,
    report: impl Fn(&Run<J>) -> R + 'static,
) -> Reporting<R> {
    hearing_task(job, budget, report, |_, _| Ok(()))
}

/// A [`task`] that gives its job news through `hear`.
pub fn hearing_task<J: Job<Context: Shared> + 'static, R: Into<JsValue>>(
    job: J,
    budget: Budget,
    report: impl Fn(&Run<J>) -> R + 'static,
    hear: fn(&mut J, &JsValue) -> Result<()>,
) -> Reporting<R> {
    let report = Box::new(move |run: &Run<J>| report(run).into());
    Reporting(Box::new(Running { run: Run::new(job, budget), report, hear }), PhantomData)
}

/// The task for work that was all done at its start.
pub fn finished_task<R: Into<JsValue>>(report: R) -> Reporting<R> {
    Reporting(Box::new(Finished(report.into())), PhantomData)
}

type Reporter<J> = Box<dyn Fn(&Run<J>) -> JsValue>;

struct Running<J> {
    run: Run<J>,
    report: Reporter<J>,
    hear: fn(&mut J, &JsValue) -> Result<()>,
}

impl<J: Job<Context: Shared>> Task for Running<J> {
    fn advance(&mut self, for_ms: f64) -> Flow {
        J::Context::with(|context| self.run.advance(context, &clock, for_ms))
    }

    fn stop(&mut self) {
        self.run.stop(Stop::Caller);
    }

    fn report(&self) -> JsValue {
        (self.report)(&self.run)
    }

    fn hear(&mut self, news: &JsValue) -> Result<()> {
        (self.hear)(&mut self.run.job, news)
    }
}

struct Finished(JsValue);

impl Task for Finished {
    fn advance(&mut self, _for_ms: f64) -> Flow {
        Flow::Finished
    }

    fn report(&self) -> JsValue {
        self.0.clone()
    }
}
