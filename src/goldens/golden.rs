//! One golden file.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::Deserialize;

use super::disk::Disk;
use crate::terminal::View;
use crate::{Fit, Language, Line, Options, Style, Summarizer, Turn, read};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Golden {
    turns: Option<Vec<serde_json::Value>>,
    /// A transcript in place of `turns`, relative to the golden.
    file: Option<String>,
    names: Option<usize>,
    style: Option<StyleName>,
    #[serde(default)]
    time: bool,
    /// Fits each line smartly.
    width: Option<usize>,
    /// Gives the terminal view's rows at this width, in place of lines.
    rows: Option<usize>,
    locales: Option<Vec<String>>,
    pub text: Option<BTreeMap<String, String>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StyleName {
    Classic,
    Precise,
}

fn invalid(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

impl Golden {
    pub fn parse(source: &str) -> io::Result<Self> {
        toolfold_compiler::deserialize(source).map_err(invalid)
    }

    /// `path` is the golden's own.
    pub fn turns(&self, disk: &dyn Disk, path: &Path) -> io::Result<Vec<Turn<'static>>> {
        match (&self.turns, &self.file) {
            (Some(turns), None) => {
                let read = |(index, turn): (usize, &serde_json::Value)| {
                    Turn::from_json(&turn.to_string())
                        .map_err(|error| invalid(format!("turns[{index}]: {error}")))
                };
                turns.iter().enumerate().map(read).collect()
            }
            (None, Some(file)) => {
                let bytes = disk
                    .read(&path.with_file_name(file))
                    .map_err(|error| invalid(format!("{file}: {error}")))?;
                Ok(read::parse(&bytes)
                    .map_err(|problem| invalid(format!("{file}: {problem}")))?
                    .turns)
            }
            _ => Err(invalid("a golden needs either `turns` or `file`")),
        }
    }

    pub fn languages<'l>(&self, all: &'l [Language]) -> io::Result<Vec<&'l Language>> {
        let Some(tags) = &self.locales else {
            let own: Vec<_> = all
                .iter()
                .filter(|language| language.words.locale().is_own)
                .collect();
            // The pseudo-locale is tested only where it is named.
            return Ok(if own.is_empty() {
                all.iter()
                    .filter(|language| language.tag() != "en-XA")
                    .collect()
            } else {
                own
            });
        };
        if tags.is_empty() {
            return Err(invalid("`locales` is empty, so nothing would be tested"));
        }
        let find = |tag: &String| {
            all.iter()
                .find(|language| language.tag() == tag)
                .ok_or_else(|| invalid(format!("the grammar has no locale `{tag}`")))
        };
        tags.iter().map(find).collect()
    }

    pub fn render(&self, turns: &[Turn<'static>], language: &Language) -> String {
        let mut options = Options::new(language).with_names(self.names.unwrap_or(1));
        options.time = self.time;
        if let Some(StyleName::Precise) = self.style {
            options.style = Style::Precise;
        }
        let lines = match self.rows {
            Some(width) => rows(turns, options, width),
            None => lines(turns, options, self.width.unwrap_or(usize::MAX)),
        };
        let text: String = lines
            .iter()
            .flat_map(|line| [line.as_str().trim_end(), "\n"])
            .collect();
        format!("{}\n", text.trim_end())
    }
}

fn lines(turns: &[Turn<'static>], options: Options, width: usize) -> Vec<Line> {
    let mut summarizer = Summarizer::new(options);
    let mut lines = Vec::new();
    for turn in turns {
        let summaries = if turn.blocks.is_empty() {
            vec![summarizer.whole(turn)]
        } else {
            summarizer.groups(turn)
        };
        lines.extend(
            summaries
                .iter()
                .map(|summary| summary.fit(width, Fit::Smart)),
        );
    }
    lines
}

fn rows(turns: &[Turn<'static>], options: Options, width: usize) -> Vec<Line> {
    let mut view = View::new(options);
    for turn in turns {
        view.push_turn(turn.clone());
    }
    view.rows(width).into_iter().map(|row| row.line).collect()
}
