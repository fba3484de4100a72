//! Builds the tree of tags that a screen reader follows, and the links, which are part of it. An element is
//! written as soon as it ends, so only the open ones are in memory.

use lopdf::{Dictionary, Object, ObjectId, dictionary};

use super::conventions::on_sheet;
use super::marking::Event;
use super::packing::Packer;
use super::syntax::Syntax;
use crate::render::canvas::{Description, Element, GlyphRun, Rect};
use crate::render::export::decimal::nearest;

const HEADINGS: [&str; 6] = ["H1", "H2", "H3", "H4", "H5", "H6"];
/// Most lists of kids or entries fit in this many bytes.
const USUAL_LENGTH: usize = 64;

/// An element that has begun.
struct Open {
    element: Element,
    /// The element's object number. It gets one with its first content, so that no element is empty.
    number: Option<u32>,
    name: &'static str,
    /// The page of the first content that the element holds directly.
    page: Option<u32>,
    kids: Vec<u8>,
}

/// The page that is being added.
#[derive(Default)]
struct Page {
    number: u32,
    /// The element that each piece of content belongs to.
    parents: Vec<u32>,
    links: Vec<Object>,
}

pub(super) struct TagTree<'a> {
    pub packer: Packer,
    pages: &'a [ObjectId],
    root: u32,
    /// The open elements, of which the first is the document.
    open: Vec<Open>,
    /// How many of those each `Begin` that is still to end has opened.
    opened: Vec<usize>,
    /// The ranks of the headings that the latest content comes under.
    ranks: Vec<u8>,
    page: Page,
    /// The text of the open link.
    link_text: String,
    /// The parent tree's entries for pages and for links. Pages are keyed by their indices, and links follow them.
    page_parents: Vec<u8>,
    link_parents: Vec<u8>,
    next_key: usize,
    /// The object that is being written.
    body: Vec<u8>,
}

impl<'a> TagTree<'a> {
    /// Begins a tree whose objects are numbered after all that `file` has now.
    pub fn new(file: &lopdf::Document, pages: &'a [ObjectId]) -> Self {
        let mut packer = Packer::after(file.max_id);
        let [root, document] = [(); 2].map(|()| packer.new_number());
        let mut tree = Self {
            packer,
            pages,
            root,
            open: Vec::new(),
            opened: Vec::new(),
            ranks: Vec::new(),
            page: Page::default(),
            link_text: String::new(),
            page_parents: Vec::new(),
            link_parents: Vec::new(),
            next_key: pages.len(),
            body: Vec::new(),
        };
        tree.push(&Element::Section);
        (tree.open[0].number, tree.open[0].name) = (Some(document), "Document");
        tree
    }

    /// Adds a page's tags, and returns the entries that its dictionary needs. Pages must be added in order.
    pub fn add_page(&mut self, index: usize, sheet: Rect, events: Vec<Event>) -> Dictionary {
        self.page = Page { number: self.pages[index].0, ..Page::default() };
        for event in events {
            match event {
                Event::Begin(element) => self.begin(element),
                Event::End => self.end(),
                Event::Text(run) => self.text(run),
                Event::Figure(area, description) => self.figure(area, sheet, description),
                Event::Link(area, target) => self.link(area, sheet, target),
            }
        }
        let Page { parents, links, .. } = std::mem::take(&mut self.page);
        parents.into_iter().fold(self.body.raw("["), Syntax::reference).raw("]");
        let parents = self.add_body();
        self.page_parents.integer(index).reference(parents);
        let mut entries = dictionary! { "StructParents" => index as i64, "Tabs" => "S" };
        if !links.is_empty() {
            entries.set("Annots", links);
        }
        entries
    }

    /// Returns the root of the tree, and all its objects, whose numbers it reserves in `file`.
    pub fn finish(mut self, file: &mut lopdf::Document) -> (ObjectId, Packer) {
        let document = self.anchor();
        while !self.open.is_empty() {
            self.pop();
        }
        self.body.raw("<</Nums[").raw(&self.page_parents).raw(&self.link_parents).raw("]>>");
        let parents = self.add_body();
        self.body.raw("<</Type/StructTreeRoot/K ").reference(document).raw("/ParentTree ").reference(parents);
        self.body.raw("/ParentTreeNextKey ").integer(self.next_key).raw(">>");
        self.set_body(self.root);
        file.max_id = self.packer.last_number;
        ((self.root, 0), self.packer)
    }

