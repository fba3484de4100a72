//! Builds the PDF around the pages' content: the page tree, tags, bookmarks, metadata and viewer
//! preferences.

use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, dictionary, text_string};

use super::conventions::{form_name, image_name, on_sheet};
use super::images::EmbeddedImage;
use super::{pdf_ua, pdf_x};
use crate::base::digest;
use crate::render::canvas::{Bookmark, Document, Extent, Flip, Length, Metadata, Rect};

// A rectangle is rounded to one of these numbers of steps per point.
const FINE: f32 = 1000.0;
const COARSE: f32 = 1.0;
/// How far a form's ink may reach beyond its frame, as a share of its width. Half of a grid's outer line lies
/// outside.
const FORM_OVERHANG: f32 = 0.125;

fn rectangle(sides: [Length; 4], steps: f32) -> Vec<Object> {
    sides.map(|length| Object::Real((length.pt() * steps).round() / steps)).into()
}

/// A page whose content is written.
pub(super) struct WrittenPage {
    pub content: ObjectId,
    pub checksum: u32,
    /// The entries that its tags add to its dictionary.
    pub entries: Dictionary,
}

/// Adds everything to a `file` that has only fonts, and has reserved the `ids` of its pages. `tags` is the root of
/// the tags, if there are any.
pub(super) fn assemble(
    file: &mut lopdf::Document,
    document: &Document,
    (ids, pages): (&[ObjectId], Vec<WrittenPage>),
    (forms, images): (Vec<(Extent, Stream)>, Vec<EmbeddedImage>),
    tags: Option<ObjectId>,
) -> lopdf::Result<()> {
    let resources = resources(file, forms, images)?;
    let tree = file.new_object_id();
    // The file's identifier is a hash of the pages' content, so the same book always gets the same one.
    let identity = digest(pages.iter().flat_map(|page| page.checksum.to_be_bytes()));
    for (number, WrittenPage { content, entries: mut page, .. }) in pages.into_iter().enumerate() {
        let (frame, sheet) = (&document.pages[number], document.sheet(number));
        page.set("Type", "Page");
        page.set("Parent", tree);
        page.set("Resources", resources);
        set_boxes(&mut page, sheet, document.bleed.map(|_| (frame.extent, document.bleed_box(number))));
        page.set("Contents", content);
        file.set_object(ids[number], page);
    }
    let kids: Vec<Object> = ids.iter().map(|&id| id.into()).collect();
    file.set_object(tree, dictionary! { "Type" => "Pages", "Count" => ids.len() as i64, "Kids" => kids });

    let catalog = add_catalog(file, document, tree, ids, tags);
    // `is_our_pdf` recognises the file by this repetition of the hash.
    let identity = Object::String(identity.to_be_bytes().repeat(2), StringFormat::Hexadecimal);
    file.trailer.set("Root", catalog);
    file.trailer.set("ID", vec![identity.clone(), identity]);
    Ok(())
}

/// Returns whether a file is an unchanged PDF from this program. A file for a print shop has no metadata, so
/// this checks the trailer's two identifiers, which hold one 64-bit number four times. Saving the file in
/// another program changes them.
pub(crate) fn is_our_pdf(bytes: &[u8]) -> bool {
    const TRAILER_BYTES: usize = 384;
    let from = |start: usize| {
        let rest = bytes.get(start..).unwrap_or_default();
        String::from_utf8_lossy(&rest[..rest.len().min(TRAILER_BYTES)]).into_owned()
    };
    let mut trailer = from(bytes.len().saturating_sub(TRAILER_BYTES));
    // A tagged file has its trailer at the head of its cross-reference stream.
    if let Some((_, end)) = trailer.rsplit_once("endobj\nstartxref\n") {
        trailer = end.trim_end_matches("\n%%EOF").parse().map(from).unwrap_or_default();
    }
    let Some((_, identifiers)) = trailer.split_once("/ID[<") else { return false };
    identifiers.get(..16).is_some_and(|id| identifiers.starts_with(&format!("{id}{id}><{id}{id}>]")))
}

fn set_boxes(page: &mut Dictionary, sheet: Rect, trim_and_bleed: Option<(Extent, Rect)>) {
    let media = rectangle(on_sheet(sheet, sheet), FINE);
    if let Some((trim, bleed)) = trim_and_bleed {
        page.set("TrimBox", rectangle(on_sheet(Rect::of(trim), sheet), FINE));
        page.set("BleedBox", rectangle(on_sheet(bleed, sheet), FINE));
    }
    page.set("MediaBox", media);
}

