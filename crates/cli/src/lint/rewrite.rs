//! Replaces a file's content and nothing else about it: not its owner, permissions or links.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const UNCHANGED: &str = "it is unchanged";

/// Renames a new file over the old one, so that a reader sees one or the other. Where the new one
/// could not be the old one's equal, writes in place.
pub fn replace(path: &Path, old: &[u8], new: &[u8]) -> Result<()> {
    let mut file = open(path, old)?;
    let path = fs::canonicalize(path)?;
    without_interruption(|| match equal_of(&path, &file) {
        Some(equal) => rename_over(&path, equal, old, new).context(UNCHANGED),
        None => write_in_place(&mut file, old, new),
    })
}

fn open(path: &Path, old: &[u8]) -> Result<File> {
    let metadata = fs::metadata(path)?;
    ensure!(metadata.is_file(), "it is not a regular file");
    ensure!(!metadata.permissions().readonly(), "it is read-only");
    let file = File::options().read(true).write(true).open(path);
    let mut file = file.context("this user may not write to it")?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    ensure!(bytes == old, "something else wrote to it meanwhile");
    Ok(file)
}

/// An empty file beside it with the same owner, mode and extended attributes, which hold its ACLs.
#[cfg(target_os = "linux")]
fn equal_of(path: &Path, file: &File) -> Option<tempfile::NamedTempFile> {
    use std::collections::BTreeMap;
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    let attributes = |file: &File| -> Option<BTreeMap<_, _>> {
        let names = file.list_xattr().ok()?;
        names.map(|name| Some((name.clone(), file.get_xattr(name).ok()?))).collect()
    };
    let metadata = file.metadata().ok().filter(|metadata| metadata.nlink() == 1)?;
    let equal = tempfile::NamedTempFile::new_in(path.parent()?).ok()?;
    fchown(equal.as_file(), Some(metadata.uid()), Some(metadata.gid())).ok()?;
    equal.as_file().set_permissions(metadata.permissions()).ok()?;
    // A file that is mounted on its own, as in a container, cannot be renamed over.
    let is_same_device = equal.as_file().metadata().ok()?.dev() == metadata.dev();
    (is_same_device && attributes(equal.as_file())? == attributes(file)?).then_some(equal)
}

/// Other systems keep ACLs where they cannot be compared.
#[cfg(not(target_os = "linux"))]
fn equal_of(_: &Path, _: &File) -> Option<tempfile::NamedTempFile> {
    None
}

fn rename_over(
    path: &Path,
    mut equal: tempfile::NamedTempFile,
    old: &[u8],
    new: &[u8],
) -> Result<()> {
    equal.write_all(new)?;
    equal.as_file().sync_all()?;
    ensure!(fs::read(path)? == old, "something else wrote to it meanwhile");
    equal.persist(path)?;
    Ok(())
}

fn write_in_place(file: &mut File, old: &[u8], new: &[u8]) -> Result<()> {
    let Err(error) = overwrite(file, new) else { return Ok(()) };
    let is_restored = overwrite(file, old).is_ok() || holds(file, old);
    Err(error).context(if is_restored { UNCHANGED } else { "it may be damaged" })
}

fn overwrite(file: &mut File, bytes: &[u8]) -> std::io::Result<()> {
    file.seek(SeekFrom::Start(0))?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

fn holds(file: &mut File, bytes: &[u8]) -> bool {
    let mut held = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut held)).is_ok() && held == bytes
}

/// Ctrl+C takes effect afterwards, so that it leaves neither half a file nor a temporary one.
#[cfg(unix)]
fn without_interruption(write: impl FnOnce() -> Result<()>) -> Result<()> {
    use nix::sys::signal::{SigSet, SigmaskHow};

    let earlier = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = write();
    earlier.thread_set_mask()?;
    result
}

#[cfg(not(unix))]
fn without_interruption(write: impl FnOnce() -> Result<()>) -> Result<()> {
    write()
}
