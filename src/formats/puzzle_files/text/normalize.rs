//! Evens out what keyboards, word processors, frames and LaTeX do to a line.

/// Returns the line with plain figures, plain spaces, `|` for every bar, and no LaTeX commands.
pub(super) fn normalize(line: &str) -> String {
    let mut line = if line.is_ascii() {
        line.into()
    } else {
        line.replace('…', "...").chars().filter_map(plain_form).collect::<String>()
    };
    for (from, to) in [("&nbsp;", " "), ("[ ]", "[.]"), ("{ }", "{.}"), ("{}", "{.}")] {
        if line.contains(from) {
            line = line.replace(from, to);
        }
    }
    if line.contains('\\') {
        line = without_commands(&line);
    }
    if line.contains(['#', '!', '|']) {
        line = with_plain_bars(line);
    }
    line
}

fn plain_form(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    /// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai scripts.
    const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];
    Some(match character {
        // These are invisible, or make a figure an emoji.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {
            return None;
        }
        '⬜' | '◻' | '◽' | '▢' | '☐' => '□',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET)?,
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '〇' => '0',
        _ if character.is_whitespace() && character != '\t' => ' ',
        _ => {
            let mut values = ZEROS.iter().filter_map(|&zero| (character as u32).checked_sub(zero as u32));
            values.find_map(|value| char::from_digit(value, 10)).unwrap_or(character)
        }
    })
}

/// Frames are also drawn with `#`, `!`, `||` and `:`, and a samurai's gaps may be filled with `#`.
fn with_plain_bars(mut line: String) -> String {
    let has_words = line.contains(|it: char| it.is_lowercase() && it != 'x');
    let is_framed =
        line.trim_start().starts_with('#') && line.trim_end().ends_with('#') && line.contains(' ');
    if !has_words
        && (line.contains("###") || line.contains("# # #"))
        && line.contains(|it: char| it == '.' || it.is_numeric())
    {
        line = line.replace('#', ".");
    } else if !has_words && is_framed && line.matches('#').count() >= 3 {
        line = line.replace('#', "|");
    }
    line = line.replace('!', "|");
    // Without spaces, two bars have an empty cell between them.
    if line.contains(" |") {
        line = line.replace("||", "|").replace(" : ", " | ");
    }
    // LaTeX's sudoku package ends each row with a full stop.
    match line.trim_end().strip_suffix("|.") {
        Some(row) if row.trim_start().starts_with('|') => format!("{row}|"),
        _ => line,
    }
}

/// Drops the names of LaTeX's commands, and the arguments of those that print nothing.
fn without_commands(line: &str) -> String {
    const SILENT: [&str; 6] = ["begin", "end", "cline", "phantom", "hspace", "vspace"];
    // A row of a table ends at two backslashes.
    let row = line.split_once("\\\\").filter(|(row, _)| row.contains('&')).map_or(line, |(row, _)| row);
    let mut parts = row.split('\\');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let mut rest = part.trim_start_matches(|it: char| it.is_ascii_alphabetic());
        while SILENT.contains(&part.split('{').next().unwrap_or_default()) && rest.starts_with('{') {
            rest = rest.split_once('}').map_or("", |(_, after)| after);
        }
        plain += rest;
    }
    plain.replace('~', " ")
}
