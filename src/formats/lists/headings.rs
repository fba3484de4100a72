//! Recognizes a cell as a heading, a group's label or a note, from lists of known words. It compares whole words,
//! and ignores case, accents and punctuation.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::formats::input::Row;

/// What a column holds, according to its heading.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    FullName,
    /// The full name, or the part of it that has no column of its own.
    Name,
    First,
    Last,
    SecondLast,
    Group,
    /// A column that is not read, but that helps to tell a row of headings.
    Other,
}

const HEADINGS: [(Heading, &str); 7] = [
    (
        Heading::FullName,
        "full name, first and last name, last first, last name first name, surname forename, surname first name, \
        nombre completo, nombre y apellidos, apellidos y nombre, apellidos y nombres, nombres y apellidos, \
        nombre apellidos, apellidos nombre, nom complet, nom et prenom, nom prenom, prenom nom, name vorname, \
        nachname vorname, vollstandiger name, nome completo, nome e cognome, cognome e nome, cognome nome",
    ),
    (Heading::Name, "name, names, nombre, nombres, nom, noms, namen, nome, nomes, nomi"),
    (
        Heading::First,
        "first, first name, first names, firstname, first middle, forename, forenames, given, given name, \
        given names, christian name, nombre pila, prenom, vorname, primeiro nome",
    ),
    (
        Heading::Last,
        "last, last name, lastname, surname, family name, apellido, apellidos, primer apellido, 1er apellido, 1º apellido, \
        apellido 1, apellido1, apellido paterno, nom famille, nachname, familienname, sobrenome, apelido, cognome",
    ),
    (Heading::SecondLast, "segundo apellido, 2º apellido, apellido 2, apellido2, apellido materno"),
    (
        Heading::Group,
        "group, group name, maths group, math group, ability group, sudoku group, grupo, grupo nivel, groupe, \
        gruppe, gruppo",
    ),
    (
        Heading::Other,
        "id, number, email, class, year, age, gender, dob, date birth, nº, numero, correo, clase, curso, edad, sexo",
    ),
];

/// One of these words heads a column of full names, and may also stand beside any other heading.
const PUPIL_WORDS: &str = "pupil, pupils, student, students, child, children, learner, resident, residents, \
    participant, person, people, alumno, alumna, alumnos, alumnas, alumnado, estudiante, estudiantes, hijo, hija, \
    nino, nina, eleve, eleves, enfant, schuler, schulerin, kind, aluno, aluna, alunos, estudante, alunno, alunna, alunni, studente";
/// These words are ignored in a heading or a note.
const FILLER_WORDS: &str = "s, a, as, in, of, the, legal, preferred, de, del, du, l, do, da, dell, des";
/// These words can also be people's names, so they count as headings only beside another heading.
const AMBIGUOUS_HEADINGS: &str = "first, last, given, child, person, kind, nino, nina";
/// A heading with one of these words is about someone other than the pupil.
const ADULT_WORDS: &str = "parent, parents, mother, father, guardian, contact, teacher, padre, madre, tutor";
const GROUP_WORDS: &str = "group, grupo, groupe, gruppe, gruppo";
/// A title or a footer begins with one of these words.
const NOTE_WORDS: &str = "class, list, register, roster, year, grade, room, table, team, set, mesa, equipo, teacher, school, term, date, \
    printed, page, total, count, average, points, possible, boys, girls, pupils, students, children, clase, \
    lista, listado, curso, aula, colegio, centro, profesor, profesora, maestro, maestra, tutor, tutora, fecha, \
    pagina, ninos, ninas, chicos, chicas, alumnos, alumnas, classe, liste, eleves, klasse, klassenliste, gesamt, \
    turma, alunos, totale, elenco, alunni";

/// These words are notes even by themselves. Another, such as "Page", may be a name.
const LONE_NOTES: &str = "boys, girls, total, average, school, teacher, ninos, ninas, chicos, chicas";

