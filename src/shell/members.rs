//! What each member of a command did, and how far the exit code and the output show that it got.

use toolfold_rules::{Reads, Rules, Text, WordList};

use super::command::Command;
use super::flow::{Exit, Link, settle};
use super::known::{fits, known, program_name};
use super::lex::{Doubt, Operator, Pipeline, Stage};
use super::output::Output;
use super::read_only::{ReadOnly, reading};
use crate::Bucket;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Work {
    Files(Vec<String>),
    Directories(Vec<String>),
    /// With its pattern, where that is certain.
    Search(Option<String>),
    /// The addresses that it fetches.
    Pages(Vec<String>),
    /// It only reads, and has a bucket of its own.
    Inspection(usize),
    Bucket(usize),
    /// It says nothing beside another member of its bucket, and alone it is unknown.
    Companion(usize),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    /// It runs only if something before it fails, and nothing shows that it did.
    Alternative,
    MayHaveRun,
    NeverStarted,
    /// It ran, and may have failed.
    Ran,
    Succeeded,
    /// It ran, and failed or had nothing to do.
    Failed,
}

#[derive(Debug)]
pub(crate) struct Member {
    pub work: Work,
    pub progress: Progress,
    /// A `||` follows it, so its author expected that it might fail.
    pub has_alternative: bool,
}

/// In order. Empty where no member says anything.
pub(crate) fn members(
    command: &Command<'_>,
    exit: Exit,
    output: &str,
    rules: &Rules,
) -> Vec<Member> {
    let mut judge = Judge {
        rules,
        output: Output::new(output),
        exit,
        members: Vec::new(),
    };
    let status = match exit {
        Exit::Zero | Exit::PresumedZero => Some(true),
        Exit::Answer | Exit::Failure | Exit::CutOff => Some(false),
        Exit::Unfinished => None,
    };
    judge.list(
        &command.pipelines().unwrap_or_default(),
        Some(true),
        status,
        Settings::default(),
    );
    let buckets: foldhash::HashSet<_> = judge
        .members
        .iter()
        .filter_map(|member| match member.work {
            Work::Bucket(bucket) => Some(bucket),
            _ => None,
        })
        .collect();
    judge.members.retain(
        |member| !matches!(member.work, Work::Companion(bucket) if buckets.contains(&bucket)),
    );
    judge.members
}

/// A quick test, which spares most commands being taken apart in the classic style.
pub(crate) fn may_read_files(command: &Command<'_>, rules: &Rules) -> bool {
    command.has_word(|word| {
        let found = rules
            .programs
            .binary_search_by(|program| (*program.name).cmp(word));
        found.is_ok_and(|index| rules.programs[index].reads == Reads::File)
    })
}

/// What `set` has turned on.
#[derive(Clone, Copy, Default)]
struct Settings {
    stops_at_error: bool,
    has_pipefail: bool,
}

struct Judge<'a> {
    rules: &'a Rules,
    output: Output<'a>,
    exit: Exit,
    members: Vec<Member>,
}

