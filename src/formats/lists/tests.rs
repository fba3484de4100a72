use proptest::prelude::*;

use super::{Choices, PeopleTable, Roster, read_words};
use crate::base::Result;
use crate::formats::input::Input;
use crate::testing::seeded;

/// Reads a list as the `class` template would. `flags` are as in "name=2,1 group=none skip=3".
fn roster(text: &str, flags: &str) -> Result<Roster> {
    let values =
        |key: &str| Vec::from_iter(flags.split(' ').filter_map(|it| it.strip_prefix(key)).map(String::from));
    let choices = Choices {
        names: values("name="),
        group: values("group=").pop(),
        skipped_rows: values("skip="),
        known_groups: ["a", "b", "1", "2"].map(String::from).into(),
        are_groups_built_in: true,
    };
    PeopleTable::read(&Input::text(text), &choices)?.roster(&())
}

/// Returns each person as "name" or "name/group", with a bar between them.
fn people(text: &str, flags: &str) -> String {
    let people = roster(text, flags).unwrap_or_else(|error| panic!("{text}: {error}")).people.into_iter();
    Vec::from_iter(people.map(|it| it.name + &it.group.map(|group| format!("/{group}")).unwrap_or_default()))
        .join("|")
}

#[test]
fn lines_are_names_without_their_numbers_and_titles() {
    for text in [
        "Ana Ruiz\nBen O'Neil\nZoë Li",
        "Ana Ruiz\n\n  Ben  O'Neil \n\nZoe\u{308} Li\n",
        "1. Ana Ruiz\n2) Ben O'Neil\n3 Zoë Li",
        "1.    Ana Ruiz\n2.    Ben O'Neil\n3.    Zoë Li",
        "- Ana Ruiz\n• Ben O'Neil\n* Zoë Li",
        "•\tAna Ruiz\n•\tBen O'Neil\n•\tZoë Li",
        "Class 3B\n--------\nAna Ruiz\nBen O'Neil\nZoë Li\nTotal: 3",
        "Mrs Hill's class\nYear 3, spring\nName\nAna Ruiz\nBen O'Neil\nZoë Li\n3 pupils",
        "Class 3\nName\nAna Ruiz\nBen O'Neil\nName\nZoë Li",
        "Lista de alumnos\nNiñas:\nAna Ruiz\nNiños\nBen O'Neil\nZoë Li\nTutora: Eva Gil",
        "Ana Ruiz, Ben O'Neil, Zoë Li",
        "Names:\nAna Ruiz; Ben O'Neil; Zoë Li",
        "Ana Ruiz <a@example.org>; Ben O'Neil <b@example.org>; Zoë Li <z@example.org>",
        "Red table\nAna Ruiz\nBen O'Neil\nMesa 2\nZoë Li",
        "Ana Ruiz,\nBen O'Neil,\nZoë Li",
        "1,Ana Ruiz,2019-04-01,a@example.org\n2,Ben O'Neil,2019-05-02,\n3,Zoë Li,2018-12-03\n4,,,",
        "Girls\tBoys\nAna Ruiz\tZoë Li\nBen O'Neil",
        "Nº;Alumno/a;Curso\n1;Ana Ruiz;3ºA\n2;Ben O'Neil;3ºA\n3;Zoë Li;3ºA",
        "Kid,Email,Age\nAna Ruiz,a@example.org,7\nBen O'Neil,,8\nZoë Li,,7",
    ] {
        assert_eq!(people(text, ""), "Ana Ruiz|Ben O'Neil|Zoë Li", "{text}");
    }
}

#[test]
fn headings_and_labels_find_the_names_and_the_groups() {
    for text in [
        "name,group\nAna Ruiz,A\nBen Li,B",
        "Year 3 register,,,\n\"Spring,\n2027\",,,\nNo.,Surname,First name,Group\n1,Ruiz,Ana,A\n2,Li,Ben,B",
        "Pupils\nGroup\tPupil's full name\tParent name\nA\tAna Ruiz\tEva\nB\tBen Li\tMax",
        "sep=;\nNom;Prénom;Groupe\nRuiz;Ana;A\nNom;Prénom;Groupe\nLi;Ben;B",
        "Name,Vorname,Gruppe\nRuiz,Ana,A\nLi,Ben,B",
        "Nombre,Apellido 1,Apellido 2,Grupo de nivel\nAna,Ruiz,,A\nBen,,Li,B",
        "Apellidos del alumno;Nombre del alumno;Nombre del padre;Group\nRuiz;Ana;Luis;A\nLi;Ben;Max;B",
        "Student,Name,First,Group\n17,Ana Ruiz,Ana,A\n18,Ben Li,Ben,B",
        "Student,Last,First,Group\n\"Ruiz, Ana\",Ruiz,Ana,A\n\"Li, Ben\",Li,Ben,B",
        "| Name | Group |\n|---|---|\n| Ana Ruiz | A |\n| Ben Li | B |",
        "Class:,Robins,Pupils:,2\n\nSurname,First name,Group\nRuiz,Ana,A\nLi,Ben,B",
        "Name:,Robins\nSurname,First name,Group\nRuiz,Ana,A\nLi,Ben,B",
        "Name,Group,,Name,Group\nAna Ruiz,A,,Ben Li,B",
        "Apellidos, Nombre;Gruppe\nAna Ruiz;A\nBen Li;B",
        "Name,Tutor group,Maths group\nAna Ruiz,2R,A\nBen Li,2R,B",
        "Name,Role,Group\nAna Ruiz,Student,A\nBen Li,Student,B",
        "Ana Ruiz,A\nBen Li,B",
        "Name\nAna Ruiz,A\nBen Li,B",
        "Group A\nAna Ruiz\n\nGroup B:\nBen Li",
        "Group A,Group B\nAna Ruiz,Ben Li",
    ] {
        assert_eq!(people(text, ""), "Ana Ruiz/A|Ben Li/B", "{text}");
    }
}

