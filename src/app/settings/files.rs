//! Reads files from memory, if they were handed over as bytes, or else from the host.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8};
use path_clean::PathClean;

use crate::base::{Error, Host, Result, SizeLimit, message};
use crate::formats::input::{Input, MAX_PUZZLE_FILE_SIZE, standard_input_name};
use crate::formats::puzzle_files::{Attachment, MAX_ZIP_SIZE, is_zip_name, unzip_record};

const MAX_LIST_SIZE: SizeLimit = SizeLimit { megabytes: 4 };

#[derive(Clone)]
pub(crate) struct Files {
    pub host: &'static dyn Host,
    handed_over: BTreeMap<PathBuf, Arc<[u8]>>,
    pub(super) encoding: &'static Encoding,
    /// Standard input can be read only once, and trying a fix starts the work afresh.
    standard_input: Arc<OnceLock<Result<Arc<Input>>>>,
}

/// Returns the last part of a path, whether it was written with `/` or with `\`.
fn last_part(path: &Path) -> Option<&str> {
    path.to_str()?.rsplit(['/', '\\']).next()
}

impl Files {
    pub(super) fn on(host: &'static dyn Host) -> Self {
        Self { host, handed_over: BTreeMap::new(), encoding: UTF_8, standard_input: Arc::default() }
    }

    pub fn hand_over(&mut self, name: &Path, bytes: Arc<[u8]>) {
        self.handed_over.insert(name.clean(), bytes);
    }

    /// Returns the bytes that were handed over for a path. A template or record may name a file in a folder that
    /// this machine lacks, so a match of the file's name alone also counts.
    fn handed_over(&self, path: &Path) -> Option<&[u8]> {
        if let Some(bytes) = self.handed_over.get(&path.clean()) {
            return Some(bytes);
        }
        let bytes = self.handed_over.get(Path::new(last_part(path)?))?;
        if self.host.has_file(path) { None } else { Some(bytes) }
    }

    pub fn has(&self, path: &Path) -> bool {
        self.handed_over(path).is_some() || self.host.has_file(path)
    }

    pub fn read(&self, path: &Path, limit: SizeLimit) -> Result<Vec<u8>> {
        match self.handed_over(path) {
            Some(bytes) => {
                limit.check(path, bytes.len() as u64)?;
                Ok(bytes.to_vec())
            }
            None => self.host.read(path, limit),
        }
    }

    /// Reads a file as text, or as a workbook.
    pub fn input(&self, path: &Path, limit: SizeLimit) -> Result<Input> {
        Input::from_file(path, self.read(path, limit)?, self.encoding)
    }

    /// Reads a file of puzzles, or standard input if the path is `-`.
    pub fn puzzles(&self, path: &Path) -> Result<Arc<Input>> {
        let read = || self.read_puzzles(path).map(Arc::new);
        if self.is_standard_input(path) { self.standard_input.get_or_init(read).clone() } else { read() }
    }

    /// Like `puzzles`, but does not keep standard input for a second reading.
    pub(super) fn read_puzzles(&self, path: &Path) -> Result<Input> {
        // JSON is UTF-8 by its standard, so a record is not read in the encoding of the user's other files.
        let encoding =
            |bytes: &[u8]| if bytes.starts_with(b"{") && !bytes.contains(&0) { UTF_8 } else { self.encoding };
        if self.is_standard_input(path) {
            let bytes = self.host.read_standard_input(MAX_PUZZLE_FILE_SIZE)?;
            let encoding = encoding(&bytes);
            Input::decode(standard_input_name(), bytes, encoding)
        } else if is_zip_name(path) {
            Input::from_file(path, unzip_record(path, &self.read(path, MAX_ZIP_SIZE)?)?.0, UTF_8)
        } else {
            let bytes = self.read(path, MAX_PUZZLE_FILE_SIZE)?;
            if bytes.starts_with(b"%PDF-") {
                let reason = message!("record.is-pdf", file = path.display().to_string());
                return Err(Error::request(reason).with_hint(message!("record.open-the-record")));
            }
            let encoding = encoding(&bytes);
            Input::from_file(path, bytes, encoding)
        }
    }

    /// Returns the pictures and fonts of a record that is a zip.
    pub fn attachments(&self, record: &Path) -> Result<Vec<Attachment>> {
        if !is_zip_name(record) {
            return Ok(Vec::new());
        }
        Ok(unzip_record(record, &self.read(record, MAX_ZIP_SIZE)?)?.1)
    }

    fn is_standard_input(&self, path: &Path) -> bool {
        path == Path::new("-") && self.handed_over(path).is_none()
    }

    /// Returns the files in a folder, in any order, or `None` if there is no such folder. As with a file, a folder
    /// that was handed over also matches by the last part of its name.
    pub fn files_in(&self, folder: &Path) -> Result<Option<Vec<PathBuf>>> {
        let handed_over = |folder: &Path| {
            let files =
                self.handed_over.keys().filter(|name| name.parent().is_some_and(|it| it.clean() == folder));
            Some(Vec::from_iter(files.cloned())).filter(|files| !files.is_empty())
        };
        let folder = &folder.clean();
        if let Some(files) = handed_over(folder) {
            return Ok(Some(files));
        }
        let on_the_host = self.host.files_in(folder)?;
        Ok(on_the_host.or_else(|| handed_over(Path::new(last_part(folder)?))))
    }

    /// Reads a list of people or of words.
    pub fn list(&self, path: &Path) -> Result<Input> {
        self.input(path, MAX_LIST_SIZE)
    }

    /// Returns the one name that a file has from any folder, with `/` between its parts on every system.
    pub fn full_name(&self, path: &Path) -> PathBuf {
        with_slashes(&self.host.full_name(&Path::new(".").join(path)).clean())
    }

    /// Returns the way from a folder to a file, with `/` between its parts on every system.
    pub fn relative(&self, path: &Path, folder: &Path) -> PathBuf {
        let [path, folder] = [path, folder].map(|it| self.full_name(it));
        // A browser has no current folder, and on Windows no way leads to another drive.
        let way = pathdiff::diff_paths(&path, &folder).filter(|way| folder.join(way).clean() == path);
        way.map_or(path, |way| with_slashes(&way.clean()))
    }
}

fn with_slashes(path: &Path) -> PathBuf {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into()
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.handed_over.keys()).finish()
    }
}
