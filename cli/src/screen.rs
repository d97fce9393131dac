//! The full-screen terminal, which is given back on every way out.

use std::io::{self, Stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::cursor::Show;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

pub struct Screen {
    pub terminal: Terminal<CrosstermBackend<Stdout>>,
    is_signalled: Arc<AtomicBool>,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let is_signalled = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, is_signalled.clone())?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, is_signalled.clone())?;
        }
        // Before the message is printed, or it would vanish with the alternate screen.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report_panic(panic);
        }));
        let screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(io::stdout()))?,
            is_signalled,
        };
        take_over()?;
        // Resizes are heard from the first poll on, so that must come before the first frame.
        crossterm::event::poll(Duration::ZERO)?;
        Ok(screen)
    }

    /// Whether the process has been asked to end.
    pub fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    /// Runs `work` on the ordinary screen.
    pub fn aside<T>(&mut self, work: impl FnOnce() -> T) -> io::Result<T> {
        leave();
        let result = work();
        take_over()?;
        // A new terminal remembers nothing of the last frame, so the next is drawn whole.
        self.terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        Ok(result)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            leave();
        }
    }
}

fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

fn leave() {
    let _ = execute!(
        io::stdout(),
        DisableMouseCapture,
        LeaveAlternateScreen,
        Show
    );
    let _ = disable_raw_mode();
}
