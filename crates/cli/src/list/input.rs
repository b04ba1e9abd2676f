//! Opens a list or a log as text, as often as it is needed, with a progress bar.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use robots_audit::list::inflate;

use crate::input;

/// A smaller file is done before a bar could be read.
const BYTES_WORTH_A_BAR: u64 = 1 << 20;

pub struct Input<'p> {
    path: &'p Path,
    /// A copy of a pipe that has to be read more than once.
    copy: Option<File>,
    pub progress: ProgressBar,
}

impl<'p> Input<'p> {
    pub fn new(path: &'p Path, passes: usize) -> Result<Self> {
        let file = fs::metadata(path).ok().filter(|it| it.is_file() && path != Path::new("-"));
        let (mut length, mut copy) = (file.map(|file| file.len()), None);
        if length.is_none() && passes > 1 {
            let file = copy.insert(tempfile::tempfile().context("cannot make a temporary file")?);
            length = Some(io::copy(&mut input::open(path)?, file)?);
        }
        let progress = match length {
            Some(length) if length >= BYTES_WORTH_A_BAR => {
                bar(Some(length * passes as u64), "{wide_bar} {percent}%, {eta} left")?
            }
            None if !io::stdin().is_terminal() => bar(None, "{spinner} {bytes} read")?,
            _ => ProgressBar::hidden(),
        };
        Ok(Self { path, copy, progress })
    }

    /// From the start: inflated, and in UTF-8 whatever its byte order mark says.
    pub fn text(&mut self) -> Result<impl Read + use<>> {
        let bytes: Box<dyn Read> = match &mut self.copy {
            Some(copy) => Box::new(copy.rewind().and_then(|()| copy.try_clone())?),
            None => input::open(self.path)?,
        };
        let bytes = inflate(self.progress.wrap_read(bytes));
        Ok(DecodeReaderBytes::new(
            bytes.with_context(|| format!("cannot read {}", self.path.display()))?,
        ))
    }
}

/// It draws on standard error, and only if that is a terminal.
fn bar(length: Option<u64>, template: &str) -> Result<ProgressBar> {
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    Ok(bar
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(ProgressFinish::AndClear))
}
