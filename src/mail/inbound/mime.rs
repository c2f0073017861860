//! The parts of a mail. mail-parser reads each part's headers and encodings, but is never given a
//! whole mail: it would descend into attached messages without limit, and overflow the stack.

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::charsets::map::charset_decoder;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::{ContentType, HeaderValue, Message, MessageParser, MimeHeaders};

use crate::engine::text;

const MAX_DEPTH: usize = 6;
const MAX_CHILDREN: usize = 20;
const MAX_HEAD_BYTES: usize = 256 * 1024;
/// Longer than any Message-ID in use, and short enough for a database's index.
const MAX_ID_BYTES: usize = 500;

pub(super) struct Part<'a> {
    /// The headers alone.
    pub head: Message<'a>,
    pub body: &'a [u8],
    depth: usize,
}

impl<'a> Part<'a> {
    /// Skips what a mail server's pipe or an editor may put before the first header.
    pub fn whole_mail(raw: &'a [u8]) -> Part<'a> {
        let raw = raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(raw).trim_ascii_start();
        let envelope = lines(raw).next().filter(|line| line.starts_with(b"From ") && !line.starts_with(b"From :"));
        Part::new(&raw[envelope.map_or(0, <[u8]>::len)..], 0)
    }

    fn new(raw: &'a [u8], depth: usize) -> Part<'a> {
        let head_bytes: usize = lines(raw).take_while(|line| !matches!(*line, b"\n" | b"\r\n")).map(<[u8]>::len).sum();
        let blank_bytes = lines(&raw[head_bytes..]).next().map_or(0, <[u8]>::len);
        let (head, body) = raw.split_at(head_bytes + blank_bytes);
        let head = MessageParser::default().parse_headers(&head[..head.len().min(MAX_HEAD_BYTES)]);
        let empty = || Message { parts: vec![Default::default()], ..Message::default() };
        Part { head: head.filter(|head| !head.parts.is_empty()).unwrap_or_else(empty), body, depth }
    }

    /// The values of every header of this name, undecoded, each on one line.
    pub fn headers(&self, name: &str) -> Vec<String> {
        let named = self.head.headers().iter().filter(|header| header.name().eq_ignore_ascii_case(name));
        let raw = named.filter_map(|h| self.head.raw_message.get(h.offset_start as usize..h.offset_end as usize));
        raw.map(|value| text::one_line(&String::from_utf8_lossy(value))).collect()
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.headers(name).into_iter().next()
    }

    pub fn message_id(&self) -> Option<String> {
        self.head.message_id().and_then(well_formed)
    }

    /// The mail that this one directly answers, and never an earlier one of the thread.
    pub fn parent_id(&self) -> Option<String> {
        let last_reference = ids(self.head.references()).pop();
        let parent = match ids(self.head.in_reply_to())[..] {
            [] => last_reference,
            [only] => Some(only),
            ref several => last_reference.filter(|id| several.contains(id)),
        };
        parent.and_then(well_formed)
    }

    pub fn sender(&self) -> Option<String> {
        Some(super::excerpt(self.head.from()?.first()?.address()?).to_lowercase())
    }

    pub fn sender_name(&self) -> String {
        self.head.from().and_then(|from| from.first()?.name()).map(super::excerpt).unwrap_or_default()
    }

    /// The name and the address of each person in To and Cc.
    pub fn recipients(&self) -> impl Iterator<Item = (String, String)> {
        let people = self.head.all_to().chain(self.head.all_cc()).flat_map(|header| header.iter());
        people.filter_map(|person| {
            Some((super::excerpt(person.name().unwrap_or_default()), super::excerpt(person.address()?)))
        })
    }

    /// In lower case, such as `text/plain`.
    pub fn media_type(&self) -> String {
        let spell = |kind: &ContentType| format!("{}/{}", kind.ctype(), kind.subtype().unwrap_or("plain"));
        self.head.content_type().map_or_else(|| "text/plain".to_owned(), spell).to_ascii_lowercase()
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.head.content_type()?.attribute(name)
    }

    pub fn is_attachment(&self) -> bool {
        let is_named = self.depth > 0 && self.head.attachment_name().is_some();
        is_named || self.head.content_disposition().is_some_and(ContentType::is_attachment)
    }

    /// The parts of a multipart. An attached message has none.
    pub fn children(&self) -> Vec<Part<'a>> {
        let has_parts = self.depth < MAX_DEPTH && self.media_type().starts_with("multipart/");
        let Some(boundary) = self.parameter("boundary").filter(|_| has_parts) else { return Vec::new() };
        let (mut parts, mut start, mut offset) = (Vec::new(), None, 0);
        for line in lines(self.body) {
            let rest =
                line.trim_ascii_end().strip_prefix(b"--").and_then(|line| line.strip_prefix(boundary.as_bytes()));
            if let Some(rest @ (b"" | b"--")) = rest {
                parts.extend(start.map(|start| Part::new(&self.body[start..offset], self.depth + 1)));
                if rest == b"--" || parts.len() == MAX_CHILDREN {
                    return parts;
                }
                start = Some(offset + line.len());
            }
            offset += line.len();
        }
        parts.extend(start.map(|start| Part::new(&self.body[start..], self.depth + 1)));
        parts
    }

    /// The body, or nothing if its base64 is damaged.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        Some(match self.head.content_transfer_encoding().map(str::to_ascii_lowercase).as_deref() {
            Some("base64") => base64_decode(self.body)?,
            Some("quoted-printable") => lines(self.body).flat_map(quoted_printable_line).collect(),
            _ => self.body.to_vec(),
        })
    }

    pub fn text(&self) -> Option<String> {
        let bytes = self.bytes()?;
        let charset = self.parameter("charset").unwrap_or_default().to_ascii_lowercase();
        let decoder = match charset.as_str() {
            // Often claimed by default, whatever the bytes are.
            "us-ascii" | "ascii" => None,
            "cp949" | "ms949" | "x-windows-949" | "uhc" => charset_decoder(b"euc-kr"),
            other => charset_decoder(other.as_bytes()),
        };
        Some(match decoder {
            Some(decode) => decode(&bytes),
            None if charset.starts_with("utf") => String::from_utf8_lossy(&bytes).into_owned(),
            None => text::decode(&bytes, None).0,
        })
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| *byte == b'\n')
}

/// A stray `=`, as in a link that a gateway added, must not make the other lines unreadable.
fn quoted_printable_line(line: &[u8]) -> Vec<u8> {
    quoted_printable_decode(line).unwrap_or_else(|| line.to_vec())
}

fn ids<'v>(header: &'v HeaderValue) -> Vec<&'v str> {
    header.as_text_list().unwrap_or_default().iter().map(AsRef::as_ref).collect()
}

/// A long id may have been folded on its way.
fn well_formed(id: &str) -> Option<String> {
    let id: String = id.split_whitespace().collect();
    Some(id).filter(|id| (1..=MAX_ID_BYTES).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic()))
}
