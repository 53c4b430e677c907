//! The terminal's files in the user's data folder. They hold secrets, so only their owner can read them.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tempfile::NamedTempFile;

use super::client::decode;

/// The path of one of Touchmove's folders, which may not exist yet.
pub fn path(name: &str) -> io::Result<PathBuf> {
    let data = dirs::data_local_dir().ok_or_else(|| io::Error::other("there is no home folder"))?;
    Ok(data.join("touchmove").join(name))
}

/// Creates a folder that only its owner can enter, unless it exists.
pub fn create_private(folder: &Path) -> io::Result<()> {
    folder.parent().map(fs::create_dir_all).transpose()?;
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Replaces a JSON file atomically.
pub fn write(folder: &Path, name: &str, content: &impl Serialize) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec_pretty(content)?)?;
    file.as_file().sync_all()?;
    file.persist(folder.join(name))?;
    // Make the rename durable, on systems that can open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Reads a JSON file, unless its `version` is later than this one. The error is a sentence for the player.
pub fn read<T: DeserializeOwned>(file: &Path, version: u32) -> Result<T, String> {
    let read = || -> io::Result<T> {
        let stored: Value = decode::json(&fs::read(file)?)?;
        if stored["version"].as_u64().is_some_and(|stored| stored > version.into()) {
            return Err(io::Error::other("it is from a newer Touchmove"));
        }
        Ok(serde_json::from_value(stored)?)
    };
    read().map_err(|error| format!("Cannot read {}, which is left as it is: {error}.", file.display()))
}
