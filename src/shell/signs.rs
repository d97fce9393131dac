//! What the output says of each part of a command, and whether another part could have printed that.

use std::collections::BTreeSet;

use toolfold_rules::{Count, Rules, WordList};

use super::flags::is_flag;
use super::known::{is_listed, program_name};
use super::output::Line;
use super::part::{Part, Signs, Source, Work};
use super::pattern::fits;
use super::read_only::program;
use super::syntax::Errors;

/// A missing program's name may follow wrappers, and a missing script's name its runner.
const WORDS_THAT_MAY_BE_MISSING: usize = 4;

/// Picks one of a part's signs.
type Sign = fn(&mut Signs) -> &mut Source;

/// What a part may print, beside its own errors.
#[derive(Clone, Copy, PartialEq)]
enum Prints {
    NoSigns,
    /// Its own words, as `echo` does.
    Words,
    Quotations,
    /// Quotations with something before each line, as `git diff` and `grep -n` print them.
    PrefixedLines,
    /// The signs of its bucket, or for an unknown program those of any.
    Signs,
}

/// Gives each part its signs. Returns whether the shell itself stopped at an error.
pub(super) fn find(parts: &mut [Part<'_>], lines: &[Line<'_>], rules: &Rules) -> Source {
    if lines.is_empty() {
        return Source::Absent;
    }
    let mut buckets: Vec<_> = parts.iter().filter_map(|part| part.work.bucket()).collect();
    buckets.sort_unstable();
    buckets.dedup();
    let mut finder = Finder {
        prints: parts.iter().map(|part| prints(part, rules)).collect(),
        parts,
        rules,
        gave_up: Source::Absent,
    };
    for line in lines {
        for &bucket in &buckets {
            finder.take_sign(bucket, line);
        }
        if line.may_be_error {
            finder.take_refusal(line);
            finder.take_error(line);
        }
    }
    for &bucket in &buckets {
        finder.take_one_sign_each(bucket, lines);
    }
    finder.gave_up
}

fn prints(part: &Part<'_>, rules: &Rules) -> Prints {
    let (stage, is) = (part.stage, |list| is_listed(list, part.words, rules));
    let prints = match part.work {
        _ if is(WordList::Plain) || stage.program().is_empty() => Prints::NoSigns,
        Work::Silent if stage.has_expansion => Prints::Quotations,
        Work::Silent if stage.program() == "printf" => Prints::Quotations,
        Work::Silent => Prints::Words,
        Work::Pages(_) => Prints::Quotations,
        _ if is(WordList::Quoting) => Prints::Quotations,
        _ if is(WordList::Prefixing) && only_drops_lines(part, rules) => Prints::PrefixedLines,
        Work::Bucket(_) if !stage.redirections.hides_output => Prints::Signs,
        _ if program(part.words, &rules.programs).is_some() => Prints::Quotations,
        _ => Prints::Signs,
    };
    let hides_errors = stage.redirections.errors == Errors::Hidden;
    if stage.redirections.hides_output && (prints != Prints::Signs || hides_errors) {
        Prints::NoSigns
    } else {
        prints
    }
}

fn only_drops_lines(part: &Part<'_>, rules: &Rules) -> bool {
    let mut filters = part.place.filters.iter();
    filters.all(|filter| is_listed(WordList::Passing, &filter.words, rules))
}

struct Finder<'a, 's> {
    parts: &'a mut [Part<'s>],
    /// For each part.
    prints: Vec<Prints>,
    rules: &'a Rules,
    gave_up: Source,
}

impl Finder<'_, '_> {
    fn take_sign(&mut self, bucket: usize, line: &Line<'_>) {
        let patterns = &self.rules.buckets[bucket].signs;
        let kinds: [(_, Sign); 3] = [
            (&patterns.done, |signs| &mut signs.done),
            (&patterns.failed, |signs| &mut signs.failed),
            (&patterns.unchanged, |signs| &mut signs.unchanged),
        ];
        for (_, sign) in kinds
            .into_iter()
            .filter(|(patterns, _)| line.fits_any(patterns))
        {
            let owners = self.owners(line, |part| part.work.bucket() == Some(bucket));
            self.raise(&owners, sign, self.source_among_rivals(&owners, line));
        }
    }

