//! Decides which rows are the sender's own words. Where that is unclear, they are not.

use std::collections::HashSet;
use std::ops::Range;

use super::Row;
use super::marks::Marks;
use super::quote_markers::{attribution_rows, field_label, is_divider, starts_header_block, starts_signature};

const MAX_LINES: usize = 200;
const MAX_SIGNATURE_LINES: usize = 20;
/// It bounds the work of reading, which is done under the table's lock.
const MAX_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLine {
    /// As typed, with single spaces. Never empty.
    pub text: String,
    /// The line before was full and unfinished, so this may be the rest of its sentence.
    pub overflow: bool,
    /// The line before was full, finished or not.
    pub after_full_line: bool,
    /// Nothing stands between this line and the one before.
    pub adjoins: bool,
}

pub(super) struct OwnText {
    pub lines: Vec<OwnLine>,
    pub signature: Vec<String>,
    pub wrote_in_quote: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Own,
    Attribution,
    Quoted,
}

pub(super) fn read(rows: &[Row]) -> OwnText {
    let marks = Marks::find(rows);
    let mut roles = roles(rows);
    let ours = our_mail(rows, &roles, &marks);
    let is_typed = |index: usize| roles[index] == Role::Own && !rows[index].text.is_empty();
    let wrote_in_quote = marks.first_top.is_some_and(|top| rows[top].quoted) && ours.clone().any(is_typed);
    roles[ours.clone()].fill(Role::Quoted);

    let mut next = 0;
    let mut own = Vec::new();
    let mut signature: Vec<usize> = (0..rows.len()).filter(|index| rows[*index].in_signature).collect();
    while let Some(row) = rows.get(next).filter(|_| own.len() < MAX_LINES) {
        if starts_unmarked_quote(rows, &roles, next) {
            // Such a quotation has no end, unless it is our own mail and nothing else.
            if next >= ours.start || !is_one_heading(rows, &roles, next..ours.start) {
                break;
            }
            next = ours.end;
        } else if roles[next] == Role::Own && starts_signature(&row.text) {
            // Some clients put the signature above the quotation, and their users write below it.
            let end = (next..rows.len()).find(|index| rows[*index].quoted).unwrap_or(rows.len());
            signature.extend((next + 1..end).take_while(|index| roles[*index] == Role::Own));
            next = end;
        } else {
            if roles[next] == Role::Own && !row.text.is_empty() {
                let adjoins = next > 0 && roles[next - 1] == Role::Own && !rows[next - 1].text.is_empty();
                own.push(OwnLine {
                    text: row.text.clone(),
                    overflow: row.overflow && !own.is_empty(),
                    after_full_line: row.after_full_line && adjoins,
                    adjoins,
                });
            }
            next += 1;
        }
    }
    let signature = signature.into_iter().filter(|index| !ours.contains(index) && !rows[*index].text.is_empty());
    let signature = signature.take(MAX_SIGNATURE_LINES).map(|index| rows[index].text.clone()).collect();
    let mut own = OwnText { lines: own, signature, wrote_in_quote };
    cut_short(own.lines.iter_mut().map(|line| &mut line.text));
    cut_short(own.signature.iter_mut());
    own
}

/// What is too much to read becomes an ellipsis, which holds a move as any other does.
fn cut_short<'t>(lines: impl Iterator<Item = &'t mut String>) {
    let mut room = MAX_BYTES;
    for line in lines {
        if line.len() > room {
            line.truncate(line.floor_char_boundary(room));
            line.push('…');
        }
        room = room.saturating_sub(line.len());
    }
}

fn roles(rows: &[Row]) -> Vec<Role> {
    let mut roles: Vec<Role> = rows.iter().map(|row| if row.quoted { Role::Quoted } else { Role::Own }).collect();
    for last in (0..rows.len()).filter(|index| !rows[*index].quoted && !rows[*index].text.is_empty()) {
        let before_quote = rows[last + 1..].iter().find(|row| !row.text.is_empty()).is_some_and(|row| row.quoted);
        if let Some(count) = attribution_rows(&rows[..=last], before_quote) {
            roles[last + 1 - count..=last].fill(Role::Attribution);
        }
    }
    roles
}

/// The rows that are our own mail, going by its marks.
fn our_mail(rows: &[Row], roles: &[Role], marks: &Marks) -> Range<usize> {
    match (marks.first_top, marks.end) {
        (Some(top), end) => top..end.unwrap_or(rows.len()),
        // Its top was cut off and it has no prefix, so only a heading can tell where it starts.
        (None, Some(end)) if !rows[end - 1].quoted && !(0..end).any(|row| starts_unmarked_quote(rows, roles, row)) => {
            0..end
        }
        (None, _) => 0..0,
    }
}

fn starts_unmarked_quote(rows: &[Row], roles: &[Role], index: usize) -> bool {
    let is_heading = || is_divider(&rows[index].text) || starts_header_block(&rows[index..]);
    let introduces_plain_text = || {
        let next = (index + 1..rows.len()).find(|next| !rows[*next].text.is_empty());
        next.is_some_and(|next| roles[next] == Role::Own)
    };
    match roles[index] {
        Role::Quoted => false,
        Role::Own => is_heading(),
        Role::Attribution => is_heading() || introduces_plain_text(),
    }
}

/// Whether these rows introduce the mail that follows them, and hold nothing of another.
fn is_one_heading(rows: &[Row], roles: &[Role], heading: Range<usize>) -> bool {
    // A client that writes a header block adds no prefixes: they come from an earlier reply.
    if rows[heading.end].quoted && heading.clone().any(|index| starts_header_block(&rows[index..])) {
        return false;
    }
    let mut labels = HashSet::new();
    rows[heading.clone()].iter().zip(&roles[heading]).all(|(row, role)| match field_label(&row.text) {
        Some(label) => labels.insert(label),
        None => row.text.is_empty() || row.overflow || is_divider(&row.text) || *role == Role::Attribution,
    })
}
