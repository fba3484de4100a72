//! Running and timing commands.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub fn seconds_of(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Each side's median over rounds in which they take turns, so that a busy moment hits both.
pub fn side_by_side(rounds: usize, ours: impl Fn(usize) -> f64, theirs: impl Fn() -> f64) -> (f64, f64) {
    let median = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    };
    let (ours, theirs) = (1..=rounds).map(|round| (ours(round), theirs())).unzip();
    (median(ours), median(theirs))
}

/// Runs commands in a scratch folder, with the release build and Debian's games on the path.
pub struct Shell {
    pub folder: PathBuf,
    path: String,
}

impl Shell {
    pub fn new() -> Self {
        let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target");
        let (folder, release) = (target.join("bench"), target.join("release"));
        assert!(release.join("sudokubook").exists(), "run `cargo build --release` first");
        std::fs::create_dir_all(&folder).expect("the target folder is writable");
        Self {
            folder,
            path: format!("{}:{}:/usr/games", release.display(), std::env::var("PATH").unwrap_or_default()),
        }
    }

    /// Seconds from start to exit.
    pub fn run(&self, command: &str) -> f64 {
        seconds_of(|| assert!(self.succeeds(command), "this failed: {command}"))
    }

    pub fn succeeds(&self, command: &str) -> bool {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(&self.folder).env("PATH", &self.path);
        shell.stdout(Stdio::null()).stderr(Stdio::null()).status().is_ok_and(|status| status.success())
    }

    /// Held to one core, so that the thread which writes the output has no core of its own.
    pub fn on_one_core(&self, command: &str) -> f64 {
        self.run(&format!("taskset -c 0 {command}"))
    }

    pub fn peak_megabytes(&self, command: &str) -> u64 {
        self.run(&format!("env time -f %M -o peak.txt {command}"));
        let peak = std::fs::read_to_string(self.folder.join("peak.txt"))
            .ok()
            .and_then(|text| text.trim().parse::<u64>().ok());
        peak.expect("GNU time reports kilobytes") / 1024
    }
}