    /// Where a bucket counts its members, as many different signs as there are members show each of them.
    fn take_one_sign_each(&mut self, bucket: usize, lines: &[Line<'_>]) {
        let rule = &self.rules.buckets[bucket];
        let is_member = |index: &usize| self.parts[*index].work == Work::Bucket(bucket);
        let members: Vec<_> = (0..self.parts.len()).filter(is_member).collect();
        let are_followed = members.iter().all(|&index| self.parts[index].is_followed);
        if rule.count != Count::Calls || members.len() < 2 || !are_followed {
            return;
        }
        let is_theirs = |line: &&Line<'_>| {
            line.fits_any(&rule.signs.done)
                && self.source(&members, line).is_of_this_run()
                && !self.has_rival(&members, line)
        };
        let signs: BTreeSet<_> = lines
            .iter()
            .filter(is_theirs)
            .map(|line| &line.text)
            .collect();
        if signs.len() == members.len() {
            self.raise(&members, |signs| &mut signs.done, Source::Own);
        }
    }

    fn source_among_rivals(&self, owners: &[usize], line: &Line<'_>) -> Source {
        match self.source(owners, line) {
            Source::Own if self.has_rival(owners, line) => Source::Shared,
            source => source,
        }
    }

    /// Whether another part may have printed a sign for `owners` in the course of its own work.
    fn has_rival(&self, owners: &[usize], line: &Line<'_>) -> bool {
        let mut others = self.parts.iter().enumerate();
        others.any(|(index, other)| {
            if owners.contains(&index) || self.prints[index] != Prints::Signs {
                return false;
            }
            let Some(bucket) = other.work.bucket() else {
                return true;
            };
            let signs = &self.rules.buckets[bucket].signs;
            // Tests and builds run a project's own code, and a fetch prints a push's lines.
            other.only_runs && !self.parts[owners[0]].only_runs
                || line.fits_any(&signs.done)
                || line.fits_any(&signs.failed)
                || line.fits_any(&signs.unchanged)
        })
    }

    /// Takes a line which says that the shell gave up, or that something could not be started.
    fn take_refusal(&mut self, line: &Line<'_>) {
        let words = |list| self.rules.words(list);
        let speaker = line.fields().next().unwrap_or_default();
        let is_shells = words(WordList::Shells)
            .iter()
            .any(|name| fits(name, speaker));
        if is_shells && line.fits_any(words(WordList::GaveUp)) {
            self.gave_up = self.gave_up.max(self.source(&[], line));
        }
        let mut phrases = words(WordList::Missing).iter();
        let says_missing = phrases.any(|phrase| line.text.contains(&**phrase));
        let owners = self.owners(line, |part| {
            says_missing && names_program(line, part) || is_shells && names_unopened(line, part)
        });
        if !owners.is_empty() {
            self.raise(
                &owners,
                |signs| &mut signs.missing,
                self.source(&owners, line),
            );
        } else if is_shells && says_missing {
            let owners = self.owners(line, |part| part.only_runs);
            self.raise(
                &owners,
                |signs| &mut signs.inner_missing,
                self.source_among_rivals(&owners, line),
            );
        }
    }

