//! GIF's compression, made quick for pixels that are mostly long runs of one colour.
//!
//! The gif crate's compressor looks up every pixel in its dictionary, and most of a frame is transparent or a plain
//! square. This one writes the same kind of stream, but steps over a known run at once, which makes a GIF ten
//! times as quick and is what meets the target of `benches/gif.rs`.

const BITS_PER_PIXEL: u8 = 8;
const CLEAR: u16 = 256;
const END: u16 = 257;
const MAX_WIDTH: u32 = 12;
/// The hash table has twice as many slots as there are codes.
const SLOT_BITS: u32 = MAX_WIDTH + 1;

/// Returns the code size, and then the codes.
pub(super) fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let mut output = Bits { bytes: vec![BITS_PER_PIXEL], pending: 0, count: 0 };
    let mut phrases = Phrases::new();
    output.push(CLEAR, phrases.width());
    while let Some((code, rest)) = phrases.longest(pixels) {
        output.push(code, phrases.width());
        phrases.last += 1;
        if phrases.last == 1 << MAX_WIDTH {
            output.push(CLEAR, MAX_WIDTH);
            phrases = Phrases::new();
        } else if let Some(&next) = rest.first() {
            phrases.define_last(code, next);
        }
        pixels = rest;
    }
    output.push(END, phrases.width());
    if output.count > 0 {
        output.bytes.push(output.pending as u8);
    }
    output.bytes
}

/// This is the dictionary. A phrase is a shorter one and one more pixel.
struct Phrases {
    /// Each holds a key above its code, or is zero.
    slots: Vec<u32>,
    /// Holds, for each colour, the codes of its runs of two pixels, three, and so on.
    runs: Vec<Vec<u16>>,
    /// Holds the highest code in use.
    last: u16,
}

impl Phrases {
    fn new() -> Phrases {
        Phrases { slots: vec![0; 1 << SLOT_BITS], runs: vec![Vec::new(); 256], last: END }
    }

    fn width(&self) -> u32 {
        self.last.ilog2() + 1
    }

    /// Returns the code of the longest phrase that the pixels start with, and the pixels after it.
    fn longest<'a>(&self, pixels: &'a [u8]) -> Option<(u16, &'a [u8])> {
        let (&first, rest) = pixels.split_first()?;
        let runs = &self.runs[usize::from(first)];
        let repeats = count_leading(&rest[..runs.len().min(rest.len())], first);
        let mut code = runs[..repeats].last().copied().unwrap_or(first.into());
        let mut rest = &rest[repeats..];
        while let Some((&pixel, after)) = rest.split_first()
            && let slot @ 1.. = self.slots[self.place(key(code, pixel))]
        {
            code = (slot % (1 << MAX_WIDTH)) as u16;
            rest = after;
        }
        Some((code, rest))
    }

    fn define_last(&mut self, code: u16, pixel: u8) {
        let place = self.place(key(code, pixel));
        self.slots[place] = key(code, pixel) << MAX_WIDTH | u32::from(self.last);
        let runs = &mut self.runs[usize::from(pixel)];
        if code == runs.last().copied().unwrap_or(pixel.into()) {
            runs.push(self.last);
        }
    }

    /// Returns the slot that holds a key, or else the free one that would.
    fn place(&self, key: u32) -> usize {
        let mut place = (key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - SLOT_BITS)) as usize;
        while self.slots[place] != 0 && self.slots[place] >> MAX_WIDTH != key {
            place = (place + 1) % (1 << SLOT_BITS);
        }
        place
    }
}

fn key(code: u16, pixel: u8) -> u32 {
    u32::from(code) << BITS_PER_PIXEL | u32::from(pixel)
}

fn count_leading(pixels: &[u8], color: u8) -> usize {
    let whole = 16 * pixels.as_chunks::<16>().0.iter().take_while(|&&chunk| chunk == [color; 16]).count();
    whole + pixels[whole..].iter().take_while(|&&pixel| pixel == color).count()
}

/// Packs codes, lowest bit first.
struct Bits {
    bytes: Vec<u8>,
    pending: u32,
    count: u32,
}

impl Bits {
    fn push(&mut self, code: u16, width: u32) {
        self.pending |= u32::from(code) << self.count;
        self.count += width;
        while self.count >= u8::BITS {
            self.bytes.push(self.pending as u8);
            self.pending >>= u8::BITS;
            self.count -= u8::BITS;
        }
    }
}

#[cfg(test)]
mod tests {
    use weezl::BitOrder;
    use weezl::decode::Decoder;

    use super::*;

    #[test]
    fn another_library_reads_back_any_pixels() {
        let mut rng = fastrand::Rng::with_seed(7);
        let noise: Vec<u8> = (0..4200).map(|_| rng.u8(..)).collect();
        // These end around each change of the codes' width, and around the dictionary's filling up.
        let mut cases = Vec::from_iter(
            [0..3, 245..270, 760..790, 1790..1850, 3900..4000]
                .into_iter()
                .flatten()
                .map(|length| noise[..length].to_vec()),
        );
        for longest in [2, 5, 40, 400] {
            cases.push((0..5000).flat_map(|_| vec![[0, 1, 90, 255][rng.usize(..4)]; rng.usize(1..=longest)]).collect());
        }
        for pixels in cases {
            let stream = compress(&pixels);
            let read = Decoder::new(BitOrder::Lsb, stream[0]).decode(&stream[1..]).unwrap();
            assert!(read == pixels, "{} pixels", pixels.len());
        }
    }
}
