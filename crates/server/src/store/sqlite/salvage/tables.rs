//! Salvaging any table other than those of the games, by following its tree of pages.
//!
//! A page that the tree no longer reaches is not used: it could be a free page that holds deleted rows.

use std::collections::BTreeSet;

use super::{
    games,
    layout::{Layout, StoredTable},
};
use crate::store::{
    Pool,
    either::Transaction,
    error::{SQLITE_CONSTRAINT, is_damage, primary_code},
    left_out, migrations,
    rows::{self, Row, Value},
    schema::{self, Column, ColumnType, Table, quote},
    sqlite::pages::{Field, Pages, Record},
};

/// Returns the tables that may have lost rows.
pub async fn salvage(pool: &Pool, pages: &Pages, layout: &Layout) -> sqlx::Result<BTreeSet<String>> {
    let mut transaction = pool.begin_snapshot().await?;
    // The file is another program's, or nothing in it is worth a backup.
    if rows::count(&mut transaction, "log").await? == 0 {
        return Ok(BTreeSet::new());
    }
    let tables = create_tables(&mut transaction, layout).await?;
    for table in &tables {
        if let Some(stored) = layout.tables.get(&table.name) {
            insert_rows(&mut transaction, table, stored, pages).await?;
        }
    }
    delete_orphans(&mut transaction, &tables).await?;

    // A file of an older format has not lost the tables of a later one.
    let expected = migrations::tables_of_format(stored_format(layout, pages).unwrap_or(i64::MAX)).await?;
    let all_names = layout.tables.keys().chain(expected.iter().map(|table| &table.name));
    let mut incomplete: BTreeSet<String> = all_names.filter(|name| is_wanted(name)).cloned().collect();
    for table in &tables {
        let saved = rows::count(&mut transaction, &table.name).await?;
        if layout.tables.get(&table.name).is_some_and(|stored| is_complete(stored, saved)) {
            incomplete.remove(&table.name);
        }
    }
    transaction.commit().await?;
    Ok(incomplete)
}

fn stored_format(layout: &Layout, pages: &Pages) -> Option<i64> {
    let rows = &layout.tables.get("touchmove_format").filter(|table| table.rows.is_intact)?.rows;
    let version = |record| match record {
        Record::Row { fields, .. } if let [Field::Integer(version)] = fields[..] => Some(version),
        _ => None,
    };
    rows.pages.iter().flat_map(|&number| pages.records(number)).filter_map(version).max()
}

fn is_wanted(table: &str) -> bool {
    left_out::is_salvaged(table) && !games::TABLES.contains(&table)
}

/// An index has at most one entry for each row, so it can reveal rows that have vanished from the table.
fn is_complete(stored: &StoredTable, saved_rows: usize) -> bool {
    stored.rows.is_intact
        && stored.rows.record_count == saved_rows
        && stored.indexes.iter().all(|index| !index.is_intact || index.record_count <= saved_rows)
}

/// Adds the file's tables that no migration creates, and returns all the tables to fill.
async fn create_tables(transaction: &mut Transaction, layout: &Layout) -> sqlx::Result<Vec<Table>> {
    let migrated = schema::read(transaction).await?;
    for (name, stored) in &layout.tables {
        let is_one_statement = stored.create_sql.starts_with("CREATE TABLE ") && !stored.create_sql.contains(';');
        if is_one_statement && schema::find(&migrated, name).is_none() {
            ignore_bad_data(transaction.execute(stored.create_sql.clone()).await)?;
        }
    }
    let mut tables = Vec::new();
    for table in schema::read(transaction).await? {
        if !table.unsupported_columns.is_empty() {
            // The type may itself be damage, so it must not stop the games from being saved.
            transaction.execute(format!("DROP TABLE {}", quote(&table.name))).await?;
        } else if is_wanted(&table.name) {
            tables.push(table);
        }
    }
    Ok(tables)
}

async fn insert_rows(
    transaction: &mut Transaction,
    table: &Table,
    stored: &StoredTable,
    pages: &Pages,
) -> sqlx::Result<()> {
    // A migration may have inserted rows.
    transaction.execute(format!("DELETE FROM {}", quote(&table.name))).await?;
    for &number in &stored.rows.pages {
        for row in pages.records(number).into_iter().filter_map(|record| to_row(record, table)) {
            // A row from before a column was added lacks that column, and gets its default.
            let columns = &table.columns[..row.len()];
            ignore_bad_data(rows::insert(transaction, &table.name, columns, vec![row]).await)?;
        }
    }
    Ok(())
}

/// `None` if the record does not fit the table.
fn to_row(record: Record, table: &Table) -> Option<Row> {
    let Record::Row { id, fields } = record else { return None };
    if fields.is_empty() || fields.len() > table.columns.len() {
        return None;
    }
    let convert = |(field, column): (Field, &Column)| match (field, column.column_type) {
        // SQLite stores an INTEGER PRIMARY KEY as the row's id.
        (Field::Null, ColumnType::Integer) if table.primary_key == [column.name.as_str()] => {
            Some(Value::Integer(Some(id)))
        }
        (field, column_type) => to_value(field, column_type),
    };
    fields.into_iter().zip(&table.columns).map(convert).collect()
}

fn to_value(field: Field, column_type: ColumnType) -> Option<Value> {
    Some(match (field, column_type) {
        // SQLite's parameters have no types, so any NULL will do.
        (Field::Null, _) => Value::Integer(None),
        (Field::Integer(number), ColumnType::Integer) => Value::Integer(Some(number)),
        (Field::Integer(number @ (0 | 1)), ColumnType::Boolean) => Value::Boolean(Some(number == 1)),
        // SQLite stores a whole float as an integer.
        (Field::Integer(number), ColumnType::Float) => Value::Float(Some(number as f64)),
        (Field::Float(number), ColumnType::Float) => Value::Float(Some(number)),
        (Field::Bytes(bytes), ColumnType::Text) => Value::Text(Some(String::from_utf8(bytes).ok()?)),
        (Field::Bytes(bytes), ColumnType::Blob) => Value::Blob(Some(bytes)),
        _ => return None,
    })
}

/// Deletes the rows whose foreign keys refer to lost rows. It repeats, since that can orphan further rows.
async fn delete_orphans(transaction: &mut Transaction, tables: &[Table]) -> sqlx::Result<()> {
    loop {
        let mut deleted = 0;
        for table in tables {
            let orphans = format!("SELECT rowid FROM pragma_foreign_key_check('{}')", table.name.replace('\'', "''"));
            let delete = format!("DELETE FROM {} WHERE rowid IN ({orphans})", quote(&table.name));
            deleted += ignore_bad_data(transaction.execute(delete).await)?;
        }
        if deleted == 0 {
            return Ok(());
        }
    }
}

/// Ignores a broken constraint or invalid SQL, which damage can cause. Counting the rows reveals the loss.
fn ignore_bad_data<T: Default>(outcome: sqlx::Result<T>) -> sqlx::Result<T> {
    match outcome {
        Err(error) if is_damage(&error) || primary_code(&error) == Some(SQLITE_CONSTRAINT) => Ok(T::default()),
        outcome => outcome,
    }
}
