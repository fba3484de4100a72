//! Finds the line of a byte offset, for the parsers that report only offsets.

/// Turns byte offsets in a text into line numbers. It counts from the previous offset, so a series of rising
/// offsets takes one pass over the text.
pub(crate) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = self.text[self.offset.min(offset)..self.offset.max(offset)]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        self.line = if offset < self.offset { self.line - between } else { self.line + between };
        self.offset = offset;
        self.line
    }
}