fn add_catalog(
    file: &mut lopdf::Document,
    document: &Document,
    tree: ObjectId,
    pages: &[ObjectId],
    tags: Option<ObjectId>,
) -> ObjectId {
    // Viewers must not scale to fit, which would change a page's margins and move a sheet's fold.
    let mut preferences = dictionary! { "PrintScaling" => "None" };
    match document.duplex {
        Some(Flip::Short) => preferences.set("Duplex", "DuplexFlipShortEdge"),
        Some(Flip::Long) => preferences.set("Duplex", "DuplexFlipLongEdge"),
        None => {}
    }
    let mut catalog = dictionary! { "Type" => "Catalog", "Pages" => tree };
    if let Some(metadata) = &document.metadata {
        let mut info = info(metadata);
        if let Some(date) = document.pdf_x {
            pdf_x::add_to_info(&mut info, date);
        } else {
            preferences.set("DisplayDocTitle", true);
            catalog.set("Lang", Object::string_literal(metadata.language.as_str()));
        }
        if let Some(tags) = tags {
            catalog.extend(&pdf_ua::catalog_entries(file, tags, metadata));
        }
        let info = file.add_object(info);
        file.trailer.set("Info", info);
    }
    // PDF/X-1a is older than `Lang` and these viewer preferences, so a PDF/X file gets neither.
    match document.pdf_x {
        Some(_) => catalog.set("OutputIntents", pdf_x::output_intents()),
        None => catalog.set("ViewerPreferences", preferences),
    }
    if !document.bookmarks.is_empty() {
        let root = file.new_object_id();
        let mut outline = dictionary! { "Type" => "Outlines", "Count" => document.bookmarks.len() as i64 };
        add_bookmarks(file, root, &mut outline, &document.bookmarks, pages);
        file.set_object(root, outline);
        catalog.set("Outlines", root);
    }
    file.add_object(catalog)
}

/// Builds the resources that all pages share: the fonts, the forms and the pictures.
fn resources(
    file: &mut lopdf::Document,
    forms: Vec<(Extent, Stream)>,
    images: Vec<EmbeddedImage>,
) -> lopdf::Result<ObjectId> {
    let fonts = file.trailer.get(b"Root")?.clone();
    let mut names = Dictionary::new();
    for (index, (extent, mut form)) in forms.into_iter().enumerate() {
        let Rect { left, top, right, bottom } = Rect::of(extent).inset(-extent.width * FORM_OVERHANG);
        form.dict.extend(
            &dictionary! { "Type" => "XObject", "Subtype" => "Form", "Resources" => Dictionary::new() },
        );
        form.dict.set("BBox", rectangle([left, -bottom, right, -top], COARSE));
        names.set(form_name(index), file.add_object(form));
    }
    for (index, EmbeddedImage { mut stream, opacity }) in images.into_iter().enumerate() {
        if let Some(opacity) = opacity {
            stream.dict.set("SMask", file.add_object(opacity));
        }
        names.set(image_name(index), file.add_object(stream));
    }
    Ok(file.add_object(dictionary! { "Font" => fonts, "XObject" => names }))
}

fn destination(page: ObjectId) -> Vec<Object> {
    vec![page.into(), "Fit".into()]
}

fn info(metadata: &Metadata) -> Dictionary {
    let fields = [
        ("Title", Some(metadata.title.as_str())),
        ("Author", metadata.author.as_deref()),
        ("Subject", metadata.subject.as_deref()),
        ("Creator", Some("sudokubook")),
    ];
    fields.into_iter().filter_map(|(key, text)| Some((key, one_line(text?)))).collect()
}

fn one_line(text: &str) -> Object {
    text_string(&text.replace('\n', " "))
}

fn add_bookmarks(
    file: &mut lopdf::Document,
    parent_id: ObjectId,
    parent: &mut Dictionary,
    bookmarks: &[Bookmark],
    pages: &[ObjectId],
) {
    let ids: Vec<ObjectId> = bookmarks.iter().map(|_| file.new_object_id()).collect();
    let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return };
    parent.extend(&dictionary! { "First" => first, "Last" => last });
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let mut entry = dictionary! { "Title" => one_line(&bookmark.title), "Parent" => parent_id };
        if index > 0 {
            entry.set("Prev", ids[index - 1]);
        }
        if let Some(&next) = ids.get(index + 1) {
            entry.set("Next", next);
        }
        if let Some(&page) = pages.get(bookmark.page) {
            entry.set("Dest", destination(page));
        }
        if !bookmark.children.is_empty() {
            // A negative count shows the entry closed.
            entry.set("Count", -(bookmark.children.len() as i64));
            add_bookmarks(file, ids[index], &mut entry, &bookmark.children, pages);
        }
        file.set_object(ids[index], entry);
    }
}
