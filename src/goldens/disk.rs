use std::path::{Path, PathBuf};
use std::{fs, io};

/// Where the goldens are. Under wasm, that is behind JavaScript.
pub trait Disk {
    /// The files in and below a folder, hidden ones aside.
    fn files(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    /// A file's content.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Replaces that.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;
}

pub(super) struct FileSystem;

impl Disk for FileSystem {
    fn files(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if entry.file_type()?.is_dir() {
                paths.extend(self.files(&entry.path())?);
            } else if entry.path().is_file() {
                paths.push(entry.path());
            }
        }
        Ok(paths)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        fs::write(path, text)
    }
}
