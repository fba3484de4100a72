use super::{read_people, read_words};
use crate::input::Input;

/// Each as "name" or "name/group", with a bar between them.
fn people(text: &str) -> String {
    let groups = ["a", "b", "1", "2"].map(String::from);
    let people =
        read_people(&Input::text(text), &groups, &()).unwrap_or_else(|error| panic!("{text}: {error}"));
    let shown =
        people.into_iter().map(|it| it.name + &it.group.map(|group| format!("/{group}")).unwrap_or_default());
    Vec::from_iter(shown).join("|")
}

#[test]
fn lines_are_names_without_their_numbers_and_titles() {
    for text in [
        "Ana Ruiz\nBen O'Neil\nZoë Li",
        "Ana Ruiz\n\n  Ben  O'Neil \n\nZoe\u{308} Li\n",
        "1. Ana Ruiz\n2) Ben O'Neil\n3 Zoë Li",
        "- Ana Ruiz\n• Ben O'Neil\n* Zoë Li",
        "Class 3B\n--------\nAna Ruiz\nBen O'Neil\nZoë Li\nTotal: 3",
        "Mrs Hill's class\nSpring 2027\n\nAna Ruiz\nBen O'Neil\nZoë Li\n3 pupils",
        "Robins\nName\nAna Ruiz\nBen O'Neil\nZoë Li",
        "Ana Ruiz, Ben O'Neil, Zoë Li",
        "1,Ana,Ruiz,2019-04-01\n2,Ben,O'Neil,2019-05-02\n3,Zoë,Li,2018-12-03\n4,,,",
    ] {
        assert_eq!(people(text), "Ana Ruiz|Ben O'Neil|Zoë Li", "{text}");
    }
}

#[test]
fn headings_find_the_names_and_the_groups() {
    for text in [
        "name,group\nAna Ruiz,A\nBen Li,B",
        "Year 3 register,,,\n\"Spring,\n2027\",,,\nNo.,Surname,First name,Group\n1,Ruiz,Ana,A\n2,Li,Ben,B",
        "Pupils\nGroup\tPupil's full name\tParent name\nA\tAna Ruiz\tEva\nB\tBen Li\tMax",
        "sep=;\nNom;Prénom;Groupe\nRuiz;Ana;A\nNom;Prénom;Groupe\nLi;Ben;B",
        "Name,Vorname,Gruppe\nRuiz,Ana,A\nLi,Ben,B",
        "Nombre,Apellido 1,Apellido 2,Grupo\nAna,Ruiz,,A\nBen,,Li,B",
        "Student,Name,First,Group\n17,Ana Ruiz,Ana,A\n18,Ben Li,Ben,B",
        "| Name | Group |\n|---|---|\n| Ana Ruiz | A |\n| Ben Li | B |",
        "Class:,Robins,Pupils:,2\n\nSurname,First name,Group\nRuiz,Ana,A\nLi,Ben,B",
        "Name:,Robins\nSurname,First name,Group\nRuiz,Ana,A\nLi,Ben,B",
        "Name,Group,,Name,Group\nAna Ruiz,A,,Ben Li,B",
        "Alumno/a,Grupo\nAna Ruiz,A\nBen Li,B",
        "Apellidos, Nombre;Grupo\nAna Ruiz;A\nBen Li;B",
        "Name,Tutor group,Maths group\nAna Ruiz,2R,A\nBen Li,2R,B",
        "Ana Ruiz,A\nBen Li,B",
        "Ana;Ruiz;A\nBen;Li;B",
    ] {
        assert_eq!(people(text), "Ana Ruiz/A|Ben Li/B", "{text}");
    }
}

#[test]
fn no_name_is_lost_or_changed() {
    for (text, expected) in [
        ("Pupil 1\nPupil 2\nPupil 3", "Pupil 1|Pupil 2|Pupil 3"),
        ("Sam 1\nAna\nBen\nCy\nSam 2", "Sam 1|Ana|Ben|Cy|Sam 2"),
        ("Sam Lee\nSam Lee", "Sam Lee|Sam Lee"),
        ("Ana\n\nBen\nCy", "Ana|Ben|Cy"),
        ("Ruiz, Ana\nLi, Ben", "Ruiz, Ana|Li, Ben"),
        ("Ana\nMartin King, Jr.\nCy", "Ana|Martin King, Jr.|Cy"),
        ("\"Bo\" Li\n\"Ana\n=1+1\n{title}", "\"Bo\" Li|\"Ana|=1+1|{title}"),
        ("name\n\"Ruiz, Ana \"\"Nan\"\"\"", "Ruiz, Ana \"Nan\""),
        ("Ana,Ruiz\nEmma,Child\nTom,Ray", "Ana Ruiz|Emma Child|Tom Ray"),
        ("Group A,Group B\nAna,Tom\nCy,", "Ana/Group A|Cy/Group A|Tom/Group B"),
        ("Ana,1\nBen,2\nCy,", "Ana/1|Ben/2|Cy"),
        ("Ana,Ruiz\nCy\nBen,Li", "Ana Ruiz|Cy|Ben Li"),
    ] {
        assert_eq!(people(text), expected, "{text}");
    }
}

#[test]
fn words_are_found_in_lines_and_in_tables() {
    for text in [
        "cart\nmilk\nword",
        "1. cart\n2. milk\n3. word",
        "cart, milk, word",
        "cart milk word",
        "Spelling list\ncart milk word",
        "Word,Word\ncart,word\nmilk",
        "Words\ncart\nmilk\nword",
        "Week 3 list\nNo,Word,Meaning\n1,cart,has wheels\n2,milk,drink\n3,word,this",
    ] {
        assert_eq!(read_words(&Input::text(text), &()).unwrap(), ["cart", "milk", "word"], "{text}");
    }
    assert_eq!(read_words(&Input::text("word\nmilk"), &()).unwrap(), ["word", "milk"]);
}
