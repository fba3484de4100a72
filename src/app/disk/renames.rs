//! Renames temporary files to their final names, in a way that can be undone.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::paths::folder_of;
use crate::base::{Error, Message, Monitor, message};

enum Change {
    Created(PathBuf),
    Replaced { target: PathBuf, old: PathBuf },
}

/// The renames so far. Each replaced file is kept under its own name in a backup folder beside it, until
/// [`Self::finish`] or [`Self::undo`]. Nothing else removes it, so it survives a crash.
#[derive(Default)]
pub(super) struct Renames {
    changes: Vec<Change>,
    /// The backup folders, by the folder that each lies in.
    backups: BTreeMap<PathBuf, PathBuf>,
}

impl Renames {
    /// Gives the file its name, or fails with `AlreadyExists` if anything has it.
    pub fn create(&mut self, file: TempPath, target: &Path) -> io::Result<()> {
        let Err(failure) = file.persist_noclobber(target) else {
            self.changes.push(Change::Created(target.into()));
            return Ok(());
        };
        if failure.error.kind() == io::ErrorKind::AlreadyExists {
            return Err(failure.error);
        }
        // Some disks have neither such a rename nor links. There, an empty file claims the name first.
        File::create_new(target)?;
        self.changes.push(Change::Created(target.into()));
        Ok(failure.path.persist(target)?)
    }

    /// Gives the file its name, whether or not another has it.
    pub fn replace(&mut self, file: TempPath, target: &Path) -> io::Result<()> {
        // A folder is not moved out of the way. The rename fails on it.
        if !target.symlink_metadata().is_ok_and(|metadata| !metadata.is_dir()) {
            file.persist(target)?;
            self.changes.push(Change::Created(target.into()));
            return Ok(());
        }
        let old = self.backup_path(target)?;
        // With a second link the name is never empty. But some disks have no links, and Windows could not
        // remove a link to a file that a viewer holds.
        if cfg!(unix) && fs::hard_link(target, &old).is_ok() {
            if let Err(failure) = file.persist(target) {
                fs::remove_file(&old).ok();
                return Err(failure.error);
            }
            self.changes.push(Change::Replaced { target: target.into(), old });
        } else {
            fs::rename(target, &old)?;
            self.changes.push(Change::Replaced { target: target.into(), old });
            file.persist(target)?;
        }
        Ok(())
    }

    /// Removes a file by moving it to the backup folder.
    pub fn remove(&mut self, target: &Path) -> io::Result<()> {
        let old = self.backup_path(target)?;
        fs::rename(target, &old)?;
        self.changes.push(Change::Replaced { target: target.into(), old });
        Ok(())
    }

    fn backup_path(&mut self, target: &Path) -> io::Result<PathBuf> {
        let name = target.file_name().ok_or(io::ErrorKind::InvalidFilename)?;
        let folder = folder_of(target);
        if !self.backups.contains_key(folder) {
            let backup = tempfile::Builder::new().prefix("sudokubook-old-").tempdir_in(folder)?;
            self.backups.insert(folder.into(), backup.keep());
        }
        Ok(self.backups[folder].join(name))
    }

    /// Deletes the backups, which makes the renames final.
    pub fn finish(self, monitor: &dyn Monitor) {
        for change in &self.changes {
            if let Change::Replaced { old, .. } = change
                && let Err(cause) = fs::remove_file(old)
            {
                monitor.warn(message!("disk.cannot-remove-old", file = old, cause = cause.to_string()));
            }
        }
        self.remove_empty_backups();
    }

    /// Puts everything back after this error, and adds to it whatever could not be.
    pub fn undo(self, mut error: Error) -> Error {
        for change in self.changes.iter().rev() {
            if let Err(remainder) = change.undo() {
                error = error.with_detail(remainder);
            }
        }
        self.remove_empty_backups();
        error
    }

    fn remove_empty_backups(&self) {
        for backup in self.backups.values() {
            fs::remove_dir(backup).ok();
        }
    }
}

impl Change {
    /// Undoes the change. The error says which file is left where.
    fn undo(&self) -> Result<(), Message> {
        match self {
            Self::Created(target) => fs::remove_file(target).map_err(|cause| {
                message!("disk.cannot-remove-new", file = target, cause = cause.to_string())
            }),
            Self::Replaced { target, old } => fs::rename(old, target).map_err(|cause| {
                message!("disk.cannot-restore", file = target, backup = old, cause = cause.to_string())
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_file_that_cannot_be_put_back_is_kept_and_named() {
        let folder = tempfile::tempdir().unwrap();
        let [book, cover] = ["book.pdf", "cover.pdf"].map(|name| folder.path().join(name));
        let mut renames = Renames::default();
        for target in [&book, &cover] {
            fs::write(target, "old").unwrap();
            let empty = tempfile::NamedTempFile::new_in(&folder).unwrap();
            renames.replace(empty.into_temp_path(), target).unwrap();
            assert_eq!(fs::read(target).unwrap(), b"");
        }
        let old_cover = renames.backups[folder.path()].join("cover.pdf");
        fs::remove_file(&cover).unwrap();
        fs::create_dir_all(cover.join("inside")).unwrap();

        let error = renames.undo(Error::failure(Message::verbatim("cannot write"))).to_string();
        assert!(
            error.contains(&format!("the old {} is at {}", cover.display(), old_cover.display())),
            "{error}"
        );
        assert!(!error.contains("book.pdf"), "{error}");
        assert_eq!(fs::read(old_cover).unwrap(), b"old");
        assert_eq!(fs::read(book).unwrap(), b"old");
    }
}
