//! The record of which English each translation was made from.

use std::collections::BTreeMap;

use toolfold::__private::built_in_folder;
use toolfold::{Call, Phrasebook, summarize};
use toolfold_compiler::upkeep::{self, Changes};
use toolfold_compiler::{Folder, Grammar, compile, compile_for};

const BUCKETS: &str = "partial: all\nbuckets:\n  refund: { tools: [refund], target: { from: [id] }, fallback: other }";
const ENGLISH: &str = "-verb = refunded\nrefund =\n .past-single = { -verb } { $name }\n .progressive-single = refunding { $name }";
const GERMAN: &str = "refund =\n .past-single = { $name } erstattet\n .progressive-single = { $name } wird erstattet\n";

#[derive(Clone)]
struct Files(BTreeMap<String, String>);

impl Files {
    /// German is translated, and French is as `new` wrote it.
    fn translated() -> Self {
        let mut files = Self(BTreeMap::new());
        files.set("buckets.yaml", BUCKETS);
        files.set("en/summary.ftl", ENGLISH);
        for tag in ["de", "fr"] {
            files.apply(upkeep::new_locale(
                tag,
                &built_in_folder(),
                &files.folder(),
                "d",
            ));
        }
        files.set("de/summary.ftl", GERMAN);
        files
    }

    fn reworded() -> Self {
        let mut files = Self::translated();
        files.set(
            "en/summary.ftl",
            &ENGLISH.replace("refunded", "requested a refund of"),
        );
        files
    }

    fn set(&mut self, path: &str, text: &str) {
        self.0.insert(path.to_owned(), text.to_owned());
    }

    fn apply(&mut self, changes: Result<Changes, String>) {
        self.0.extend(changes.unwrap().files);
    }

    fn folder(&self) -> Folder {
        Folder::new("d", &self.0)
    }

    fn grammar(&self) -> Grammar {
        compile_for(&built_in_folder(), Some(&self.folder()), &["en"]).unwrap()
    }

    fn status(&self) -> String {
        upkeep::status(&self.grammar(), &self.folder()).unwrap()
    }

    fn sync(&mut self) {
        self.apply(upkeep::sync(&self.grammar(), &self.folder()));
    }

    fn confirm(&self, tag: &str, name: &str) -> Result<Changes, String> {
        upkeep::confirm(tag, &[name.to_owned()], &self.grammar(), &self.folder())
    }

    fn strict_errors(&self) -> Vec<String> {
        let mut grammar = self.grammar();
        grammar.make_strict();
        grammar.errors().map(ToString::to_string).collect()
    }
}

#[test]
fn a_change_of_the_english_is_reported_until_the_translator_confirms() {
    assert_eq!(Files::translated().strict_errors(), [""; 0]);
    let mut files = Files::reworded();
    assert_eq!(
        files.status(),
        "de  50%  1 of 2 translated, 1 stale
  stale: refund.past-single
    was: refunded { $name }
    now: requested a refund of { $name }
fr   0%  0 of 2 translated, 2 still in English
"
    );
    files.sync();
    let errors = files.strict_errors();
    assert_eq!(errors.len(), 1);
    for part in [
        "d/de/summary.ftl:2:",
        "was: refunded { $name }",
        "now: requested a refund of { $name }",
        "toolfold phrases confirm de refund.past-single --dir d",
    ] {
        assert!(errors[0].contains(part), "{}", errors[0]);
    }

    assert!(files.confirm("de", "refund.progressive-single").is_err());
    files.apply(files.confirm("de", "refund"));
    assert_eq!(files.strict_errors(), [""; 0]);
    assert!(files.status().starts_with("de 100%"));
}

#[test]
fn old_english_is_never_shown_and_sync_replaces_only_that() {
    let mut files = Files::reworded();
    let french = Phrasebook::extended("d", &files.0)
        .unwrap()
        .find("fr")
        .unwrap();
    let call = Call::new("refund").with_arg("id", "A1");
    assert_eq!(summarize(&[call], french).label(), "A utilisé refund");

    let before = files.0["fr/summary.ftl"].replace('\n', "\r\n");
    files.set("fr/summary.ftl", &before);
    files.sync();
    assert_eq!(
        files.0["fr/summary.ftl"],
        before.replace("refunded", "requested a refund of")
    );
    assert_eq!(files.0["de/summary.ftl"], GERMAN);
    assert!(
        files
            .status()
            .ends_with("0 of 2 translated, 2 still in English\n")
    );
}

#[test]
fn a_folder_without_a_record_has_nothing_stale_and_sync_starts_one() {
    let mut files = Files::reworded();
    files.0.remove("english.lock");
    assert!(files.status().starts_with("de 100%"));
    files.sync();
    files.set("en/summary.ftl", ENGLISH);
    assert!(files.status().starts_with("de  50%"));
}

#[test]
fn a_damaged_record_is_an_error_and_is_not_overwritten() {
    let mut files = Files::translated();
    files.set("english.lock", "<<<<<<< HEAD\nde:\n  a: b\n");
    assert!(files.strict_errors()[0].contains("d/english.lock:"));
    assert!(upkeep::sync(&files.grammar(), &files.folder()).is_err());
    assert!(upkeep::new_locale("it", &built_in_folder(), &files.folder(), "d").is_err());
}

#[test]
fn the_built_in_locales_are_recorded_and_none_is_stale() {
    let folder = Folder::read(&crate::in_repo("phrases"), "phrases").unwrap();
    let grammar = compile(&built_in_folder(), Some(&folder));
    let alone = compile(&built_in_folder(), None);
    let faults: Vec<_> = (grammar.diagnostics.iter())
        .chain(&alone.diagnostics)
        .map(ToString::to_string)
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let unsynced = upkeep::sync(&grammar, &folder).unwrap().files;
    assert!(unsynced.is_empty(), "run `toolfold phrases sync phrases`");
}

#[test]
fn a_built_in_language_is_not_asked_for_what_another_locale_translated() {
    let mut files = Files::translated();
    files.set(
        "sl/summary.ftl",
        "read =\n .past-single = prebrana { $name }",
    );
    files.apply(upkeep::new_locale(
        "it",
        &built_in_folder(),
        &files.folder(),
        "d",
    ));
    let italian = &files.0["it/summary.ftl"];
    assert!(
        italian.contains("\nrefund =") && !italian.contains("\nread ="),
        "{italian}"
    );
}

#[test]
fn a_merge_conflict_in_the_record_is_named() {
    let mut files = Files::translated();
    files.set(
        "english.lock",
        "de:\n<<<<<<< HEAD\n  a: b\n=======\n  a: c\n>>>>>>> other\n",
    );
    assert!(files.strict_errors()[0].contains("merge conflict"));
}
