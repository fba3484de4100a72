//! Derives a grid's cell sizes, type sizes and line widths from its kind and from what it is for.

use crate::puzzle::sudoku::{Kind, Label, MarkForm, MarkKind, Reach, Variant};
use crate::render::canvas::{Length, Pen, mm, pt};
use crate::typeset::spec::{BookSpec, SectionSpec, Symbols};

/// The size of digits in ornaments and examples. A puzzle's digits are as large as the theme says.
pub(crate) const DIGIT: TypeShare = TypeShare { usual: 0.62, most: 0.65 };
const CAGED_DIGIT: TypeShare = TypeShare { usual: 0.54, most: 0.54 };
/// The size of a digit that must stay clear of marks on the edges, and fit within a ring or a band.
const MARKED_DIGIT: TypeShare = TypeShare { usual: 0.58, most: 0.62 };
const OUTSIDE_CLUE: TypeShare = TypeShare { usual: 0.48, most: 0.55 };
/// The size of an outside clue that shares its room with an arrow, a letter or further digits.
const SMALL_OUTSIDE_CLUE: TypeShare = TypeShare { usual: 0.4, most: 0.44 };
pub(super) const CORNER_DIGIT: TypeShare = TypeShare { usual: 0.24, most: 0.35 };
pub(super) const CAGE_SUM: TypeShare = TypeShare { usual: 0.23, most: 0.3 };
const MARK: TypeShare = TypeShare { usual: 0.26, most: 0.3 };
const MARK_FOUR_ACROSS: TypeShare = TypeShare { usual: 0.2, most: 0.22 };
const MARK_FIVE_ACROSS: TypeShare = TypeShare { usual: 0.16, most: 0.17 };
const MARK_WITHIN_EDGES: TypeShare = TypeShare { usual: 0.21, most: 0.23 };
const CAGED_MARK: TypeShare = TypeShare { usual: 0.18, most: 0.2 };

// These are the shares of a cell to which `--min-type` may raise type, if a grid fits on its page in no other way.
/// A sum of this size leaves the lower half of its cell to the digit.
const TIGHT_CAGE_SUM: f32 = 0.4;
/// A figure of this size is 0.6 of its cell high.
const TIGHT_OVERLAPPING_DIGIT: f32 = 0.88;
/// The heaviest wall that those two sizes leave room for, as a share of the minimum type size.
const TIGHT_WALL: f32 = 0.25;

/// An answer's thin lines, as a share of a puzzle's.
const ANSWER_LINE: f32 = 0.6;
/// The heavy line round a box or region, as a share of a cell, within the theme's bounds.
const WALL: f32 = 0.085;

// These are the room for outside clues on one side, in cells.
const ROOM_FOR_A_COUNT: f32 = 0.6;
const ROOM_FOR_A_SUM: f32 = 0.85;
const ROOM_FOR_A_LETTER: f32 = 0.15;
const ROOM_FOR_DIGITS: f32 = 1.3;
/// The cell of a very large board's answer, as a share of the theme's. If it were larger, few answers would
/// share a page.
const LARGE_ANSWER_CELL: f32 = 0.85;

const COORDINATE_TYPE: Length = pt(7.0);
// These lengths are multiples of the coordinates' type size.
pub(super) const COORDINATE_GAP: f32 = 0.4;
const COORDINATE_ROOM: [f32; 2] = [1.2, 1.75];

/// A size of type as a share of a cell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TypeShare {
    pub usual: f32,
    /// The largest share to which `--min-type` may raise it.
    pub most: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridRole {
    Puzzle,
    Answer,
}

pub(super) fn coordinate_size(spec: &BookSpec) -> Length {
    COORDINATE_TYPE.max(spec.min_type)
}

/// What a grid shows, which decides how small its cells may be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct GridStyle {
    pub kind: Kind,
    pub role: GridRole,
    pub has_pencil_marks: bool,
    /// Whether the givens make a picture, and are tinted to bring it out.
    pub shows_pattern: bool,
    /// Whether the rows and columns are numbered.
    pub has_coordinates: bool,
    /// Whether cages are drawn without their sums, and quadruples not at all, as in an answer that is too small to hold them.
    pub hides_sums: bool,
}

impl GridStyle {
    /// Returns the style of a grid that has only its rules and its symbols.
    pub fn plain(kind: Kind, role: GridRole) -> Self {
        Self {
            kind,
            role,
            has_pencil_marks: false,
            shows_pattern: false,
            has_coordinates: false,
            hides_sums: false,
        }
    }

