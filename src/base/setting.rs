//! Names a setting, so that any layer can blame one or propose a change to it.
//!
//! What a setting means and how its value is read stand in the application's table of keys.

macro_rules! settings {
    ($($variant:ident $name:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Setting {
            $($variant),+
        }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Returns the flag without its dashes, which is also the key in a template.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}

settings! {
    Count "count",
    Pages "pages",
    Clues "clues",
    Difficulty "difficulty",
    Technique "technique",
    Rating "rating",
    Step "step",
    OnlyTaught "only-taught",
    Order "order",
    Style "style",
    Symmetry "symmetry",
    Pattern "pattern",
    Size "size",
    Variant "variant",
    Seed "seed",
    NewPuzzles "new-puzzles",
    From "from",
    Sort "sort",
    SkipInvalid "skip-invalid",
    Exclude "exclude",
    Encoding "encoding",
    Threads "threads",
    Template "template",
    Title "title",
    Subtitle "subtitle",
    Author "author",
    Lang "lang",
    Answers "answers",
    Hints "hints",
    Lessons "lessons",
    Rules "rules",
    Part "part",
    NewPage "new-page",
    TitlePage "title-page",
    Contents "contents",
    NameLine "name-line",
    Sheets "sheets",
    ForChildren "for-children",
    Copyright "copyright",
    CopyrightYear "copyright-year",
    HowToPlay "how-to-play",
    Names "names",
    NameColumn "name-column",
    GroupColumn "group-column",
    SkipRows "skip-rows",
    GroupAs "group-as",
    Group "group",
    StartDate "start-date",
    EndDate "end-date",
    Every "every",
    Cycle "cycle",
    ByMonth "by-month",
    Theme "theme",
    Color "color",
    Caption "caption",
    AnswerCaption "answer-caption",
    Header "header",
    Footer "footer",
    FirstNumber "first-number",
    FirstPage "first-page",
    Paper "paper",
    Landscape "landscape",
    PerPage "per-page",
    AnswersPerPage "answers-per-page",
    Margin "margin",
    Gutter "gutter",
    Symbols "symbols",
    Pictures "pictures",
    Words "words",
    CutOuts "cut-outs",
    Blank "blank",
    Candidates "candidates",
    Coordinates "coordinates",
    Font "font",
    BoldFont "bold-font",
    TitleFont "title-font",
    FallbackFont "fallback-font",
    MinType "min-type",
    LineWidth "line-width",
    Fold "fold",
    PrintOn "print-on",
    Zine "zine",
    Flip "flip",
    Signature "signature",
    ManualDuplex "manual-duplex",
    Bleed "bleed",
    CropMarks "crop-marks",
    Printer "printer",
    Binding "binding",
    Stock "stock",
    Ink "ink",
    SpineWidth "spine-width",
    Price "price",
    FileDate "file-date",
    Front "front",
    Intro "intro",
    Back "back",
    Qr "qr",
    Logo "logo",
    Volume "volume",
    Isbn "isbn",
    CoverDesign "cover-design",
    CoverColor "cover-color",
    CoverImage "cover-image",
    Badge "badge",
    BackText "back-text",
    Cover "cover",
    Record "record",
    Preview "preview",
    Format "format",
    Solutions "solutions",
    Explain "explain",
    Width "width",
    Transparent "transparent",
    Dpi "dpi",
}

impl Setting {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|setting| setting.name() == name)
    }
}
