//! Internal. All that a screen can ask for. It has no runtime, thread or clock: a driver gives it
//! the time, runs its [jobs](Job) and carries its [news](News). `host` is one driver, `web` another.

pub mod by_link;
pub mod coaching;
pub mod data_files;
mod fault;
mod files;
mod job;
mod later;
pub mod library;
pub mod line;
mod machine;
mod news;
pub mod players;
pub mod problems;
pub mod puzzles;
pub mod requests;
pub mod room;
mod running;
mod saves;
mod service;
pub mod show;
pub mod study;
mod thinker;
mod unsaved;
pub mod view;

pub use fault::{Fault, FileCause};
pub use files::{FileId, Files, Input, Source};
pub use job::{Finding, Job, JobId};
pub use later::Later;
pub use machine::Machine;
pub use news::News;
pub use running::{Decision, RunningTable};
pub use saves::{Saver, Saves};
pub use service::Service;
pub use show::estimate_percentages;
pub use thinker::Thinker;
