//! Reads the user's own pages and pictures, each once, and compares them with a record's.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;

use super::SectionRequest;
use super::recorded::Recorded;
use crate::app::settings::{Files, Layer};
use crate::base::{Diagnostic, Error, Monitor, Result, Setting, SizeLimit, check_cancelled, message, quoted};
use crate::formats::input::{Kept, KeptFile};
use crate::render::canvas::{Fonts, Image, MAX_PICTURE_SIZE};
use crate::typeset::lang::Lang;
use crate::typeset::prose::{self, Braces, Content};
use crate::typeset::spec::{Matter, OwnPages};

const MAX_MARKDOWN_SIZE: SizeLimit = SizeLimit { megabytes: 4 };
// The next three limits are for the whole book.
const MAX_CHARACTERS: usize = 500_000;
const MAX_PICTURES: usize = 100;
const MAX_TOTAL_PICTURE_SIZE: SizeLimit = SizeLimit { megabytes: 256 };
pub(crate) const PICTURE_ENDINGS: [&str; 11] =
    ["png", "jpg", "jpeg", "svg", "svgz", "gif", "webp", "heic", "tif", "tiff", "bmp"];

/// Returns whether a file's contents or its extension mark it as a picture.
pub(crate) fn is_picture_file(path: &Path, bytes: &[u8]) -> bool {
    let is_named = |ending: &&str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    Image::is_picture(bytes) || PICTURE_ENDINGS.iter().any(is_named)
}

/// Where a picture is printed. The cover keeps its colours whatever ink the pages are printed in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    Pages,
    Cover,
}

/// Loads the files that go into a book, and keeps them within the limits for a whole book.
pub(super) struct OwnFiles<'a> {
    pub files: &'a Files,
    pub recorded: &'a Recorded,
    pub fonts: &'a Fonts,
    pub lang: &'a Lang,
    pub monitor: &'a dyn Monitor,
    /// Whether the pages are printed in colour.
    pub is_in_color: bool,
    pub loaded: LoadedFiles,
}

#[derive(Default)]
pub(super) struct LoadedFiles {
    /// What a record of this book must keep of the files.
    pub kept: Vec<KeptFile>,
    /// The paths at which the pictures were found.
    pub places: Vec<PathBuf>,
    /// The decoded pictures, each with its path and whether it is set in grey.
    images: Vec<(PathBuf, bool, Arc<Image>)>,
    // These three are running totals, which are checked against the limits for the whole book.
    pictures: usize,
    picture_bytes: u64,
    characters: usize,
}

