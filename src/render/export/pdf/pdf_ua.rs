//! Adds to the catalogue what PDF/UA-1 requires of a tagged file.

use lopdf::{Dictionary, ObjectId, Stream, dictionary};
use quick_xml::escape::escape;

use crate::render::canvas::Metadata;

/// Returns the catalogue's entries for a file whose tags have this root.
pub(super) fn catalog_entries(file: &mut lopdf::Document, tags: ObjectId, metadata: &Metadata) -> Dictionary {
    let xmp = Stream::new(dictionary! { "Type" => "Metadata", "Subtype" => "XML" }, xmp(metadata).into());
    dictionary! {
        "StructTreeRoot" => tags,
        "MarkInfo" => dictionary! { "Marked" => true },
        "Metadata" => file.add_object(xmp),
    }
}

fn xmp(Metadata { title, author, subject, .. }: &Metadata) -> String {
    let property = |name: &str, list: &str, text: &String| {
        let language = if list == "Alt" { r#" xml:lang="x-default""# } else { "" };
        let text = escape(text.replace('\n', " "));
        format!("<dc:{name}><rdf:{list}><rdf:li{language}>{text}</rdf:li></rdf:{list}></dc:{name}>\n")
    };
    let title = property("title", "Alt", title);
    let author = author.as_ref().map(|text| property("creator", "Seq", text)).unwrap_or_default();
    let subject = subject.as_ref().map(|text| property("description", "Alt", text)).unwrap_or_default();
    format!(
        r#"<?xpacket begin="{BYTE_ORDER_MARK}" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
{title}{author}{subject}<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"#
    )
}

const BYTE_ORDER_MARK: char = '\u{feff}';
