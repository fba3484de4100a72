//! Defines text with fields, for captions, headers and footers, such as `Puzzle {number} | {level}`.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Number,
    Level,
    Stars,
    Clues,
    Minutes,
    Variant,
    AnswerPage,
    HintPage,
    PuzzlePage,
    Title,
    Subtitle,
    Section,
    Author,
    Page,
    Date,
    Weekday,
    Month,
    Name,
    PuzzleTitle,
    Setter,
    // The rest are phrases in the book's language.
    Puzzle,
    Puzzles,
    CluesNote,
    AnswerNote,
    HintNote,
    PuzzleNote,
    Day,
    Week,
    Letters,
    /// The puzzle's title and its setter together.
    Credit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Piece {
    Text(String),
    Field(Field),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Centre,
    Right,
}

/// Words that stay together, in one type.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub side: Side,
    pub pieces: Vec<Piece>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    /// The phrases, from left to right.
    pub phrases: Vec<Phrase>,
}

impl Field {
    pub fn names_a_page(self) -> bool {
        use Field::*;
        matches!(self, Page | AnswerPage | HintPage | PuzzlePage | AnswerNote | HintNote | PuzzleNote)
    }

    /// Returns whether the field's words come from a setter's file, and so may have any length and any letters.
    pub fn is_the_setters(self) -> bool {
        matches!(self, Self::PuzzleTitle | Self::Setter | Self::Credit)
    }

    pub fn tells_the_date(self) -> bool {
        matches!(self, Self::Date | Self::Weekday | Self::Month | Self::Day | Self::Week)
    }
}

impl Phrase {
    pub fn of(side: Side, field: Field) -> Self {
        Self { side, pieces: vec![Piece::Field(field)] }
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.pieces
            .iter()
            .filter_map(|piece| if let Piece::Field(field) = piece { Some(*field) } else { None })
    }

    pub fn has(&self, field: Field) -> bool {
        self.pieces.contains(&Piece::Field(field))
    }

    pub fn is_only(&self, field: Field) -> bool {
        self.pieces == [Piece::Field(field)]
    }
}

impl Wording {
    pub fn has(&self, field: Field) -> bool {
        self.phrases.iter().any(|phrase| phrase.has(field))
    }

    /// Returns the literal text, without the fields.
    pub fn own_text(&self) -> String {
        let pieces = self.phrases.iter().flat_map(|phrase| &phrase.pieces);
        pieces.map(|piece| if let Piece::Text(text) = piece { text.as_str() } else { "" }).collect()
    }
}
