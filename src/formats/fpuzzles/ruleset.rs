//! Whether a puzzle's rules in words ask for more than its keys do.
//!
//! A *cue* is a word that names a rule. Each sentence must have only cues of rules that the puzzle has. One with
//! no cue must keep to the words that go with those rules, or say nothing of digits and cells at all.

use crate::base::quoted;
use crate::formats::symbols::Reading;
use crate::sudoku::Variant::{self, *};
use crate::sudoku::{Kind, MarkKind};

/// The beginnings of cues, and the variants that can account for each.
const CUES: [(&str, &[Variant]); 14] = [
    ("knight antiknight", &[AntiKnight]),
    ("antiking", &[AntiKing]),
    ("cage killer", &[Killer]),
    ("thermo bulb", &[Thermo, Arrow]),
    ("arrow", &[Arrow]),
    ("sandwich crust outside", &[Sandwich]),
    ("renban", &[Renban]),
    ("whisper german", &[Whispers]),
    (
        "line",
        &[
            Renban,
            Whispers,
            Thermo,
            Arrow,
            Diagonal,
            RisingDiagonal,
            FallingDiagonal,
            Killer,
            Jigsaw,
            Sandwich,
        ],
    ),
    (
        "dot kropki",
        &[Kropki, KropkiPairs, Consecutive, ConsecutivePairs, NonConsecutive, NonDouble, Killer, OddEven],
    ),
    (
        "consecutive nonconsecutive",
        &[Kropki, KropkiPairs, Consecutive, ConsecutivePairs, NonConsecutive, Renban, Thermo],
    ),
    ("odd parity", &[OddEven]),
    (
        "windoku window hyper extra shaded",
        &[Windoku, ExtraRegions, OddEven, Diagonal, RisingDiagonal, FallingDiagonal],
    ),
    ("irregular jigsaw", &[Jigsaw]),
];
/// Cues that begin too many other words.
const WHOLE_CUES: [(&str, &[Variant]); 4] = [
    ("king kings", &[AntiKing]),
    ("xv v vs", &[Xv, XvPairs]),
    ("x xs", &[Xv, XvPairs, Diagonal]),
    ("diagonal diagonals", &[Diagonal, RisingDiagonal, FallingDiagonal, AntiKing]),
];
/// The beginnings of words for rules that we lack, or that bend ours.
const FOREIGN: &str = "palindrom little quadruple clone minim maxim fortress disjoint entrop modul zipper nabner \
    lockout dutch skyscraper index prime product multipl divis doubler liar lying fog slow ambig queen bishop \
    taxicab magic snake loop path yin cipher inequal unknown deduce determin discover wrap toroid pill average \
    symmetr battenburg antiqueen chaos segment fals invisible hidden twodigit";
/// The beginnings of cues, and of the words that turn their rule into another unless they are denied.
const BENDS: [(&str, &str); 2] = [("cage renban", "repeat"), ("thermo", "decreas descend stay remain equal")];
/// A sentence with none of these is no rule.
const SUBJECTS: &str = "digit digits number numbers cell cells row rows column columns box boxes region regions \
    sum sums value values must cannot circle circles square squares clue clues corner corners";
/// Those of the classic rules, and of remarks on others such as "not all are given".
const PLAIN: &str = "a additionally all allowed also an and any appear appears applies apply are as at be bold box \
    boxes but by can cannot cell cells classic clue clues column columns constraint constraints contain contains \
    digit digits do does e each eg empty every exactly example fill filled for from g given givens grid has have i \
    ie if in inclusive indicated into is it its marked may must necessarily need negative nine no normal not note \
    number numbers of on once one only or other otherwise outlined per permit permitted place placed possible \
    provided put puzzle region regions regular repeat repeated repeating repeats repetition row rows rule rules \
    s same shown so standard such sudoku t than that the their them there these they this those through time to \
    twice unique use using usual when where which will with within without x3 x2 x4 x6 x9";
/// Those that a sentence without a cue may have besides, in a puzzle with one of these variants.
const COMPANIONS: [(&str, &[Variant]); 4] = [
    (
        "sum sums total totals add up small corner top left along circle circled",
        &[Killer, Arrow, Sandwich, Xv, XvPairs],
    ),
    ("even grey gray circle circles square squares", &[OddEven]),
    ("increase strictly order along end tip", &[Thermo, Renban]),
    ("white black ratio double differ difference between adjacent", &[Kropki, KropkiPairs, Whispers]),
];
/// English has one of these in every few words.
const COMMON: &str =
    "i my me we our you your was were have thanks thank good luck fun enjoy happy hope please";
const LONGEST_GREETING: usize = 5;
/// Those that our rules are stated with. Any other belongs to an example, or to another rule.
const NUMBERS: [&str; 6] = ["0", "1", "2", "5", "9", "10"];
const EXAMPLE_WORDS: &str = "eg g example ie so instance such";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|other| other == word)
}

fn begins_with_one(word: &str, list: &str) -> bool {
    list.split(' ').any(|start| word.starts_with(start))
}

