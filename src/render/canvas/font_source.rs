//! Names the roles that fonts play in a book, and the places that they come from.

use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum FontSource {
    BuiltIn(BuiltInFont),
    File(PathBuf),
    /// The built-in pictures. They have no letters, so a theme cannot choose them as a font.
    Pictures,
}

/// Makes [`BuiltInFont`] from rows of its variant, its name in a theme, and its file.
macro_rules! built_in_fonts {
    ($($variant:ident $name:literal $file:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum BuiltInFont {
            $($variant,)+
        }

        impl BuiltInFont {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            pub(super) fn data(self) -> &'static [u8] {
                // A static keeps one copy of the files in the program, however often this function is
                // inlined.
                static FILES: &[&[u8]] = &[$(include_bytes!(concat!("../../../fonts/", $file))),+];
                FILES[self as usize]
            }
        }
    };
}

built_in_fonts! {
    Lato "lato" "Lato-Regular.ttf",
    LatoBold "lato-bold" "Lato-Bold.ttf",
    Serif "serif" "WorkbookSerif-Regular.ttf",
    SerifBold "serif-bold" "WorkbookSerif-SemiBold.ttf",
    SerifItalic "serif-italic" "WorkbookSerif-Italic.ttf",
    Outfit "outfit" "Outfit-Regular.ttf",
    OutfitBold "outfit-bold" "Outfit-SemiBold.ttf",
    OutfitBlack "outfit-black" "Outfit-ExtraBold.ttf",
    Fredoka "fredoka" "Fredoka-Regular.ttf",
    FredokaBold "fredoka-bold" "Fredoka-SemiBold.ttf",
    Atkinson "atkinson" "AtkinsonHyperlegibleNext-Regular.ttf",
    AtkinsonBold "atkinson-bold" "AtkinsonHyperlegibleNext-Bold.ttf",
}

impl BuiltInFont {
    /// Returns regular or bold Lato, whichever suits the role.
    pub fn lato_for(role: FontRole) -> Self {
        if role.is_bold() { Self::LatoBold } else { Self::Lato }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum FontRole {
    Regular,
    Bold,
    Italic,
    /// Titles and headings.
    Title,
    /// The bold symbols in cells, and the sums of cages.
    Givens,
    /// The symbols of an answer that were not given, and pencil marks.
    Digits,
}

impl FontRole {
    pub const ALL: [Self; 6] =
        [Self::Regular, Self::Bold, Self::Italic, Self::Title, Self::Givens, Self::Digits];

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::Title | Self::Givens)
    }
}
