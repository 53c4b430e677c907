//! Work on several threads, with results in the order of the work.

use std::{
    io,
    sync::{Mutex, mpsc},
    thread,
};

/// Each thread takes the next item itself, so that it reads what is already in its own cache.
pub fn map_in_order<A, B: Send>(
    mut items: impl Iterator<Item = A> + Send,
    threads: usize,
    work: impl Fn(A) -> B + Sync,
    mut consume: impl FnMut(B) -> io::Result<()>,
) -> io::Result<()> {
    if threads == 1 {
        return items.try_for_each(|item| consume(work(item)));
    }
    // A place in this queue is taken with the item. Its bound keeps a slow consumer from piling up results.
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
