//! Passes progress and panics to the worker's global `monitor`, asks it whether to stop, and collects warnings.

use std::sync::{Mutex, PoisonError};

use sudokubook::{Monitor, Task};
use wasm_bindgen::prelude::*;

use crate::protocol::Diagnostic;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = monitor)]
    fn working(task: &str, done: usize, total: usize);

    #[wasm_bindgen(js_namespace = monitor, js_name = shouldStop)]
    fn should_stop() -> bool;

    #[wasm_bindgen(js_namespace = monitor)]
    fn panicked(message: &str);
}

/// Passes each panic's message on. Without this, a panic says only "unreachable".
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

#[derive(Default)]
pub struct WorkerMonitor {
    pub can_stop: bool,
    warnings: Mutex<Vec<Diagnostic>>,
}

impl WorkerMonitor {
    pub fn stoppable() -> Self {
        Self { can_stop: true, ..Self::default() }
    }

    pub fn into_warnings(self) -> Vec<Diagnostic> {
        self.warnings.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Monitor for WorkerMonitor {
    fn working(&self, task: Task, done: usize, total: usize) {
        working(&format!("{task:?}").to_lowercase(), done, total);
    }

    fn warning(&self, warning: &sudokubook::Diagnostic) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(warning.into());
    }

    fn should_stop(&self) -> bool {
        self.can_stop && should_stop()
    }
}