    fn begin(&mut self, element: &Element) {
        let (before, is_in_text) = (self.open.len(), self.is_in_text());
        match element {
            Element::Paragraph | Element::Heading(_) if is_in_text => {}
            Element::Link if !is_in_text => {
                self.push(&Element::Paragraph);
                self.push(element);
            }
            _ => self.push(element),
        }
        self.opened.push(self.open.len() - before);
    }

    fn end(&mut self) {
        for _ in 0..self.opened.pop().unwrap_or(0) {
            self.pop();
        }
    }

    fn is_in_text(&self) -> bool {
        use Element::*;
        let holds_text =
            |it: &Open| matches!(it.element, Heading(_) | Paragraph | Label | Link | RowHeader | TableCell);
        self.open.last().is_some_and(holds_text)
    }

    fn is_in_link(&self) -> bool {
        matches!(self.open.last(), Some(Open { element: Element::Link, .. }))
    }

    fn push(&mut self, element: &Element) {
        let kids = Vec::with_capacity(USUAL_LENGTH);
        self.open.push(Open { element: element.clone(), number: None, name: "", page: None, kids });
    }

    fn pop(&mut self) {
        let Some(Open { element, number: Some(number), name, page, kids }) = self.open.pop() else { return };
        let parent = self.open.last().and_then(|parent| parent.number).unwrap_or(self.root);
        self.body.raw("<</S/").raw(name).raw(attributes(&element)).raw("/P ").reference(parent);
        if let Some(page) = page {
            self.body.raw("/Pg ").reference(page);
        }
        self.body.raw("/K[").raw(&kids).raw("]>>");
        self.set_body(number);
    }

    /// Puts every open element in its parent, since content follows. Returns the number of the innermost.
    fn anchor(&mut self) -> u32 {
        let mut number = self.root;
        for depth in 0..self.open.len() {
            number = self.open[depth].number.unwrap_or_else(|| {
                let number = self.packer.new_number();
                self.open[depth - 1].kids.reference(number);
                (self.open[depth].number, self.open[depth].name) = (Some(number), self.name_of(depth));
                number
            });
        }
        number
    }

