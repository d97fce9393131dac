use std::time::Duration;

use crate::terminal::Answer;

/// A key press, whatever backend it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Key {
    Char(char),
    /// With a small letter.
    Ctrl(char),
    /// With a small letter.
    Alt(char),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Tab,
    /// Shift+Tab.
    BackTab,
    Enter,
    Backspace,
    Esc,
}

/// What the user wants of a widget. One that a widget has no use for is ignored.
///
/// Send [`Key`](Self::Key) to use the default key map, or map keys to the other actions yourself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Whatever this key does by default in the widget.
    Key(Key),
    /// The left button went down on a cell of the screen.
    Press {
        /// The cell's column and row.
        cell: (u16, u16),
        /// The time since any fixed moment, which tells a double click from two clicks.
        at: Duration,
    },
    /// The pointer moved to this column and row with the left button down.
    Drag(u16, u16),
    /// Scroll by rows; negative is up.
    Scroll(i32),
    /// Scroll by half pages; negative is up.
    ScrollHalfPages(i32),
    /// Go to the start.
    Top,
    /// Go to the end, and stay there as the transcript grows.
    Bottom,
    /// The next prompt, file or option.
    Next,
    /// The previous prompt, file or option.
    Previous,
    /// Select the next call, merged run or folded line.
    NextCall,
    /// Select the previous one.
    PreviousCall,
    /// Select the next call that failed.
    NextFailure,
    /// Switch between calls and folded lines.
    ToggleFolded,
    /// Open the detail pager.
    OpenDetail,
    /// Review the changed files of the turn in view.
    OpenReview,
    /// Start to type: a search, or an answer of one's own.
    StartTyping,
    /// A typed character.
    Type(char),
    /// Delete the last typed character.
    Erase,
    /// The next match of the search.
    NextMatch,
    /// The previous match of the search.
    PreviousMatch,
    /// Choose, or tick, the option with this index.
    Pick(usize),
    /// Tick the option under the cursor.
    Tick,
    /// Run the search, expand or collapse the selected call, or give the answer.
    Confirm,
    /// Close the pager, and have its text printed.
    Print,
    /// Have the pager's text opened in an editor.
    Edit,
    /// Show or hide the keys.
    ToggleHelp,
    /// Close the widget, or decline the question.
    Close,
}

/// What a widget asks of its host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Put this on the clipboard.
    Copy(String),
    /// Print this to the terminal's scrollback. The pager is done.
    Print(String),
    /// Open this in `$VISUAL`, `$EDITOR` or vi.
    Edit(String),
    /// Show a [`Pager`](super::Pager). A [`Viewer`](super::Viewer) does so itself.
    OpenDetail,
    /// Show a [`Review`](super::Review). A [`Viewer`](super::Viewer) does so itself.
    OpenReview {
        /// The index of the turn.
        turn: usize,
        /// The file to start with.
        path: Option<String>,
    },
    /// Every question has its answer.
    Answered(Vec<Answer>),
    /// The user closed the widget, or declined to answer.
    Close,
}

impl Action {
    /// The action itself, or what `key_map` makes of its key.
    pub(super) fn mapped(self, key_map: impl FnOnce(Key) -> Option<Self>) -> Option<Self> {
        if let Self::Key(key) = self {
            key_map(key)
        } else {
            Some(self)
        }
    }

    /// The keys that every scrolling widget shares.
    pub(super) fn of_scrolling_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::Up | Key::Char('k') => Self::Scroll(-1),
            Key::Down | Key::Char('j') => Self::Scroll(1),
            Key::Ctrl('u') => Self::ScrollHalfPages(-1),
            Key::Ctrl('d') => Self::ScrollHalfPages(1),
            Key::PageUp | Key::Char('b') => Self::ScrollHalfPages(-2),
            Key::PageDown | Key::Char(' ') => Self::ScrollHalfPages(2),
            Key::Home | Key::Char('g') => Self::Top,
            Key::End | Key::Char('G') => Self::Bottom,
            Key::Esc | Key::Char('q') => Self::Close,
            _ => return None,
        })
    }

    /// How far the action scrolls a pane of this height.
    pub(super) fn rows(self, height: u16) -> Option<i64> {
        match self {
            Self::Scroll(rows) => Some(rows.into()),
            Self::ScrollHalfPages(halves) => Some(i64::from(halves) * i64::from(height.max(2)) / 2),
            _ => None,
        }
    }
}
