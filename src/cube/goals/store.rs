//! The projections and patterns that are kept between searches, and the making of new ones.

use super::Arrangement;
use super::pattern::{Filling, Pattern};
use super::plan::Draft;
use super::projection::{Census, Outline, Projection};
use crate::cube::tables::Work;
use crate::search::MIB;
use std::sync::Arc;

#[derive(Default)]
pub struct Store {
    projections: Vec<Arc<Projection>>,
    /// Least recently used first.
    patterns: Vec<Arc<Pattern>>,
}

/// A pattern, and the entry of a search's start in it.
pub struct Guide {
    pub pattern: Arc<Pattern>,
    pub start: [u16; 2],
}

impl Store {
    /// The most that the store takes under a ceiling. The default one then still has room for all
    /// the whole cube's tables of one metric.
    pub fn share(memory_bytes: usize) -> usize {
        (memory_bytes.saturating_sub(4 * MIB) / 32 * 15).max(MIB * 5 / 8)
    }

    #[inline(never)]
    pub fn bytes(&self) -> usize {
        self.projections.iter().map(|projection| projection.bytes()).sum::<usize>()
            + self.patterns.iter().map(|pattern| pattern.bytes()).sum::<usize>()
    }

    /// What running searches hold, and so cannot be evicted.
    #[inline(never)]
    pub fn bytes_in_use(&self) -> usize {
        let in_use = self.patterns.iter().filter(|pattern| Arc::strong_count(pattern) > 1);
        in_use.map(|pattern| pattern.bytes() + pattern.rows.bytes() + pattern.columns.bytes()).sum()
    }

    /// Evicts what no search holds until at most `bytes` are left, and says whether that was enough.
    #[inline(never)]
    pub fn shrink_to(&mut self, bytes: usize) -> bool {
        while self.bytes() > bytes {
            if let Some(idle) = self.projections.iter().position(|at| Arc::strong_count(at) == 1) {
                self.projections.remove(idle);
            } else if let Some(idle) =
                self.patterns.iter().position(|at| Arc::strong_count(at) == 1)
            {
                self.patterns.remove(idle);
            } else {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    fn projection(&self, outline: &Outline, start: &Arrangement) -> Option<Arc<Projection>> {
        let fits = |at: &&Arc<Projection>| at.outline == *outline && at.state_of(start).is_some();
        self.projections.iter().find(fits).cloned()
    }

    pub(super) fn guide(&mut self, draft: &Draft, start: &Arrangement) -> Option<Guide> {
        let (index, start) = self.patterns.iter().enumerate().find_map(|(index, pattern)| {
            let Pattern { rows, columns, .. } = &**pattern;
            (rows.outline == draft[0].0 && columns.outline == draft[1].0).then_some(())?;
            Some((index, [rows.state_of(start)?, columns.state_of(start)?]))
        })?;
        let pattern = self.patterns.remove(index);
        self.patterns.push(pattern.clone());
        Some(Guide { pattern, start })
    }
}

/// A pattern on its way into the store.
#[derive(Default)]
pub struct Making {
    projections: Vec<Arc<Projection>>,
    census: Option<Census>,
    filling: Option<Filling>,
}

impl Making {
    /// The most bytes and about the work that a draft takes.
    pub fn cost([(outline, rows), (_, columns)]: &Draft) -> (usize, Work) {
        let (states, entries, moves) = (rows + columns, rows * columns, outline.moves.count());
        let work = Census::work(states, moves) + Filling::work(entries);
        (Projection::most_bytes(states, moves) + entries, work)
    }

    /// Works for a slice, and says whether it has ended. The pattern is then in the store, unless
    /// the system has refused the memory.
    pub fn advance(&mut self, store: &mut Store, draft: &Draft, start: &Arrangement) -> bool {
        if let Some(mut filling) = self.filling.take() {
            if filling.advance() {
                store.patterns.push(Arc::new(filling.pattern));
                return true;
            }
            self.filling = Some(filling);
        } else if let Some(mut census) = self.census.take() {
            if census.advance() {
                let projection = Arc::new(census.projection);
                store.projections.push(projection.clone());
                self.projections.push(projection);
            } else {
                self.census = Some(census);
            }
        } else if let Some((outline, most_states)) = draft.get(self.projections.len()) {
            match store.projection(outline, start) {
                Some(known) => self.projections.push(known),
                None => self.census = Some(Census::new(outline.clone(), start, *most_states)),
            }
        } else {
            self.filling = Filling::new(self.projections[0].clone(), self.projections[1].clone());
            return self.filling.is_none();
        }
        false
    }
}
