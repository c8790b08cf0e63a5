//! Splits an input file into its count and its cases.
//!
//! Contest programs read words and ignore line breaks, so a correct file is accepted however it is
//! broken into lines. But if a case is laid out in its usual rows, it ends after its last row even
//! when an item is missing. The error is then reported in that case, and not in a later one.

use super::scanner::Scanner;
use crate::error::{Cause, Error, Result};
use crate::search::MIB;
use crate::text::{Span, check_size};

pub const MAX_CASES: usize = 100_000;
/// The size limit, in bytes of UTF-8, for both an input file and a program's output.
pub const MAX_FILE_BYTES: usize = 32 * MIB;

/// How many items (cards or stickers) one case has, and in how many rows they are usually written.
#[derive(Clone, Copy)]
pub struct CaseShape {
    pub items: usize,
    pub rows: usize,
    /// Whether an item is a word, or else a single character.
    pub of_words: bool,
}

impl CaseShape {
    /// The offsets in a text at which an item begins, paired with `true`, or a line ends, paired
    /// with `false`. Punctuation and box-drawing characters are not items.
    fn marks(self, text: Span) -> impl Iterator<Item = (usize, bool)> {
        let mut in_word = false;
        text.chars().enumerate().filter_map(move |(at, next)| {
            let in_item =
                next.is_ascii_alphanumeric() || !next.is_ascii() && !matches!(next, '─'..='╿');
            let begins = in_item && !(self.of_words && in_word);
            in_word = in_item;
            (begins || next == '\n').then_some((at, begins))
        })
    }

    pub fn count_items(self, text: Span) -> usize {
        self.marks(text).filter(|&(_, is_item)| is_item).count()
    }

    /// The length of the case at the start of `text`, or `None` if more text is needed to tell.
    fn case_length(self, text: Span) -> Option<usize> {
        let (mut items, mut rows, mut items_in_earlier_rows, mut next_case) = (0, 0, 0, 0);
        for (at, is_item) in self.marks(text) {
            if is_item {
                items += 1;
                if items == self.items + 1 {
                    next_case = at;
                } else if items == 2 * self.items {
                    // Several cases share this line, so they can only be split by counting items.
                    return Some(next_case);
                }
            } else if items > items_in_earlier_rows {
                // A line that is not blank has ended. So has the case, if it has all its items,
                // or most of them on its first line, or all its rows. A file with one item on
                // each line has no rows to go by.
                (rows, items_in_earlier_rows) = (rows + 1, items);
                let on_one_line = rows == 1 && 2 * items > self.items;
                if items >= self.items || on_one_line || rows == self.rows && items > rows {
                    return Some(at);
                }
            }
        }
        None
    }
}

/// An input file that is read one case at a time.
pub struct InputFile {
    scanner: Scanner,
    shape: CaseShape,
    count: Option<usize>,
    cases_read: usize,
}

impl InputFile {
    pub fn new(source: String, shape: CaseShape) -> Self {
        Self { scanner: Scanner::new(source), shape, count: None, cases_read: 0 }
    }

    pub fn count(&self) -> usize {
        self.count.unwrap_or(0)
    }

    /// The text of the next case, or `None` at the end of a file whose count was right.
    pub fn next_case(&mut self) -> Result<Option<Span<'_>>> {
        if self.count.is_none() {
            self.count = Some(self.read_count()?);
        }
        match (self.measure_case(), self.cases_read < self.count()) {
            (Some(length), true) => {
                self.cases_read += 1;
                Ok(Some(self.scanner.take(length)))
            }
            (None, false) => Ok(None),
            _ => Err(self.miscount()),
        }
    }

    /// The length of the next case, or `None` if no item is left in the file.
    fn measure_case(&mut self) -> Option<usize> {
        let shape = self.shape;
        self.scanner.skip_space();
        let length = self.scanner.measure(&|ahead| shape.case_length(ahead));
        shape.marks(self.scanner.peek(length)).any(|(_, is_item)| is_item).then_some(length)
    }

    fn read_count(&mut self) -> Result<usize> {
        check_size(self.scanner.bytes(), MAX_FILE_BYTES)?;
        // One line above the count may be a title, such as "Sample Input".
        let count =
            self.count_on_line().or_else(|error| self.count_on_line().map_err(|_| error))?;
        let word = self.scanner.word().expect("the count was seen");
        if count > MAX_CASES {
            return Err(word.reject(|text| Cause::TooManyCases { text, limit: MAX_CASES }));
        }
        Ok(count)
    }

    /// The count at the start of the next line. If there is none, the line is consumed.
    fn count_on_line(&mut self) -> Result<usize> {
        self.scanner.skip_space();
        let length = self.scanner.measure(&|ahead| ahead.find('\n'));
        let line = self.scanner.peek(length);
        // A number with only part of a case beside it is a card or a sticker.
        let others = self.shape.count_items(line.skip_while(|next| next.is_ascii_digit()));
        let count = line.words().next().and_then(Span::number);
        count
            .filter(|_| others == 0 || others >= self.shape.items)
            .ok_or_else(|| self.scanner.take(length).refusal(Cause::CountMissing))
    }

    /// The error for a file that ends before its count, or goes on after it.
    fn miscount(&mut self) -> Error {
        let place = self.measure_case().map_or(self.scanner.end(), |_| self.scanner.peek(1)[0]);
        let mut found = self.cases_read;
        while let Some(length) = self.measure_case() {
            self.scanner.take(length);
            found += 1;
        }
        Span(&[place]).refusal(Cause::CaseCount { expected: self.count(), found })
    }
}
