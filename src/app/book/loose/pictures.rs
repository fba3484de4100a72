//! Draws a picture of each puzzle and each answer, for setting in another program.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::merge_index;
use crate::app::book::entries::EntryBuilder;
use crate::app::book::filling::Filling;
use crate::app::book::fixes::{Failed, FixTester, Trial};
use crate::app::book::job::{Job, RunContext};
use crate::app::book::keeping::Changes;
use crate::app::book::output::{Finished, OutputFile, clue_summary};
use crate::app::book::plan::Arranged;
use crate::app::book::record::Document as RecordDocument;
use crate::app::resolve::ResolvedBook;
use crate::app::settings::{Command, Settings};
use crate::base::{Error, Fix, Monitor, OnlyStops, Phases, Result, Setting, check_cancelled, message};
use crate::formats::puzzle_files::Format;
use crate::render::canvas::{Document, Frame, Length, Metadata, mm};
use crate::render::export::{Background, EmbeddedFonts, GlyphSurvey, RasterCache, pdf_with, png_on, svg_on};
use crate::typeset::layout::{Entry, GridPictures, min_picture_width};
use crate::typeset::spec::{Answers, BookSpec, Tag};

const DEFAULT_WIDTH: Length = mm(80.0);
const DEFAULT_DPI: usize = 300;
const MAX_PIXELS_ACROSS: f32 = 10_000.0;
/// A file's number is padded to this many digits, so that the names sort in order.
const MIN_DIGITS: usize = 3;
const KINDS: [&str; 2] = ["puzzle", "answer"];

/// Pictures that are known to be possible, with no puzzle made yet.
pub(crate) struct Pictures {
    job: Job,
    book: ResolvedBook,
    filling: Filling,
    format: Format,
    dpi: f32,
    pub width: Length,
    /// The file names of each puzzle's picture, and of its answer's.
    names: Vec<Vec<PathBuf>>,
    /// The names that the answers would have, if none are drawn.
    pub unused_answer_names: Vec<PathBuf>,
    /// The name that one more puzzle would have, if the files go by number.
    pub next: Option<PathBuf>,
    pub has_answers: bool,
    pub seed: Option<u64>,
}

/// Returns what [`export`](crate::export()) would write: each puzzle's picture and its answer's, then
/// `index.csv`, and the record if the settings name one.
///
/// ```
/// let files = sudokubook::pictures(&sudokubook::Settings::new().set("format", "png")?, &())?;
/// let names: Vec<_> = files.iter().map(|file| file.name().to_string_lossy()).collect();
/// assert_eq!(names, ["puzzle-001.png", "answer-001.png", "index.csv"]);
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn pictures(settings: &Settings, monitor: &dyn Monitor) -> Result<Vec<OutputFile>> {
    let mut files = Vec::new();
    Pictures::plan(settings, monitor)?.draw(monitor, |file| {
        files.push(file);
        Ok(())
    })?;
    Ok(files)
}

impl Pictures {
    pub fn plan(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        Self::with_untested_fixes(settings, monitor)
            .map_err(|error| Self::test_fixes(error, Failed::Otherwise, settings, monitor))
    }

    fn test_fixes(error: Error, failed: Failed, settings: &Settings, monitor: &dyn Monitor) -> Error {
        let trial: Trial =
            &|settings, monitor| Ok(Self::with_untested_fixes(settings, monitor)?.filling.open_runs());
        FixTester { command: Command::Export, failed, trial, monitor }.test_fixes(error, settings)
    }

