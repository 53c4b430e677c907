//! Imports games into a collection, all or none.
//!
//! Segments are written as they fill, with no collection, so nobody sees them. One short transaction at the end gives
//! them to the collection. Until then the import keeps renewing its hold on them, and once it stops they are removed.

use std::{
    collections::HashSet,
    sync::{
        Arc, Mutex,
        mpsc::{SyncSender, sync_channel},
    },
    thread,
    time::Duration,
};

use tokio::{sync::mpsc, task::JoinHandle};
use touchmove_library::{BuiltSegment, Damaged, Fingerprints, PendingSegment, Record, SegmentId};
use touchmove_protocol::{CollectionId, Timestamp};

use super::{Library, LibraryError};
use crate::{
    common::{clock, lock},
    store::{CollectionRow, Unstored, WrittenSegment},
};

/// What the smallest import counts as, which also bounds the number of segments that a search has to visit.
const MIN_SEGMENT_BYTES: usize = 16_000;
const HOLD_TIME: Duration = Duration::from_secs(30);
const RENEWAL_INTERVAL: Duration = Duration::from_secs(5);

/// What became of an import's games.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImportCounts {
    /// Those that are new in the collection.
    pub added: u32,
    /// Those that it had already, or that came twice.
    pub duplicates: u32,
}

enum Message {
    Segment(BuiltSegment),
    /// With the fingerprint of each game that was sent, unless duplicates are kept.
    Finish(Vec<u64>),
}

/// An import under way. Its methods block, so call them outside the async runtime. If it is dropped, nothing is added.
pub struct Import {
    /// The fingerprints of the collection's games, unless duplicates are kept.
    known: Option<Fingerprints>,
    added: Vec<u64>,
    counts: ImportCounts,
    pending: PendingSegment,
    /// Indexes one segment while the next is read, unless the import keeps to one core.
    indexer: Option<Indexer>,
    sender: mpsc::Sender<Message>,
    /// Gives the number of games that another import added first.
    writer: JoinHandle<Result<u32, LibraryError>>,
    runtime: tokio::runtime::Handle,
}

/// One thread for all the segments, so that its memory is used again.
struct Indexer {
    queue: SyncSender<PendingSegment>,
    thread: thread::JoinHandle<()>,
}

impl Indexer {
    fn start(sender: mpsc::Sender<Message>) -> Indexer {
        let (queue, segments) = sync_channel(0);
        Indexer {
            queue,
            thread: thread::spawn(move || segments.into_iter().for_each(|pending| index(pending, &sender))),
        }
    }

    fn join(self) {
        drop(self.queue);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }
}

/// A failure to send means that the writer has failed, and it then gives the reason.
fn index(pending: PendingSegment, sender: &mpsc::Sender<Message>) {
    let _ = sender.blocking_send(Message::Segment(pending.build()));
}

impl Import {
    /// Returns false once the import has failed, and [`Import::finish`] then says why.
    pub fn add(&mut self, record: &Record) -> bool {
        if let Some(known) = &mut self.known {
            if !known.insert(record.fingerprint) {
                self.counts.duplicates += 1;
                return true;
            }
            self.added.push(record.fingerprint);
        }
        self.counts.added += 1;
        self.pending.push(record);
        if self.pending.is_full() {
            let pending = std::mem::take(&mut self.pending);
            match &self.indexer {
                Some(indexer) => drop(indexer.queue.send(pending)),
                None => index(pending, &self.sender),
            }
        }
        !self.sender.is_closed()
    }

    pub fn finish(mut self) -> Result<ImportCounts, LibraryError> {
        let last = (!self.pending.is_empty()).then(|| std::mem::take(&mut self.pending).build());
        self.indexer.into_iter().for_each(Indexer::join);
        for message in last.map(Message::Segment).into_iter().chain([Message::Finish(self.added)]) {
            let _ = self.sender.blocking_send(message);
        }
        let late = self.runtime.block_on(self.writer).unwrap_or(Err(LibraryError::Abandoned))?;
        Ok(ImportCounts { added: self.counts.added - late, duplicates: self.counts.duplicates + late })
    }

    /// Like dropping it, but waits until what it has written is marked for removal.
    pub fn cancel(self) {
        self.indexer.into_iter().for_each(Indexer::join);
        drop(self.sender);
        let _ = self.runtime.block_on(self.writer);
    }
}

/// The task that stores an import's segments.
struct Writer {
    library: Arc<Library>,
    collection: CollectionId,
    /// How many more bytes the owner may store.
    room: u64,
    /// The collection's segments that were compared with the new games. `None` if duplicates are kept.
    compared: Option<Vec<SegmentId>>,
    written: Vec<WrittenSegment>,
}

impl Library {
    /// The caller has checked that the collection may be changed.
    pub async fn begin_import(
        self: &Arc<Self>,
        collection: &CollectionRow,
        keeps_duplicates: bool,
    ) -> Result<Import, LibraryError> {
        let mut room = self.max_bytes;
        if let Some(owner) = &collection.owner {
            let all = self.store.readable_collections(owner).await?;
            room =
                room.saturating_sub(all.iter().filter(|row| row.owner == collection.owner).map(|row| row.bytes).sum());
        }
        let mut compared = (!keeps_duplicates).then(Vec::new);
        let known = match &mut compared {
            Some(compared) => Some(self.fingerprints(&collection.id, compared).await?),
            None => None,
        };
        let (sender, receiver) = mpsc::channel(1);
        let writer =
            Writer { library: self.clone(), collection: collection.id.clone(), room, compared, written: Vec::new() };
        Ok(Import {
            known,
            added: Vec::new(),
            counts: ImportCounts::default(),
            pending: PendingSegment::default(),
            indexer: (!self.shares_machine()).then(|| Indexer::start(sender.clone())),
            sender,
            writer: tokio::spawn(writer.run(receiver)),
            runtime: tokio::runtime::Handle::current(),
        })
    }

