//! One word, with its quotes and expansions.

use super::{ENDS_WORD, Parser};
use crate::shell::syntax::{Stage, Word};

/// These expand to exit codes, which are no flags, paths or signs.
const EXIT_CODES: [&str; 3] = ["?", "{?}", "{PIPESTATUS[0]}"];

impl<'a> Parser<'a> {
    /// Notes in `stage` what the word expands or runs.
    pub(super) fn word(&mut self, stage: &mut Stage) -> Option<Word> {
        let mut word = Word::default();
        while !self.rest.is_empty() && !self.rest.starts_with(ENDS_WORD) {
            match self.next()? {
                '\\' if self.eat("\n") => {}
                '\\' => {
                    word.is_quoted = true;
                    word.text.push(self.next()?);
                }
                '\'' => {
                    word.is_quoted = true;
                    word.text += self.up_to('\'')?;
                }
                '"' => {
                    word.is_quoted = true;
                    self.double_quoted(&mut word.text, stage)?;
                }
                '$' if self.eat("'") => {
                    word.is_quoted = true;
                    stage.has_expansion = true;
                    self.escaped_text(&mut word.text)?;
                }
                '=' if self.eat("(") => {
                    word.text.push('=');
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
                    word.text.push(character);
                }
            }
        }
        Some(word)
    }

    fn double_quoted(&mut self, text: &mut String, stage: &mut Stage) -> Option<()> {
        loop {
            match self.next()? {
                '"' => return Some(()),
                // Before these, `$` is the end of a regular expression and expands nothing.
                '$' if self.rest.starts_with(['"', '|', ')', ' ', '/']) => text.push('$'),
                sign @ ('$' | '`') => self.expansion(sign, text, stage)?,
                '\\' if self.eat("\n") => {}
                '\\' if self.rest.starts_with(['$', '`', '"', '\\']) => text.push(self.next()?),
                character => text.push(character),
            }
        }
    }

    /// The inside of `$'…'`, whose escapes stay as they are.
    fn escaped_text(&mut self, text: &mut String) -> Option<()> {
        loop {
            match self.next()? {
                '\'' => return Some(()),
                '\\' => text.extend(['\\', self.next()?]),
                character => text.push(character),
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
            let inner = Parser::new(script, self.depth).script()?;
            stage.substituted.extend(inner);
        } else if self.eat("(") {
            self.substitution(stage)?;
        } else if self.eat("{") {
            // With these, it may end at a later brace, run a command, or stop the shell.
            let name = self.up_to('}')?;
            if name.contains(['{', '(', '`', '\'', '"', '\\', '?']) {
                return None;
            }
            text.extend(["{", name, "}"]);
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
