//! A vector of sixteen bytes, called lanes, that are all worked on at once. It uses SIMD
//! instructions in WebAssembly and plain loops elsewhere; the plain version documents each method.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod platform {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct U8x16(v128);

    impl U8x16 {
        pub fn new(bytes: [u8; 16]) -> Self {
            let all = u128::from_le_bytes(bytes);
            Self::from_halves([all as u64, (all >> 64) as u64])
        }

        pub fn from_halves([low, high]: [u64; 2]) -> Self {
            Self(u64x2(low, high))
        }

        pub fn halves_without(self, bits: u64) -> u32 {
            u64x2_bitmask(u64x2_eq(v128_and(self.0, u64x2_splat(bits)), u64x2_splat(0))).into()
        }

        pub fn halves(self) -> [u64; 2] {
            [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
        }

        pub fn swizzle(self, indices: Self) -> Self {
            Self(u8x16_swizzle(self.0, indices.0))
        }

        pub fn masked(self, mask: u8) -> Self {
            Self(v128_and(self.0, u8x16_splat(mask)))
        }

        pub fn xor(self, other: Self) -> Self {
            Self(v128_xor(self.0, other.0))
        }

        pub fn add_modulo(self, other: Self, modulus: u8) -> Self {
            let sum = u8x16_add(self.0, other.0);
            Self(u8x16_min(sum, u8x16_sub(sum, u8x16_splat(modulus))))
        }

        pub fn bitmask(self, bit: u32) -> usize {
            u8x16_bitmask(u16x8_shl(self.0, 7 - bit)).into()
        }
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod platform {
    use std::array::from_fn;

    #[derive(Clone, Copy)]
    pub struct U8x16([u8; 16]);

    impl U8x16 {
        pub fn new(bytes: [u8; 16]) -> Self {
            Self(bytes)
        }

        /// The inverse of [`Self::halves`].
        pub fn from_halves([low, high]: [u64; 2]) -> Self {
            Self((u128::from(high) << 64 | u128::from(low)).to_le_bytes())
        }

        /// One bit for each of [`Self::halves`], set if that half has none of these bits.
        pub fn halves_without(self, bits: u64) -> u32 {
            let [low, high] = self.halves();
            u32::from(low & bits == 0) + 2 * u32::from(high & bits == 0)
        }

        /// Lanes 0 to 7 and 8 to 15, with the first lane in the lowest byte.
        pub fn halves(self) -> [u64; 2] {
            let all = u128::from_le_bytes(self.0);
            [all as u64, (all >> 64) as u64]
        }

        /// Lane `i` of the result is lane `indices[i]` of `self`. Every index must be below 16.
        pub fn swizzle(self, indices: Self) -> Self {
            Self(from_fn(|lane| self.0[usize::from(indices.0[lane] % 16)]))
        }

        pub fn masked(self, mask: u8) -> Self {
            Self(from_fn(|lane| self.0[lane] & mask))
        }

        pub fn xor(self, other: Self) -> Self {
            Self(from_fn(|lane| self.0[lane] ^ other.0[lane]))
        }

        /// Adds lane by lane, modulo `modulus`. Each sum must be under twice `modulus`.
        pub fn add_modulo(self, other: Self, modulus: u8) -> Self {
            Self(from_fn(|lane| {
                let sum = self.0[lane].wrapping_add(other.0[lane]);
                // If the sum is below `modulus`, the difference wraps round and is the larger.
                sum.min(sum.wrapping_sub(modulus))
            }))
        }

        /// Gathers bit number `bit` of every lane into one number, with the first lane's bit
        /// lowest.
        pub fn bitmask(self, bit: u32) -> usize {
            const LOW_BITS: u64 = 0x0101_0101_0101_0101;
            const GATHER_IN_TOP_BYTE: u64 = 0x0102_0408_1020_4080;
            let gather =
                |half: u64| (half >> bit & LOW_BITS).wrapping_mul(GATHER_IN_TOP_BYTE) >> 56;
            let [low, high] = self.halves();
            (gather(low) | gather(high) << 8) as usize
        }
    }
}

pub use platform::U8x16;

impl PartialEq for U8x16 {
    fn eq(&self, other: &Self) -> bool {
        self.halves() == other.halves()
    }
}
