use sha2::{Digest, Sha256};

/// Unguessable bytes, drawn from the seed that the driver gives.
pub struct Chance {
    seed: [u8; 32],
    drawn: u64,
}

impl Chance {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, drawn: 0 }
    }

    pub fn bytes(&mut self) -> [u8; 32] {
        self.drawn += 1;
        Sha256::new()
            .chain_update(self.seed)
            .chain_update(self.drawn.to_le_bytes())
            .finalize()
            .into()
    }

    pub fn number(&mut self) -> u64 {
        let bytes = self.bytes();
        u64::from_le_bytes(std::array::from_fn(|index| bytes[index]))
    }
}
