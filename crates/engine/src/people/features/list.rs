//! Lists of features, each of which is the index of a row in a table of weights.

/// One list of features for each position or move.
///
/// Each kind of feature takes the next rows of the table, so every list must add the same kinds in the same order.
#[derive(Clone)]
pub struct Features {
    indices: Vec<u16>,
    /// Where each list starts in `indices`, and where the last ends.
    bounds: Vec<usize>,
    next_kind: usize,
    table_rows: usize,
}

impl Features {
    /// No lists yet, for a table with this many rows.
    pub fn new(table_rows: usize) -> Features {
        Features { indices: Vec::new(), bounds: vec![0], next_kind: 0, table_rows }
    }

    /// The finished lists.
    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        self.bounds.array_windows().map(|&[start, end]| &self.indices[start..end])
    }

    /// One of the finished lists.
    pub fn row(&self, row: usize) -> &[u16] {
        &self.indices[self.bounds[row]..self.bounds[row + 1]]
    }

    /// Adds a kind of feature, which has a row for each combination of numbers below `sizes`, and any number of
    /// features of that kind. A number that is too large counts as the largest.
    #[inline(always)]
    pub(super) fn many<const N: usize>(&mut self, sizes: [usize; N], features: impl IntoIterator<Item = [usize; N]>) {
        let first = self.next_kind;
        features.into_iter().for_each(|numbers| {
            let offset = (0..N).fold(0, |offset, place| offset * sizes[place] + numbers[place].min(sizes[place] - 1));
            self.indices.push((first + offset) as u16);
        });
        self.next_kind += sizes.iter().product::<usize>();
    }

    #[inline(always)]
    pub(super) fn one<const N: usize>(&mut self, sizes: [usize; N], numbers: [usize; N]) {
        self.many(sizes, [numbers]);
    }

    /// Starts a list with one from a smaller table, whose kinds this table repeats.
    pub(super) fn start_with(&mut self, indices: &[u16], table_rows: usize) {
        self.indices.extend(indices);
        self.next_kind = table_rows;
    }

    pub(super) fn finish_row(&mut self) {
        assert_eq!(std::mem::take(&mut self.next_kind), self.table_rows, "the kinds of feature fill their table");
        self.bounds.push(self.indices.len());
    }
}
