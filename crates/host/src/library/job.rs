use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use crate::lock;

#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn flag(&self) -> &AtomicBool {
        &self.0
    }
}

/// Cancels long work. Work that begins after a cancellation is not affected by it.
#[derive(Default)]
pub struct Latest(Mutex<Cancel>);

impl Latest {
    pub fn begin(&self) -> Cancel {
        lock(&self.0).clone()
    }

    pub fn cancel(&self) {
        std::mem::take(&mut *lock(&self.0)).set();
    }
}