pub(super) fn check(text: &str, kind: Kind) -> Reading<()> {
    let text = text.replace("e.g.", "eg").replace("i.e.", "ie");
    match text.split(['\n', '!', '?']).flat_map(|line| line.split(". ")).find_map(|it| stray_word(it, kind)) {
        Some(word) => Err(format!(
            "the ruleset speaks of {}, which the puzzle's marks do not account for; it may be a rule that \
             sudokubook lacks, so remove the sentence only if it is none",
            quoted(&word)
        )),
        None => Ok(()),
    }
}

/// What the sentence asks for that the puzzle does not have.
fn stray_word(sentence: &str, kind: Kind) -> Option<String> {
    let sentence = sentence.to_lowercase().replace("n't", " not").replace("n’t", " not");
    let words =
        Vec::from_iter(sentence.split(|mark: char| !mark.is_alphanumeric()).filter(|it| !it.is_empty()));
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    let has_any = |variants: &[Variant]| variants.iter().any(|&variant| kind.has(variant));
    if sentence.contains("://") && !has(SUBJECTS) {
        return None;
    }
    let is_cued = words.iter().any(|word| owners_of(word).is_some());
    let is_a_rule = is_cued || has(SUBJECTS);
    let is_english =
        has(PLAIN) && words.iter().filter(|it| is_among(it, PLAIN)).count() * 4 >= words.len() || has(COMMON);
    let is_stray = |word: &&&str| match owners_of(word) {
        Some(owners) => !has_any(owners),
        None if begins_with_one(word, FOREIGN) => true,
        None if word.starts_with(|mark: char| mark.is_ascii_digit()) => {
            let is_a_size = word.contains('x') || **word == kind.side().to_string();
            is_a_rule && !is_a_size && !NUMBERS.contains(word) && !has(EXAMPLE_WORDS)
        }
        None if is_cued => false,
        None if is_a_rule => {
            !is_among(word, PLAIN)
                && !COMPANIONS.iter().any(|(list, with)| has_any(with) && is_among(word, list))
        }
        None => !is_english && words.len() > LONGEST_GREETING,
    };
    words
        .iter()
        .find(is_stray)
        .or_else(|| bending_word(&words))
        .map(|word| word.to_string())
        .or_else(|| unkept_denial(&words, kind))
}

/// Whether the sentence forbids something. "May or may not" does not.
fn forbids(words: &[&str]) -> bool {
    let is_open = words.contains(&"necessarily") || words.windows(3).any(|it| it == ["or", "may", "not"]);
    !is_open && words.iter().any(|word| is_among(word, "not never cannot"))
}

/// "Digits may repeat in cages": the name of one of our rules, with another meaning.
fn bending_word<'a>(words: &'a [&'a str]) -> Option<&'a &'a str> {
    let is_denied = forbids(words) || words.iter().any(|word| is_among(word, "no non without"));
    let named =
        |(cues, _): &&(&str, &str)| !is_denied && words.iter().any(|word| begins_with_one(word, cues));
    BENDS.iter().filter(named).find_map(|(_, bends)| words.iter().find(|word| begins_with_one(word, bends)))
}

fn owners_of(word: &str) -> Option<&'static [Variant]> {
    let begun = CUES.iter().filter(|(cues, _)| begins_with_one(word, cues));
    begun.chain(WHOLE_CUES.iter().filter(|(cues, _)| is_among(word, cues))).map(|&(_, owners)| owners).next()
}

/// "All dots are given", where the keys say nothing of neighbours that have none.
fn unkept_denial(words: &[&str], kind: Kind) -> Option<String> {
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    let is_negated = has("not no never cannot necessarily");
    let is_about_bare_edges = has("without unmarked")
        || words.windows(2).any(|pair| {
            pair[0] == "no" && is_among(pair[1], "dot dots x v")
                || pair[0] == "not" && is_among(pair[1], "separated joined connected")
        });
    let says_all_are_given = !is_negated && (has("all") && has("given shown") || has("negative"))
        || is_about_bare_edges && has("cannot must never") && forbids(words)
        || is_about_bare_edges
            && words.windows(3).any(|it| it[1..] == ["not", "consecutive"] && it[0] == "are");
    let bars_neighbours = has("nonconsecutive")
        || words.windows(2).any(|pair| pair == ["non", "consecutive"])
        || is_negated
            && has("consecutive")
            && has("adjacent orthogonally")
            && !has("all dot dots line lines");
    let denies = |marks: &[MarkKind]| marks.iter().any(|&mark| kind.variant().denies(mark));
    if bars_neighbours && !denies(&[MarkKind::WhiteDot]) {
        Some("non-consecutive".into())
    } else if says_all_are_given
        && (has("dot dots kropki") && !denies(&[MarkKind::WhiteDot, MarkKind::BlackDot])
            || has("x xs v vs xv") && !denies(&[MarkKind::X]))
    {
        Some("all marks given".into())
    } else {
        None
    }
}