/// Splits a text into words, in lower case and without accents.
pub(super) fn normalized_words(text: &str) -> Vec<String> {
    let plain: String = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Returns whether the text is an item of a comma-separated list, such as those above.
pub(super) fn is_in_list(text: &str, list: &str) -> bool {
    list.split(", ").any(|known| known == text)
}

pub(super) fn classify_heading(cell: &str) -> Option<Heading> {
    let mut words = normalized_words(cell);
    let names_a_pupil = words.iter().any(|word| is_in_list(word, PUPIL_WORDS));
    // "Pupil A" and "Group A" are no headings, but "Alumno/a" is.
    if cell
        .to_lowercase()
        .rsplit_once(' ')
        .is_some_and(|(_, last)| last.len() == 1 && is_in_list(last, FILLER_WORDS))
    {
        return None;
    }
    words.retain(|word| !is_in_list(word, PUPIL_WORDS) && !is_in_list(word, FILLER_WORDS));
    if words.is_empty() {
        return names_a_pupil.then_some(Heading::FullName);
    }
    let rest = words.join(" ");
    HEADINGS.iter().find(|(_, list)| is_in_list(&rest, list)).map(|&(heading, _)| heading)
}

/// Counts the row's different headings. Returns 0 if its only one is weak evidence, such as "Age" or "Child".
pub(super) fn count_headings(row: &Row) -> usize {
    let mut known =
        Vec::from_iter(row.cells.iter().map(|it| &it.text).filter(|it| classify_heading(it).is_some()));
    known.sort();
    known.dedup();
    let is_doubtful = |cell: &str| {
        classify_heading(cell) == Some(Heading::Other)
            || normalized_words(cell).iter().all(|word| is_in_list(word, AMBIGUOUS_HEADINGS))
    };
    if matches!(known[..], [only] if is_doubtful(only)) { 0 } else { known.len() }
}

pub(super) fn is_about_an_adult(cell: &str) -> bool {
    normalized_words(cell).iter().any(|word| is_in_list(word, ADULT_WORDS))
}

/// Returns whether a heading that is not known may still be that of a part of the pupil's name.
pub(super) fn resembles_name_heading(cell: &str) -> bool {
    let text = normalized_words(cell).join(" ");
    let has_a_part =
        ["first name", "last name", "surname", "forename", "apellido"].iter().any(|it| text.contains(it));
    has_a_part && classify_heading(cell).is_none() && !is_about_an_adult(cell)
}

/// Splits a label such as "Group A" or "Red group" into its word for a group, and the group's name.
pub(super) fn split_group_label(cell: &str) -> Option<(&str, &str)> {
    let is_group_word = |word: &str| is_in_list(&word.to_lowercase(), GROUP_WORDS);
    let words = Vec::from_iter(cell.split([' ', ':', '#', '*']).filter(|word| !word.is_empty()));
    match words[..] {
        [word, name, ..] if is_group_word(word) => Some((word, name)),
        [name, word] if is_group_word(word) => Some((word, name)),
        _ => None,
    }
}

/// Returns a group's name without the differences that carry no meaning: "Group A" becomes "a".
pub(crate) fn normalize_group(group: &str) -> String {
    let label = split_group_label(group).filter(|_| group.split_whitespace().count() == 2);
    label.map_or(group.trim(), |(_, name)| name).to_lowercase().replace('×', "x")
}

/// Returns whether a cell is plainly no name, as "Class 3B", "Total: 28", "Boys" and "# spring term" are.
pub(super) fn is_note(cell: &str) -> bool {
    let mut words = normalized_words(cell);
    words.retain(|word| word.starts_with(char::is_alphabetic) && !is_in_list(word, FILLER_WORDS));
    let is_note_word = |word: &String| is_in_list(word, NOTE_WORDS);
    let is_a_name =
        matches!(&words[..], [only] if !is_in_list(only, LONE_NOTES) && classify_heading(only).is_none());
    let has_value =
        cell.contains(':') || cell.trim_start_matches(char::is_numeric).contains(char::is_numeric);
    let is_labelled = words.first().is_some_and(is_note_word)
        && (has_value || !is_a_name && words.iter().all(is_note_word));
    is_labelled
        || cell.starts_with("# ")
        || cell.starts_with("sep=")
        || cell.ends_with(':')
        || [" table", " team", "'s class", "’s class"].iter().any(|end| cell.to_lowercase().ends_with(end))
}