#[test]
fn no_name_is_lost_or_changed() {
    for text in [
        "Pupil 1|Pupil 2|Pupil 3",
        "Pupil A|Pupil B",
        "Sam 1|Ana|Ben|Cy|Sam 2",
        "Sam Lee|Sam Lee",
        "Nina|Nina Last|Mesa|Given|Child|Ana|Last|Kind|Page|Aula|Page Smith|Ana Lista|Ana Ruiz (Year 3)",
        "Ana|=1+1|{title}|Bo \"Jo\" Li",
    ] {
        assert_eq!(people(&text.replace('|', "\n"), ""), text);
    }
    assert_eq!(people("Name\nRuiz, Ana\nMartin King, Jr.", ""), "Ruiz, Ana|Martin King, Jr.");
    assert_eq!(people("name\n\"Ruiz, Ana \"\"Nan\"\"\"", ""), "Ruiz, Ana \"Nan\"");
    assert_eq!(people("Ana\nBen\nCy\nName\nDi", "skip=4"), "Ana|Ben|Cy|Di");
    assert_eq!(people("Robins\nName\nDi", "skip=1"), "Di");
    assert_eq!(people("Ana,1\nBen,2\nCy,", ""), "Ana/1|Ben/2|Cy");
}

#[test]
fn columns_that_are_not_certain_are_refused_until_they_are_chosen() {
    for (text, flags, expected) in [
        ("Ruiz, Ana\nLi, Ben", "name=2,1", "Ana Ruiz|Ben Li"),
        ("Ana;Ruiz;A\nBen;Li;B", "name=1 name=2", "Ana Ruiz/A|Ben Li/B"),
        ("Ana,Ruiz\nEmma,Child", "name=1,2", "Ana Ruiz|Emma Child"),
        ("Ana, Ben, Cy\nDi, Ed", "name=each", "Ana|Ben|Cy|Di|Ed"),
        ("Ana     Ben\nCy      Di", "name=each skip=B1", "Ana|Cy|Di"),
        ("Ana\nBen, Cy\nDi", "name=each", "Ana|Ben|Cy|Di"),
        ("Pupils\t\nAna\tBen\nCy\tDi", "name=each", "Ana|Ben|Cy|Di"),
        ("Ana,Student\nBen,Student", "name=1", "Ana|Ben"),
        ("Nazwisko,Imię,Stół\nWąs,Jan,B", "name=imie,nazwisko group=Stół", "Jan Wąs/B"),
        ("Nazwisko,Imię\nWąs,Jan", "name=2 skip=1", "Jan"),
        ("Pupil,Contact,First name,Surname\nSam Lee,Mother,Mary,Lee", "name=pupil", "Sam Lee"),
        ("Pupil name,Contact,First name\nSam Lee,Mother,Mary", "name=1", "Sam Lee"),
        ("Nombre del niño,Nombre,Apellidos\nLeo,María,Gil", "name=1", "Leo"),
        ("Name,Surname at birth\nSam,Lee", "name=1,2", "Sam Lee"),
        ("Student,,Parent,\nFirst,Last,First,Last\nSam,Lee,Mary,Lee", "name=1,2", "Sam Lee"),
        ("Name,Child\nMary Lee,Sam", "name=child", "Sam"),
        ("Surname,Known as\nLee,Sam", "name=2,1", "Sam Lee"),
        ("Name,,Group\nSam,Lee,A", "name=1,2", "Sam Lee/A"),
        ("Legal Surname,Preferred Surname,Forename\nJones,Hall,Mo", "name=3,2", "Mo Hall"),
        ("Nombre;Curso;Grupo\nAna;3º;A\nBen;3º;B", "group=none", "Ana|Ben"),
        ("Nombre;Grupo\nAna;A\nBen;B", "group=grupo", "Ana/A|Ben/B"),
        ("Grupo A\nAna\nBen", "group=none", "Ana|Ben"),
        ("Ana,1,2\nBen,2,2", "group=2", "Ana/1|Ben/2"),
    ] {
        let error = roster(text, "").map(|roster| roster.people).expect_err(text).to_string();
        assert!(error.contains("column 1: ") && error.contains("-column"), "{text}: {error}");
        assert_eq!(people(text, flags), expected, "{text}");
    }
}

