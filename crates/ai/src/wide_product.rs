/// The high and the low half of a 128-bit product.
#[inline(always)]
pub fn wide_product(a: u64, b: u64) -> (u64, u64) {
    if cfg!(target_family = "wasm") {
        (high_half(a, b), a.wrapping_mul(b))
    } else {
        let product = u128::from(a) * u128::from(b);
        ((product >> 64) as u64, product as u64)
    }
}

/// WebAssembly has no such multiplication, and would call a slow library function.
#[inline(always)]
fn high_half(a: u64, b: u64) -> u64 {
    let halves = |number: u64| (number >> 32, u64::from(number as u32));
    let ((a_high, a_low), (b_high, b_low)) = (halves(a), halves(b));
    let (carry, middle) = halves(a_high * b_low + ((a_low * b_low) >> 32));
    a_high * b_high + carry + ((a_low * b_high + middle) >> 32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_processor_gets_the_same_product() {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = std::iter::repeat_with(|| (rng.u64(..), rng.u64(..))).take(1000);
        for (a, b) in random.chain([(u64::MAX, u64::MAX), (u64::MAX, 1), (0, 7)]) {
            assert_eq!(high_half(a, b), wide_product(a, b).0);
        }
    }
}
