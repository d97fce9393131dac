//! One word, with its quotes and expansions.

use super::{ENDS_WORD, Parser};
use crate::shell::syntax::{Literal, Stage, Word};

/// These expand to exit codes, which are no flags, paths or signs.
const EXIT_CODES: [&str; 3] = ["?", "{?}", "{PIPESTATUS[0]}"];

impl<'a> Parser<'a> {
    /// Notes in `stage` what the word expands or runs.
    pub(super) fn word(&mut self, stage: &mut Stage) -> Option<Word> {
        let mut word = Word::default();
        while !self.rest.is_empty() && !self.rest.starts_with(ENDS_WORD) {
            if self.rest.starts_with(['"', '\'']) || self.rest.starts_with("$'") {
                word.first_quote.get_or_insert(word.text.len());
            }
            match self.next()? {
                '\\' if self.eat("\n") => {}
                '\\' => {
                    word.is_quoted = true;
                    let escaped = self.next()?;
                    self.push(&mut word, escaped, 1);
                }
                '\'' => {
                    word.is_quoted = true;
                    let text;
                    (text, self.rest) = self.rest.split_at(self.rest.find('\'')?);
                    word.text += text;
                    self.note_literal(&mut word, text.len(), 0);
                    self.next();
                }
                '"' => {
                    word.is_quoted = true;
                    self.double_quoted(&mut word, stage)?;
                }
                '$' if self.eat("'") => {
                    word.is_quoted = true;
                    stage.has_expansion = true;
                    self.escaped_text(&mut word)?;
                }
                '=' if self.rest.starts_with('(') => {
                    self.push(&mut word, '=', 0);
                    self.next();
                    self.substitution(stage)?;
                }
                sign @ ('$' | '`') => {
                    word.wildcard.get_or_insert(word.text.len());
                    self.expansion(sign, &mut word.text, stage)?;
                }
                character => {
                    if matches!(character, '*' | '?' | '[' | '{') {
                        word.wildcard.get_or_insert(word.text.len());
                    }
                    self.push(&mut word, character, 0);
                }
            }
        }
        Some(word)
    }

    fn double_quoted(&mut self, word: &mut Word, stage: &mut Stage) -> Option<()> {
        loop {
            match self.next()? {
                '"' => return Some(()),
                // Before these, `$` is the end of a regular expression and expands nothing.
                '$' if self.rest.starts_with(['"', '|', ')', ' ', '/']) => self.push(word, '$', 0),
                sign @ ('$' | '`') => self.expansion(sign, &mut word.text, stage)?,
                '\\' if self.eat("\n") => {}
                '\\' if self.rest.starts_with(['$', '`', '"', '\\']) => {
                    let escaped = self.next()?;
                    self.push(word, escaped, 1);
                }
                character => self.push(word, character, 0),
            }
        }
    }

    /// The inside of `$'…'`, whose escapes stay as they are.
    fn escaped_text(&mut self, word: &mut Word) -> Option<()> {
        loop {
            match self.next()? {
                '\'' => return Some(()),
                '\\' => {
                    self.push(word, '\\', 0);
                    let escaped = self.next()?;
                    self.push(word, escaped, 0);
                }
                character => self.push(word, character, 0),
            }
        }
    }

    fn expansion(&mut self, sign: char, text: &mut String, stage: &mut Stage) -> Option<()> {
        text.push(sign);
        if sign == '$' && EXIT_CODES.iter().any(|name| self.eat(name)) {
            return Some(());
        }
        stage.has_expansion = true;
        if sign == '`' {
            let script = self.up_to('`').filter(|script| !script.ends_with('\\'))?;
            let inner =
                Parser::new(script, self.depth, self.position().map(|after| after - 1)).script()?;
            stage.substituted.extend(inner);
        } else if self.eat("(") {
            self.substitution(stage)?;
        } else if self.eat("{") {
            // With these, it may end at a later brace, run a command, or stop the shell.
            let name = self.up_to('}')?;
            if name.contains(['{', '(', '`', '\'', '"', '\\'])
                || self.end.is_none() && name.contains('?')
            {
                return None;
            }
            text.extend(["{", name, "}"]);
        } else {
            let after = self
                .rest
                .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            text.push_str(&self.rest[..self.rest.len() - after.len()]);
            self.rest = after;
        }
        Some(())
    }

    /// The commands up to a closing bracket.
    pub(super) fn substitution(&mut self, stage: &mut Stage) -> Option<()> {
        stage.has_expansion = true;
        // Here-documents of the outer line start only after that line.
        let outer = std::mem::take(&mut self.documents);
        stage.substituted.extend(self.list(")")?);
        self.documents = outer;
        Some(())
    }

    /// Adds the character that was just read, after so many backslashes.
    fn push(&self, word: &mut Word, character: char, backslashes: usize) {
        word.text.push(character);
        self.note_literal(word, character.len_utf8(), backslashes);
    }

    /// Notes where the last bytes of a word's text come from, which were just read.
    fn note_literal(&self, word: &mut Word, length: usize, backslashes: usize) {
        let Some(end) = self.position().filter(|_| length > 0) else {
            return;
        };
        let (text, source) = (
            word.text.len() - length..word.text.len(),
            end - length - backslashes..end,
        );
        match word.literals.last_mut() {
            Some(last) if backslashes == 0 && last.source.end == source.start => {
                (last.text.end, last.source.end) = (text.end, source.end);
            }
            _ => word.literals.push(Literal { text, source }),
        }
    }

    fn position(&self) -> Option<usize> {
        Some(self.end? - self.rest.len())
    }

    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next()?;
        self.rest = characters.as_str();
        Some(next)
    }

    fn up_to(&mut self, end: char) -> Option<&'a str> {
        let (text, rest) = self.rest.split_once(end)?;
        self.rest = rest;
        Some(text)
    }
}