#[test]
fn a_line_that_would_lose_someone_is_refused() {
    for (text, line, reason) in [
        ("Name\nAna, Ben, Cy\nDi", 2, "several names"),
        ("Ana\n\"Ben\nCy", 2, "several names"),
        ("Name,Note\nAna,\"late\nBen,\nCy,", 2, "quotation mark"),
        ("Ana\nName\nBen", 1, "a title or a name"),
        ("Class 3\nAna\nBen\nPupils\nCy", 2, "a title or a name"),
        ("Ana\nBen & Cy", 2, "several names"),
        ("Ana, Leo, Eva y Luis", 1, "several names"),
        ("Ana Ben Cy Di Ed Fay Gus", 1, "several names"),
        ("Group A: Ana\nBen", 1, "a group and more"),
        ("Name,Group\nAna,A\nGroup,Name\nB,Ben", 3, "other headings"),
    ] {
        let error = roster(text, "").map(|roster| roster.people).expect_err(text);
        assert_eq!(error.place().as_deref(), Some(&*format!("the input, line {line}")), "{text}");
        assert!(error.reason().contains(reason), "{error}");
    }
}

#[test]
fn words_are_found_without_their_meanings() {
    let words = |text: &str| read_words(&Input::text(text), &()).unwrap();
    for text in [
        "cart\nmilk\nword",
        "1. cart\n2. milk\n3. word",
        "cart, milk, word",
        "cart milk word",
        "Week 3: cart, milk, word",
        "Spelling list\ncart milk word",
        "```csv\nsep=,\nSpring,\nWord,Meaning\ncart,wagon\nmilk,drink\nword,this\n```",
        "Word,Word\ncart,word\nmilk",
        "Palabras\ncart, milk\nword",
        "Week 3 list\nNo,Word,Meaning\n1,cart,wagon\n2,milk,drink\n3,word,this",
        "cart - a box with wheels\nmilk – drink\nword: term, name",
        "cart (noun)\nmilk = leche\n3. word. Say it once",
    ] {
        let mut words = words(text);
        words.sort();
        assert_eq!(words, ["cart", "milk", "word"], "{text}");
    }
    assert_eq!(words("friend - a pal with time"), ["friend"]);
    assert_eq!(words("friend\ta pal with time, mate"), ["friend", "a pal with time, mate"]);
    assert_eq!(words("friend a pal\ncart has wheels"), ["friend a pal", "cart has wheels"]);
    assert_eq!(words("word\nmilk"), ["word", "milk"]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// Whatever stands around them, the line of each pupil gives a sheet, is reported, or the list is refused.
    #[test]
    fn fuzz_no_pupil_is_lost_in_silence(
        lines in prop::collection::vec(prop::collection::vec(prop::sample::select(&[
            "Name", "Group", "Surname", "First", "Grupo A", "Group B", "A", "2", "Total: 3", "Boys", "é", "", "-", "Lee",
        ][..]), 0..4), 1..8),
        pupils in prop::collection::vec((any::<bool>(), 0..4usize), 8),
        delimiter in prop::sample::select(&[",", ", ", "\t", ";", "|", "    "][..]),
        flags in prop::sample::select(&["", "", "name=each", "name=2,1", "name=name group=2", "skip=2"][..]),
    ) {
        let pupil = |index: usize| format!("Pu{}", char::from(b'a' + index as u8));
        let mut text = String::new();
        for (index, (cells, &(has_pupil, place))) in lines.iter().zip(&pupils).enumerate() {
            let mut cells = Vec::from_iter(cells.iter().map(|it| it.to_string()));
            cells.splice(place.min(cells.len())..place.min(cells.len()), has_pupil.then(|| pupil(index)));
            text += &(cells.join(delimiter) + "\n");
        }
        prop_assert!(read_words(&Input::text(&text), &()).map_or_else(|it| it.hint().is_some(), |it| !it.is_empty()));
        match roster(&text, flags) {
            Ok(roster) => {
                let places = roster.people.iter().map(|it| format!("{}:", it.place)).chain(roster.passed_over);
                let places = String::from_iter(places);
                let is_silent = |&index: &usize| pupils[index].0 && !places.contains(&format!("line {}:", index + 1));
                // One line may be the headings.
                prop_assert!((0..lines.len()).filter(is_silent).count() <= 1, "{}", places);
            }
            Err(error) => prop_assert!(error.hint().is_some() || error.fixes().count() > 0),
        }
    }

    #[test]
    fn fuzz_any_text_is_read_or_refused(text in "(Name|Group|Ana|[\",;\t\n|:# 1-]|\\PC){0,40}") {
        let _ = read_words(&Input::text(&text), &());
        if let Ok(roster) = roster(&text, "") {
            prop_assert!(roster.people.iter().all(|it| !it.name.is_empty() && !it.name.contains('\n')));
        }
    }
}