    /// Takes a line such as `rm: cannot remove 'a'` or `fatal: …`.
    fn take_error(&mut self, line: &Line<'_>) {
        // What a test or a build prints may look like any program's error.
        let is_speaker = |part: &Part<'_>| {
            let program = part.words.first().map(|word| program_name(&word.text));
            !part.only_runs && line.is_error_of(program.unwrap_or_default())
        };
        let speakers = self.owners(line, is_speaker);
        let named = self.owners(line, |part| is_speaker(part) && names_operand(line, part));
        let (source, owners) = if let Some(&first) = named.first() {
            // An unknown program may put its name before any message.
            let is_unknown =
                self.parts[first].work == Work::Unknown && self.prints[first] == Prints::Signs;
            let most = if is_unknown || self.has_rival(&named, line) {
                Source::Shared
            } else {
                Source::Own
            };
            (self.source(&named, line).min(most), named)
        } else if !speakers.is_empty() {
            (self.source(&[], line), speakers)
        } else if line.fits_any(self.rules.words(WordList::Errors)) {
            let owners = self.owners(line, |part| match part.work {
                Work::Bucket(_) => !part.only_runs,
                Work::Inspection(_) | Work::Pages(_) | Work::Companion(_) => true,
                _ => false,
            });
            (self.source(&owners, line).min(Source::Shared), owners)
        } else {
            return;
        };
        self.raise(&owners, |signs| &mut signs.failed, source);
    }

    fn raise(&mut self, owners: &[usize], sign: Sign, source: Source) {
        for &index in owners {
            let known = sign(&mut self.parts[index].signs);
            *known = source.max(*known);
        }
    }

    /// Where a line came from, which is a sign for each of `owners`.
    fn source(&self, owners: &[usize], line: &Line<'_>) -> Source {
        let may_quote = |index: usize| match self.prints[index] {
            Prints::Quotations => owners != [index],
            Prints::PrefixedLines => owners != [index] && line.may_be_prefixed(),
            Prints::Words => {
                let words = self.parts[index].words.iter().map(AsRef::as_ref);
                words.collect::<Vec<&str>>().join(" ").contains(&*line.text)
            }
            Prints::NoSigns | Prints::Signs => false,
        };
        let is_look_alike = self.parts.iter().any(|part| self.ignores(part, line));
        if is_look_alike || (0..self.parts.len()).any(may_quote) {
            Source::Quoted
        } else if owners.len() == 1 {
            Source::Own
        } else {
            Source::Shared
        }
    }

    /// The parts for which a line is a sign.
    fn owners(&self, line: &Line<'_>, suits: impl Fn(&Part<'_>) -> bool) -> Vec<usize> {
        let is_owner = |part| suits(part) && !self.ignores(part, line);
        let all = 0..self.parts.len();
        all.filter(|&index| is_owner(&self.parts[index])).collect()
    }

    fn ignores(&self, part: &Part<'_>, line: &Line<'_>) -> bool {
        let ignores = |bucket: usize| line.fits_any(&self.rules.buckets[bucket].signs.ignore);
        part.work.bucket().is_some_and(ignores)
    }
}

fn names_program(line: &Line<'_>, part: &Part<'_>) -> bool {
    let wrappers = part.stage.words.len() - part.words.len();
    let own = if part.only_runs {
        WORDS_THAT_MAY_BE_MISSING
    } else {
        1
    };
    let mut names = part.stage.words.iter().take(wrappers + own);
    names.any(|name| line.names(&name.text))
}

/// Whether an error of the shell's is about a part's program, or about a file that it is redirected to.
fn names_unopened(line: &Line<'_>, part: &Part<'_>) -> bool {
    let is_field = |name: &str| line.fields().skip(1).any(|field| field == name);
    // Without a path, it may be a builtin, whose own errors have this shape.
    let program = part.stage.program();
    let is_program =
        |field: &str| !field.contains(' ') && program_name(field) == program_name(program);
    (program.contains('/') || part.only_runs) && line.fields().skip(1).any(is_program)
        || part
            .stage
            .redirections
            .files
            .iter()
            .any(|file| is_field(file))
}

fn names_operand(line: &Line<'_>, part: &Part<'_>) -> bool {
    let mut arguments = part.words.iter().skip(1);
    arguments.any(|word| !is_flag(&word.text) && line.names(&word.text))
}
