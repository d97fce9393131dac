//! A diff, as a preview or in full.

use super::canvas::{Canvas, bytes_for};
use crate::cards::{Diff, DiffLine, Mark};
use crate::grammar::say;
use crate::terminal::wrap::next_margin;
use crate::text::one_line;
use crate::text::width::{suffix, width};
use crate::{Line, Role};

impl Canvas<'_> {
    pub(super) fn diff_rows(&mut self, margin: &mut Line, diff: &Diff) {
        if !diff.note.is_empty() {
            self.hang_spans(margin, &diff.note);
        }
        if self.is_open() {
            self.whole_lines(margin, &diff.lines, &diff.path);
            return self.remainder(margin, 0);
        }
        let shown = preview(&diff.lines, self.view.appearance.diff_rows);
        let digits = digits(shown.iter().copied());
        for (line, text) in
            shown
                .iter()
                .zip(self.texts(shown.iter().copied(), &diff.path, bytes_for(self.width)))
        {
            let gutter = next_margin(margin).then_line(&gutter(line, digits));
            let text = self.around_first_change(&text, self.width.saturating_sub(gutter.width()));
            self.cut_row(&gutter.then_line(&text));
        }
        self.remainder(margin, source_lines(&diff.lines) - source_lines(shown));
    }

    pub(super) fn whole_lines(&mut self, margin: &mut Line, lines: &[DiffLine], path: &str) {
        let digits = digits(lines);
        for (line, text) in lines.iter().zip(self.texts(lines.iter(), path, usize::MAX)) {
            self.hang(&next_margin(margin).then_line(&gutter(line, digits)), &text);
        }
    }

    /// A line without marked words is cut at about `most_bytes`.
    pub(super) fn texts<'l>(
        &self,
        lines: impl Iterator<Item = &'l DiffLine>,
        path: &str,
        most_bytes: usize,
    ) -> Vec<Line> {
        let mut texts: Vec<_> = lines.map(|line| self.diff_text(line, most_bytes)).collect();
        self.highlight(&mut texts, path);
        texts
    }

    fn diff_text(&self, line: &DiffLine, most_bytes: usize) -> Line {
        if line.mark == Mark::Gap {
            return Line::of(Role::Muted, &one_line(&self.glyphs.gap));
        }
        let has_marks = line.text.spans().nth(1).is_some();
        line.text
            .cleaned(if has_marks { usize::MAX } else { most_bytes })
            .0
    }

    /// A line whose first changed word would be cut off loses its start.
    fn around_first_change(&self, line: &Line, cells: usize) -> Line {
        let is_changed = |role| matches!(role, Role::AddedWord | Role::RemovedWord);
        let Some((_, change)) = line.ranges().find(|(role, _)| is_changed(*role)) else {
            return line.clone();
        };
        let text = line.as_str();
        // Enough of the change to see what it is.
        const TELLING: usize = 8;
        let needed = width(&text[..change.start]) + width(&text[change.clone()]).min(TELLING);
        if line.width() <= cells || needed < cells {
            return line.clone();
        }
        let before = suffix(&text[..change.start], cells / 2);
        if before.len() == change.start {
            return line.clone();
        }
        self.say(Role::Muted, say::line_ellipsis())
            .then_line(&line.slice(change.start - before.len()..line.len()))
    }
}

/// The first change, with both its sides.
fn preview(lines: &[DiffLine], rows: usize) -> Vec<&DiffLine> {
    let first = lines
        .iter()
        .position(|line| matches!(line.mark, Mark::Added | Mark::Removed))
        .unwrap_or(0);
    let run = |from: usize, mark| {
        lines[from..]
            .iter()
            .take_while(move |line| line.mark == mark)
    };
    let removed = run(first, Mark::Removed).count();
    let added = run(first + removed, Mark::Added).count();
    if removed == 0 || added == 0 || removed + added < rows {
        let start = first
            .saturating_sub(usize::from(rows > 1))
            .min(lines.len().saturating_sub(rows));
        return lines.iter().skip(start).take(rows).collect();
    }
    let removed_shown = removed.min(rows - added.min(rows.div_ceil(2)));
    run(first, Mark::Removed)
        .take(removed_shown)
        .chain(run(first + removed, Mark::Added))
        .take(rows)
        .collect()
}

fn digits<'l>(lines: impl IntoIterator<Item = &'l DiffLine>) -> usize {
    let highest = lines.into_iter().filter_map(|line| line.number).max();
    highest.map_or(0, |number| number.to_string().len() + 1)
}

fn gutter(line: &DiffLine, digits: usize) -> Line {
    let (sign, role) = match line.mark {
        Mark::Added => ("+", Role::Added),
        Mark::Removed => ("-", Role::Removed),
        Mark::Context | Mark::Gap => (" ", Role::Text),
    };
    let number = line
        .number
        .map(|number| format!("{number} "))
        .unwrap_or_default();
    Line::of(Role::Muted, &format!("{number:>digits$}")).then(role, sign)
}

pub(super) fn source_lines<'l>(lines: impl IntoIterator<Item = &'l DiffLine>) -> u64 {
    lines
        .into_iter()
        .filter(|line| line.mark != Mark::Gap)
        .count() as u64
}
