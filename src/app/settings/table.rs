//! Declares every key. The flags, their help, completions, templates, records, the manual's table and the browser
//! page's form all come from this table.

use std::path::PathBuf;
use std::sync::LazyLock;

use encoding_rs::Encoding;
use time::Date;

use super::key::Command::{self, Export, Generate, Make, Rate, Solve};
use super::key::{Key, Plurality, Role, Scope};
use super::readers::*;
use super::{BuiltInPattern, BuiltInTheme, CluePlan, CodeTarget, Every, NameOrFile, Order, PictureSource};
use crate::base::{Result, Setting};
use crate::formats::puzzle_files::Format;
use crate::puzzle::generate::Style;
use crate::puzzle::grade::{Level, RatingRange, Technique};
use crate::puzzle::sudoku::{Size, Symmetry, Variants};
use crate::render::canvas::{Color, Flip, Length, inches, mm, pt};
use crate::typeset::lang::BuiltInLang;
use crate::typeset::spec::{
    Answers, Binding, CoverDesign, EasyStep, InsideInk, Isbn, NewPage, Paper, Price, Printer, RulesShown,
    Stock, Symbols, Wording,
};

/// Where a key's value is kept: an `Option`, or a `Vec` if the key is repeatable.
trait Slot: Clone + Default {
    type Value;
    fn put(&mut self, value: Self::Value);
    fn over(&self, below: &Self) -> Self;
}

impl<T: Clone> Slot for Option<T> {
    type Value = T;

    fn put(&mut self, value: T) {
        *self = Some(value);
    }

    fn over(&self, below: &Self) -> Self {
        self.as_ref().or(below.as_ref()).cloned()
    }
}

impl<T: Clone> Slot for Vec<T> {
    type Value = T;

    fn put(&mut self, value: T) {
        self.push(value);
    }

    fn over(&self, below: &Self) -> Self {
        [below.as_slice(), self].concat()
    }
}

/// Makes [`KEYS`] and [`Values`] from rows of this form, in groups under a heading:
///
/// ```text
/// Setting field: Type = reader, Scope, Role, COMMANDS,
///     "help", default "what holds without it";
/// ```
///
/// The text after `default` only describes the default. The resolver or the layout supplies the value.
macro_rules! keys {
    ($($group:literal {$(
        $setting:ident $field:ident: $type:ty = $reader:expr, $scope:ident, $role:ident, $commands:expr,
        $help:literal $(, default $default:literal)?;
    )+})+) => {
        pub(crate) static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
            // Row by row: one expression with every row in it takes long to compile.
            let mut keys = Vec::new();
            $($(keys.extend([Key {
                setting: Setting::$setting,
                group: $group,
                form: $reader.form,
                scope: Scope::$scope,
                role: Role::$role,
                commands: $commands,
                help: $help,
                default: None$(.or(Some($default.into())))?,
            }]);)+)+
            keys
        });

        /// The parsed values of one layer, with a field for each key.
        #[derive(Debug, Clone, Default)]
        pub(crate) struct Values {
            $($(pub $field: $type,)+)+
        }

        impl Values {
            pub(super) fn read(&mut self, key: &Key, text: &str) -> Result<()> {
                $($(if key.setting == Setting::$setting {
                    self.$field.put(($reader.read)(text)?);
                })+)+
                Ok(())
            }

            pub(super) fn over(&self, below: &Self) -> Self {
                let mut merged = Self::default();
                $($(merged.$field = self.$field.over(&below.$field);)+)+
                merged
            }

            pub(super) fn only(&self, keeps: &dyn Fn(Setting) -> bool) -> Self {
                let mut kept = Self::default();
                $($(if keeps(Setting::$setting) {
                    kept.$field = self.$field.clone();
                })+)+
                kept
            }
        }
    };
}

/// The highest number at which the puzzles or the pages may start.
const MAX_FIRST_NUMBER: usize = 1_000_000;

