//! `tests/golden/` and `tests/golden-terminal/`: each file is an input and its text in every locale.
//! `UPDATE_GOLDEN=1 cargo test golden` rewrites the text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use serde::Deserialize;
use toolfold::terminal::View;
use toolfold::{Fit, Language, Locale, Options, Phrasebook, Summarizer};

use crate::{in_repo, turn};

const TEXT_KEY: &str = "\ntext:\n";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Golden {
    turns: Vec<serde_json::Value>,
    names: Option<usize>,
    /// Fits each line smartly.
    width: Option<usize>,
    /// Gives the terminal view's rows at this width, in place of lines.
    rows: Option<usize>,
    text: Option<BTreeMap<String, String>>,
}

impl Golden {
    fn render(&self, language: impl Into<Language>) -> String {
        let options = Options::new(language).with_names(self.names.unwrap_or(1));
        let (mut summarizer, mut view) = (Summarizer::new(options.clone()), View::new(options));
        let mut lines = Vec::new();
        for turn in self.turns.iter().map(turn) {
            let summaries =
                if turn.blocks.is_empty() { vec![summarizer.whole(&turn)] } else { summarizer.groups(&turn) };
            lines.extend(
                summaries.iter().map(|summary| summary.fit(self.width.unwrap_or(usize::MAX), Fit::Smart)),
            );
            view.push_turn(turn);
        }
        if let Some(width) = self.rows {
            lines = view.rows(width).into_iter().map(|row| row.line).collect();
        }
        lines.iter().map(|line| line.as_str().trim_end()).collect::<Vec<_>>().join("\n").trim_end().to_owned()
            + "\n"
    }
}

fn goldens() -> Vec<(PathBuf, Golden)> {
    let paths = ["tests/golden", "tests/golden-terminal"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(in_repo(folder)).unwrap())
        .map(|entry| entry.unwrap().path());
    paths
        .map(|path| (path.clone(), serde_yaml::from_str(&fs::read_to_string(&path).unwrap()).unwrap()))
        .collect()
}

#[test]
fn every_locale_has_its_text_compiled_and_at_run_time() {
    let book = Phrasebook::built_in();
    for (path, golden) in goldens() {
        let text: BTreeMap<_, _> =
            Locale::ALL.iter().map(|&locale| (locale.to_string(), golden.render(locale))).collect();
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            let source = fs::read_to_string(&path).unwrap();
            let mut updated = source.split(TEXT_KEY).next().unwrap().to_owned() + TEXT_KEY;
            for (tag, text) in &text {
                updated += &format!("  {tag}: |2\n");
                text.lines()
                    .for_each(|line| updated.extend([if line.is_empty() { "" } else { "    " }, line, "\n"]));
            }
            // Renamed into place, since the other test reads these files meanwhile.
            let scratch = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("golden.yaml");
            fs::write(&scratch, updated)
                .and_then(|()| fs::rename(&scratch, &path).or_else(|_| fs::copy(&scratch, &path).map(drop)))
                .unwrap();
            continue;
        }
        let expected = golden.text.clone().unwrap_or_default();
        assert!(
            expected.keys().eq(text.keys()),
            "{path:?} lacks a locale; run UPDATE_GOLDEN=1 cargo test golden"
        );
        for (tag, text) in &text {
            assert_eq!(*text, expected[tag], "{path:?} in {tag}");
            assert_eq!(golden.render(book.find(tag).unwrap()), *text, "{path:?} in {tag}, at run time");
        }
    }
}

/// Rewords every message of the folded line as its own name, and looks for each name in the goldens' text.
#[test]
fn every_form_has_a_golden() {
    let grammar = toolfold_compiler::compile(&toolfold::__private::built_in_folder(), None);
    let messages: Vec<_> = grammar.messages.iter().filter(|message| message.file == "summary.ftl").collect();
    let (mut fluent, mut previous) = (String::new(), String::new());
    for message in &messages {
        let name = message.name();
        let variables =
            message.variables.iter().map(String::as_str).chain(message.has_count.then_some("count"));
        let text =
            format!("<{name}>{}", variables.map(|variable| format!("{{ ${variable} }}")).collect::<String>());
        fluent += &match name.split_once('.') {
            Some((bucket, form)) if std::mem::replace(&mut previous, bucket.to_owned()) == bucket => {
                format!("  .{form} = {text}\n")
            }
            Some((bucket, form)) => format!("{bucket} =\n  .{form} = {text}\n"),
            None => format!("{name} = {}\n", if name == "line-more" { "{ $count }!" } else { &text }),
        };
    }
    let tracer = Phrasebook::extended("tracer", [("en/summary.ftl", fluent)]).unwrap().find("en").unwrap();
    let text: String = goldens().iter().map(|(_, golden)| golden.render(&tracer)).collect();
    let is_shown = |name: &String| {
        text.contains(&if name == "line-more" { "!".to_owned() } else { format!("<{name}>") })
    };
    let missing: BTreeSet<_> =
        messages.iter().map(|message| message.name()).filter(|name| !is_shown(name)).collect();
    assert!(missing.is_empty(), "no golden shows {missing:?}");
}
