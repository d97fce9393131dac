use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use super::{Action, Key};

const WHEEL_ROWS: i32 = 3;

impl Action {
    /// The action for a crossterm event, if it is a key or the mouse. Needs the feature `crossterm`.
    ///
    /// `at` is the time since any fixed moment, such as the start of the program.
    pub fn from_crossterm(event: &Event, at: Duration) -> Option<Self> {
        match event {
            Event::Key(event) if event.kind != KeyEventKind::Release => key(event).map(Self::Key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Self::Press {
                    cell: (mouse.column, mouse.row),
                    at,
                }),
                MouseEventKind::Drag(MouseButton::Left) => {
                    Some(Self::Drag(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Some(Self::Scroll(-WHEEL_ROWS)),
                MouseEventKind::ScrollDown => Some(Self::Scroll(WHEEL_ROWS)),
                _ => None,
            },
            _ => None,
        }
    }
}

fn key(event: &KeyEvent) -> Option<Key> {
    let held = (
        event.modifiers.contains(KeyModifiers::CONTROL),
        event.modifiers.contains(KeyModifiers::ALT),
    );
    Some(match event.code {
        KeyCode::Char(letter) if held == (true, false) => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) if held == (false, true) => Key::Alt(letter.to_ascii_lowercase()),
        // Windows reports AltGr as both.
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Esc,
        _ => return None,
    })
}
