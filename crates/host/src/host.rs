use std::{path::PathBuf, sync::Arc};

use sixfold_service::{Fault, Later, Machine, News, Saves, Service};
use tokio::runtime::Handle;

use crate::{AiPool, DiskFiles, Driven};

/// The service, running. Clones share it.
#[derive(Clone)]
pub struct Host {
    runtime: Handle,
    service: Arc<Driven<Service>>,
    pub saves: Arc<Saves>,
    pub files: Arc<DiskFiles>,
}

impl Host {
    /// `on_news` is given all of the news, in order.
    pub fn new(
        runtime: Handle,
        database: PathBuf,
        on_news: impl Fn(News) + Send + Sync + 'static,
    ) -> Self {
        let (saves, files) = (Saves::at(database), Arc::new(DiskFiles::default()));
        let service = Service::new(saves.clone(), files.clone(), fastrand::u64(..));
        let tell = move |service: &mut Service| service.take_news().into_iter().for_each(&on_news);
        let service = Driven::spawn(&runtime, service, AiPool::for_this_device().into(), tell);
        Self { runtime, service: service.into(), saves, files }
    }

    /// Makes a request on this thread, which may wait for the disk.
    pub fn with<T>(&self, request: impl FnOnce(&mut Service) -> T) -> T {
        self.service.change(|service, now| {
            service.tick(now);
            let was_busy = service.is_busy();
            let answer = request(service);
            if service.is_busy() && !was_busy {
                let host = self.clone();
                self.runtime.spawn_blocking(move || host.step_until_idle());
            }
            answer
        })
    }

    /// Makes a request away from the window's thread and the timers', and waits for its answer.
    pub async fn ask<T: Send + 'static, A: Into<Later<T>>>(
        &self,
        request: impl FnOnce(&mut Service) -> A + Send + 'static,
    ) -> Result<T, Fault> {
        let host = self.clone();
        let asked = self.runtime.spawn_blocking(move || host.with(request).into());
        asked.await.map_err(Fault::internal)?.await
    }

    fn step_until_idle(&self) {
        let step = |service: &mut Service| {
            service.step();
            service.is_busy()
        };
        while self.with(step) {}
    }
}