    fn with_untested_fixes(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        let (job, Arranged { book, filling, .. }) = Arranged::loose(settings, monitor)?;
        let flags = &job.request.flags;
        let format = flags.format_for(Command::Export)?;
        let width = flags.width.unwrap_or_else(|| DEFAULT_WIDTH.max(min_picture_width(&book.spec)));
        let dpi = flags.dpi.unwrap_or(DEFAULT_DPI) as f32;
        if format == Format::Png && width.inches() * dpi > MAX_PIXELS_ACROSS {
            return Err(Error::request(message!("loose.too-many-pixels", max = MAX_PIXELS_ACROSS))
                .about(Setting::Dpi)
                .with_fix(Fix::set(Setting::Dpi, (MAX_PIXELS_ACROSS / width.inches()).floor()))
                .with_hint(message!("loose.smaller-width")));
        }
        let (spec, puzzles) = (&book.spec, filling.slots.len());
        GridPictures::new(spec, puzzles, &[], width)?;
        let has_answers = !spec.is_blank && job.request.top.answers != Some(Answers::None);
        let kinds = if has_answers { &KINDS[..] } else { &KINDS[..1] };
        let name = |kind: &str, stem: &str| PathBuf::from(format!("{kind}-{stem}.{}", format.name()));
        let stems = stems(spec, &Vec::from_iter(filling.slots.iter().map(|slot| slot.tag.clone())));
        let names = stems.iter().map(|stem| kinds.iter().map(|kind| name(kind, stem)).collect()).collect();
        let unused_answer_names =
            stems.iter().filter(|_| !has_answers).map(|stem| name(KINDS[1], stem)).collect();
        let next = (!spec.is_dated).then(|| name(KINDS[0], &numbered(spec, puzzles, puzzles)));
        Ok(Self {
            seed: job.seed(None),
            job,
            book,
            filling,
            format,
            dpi,
            width,
            names,
            unused_answer_names,
            next,
            has_answers,
        })
    }

