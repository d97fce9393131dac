//! What a part's signs rule out, and what may be claimed of it once its paths are known.

use toolfold_rules::{Count, Rules, WordList};

use super::known::is_listed;
use super::part::{Part, Source, Work};
use super::paths::{Exit, Possible};
use super::step::Shown;
use crate::model::Evidence;

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub rules: &'a Rules,
    /// `None` where the transcript has none, which is not the same as an empty one.
    pub output: Option<&'a str>,
    /// All its lines were looked at.
    pub is_output_whole: bool,
    /// It has an error that we may have no sign for.
    pub shows_trouble: bool,
    /// Some program says that it found nothing to do.
    pub shows_nothing_done: bool,
}

impl Judge<'_> {
    /// Rules out what the output shows that a part's step did not do.
    pub fn narrow(self, step: &mut Possible, part: &Part<'_>, exit: Exit) {
        let signs = part.signs;
        if signs.error().max(signs.done).max(signs.unchanged).is_own() {
            step.skip = false;
        }
        match part.work {
            _ if part.only_runs => {
                // A project's own script may print a failure and still exit with 0.
                let has_failed =
                    signs.failed.is_own() && (exit == Exit::NonZero || exit.is_cut_off());
                let is_missing = signs.missing.is_own() && !signs.done.is_seen();
                step.success &= !has_failed && !is_missing;
            }
            _ if signs.error().is_own() => step.success = false,
            // These never fail without a word.
            Work::Silent | Work::Files(_) | Work::Directories(_) => {
                let would_show = self.is_output_whole && part.place.errors == Shown::All;
                step.failure &= !would_show || signs.error().is_seen();
            }
            _ if shows_success(part) => step.failure &= self.is_piecemeal(part),
            _ => {}
        }
    }

    /// Whether a part did what its bucket's phrases say.
    pub fn evidence(self, part: &Part<'_>, step: Possible, exit: Exit) -> Evidence {
        if !part.is_followed {
            return self.by_signs_alone(part);
        }
        let was_skipped = step.ran() == Evidence::DidNotHappen;
        let is_missing = part.signs.missing.is_own() && step.succeeded() != Evidence::Happened;
        match part.work {
            _ if (was_skipped || is_missing) && !part.signs.done.is_seen() => {
                Evidence::DidNotHappen
            }
            _ if was_skipped => Evidence::Unknown,
            Work::Bucket(bucket)
                if self.shows_nothing_done
                    && (part.only_runs || !self.rules.buckets[bucket].signs.done.is_empty())
                    && step.success
                    && !part.signs.done.is_seen() =>
            {
                Evidence::Unknown
            }
            _ if part.only_runs => self.of_check(part, step, exit),
            Work::Search(_) | Work::Inspection(_) => self.of_query(part, step),
            Work::Bucket(bucket)
                if self.rules.buckets[bucket].only_reads
                    && step.success
                    && part.place.errors != Shown::Nothing =>
            {
                self.of_query(part, step)
            }
            Work::Companion(_) | Work::Silent | Work::Unknown => Evidence::Unknown,
            _ => self.of_effect(part, step, exit),
        }
    }

    /// It may have run any number of times, so nothing shows that it didn't happen, or how often it did.
    fn by_signs_alone(self, part: &Part<'_>) -> Evidence {
        let signs = part.signs;
        let is_counted = |bucket: usize| self.rules.buckets[bucket].count != Count::None;
        let is_shown = if part.only_runs {
            signs.done.max(signs.failed).is_own() && !signs.unchanged.max(signs.missing).is_seen()
        } else {
            shows_success(part)
        };
        if is_shown && !part.is_altered && !part.work.bucket().is_some_and(is_counted) {
            Evidence::Happened
        } else {
            Evidence::Unknown
        }
    }

    /// For tests, builds and whatever else is only said to have run.
    fn of_check(self, part: &Part<'_>, step: Possible, exit: Exit) -> Evidence {
        let signs = part.signs;
        if step.succeeded() == Evidence::Happened {
            return Evidence::Happened;
        }
        if !signs.done.is_seen() {
            // In `build && test`, no test ran, whichever of the two could not compile.
            let was_stopped = signs.unchanged.is_of_this_run()
                && part.place.output == Shown::All
                && step.skip
                && !step.success;
            let lacked_a_program =
                signs.inner_missing.is_own() && exit == Exit::NotStarted && !signs.failed.is_seen();
            if signs.unchanged.is_own() || was_stopped || lacked_a_program {
                return Evidence::DidNotHappen;
            }
            let may_not_have_begun =
                part.place.errors == Shown::Nothing || step.success && self.shows_trouble;
            if signs.missing.max(signs.inner_missing).is_seen()
                || may_not_have_begun && !signs.failed.is_of_this_run()
            {
                return Evidence::Unknown;
            }
        }
        // Without a note of failure, "ran tests" reads as if they had passed.
        if signs.failed == Source::Quoted && step.success {
            return Evidence::Unknown;
        }
        step.ran()
    }

    /// A search that finds nothing has an exit code of its own, and has still searched.
    fn of_query(self, part: &Part<'_>, step: Possible) -> Evidence {
        let is_only_an_error = || self.output.unwrap_or_default().trim().lines().count() == 1;
        match step.succeeded() {
            Evidence::Happened => Evidence::Happened,
            _ if !part.signs.error().is_seen() => step.ran(),
            Evidence::DidNotHappen if is_only_an_error() && !self.is_piecemeal(part) => {
                Evidence::DidNotHappen
            }
            _ => Evidence::Unknown,
        }
    }

    /// For a read, a fetch, and whatever changes something.
    fn of_effect(self, part: &Part<'_>, step: Possible, exit: Exit) -> Evidence {
        let signs = part.signs;
        if shows_success(part) && step.success {
            return Evidence::Happened;
        }
        let has_failed = step.succeeded() == Evidence::DidNotHappen;
        let may_have_been_killed =
            (exit == Exit::Killed || part.stage.program() == "timeout") && !signs.error().is_own();
        let may_be_partly_done =
            signs.done.is_seen() || has_failed && (may_have_been_killed || self.is_piecemeal(part));
        if (has_failed || signs.unchanged.is_own()) && !may_be_partly_done {
            return Evidence::DidNotHappen;
        }
        let is_disputed = signs.failed.is_own() && matches!(part.work, Work::Bucket(_))
            || signs.unchanged.is_seen()
            || self.may_do_nothing_unseen(part);
        if step.succeeded() == Evidence::Happened && !is_disputed {
            Evidence::Happened
        } else {
            Evidence::Unknown
        }
    }

    /// Whether it may fail after it has done some of its work.
    fn is_piecemeal(self, part: &Part<'_>) -> bool {
        match &part.work {
            Work::Files(all) | Work::Directories(all) | Work::Pages(all) => all.len() > 1,
            _ => part.has_other_targets || is_listed(WordList::Piecemeal, part.words, self.rules),
        }
    }

    /// Whether it may succeed without doing anything, and the line that says so would not be seen.
    fn may_do_nothing_unseen(self, part: &Part<'_>) -> bool {
        let has_such_line = |bucket: usize| !self.rules.buckets[bucket].signs.unchanged.is_empty();
        part.work.bucket().is_some_and(has_such_line)
            && (part.place.errors != Shown::All
                || is_listed(WordList::Quiet, part.words, self.rules))
    }
}

/// A sign of failure beats a sign of success.
fn shows_success(part: &Part<'_>) -> bool {
    let signs = part.signs;
    signs.done.is_own() && !signs.failed.max(signs.unchanged).is_of_this_run()
}

/// The note is about the whole call, so it doesn't matter which part's tests or build printed the sign.
pub(super) fn shows_failed_check(part: &Part<'_>, rules: &Rules) -> bool {
    let signs = part.signs;
    // For an application's command, `unchanged` may mean that it had nothing to do.
    let is_built_in = |bucket: usize| !rules.buckets[bucket].is_own;
    let never_got_to_work = signs.unchanged.is_of_this_run()
        && !signs.done.is_seen()
        && part.work.bucket().is_some_and(is_built_in);
    part.only_runs && (signs.failed.is_of_this_run() || never_got_to_work)
}