    /// Those of the collection's rows, and of its segments that are not in `compared` yet. It adds them there.
    ///
    /// An imported game that has been changed still counts, so that importing its file again does not bring it back.
    async fn fingerprints(
        &self,
        collection: &CollectionId,
        compared: &mut Vec<SegmentId>,
    ) -> Result<Fingerprints, LibraryError> {
        let mut segments = Vec::new();
        for row in self.store.segments(collection).await? {
            if !compared.contains(&row.id) {
                compared.push(row.id);
                segments.push(row.segment?);
            }
        }
        let rows = self.store.library_rows(collection).await?;
        self.find(&segments.into(), move |finder, segments| {
            let numbers: HashSet<u32> = rows.iter().map(|row| row.number).collect();
            let mut known = Fingerprints::default();
            known.reserve(segments.iter().map(|segment| segment.games()).sum());
            for row in rows {
                known.insert(Record::new(row.game).ok_or(Damaged)?.fingerprint);
            }
            for (index, segment) in segments.iter().enumerate() {
                let is_kept =
                    |&(game, _): &(u16, u64)| !segment.is_hidden(game) || numbers.contains(&segment.number(game));
                known.extend((0..=u16::MAX).zip(finder.fingerprints(index)?).filter(is_kept).map(|(_, print)| print));
            }
            Ok(known)
        })
        .await
    }
}

impl Writer {
    async fn run(mut self, messages: mpsc::Receiver<Message>) -> Result<u32, LibraryError> {
        let (library, held) = (self.library.clone(), Mutex::new(Vec::new()));
        let hold = async |until| {
            let ids = lock(&held).clone();
            if !ids.is_empty() {
                // A failure only means that they are removed later, or that the import fails at its end.
                let _ = library.store.hold_segments(&ids, until).await;
            }
        };
        let renew = async {
            loop {
                tokio::time::sleep(RENEWAL_INTERVAL).await;
                hold(clock::now() + HOLD_TIME).await;
            }
        };
        let outcome = tokio::select! {
            outcome = self.write(messages, &held) => outcome,
            never = renew => never,
        };
        if outcome.is_err() {
            hold(Timestamp::from_millis(0)).await;
            library.has_unused_segments.notify_one();
        }
        outcome
    }

    async fn write(
        &mut self,
        mut messages: mpsc::Receiver<Message>,
        held: &Mutex<Vec<SegmentId>>,
    ) -> Result<u32, LibraryError> {
        let Library { store, max_bytes, is_serving, .. } = &*self.library.clone();
        let mut pacer = store.pacer(*is_serving).await;
        loop {
            let built = match messages.recv().await.ok_or(LibraryError::Abandoned)? {
                Message::Segment(built) => built,
                Message::Finish(fingerprints) => return self.attach(&fingerprints).await,
            };
            let (id, bytes) =
                (SegmentId(rand::random_range(1..=SegmentId::MAX)), built.bytes().max(MIN_SEGMENT_BYTES) as u64);
            self.room = self.room.checked_sub(bytes).ok_or(LibraryError::unstored(Unstored::OwnerFull, *max_bytes))?;
            store.begin_segment(id, &built.layout, clock::now() + HOLD_TIME).await?;
            lock(held).push(id);
            if !store.write_parts(id, &built, &mut pacer).await? {
                return Err(LibraryError::Abandoned);
            }
            self.written.push(WrittenSegment { id, games: built.layout.games() as u32, bytes, hidden: Vec::new() });
        }
    }

    /// If another import has ended meanwhile, the games that it has added are hidden in this one's segments.
    async fn attach(&mut self, fingerprints: &[u64]) -> Result<u32, LibraryError> {
        let Library { store, max_bytes, .. } = &*self.library;
        while !self.written.is_empty() {
            let known = self.compared.as_ref().map(Vec::len);
            match (store.attach_segments(&self.collection, &self.written, known, *max_bytes).await?, &mut self.compared)
            {
                (Ok(()), _) => break,
                (Err(Unstored::Outdated), Some(compared)) => {
                    let (theirs, mut ours) =
                        (self.library.fingerprints(&self.collection, compared).await?, fingerprints.iter());
                    for segment in &mut self.written {
                        let games = (0..=u16::MAX).zip(ours.by_ref().take(segment.games as usize));
                        segment.hidden.extend(games.filter(|(_, print)| theirs.contains(print)).map(|(game, _)| game));
                        segment.hidden.sort_unstable();
                        segment.hidden.dedup();
                    }
                }
                (Err(Unstored::NoGame), _) => return Err(LibraryError::Abandoned),
                (Err(why), _) => return Err(LibraryError::unstored(why, *max_bytes)),
            }
        }
        Ok(self.written.iter().map(|segment| segment.hidden.len() as u32).sum())
    }
}
