//! Writes PDF syntax straight into a string. Text and tags make up most of a book, and a tree of objects for
//! them would cost several times as much as all else.

/// Appends tokens. A number is followed by a space, so that any token may come next.
pub(super) trait Syntax {
    fn raw(&mut self, syntax: &str) -> &mut Self;
    fn integer(&mut self, number: impl itoa::Integer) -> &mut Self;
    /// Appends a number, rounded to hundredths.
    fn decimal(&mut self, number: f32) -> &mut Self;
    fn reference(&mut self, object: u32) -> &mut Self;
    /// Appends two bytes of a hexadecimal string.
    fn hex(&mut self, unit: u16) -> &mut Self;
    /// Appends a string for people to read.
    fn text_string(&mut self, text: &str) -> &mut Self;
}

impl Syntax for String {
    fn raw(&mut self, syntax: &str) -> &mut Self {
        self.push_str(syntax);
        self
    }

    fn integer(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.raw(itoa::Buffer::new().format(number)).raw(" ")
    }

    fn decimal(&mut self, number: f32) -> &mut Self {
        let hundredths = (number * 100.0).round() as i32;
        let (whole, fraction) = (hundredths.unsigned_abs() / 100, (hundredths.unsigned_abs() % 100) as u8);
        self.raw(if hundredths < 0 { "-" } else { "" }).raw(itoa::Buffer::new().format(whole));
        if fraction > 0 {
            self.extend([b'.', b'0' + fraction / 10, b'0' + fraction % 10].map(char::from));
        }
        self.raw(" ")
    }

    fn reference(&mut self, object: u32) -> &mut Self {
        self.integer(object).raw("0 R ")
    }

    fn hex(&mut self, unit: u16) -> &mut Self {
        for shift in [12, 8, 4, 0] {
            self.push(b"0123456789ABCDEF"[usize::from(unit >> shift & 0xf)].into());
        }
        self
    }

    fn text_string(&mut self, text: &str) -> &mut Self {
        const BYTE_ORDER_MARK: u16 = 0xfeff;
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'(' | b')' | b'\\')) {
            return self.raw("(").raw(text).raw(")");
        }
        self.raw("<").hex(BYTE_ORDER_MARK);
        text.encode_utf16().fold(self, Self::hex).raw(">")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_signs_and_text_cannot_end_its_string() {
        let mut syntax = String::new();
        syntax.decimal(-0.05).decimal(12.0).decimal(-0.001).decimal(841.889).integer(-7).reference(3);
        assert_eq!(syntax, "-0.05 12 0 841.89 -7 3 0 R ");
        assert_eq!(String::new().text_string("Row 1").text_string(")é"), "(Row 1)<FEFF002900E9>");
    }
}
