//! Copying every table of a database, of either kind, into an empty one of either kind.

use futures_util::TryStreamExt;

use super::{
    OpenError, Store,
    either::{Dialect, Transaction},
    left_out, migrations,
    rows::{self, Row, Value},
    schema::{self, Table, quote, quote_all},
};

/// Tables that can have rows in a database without games. The copy replaces those rows.
/// A row in any other table makes the copy refuse the target, so a table that a migration fills must be listed here.
const REPLACEABLE: [&str; 5] = ["deadlines", "heartbeat", "outages", "reviews", "server_values"];

/// Reads one snapshot of the source, which may be in use, and writes all of it or nothing.
pub async fn copy(source: &Store, target: &Store) -> Result<(), OpenError> {
    let mut source = source.readers.begin_snapshot().await?;
    let mut target = target.writers.begin_snapshot().await?;
    let mut tables = tables_to_copy(&mut source).await?;
    prepare_target(&mut target, &mut tables).await?;
    for table in parents_first(tables)? {
        copy_table(&mut source, &mut target, &table).await?;
    }
    Ok(target.commit().await?)
}

async fn tables_to_copy(source: &mut Transaction) -> Result<Vec<Table>, OpenError> {
    let mut tables = schema::read(source).await?;
    if let Some(table) = migrations::find_incomplete_table(source, &tables).await? {
        return Err(OpenError::IncompleteSchema { table });
    }
    tables.retain(|table| left_out::is_copied(&table.name));
    for table in &tables {
        if let Some(column) = table.unsupported_columns.first() {
            let name = format!("{}.{}", table.name, column.name);
            return Err(OpenError::UnsupportedType { column: name, declared_type: column.declared_type.clone() });
        }
    }
    Ok(tables)
}

/// Leaves each table present and empty in the target, and gives it the target's foreign keys, which decide the order.
async fn prepare_target(target: &mut Transaction, tables: &mut [Table]) -> Result<(), OpenError> {
    if rows::count(target, "log").await? > 0 {
        return Err(OpenError::NotEmpty);
    }
    let target_tables = schema::read(target).await?;
    for table in tables {
        let Some(in_target) = schema::find(&target_tables, &table.name) else {
            // No migration creates it, so someone added it to the source.
            target.execute(table.create_sql()).await?;
            table.parents.clear();
            continue;
        };
        table.parents.clone_from(&in_target.parents);
        if REPLACEABLE.contains(&table.name.as_str()) {
            target.execute(format!("DELETE FROM {}", quote(&table.name))).await?;
        } else if rows::count(target, &table.name).await? > 0 {
            return Err(OpenError::TableNotEmpty { table: table.name.clone() });
        }
    }
    Ok(())
}

/// Orders the tables so that each comes after those that it refers to.
fn parents_first(mut waiting: Vec<Table>) -> Result<Vec<Table>, OpenError> {
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |table: &Table| {
            table.parents.iter().all(|parent| *parent == table.name || schema::find(&waiting, parent).is_none())
        };
        let Some(next) = waiting.iter().position(is_ready) else {
            return Err(OpenError::ForeignKeyCycle { tables: waiting.into_iter().map(|table| table.name).collect() });
        };
        ordered.push(waiting.remove(next));
    }
    Ok(ordered)
}

async fn copy_table(source: &mut Transaction, target: &mut Transaction, table: &Table) -> Result<(), OpenError> {
    if !table.parents.contains(&table.name) {
        return copy_rows(source, target, table, &table.name).await;
    }
    // A row may refer to a later row of its own table. Foreign keys are checked at the end of each statement,
    // so collect the rows in a temporary table and insert them all in one.
    let staging = format!("staged_{}", table.name);
    let columns = quote_all(table.columns.iter().map(|column| &column.name));
    let select_from = |name: &str| format!("SELECT {columns} FROM {}", quote(name));
    target.execute(format!("CREATE TEMP TABLE {} AS {} LIMIT 0", quote(&staging), select_from(&table.name))).await?;
    copy_rows(source, target, table, &staging).await?;
    target.execute(format!("INSERT INTO {} ({columns}) {}", quote(&table.name), select_from(&staging))).await?;
    Ok(())
}

async fn copy_rows(
    source: &mut Transaction,
    target: &mut Transaction,
    table: &Table,
    into: &str,
) -> Result<(), OpenError> {
    // Key order puts each game's steps together in the target.
    let mut batches = rows::read(source, table, &table.primary_key).try_chunks(rows::batch_size(&table.columns));
    while let Some(batch) = batches.try_next().await.map_err(|failed| failed.1)? {
        // SQLite would store it as NULL.
        if target.dialect() == Dialect::Sqlite && batch.iter().any(has_nan) {
            return Err(OpenError::NotANumber { table: table.name.clone() });
        }
        rows::insert(target, into, &table.columns, batch).await?;
    }
    Ok(())
}

fn has_nan(row: &Row) -> bool {
    row.iter().any(|value| matches!(value, Value::Float(Some(number)) if number.is_nan()))
}