    pub fn of(section: &SectionSpec, role: GridRole) -> Self {
        Self {
            has_pencil_marks: section.candidates && role == GridRole::Puzzle,
            shows_pattern: section.has_pattern,
            has_coordinates: section.coordinates && role == GridRole::Puzzle,
            ..Self::plain(section.kind, role)
        }
    }

    fn draws(self, form: MarkForm) -> bool {
        self.kind.variant().iter().flat_map(Variant::marks).any(|mark| mark.form() == form)
    }

    /// Returns whether marks stand on the lines between cells.
    pub(super) fn has_edge_marks(self) -> bool {
        self.draws(MarkForm::Edge) || self.draws(MarkForm::Corner) && !self.hides_sums
    }

    /// Returns whether the grid has grey marks, which any other shading must be paler than.
    pub(super) fn has_grey_marks(self) -> bool {
        self.draws(MarkForm::Line) || self.kind.has(Variant::OddEven)
    }

    pub fn has_marks_inside(self) -> bool {
        self.has_edge_marks() || self.has_grey_marks()
    }

    /// Returns whether cells have small type in a corner: a cage's sum, a quadruple's digits, or an extra region's letter.
    pub fn has_corner_type(self) -> bool {
        (self.is_caged() || self.draws(MarkForm::Corner)) && !self.hides_sums
            || self.kind.has(Variant::ExtraRegions)
    }

    fn outside_marks(self) -> impl Iterator<Item = MarkKind> {
        self.kind.variant().iter().flat_map(Variant::marks).copied().filter(|mark| mark.form().is_outside())
    }

    /// Returns whether clues may stand at the right and below too.
    pub(super) fn has_clues_all_round(self) -> bool {
        self.outside_marks().any(|mark| mark.form() != MarkForm::Outside(Reach::EitherEnd))
    }

    pub(super) fn outside_type(self, mark: MarkKind) -> TypeShare {
        let is_small = mark.form() == MarkForm::Outside(Reach::Diagonal)
            || matches!(mark.descriptor().label, Label::Digits(_))
            || self.kind.letter_of(mark).is_some();
        if is_small { SMALL_OUTSIDE_CLUE } else { OUTSIDE_CLUE }
    }

    /// Returns the room for outside clues on a side that has them, in cells.
    pub fn cells_outside(self) -> f32 {
        let room = |mark: MarkKind| match mark.descriptor().label {
            _ if self.kind.letter_of(mark).is_some() => ROOM_FOR_A_SUM + ROOM_FOR_A_LETTER,
            Label::Count(_) => ROOM_FOR_A_COUNT,
            Label::Digits(_) => ROOM_FOR_DIGITS,
            _ => ROOM_FOR_A_SUM,
        };
        self.outside_marks().map(room).fold(0.0, f32::max)
    }

    /// Returns what the numbers of the rows and columns add to the grid's width, and to its height.
    pub(super) fn coordinate_room(self, spec: &BookSpec) -> Length {
        let figures = self.kind.extent().ilog10() as usize;
        if self.has_coordinates { coordinate_size(spec) * COORDINATE_ROOM[figures] } else { Length::ZERO }
    }

    /// Returns whether the board has more rows than a 16x16.
    pub fn is_very_large(self) -> bool {
        self.kind.extent() > 16
    }

    fn cells_across(self) -> f32 {
        self.kind.extent() as f32 + self.cells_outside() * if self.has_clues_all_round() { 2.0 } else { 1.0 }
    }

    pub(super) fn is_caged(self) -> bool {
        self.kind.variant().has_cages()
    }

    /// Returns the number of pencil marks in each row of a cell.
    pub(super) fn marks_across(self) -> usize {
        (self.kind.side() - 1).isqrt() + 1
    }

    pub(super) fn digit_share(self, spec: &BookSpec) -> TypeShare {
        let usual = spec.theme.sizes.digit;
        if self.has_corner_type() {
            CAGED_DIGIT
        } else if self.has_marks_inside() || self.is_caged() {
            MARKED_DIGIT
        } else {
            TypeShare { usual, most: usual.max(DIGIT.most) }
        }
    }

    pub(super) fn mark_share(self) -> TypeShare {
        if self.is_caged() {
            CAGED_MARK
        } else if self.has_edge_marks() {
            MARK_WITHIN_EDGES
        } else {
            match self.marks_across() {
                ..=3 => MARK,
                4 => MARK_FOUR_ACROSS,
                _ => MARK_FIVE_ACROSS,
            }
        }
    }

