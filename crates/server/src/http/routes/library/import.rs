//! Imports a PGN file into a collection, as it arrives.

use std::{
    io::{self, Read},
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension, Json,
    body::Bytes,
    extract::{Request, State},
};
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::{sync::mpsc, time::timeout};
use touchmove_library::Record;
use touchmove_protocol::{ImportFault, ImportReport, Refused};
use touchmove_rules::{Language, pgn};

use super::CollectionPath;
use crate::{
    compute::yield_to_games,
    http::{
        app::App,
        auth::SignedIn,
        connection::Connection,
        error::ApiError,
        extract::{LanguageQuery, Query},
        language,
        limits::check_content_length,
    },
    library::Import,
    pgn_import::{self, ImportError, PgnLimit},
};

const MAX_BODY_BYTES: usize = 1 << 30;
const MAX_UNPACKED_BYTES: usize = u32::MAX as usize;
const MAX_LISTED_FAULTS: usize = 100;
const SILENCE_TIMEOUT: Duration = Duration::from_secs(30);
const IMPORT_TIMEOUT: Duration = Duration::from_mins(30);

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// Also adds the games that the collection already has.
    keep_duplicates: Option<bool>,
}

/// Import the games of a PGN file, which may be compressed with gzip or zstd
#[utoipa::path(post, path = "/api/library/collections/{id}/import", operation_id = "import_games",
    params(CollectionPath, ImportQuery, LanguageQuery),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    security(("player" = [])),
    responses(
        (status = 200, description = "What was added, and what was left out", body = ImportReport),
        (status = "default", description = "A refusal, after which nothing has been added", body = Refused),
    ),
)]
pub async fn import(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Arc<Connection>>,
    SignedIn(caller): SignedIn,
    CollectionPath { id }: CollectionPath,
    Query(query): Query<ImportQuery>,
    LanguageQuery(letters): LanguageQuery,
    request: Request,
) -> Result<Json<ImportReport>, ApiError> {
    check_content_length(request.headers(), MAX_BODY_BYTES)?;
    let collection = app.library.owned(caller.player(), &id).await?;
    let _turn = app.imports.wait_for_turn(caller.player()).await?;
    let import = app.library.begin_import(&collection, query.keep_duplicates.unwrap_or(false)).await?;

    let (sender, chunks) = mpsc::channel(16);
    let (language, progress) = (language::current(), connection.clone());
    let body = ArrivingBody { chunks, current: Bytes::new(), has_ended: false };
    let reading = app.imports.pool.run(Instant::now(), move |_| read(body, import, letters, language, &progress));
    let receiving = async {
        let (mut body, mut bytes, started_at) = (request.into_body().into_data_stream(), 0, Instant::now());
        let silence = app.timeout_scale.apply(SILENCE_TIMEOUT);
        while let Some(chunk) = timeout(silence, body.next()).await.map_err(|_| ApiError::BodyTooSlow)? {
            let chunk = chunk.map_err(|_| ApiError::BodyCutShort)?;
            bytes += chunk.len();
            if bytes > MAX_BODY_BYTES {
                return Err(ApiError::BodyTooLarge { max_bytes: MAX_BODY_BYTES });
            } else if started_at.elapsed() > IMPORT_TIMEOUT {
                return Err(ApiError::BodyTooSlow);
            }
            connection.note_progress();
            // After a refusal the rest is dropped, since a browser reads no answer until it has sent everything.
            let _ = sender.send(Some(chunk)).await;
        }
        let _ = sender.send(None).await;
        Ok(())
    };
    let (report, ()) = tokio::try_join!(async { Ok(reading.await) }, receiving)?;
    Ok(Json(report.ok_or(ApiError::Storage)??))
}

/// The request's body, for a thread. `None` marks its end, so that one that is cut off is an error.
struct ArrivingBody {
    chunks: mpsc::Receiver<Option<Bytes>>,
    current: Bytes,
    has_ended: bool,
}

impl Read for ArrivingBody {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.current.is_empty() && !self.has_ended {
            match self.chunks.blocking_recv().ok_or(io::ErrorKind::ConnectionAborted)? {
                Some(chunk) => self.current = chunk,
                None => self.has_ended = true,
            }
        }
        let taken = self.current.split_to(buffer.len().min(self.current.len()));
        buffer[..taken.len()].copy_from_slice(&taken);
        Ok(taken.len())
    }
}

fn read(
    body: ArrivingBody,
    mut import: Import,
    letters: Option<Language>,
    language: Language,
    connection: &Connection,
) -> Result<ImportReport, ApiError> {
    let mut unpacked = pgn::unpack(body).map_err(ImportError::from)?.take(MAX_UNPACKED_BYTES as u64);
    let (mut reader, mut report, mut number) = (pgn_import::reader(&mut unpacked, letters), ImportReport::default(), 0);
    let started_at = Instant::now();
    'file: while let Some(batch) = reader.next_batch().map_err(ImportError::from)? {
        connection.note_progress();
        if started_at.elapsed() > IMPORT_TIMEOUT {
            return Err(ImportError::TooLarge {
                max: IMPORT_TIMEOUT.as_secs() as usize,
                limit: PgnLimit::SecondsOfReading,
            }
            .into());
        }
        for game in Record::read(&batch) {
            yield_to_games();
            number += 1;
            match game {
                Ok(record) => {
                    if !import.add(&record) {
                        break 'file;
                    }
                }
                Err(fault) => {
                    report.faulty += 1;
                    if report.faults.len() < MAX_LISTED_FAULTS {
                        let (tags, fault) = (fault.tags().to_vec(), pgn_import::fault_view(&fault, language));
                        report.faults.push(ImportFault { game: number, tags, fault });
                    }
                }
            }
        }
    }
    drop(reader);
    if unpacked.limit() == 0 {
        return Err(ImportError::TooLarge { max: MAX_UNPACKED_BYTES, limit: PgnLimit::UnpackedBytes }.into());
    } else if number == 0 {
        return Err(ImportError::NoGame.into());
    }
    let counts = import.finish()?;
    Ok(ImportReport { added: counts.added, duplicates: counts.duplicates, ..report })
}
