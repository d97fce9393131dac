//! What the output says of each part of a command, and whether another part could have printed that.

use toolfold_rules::{Rules, WordList};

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
        let mut all_signs = buckets.iter().map(|&bucket| &rules.buckets[bucket].signs);
        if all_signs.any(|signs| line.fits_any(&signs.ignore)) {
            continue;
        }
        for &bucket in &buckets {
            finder.take_sign(bucket, line);
        }
        if line.may_be_error {
            finder.take_refusal(line);
            finder.take_error(line);
        }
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
            let owners = self.indices(|part| part.work.bucket() == Some(bucket));
            let mut source = self.source(&owners, line);
            if source == Source::Own && self.has_rival(owners[0], line) {
                source = Source::Shared;
            }
            self.raise(&owners, sign, source);
        }
    }

    /// Whether another part may have printed one of a part's signs in the course of its own work.
    fn has_rival(&self, own: usize, line: &Line<'_>) -> bool {
        let mut others = self.parts.iter().enumerate();
        others.any(|(index, other)| {
            if index == own || self.prints[index] != Prints::Signs {
                return false;
            }
            let Some(bucket) = other.work.bucket() else {
                return true;
            };
            let signs = &self.rules.buckets[bucket].signs;
            // Tests and builds run a project's own code, and a fetch prints a push's lines.
            other.only_runs && !self.parts[own].only_runs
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
        let owners = self.indices(|part| {
            says_missing && names_program(line, part) || is_shells && names_unopened(line, part)
        });
        if !owners.is_empty() {
            self.raise(
                &owners,
                |signs| &mut signs.missing,
                self.source(&owners, line),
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
        let speakers = self.indices(is_speaker);
        let named = self.indices(|part| is_speaker(part) && names_operand(line, part));
        let (source, owners) = if let Some(&first) = named.first() {
            // An unknown program may put its name before any message.
            let is_unknown =
                self.parts[first].work == Work::Unknown && self.prints[first] == Prints::Signs;
            let most = if is_unknown || self.has_rival(first, line) {
                Source::Shared
            } else {
                Source::Own
            };
            (self.source(&named, line).min(most), named)
        } else if !speakers.is_empty() {
            (self.source(&[], line), speakers)
        } else if line.fits_any(self.rules.words(WordList::Errors)) {
            let owners = self.indices(|part| match part.work {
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
            Prints::Words => {
                let words = self.parts[index].words.iter().map(AsRef::as_ref);
                words.collect::<Vec<&str>>().join(" ").contains(&*line.text)
            }
            Prints::NoSigns | Prints::Signs => false,
        };
        if (0..self.parts.len()).any(may_quote) {
            Source::Quoted
        } else if owners.len() == 1 {
            Source::Own
        } else {
            Source::Shared
        }
    }

    fn indices(&self, suits: impl Fn(&Part<'_>) -> bool) -> Vec<usize> {
        let all = 0..self.parts.len();
        all.filter(|&index| suits(&self.parts[index])).collect()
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
    // A builtin's own errors have this shape.
    part.work != Work::Silent && is_field(part.stage.program())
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
