use std::io;
use std::path::{Path, PathBuf};

/// Where the goldens are. Under wasm, that is behind JavaScript.
pub trait Disk {
    /// The files in and below a folder, hidden ones aside.
    fn files(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    /// A file's content.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Replaces that. A failure leaves the old content whole.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;
}
