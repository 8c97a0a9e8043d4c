use std::{
    pin::Pin,
    task::{Context, Poll},
};

use futures_channel::oneshot;

use crate::Fault;

/// The answer to a request that takes jobs or steps. Waiting for it does no work: the driver does.
pub struct Later<T>(oneshot::Receiver<Result<T, Fault>>);

/// The other end of a [`Later`]. If it is dropped, what was asked about is gone: [`Fault::Stale`].
pub struct Promise<T>(oneshot::Sender<Result<T, Fault>>);

pub fn promise<T>() -> (Promise<T>, Later<T>) {
    let (sender, receiver) = oneshot::channel();
    (Promise(sender), Later(receiver))
}

impl<T> Promise<T> {
    pub fn keep(self, answer: Result<T, Fault>) {
        // Whoever asked need not have waited.
        let _ = self.0.send(answer);
    }
}

impl<T> From<Result<T, Fault>> for Later<T> {
    fn from(answer: Result<T, Fault>) -> Self {
        let (promise, later) = promise();
        promise.keep(answer);
        later
    }
}

/// A request that may be refused before its work begins.
impl<T> From<Result<Later<T>, Fault>> for Later<T> {
    fn from(begun: Result<Self, Fault>) -> Self {
        begun.unwrap_or_else(|fault| Err::<T, _>(fault).into())
    }
}

impl<T> Future for Later<T> {
    type Output = Result<T, Fault>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Self::Output> {
        Pin::new(&mut self.0).poll(context).map(|sent| sent.unwrap_or(Err(Fault::Stale)))
    }
}