    /// Returns the smallest cell that holds all its type at the minimum size.
    pub fn cell_for_type(self, spec: &BookSpec) -> Length {
        let mut smallest = self.digit_share(spec).most;
        if self.is_caged() && !self.hides_sums || self.kind.has(Variant::ExtraRegions) {
            smallest = smallest.min(CAGE_SUM.most);
        }
        if self.draws(MarkForm::Corner) && !self.hides_sums {
            smallest = smallest.min(CORNER_DIGIT.most);
        }
        for mark in self.outside_marks() {
            smallest = smallest.min(self.outside_type(mark).most);
        }
        if self.has_pencil_marks {
            smallest = smallest.min(self.mark_share().most);
        }
        spec.min_type / smallest
    }

    /// Like [`Self::cell_for_type`], but lets the type fill more of the cell, as a last resort. That gains nothing
    /// in a grid with marks or letters, which leave no room to spare.
    pub fn tight_cell_for_type(self, spec: &BookSpec, symbols: &Symbols) -> Length {
        let usual = self.cell_for_type(spec);
        let has_marks = self.has_pencil_marks || self.kind.variant().has_marks();
        let share = match symbols {
            Symbols::Digits if !has_marks && self.has_corner_type() => TIGHT_CAGE_SUM,
            Symbols::Digits if !has_marks && self.kind.is_overlapping() => TIGHT_OVERLAPPING_DIGIT,
            _ => return usual,
        };
        let wall = self.wall_pen(spec, spec.min_type / share * self.cells_across()).width;
        usual.min(spec.min_type.max(wall / TIGHT_WALL) / share)
    }

    /// Returns the smallest cell that can be written in or, for an answer, read.
    pub fn min_cell(self) -> Length {
        match self.role {
            GridRole::Puzzle => mm(5.0),
            GridRole::Answer if self.has_edge_marks() => mm(3.5),
            GridRole::Answer => mm(2.5),
        }
    }

    /// Returns the smallest cell that the layout chooses by itself.
    pub fn comfortable_cell(self, spec: &BookSpec) -> Length {
        match self.role {
            GridRole::Puzzle => match self.kind.extent() {
                ..=4 => mm(15.0),
                _ if self.has_corner_type() || self.has_pencil_marks => mm(12.0),
                _ if self.has_marks_inside() || self.outside_marks().next().is_some() => mm(10.5),
                5..=6 => mm(11.0),
                7..=9 => mm(8.3),
                _ => mm(7.5),
            },
            GridRole::Answer if self.has_corner_type() => mm(7.0).max(spec.theme.spacing.answer_cell),
            GridRole::Answer if self.kind.side() <= 6 => mm(6.0).max(spec.theme.spacing.answer_cell),
            GridRole::Answer if self.has_marks_inside() || self.is_caged() => {
                mm(5.0).max(spec.theme.spacing.answer_cell)
            }
            GridRole::Answer if self.is_very_large() => spec.theme.spacing.answer_cell * LARGE_ANSWER_CELL,
            GridRole::Answer => spec.theme.spacing.answer_cell,
        }
    }

    /// Returns the pen for the lines between cells.
    pub(super) fn thin_pen(self, spec: &BookSpec) -> Pen {
        let width = match self.role {
            GridRole::Puzzle => spec.line_width,
            GridRole::Answer => (spec.line_width * ANSWER_LINE).max(spec.printer.min_line()),
        };
        Pen { color: spec.colors.lines, ..Pen::new(width) }
    }

    /// Returns the pen for the lines round the boxes of a grid this wide.
    pub fn wall_pen(self, spec: &BookSpec, width: Length) -> Pen {
        let thin = self.thin_pen(spec).width;
        let pens = &spec.theme.pens;
        let wanted = (width - self.coordinate_room(spec)) / self.cells_across() * WALL;
        // Among hundreds of cells, the boxes must stand out all the more.
        let least = if self.is_very_large() { pens.thickest_wall } else { pens.thinnest_wall };
        let width = wanted.max(thin * least).min(thin * pens.thickest_wall);
        Pen { color: spec.colors.walls, ..Pen::new(width) }
    }

    /// Returns the width that gives cells of exactly this size.
    pub fn width_with(self, spec: &BookSpec, cell: Length) -> Length {
        let width = cell * self.cells_across() + self.coordinate_room(spec);
        width + self.wall_pen(spec, width).width
    }

    /// Returns a width that gives cells of at least this size.
    pub fn width_for(self, spec: &BookSpec, cell: Length) -> Length {
        cell * self.cells_across()
            + self.coordinate_room(spec)
            + self.thin_pen(spec).width * spec.theme.pens.thickest_wall
    }

    /// Returns the size of a cell in a grid this wide.
    pub fn cell_in(self, spec: &BookSpec, width: Length) -> Length {
        (width - self.coordinate_room(spec) - self.wall_pen(spec, width).width) / self.cells_across()
    }
}
