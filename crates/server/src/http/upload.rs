//! Requests with large bodies. They share a memory budget and one thread, so that they cannot delay a game.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::Request,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::StreamExt;
use serde::Serialize;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

use super::{
    error::{ApiError, Capacity},
    limits::check_content_length,
};
use crate::pgn_import::{ImportError, MAX_PGN_BYTES};

/// The total for all the bodies being received and all the responses being sent.
const MAX_MEMORY_BYTES: usize = 192 << 20;
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(50);
/// How long an upload may wait for the thread.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Uploads {
    /// A permit for each byte.
    memory: Arc<Semaphore>,
    /// One permit, so that one upload is processed at a time.
    thread: Arc<Semaphore>,
}

/// Bytes that count against the budget for as long as they exist.
struct BudgetedBytes {
    bytes: Vec<u8>,
    permit: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for BudgetedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Default for Uploads {
    fn default() -> Uploads {
        Uploads { memory: Arc::new(Semaphore::new(MAX_MEMORY_BYTES)), thread: Arc::new(Semaphore::new(1)) }
    }
}

impl Uploads {
    /// Receives the body, runs `work` on it in a blocking thread, and responds with the result as JSON.
    pub async fn process<T: Serialize>(
        &self,
        request: Request,
        work: impl FnOnce(&[u8]) -> Result<T, ImportError> + Send + 'static,
    ) -> Result<Response, ApiError> {
        let json = |body: &[u8]| Ok(serde_json::to_vec(&work(body)?).expect("protocol types always serialise"));
        let bytes = self.read(request, json).await?;
        let answer = BudgetedBytes { permit: self.reserve(bytes.len())?, bytes };
        Ok(([(header::CONTENT_TYPE, "application/json")], Bytes::from_owner(answer)).into_response())
    }

    /// Receives the body, and runs `work` on it in a blocking thread.
    pub async fn read<T: Send + 'static>(
        &self,
        request: Request,
        work: impl FnOnce(&[u8]) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let body = timeout(UPLOAD_TIMEOUT, self.receive(request)).await.unwrap_or(Err(ApiError::BodyTooSlow))?;
        self.run(move || work(body.as_ref())).await?
    }

    /// Runs `work` in the blocking thread, in its turn.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, ApiError> {
        let permit = timeout(QUEUE_TIMEOUT, self.thread.clone().acquire_owned()).await.map_err(|_| full())?;
        let task = tokio::task::spawn_blocking(move || {
            // Hold the permit in this thread, since the work continues even if the client disconnects.
            let _permit = permit;
            work()
        });
        Ok(task.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic())))
    }

    /// Counts bytes as they arrive, so that a client cannot reserve memory just by declaring a large body.
    async fn receive(&self, request: Request) -> Result<BudgetedBytes, ApiError> {
        check_content_length(request.headers(), MAX_PGN_BYTES)?;
        let mut body = BudgetedBytes { bytes: Vec::new(), permit: self.reserve(0)? };
        let mut chunks = request.into_body().into_data_stream();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| ApiError::BodyCutShort)?;
            if body.bytes.len() + chunk.len() > MAX_PGN_BYTES {
                return Err(ApiError::BodyTooLarge { max_bytes: MAX_PGN_BYTES });
            }
            body.permit.merge(self.reserve(chunk.len())?);
            body.bytes.extend_from_slice(&chunk);
        }
        Ok(body)
    }

    fn reserve(&self, bytes: usize) -> Result<OwnedSemaphorePermit, ApiError> {
        self.memory.clone().try_acquire_many_owned(bytes.try_into().unwrap_or(u32::MAX)).map_err(|_| full())
    }
}

fn full() -> ApiError {
    ApiError::ServerFull(Capacity::Uploads)
}
