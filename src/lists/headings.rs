//! What the heading of a column of people says, in the built-in languages.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// The whole name, or whichever part has no column of its own.
    Name,
    First,
    Last,
    Group,
}

const PEOPLE: &str = "pupil student child children learner resident participant person people alumno alumna estudiante \
    eleve enfant schuler schulerin kind aluno aluna estudante alunno alunna studente";
const FILLERS: &str = "s a o as os of the legal full complete preferred de del du l do da dell des completo complet in vollstandiger";
/// Each with its words run together, and without fillers.
const HEADINGS: [(Heading, &str); 4] = [
    (
        Heading::Name,
        "name fullname nombre nom nome namen nomi nombreyapellido apellidosynombre nometprenom nomprenom \
        prenomnom nomeecognome cognomeenome firstandlastname nombreapellido apellidosnombre cognomenome \
        surnameforename surnamefirstname lastfirst lastnamefirstname namevorname nachnamevorname",
    ),
    (
        Heading::First,
        "first firstname forename given givenname christianname prenom vorname nombrepila primeironome",
    ),
    (
        Heading::Last,
        "last lastname surname family familyname apellido primerapellido segundoapellido nomfamille \
        nachname familienname sobrenome apelido cognome",
    ),
    (Heading::Group, "group groupname grupo groupe gruppe gruppo"),
];

/// A group of these is the whole class, and says nothing of its puzzles.
const WHOLE_CLASS: &str = "tutor year reg registration form class age";

/// Such as "Maths group".
pub(super) fn is_a_kind_of_group(cell: &str) -> bool {
    let words = plain_words(cell);
    words.iter().any(|word| heading_of(word) == Some(Heading::Group))
        && !words.iter().any(|word| is_among(word, WHOLE_CLASS))
}

/// Whether it may as well be someone's surname.
pub(super) fn may_be_a_name(cell: &str) -> bool {
    ["Child", "Person", "Kind", "Last", "First"].contains(&cell)
}

/// In small letters, without accents or figures.
pub(super) fn plain_words(text: &str) -> Vec<String> {
    let plain: String = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    plain.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether the word, or its singular, is in the list.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word || Some(known) == word.strip_suffix('s'))
}

pub(super) fn heading_of(cell: &str) -> Option<Heading> {
    let words = plain_words(cell);
    let is_filler = |word: &str| FILLERS.split(' ').any(|filler| filler == word);
    let rest: String =
        words.iter().filter(|word| !is_among(word, PEOPLE) && !is_filler(word)).cloned().collect();
    // "Pupil 1" and "Group 2" are no headings, but "Apellido 1" is.
    let has_figures = cell.contains(|c: char| c.is_ascii_digit());
    let heading = match HEADINGS.iter().find(|(_, list)| is_among(&rest, list)) {
        Some(&(heading, _)) => heading,
        None if rest.is_empty() && words.iter().any(|word| is_among(word, PEOPLE)) => Heading::Name,
        None => return None,
    };
    (!has_figures || heading == Heading::Last).then_some(heading)
}
