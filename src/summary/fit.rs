//! Fits a line to a width.

use toolfold_rules::Importance;

use super::folded::Summary;
use super::label::Tail;
use super::names::Name;
use super::phrase::Phrase;
use crate::grammar::say;
use crate::text::width::{prefix, suffix, width};
use crate::{Line, Role, Tense};

/// A name is not shortened below this many cells, where it would no longer be recognised.
const SHORTEST_NAME: usize = 12;

/// How a line gives way when it is too wide. Either way, the notes and the badge stay while they fit at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fit {
    /// The label is cut, and ends in `…`.
    #[default]
    End,
    /// The label gives up the least useful words first. Lists of names become counts; long names lose their
    /// middle; then finished phrases make way for `+2 more`, reads and searches before changes.
    Smart,
}

impl Summary {
    /// The line within `cells` terminal cells. A line that fits is unchanged.
    ///
    /// ```
    /// use toolfold::{Call, Fit, Locale};
    ///
    /// let calls = [Call::new("read"), Call::new("grep"), Call::new("edit").with_arg("path", "cart.rs")];
    /// let summary = toolfold::summarize(&calls, Locale::En);
    /// assert_eq!(summary.fit(24, Fit::End).as_str(), "Read a file, ran a sear…");
    /// assert_eq!(summary.fit(24, Fit::Smart).as_str(), "Edited cart.rs, +2 more");
    /// ```
    pub fn fit(&self, cells: usize, fit: Fit) -> Line {
        if self.line.width() <= cells {
            return self.line.clone();
        }
        let ellipsis = self.language.words.line(Role::Phrase, say::line_ellipsis());
        let with_tail = |mut line: Line, tail| {
            self.write_tail(&mut line, tail);
            line
        };
        let tails = [
            Tail::Badge,
            Tail::Time,
            Tail::Cancelled,
            Tail::Failed,
            Tail::Waiting,
        ];
        let tail = tails
            .into_iter()
            .find(|&tail| with_tail(Line::default(), tail).width() <= cells)
            .unwrap_or(Tail::Nothing);
        let room = cells.saturating_sub(
            with_tail(ellipsis.clone(), tail)
                .width()
                .saturating_sub(ellipsis.width()),
        );
        let label = match fit {
            Fit::End => self.line.slice(0..self.label_length),
            Fit::Smart => self.shortened(room, ellipsis.as_str()),
        };
        with_tail(label.cut(room, &ellipsis), tail).cut(cells, &Line::default())
    }

    /// The most useful label within `room`, or else the shortest.
    fn shortened(&self, room: usize, ellipsis: &str) -> Line {
        let mut kept: Vec<(&Phrase, &[Name])> = self
            .phrases
            .iter()
            .map(|phrase| (phrase, &phrase.names[..]))
            .collect();
        let whole = self.label_of(kept.iter().copied(), 0);
        if whole.width() <= room {
            return whole;
        }
        for (_, names) in &mut kept {
            if names.len() > 1 {
                *names = &[];
            }
        }
        loop {
            let left_out = (self.phrases.len() - kept.len()) as u64;
            let label = self.with_shorter_names(&kept, left_out, room, ellipsis);
            if label.width() <= room {
                return label;
            }
            if kept.len() <= 1 {
                return self.with_shorter_names(&kept, 0, room, ellipsis);
            }
            let worth = |phrase: &Phrase| -> (bool, Importance) {
                (
                    phrase.tense == Tense::Progressive,
                    self.language.bucket(phrase.bucket).importance,
                )
            };
            let least = (0..kept.len()).min_by_key(|&index| worth(kept[index].0));
            kept.remove(least.unwrap_or(0));
        }
    }

    /// The label with its names as long as `room` allows, or as short as they may get.
    fn with_shorter_names(
        &self,
        kept: &[(&Phrase, &[Name])],
        left_out: u64,
        room: usize,
        ellipsis: &str,
    ) -> Line {
        let label = |cells: usize| {
            let shorten = |name: &Name| Name {
                shown: without_middle(name, cells, ellipsis),
                file: None,
            };
            let names: Vec<Vec<_>> = kept
                .iter()
                .map(|(_, names)| names.iter().map(shorten).collect())
                .collect();
            self.label_of(
                kept.iter()
                    .zip(&names)
                    .map(|((phrase, _), names)| (*phrase, &names[..])),
                left_out,
            )
        };
        let (mut fitting, mut too_long) = (SHORTEST_NAME, room.saturating_add(1));
        while fitting + 1 < too_long {
            let middle = fitting.midpoint(too_long);
            if label(middle).width() <= room {
                fitting = middle;
            } else {
                too_long = middle;
            }
        }
        label(fitting)
    }
}

fn without_middle(name: &Name, cells: usize, ellipsis: &str) -> String {
    let text = name.shown.as_str();
    if width(text) <= cells {
        return text.to_owned();
    }
    let room = cells.saturating_sub(width(ellipsis));
    // A pattern that was already cut has no end to keep.
    if text.ends_with(ellipsis) {
        return [prefix(text, room), ellipsis].concat();
    }
    let extension = text
        .rfind('.')
        .filter(|_| name.file.is_some())
        .map_or(0, |dot| width(&text[dot..]));
    let end = suffix(
        text,
        if extension < room {
            extension.max(room / 2)
        } else {
            room / 2
        },
    );
    [prefix(text, room.saturating_sub(width(end))), ellipsis, end].concat()
}
