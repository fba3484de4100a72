//! Writes PDF syntax straight into bytes. Pages and tags make up most of a book, and a tree of objects for
//! them would cost several times as much as all else.

use crate::render::canvas::{Length, Point};
use crate::render::export::decimal::{nearest, push_decimal, push_integer};

/// Appends tokens. A number is followed by a space, so that any token may come next.
pub(super) trait Syntax {
    fn raw(&mut self, syntax: impl AsRef<[u8]>) -> &mut Self;
    fn integer(&mut self, number: impl itoa::Integer) -> &mut Self;
    /// Appends a number that is given in hundredths.
    fn hundredths(&mut self, number: i32) -> &mut Self;
    /// Appends a colour's component, which needs more places than a length does.
    fn component(&mut self, share: f32) -> &mut Self;
    /// Appends one byte of a string that is in parentheses.
    fn string_byte(&mut self, byte: u8) -> &mut Self;

    /// Appends a number, rounded to hundredths.
    #[inline]
    fn decimal(&mut self, number: f32) -> &mut Self {
        self.hundredths(nearest(number * 100.0))
    }

    #[inline]
    fn length(&mut self, length: Length) -> &mut Self {
        self.decimal(length.pt())
    }

    /// Appends a point of a frame. A PDF's `y` runs up the page, so it changes sign.
    #[inline]
    fn point(&mut self, point: Point) -> &mut Self {
        self.length(point.x).length(-point.y)
    }

    #[inline]
    fn reference(&mut self, object: u32) -> &mut Self {
        self.integer(object).raw(b"0 R ")
    }

    /// Appends two bytes of a string that is in parentheses: a glyph's code, or a unit of UTF-16.
    #[inline]
    fn string_unit(&mut self, unit: u16) -> &mut Self {
        let [high, low] = unit.to_be_bytes();
        self.string_byte(high).string_byte(low)
    }

    /// Appends a string for people to read.
    fn text_string(&mut self, text: &str) -> &mut Self {
        const BYTE_ORDER_MARK: u16 = 0xfeff;
        let is_plain = |byte| matches!(byte, b' '..=b'~') & !matches!(byte, b'(' | b')' | b'\\');
        // A PDF's own encoding agrees with Unicode on these. ï, þ and ÿ are left out, since they begin byte order marks.
        let has_one_byte = |character| matches!(character, ' '..='~' | '¡'..='¬' | '®'..='î' | 'ð'..='ý');
        self.raw(b"(");
        // A fold has no early exit, so it tests many bytes at once.
        if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            self.raw(text);
        } else if text.chars().all(has_one_byte) {
            text.chars().map(|character| character as u8).fold(&mut *self, Self::string_byte);
        } else {
            text.encode_utf16().fold(self.string_unit(BYTE_ORDER_MARK), Self::string_unit);
        }
        self.raw(b")")
    }
}

impl Syntax for Vec<u8> {
    #[inline]
    fn raw(&mut self, syntax: impl AsRef<[u8]>) -> &mut Self {
        self.extend_from_slice(syntax.as_ref());
        self
    }

    #[inline]
    fn integer(&mut self, number: impl itoa::Integer) -> &mut Self {
        push_integer(self, number);
        self.raw(b" ")
    }

    fn hundredths(&mut self, number: i32) -> &mut Self {
        push_decimal::<2>(self, number);
        self.raw(b" ")
    }

    fn component(&mut self, share: f32) -> &mut Self {
        push_decimal::<5>(self, nearest(share * 100_000.0));
        self.raw(b" ")
    }

    #[inline]
    fn string_byte(&mut self, byte: u8) -> &mut Self {
        match byte {
            b'(' | b')' | b'\\' => self.raw([b'\\', byte]),
            // A reader would take this for the end of a line, and change it to a line feed.
            b'\r' => self.raw(b"\\r"),
            _ => self.raw([byte]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_signs() {
        let mut syntax = Vec::new();
        syntax.decimal(-0.05).decimal(12.0).decimal(-0.001).decimal(841.889).integer(-7).reference(3);
        assert_eq!(syntax, b"-0.05 12 0 841.89 -7 3 0 R ");
    }

    #[test]
    fn any_text_is_read_back_as_it_was_written() {
        let letters = ('\0'..='\u{17f}').map(|letter| format!("a{letter}"));
        for text in letters.chain([") \\(", "þÿa", "ï»¿a", "\u{d29}\u{5c0d}", "🐟"].map(String::from))
        {
            let mut syntax = Vec::new();
            syntax.text_string(&text).raw("Tj");
            let content = lopdf::content::Content::decode(&syntax).unwrap();
            assert_eq!(lopdf::decode_text_string(&content.operations[0].operands[0]).unwrap(), text);
        }
    }
}
