//! What the name of a key, an element or a column says about its value.

/// Of two grids of one game, the one whose role comes first is the puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) enum Role {
    Givens,
    Puzzle,
    /// It may be the puzzle, or the state of play.
    Board,
    Unknown,
    Metadata,
    Solution,
    Progress,
    /// It shows that someone has played.
    Play,
    /// Every word of its value must be understood.
    Variant,
    /// Its value may name a variant, or anything else.
    Category,
    Regions,
    Cages,
    Rule,
    /// A rule if it is a flag or names cells, and else an everyday word.
    Mark,
}

/// Found anywhere in a name, whatever parts its words.
const RULE_STEMS: &str = "antiknight antiking antiqueen antibishop knightsmove kingsmove nonconsec consecutive \
    thermo palindrom renban whisper kropki sandwich killer littlesum betweenline lockout quadruple disjoint \
    extraregion regionsum regionmap diagonal windoku hypersudoku jigsaw irregular squiggly nonomino skyscraper \
    greaterthan inequalit futoshiki oddeven evenodd entropi nabner zipper fortress samurai argyle asterisk \
    girandola centerdot centredot toroidal battenburg xsum sudokux xsudoku fogofwar magicsquare nontouch notouch";
const RULE_WORDS: &str = "anti knight arrow arrows xv cage cages clone clones hyper parity modular";
const MARK_WORDS: &str = "odd even odds evens ratio ratios difference differences minimum maximum negative line \
    lines circle circles rectangle dot dots sum sums king queen chess shaded region zones areas blocks boxes \
    groups houses window windows overlays underlays non x";
const PLAY_WORDS: &str = "moves undo redo history elapsed timer mistakes";
const VARIANT_WORDS: &str = "variant variants variation rule rules ruleset constraint constraints";
const CATEGORY_WORDS: &str = "type types kind mode category tags";
const METADATA_WORDS: &str = "id uid uuid no number index title name label author by date time times created \
    updated modified published difficulty level rating ratings grade score scores effort technique source url \
    link description comment comments note license licence copyright version seed hash count size width height \
    dimensions language meta metadata info stats statistics page unique valid verified favorite favourite daily \
    public featured free minimal success ok status message conflicts disabledlogic truecandidatesoptions \
    wing wings";
const NUMBER_WORDS: &str = "id uid uuid no number index date time times created updated modified published \
    version seed hash count rating score effort";
const SOLUTION_WORDS: &str =
    "solution solutions solved answer answers full completed lösung loesung solución";
const PROGRESS_WORDS: &str = "current state progress user player entries entered guesses working saved notes \
    candidates pencil pencilmarks stack steps hint hints techniques selected errors editable";
const GIVENS_WORDS: &str = "given givens clue clues initial original start starting fixed locked readonly \
    prefilled preset unsolved mission";
const PUZZLE_WORDS: &str = "puzzle puzzles quiz quizzes question questions sudoku sudokus problem problems";
const BOARD_WORDS: &str = "board boards grid grids cell cells value values row rows matrix data game games";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|other| other == word)
}

/// In small letters, parted at anything but a letter, and before the capitals of `camelCase`.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small_letter = false;
    for mark in name.chars() {
        if mark.is_uppercase() && follows_small_letter {
            spaced.push(' ');
        }
        follows_small_letter = mark.is_lowercase();
        spaced.extend(mark.to_lowercase());
    }
    spaced
        .split(|mark: char| !mark.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

pub(super) fn has_word(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(word, list))
}

pub(super) fn are_all_among(words: &[String], list: &str) -> bool {
    words.iter().all(|word| is_among(word, list))
}

/// Whether they name a rule beyond the classic ones, be it one that we have.
pub(super) fn name_a_rule(words: &[String]) -> bool {
    let joined = words.concat();
    RULE_STEMS.split(' ').any(|stem| joined.contains(stem)) || has_word(words, RULE_WORDS)
}

/// Whether a long run of figures is to be expected under the name.
pub(super) fn names_a_number(name: &str) -> bool {
    has_word(&words_of(name), NUMBER_WORDS)
}

impl Role {
    pub fn of(name: &str) -> Self {
        let words = words_of(name);
        let joined = words.concat();
        let has = |list| has_word(&words, list) || is_among(&joined, list);
        let ends_in = |list| words.last().is_some_and(|last| is_among(last, list));
        match joined.as_str() {
            "regions" => Self::Regions,
            "cages" => Self::Cages,
            _ if joined.contains("symmetr") => Self::Metadata,
            _ if name_a_rule(&words) => Self::Rule,
            _ if has(PLAY_WORDS) => Self::Play,
            _ if ends_in(VARIANT_WORDS) => Self::Variant,
            _ if ends_in(CATEGORY_WORDS) => Self::Category,
            _ if ends_in(METADATA_WORDS) => Self::Metadata,
            _ if has(SOLUTION_WORDS) => Self::Solution,
            _ if has(PROGRESS_WORDS) && !ends_in("puzzles") => Self::Progress,
            _ if has(GIVENS_WORDS) => Self::Givens,
            _ if has(PUZZLE_WORDS) => Self::Puzzle,
            _ if has(MARK_WORDS) => Self::Mark,
            _ if has(BOARD_WORDS) => Self::Board,
            _ if has(METADATA_WORDS) => Self::Metadata,
            _ => Self::Unknown,
        }
    }

    /// Whether its value may change what a puzzle beside it is.
    pub fn bears_on_a_puzzle(self) -> bool {
        matches!(self, Self::Progress | Self::Variant | Self::Regions | Self::Cages | Self::Rule)
    }

    /// The role of a grid under this name, within a value whose role is `outer`.
    pub(super) fn within(self, outer: Self) -> Self {
        match self {
            Self::Givens | Self::Puzzle | Self::Solution | Self::Progress => self,
            Self::Play => Self::Progress,
            _ if matches!(outer, Self::Solution | Self::Progress) => outer,
            Self::Board => self.min(outer),
            Self::Metadata | Self::Category => Self::Metadata,
            _ => Self::Unknown,
        }
    }
}
