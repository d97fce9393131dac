//! The goldens' files on a real file system.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;

use super::Disk;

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
        written(path, text)?.commit()
    }
}

/// Replaces each file whole, and none until all have been written out.
pub fn write_files<'t>(
    files: impl IntoIterator<Item = (impl AsRef<Path>, &'t str)>,
) -> io::Result<()> {
    let mut ready = Vec::new();
    for (path, text) in files {
        let path = path.as_ref();
        ready.push(written(path, text).map_err(|error| super::about(path, error))?);
    }
    ready.into_iter().try_for_each(AtomicWriteFile::commit)
}

fn written(path: &Path, text: &str) -> io::Result<AtomicWriteFile> {
    // A link keeps pointing at its file.
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}