const BOOKS: &[Command] = &[Make];
/// The commands that draw grids.
const DRAWING: &[Command] = &[Make, Export];
/// The commands that make puzzles.
const MAKING: &[Command] = &[Make, Generate, Export];
const EVERY: &[Command] = &[Make, Generate, Export, Solve, Rate];

keys! {
    "Puzzles" {
        Count count: Option<usize> = count(), Section, Selection, MAKING,
            "Number of puzzles", default "100 in a book, otherwise 1";
        Pages pages: Option<usize> = count(), Section, Search, BOOKS,
            "Number of puzzle pages, in place of --count";
        Clues clues: Option<CluePlan> = clue_plan(), Section, Search, MAKING,
            "Exact clue counts: 30; 40,34,28 (page by page); 44..26 (a ramp); 40x3,30x5 (so many pages of each); 40x3,28 (and 28 on the rest); minimal",
            default "what suits the level";
        Difficulty difficulty: Option<Vec<Level>> = levels(), Section, Search, MAKING,
            "A level, or a list such as easy,hard for a section each";
        Technique technique: Option<Technique> = one_of("NAME", Technique::all(), Technique::name), Section, Search, MAKING,
            "The hardest step, such as naked-pair, x-wing, swordfish or xy-wing";
        Rating rating: Option<RatingRange> = rating_range(), Section, Search, MAKING,
            "The hardest step's rating, or a range such as 8.0..8.5";
        Step step: Option<EasyStep> = one_of("N", &EasyStep::ALL, EasyStep::name), Section, Search, MAKING,
            "A step within easy, for beginners: 1 and 2 need only the last cell of a row, column or box";
        OnlyTaught only_taught: Option<bool> = switch(), Section, Search, BOOKS,
            "No technique but hidden singles and those that this or an earlier section names";
        Order order: Option<Order> = one_of("HOW", &Order::ALL, Order::name), Section, Search, DRAWING,
            "climb makes puzzles harder as --clues gets fewer, easiest first; as-found takes them as they come",
            default "climb";
        Style style: Option<Style> = one_of("HOW", &Style::ALL, Style::name), Section, Search, MAKING,
            "crafted designs each layout and solving path; random takes them as they fall, and is quicker",
            default "crafted; random in generate";
        Symmetry symmetry: Option<Option<Symmetry>> = symmetry(), Section, Search, MAKING,
            "How the clues, cages, regions, lines and dots balance; auto leaves that to the style", default "auto";
        Pattern pattern: Option<NameOrFile<BuiltInPattern>> = name_or_file(BuiltInPattern::all(), BuiltInPattern::name), Section, Search, MAKING,
            "Where the clues stand: a picture, a letter, or a text file with # for a clue and . for none";
        Size size: Option<Size> = size(), Section, Selection, EVERY,
            "Cells along a side; 5 and 7 are for jigsaws alone", default "9";
        Variant variant: Option<Variants> = variants(), Section, Selection, EVERY,
            "The rules; join several with +, as in killer+diagonal", default "classic";
        Seed seed: Option<u64> = seed(), Book, Content, MAKING,
            "The same seed gives the same output", default "a fresh one";
        NewPuzzles new_puzzles: Option<bool> = switch(), Run, Look, DRAWING,
            "Do not keep the puzzles of the template's record; the old record is kept under another name";
        From from: Vec<PathBuf> = input_file().taking(Plurality::Repeated), Heading, Look, MAKING,
            "Use the puzzles of this file or record (- for standard input); repeatable";
        Sort sort: Option<bool> = switch(), Run, Look, MAKING,
            "Order the puzzles of --from by level and effort";
        SkipInvalid skip_invalid: Option<bool> = switch(), Run, Look, EVERY,
            "Go on without those of your own puzzles that cannot be used";
        Exclude exclude: Vec<PathBuf> = input_file().taking(Plurality::Repeated), Run, Look, MAKING,
            "None of this file's puzzles again, disguised or not; repeatable";
        Encoding encoding: Option<&'static Encoding> = encoding(), Book, Content, EVERY,
            "The encoding of your text files, such as windows-1252", default "UTF-8, or what a byte-order mark says";
        Threads threads: Option<usize> = number(1..=512), Run, Look, EVERY,
            "Threads to use; never changes the output", default "all cores";
    }
    "Book" {
        Template template: Option<String> = template_name(), Flag, Look, DRAWING,
            "A built-in template (see `sudokubook templates`) or your own TOML file", default "classic in a book";
        Title title: Option<String> = heading(), Heading, Content, DRAWING,
            "The title; in an SVG, what a screen reader says", default "Sudoku";
        Subtitle subtitle: Option<String> = heading(), Heading, Content, BOOKS,
            "The line under it", default "the count and levels";
        Author author: Option<String> = heading(), Book, Content, BOOKS,
            "The author's name";
        Lang lang: Option<NameOrFile<BuiltInLang>> = lang(), Book, Content, &[Make, Export, Solve],
            "The language of every printed word, or your own translation as a TOML file", default "en";
        Answers answers: Option<Answers> = one_of("WHERE", &Answers::ALL, Answers::name), Book, Look, DRAWING,
            "Where the answers go; separate writes NAME-answers.pdf, and next prints each with the following puzzle", default "back";
        Hints hints: Option<bool> = switch(), Section, Content, &[Make, Rate],
            "A hint for each puzzle: before a book's answers, or in rate's JSON";
        Lessons lessons: Option<bool> = switch(), Section, Content, BOOKS,
            "A lesson before each technique is first needed";
        Rules rules: Option<RulesShown> = one_of("WHEN", &RulesShown::ALL, RulesShown::name), Section, Look, BOOKS,
            "When the rules are printed; auto is wherever a new kind begins", default "auto";
        Part part: Option<String> = heading(), Section, Content, BOOKS,
            "The title of a part, which holds the sections that name it and has one opener",
            default "a part for each kind of puzzle";
        NewPage new_page: Option<NewPage> = one_of("WHEN", &NewPage::ALL, NewPage::name), Section, Look, BOOKS,
            "Whether a section starts a page; with auto a long one does", default "auto";
        TitlePage title_page: Option<bool> = switch(), Book, Look, BOOKS,
            "A title page and how to play", default "true with more than five pages of puzzles";
        Contents contents: Option<bool> = switch(), Book, Look, BOOKS,
            "A table of contents", default "true with a title page, several sections and more than five pages of puzzles";
        NameLine name_line: Option<bool> = switch(), Book, Look, BOOKS,
            "A line for name and date on each puzzle page";
        Sheets sheets: Option<bool> = switch(), Book, Look, BOOKS,
            "Loose sheets, each with the title, in place of a book to bind";
        ForChildren for_children: Option<bool> = switch(), Book, Content, BOOKS,
            "The rules in a child's words";
        Copyright copyright: Option<String> = paragraphs(), Book, Content, BOOKS,
            "Your own text in place of the copyright page's";
        CopyrightYear copyright_year: Option<usize> = number(1..=9999), Book, Content, BOOKS,
            "The year in the copyright notice", default "this year";
        HowToPlay how_to_play: Option<String> = paragraphs(), Book, Content, BOOKS,
            "Your own text in place of the rules page, or false for no such page";
    }
    "Classes and series" {
        Names names: Option<PathBuf> = input_file(), Run, Content, BOOKS,
            "A list of people, as lines, CSV or a workbook; each gets --count or --pages of their own";
        NameColumn name_column: Vec<String> = column().taking(Plurality::Repeated), Book, Content, BOOKS,
            "The heading or number of the column of --names that holds the name; several are joined in order, and each takes every cell";
        GroupColumn group_column: Option<String> = column(), Book, Content, BOOKS,
            "The heading or number of the column of --names that holds the group, or none";
        SkipRows skip_rows: Option<Vec<String>> = rows(), Run, Content, BOOKS,
            "Rows of --names that get no sheet, by their numbers, such as 1,30";
        GroupAs group_as: Vec<(String, String)> = group_as(), Book, Content, BOOKS,
            "Which of the template's groups one of the list's is, as in Red=A; repeatable";
        Group group: Option<Vec<String>> = groups(), Heading, Content, BOOKS,
            "Which people of --names a section is for, by the list's group column; as a flag, only those get sheets";
        StartDate start_date: Option<Date> = date(), Run, Content, DRAWING,
            "The first puzzle's date, such as 2027-01-04";
        EndDate end_date: Option<Date> = date(), Run, Content, DRAWING,
            "The last date, in place of --count";
        Every every: Option<Every> = one_of("WHEN", &Every::ALL, Every::name), Run, Content, DRAWING,
            "Which days have a puzzle; weekday is Monday to Friday", default "day";
        Cycle cycle: Option<Vec<Level>> = cycle(), Section, Search, DRAWING,
            "Levels in turn, such as easy,easy,medium,medium,hard,hard,expert; seven with daily dates start on Monday";
        ByMonth by_month: Option<bool> = switch(), Book, Content, BOOKS,
            "A section for each month; without --end-date or --count, for a year";
    }
    "Look" {
        Theme theme: Option<NameOrFile<BuiltInTheme>> = name_or_file(&BuiltInTheme::ALL, BuiltInTheme::name), Book, Look, DRAWING,
            "Fonts, lines and ornaments: a built-in theme (see `sudokubook themes`) or your own TOML file",
            default "elegant; clear for large print; plain for pictures";
        Color color: Option<Color> = color(), Book, Look, DRAWING,
            "An accent for the inside, by name or as a code such as '#1b3a63'", default "black and grey alone";
        Caption caption: Option<Wording> = wording(), Section, Content, DRAWING,
            "Above each puzzle, such as '{number} {stars} | {clues} clues'; empty for none", default "the theme's";
        AnswerCaption answer_caption: Option<Wording> = wording(), Section, Content, DRAWING,
            "Above each answer", default "the theme's";
        Header header: Option<Wording> = wording(), Section, Content, BOOKS,
            "At the top of each page, such as 'Rose House | {section}'", default "the theme's";
        Footer footer: Option<Wording> = wording(), Section, Content, BOOKS,
            "At the foot of each page, such as '| {page} |'", default "the theme's";
        FirstNumber first_number: Option<usize> = number(0..=MAX_FIRST_NUMBER), Book, Content, DRAWING,
            "The first puzzle's number", default "1";
        FirstPage first_page: Option<usize> = number(0..=MAX_FIRST_NUMBER), Book, Content, BOOKS,
            "The first page's number", default "1";
    }
    "Page" {
        Paper paper: Option<Paper> = paper(), Book, Look, BOOKS,
            "The finished page, by name or as a size such as 6x9in or 148x210mm",
            default "a4; a5 when folded; 6x9in for a shop";
        Landscape landscape: Option<bool> = switch(), Book, Look, BOOKS,
            "Turn the page on its side";
        PerPage per_page: Option<usize> = number(1..=1000), Section, Look, BOOKS,
            "Puzzles a page", default "as many as are comfortable";
        AnswersPerPage answers_per_page: Option<usize> = number(1..=1000), Section, Look, BOOKS,
            "Answers a page", default "as many as are legible";
        Margin margin: Option<Length> = length(Length::ZERO, mm(300.0)), Book, Look, BOOKS,
            "The margin all round, such as 15mm, 1.5cm, 0.5in or 36pt", default "by the paper";
        Gutter gutter: Option<Length> = length(Length::ZERO, mm(300.0)), Book, Look, BOOKS,
            "Added to the margin at the spine", default "by the paper";
    }
    "Grids" {
        Symbols symbols: Option<Symbols> = symbols(), Section, Content, DRAWING,
            "What stands for the digits; also a run such as R..Z, 1..16 or 0..F, or a word of different letters", default "digits";
        Pictures pictures: Option<PictureSource> = pictures(), Section, Content, DRAWING,
            "Pictures in place of digits: a built-in set, up to 9x9, or a folder of your own PNG, JPEG or SVG files";
        Words words: Option<PathBuf> = input_file(), Section, Content, DRAWING,
            "A spelling list: a word of different letters for each puzzle";
        CutOuts cut_outs: Option<bool> = switch(), Section, Content, BOOKS,
            "The missing symbols of each puzzle, to cut out and stick in";
        Blank blank: Option<bool> = switch(), Book, Content, DRAWING,
            "Empty grids, with no digits and no answers";
        Candidates candidates: Option<bool> = switch(), Section, Content, DRAWING,
            "Print pencil marks in the empty cells";
        Coordinates coordinates: Option<bool> = switch(), Section, Look, DRAWING,
            "Row and column numbers beside each puzzle", default "true in a book with hints";
        Font font: Option<PathBuf> = input_file(), Book, Look, DRAWING,
            "Your own TTF or OTF font", default "the theme's";
        BoldFont bold_font: Option<PathBuf> = input_file(), Book, Look, DRAWING,
            "Its bold companion";
        TitleFont title_font: Option<PathBuf> = input_file(), Book, Look, DRAWING,
            "A font for titles and headings only";
        FallbackFont fallback_font: Vec<PathBuf> = input_file().taking(Plurality::Repeated), Book, Look, DRAWING,
            "A font for characters that the others lack; several are tried in order";
        MinType min_type: Option<Length> = length(pt(1.0), pt(144.0)), Book, Look, DRAWING,
            "No type smaller than this, anywhere, such as 18pt", default "5pt; 7pt for a shop";
        LineWidth line_width: Option<Length> = length(pt(0.1), pt(4.0)), Book, Look, DRAWING,
            "A puzzle's thin lines; walls are two to three times as wide", default "the theme's";
    }
    "Printing" {
        Fold fold: Option<bool> = switch(), Book, Look, BOOKS,
            "Two pages a side, in order for folding and stapling";
        PrintOn print_on: Option<Paper> = paper(), Book, Look, BOOKS,
            "The paper in your printer, to cut a small booklet from: a4 holds four a6 pages a side", default "two pages side by side";
        Zine zine: Option<bool> = switch(), Book, Look, BOOKS,
            "Eight pages on one side of one sheet, to slit and fold; --paper is the sheet";
        Flip flip: Option<Flip> = one_of("EDGE", &Flip::ALL, Flip::name), Book, Look, BOOKS,
            "The edge that your printer flips the sheet on", default "short; long for an upright sheet";
        Signature signature: Option<usize> = number(1..=10_000), Book, Look, BOOKS,
            "Fold in bundles of so many sheets, for a thick book";
        ManualDuplex manual_duplex: Option<bool> = switch(), Book, Look, BOOKS,
            "Write NAME-fronts.pdf and NAME-backs.pdf, for a one-sided printer";
        Bleed bleed: Option<Length> = length(Length::ZERO, mm(25.0)), Book, Look, BOOKS,
            "Paper to trim off round the pages and the cover, such as 3mm, for a copy shop", default "no bleed";
        CropMarks crop_marks: Option<bool> = switch(), Book, Look, BOOKS,
            "Marks at the corners that show a copy shop where to trim";
        Printer printer: Option<Printer> = one_of("NAME", &Printer::ALL, Printer::name), Book, Look, BOOKS,
            "Apply and check a print shop's rules", default "home";
        Binding binding: Option<Binding> = one_of("KIND", &Binding::ALL, Binding::name), Book, Look, BOOKS,
            "How the book is bound; a coil lies flat", default "paperback";
        Stock stock: Option<Stock> = one_of("PAPER", &Stock::ALL, Stock::name), Book, Look, BOOKS,
            "The shop's paper, which sets the spine's width", default "white";
        Ink ink: Option<InsideInk> = one_of("KIND", &InsideInk::ALL, InsideInk::name), Book, Look, BOOKS,
            "What the pages are printed with; black sets pictures in grey", default "black for a shop, unless there is a --color";
        SpineWidth spine_width: Option<Length> = length(mm(0.5), mm(100.0)), Book, Look, BOOKS,
            "The spine's width, as the printer's own template gives it", default "by the shop's formula";
        Price price: Option<Price> = price(), Book, Look, BOOKS,
            "The list price, such as 9.99usd, 7.99gbp or 9.99eur, for the royalty at KDP";
        FileDate file_date: Option<Date> = date(), Book, Content, BOOKS,
            "The date within IngramSpark's files, such as 2027-01-04", default "today";
    }
    "Publishing" {
        Front front: Vec<PathBuf> = input_file().taking(Plurality::Repeated), Book, Content, BOOKS,
            "Your own pages before the puzzles, as Markdown or a picture; repeatable";
        Intro intro: Vec<PathBuf> = input_file().taking(Plurality::Repeated), Section, Content, BOOKS,
            "The same at the start of a section";
        Back back: Vec<PathBuf> = input_file().taking(Plurality::Repeated), Book, Content, BOOKS,
            "The same after the answers";
        Qr qr: Option<CodeTarget> = code_target(), Section, Content, BOOKS,
            "A QR code that opens each puzzle in SudokuPad, or at your own address with {puzzle} or {number} in it";
        Logo logo: Option<PathBuf> = input_file(), Book, Content, BOOKS,
            "A PNG, JPEG or SVG for the title page and the back cover";
        Volume volume: Option<String> = heading(), Book, Content, BOOKS,
            "The book's number in its series, for the title page, the front and the spine";
        Isbn isbn: Option<Isbn> = isbn(), Book, Content, BOOKS,
            "The ISBN, for the copyright page and the cover's barcode";
        CoverDesign cover_design: Option<Option<CoverDesign>> = cover_design(), Book, Content, BOOKS,
            "The composition of the front cover; auto leaves that to the theme", default "auto";
        CoverColor cover_color: Option<Color> = color(), Book, Content, BOOKS,
            "The cover's colour, by name or as a code such as '#1b3a63'", default "--color, or from the picture or the theme";
        CoverImage cover_image: Option<PathBuf> = input_file(), Book, Content, BOOKS,
            "A PNG, JPEG or SVG that fills the front cover";
        Badge badge: Option<String> = heading(), Book, Content, BOOKS,
            "A few words that stand out on the cover; empty for none", default "the count, or Large print";
        BackText back_text: Option<String> = paragraphs(), Book, Content, BOOKS,
            "Your own text, in Markdown, for the back of the cover or of a folded booklet", default "what the book holds";
    }
    "Output" {
        Cover cover: Option<PathBuf> = output_file("pdf"), Run, Look, BOOKS,
            "Write a cover, as a PDF";
        Record record: Option<PathBuf> = output_file("json"), Run, Look, DRAWING,
            "Save the book as JSON, or as a .zip with its pictures and fonts, to reprint and edit; a template keeps its puzzles";
        Preview preview: Option<PathBuf> = output_file("png"), Run, Look, BOOKS,
            "Save a PNG with one of each kind of page";
        Format format: Option<Format> = one_of("FORMAT", &Format::ALL, Format::name), Flag, Look, &[Generate, Export, Rate],
            "How the output is written";
        Solutions solutions: Option<bool> = switch(), Flag, Look, &[Generate],
            "Add each solution to a line, grid or link; CSV and JSON always have it";
        Explain explain: Option<bool> = switch(), Flag, Look, &[Solve],
            "Walk through each solution in plain sentences";
        Width width: Option<Length> = length(mm(10.0), inches(40.0)), Flag, Look, &[Export],
            "Of each picture, edge to edge", default "80mm, or what the grids need";
        Transparent transparent: Option<bool> = switch(), Flag, Look, &[Export],
            "No white behind an SVG or a PNG";
        Dpi dpi: Option<usize> = number(30..=2400), Flag, Look, &[Export],
            "A PNG's dots an inch", default "300";
    }
}
