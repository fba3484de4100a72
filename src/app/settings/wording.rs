//! Parses text with fields, for captions, headers and footers: `Puzzle {number} | {level}`.

use super::values;
use crate::base::{Error, Result, message, quoted};
use crate::typeset::spec::{Field, Phrase, Piece, Side, Wording};

/// Two spaces separate phrases, which may go on different lines or in different type.
const PHRASE_BREAK: &str = "  ";

const FIELDS: [(&str, Field); 30] = [
    ("number", Field::Number),
    ("level", Field::Level),
    ("stars", Field::Stars),
    ("clues", Field::Clues),
    ("minutes", Field::Minutes),
    ("variant", Field::Variant),
    ("answer-page", Field::AnswerPage),
    ("hint-page", Field::HintPage),
    ("puzzle-page", Field::PuzzlePage),
    ("title", Field::Title),
    ("subtitle", Field::Subtitle),
    ("section", Field::Section),
    ("author", Field::Author),
    ("page", Field::Page),
    ("date", Field::Date),
    ("weekday", Field::Weekday),
    ("month", Field::Month),
    ("name", Field::Name),
    ("puzzle-title", Field::PuzzleTitle),
    ("setter", Field::Setter),
    ("puzzle", Field::Puzzle),
    ("puzzles", Field::Puzzles),
    ("clues-note", Field::CluesNote),
    ("answer-note", Field::AnswerNote),
    ("hint-note", Field::HintNote),
    ("puzzle-note", Field::PuzzleNote),
    ("day", Field::Day),
    ("week", Field::Week),
    ("letters", Field::Letters),
    ("credit", Field::Credit),
];

impl Wording {
    pub fn parse(text: &str) -> Result<Self> {
        let parts = parse_parts(&values::heading(text)?.replace('\n', " "))?;
        let sides: &[Side] = match parts.len() {
            1 => &[Side::Left],
            2 => &[Side::Left, Side::Right],
            3 => &[Side::Left, Side::Centre, Side::Right],
            _ => {
                return Err(Error::request(message!("wording.too-many-parts", text = quoted(text)))
                    .with_hint(message!("wording.write-parts")));
            }
        };
        let phrases = sides.iter().zip(parts).flat_map(|(&side, pieces)| parse_phrases(side, &pieces));
        Ok(Self { phrases: phrases.collect() })
    }
}

/// Splits the text at its bars, and each part into literal text and fields.
fn parse_parts(text: &str) -> Result<Vec<Vec<Piece>>> {
    let mut parts = Vec::new();
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if let Some(escape) = ["{{", "}}", "\\|"].into_iter().find(|escape| rest.starts_with(escape)) {
            push_text(&mut pieces, &escape[1..]);
            rest = &rest[escape.len()..];
        } else if first == '{' {
            let (name, after) = rest[1..].split_once('}').ok_or_else(|| {
                Error::request(message!("wording.unclosed-field", text = quoted(text)))
                    .with_hint(message!("wording.close-field"))
            })?;
            pieces.push(Piece::Field(parse_field(name)?));
            rest = after;
        } else {
            let (character, after) = rest.split_at(first.len_utf8());
            match first {
                '|' => parts.push(std::mem::take(&mut pieces)),
                _ => push_text(&mut pieces, character),
            }
            rest = after;
        }
    }
    parts.push(pieces);
    Ok(parts)
}

fn push_text(pieces: &mut Vec<Piece>, text: &str) {
    match pieces.last_mut() {
        Some(Piece::Text(earlier)) => earlier.push_str(text),
        _ => pieces.push(Piece::Text(text.into())),
    }
}

fn parse_field(name: &str) -> Result<Field> {
    let plain = values::normalize_name(name);
    if let Some(&(_, field)) = FIELDS.iter().find(|(known, _)| *known == plain) {
        return Ok(field);
    }
    let all = FIELDS.map(|(known, _)| format!("{{{known}}}")).join(" ");
    let field = quoted(&format!("{{{name}}}"));
    let hint = match values::closest_name(&plain, FIELDS.iter().map(|(known, _)| *known)) {
        Some(near) => message!("wording.did-you-mean", near),
        None => message!("wording.use-a-field"),
    };
    Err(Error::request(message!("wording.unknown-field", field))
        .with_detail(message!("wording.fields", all))
        .with_hint(hint))
}

/// Splits one part into phrases. A phrase ends at two spaces, or at a single space between two fields. Stars are
/// drawn, so they stand alone, and a weekday stays with its date.
fn parse_phrases(side: Side, pieces: &[Piece]) -> Vec<Phrase> {
    let mut groups: Vec<Vec<Piece>> = Vec::new();
    let mut group = Vec::new();
    let is_of_a_date =
        |place: usize| matches!(pieces.get(place), Some(Piece::Field(field)) if field.tells_the_date());
    for (place, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Text(text)
                if text == " " && place > 0 && is_of_a_date(place - 1) && is_of_a_date(place + 1) =>
            {
                group.push(piece.clone())
            }
            Piece::Field(Field::Stars) => groups.extend([std::mem::take(&mut group), vec![piece.clone()]]),
            Piece::Field(_) => group.push(piece.clone()),
            Piece::Text(text) if text == " " => groups.push(std::mem::take(&mut group)),
            Piece::Text(text) => {
                for (index, words) in text.split(PHRASE_BREAK).enumerate() {
                    if index > 0 {
                        groups.push(std::mem::take(&mut group));
                    }
                    group.push(Piece::Text(words.into()));
                }
            }
        }
    }
    groups.push(group);
    groups
        .into_iter()
        .map(trimmed)
        .filter(|pieces| !pieces.is_empty())
        .map(|pieces| Phrase { side, pieces })
        .collect()
}

fn trimmed(mut pieces: Vec<Piece>) -> Vec<Piece> {
    if let Some(Piece::Text(first)) = pieces.first_mut() {
        *first = first.trim_start().into();
    }
    if let Some(Piece::Text(last)) = pieces.last_mut() {
        *last = last.trim_end().into();
    }
    pieces.retain(|piece| *piece != Piece::Text(String::new()));
    pieces
}
