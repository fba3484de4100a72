//! Progress, stops and panics, passed to the worker's `watcher`.

use std::sync::{Mutex, PoisonError};

use sudokubook::{Monitor, Task};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = watcher)]
    fn working(task: &str, done: usize, total: usize);

    #[wasm_bindgen(js_namespace = watcher, js_name = shouldStop)]
    fn should_stop() -> bool;

    #[wasm_bindgen(js_namespace = watcher)]
    fn panicked(message: &str);
}

/// Without this, a panic says only "unreachable".
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

#[derive(Default)]
pub struct Watcher {
    may_stop: bool,
    warnings: Mutex<Vec<String>>,
}

impl Watcher {
    pub fn that_may_stop() -> Self {
        Self { may_stop: true, ..Self::default() }
    }

    /// For the rest of the work, with the warnings so far.
    pub fn carry_on(&mut self) {
        self.may_stop = false;
    }

    pub fn into_warnings(self) -> Vec<String> {
        self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Monitor for Watcher {
    fn working(&self, task: Task, done: usize, total: usize) {
        working(&format!("{task:?}").to_lowercase(), done, total);
    }

    fn warning(&self, warning: &sudokubook::Diagnostic) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(warning.to_string());
    }

    fn should_stop(&self) -> bool {
        self.may_stop && should_stop()
    }
}
