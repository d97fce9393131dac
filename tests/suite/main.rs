//! The library's tests, as one binary so that they link once.

#[cfg(unix)]
mod approvals;
mod cards;
mod cases;
mod compat;
mod endings;
mod every_format;
mod export;
mod fluent;
mod golden;
mod import;
mod inline;
mod invariants;
mod live;
mod locales;
mod misreads;
mod outcomes;
mod own_events;
mod own_look;
mod own_tools;
mod phrase_language;
mod properties;
mod readers;
mod reading_live;
#[cfg(unix)]
mod real_shell;
mod rows;
mod safety;
mod serve;
mod shell;
mod short_buckets;
mod stale;
mod summary;
mod titles;
mod translators;
mod truth;
mod widgets;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use toolfold::{Options, Phrasebook, Summarizer, Turn};

fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn phrasebook(path: &str) -> Phrasebook {
    let folder = toolfold_compiler::Folder::read(&in_repo(path), path).unwrap();
    Phrasebook::extended(
        path,
        folder.files.iter().map(|file| (&file.path, &file.bytes)),
    )
    .unwrap()
}

fn turn(native: &Value) -> Turn<'static> {
    Turn::from_json(&native.to_string()).unwrap()
}

/// A native tool block, with the fields of `more`.
fn tool(name: &str, input: Value, more: Value) -> Value {
    let mut block = json!({"type": "tool", "tool": name, "input": input});
    block
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().cloned().unwrap_or_default());
    block
}

fn lines(turns: &[Turn<'_>], options: impl Into<Options>) -> Vec<String> {
    let mut summarizer = Summarizer::new(options);
    turns
        .iter()
        .flat_map(|turn| summarizer.groups(turn))
        .map(|summary| summary.to_string())
        .collect()
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}