impl OwnFiles<'_> {
    /// Reads a file of Markdown, or a picture for a page of its own. The content decides which it is, but a
    /// damaged file with a picture's ending counts as a picture.
    pub fn pages(&mut self, path: &Path) -> Result<OwnPages> {
        // The file may be a picture, so the larger size limit applies until its kind is known.
        if matches!(self.recorded.kept(path), Some(Kept::Fingerprint(_)))
            || is_picture_file(path, &self.files.read(path, MAX_PICTURE_SIZE)?)
        {
            return self.picture(path, Placement::Pages).map(OwnPages::Picture);
        }
        let input = self.files.input(path, MAX_MARKDOWN_SIZE)?;
        self.keep(path, Kept::Text(input.text.clone()));
        let quotes = ["book.opening-quote", "book.closing-quote"].map(|key| self.lang.word(key));
        // An earlier release printed unsupported markup in braces, and its records must still open.
        let braces =
            if self.recorded.old_pages.contains(&input.text) { Braces::Printed } else { Braces::Refused };
        let source = prose::Source {
            name: &input.name,
            text: &input.text,
            is_workbook: !input.tables.is_empty(),
            place: &|line| input.place(line),
            check_decoded: &|text, line| input.check_decoded(text, line),
        };
        let blocks = prose::parse(&source, quotes, braces, &mut |address| self.picture_at(address, path))?;
        for block in &blocks {
            let (Content::Heading { spans, .. } | Content::Paragraph(spans)) = &block.content else {
                continue;
            };
            let text = prose::plain_text(spans);
            self.loaded.characters += text.chars().count() + 1;
            self.fonts.require(&text).map_err(|error| error.at(input.place(block.line)))?;
        }
        if self.loaded.characters > MAX_CHARACTERS {
            return Err(Error::request(message!(
                "own-file.too-much-text",
                file = &input.name,
                max = MAX_CHARACTERS
            ))
            .with_hint(message!("own-file.check-or-shorten")));
        }
        Ok(OwnPages::Text(blocks))
    }

    /// Reads a picture, in grey if it stands on pages that are printed without colour.
    pub fn picture(&mut self, path: &Path, placement: Placement) -> Result<Arc<Image>> {
        let is_greyed = placement == Placement::Pages && !self.is_in_color;
        if let Some((.., image)) = self.loaded.images.iter().find(|it| it.0 == path && it.1 == is_greyed) {
            return Ok(image.clone());
        }
        let place = self.recorded.place_of_picture(path, self.files)?;
        let bytes = self.files.read(&place, MAX_PICTURE_SIZE)?;
        let fingerprint = Kept::fingerprint_of(&bytes);
        let is_first_use = self.loaded.images.iter().all(|it| it.0 != path);
        if is_first_use && self.recorded.kept(path).is_some_and(|kept| *kept != fingerprint) {
            self.monitor.warn(
                Diagnostic::new(message!("own-file.changed-picture", file = &place)).about(Setting::From),
            );
        }
        self.keep(path, fingerprint);
        self.loaded.places.push(place.clone());
        let image = self.decode(&place.display().to_string(), bytes, is_greyed)?;
        self.loaded.images.push((path.into(), is_greyed, image.clone()));
        Ok(image)
    }

    fn decode(&mut self, name: &str, bytes: Vec<u8>, is_greyed: bool) -> Result<Arc<Image>> {
        check_cancelled(self.monitor)?;
        self.loaded.pictures += 1;
        self.loaded.picture_bytes += bytes.len() as u64;
        if self.loaded.pictures > MAX_PICTURES || self.loaded.picture_bytes > MAX_TOTAL_PICTURE_SIZE.bytes() {
            let megabytes = MAX_TOTAL_PICTURE_SIZE.megabytes;
            return Err(Error::request(message!(
                "own-file.too-many-pictures",
                file = name,
                max = MAX_PICTURES,
                megabytes
            ))
            .with_hint(message!("own-file.use-fewer-pictures")));
        }
        let image = Image::read(name, bytes)?;
        if is_greyed && image.has_color() {
            self.monitor
                .warn(Diagnostic::new(message!("own-file.grey-picture", file = name)).about(Setting::Ink));
        }
        Ok(Arc::new(if is_greyed { image.into_grey() } else { image }))
    }

    /// Reads a picture that a page of Markdown names. It lies beside that page, or is embedded in it as a
    /// `data:` address.
    fn picture_at(&mut self, address: &str, page: &Path) -> Result<Arc<Image>> {
        if let Some((media_type, data)) =
            address.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"))
        {
            let bytes = BASE64_STANDARD.decode(data).unwrap_or_default();
            let name = format!("{} ({})", page.display(), quoted(media_type));
            return self.decode(&name, bytes, !self.is_in_color);
        }
        let name = percent_decode_str(address).decode_utf8_lossy().replace('\\', "/");
        if name.is_empty() || name.contains("://") || name.starts_with("//") {
            return Err(Error::request(message!("own-file.remote-picture", address = quoted(address)))
                .with_hint(message!("own-file.save-beside-page")));
        }
        self.picture(&page.parent().unwrap_or(Path::new("")).join(name), Placement::Pages)
    }

    fn keep(&mut self, path: &Path, contents: Kept) {
        if self.loaded.kept.iter().all(|file| file.name != path) {
            self.loaded.kept.push(KeptFile { name: path.into(), contents });
        }
    }
}

/// Loads all that a publisher adds to the puzzles: pages, a logo and the cover's art.
pub(super) fn load_matter(top: &Layer, sections: &[SectionRequest], files: &mut OwnFiles) -> Result<Matter> {
    let mut pages = |layer: &Layer, setting: Setting, paths: &[PathBuf]| -> Result<Vec<OwnPages>> {
        let loaded: Result<_> = paths.iter().map(|path| files.pages(path)).collect();
        loaded.map_err(|error| error.about(setting).within(layer.place_of(setting)))
    };
    let front = pages(top, Setting::Front, &top.front)?;
    let intros =
        sections.iter().map(|it| pages(&it.layer, Setting::Intro, &it.layer.intro)).collect::<Result<_>>()?;
    let back = pages(top, Setting::Back, &top.back)?;
    let mut picture = |setting: Setting, path: &Option<PathBuf>, placement| {
        let loaded = path.as_ref().map(|path| files.picture(path, placement)).transpose();
        loaded.map_err(|error| error.about(setting).within(top.place_of(setting)))
    };
    // The logo is loaded twice, since the pages may need it in grey while the cover keeps its colours.
    let logo = picture(Setting::Logo, &top.logo, Placement::Pages)?;
    let cover_logo = picture(Setting::Logo, &top.logo, Placement::Cover)?;
    let cover_image = picture(Setting::CoverImage, &top.cover_image, Placement::Cover)?;
    Ok(Matter { front, back, intros, logo, cover_logo, cover_image })
}
