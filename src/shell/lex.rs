//! Splits a POSIX shell script into simple commands, and gives up on whatever could hide an effect.

use std::iter::Peekable;
use std::str::Chars;

#[derive(Default)]
pub(super) struct Word {
    pub text: String,
    /// Where its first unquoted wildcard or brace is: the shell may turn it into other words.
    pub wildcard: Option<usize>,
    is_quoted: bool,
}

impl Word {
    pub fn literal(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

/// The commands of a script. `None` for a substitution, a subshell, a background job, a here-document, a
/// redirection to a file, or broken quoting.
pub(super) fn commands(script: &str) -> Option<Vec<Vec<Word>>> {
    let mut lexer = Lexer(script.chars().peekable());
    let mut commands = Vec::new();
    let mut words: Vec<Word> = Vec::new();
    loop {
        lexer.skip_blanks();
        let Some(&next) = lexer.0.peek() else { break };
        match next {
            '#' => while lexer.0.next_if(|&c| c != '\n').is_some() {},
            '\n' | ';' | '|' | '&' => {
                lexer.0.next();
                if next == '&' && lexer.0.peek() == Some(&'>') {
                    lexer.redirection()?;
                    continue;
                }
                let is_doubled = matches!(next, '|' | '&') && lexer.eat(next);
                if next == '&' && !is_doubled {
                    return None;
                }
                commands.extend((!words.is_empty()).then(|| std::mem::take(&mut words)));
            }
            '<' | '>' => lexer.redirection()?,
            _ => {
                let word = lexer.word()?;
                let is_descriptor = !word.is_quoted
                    && matches!(word.text.as_bytes(), [b'0'..=b'9'])
                    && matches!(lexer.0.peek(), Some('<' | '>'));
                if !is_descriptor && (word.is_quoted || !word.text.is_empty()) {
                    words.push(word);
                }
            }
        }
    }
    commands.extend((!words.is_empty()).then_some(words));
    Some(commands)
}

/// The inner script of a script that is just `bash -lc '…'`.
pub(super) fn unwrap(script: &str) -> Option<String> {
    script.split(' ').next().filter(|first| super::is_posix_shell(first))?;
    let commands = commands(script)?;
    let [words] = commands.as_slice() else { return None };
    super::wrapped_script(words).map(str::to_owned)
}

struct Lexer<'a>(Peekable<Chars<'a>>);

impl Lexer<'_> {
    fn eat(&mut self, wanted: char) -> bool {
        self.0.next_if_eq(&wanted).is_some()
    }

    fn skip_blanks(&mut self) {
        while self.eat(' ') || self.eat('\t') {}
    }

    /// Passes a redirection that writes to no file.
    fn redirection(&mut self) -> Option<()> {
        let is_input = self.0.next()? == '<';
        if is_input && matches!(self.0.peek(), Some('<' | '>' | '&')) {
            return None;
        }
        let is_duplication = !self.eat('>') && self.eat('&');
        self.skip_blanks();
        let target = self.word()?.text;
        let is_harmless = match target.as_str() {
            "/dev/null" => true,
            "1" | "2" if is_duplication => true,
            // In bash, reading `/dev/tcp/…` opens a connection.
            _ => is_input && !target.is_empty() && !target.starts_with("/dev/"),
        };
        is_harmless.then_some(())
    }

    fn word(&mut self) -> Option<Word> {
        let mut word = Word::default();
        while let Some(character) =
            self.0.next_if(|c| !matches!(c, ' ' | '\t' | '\n' | ';' | '|' | '&' | '<' | '>'))
        {
            match character {
                '(' | ')' | '`' | '$' => return None,
                '\\' => word.text.extend(Some(self.0.next()?).filter(|&escaped| escaped != '\n')),
                '\'' | '"' => {
                    word.is_quoted = true;
                    self.quoted(character, &mut word.text)?;
                }
                _ => {
                    if matches!(character, '*' | '?' | '[' | '{') {
                        word.wildcard.get_or_insert(word.text.len());
                    }
                    word.text.push(character);
                }
            }
        }
        Some(word)
    }

    fn quoted(&mut self, quote: char, text: &mut String) -> Option<()> {
        loop {
            match self.0.next()? {
                character if character == quote => return Some(()),
                character if quote == '\'' => text.push(character),
                '`' => return None,
                // Before these, `$` is the end of a regular expression and expands nothing.
                '$' if !matches!(self.0.peek(), Some('"' | '|' | ')' | ' ' | '/')) => return None,
                '\\' if self.eat('\n') => {}
                '\\' => text.push(self.0.next_if(|c| matches!(c, '$' | '`' | '"' | '\\')).unwrap_or('\\')),
                character => text.push(character),
            }
        }
    }
}
