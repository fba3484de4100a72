//! Passes errands and their findings between workers, as bytes that only the engine reads.

use serde::Serialize;
use sudokubook::{Errand, Findings, Pass};
use wasm_bindgen::prelude::*;

/// The errands that must be done before the engine can go on.
#[wasm_bindgen]
pub struct Round {
    errands: std::vec::IntoIter<Errand>,
    /// The count of puzzles that the errands will bring the work to. Both are 0 if they are not counted.
    pub done: usize,
    pub total: usize,
}

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(js_name = nextErrand)]
    pub fn next_errand(&mut self) -> Option<Vec<u8>> {
        self.errands.next().as_ref().map(to_bytes)
    }
}

impl Round {
    /// Returns the result of a finished pass. The errands of any other go into `round`.
    pub fn keep<T>(pass: Pass<T>, round: &mut Option<Self>) -> Option<T> {
        match pass {
            Pass::Finished(value) => Some(value),
            Pass::Waiting { errands, progress } => {
                let (done, total) = progress.unwrap_or_default();
                *round = Some(Self { errands: errands.into_iter(), done, total });
                None
            }
        }
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct DoneErrand {
    pub findings: Vec<u8>,
    /// Whether the errands after this one are no longer needed.
    #[wasm_bindgen(js_name = hasFailure)]
    pub has_failure: bool,
}

#[wasm_bindgen(js_name = runErrand)]
pub fn run_errand(errand: &[u8]) -> DoneErrand {
    let findings = postcard::from_bytes::<Errand>(errand).expect("the engine wrote the errand").run();
    DoneErrand { findings: to_bytes(&findings), has_failure: findings.has_failure() }
}

pub fn read_findings(bytes: &[u8]) -> Findings {
    postcard::from_bytes(bytes).expect("the engine wrote the findings")
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("errands and findings are plain data")
}
