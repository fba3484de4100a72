//! Writes a set of files atomically: either all of them appear whole, or none does.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::paths::{folder_of, in_resolved_folder, is_special, resolved};
use super::renames::Renames;
use crate::base::{Error, Monitor, Result, check_cancelled};

/// Whether to wait until a file is on the disk. That is worth it for a book, but not for each of a thousand
/// pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Durability {
    OnDisk,
    Cached,
}

#[derive(PartialEq, Eq)]
pub(super) enum Commit {
    Done,
    /// Another file has one of the fresh names, and nothing has changed. The fresh files are dropped, and must be
    /// added again under other names.
    NameTaken,
}

struct StagedFile {
    temporary: TempPath,
    target: PathBuf,
}

/// Files written under temporary names. Dropping this removes them.
pub(super) struct Staged<'a> {
    replacing: VecDeque<StagedFile>,
    fresh: Vec<StagedFile>,
    obsolete: Vec<PathBuf>,
    durability: Durability,
    monitor: &'a dyn Monitor,
}

impl<'a> Staged<'a> {
    pub fn new(monitor: &'a dyn Monitor, durability: Durability) -> Self {
        monitor.writing();
        Self { replacing: VecDeque::new(), fresh: Vec::new(), obsolete: Vec::new(), durability, monitor }
    }

    /// Stages a file that replaces any other of its name.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_replacing(path, bytes).map_err(|cause| Error::writing(path, &cause))?;
        check_cancelled(self.monitor)
    }

    /// Stages a file that must not replace another. It needs [`Self::commit_unless_taken`].
    pub fn add_fresh(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let file = self.write(in_resolved_folder(path), bytes);
        self.fresh.push(file.map_err(|cause| Error::writing(path, &cause))?);
        check_cancelled(self.monitor)
    }

    /// Marks files to be removed if the commit succeeds.
    pub fn remove(&mut self, paths: &[PathBuf]) {
        self.obsolete.extend(paths.iter().map(|path| in_resolved_folder(path)));
    }

    fn write_replacing(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if is_special(path) {
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        let file = self.write(resolved(path), bytes)?;
        if let Ok(old) = file.target.metadata() {
            // Some disks have no permissions to keep.
            fs::set_permissions(&file.temporary, old.permissions()).ok();
        }
        self.replacing.push_back(file);
        Ok(())
    }

    fn write(&self, target: PathBuf, bytes: &[u8]) -> io::Result<StagedFile> {
        // The file gets the permissions of any new file, and is not private like a usual temporary one.
        let mut file = tempfile::Builder::new()
            .prefix(".sudokubook-")
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        file.as_file_mut().write_all(bytes)?;
        if self.durability == Durability::OnDisk {
            file.as_file().sync_data()?;
        }
        Ok(StagedFile { temporary: file.into_temp_path(), target })
    }

    /// Gives every file its name, or leaves everything as it was.
    pub fn commit(mut self) -> Result<()> {
        debug_assert!(self.fresh.is_empty());
        check_cancelled(self.monitor)?;
        self.replace_all(Renames::default())
    }

    /// Like [`Self::commit`], but renames the fresh files first, so that a taken name disturbs no old file.
    pub fn commit_unless_taken(&mut self) -> Result<Commit> {
        check_cancelled(self.monitor)?;
        let mut renames = Renames::default();
        for StagedFile { temporary, target } in std::mem::take(&mut self.fresh) {
            if let Err(cause) = renames.create(temporary, &target) {
                let error = renames.undo(Error::writing(&target, &cause));
                let is_undone = error.details().is_empty();
                if cause.kind() == io::ErrorKind::AlreadyExists && is_undone {
                    return Ok(Commit::NameTaken);
                }
                return Err(error);
            }
        }
        self.replace_all(renames)?;
        Ok(Commit::Done)
    }

    fn replace_all(&mut self, mut renames: Renames) -> Result<()> {
        for path in &self.obsolete {
            if let Err(cause) = renames.remove(path) {
                return Err(renames.undo(Error::writing(path, &cause)));
            }
        }
        while let Some(StagedFile { temporary, target }) = self.replacing.pop_front() {
            // Nothing can fail after the last, so it needs no way back.
            let outcome = if self.replacing.is_empty() {
                temporary.persist(&target).map_err(io::Error::from)
            } else {
                renames.replace(temporary, &target)
            };
            if let Err(cause) = outcome {
                return Err(renames.undo(Error::writing(&target, &cause)));
            }
        }
        renames.finish(self.monitor);
        Ok(())
    }
}
