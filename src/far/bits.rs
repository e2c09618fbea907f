//! Numbers and text in as few bits as is practical, since a message has 600 characters for everything.

/// Text is written in pages of this many characters. Tamil and Sinhala have one each.
const PAGE: u32 = 128;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Bits(pub(super) Vec<bool>);

impl Bits {
    /// The most significant bit goes first.
    pub(super) fn put(&mut self, value: u64, width: u32) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    pub(super) fn put_flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    /// Four bits at a time from the low end, each time with a flag for whether more follow.
    pub(super) fn put_number(&mut self, number: usize) {
        self.put(number as u64, 4);
        self.put_flag(number >> 4 > 0);
        if number >> 4 > 0 {
            self.put_number(number >> 4);
        }
    }

    /// A character is its place in its page, after the page's number if that is a new one.
    pub(super) fn put_text(&mut self, text: &str) {
        self.put_number(text.chars().count());
        let mut page = 0;
        for code in text.chars().map(u32::from) {
            self.put_flag(code / PAGE != page);
            if code / PAGE != page {
                page = code / PAGE;
                self.put_number(page as usize);
            }
            self.put(code.into(), PAGE.ilog2());
        }
    }

    pub(super) fn reader(&self) -> BitReader<'_> {
        BitReader(&self.0)
    }
}

/// Each method returns `None` if the bits run out, or are not what it reads.
pub(super) struct BitReader<'a>(pub(super) &'a [bool]);

impl BitReader<'_> {
    pub(super) fn take(&mut self, width: u32) -> Option<u64> {
        let bits = self.0.split_off(..width as usize)?;
        Some(bits.iter().fold(0, |value, bit| value << 1 | u64::from(*bit)))
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        self.0.split_off_first().copied()
    }

    pub(super) fn number<N: TryFrom<u64>>(&mut self) -> Option<N> {
        let mut number = 0;
        for shift in (0..u32::BITS).step_by(4) {
            number |= self.take(4)? << shift;
            if !self.flag()? {
                return number.try_into().ok();
            }
        }
        None
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let (length, mut page) = (self.number::<usize>()?, 0_u32);
        let character = |_| {
            if self.flag()? {
                page = self.number()?;
            }
            char::from_u32(page.checked_mul(PAGE)? + self.take(PAGE.ilog2())? as u32)
        };
        (0..length).map(character).collect()
    }
}
