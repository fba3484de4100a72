//! Recognises centred text, page breaks and the few HTML tags that a page may use.
//!
//! Markdown has neither centring nor page breaks. Before the text is parsed, each usual way of writing them is
//! replaced by an HTML comment on a line of its own, which [`markup`] later recognises.

use super::leniency::repair_line;

const CENTRE: &str = "<!--sudokubook:centre-->";
const END_OF_CENTRE: &str = "<!--sudokubook:end-of-centre-->";
const PAGE_BREAK: &str = "<!--sudokubook:page-break-->";

/// The ways to write a page break, in the form that [`normalize_tag`] gives.
const PAGE_BREAKS: [&str; 8] = [
    "\\newpage",
    "\\pagebreak",
    "\\clearpage",
    "<!pagebreak>",
    "<!newpage>",
    "{pagebreak}",
    "{{<pagebreak>}}",
    "\\newpage{}",
];
/// Leanpub's marks for the parts of a book. The keys `front` and `back` say the same, so these set nothing.
const PART_MARKS: [&str; 3] = ["{frontmatter}", "{mainmatter}", "{backmatter}"];
/// The tags that begin centred text, in the form that [`normalize_tag`] gives.
const CENTRING_TAGS: [&str; 5] = [
    "<center>",
    "<divalign=center>",
    "<palign=center>",
    "<divstyle=textalign:center>",
    "<pstyle=textalign:center>",
];
const CLOSING_TAGS: [&str; 4] = ["</center>", "</centre>", "</div>", "</p>"];

/// A file's text as the Markdown parser gets it, with comments in place of centring and page breaks.
#[derive(Default)]
pub(super) struct Prepared {
    pub text: String,
    /// The offset in `text` at which each of the file's lines begins.
    starts: Vec<usize>,
    is_centred: bool,
    is_in_a_comment: bool,
}

impl Prepared {
    pub fn new(file: &str) -> Self {
        let mut prepared = Self::default();
        let mut lines = file.lines();
        // The YAML header is left out of the text, but its lines still count in line numbers.
        prepared.starts.extend(lines.by_ref().take(header_lines(file)).map(|_| 0));
        for line in lines {
            prepared.starts.push(prepared.text.len());
            if prepared.is_in_a_comment {
                prepared.text.extend([line, "\n"]);
            } else {
                prepared.add(&repair_line(line));
            }
            // The line's last mark decides whether a comment is open. `None` is less than any position.
            match (line.rfind("<!--"), line.rfind("-->")) {
                (None, None) => {}
                (opening, closing) => prepared.is_in_a_comment = opening > closing,
            }
        }
        prepared
    }

    /// Returns the file's line, counted from 1, for an offset in the prepared text.
    pub fn line_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset).max(1)
    }

    fn add(&mut self, line: &str) {
        let bare = normalize_tag(line);
        // This matches an empty `<div>` whose style asks for a break, such as `page-break-after: always`.
        let is_breaking_tag =
            bare.starts_with("<divstyle=") && bare.contains("break") && bare.ends_with("></div>");
        if PAGE_BREAKS.contains(&bare.as_str()) || is_breaking_tag && bare.matches('>').count() == 2 {
            self.add_alone(PAGE_BREAK);
        } else if PART_MARKS.contains(&bare.as_str()) {
            self.text.push('\n');
        } else if ["<br>", "<br/>"].contains(&bare.as_str()) && self.text.ends_with("\n\n") {
            // Without a blank line after the `<br>`, Markdown would take the next lines for HTML too.
            self.add_alone("<br>");
        } else if [":::center", ":::{.center}"].contains(&bare.as_str()) {
            self.set_centred(true);
        } else if bare == ":::" && self.is_centred {
            self.set_centred(false);
        } else if let Some(words) = line.trim().strip_prefix("->").and_then(|rest| rest.strip_suffix("<-")) {
            self.add_with_tags(&format!("<center>{words}</center>"));
        } else {
            self.add_with_tags(line);
        }
    }

    fn add_with_tags(&mut self, mut line: &str) {
        let opening =
            line.find('>').filter(|&end| CENTRING_TAGS.contains(&normalize_tag(&line[..=end]).as_str()));
        if let Some(end) = opening {
            self.set_centred(true);
            line = &line[end + 1..];
        }
        if !self.is_centred {
            return self.text.extend([line, "\n"]);
        }
        let closing =
            line.rfind('<').filter(|&start| CLOSING_TAGS.contains(&normalize_tag(&line[start..]).as_str()));
        // People indent text within tags only to make the file tidy, so the indent is dropped.
        self.text.extend([line[..closing.unwrap_or(line.len())].trim_start(), "\n"]);
        if closing.is_some() {
            self.set_centred(false);
        }
    }

    fn set_centred(&mut self, is_centred: bool) {
        self.is_centred = is_centred;
        self.add_alone(if is_centred { CENTRE } else { END_OF_CENTRE });
    }

    fn add_alone(&mut self, comment: &str) {
        self.text.extend(["\n", comment, "\n\n"]);
    }
}

/// Counts the lines of the YAML header, if the file begins with one. Its settings are for other programs.
fn header_lines(file: &str) -> usize {
    let blank = file.lines().take_while(|line| line.trim().is_empty()).count();
    let mut lines = file.lines().skip(blank).map(str::trim_end);
    if lines.next() != Some("---") {
        return 0;
    }
    let Some(length) = lines.clone().position(|line| ["---", "..."].contains(&line)) else { return 0 };
    // A line of `---` may also be an ornament, and text between two ornaments must be printed. So the lines
    // count as a header only if they look like keys and their values.
    let is_key = |line: &str| line.split_once(':').is_some_and(|(key, _)| key.split(' ').count() <= 2);
    let is_yaml = |line: &str| is_key(line) || line.is_empty() || line.starts_with([' ', '\t', '-', '#']);
    let header = Vec::from_iter(lines.take(length));
    let begins_with_a_key = header.iter().find(|line| !line.starts_with('#')).is_none_or(|line| is_key(line));
    if begins_with_a_key
        && header.iter().all(|line| is_yaml(line))
        && (length == 0 || header.iter().any(|line| is_key(line)))
    {
        blank + length + 2
    } else {
        0
    }
}

/// Makes a tag's spellings equal. For example, `<p align="Centre">` becomes `<palign=center>`.
fn normalize_tag(text: &str) -> String {
    text.to_lowercase().replace([' ', '\t', '"', '\'', '-', ';'], "").replace("centre", "center")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Markup {
    Comment,
    LineBreak,
    PageBreak,
    // In these three, `true` opens the markup and `false` closes it.
    Centre(bool),
    Bold(bool),
    Italic(bool),
}

/// Recognises a tag or a block of HTML. Returns `None` if it holds anything unsupported.
pub(super) fn markup(html: &str) -> Option<Markup> {
    let html = html.trim();
    let comment = html.strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
    Some(match html.to_lowercase().replace(' ', "").as_str() {
        CENTRE => Markup::Centre(true),
        END_OF_CENTRE => Markup::Centre(false),
        PAGE_BREAK => Markup::PageBreak,
        "<br>" | "<br/>" => Markup::LineBreak,
        "<b>" | "<strong>" => Markup::Bold(true),
        "</b>" | "</strong>" => Markup::Bold(false),
        "<i>" | "<em>" => Markup::Italic(true),
        "</i>" | "</em>" => Markup::Italic(false),
        _ if comment.is_some_and(|words| !words.contains("-->")) => Markup::Comment,
        _ => return None,
    })
}
