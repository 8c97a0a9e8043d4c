//! Measures the proofs that an army cannot mate: how many succeed, and how long they take.
//!
//!     cargo run --release -p sixfold-rules --example unwinnable -- PUBLIC_DIR [--misses]

#[path = "../tests/support/verdicts.rs"]
mod verdicts;

use std::{path::Path, process::ExitCode, time::Instant};

use verdicts::{Case, cannot_mate, is_dead, public_files};

/// The times of one kind of question, in milliseconds.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    /// Keeps the best of three runs, which leaves out most of what other programs took.
    fn ask(&mut self, question: impl Fn() -> bool) -> bool {
        let runs = [(); 3].map(|()| {
            let start = Instant::now();
            (question(), start.elapsed().as_secs_f64() * 1e3)
        });
        self.0.push(runs.iter().map(|run| run.1).fold(f64::INFINITY, f64::min));
        runs[0].0
    }

    fn summary(&self) -> String {
        let mean = self.0.iter().sum::<f64>() / self.0.len() as f64;
        format!("mean {mean:.3} ms, worst {:.1} ms", self.0.iter().copied().fold(0.0, f64::max))
    }
}

fn report(name: &str, cases: &[Case], list_misses: bool) {
    let (mut at_flag_fall, mut after_a_move) = (Times::default(), Times::default());
    let (mut unwinnable, mut proved, mut wrong, mut dead, mut found_dead) = (0, 0, 0, 0, 0);
    for Case { fen, position, can_mate } in cases {
        for &(army, can) in can_mate {
            let drawn = at_flag_fall.ask(|| cannot_mate(position, army));
            unwinnable += u32::from(!can);
            proved += u32::from(drawn && !can);
            wrong += u32::from(drawn && can);
            if list_misses && drawn == can {
                println!("{} for {army}: {fen}", if can { "FALSE" } else { "missed" });
            }
        }
        let drawn = after_a_move.ask(|| is_dead(position));
        wrong += u32::from(drawn && can_mate.iter().any(|&(_, can)| can));
        if let [(_, false), (_, false)] = can_mate[..] {
            dead += 1;
            found_dead += u32::from(drawn);
        }
    }
    println!("{name}: {} positions, {wrong} false verdicts", cases.len());
    println!("  at a flag fall: {proved} of {unwinnable} proved; {}", at_flag_fall.summary());
    println!("  after a move: {found_dead} of {dead} found dead; {}", after_a_move.summary());
}

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some(public) = args.first() else {
        eprintln!("usage: unwinnable PUBLIC_DIR [--misses]");
        return ExitCode::from(2);
    };
    for (name, cases) in public_files(Path::new(public)) {
        report(name, &cases, args.iter().any(|arg| arg == "--misses"));
    }
    ExitCode::SUCCESS
}