    /// Returns the files that the job reads, which it must not overwrite.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.job.inputs()
    }

    pub fn puzzles(&self) -> usize {
        self.names.len()
    }

    /// Returns the names of the files for the folder: the pictures, and then the index.
    pub fn names(&self) -> impl Iterator<Item = &Path> {
        self.names.iter().flatten().map(PathBuf::as_path).chain([Path::new(merge_index::NAME)])
    }

    /// Says which puzzles got which value of a list of clues.
    pub fn clues_by_puzzle(&self) -> Option<String> {
        clue_summary(&self.job.list, &self.filling.slots, "puzzle", |entry| {
            self.book.spec.puzzle_number(entry)
        })
    }

    /// Returns the name of the record to write. A template's record is its book's, and is only read.
    pub fn record_name(&self) -> Option<&Path> {
        let flags = &self.job.request.flags;
        if flags.template.is_some() { flags.record.as_deref() } else { self.job.list.top.record.as_deref() }
    }

    /// Hands `take` the files of [`Self::names`] in order, and then the record if there is one.
    pub fn draw(&self, monitor: &dyn Monitor, mut take: impl FnMut(OutputFile) -> Result<()>) -> Result<()> {
        let Self { job, book, .. } = self;
        let spec = &book.spec;
        // The two phases are finding the puzzles and drawing them.
        let phases = Phases::new(monitor, 2, self.puzzles());
        if let Some(seed) = self.seed {
            monitor.seed(seed);
        }
        let entries = self.entries(&phases)?;
        phases.advance();
        let grid_pictures = GridPictures::new(spec, entries.len(), &entries, self.width)?;
        let encoder = |is_answer| {
            let indices = (0..entries.len()).into_par_iter().filter(|_| check_cancelled(monitor).is_ok());
            self.encoder(indices.map(|index| grid_pictures.draw(&entries, index, is_answer)))
        };
        let kinds = [false].into_iter().chain(self.has_answers.then_some(true));
        let encoders = job.workers.install(|| kinds.map(encoder).collect::<Result<Vec<_>>>())?;
        check_cancelled(monitor)?;
        let draw = |&index: &usize| -> Result<Vec<OutputFile>> {
            let file = |(place, name): (usize, &PathBuf)| {
                let title = spec.lang.count(["book.puzzle", "book.answer"][place], spec.puzzle_number(index));
                let frame = grid_pictures.draw(&entries, index, place > 0);
                let bytes = self.encode(&encoders[place], frame, title, &OnlyStops(monitor))?;
                Ok(OutputFile { name: name.clone(), bytes })
            };
            self.names[index].iter().enumerate().map(file).collect()
        };
        job.prepare_all(&Vec::from_iter(0..entries.len()), &phases, draw, |block| {
            block.into_iter().try_for_each(|files| files?.into_iter().try_for_each(&mut take))
        })?;
        take(OutputFile {
            name: merge_index::NAME.into(),
            bytes: merge_index::write(spec, &entries, &self.names)?,
        })?;
        match self.record_name() {
            Some(name) => take(OutputFile {
                name: name.into(),
                bytes: self.finished(&entries).document()?.to_file(name, &job.request.files)?,
            }),
            None => Ok(()),
        }
    }

    pub fn changes(&self) -> Option<Changes> {
        self.filling.changes
    }

    /// Finds the puzzles, and returns their record without drawing them.
    pub fn document(&self, monitor: &dyn Monitor) -> Result<RecordDocument> {
        self.finished(&self.entries(monitor)?).document()
    }

    fn entries(&self, monitor: &dyn Monitor) -> Result<Vec<Entry>> {
        let Self { job, book, filling, .. } = self;
        let builder = EntryBuilder { job, spec: &book.spec, filling };
        let mut entries = builder
            .entries(&HashMap::new(), RunContext::streaming(self.seed, monitor))
            .map_err(|error| Self::test_fixes(error, Failed::InTheSearch, &job.settings, monitor))?;
        if job.request.flags.template.is_some() {
            builder.sort(&mut entries);
        }
        Ok(entries)
    }

    fn finished<'a>(&'a self, entries: &'a [Entry]) -> Finished<'a> {
        Finished { job: &self.job, book: &self.book, filling: &self.filling, entries, seed: self.seed }
    }

    /// Prepares what all the puzzles' files share, or all the answers'. `frames` are the pictures of those.
    fn encoder(&self, frames: impl ParallelIterator<Item = Frame>) -> Result<Encoder> {
        Ok(match self.format {
            Format::Png => Encoder::Png(RasterCache::default()),
            Format::Pdf => {
                let fonts = &self.book.spec.fonts;
                Encoder::Pdf(Box::new(EmbeddedFonts::new(GlyphSurvey::of(frames, fonts), &tagged(), fonts)?))
            }
            _ => Encoder::Svg,
        })
    }

    fn encode(
        &self,
        encoder: &Encoder,
        frame: Frame,
        title: String,
        monitor: &dyn Monitor,
    ) -> Result<Vec<u8>> {
        let spec = &self.book.spec;
        let is_transparent = self.job.request.flags.transparent == Some(true);
        let background = if is_transparent { Background::Transparent } else { Background::White };
        match encoder {
            Encoder::Png(cache) => png_on(background, &frame, &spec.fonts, self.dpi, cache, monitor),
            Encoder::Pdf(fonts) => {
                let metadata =
                    Some(Metadata { title, author: None, subject: None, language: spec.lang.code().into() });
                pdf_with(&Document { pages: vec![frame], metadata, ..tagged() }, fonts, monitor)
            }
            Encoder::Svg => Ok(svg_on(background, &frame, &spec.fonts, &spec.title).into_bytes()),
        }
    }
}

enum Encoder {
    Png(RasterCache),
    Pdf(Box<EmbeddedFonts>),
    Svg,
}

fn tagged() -> Document {
    Document { is_tagged: true, ..Document::default() }
}

/// Returns the part of each puzzle's file names that sets it apart: its date if each has its own, or else its
/// number.
fn stems(spec: &BookSpec, tags: &[Tag]) -> Vec<String> {
    let dates: Vec<String> = tags.iter().filter_map(|tag| Some(tag.date?.to_string())).collect();
    if HashSet::<_>::from_iter(&dates).len() == tags.len() {
        return dates;
    }
    (0..tags.len()).map(|index| numbered(spec, index, tags.len())).collect()
}

fn numbered(spec: &BookSpec, index: usize, total: usize) -> String {
    let figures = spec.puzzle_number(total.saturating_sub(1)).to_string().len().max(MIN_DIGITS);
    format!("{:0figures$}", spec.puzzle_number(index))
}