impl Judge<'_> {
    /// Adds the members of a script or a subshell. `status` is whether that succeeded.
    fn list(
        &mut self,
        pipelines: &[Pipeline],
        mut ran: Option<bool>,
        status: Option<bool>,
        mut settings: Settings,
    ) {
        let mut chains = pipelines
            .chunk_by(|_, next| next.operator != Operator::Next)
            .peekable();
        while let Some(chain) = chains.next() {
            let may_exit = |pipeline: &Pipeline| may_exit(pipeline, status);
            let (has_succeeded, is_last) = (status == Some(true), chains.peek().is_none());
            let own_status = match chain {
                // The code may be that of an `exit`, and then it speaks for nothing else.
                _ if ran != Some(true) || chain.iter().any(may_exit) => None,
                _ if is_last => status,
                [_] if settings.stops_at_error && has_succeeded => Some(true),
                _ => None,
            };
            let is_background = chain.last().is_some_and(|last| last.is_background);
            let (links, ended) =
                self.chain(chain, ran.filter(|_| !is_background), own_status, settings);
            let mut reached = chain
                .iter()
                .zip(links)
                .filter(|(_, link)| link.ran != Some(false));
            let is_stopped_by_errors = settings.stops_at_error || self.exit == Exit::CutOff;
            if reached.any(|(pipeline, _)| may_exit(pipeline))
                || is_stopped_by_errors && !has_succeeded && ended != Some(true)
            {
                ran = None;
            }
            for pipeline in chain {
                settings.take(&pipeline.stages[0]);
            }
        }
    }

    /// Adds the members of a chain of `&&` and `||`. Returns what is known of each pipeline, and of the whole.
    fn chain(
        &mut self,
        chain: &[Pipeline],
        ran: Option<bool>,
        status: Option<bool>,
        settings: Settings,
    ) -> (Vec<Link>, Option<bool>) {
        let works: Vec<_> = chain.iter().map(|pipeline| self.works(pipeline)).collect();
        let mut links = Vec::with_capacity(chain.len());
        let last_alternative = chain
            .iter()
            .rposition(|pipeline| pipeline.operator == Operator::Or);
        // With exit code 0, `&&` leaves nothing for the output to settle.
        let is_settled = status == Some(true) && last_alternative.is_none();
        for (pipeline, works) in chain.iter().zip(&works) {
            let link = Link {
                operator: pipeline.operator,
                ran: None,
                succeeded: None,
            };
            links.push(if is_settled {
                link
            } else {
                self.shown(link, pipeline, works)
            });
        }
        links[0].ran = links[0].ran.or(ran);
        let ended = settle(&mut links, status);
        for (index, (pipeline, works)) in chain.iter().zip(works).enumerate() {
            let mut link = links[index];
            // A pipeline's status is its last stage's.
            if pipeline.stages.len() > 1 {
                link.succeeded = link
                    .succeeded
                    .filter(|&succeeded| succeeded && settings.has_pipefail);
            }
            let has_alternative = last_alternative.is_some_and(|last| index < last);
            let first = &pipeline.stages[0];
            if works.is_empty() && !first.inner.is_empty() {
                let inherited = if first.words.is_empty() {
                    settings
                } else {
                    Settings::default()
                };
                self.list(&first.inner, link.ran, link.succeeded, inherited);
            }
            let has_several = works.len() > 1;
            for work in works {
                if has_several && link.succeeded == Some(false) {
                    link.succeeded = None;
                }
                let progress = self.progress(&work, link, first);
                self.members.push(Member {
                    work,
                    progress,
                    has_alternative,
                });
                // A later target is made only once the earlier ones have been.
                link.ran = link.ran.filter(|_| link.succeeded == Some(true));
            }
        }
        (links, ended)
    }

    /// What the output shows of a pipeline.
    fn shown(&self, mut link: Link, pipeline: &Pipeline, works: &[Work]) -> Link {
        let first = &pipeline.stages[0];
        let is_alone = pipeline.stages.len() == 1;
        match works {
            [] if first.inner.is_empty() && is_alone => {
                link.succeeded = Some(!self.output.has_error_of(first.program()))
            }
            [Work::Bucket(bucket)] => {
                let rule = &self.rules.buckets[*bucket];
                if self.output.has_sign(&rule.signs.done, &rule.signs.ignore) {
                    link.ran = Some(true);
                    link.succeeded = (is_alone && !rule.only_runs).then_some(true);
                } else if self.exit == Exit::Failure
                    && self.output.has_sign(&rule.signs.failed, &rule.signs.ignore)
                {
                    link.ran = Some(true);
                }
            }
            _ => {}
        }
        link
    }

    /// `link` is what control flow proves of the member itself.
    fn progress(&self, work: &Work, link: Link, stage: &Stage) -> Progress {
        let by_flow = match (link.ran, link.succeeded) {
            (Some(true), Some(true)) => Progress::Succeeded,
            (Some(true), Some(false)) if self.exit != Exit::Answer => Progress::Failed,
            (Some(true), _) => Progress::Ran,
            _ if link.operator == Operator::Or => Progress::Alternative,
            _ => Progress::MayHaveRun,
        };
        if self.exit == Exit::Unfinished {
            return by_flow;
        }
        let is_proved = by_flow == Progress::Succeeded && self.exit != Exit::PresumedZero;
        if by_flow != Progress::Succeeded && self.is_missing(stage) {
            return Progress::NeverStarted;
        }
        let Work::Bucket(bucket) = work else {
            let has_failed =
                by_flow == Progress::Ran && self.output.has_error_of(program_name(stage.program()));
            return if has_failed {
                Progress::Failed
            } else {
                by_flow
            };
        };
        let rule = &self.rules.buckets[*bucket];
        let shows = |signs| self.output.has_sign(signs, &rule.signs.ignore);
        if rule.only_runs || by_flow == Progress::Failed {
            by_flow
        } else if shows(&rule.signs.done) {
            Progress::Succeeded
        } else if shows(&rule.signs.unchanged) || !is_proved && shows(&rule.signs.failed) {
            Progress::Failed
        } else {
            by_flow
        }
    }

    fn is_missing(&self, stage: &Stage) -> bool {
        // The name may follow a wrapper, as in `python -m pytest`.
        let mut names = stage.words.iter().take(3);
        names.any(|name| {
            self.output
                .says_of(&name.text, self.rules.words(WordList::Missing))
        })
    }

    /// Empty for a pipeline that says nothing, or whose first stage has pipelines of its own.
    fn works(&self, pipeline: &Pipeline) -> Vec<Work> {
        let rules = self.rules;
        let read = |stage| reading(stage, &rules.programs, pipeline.directory.as_deref());
        let (first, later) = (&pipeline.stages[0], &pipeline.stages[1..]);
        if first.doubt >= Doubt::Redirection && later.is_empty() && self.only_writes(first) {
            return vec![Work::Bucket(Bucket::FileWrite as usize)];
        }
        if first.doubt >= Doubt::Redirection || !later.iter().all(|stage| read(stage).is_some()) {
            return vec![Work::Unknown];
        }
        if !first.inner.is_empty() {
            return Vec::new();
        }
        let entries = known(&first.words, rules);
        // An application's own entry wins even for a program that only reads.
        let is_own = entries.iter().flatten().any(|entry| entry.layer > 0);
        if let Some(reading) = read(first).filter(|_| !is_own) {
            match (reading.program.bucket, reading.kind) {
                (Some(bucket), _) => return vec![Work::Inspection(bucket)],
                (None, ReadOnly::Files(paths)) => return vec![Work::Files(paths)],
                (None, ReadOnly::Directories(paths))
                    if !paths.iter().any(|path| self.output.lists(path)) =>
                {
                    return vec![Work::Directories(paths)];
                }
                (None, ReadOnly::Search) => return vec![Work::Search(reading.pattern)],
                (None, _) => {}
            }
        }
        if entries.is_empty() {
            let is_silent = first.doubt < Doubt::Substitution
                && rules
                    .commands
                    .silent
                    .iter()
                    .any(|silent| silent == first.program());
            return if is_silent {
                Vec::new()
            } else {
                vec![Work::Unknown]
            };
        }
        let work = |entry: Option<&toolfold_rules::Command>| match entry {
            Some(entry) if entry.is_companion => Work::Companion(entry.bucket),
            Some(entry) if entry.bucket == Bucket::Fetch as usize && entry.layer == 0 => {
                self.fetch(first)
            }
            Some(entry) => Work::Bucket(entry.bucket),
            None => Work::Unknown,
        };
        entries.into_iter().map(work).collect()
    }

    /// Whether a stage does nothing but put text in a file, as `echo a > b` does.
    fn only_writes(&self, stage: &Stage) -> bool {
        stage.doubt == Doubt::Redirection
            && !stage.has_substitution
            && matches!(stage.program(), "cat" | "echo" | "printf")
            && !self.rules.buckets[Bucket::FileWrite as usize].is_left_out
    }

    fn fetch(&self, stage: &Stage) -> Work {
        let words = || stage.words.iter().map(|word| word.text.as_str());
        let is_given = |flag: &Text| {
            words().any(
                |word| match flag.strip_prefix('-').filter(|letter| letter.len() == 1) {
                    Some(letter) => {
                        word.starts_with('-') && !word.starts_with("--") && word.contains(letter)
                    }
                    None => fits(flag, word.split('=').next().unwrap_or(word)),
                },
            )
        };
        let is_page = |word: &&str| word.starts_with("http://") || word.starts_with("https://");
        let pages: Vec<_> = words().filter(is_page).map(str::to_owned).collect();
        if pages.is_empty()
            || stage.has_substitution
            || self.rules.words(WordList::Sending).iter().any(is_given)
        {
            Work::Unknown
        } else {
            Work::Pages(pages)
        }
    }
}

impl Settings {
    fn take(&mut self, stage: &Stage) {
        if stage.program() != "set" {
            return;
        }
        for (flag, word) in stage.words.iter().zip(&stage.words[1..]) {
            match word.text.as_str() {
                "pipefail" => self.has_pipefail = flag.text.starts_with('-'),
                "errexit" => self.stops_at_error = flag.text.starts_with('-'),
                letters if letters.starts_with(['-', '+']) && letters.contains('e') => {
                    self.stops_at_error = letters.starts_with('-')
                }
                _ => {}
            }
        }
    }
}

/// Whether a pipeline may have ended its script, given whether that succeeded.
fn may_exit(pipeline: &Pipeline, status: Option<bool>) -> bool {
    let words = pipeline.stages[0]
        .words
        .iter()
        .map(|word| word.text.as_str());
    let mut words = words.skip_while(|word| matches!(*word, "then" | "else" | "do" | "{"));
    let is_exit = matches!(words.next(), Some("exit" | "return" | "exec"));
    let is_failure = words
        .next()
        .is_some_and(|code| code.starts_with(|c| matches!(c, '1'..='9')));
    is_exit && !(is_failure && status == Some(true))
}
