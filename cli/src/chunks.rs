//! The input as it arrives.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

pub const CHUNK: usize = 1 << 16;

/// The writer has paused once it has kept us waiting this long, in all.
const PAUSE: Duration = Duration::from_millis(100);

pub enum Arrival {
    Bytes(Vec<u8>),

    Pause,
    End,
}

/// The next bytes of input that is read as it is asked for. It never pauses.
pub fn read(input: &mut dyn Read) -> io::Result<Arrival> {
    let mut bytes = vec![0; CHUNK];
    let length = read_some(input, &mut bytes)?;
    bytes.truncate(length);
    Ok(if length == 0 {
        Arrival::End
    } else {
        Arrival::Bytes(bytes)
    })
}

/// Input that is read on a thread of its own, so that a pause in it can be noticed.
pub struct Chunks {
    arrivals: Receiver<io::Result<Arrival>>,
    /// Since the last pause; `None` if nothing has come since.
    waited: Option<Duration>,
}

impl Chunks {
    pub fn of(mut input: impl Read + Send + 'static) -> Self {
        let (sender, arrivals) = sync_channel(16);
        std::thread::spawn(move || {
            loop {
                let arrival = read(&mut input);
                let is_last = matches!(arrival, Ok(Arrival::End) | Err(_));
                if sender.send(arrival).is_err() || is_last {
                    return;
                }
            }
        });
        Self {
            arrivals,
            waited: None,
        }
    }

    /// Waits for what comes next.
    pub fn wait(&mut self) -> io::Result<Arrival> {
        let Some(waited) = self.waited.take() else {
            self.waited = Some(Duration::ZERO);
            return self.arrivals.recv().unwrap_or(Ok(Arrival::End));
        };
        let start = Instant::now();
        match self.arrivals.recv_timeout(PAUSE.saturating_sub(waited)) {
            Ok(arrival) => {
                self.waited = Some(waited + start.elapsed());
                arrival
            }
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::Pause),
            Err(RecvTimeoutError::Disconnected) => Ok(Arrival::End),
        }
    }

    /// What has come, without waiting.
    pub fn poll(&mut self) -> io::Result<Arrival> {
        self.arrivals.try_recv().unwrap_or(Ok(Arrival::Pause))
    }
}

pub fn read_some(input: &mut dyn Read, chunk: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
