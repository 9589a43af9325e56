//! A tree of elements, limited in depth and size. Entities that a document defines are never expanded.
//!
//! It is built on a lenient parser because puzzle files have bare `&`, HTML's entities and undeclared
//! prefixes, which a strict one such as `roxmltree` refuses.

use std::borrow::Cow;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};

use super::draft::excerpt;
use super::{FormatError, html};
use crate::text::line_of;

const LONGEST_DECLARATION: usize = 100;
const DEEPEST: usize = 64;
/// The largest grid, with every square in two words, needs about 330,000.
const MOST_ELEMENTS: usize = 500_000;

pub(super) struct Element<'a> {
    /// Without its prefix, since namespaces are often missing or wrong.
    pub name: &'a str,
    attributes: &'a str,
    /// The source between the tags.
    content: &'a str,
    /// Where the element starts in the document.
    pub offset: usize,
    pub children: Vec<Element<'a>>,
}

impl<'a> Element<'a> {
    pub fn all(&self, name: &'a str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// This element or the first below it with that name.
    pub fn find(&self, name: &str) -> Option<&Self> {
        if self.name == name { Some(self) } else { self.children.iter().find_map(|child| child.find(name)) }
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> + use<'a> {
        let mut attributes = Attributes::new(self.attributes, 0);
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|attribute| {
            let value = attribute.value;
            (
                attribute.key.into_inner(),
                if value.contains('&') { html::unescape(&value).into() } else { value },
            )
        })
    }

    pub fn attribute(&self, name: &str) -> Option<Cow<'a, str>> {
        self.attributes().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// The content as HTML, which is also what character data is taken for.
    pub fn html(&self) -> String {
        self.flatten(str::to_owned)
    }

    /// The content with its entities decoded.
    pub fn text(&self) -> String {
        self.flatten(html::unescape)
    }

    /// The content without comments, and with `convert` applied outside character data.
    fn flatten(&self, convert: fn(&str) -> String) -> String {
        let mut flat = String::new();
        let mut rest = self.content;
        while let Some((before, after)) = rest.split_once("<!") {
            flat += &convert(before);
            rest = match after.strip_prefix("[CDATA[") {
                Some(data) => {
                    let (data, after) = data.split_once("]]>").unwrap_or((data, ""));
                    flat += data;
                    after
                }
                None => after.split_once("-->").unwrap_or_default().1,
            };
        }
        flat + &convert(rest)
    }

    /// An error that names the line of this element in `document`.
    pub fn error(&self, document: &str, cause: impl Into<String>) -> FormatError {
        FormatError::at_line(line_of(document, self.offset), cause)
    }
}

/// The encoding that an XML declaration at the start of `bytes` names, unless that is a form of Unicode.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_DECLARATION)]);
    let (_, rest) = start.strip_prefix("<?xml")?.split_once("encoding")?;
    let encoding = Encoding::for_label(rest.split(['"', '\'']).nth(1)?.as_bytes())?;
    (encoding.output_encoding() != encoding_rs::UTF_8).then_some(encoding)
}

/// The root element of `document`.
pub(super) fn parse(document: &str) -> Result<Element<'_>, FormatError> {
    // The parser would skip a mark without counting it in its offsets.
    let document = document.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(document);
    reader.config_mut().allow_dangling_amp = true;
    let damaged = |offset: usize, cause: &str| {
        let cause = format!("the XML is damaged ({cause}): get a new copy of the file");
        FormatError::at_line(line_of(document, offset), cause)
    };
    // Each unfinished element, with the start of its content.
    let mut open: Vec<(Element, usize)> = Vec::new();
    let mut count = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| damaged(start, &excerpt(&error.to_string())))?;
        let end = reader.buffer_position() as usize;
        let finished = match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                count += 1;
                if count > MOST_ELEMENTS || open.len() >= DEEPEST {
                    return Err(damaged(start, "it is nested deeper or has more elements than any puzzle"));
                }
                let element =
                    element(document, start, tag).ok_or_else(|| damaged(start, "a bad attribute"))?;
                if matches!(event, Event::Start(_)) {
                    open.push((element, end));
                    continue;
                }
                element
            }
            Event::End(_) => {
                let (element, content) = open.pop().ok_or_else(|| damaged(start, "a stray end tag"))?;
                Element { content: document.get(content..start).unwrap_or_default(), ..element }
            }
            Event::DocType(_) if document.get(start..end).is_some_and(|text| text.contains("<!ENTITY")) => {
                let cause = "the XML defines entities, which no puzzle needs: remove its DOCTYPE";
                return Err(FormatError::at_line(line_of(document, start), cause));
            }
            Event::Eof => return Err(damaged(start, "it is cut short")),
            _ => continue,
        };
        match open.last_mut() {
            Some((parent, _)) => parent.children.push(finished),
            None => return Ok(finished),
        }
    }
}

/// The element that `tag` starts at `offset`, borrowed from `document`, if its attributes are sound.
fn element<'a>(document: &'a str, offset: usize, tag: &BytesStart) -> Option<Element<'a>> {
    let (name, rest) = document.get(offset + 1..)?.split_at_checked(tag.name().into_inner().len())?;
    let attributes = rest.get(..tag.attributes_raw().len())?;
    let is_sound = Attributes::new(attributes, 0).with_checks(false).all(|attribute| attribute.is_ok());
    let name = name.rsplit(':').next()?;
    is_sound.then(|| Element { name, attributes, content: "", offset, children: Vec::new() })
}
