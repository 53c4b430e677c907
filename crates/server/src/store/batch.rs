//! Statements that take many rows at once, which saves a round trip for each.

use std::sync::OnceLock;

use super::either::Dialect;

/// Rows go in groups of 1, 2, 4 and so on up to 2 to this power, so that few statements need preparing.
const MAX_GROUP_LOG2: u32 = 8;

/// A statement with a list of rows in the middle.
pub struct BatchSql {
    before: &'static str,
    columns: usize,
    after: &'static str,
    /// The cached SQL, indexed by the log2 of the group's size and then by the dialect.
    texts: [[OnceLock<String>; 2]; MAX_GROUP_LOG2 as usize + 1],
}

impl BatchSql {
    pub const fn new(before: &'static str, columns: usize, after: &'static str) -> BatchSql {
        BatchSql { before, columns, after, texts: [const { [OnceLock::new(), OnceLock::new()] }; _] }
    }

    /// Splits the rows into groups, each with the SQL that takes exactly that many.
    pub fn groups<'a, T>(
        &'static self,
        dialect: Dialect,
        mut rows: &'a [T],
    ) -> impl Iterator<Item = (&'static str, &'a [T])> {
        std::iter::from_fn(move || {
            let power = rows.len().checked_ilog2()?.min(MAX_GROUP_LOG2);
            let text = self.texts[power as usize][dialect as usize].get_or_init(|| self.text(dialect, 1 << power));
            Some((text.as_str(), rows.split_off(..1 << power)?))
        })
    }

    fn text(&self, dialect: Dialect, rows: usize) -> String {
        // SQLite takes `$1` too, but finds each such parameter by a linear search.
        let parameter = |number| match dialect {
            Dialect::Sqlite => "?".to_owned(),
            Dialect::Postgres => format!("${number}"),
        };
        let parameters: Vec<String> = (1..=rows * self.columns).map(parameter).collect();
        let rows: Vec<String> = parameters.chunks(self.columns).map(|row| format!("({})", row.join(","))).collect();
        format!("{}{}{}", self.before, rows.join(","), self.after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_in_one_group_with_its_own_parameters() {
        static INSERT: BatchSql = BatchSql::new("INSERT ", 2, ";");
        let rows: Vec<u32> = (0..515).collect();
        let groups: Vec<_> = INSERT.groups(Dialect::Postgres, &rows).collect();
        assert_eq!(groups.iter().flat_map(|(_, group)| group.to_vec()).collect::<Vec<_>>(), rows);
        assert_eq!(groups[2..], [("INSERT ($1,$2),($3,$4);", &[512, 513][..]), ("INSERT ($1,$2);", &[514][..])]);
    }
}
