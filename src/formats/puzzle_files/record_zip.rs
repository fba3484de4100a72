//! Packs a record with its pictures and fonts in a zip, and unpacks it. Nothing is ever unpacked to the disk.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::record::cannot_write_record;
use crate::base::{Error, Result, SizeLimit, message};

const RECORD_NAME: &str = "record.json";
/// The limit holds for a zip, and for all that it unpacks to.
pub(crate) const MAX_ZIP_SIZE: SizeLimit = SizeLimit { megabytes: 512 };

/// A picture or a font, with its name.
pub(crate) type Attachment = (PathBuf, Arc<[u8]>);

pub(crate) fn is_zip_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub(crate) fn zip_record(json: &[u8], attachments: &[Attachment]) -> Result<Vec<u8>> {
    let write = || -> ZipResult<Vec<u8>> {
        // Most pictures are compressed already, and stored entries have the same bytes everywhere.
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(RECORD_NAME, options)?;
        zip.write_all(json)?;
        for (name, bytes) in attachments {
            zip.start_file(name.to_string_lossy(), options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(cannot_write_record)
}

/// Returns the record's JSON, and the other files with their names relative to it.
pub(crate) fn unzip_record(path: &Path, bytes: &[u8]) -> Result<(Vec<u8>, Vec<Attachment>)> {
    let damaged = |cause: &dyn ToString| {
        Error::request(message!("record-file.damaged", cause = cause.to_string()))
            .with_hint(message!("record-file.use-unedited"))
            .at(message!("common.verbatim", text = path))
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
    let declared = zip.decompressed_size().unwrap_or(0);
    MAX_ZIP_SIZE.check(path, declared.try_into().unwrap_or(u64::MAX))?;
    let mut files = Vec::new();
    let mut total = 0;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|cause| damaged(&cause))?;
        let Some(name) = entry.enclosed_name().filter(|_| !entry.name_raw().ends_with(b"/")) else {
            continue;
        };
        let mut contents = Vec::new();
        let room = MAX_ZIP_SIZE.bytes() + 1 - total;
        total += entry.take(room).read_to_end(&mut contents).map_err(|cause| damaged(&cause))? as u64;
        MAX_ZIP_SIZE.check(path, total)?;
        files.push((name, contents));
    }
    // Someone who unpacks the zip and packs it again may put it all in a folder.
    let Some(record) = files.iter().position(|(name, _)| name.ends_with(RECORD_NAME)) else {
        return Err(Error::request(message!("record-file.not-a-record", file = path))
            .with_hint(message!("record-file.use-a-record")));
    };
    let (name, json) = files.remove(record);
    let folder = name.parent().unwrap_or(Path::new(""));
    let attachment = |(name, contents): (PathBuf, Vec<u8>)| {
        Some((name.strip_prefix(folder).ok()?.into(), contents.into()))
    };
    Ok((json, files.into_iter().filter_map(attachment).collect()))
}
