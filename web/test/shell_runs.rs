//! The runs of `tests/suite/real_shell`, each as a native turn with the Rust runtime's line, one JSON value a line.

#[path = "../../tests/suite/real_shell/runs.rs"]
#[allow(dead_code, reason = "only the Rust test asks what really happened")]
mod runs;
#[path = "../../tests/suite/real_shell/scripts.rs"]
mod scripts;

use serde_json::json;
use toolfold::{Locale, Options, Style, Turn, summarize};

fn main() {
    let options = Options::new(Locale::En).with_style(Style::Precise);
    for run in runs::runs() {
        for call in run.calls() {
            let line = summarize(std::slice::from_ref(&call), options.clone()).to_string();
            let turn = Turn::new([call]).to_json();
            println!("{}", json!({"turn": turn, "line": line}));
        }
    }
}
