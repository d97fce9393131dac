//! The steps from one text to another.

use super::{differing, lcs, lines};

const CONTEXT: usize = 3;

/// The cap for two whole texts. The table of an exact diff takes 50 MB at this many differing lines a side.
const WHOLE_CAP: usize = 20_000;

/// What a line of a diff is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// It is in both texts.
    Context,
    /// It is new.
    Added,
    /// It is gone.
    Removed,
    /// It stands for the unchanged lines between two hunks.
    Gap,
}

impl Mark {
    /// The numbers of the next old and new line.
    pub(super) fn advance(self, (old, new): (u64, u64)) -> (u64, u64) {
        match self {
            Self::Context => (old.saturating_add(1), new.saturating_add(1)),
            Self::Added => (old, new.saturating_add(1)),
            Self::Removed => (old.saturating_add(1), new),
            Self::Gap => (old, new),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step<'a> {
    pub mark: Mark,
    /// Where it stands in the old file and in the new one, if that is known.
    pub numbers: Option<(u64, u64)>,
    pub text: &'a str,
}

/// What two texts are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Texts {
    /// An edit's arguments, with as many added and removed lines as `line_diff` counts.
    #[cfg(feature = "cards")]
    Arguments,
    /// What a format records, which may or may not be the whole file.
    #[cfg(feature = "read")]
    Recorded,
    WholeFiles,
}

/// The changed lines with their context, each hunk after a gap.
pub(crate) fn hunks<'a>(old: &'a str, new: &'a str, texts: Texts) -> Vec<Step<'a>> {
    let cap = match texts {
        #[cfg(feature = "cards")]
        Texts::Arguments => super::CAP,
        _ => WHOLE_CAP,
    };
    let script = script(&lines(old), &lines(new), cap);
    let mut steps = Vec::new();
    let mut numbers = (texts == Texts::WholeFiles).then_some((1, 1));
    let mut in_hunk = false;
    for (index, &(mark, text)) in script.iter().enumerate() {
        let nearby = &script[index.saturating_sub(CONTEXT)..script.len().min(index + CONTEXT + 1)];
        let is_shown = nearby.iter().any(|(mark, _)| *mark != Mark::Context);
        if is_shown && !in_hunk {
            steps.push(Step {
                mark: Mark::Gap,
                numbers,
                text: "",
            });
        }
        if is_shown {
            steps.push(Step {
                mark,
                numbers,
                text,
            });
        }
        in_hunk = is_shown;
        numbers = numbers.map(|numbers| mark.advance(numbers));
    }
    steps
}

/// Each item of both sides, marked. Past `cap`, all between the common ends counts as changed.
pub(crate) fn script<'a>(old: &[&'a str], new: &[&'a str], cap: usize) -> Vec<(Mark, &'a str)> {
    let (first, old_rest, new_rest) = differing(old, new);
    let pairs = if old_rest.len().max(new_rest.len()) > cap {
        Vec::new()
    } else {
        lcs::pairs(old_rest, new_rest)
    };
    let mut script = Vec::new();
    let mut add = |mark, lines: &[&'a str]| script.extend(lines.iter().map(|&line| (mark, line)));
    add(Mark::Context, &old[..first]);
    let (mut in_old, mut in_new) = (0, 0);
    for (i, j) in pairs {
        add(Mark::Removed, &old_rest[in_old..i]);
        add(Mark::Added, &new_rest[in_new..j]);
        add(Mark::Context, &old_rest[i..=i]);
        (in_old, in_new) = (i + 1, j + 1);
    }
    add(Mark::Removed, &old_rest[in_old..]);
    add(Mark::Added, &new_rest[in_new..]);
    add(Mark::Context, &old[first + old_rest.len()..]);
    script
}

#[cfg(feature = "read")]
pub(crate) fn figures(steps: &[Step<'_>]) -> crate::Figures {
    let count = |mark| steps.iter().filter(|step| step.mark == mark).count() as u64;
    crate::Figures::new(count(Mark::Added), count(Mark::Removed))
}

/// The figures of two recorded texts, which are exact up to a size that no source file has.
#[cfg(feature = "read")]
pub(crate) fn recorded_figures(old: &str, new: &str) -> crate::Figures {
    const FIGURES_CAP: usize = 50_000;
    super::capped_diff(old, new, FIGURES_CAP)
}
