use super::{Kinds, State};
use crate::Move;

impl<const W: usize> State<W> {
    /// Counts the sequences of `depth` legal moves. `stack` is scratch space for the move lists.
    pub(crate) fn perft(&mut self, depth: u32, stack: &mut Vec<Move>) -> u64 {
        match depth {
            0 => 1,
            1 => match self.count_moves() {
                0 => self.perft_after_falls(depth, stack),
                count => u64::from(count),
            },
            _ => self.perft_each_move(depth, stack),
        }
    }

    fn perft_each_move(&mut self, depth: u32, stack: &mut Vec<Move>) -> u64 {
        let first = stack.len();
        self.generate(Kinds::All, stack);
        if stack.len() == first {
            return self.perft_after_falls(depth, stack);
        }
        let mut count = 0;
        for index in first..stack.len() {
            let legal = stack[index];
            if self.king_taken_by(legal).is_some() {
                count += self.perft_after_king_capture(legal, depth - 1, stack);
            } else {
                let undo = self.make(legal);
                count += self.perft(depth - 1, stack);
                self.unmake(legal, &undo);
            }
        }
        stack.truncate(first);
        count
    }

    #[cold]
    fn perft_after_falls(&self, depth: u32, stack: &mut Vec<Move>) -> u64 {
        if !self.board().is_multiplayer() {
            return 0;
        }
        let mut settled = self.clone();
        if settled.settle(drop).is_some() { 0 } else { settled.perft(depth, stack) }
    }

    #[cold]
    fn perft_after_king_capture(&self, legal: Move, depth: u32, stack: &mut Vec<Move>) -> u64 {
        let mut after = self.clone();
        if after.make_and_take_king(legal, drop).is_some() { 0 } else { after.perft(depth, stack) }
    }
}
