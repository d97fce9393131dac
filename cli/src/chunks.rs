//! The input as it arrives, cut so that the result never depends on how it was written.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

pub const CHUNK: usize = 1 << 16;

/// A chunk always ends at each multiple of this, however the writer cut the input.
const BATCH: usize = 1 << 20;

/// The writer has paused once it has kept us waiting this long, in all.
const PAUSE: Duration = Duration::from_millis(100);

pub enum Arrival {
    Bytes(Vec<u8>),
    /// The bytes so far fill a number of batches.
    Batch,
    Pause,
    End,
}

/// Input that is read as it is asked for. It never pauses.
pub struct Batches<R> {
    input: R,
    buffer: Vec<u8>,
    /// Of the batch that is being read.
    filled: usize,
}

impl<R: Read> Batches<R> {
    pub fn of(input: R) -> Self {
        Self {
            input,
            buffer: vec![0; CHUNK],
            filled: 0,
        }
    }

    pub fn read(&mut self) -> io::Result<Arrival> {
        if self.filled == BATCH {
            self.filled = 0;
            return Ok(Arrival::Batch);
        }
        let room = &mut self.buffer[..CHUNK.min(BATCH - self.filled)];
        let length = read_some(&mut self.input, room)?;
        self.filled += length;
        Ok(match length {
            0 => Arrival::End,
            _ => Arrival::Bytes(room[..length].to_vec()),
        })
    }
}

/// Input that is read on a thread of its own, so that a pause in it can be noticed.
pub struct Chunks {
    arrivals: Receiver<io::Result<Arrival>>,
    /// Since the last pause; `None` if nothing has come since.
    waited: Option<Duration>,
}

impl Chunks {
    pub fn of(input: impl Read + Send + 'static) -> Self {
        let (sender, arrivals) = sync_channel(16);
        std::thread::spawn(move || {
            let mut batches = Batches::of(input);
            loop {
                let arrival = batches.read();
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
