use super::DeepTableSize;

/// Holds the words of one deep table, all 0 at first.
///
/// Searches read it only in batches, so it need not lie in their own memory. That lets WebAssembly
/// instances, each with a memory of its own, share one table.
pub trait DeepTableBuffer: Send + Sync {
    /// Replaces each index with the word there.
    fn gather(&self, words: &mut [u32]);

    /// How many of the [`DeepTableSize::BLOCKS`] blocks are there.
    fn blocks_done(&self) -> usize;

    /// A missing block for the caller to build, or `None` if there is none to build for now. To hand
    /// out a block twice only wastes time.
    fn claim(&mut self) -> Option<usize>;

    /// Takes the [`DeepTableSize::block_words`] words of a block.
    fn put(&mut self, block: usize, words: &[u32]);
}

/// Gives `None` if there is no memory for the rung. The next smaller one is then tried.
pub type OpenDeepBuffer = fn(DeepTableSize) -> Option<Box<dyn DeepTableBuffer>>;

/// A store that is neither shared nor saved.
pub fn open_private_store(rung: DeepTableSize) -> Option<Box<dyn DeepTableBuffer>> {
    let mut words = Vec::new();
    words.try_reserve_exact(DeepTableSize::BLOCKS * rung.block_words()).ok()?;
    Some(Box::new(Private { words, blocks: 0 }))
}

struct Private {
    words: Vec<u32>,
    blocks: usize,
}

impl DeepTableBuffer for Private {
    fn gather(&self, words: &mut [u32]) {
        for word in words {
            *word = self.words.get(*word as usize).copied().unwrap_or(0);
        }
    }

    fn blocks_done(&self) -> usize {
        self.blocks
    }

    fn claim(&mut self) -> Option<usize> {
        (self.blocks < DeepTableSize::BLOCKS).then_some(self.blocks)
    }

    fn put(&mut self, _block: usize, words: &[u32]) {
        self.words.extend_from_slice(words);
        self.blocks += 1;
    }
}
