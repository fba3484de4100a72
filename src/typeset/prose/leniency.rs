//! Repairs the lines that strict Markdown would print otherwise than their writer meant.

const PICTURE_ENDINGS: [&str; 4] = [".png", ".jpg", ".jpeg", ".svg"];
const ADDRESS_STARTS: [&str; 3] = ["http://", "https://", "www."];

pub(super) fn repair_line(line: &str) -> String {
    let line = line.split_inclusive(')').map(with_picture_name_quoted).collect::<String>();
    line.split_inclusive(' ').map(with_address_escaped).collect()
}

/// Puts a picture's name in angle brackets if it has a space, as in `![](my photo.png)`, where the space would end
/// the name.
fn with_picture_name_quoted(text: &str) -> String {
    let is_a_name = |name: &str| {
        name.contains(' ')
            && !name.contains(['<', '>', '"'])
            && PICTURE_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending))
    };
    match text.strip_suffix(')').and_then(|text| text.rsplit_once("](")) {
        Some((before, name)) if before.contains("![") && is_a_name(name) => {
            format!("{before}](<{}>)", name.trim())
        }
        _ => text.into(),
    }
}

/// Escapes a web address, so that its `--` does not become a dash nor its `_` emphasis.
fn with_address_escaped(word: &str) -> String {
    let bare = word.trim_start_matches(['(', '*', '_', '"']);
    if !ADDRESS_STARTS.iter().any(|start| bare.starts_with(start)) || word.contains(['\\', '<', '>']) {
        return word.into();
    }
    let before = &word[..word.len() - bare.len()];
    // Emphasis round the address ends where it does.
    let address = if before.contains('_') { bare.trim_end_matches([' ', '.', ',', ')', '_']) } else { bare };
    format!("{before}{}{}", address.replace('_', "\\_").replace('-', "\\-"), &bare[address.len()..])
}
