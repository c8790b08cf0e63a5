//! Decides when a search pauses to build tables.
//!
//! Building everything first would delay the first answer by seconds, and building nothing would
//! make long searches slow. So a search earns credit in proportion to its own work, and that credit
//! is spent on building. The sooner the next table should repay its cost, the higher the rate.

use super::{SLICE_WORK, TableKind, TablePolicy, Tables, Work, base_near_depth};

/// How long a search has run, which predicts whether a new table will repay its cost.
#[derive(Clone, Copy)]
pub enum SearchDuration {
    /// There is no solution yet, and looking for one comes first.
    AwaitingAnswer,
    /// There is still no solution, and one is slow to come without better tables.
    AnswerOverdue,
    /// The search has only begun, and may well end before another table is complete.
    Brief,
    /// The search has run for tens of milliseconds.
    Short,
    /// The search has run for about a second or more.
    Long,
    /// The deep table would save more on the proof's current depth than it costs to finish.
    LongerThanDeepBuild,
}

impl Tables {
    /// Turns work spent searching into credit for building, which this job or a later one spends.
    pub(in crate::cube) fn earn_credit(
        &mut self,
        policy: TablePolicy,
        searched: Work,
        duration: SearchDuration,
    ) {
        let kind = self.next_kind(policy);
        let tables = self.of_metric(policy.metric);
        let first_kind = TableKind::NearCosets(base_near_depth(policy.metric) + 1);
        let is_full_table = kind == Some(TableKind::FullCosets);
        // The units of building that one unit of searching earns.
        let rate = match duration {
            _ if self.is_ready(policy) => 0,
            // A lean worker can hardly prove anything until it has its deep table.
            _ if self.lean_table(policy).is_some() => 63,
            // The very first answer usually comes sooner than another table could be built.
            SearchDuration::AwaitingAnswer if tables.fraction(first_kind) == 0.0 => 0,
            _ if kind == Some(first_kind) => 7,
            SearchDuration::LongerThanDeepBuild => 31,
            // Only the deep table is missing. It takes many long searches to repay, so it is built
            // slowly.
            SearchDuration::Long if kind.is_none() => 1,
            _ if kind.is_none() => 0,
            SearchDuration::AwaitingAnswer => 0,
            SearchDuration::AnswerOverdue if is_full_table => 0,
            SearchDuration::Brief => 1,
            SearchDuration::Short if is_full_table && tables.full_table.levels() > 0 => 1,
            SearchDuration::AnswerOverdue | SearchDuration::Short => 3,
            SearchDuration::Long => 7,
        };
        let credit = &mut self.of_metric_mut(policy.metric).credit;
        // Credit is capped, so that no call begins with a long pause.
        let cap = rate.max(8) * SLICE_WORK;
        *credit = cap.min(*credit + searched * rate);
    }

    /// Builds for a time slice, if searches have earned one.
    pub(in crate::cube) fn spend_credit(&mut self, policy: TablePolicy) -> Option<Work> {
        // Opening the deep table costs nothing, and its buffer may already hold saved or shared
        // blocks.
        let is_unopened = self.deep.is_none() && self.deep_size(policy).is_some();
        if is_unopened && self.next_kind(policy).is_none() {
            self.open_deep(policy);
        }
        if self.of_metric(policy.metric).credit < SLICE_WORK || self.is_ready(policy) {
            return None;
        }
        let work = self.build(policy);
        let credit = &mut self.of_metric_mut(policy.metric).credit;
        *credit = credit.saturating_sub(work);
        (work > 0).then_some(work)
    }
}
