//! Replaces a file's content so that a reader, or a crash, sees the old file or the new one.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

/// Follows symbolic links, and keeps the permissions and, on Unix, the owner.
pub fn replace(path: &Path, old: &[u8], new: &[u8]) -> Result<()> {
    let path = fs::canonicalize(path)?;
    let metadata = fs::metadata(&path)?;
    ensure!(metadata.is_file(), "it is not a regular file");
    ensure!(!metadata.permissions().readonly(), "it is read-only");
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(new)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(file.as_file(), Some(metadata.uid()), Some(metadata.gid()))?;
    }
    file.as_file().set_permissions(metadata.permissions())?;
    file.as_file().sync_all()?;
    ensure!(fs::read(&path)? == old, "something else wrote to it meanwhile");
    file.persist(&path)?;
    Ok(())
}
