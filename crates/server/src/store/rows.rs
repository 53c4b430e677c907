//! Reading and inserting the rows of any table.

use futures_util::{StreamExt, stream::BoxStream};
use sqlx::{AssertSqlSafe, ColumnIndex, Decode, QueryBuilder, Type};

use super::{
    either::{Dialect, Transaction},
    schema::{Column, ColumnType, Table, quote, quote_all},
};

/// `None` is NULL, which keeps its type because PostgreSQL's parameters are typed.
pub enum Value {
    Integer(Option<i64>),
    Float(Option<f64>),
    Boolean(Option<bool>),
    Text(Option<String>),
    Blob(Option<Vec<u8>>),
}

pub type Row = Vec<Value>;

/// Streams a table's supported columns. A value of the wrong type is an error.
pub fn read<'a>(
    transaction: &'a mut Transaction,
    table: &'a Table,
    order_by: &[String],
) -> BoxStream<'a, sqlx::Result<Row>> {
    let select = |column: &Column| match transaction.dialect() {
        // A cast would hide a damaged value.
        Dialect::Sqlite => quote(&column.name),
        // The cast widens the narrower types, such as `integer` and `real`.
        Dialect::Postgres => format!("{}::{}", quote(&column.name), column.column_type.sql()),
    };
    let columns: Vec<String> = table.columns.iter().map(select).collect();
    let mut sql = format!("SELECT {} FROM {}", columns.join(", "), quote(&table.name));
    if !order_by.is_empty() {
        sql += &format!(" ORDER BY {}", quote_all(order_by));
    }
    on_either!(transaction, |transaction| {
        sqlx::query(AssertSqlSafe(sql)).fetch(&mut **transaction).map(|row| decode(&row?, &table.columns)).boxed()
    })
}

fn decode<'r, R: sqlx::Row>(row: &'r R, columns: &[Column]) -> sqlx::Result<Row>
where
    usize: ColumnIndex<R>,
    i64: Decode<'r, R::Database> + Type<R::Database>,
    f64: Decode<'r, R::Database> + Type<R::Database>,
    bool: Decode<'r, R::Database> + Type<R::Database>,
    String: Decode<'r, R::Database> + Type<R::Database>,
    Vec<u8>: Decode<'r, R::Database> + Type<R::Database>,
{
    let mut values = Vec::with_capacity(columns.len());
    for (index, column) in columns.iter().enumerate() {
        values.push(match column.column_type {
            ColumnType::Integer => Value::Integer(row.try_get(index)?),
            ColumnType::Float => Value::Float(row.try_get(index)?),
            ColumnType::Boolean => Value::Boolean(row.try_get(index)?),
            ColumnType::Text => Value::Text(row.try_get(index)?),
            ColumnType::Blob => Value::Blob(row.try_get(index)?),
        });
    }
    Ok(values)
}

/// How many rows to pass to [`insert`] at once.
pub fn batch_size(columns: &[Column]) -> usize {
    const MAX_ROWS: usize = 256;
    /// SQLite's limit, which is the lower of the two.
    const MAX_PARAMETERS: usize = 32_766;
    MAX_ROWS.min(MAX_PARAMETERS / columns.len())
}

/// Inserts one or more rows in one statement.
pub async fn insert(
    transaction: &mut Transaction,
    table: &str,
    columns: &[Column],
    rows: Vec<Row>,
) -> sqlx::Result<()> {
    let start = format!("INSERT INTO {} ({}) ", quote(table), quote_all(columns.iter().map(|column| &column.name)));
    on_either!(transaction, |transaction| {
        let mut query = QueryBuilder::new(start);
        query.push_values(rows, |mut parameters, row| {
            for value in row {
                match value {
                    Value::Integer(value) => parameters.push_bind(value),
                    Value::Float(value) => parameters.push_bind(value),
                    Value::Boolean(value) => parameters.push_bind(value),
                    Value::Text(value) => parameters.push_bind(value),
                    Value::Blob(value) => parameters.push_bind(value),
                };
            }
        });
        query.build().execute(&mut **transaction).await.map(drop)
    })
}

pub async fn count(transaction: &mut Transaction, table: &str) -> sqlx::Result<usize> {
    let sql = AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", quote(table)));
    let count: i64 = on_either!(transaction, |it| sqlx::query_scalar(sql).fetch_one(&mut **it).await)?;
    Ok(count as usize)
}
