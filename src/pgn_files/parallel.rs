//! A parallel map that keeps the order of its input.

use std::{
    io,
    sync::{Mutex, mpsc},
    thread,
};

/// Runs `work` on each item on `threads` threads, and passes the results to `consume` in the order of the items.
///
/// Each worker pulls its next item itself, so that the item is already in its own CPU cache when it starts on it.
pub fn map_in_order<A, B: Send>(
    mut items: impl Iterator<Item = A> + Send,
    threads: usize,
    work: impl Fn(A) -> B + Sync,
    mut consume: impl FnMut(B) -> io::Result<()>,
) -> io::Result<()> {
    if threads == 1 {
        return items.try_for_each(|item| consume(work(item)));
    }
    // A slot is a channel for one result. A worker queues it while holding the lock on the items, so slots are in
    // item order. The queue is bounded, so that results do not pile up behind a slow consumer.
    let (slots, queue) = mpsc::sync_channel(6 * threads);
    let items = &Mutex::new(items.fuse());
    let take = |slots: &mpsc::SyncSender<_>| {
        let mut items = items.lock().ok()?;
        let (item, (result, slot)) = (items.next()?, mpsc::sync_channel(1));
        slots.send(slot).ok().map(|()| (item, result))
    };
    thread::scope(|scope| {
        for slots in vec![slots; threads] {
            let (take, work) = (&take, &work);
            thread::Builder::new().spawn_scoped(scope, move || {
                while let Some((item, result)) = take(&slots) {
                    let _ = result.send(work(item));
                }
            })?;
        }
        // Returning drops the queue, which stops the threads.
        queue.into_iter().map_while(|slot: mpsc::Receiver<B>| slot.recv().ok()).try_for_each(consume)
    })
}
