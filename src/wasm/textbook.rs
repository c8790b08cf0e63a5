//! The options of the textbook searches, and a caller's function as their heuristic.

use super::options::{Given, Limits, bad_option, options};
use super::task::{Reporting, Task};
use super::values::describe;
use crate::error::{Cause, Error, Place, Result};
use crate::search::puzzle::{EncodedMove, Heuristic};
use crate::search::{Algorithm, Flow, SearchSpec, TextbookSearch};
use crate::{cube, gap};
use serde::{Deserialize, Serialize, Serializer};
use std::cell::Cell;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum HeuristicName {
    None,
    Misplaced,
    Pattern,
}

#[wasm_bindgen(typescript_custom_section)]
const HEURISTIC_TYPE: &str = "
/** A built-in one, or a function from a position's canonical text to a number from 0 up. */
export type Heuristic = HeuristicName | ((position: string) => number);
";

#[wasm_bindgen]
extern "C" {
    type Estimator;

    /// It must not throw, which would skip Rust's destructors: www/runtime sees to that.
    #[wasm_bindgen(method)]
    fn call(this: &Estimator, receiver: &JsValue, position: &str) -> JsValue;
}

options! {
    /// The options of `"greedy"`, `"astar"` and `"ida"`, and those that every search takes.
    pub struct Guidance<Report> {
        #[tsify(type = "Heuristic")]
        heuristic: JsValue = unchecked(),
        /// Multiplies the heuristic.
        weight: f64 = number(),
        ..limits: Limits<Report>,
    }
    where check_guidance
}

/// Refuses a heuristic or a weight that the algorithm would not use.
fn check_guidance(given: &Given) -> Result<()> {
    let algorithm = given.get("algorithm");
    let is = |name: &str| algorithm.is_some_and(|algorithm| *algorithm == name);
    let is_blind = is("bfs") || is("bidirectional");
    let (heuristic, weight) = (given.get("heuristic"), given.get("weight"));
    if let Some(heuristic) = heuristic {
        read_heuristic(heuristic, &Fault::default())?;
    }
    if let Some(weight) = weight.filter(|weight| weight.as_f64() == Some(f64::INFINITY)) {
        return Err(bad_option("weight", "a finite number from 0 up", weight));
    }
    let unused = match (heuristic, weight) {
        _ if is("greedy") || is("astar") || is("ida") => None,
        (Some(heuristic), _) if !(is_blind && *heuristic == "none") => {
            Some(("heuristic", heuristic))
        }
        (_, Some(weight)) if weight.as_f64() != Some(1.0) => Some(("weight", weight)),
        _ => None,
    };
    let Some((option, value)) = unused else { return Ok(()) };
    let relation = if algorithm.is_some() { "conflicts_with" } else { "needs" };
    let expected = "left out unless algorithm is \"greedy\", \"astar\" or \"ida\"";
    Err(bad_option(option, expected, value).relating(relation, "algorithm"))
}

/// The first answer of a caller's function that was no estimate.
#[derive(Clone, Default)]
pub struct Fault(Rc<Cell<Option<Error>>>);

impl Fault {
    /// The same task, but ending with this error if there is one.
    pub fn ends<Report>(self, mut started: Reporting<Report>) -> Reporting<Report> {
        started.0 = Box::new(Guarded(started.0, self));
        started
    }
}

struct Guarded(Box<dyn Task>, Fault);

impl Task for Guarded {
    fn advance(&mut self, for_ms: f64) -> Flow {
        self.0.advance(for_ms)
    }

    fn stop(&mut self) {
        self.0.stop();
    }

    fn report(&self) -> JsValue {
        self.0.report()
    }

    fn fault(&self) -> Option<Error> {
        self.1.0.take()
    }
}

pub fn read_heuristic(value: &JsValue, fault: &Fault) -> Result<Heuristic> {
    if !value.is_function() {
        return match super::words::word_of(value) {
            Ok(HeuristicName::None) => Ok(Heuristic::None),
            Ok(HeuristicName::Misplaced) => Ok(Heuristic::Misplaced),
            Ok(HeuristicName::Pattern) => Ok(Heuristic::Pattern),
            Err(names) => {
                Err(bad_option("heuristic", &format!("a function, {}", names.either()), value))
            }
        };
    }
    let (function, fault): (Estimator, _) = (value.clone().unchecked_into(), fault.clone());
    Ok(Heuristic::Given(Box::new(move |position| {
        let answer = function.call(&JsValue::UNDEFINED, position);
        match answer.as_f64() {
            // The sum turns -0 into 0.
            Some(estimate) if estimate >= 0.0 => estimate + 0.0,
            _ => {
                let cause =
                    Cause::BadHeuristic { found: describe(&answer), position: position.into() };
                fault.0.set(Some(cause.at(Place::Option { option: "heuristic".into() })));
                f64::NAN
            }
        }
    })))
}

/// The search that these options ask for, and what may go wrong in it.
pub fn textbook<Report>(
    algorithm: Algorithm,
    mut spec: SearchSpec,
    guidance: &Guidance<Report>,
) -> Result<(TextbookSearch, Fault)> {
    let fault = Fault::default();
    if let Some(heuristic) = &guidance.heuristic {
        spec.heuristic = read_heuristic(heuristic, &fault)?;
    }
    spec.weight = guidance.weight.unwrap_or(1.0);
    Ok((TextbookSearch::new(algorithm, spec), fault))
}

/// A move says by itself which puzzle it belongs to, since only a turn's code fits in a byte.
impl Serialize for EncodedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match u8::try_from(self.code) {
            Ok(_) => cube::textbook::turn_of(*self).serialize(serializer),
            Err(_) => gap::textbook::move_of(*self).serialize(serializer),
        }
    }
}

/// A move of either puzzle.
#[derive(Tsify)]
#[tsify(type = "string | GapMove")]
#[expect(dead_code, reason = "only TypeScript uses it")]
struct AnyMove;
