//! Holds each claim of the precise line against what a script really did. `web/test/real-shell.test.js` gives the
//! same runs to the TypeScript runtime.

mod runs;
mod scripts;

use toolfold::{Locale, Options, Style, Summary, Tense, summarize};

use runs::{Run, runs};

const CHECKED: [&str; 9] = [
    "shell-commit",
    "shell-push",
    "shell-test",
    "shell-check",
    "shell-build",
    "file-remove",
    "file-move",
    "file-write",
    "issue-open",
];

fn count(summary: &Summary, bucket: &str, tense: Tense) -> usize {
    let mut phrases = summary.phrases().iter();
    let phrase = phrases.find(|phrase| (phrase.bucket(), phrase.tense()) == (bucket, tense));
    phrase.map_or(0, |phrase| phrase.count() as usize)
}

fn times_done(run: &Run, what: &str) -> usize {
    run.done.iter().filter(|done| *done == what).count()
}

fn faults(run: &Run, summary: &Summary) -> Vec<String> {
    let mut faults = Vec::new();
    let says_command = [Tense::Past, Tense::Attempt]
        .iter()
        .any(|&tense| count(summary, "command", tense) > 0);
    for bucket in CHECKED {
        let (told, done) = (count(summary, bucket, Tense::Past), times_done(run, bucket));
        if told > done {
            faults.push(format!("{bucket} didn't happen"));
        }
        if told == 0 && done > 0 && count(summary, bucket, Tense::Attempt) > 0 {
            faults.push(format!("{bucket} did happen"));
        }
        let is_left_out = if bucket == "issue-open" {
            told < done
        } else {
            told == 0 && done > 0
        };
        if is_left_out && !says_command {
            faults.push(format!("{bucket} is left out"));
        }
    }
    for read in summary
        .phrases()
        .iter()
        .filter(|phrase| phrase.bucket() == "read")
    {
        let (names, is_past) = (read.targets(), read.tense() == Tense::Past);
        if is_past && names.contains(&"gone.txt")
            || names.contains(&"notes.txt") && is_past != (times_done(run, "read") > 0)
        {
            faults.push("a read is told wrongly".to_owned());
        }
    }
    // A program that we don't know may have run tests of its own.
    let may_have_failed =
        run.exit_code != 0 || times_done(run, "check-failed") + times_done(run, "imitated") > 0;
    if summary.failed() > 0 && !may_have_failed {
        faults.push("nothing failed".to_owned());
    }
    faults
}

#[test]
fn the_precise_line_is_true_of_what_bash_and_git_really_did() {
    let options = Options::new(Locale::En).with_style(Style::Precise);
    let mut untrue = Vec::new();
    let (mut happened, mut named) = (0, 0);
    for run in runs() {
        let summaries = run.calls().map(|call| summarize(&[call], options.clone()));
        for (summary, format) in summaries.iter().zip(["exit code", "flag", "neither"]) {
            let Run {
                script,
                exit_code,
                output,
                ..
            } = &run;
            for fault in faults(&run, summary) {
                untrue.push(format!(
                    "{script:?}, exit {exit_code}, {output:?}, by {format}: {summary}; but {fault}"
                ));
            }
        }
        for bucket in CHECKED.iter().filter(|bucket| times_done(&run, bucket) > 0) {
            happened += 1;
            named += usize::from(count(&summaries[0], bucket, Tense::Past) > 0);
        }
    }
    assert!(untrue.is_empty(), "{}", untrue.join("\n"));
    // Saying nothing would be true as well.
    assert!(
        named * 3 >= happened,
        "only {named} of {happened} things are named"
    );
}