    fn name_of(&mut self, depth: usize) -> &'static str {
        match self.open[depth].element {
            // A heading is one level under the last that outranks it, so that no level is skipped.
            Element::Heading(rank) => {
                self.ranks.retain(|&other| other < rank);
                self.ranks.push(rank);
                HEADINGS[self.ranks.len().min(HEADINGS.len()) - 1]
            }
            Element::Section => "Sect",
            Element::Paragraph => "P",
            Element::Quotation => "BlockQuote",
            Element::List { .. } => "L",
            Element::ListItem => "LI",
            Element::Label => "Lbl",
            Element::ListBody => "LBody",
            Element::Table => "Table",
            Element::TableRow => "TR",
            Element::RowHeader => "TH",
            Element::TableCell => "TD",
            Element::Contents => "TOC",
            Element::ContentsItem => "TOCI",
            Element::Link => "Link",
            Element::Figure(..) | Element::Ornament | Element::Furniture => {
                unreachable!("the marker takes these")
            }
        }
    }

    /// Returns the kids of the innermost element, and whether its page is this one.
    fn kids(&mut self) -> (&mut Vec<u8>, bool) {
        let innermost = self.open.len() - 1;
        let Open { kids, page, .. } = &mut self.open[innermost];
        (kids, *page.get_or_insert(self.page.number) == self.page.number)
    }

    fn text(&mut self, run: &GlyphRun) {
        self.begin(&Element::Paragraph);
        let space = if run.needs_space_after() { " " } else { "" };
        if self.is_in_link() {
            self.link_text.extend([&run.text, space]);
        }
        if run.glyphs.iter().any(|glyph| glyph.is_right_to_left) {
            // The glyphs stand from left to right, which is not the order that they are read in.
            let entries = self.leaf_entries();
            self.body.raw("<</S/Span/ActualText").text_string(&format!("{}{space}", run.text)).raw(entries);
            self.add_leaf();
        } else {
            let (element, page, piece) = (self.anchor(), self.page.number, self.page.parents.len());
            self.page.parents.push(element);
            match self.kids() {
                (kids, true) => kids.integer(piece),
                (kids, false) => {
                    kids.raw("<</Type/MCR/Pg ").reference(page).raw("/MCID ").integer(piece).raw(">>")
                }
            };
        }
        self.end();
    }

    /// Adds a figure for each line, since a screen reader says a figure's description without a stop.
    fn figure(&mut self, area: Rect, sheet: Rect, description: &Description) {
        rectangle(self.body.raw("<</O/Layout/Placement/Block/BBox"), area, sheet).raw(">>");
        let layout = self.add_body();
        let mut entries = self.leaf_entries();
        entries.raw("/A ").reference(layout);
        if let Some(language) = description.language {
            entries.raw("/Lang").text_string(language);
        }
        for line in description.lines() {
            self.body.raw("<</S/Figure/Alt").text_string(line).raw(&entries);
            self.add_leaf();
        }
    }

    /// Returns the entries that name the parent and the page of an element that is added now.
    fn leaf_entries(&mut self) -> Vec<u8> {
        let mut entries = Vec::with_capacity(USUAL_LENGTH);
        entries.raw("/P ").reference(self.anchor()).raw("/Pg ").reference(self.page.number);
        entries
    }

    /// Completes the element that is being written, with the page's next piece of content as its only kid.
    fn add_leaf(&mut self) {
        self.body.raw("/K ").integer(self.page.parents.len()).raw(">>");
        let number = self.add_body();
        self.page.parents.push(number);
        let innermost = self.open.len() - 1;
        self.open[innermost].kids.reference(number);
    }

    fn link(&mut self, area: Rect, sheet: Rect, target: usize) {
        let text = std::mem::take(&mut self.link_text);
        let Some(&(destination, _)) = self.pages.get(target) else { return };
        let is_bare = !self.is_in_link();
        if is_bare {
            self.begin(&Element::Link);
        }
        let words = if text.is_empty() { (target + 1).to_string() } else { text };
        let (element, page) = (self.anchor(), self.page.number);
        rectangle(self.body.raw("<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect"), area, sheet);
        self.body.raw("/Dest[").reference(destination).raw("/Fit]/Contents").text_string(words.trim_end());
        self.body.raw("/StructParent ").integer(self.next_key).raw(">>");
        let link = self.add_body();
        self.link_parents.integer(self.next_key).reference(element);
        self.next_key += 1;
        self.page.links.push((link, 0).into());
        self.kids().0.raw("<</Type/OBJR/Pg ").reference(page).raw("/Obj ").reference(link).raw(">>");
        if is_bare {
            self.end();
        }
    }

    /// Stores what has been written as a new object, and returns its number.
    fn add_body(&mut self) -> u32 {
        let number = self.packer.new_number();
        self.set_body(number);
        number
    }

    fn set_body(&mut self, number: u32) {
        self.packer.add(number, &self.body);
        self.body.clear();
    }
}

fn attributes(element: &Element) -> &'static str {
    match element {
        Element::List { is_numbered: true } => "/A<</O/List/ListNumbering/Decimal>>",
        Element::List { is_numbered: false } => "/A<</O/List/ListNumbering/Disc>>",
        Element::RowHeader => "/A<</O/Table/Scope/Row>>",
        _ => "",
    }
}

/// Writes an area of the page to the nearest point.
fn rectangle(out: &mut Vec<u8>, area: Rect, sheet: Rect) -> &mut Vec<u8> {
    on_sheet(area, sheet).iter().fold(out.raw("["), |out, side| out.integer(nearest(side.pt()))).raw("]")
}
