//! Redirections and here-documents.

use super::Parser;
use crate::shell::syntax::{Errors, Reach, Redirections, Stage};

const OPERATORS: [&str; 12] = [
    "<<<", "<<-", "<<", "<>", "<&", "<", "&>>", "&>", ">>", ">&", ">|", ">",
];

pub(super) struct Document {
    end_mark: String,
    /// Its mark is quoted, so nothing in it is expanded.
    is_literal: bool,
    strips_tabs: bool,
}

impl Parser<'_> {
    pub(super) fn is_at_redirection(&self) -> bool {
        matches!(
            self.rest.as_bytes(),
            [b'<' | b'>', ..] | [b'&', b'>', ..] | [b'0'..=b'9', b'<' | b'>', ..]
        )
    }

    pub(super) fn redirection(&mut self, stage: &mut Stage) -> Option<()> {
        if self.eat("<(") || self.eat(">(") {
            return self.substitution(stage);
        }
        let descriptor = self.rest.chars().next().filter(char::is_ascii_digit);
        self.rest = &self.rest[descriptor.map_or(0, char::len_utf8)..];
        let operator = OPERATORS.into_iter().find(|operator| self.eat(operator))?;
        self.skip_blanks();
        let target = self.word(stage)?;
        if matches!(operator, "<<" | "<<-") {
            self.documents.push(Document {
                end_mark: target.text.clone(),
                is_literal: target.is_quoted,
                strips_tabs: operator == "<<-",
            });
        }
        stage.redirections.add(descriptor, operator, target.text);
        Some(())
    }

    pub(super) fn skip_documents(&mut self) -> Option<()> {
        for document in std::mem::take(&mut self.documents) {
            loop {
                self.rest.chars().next()?;
                let (mut line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
                self.rest = rest;
                if document.strips_tabs {
                    line = line.trim_start_matches('\t');
                }
                if line == document.end_mark {
                    break;
                }
                if self.end.is_none()
                    && !document.is_literal
                    && (line.contains("$(") || line.contains('`'))
                {
                    return None;
                }
            }
        }
        Some(())
    }
}

impl Redirections {
    fn add(&mut self, descriptor: Option<char>, operator: &str, target: String) {
        // In bash, opening `/dev/tcp/…` makes a connection.
        let is_file = !target.is_empty() && !target.starts_with("/dev/");
        let is_copy = operator == ">&" && matches!(target.as_str(), "1" | "2");
        let reach = match operator {
            "<<" | "<<-" | "<<<" | "<&" => Reach::Input,
            _ if is_copy || target == "/dev/null" => Reach::Nothing,
            "<" if is_file => Reach::Nothing,
            ">" | ">>" | ">|" if is_file && !target.starts_with('$') => Reach::WritesFile,
            _ => Reach::Anything,
        };
        self.reach = self.reach.max(reach);
        match (descriptor, operator) {
            _ if operator.starts_with('<') => {}
            (Some('2'), _) if is_copy && !self.hides_output => self.errors = Errors::WithOutput,
            (Some('2'), _) => self.errors = Errors::Hidden,
            (None | Some('1'), _) if is_copy => self.hides_output = self.errors == Errors::Hidden,
            (None, "&>" | "&>>" | ">&") => {
                self.hides_output = true;
                self.errors = Errors::Hidden;
            }
            (None | Some('1'), _) => self.hides_output = true,
            _ => {}
        }
        if reach == Reach::WritesFile {
            self.written.push(target.clone());
        }
        if is_file && !is_copy && reach != Reach::Input {
            self.files.push(target);
        }
    }
}
