//! Reads on a thread of its own, so that a pause in the input can be noticed.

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

pub struct Chunks {
    arrivals: Receiver<io::Result<Arrival>>,
    /// Since the last pause; `None` if nothing has come since.
    waited: Option<Duration>,
}

impl Chunks {
    pub fn of(mut input: Box<dyn Read + Send>) -> Self {
        let (sender, arrivals) = sync_channel(4);
        std::thread::spawn(move || {
            let mut total = 0;
            loop {
                let mut bytes = vec![0; CHUNK.min(BATCH - total)];
                match read_some(&mut input, &mut bytes) {
                    Ok(0) => return sender.send(Ok(Arrival::End)),
                    Ok(length) => bytes.truncate(length),
                    Err(error) => return sender.send(Err(error)),
                }
                total = (total + bytes.len()) % BATCH;
                sender.send(Ok(Arrival::Bytes(bytes)))?;
                if total == 0 {
                    sender.send(Ok(Arrival::Batch))?;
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
