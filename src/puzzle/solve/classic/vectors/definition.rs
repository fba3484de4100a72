//! Holds the macro that defines a vector type from a processor's own instructions.

/// Defines a [`Vector`](crate::puzzle::solve::classic::lane_words::Vector) from an expression for each operation.
/// `load` and `store` get a pointer to as many words as the vector has.
macro_rules! vector {
    (
        $visibility:vis $name:ident($register:ty; $width:literal),
        and: $and:expr, or: $or:expr, xor: $xor:expr, add: $add:expr, sub: $sub:expr, splat: $splat:expr,
        load: $load:expr, store: $store:expr,
        |$value:ident, $bits:ident, $then:ident| {
            left: $left:expr, right: $right:expr, zero_lanes: $zero_lanes:expr, if_zero: $if_zero:expr,
        }
    ) => {
        #[derive(Clone, Copy)]
        $visibility struct $name($register);

        operator!($name, BitAnd, bitand, $and);
        operator!($name, BitOr, bitor, $or);
        operator!($name, BitXor, bitxor, $xor);
        operator!($name, Add, add, $add);
        operator!($name, Sub, sub, $sub);

        impl std::ops::Not for $name {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }

        impl Vector for $name {
            const WIDTH: usize = $width;

            #[inline(always)]
            fn splat(word: u32) -> Self {
                Self(intrinsic!($splat(word as _)))
            }

            #[inline(always)]
            fn load(words: &LaneWords, first_lane: usize) -> Self {
                let first = words.0[first_lane..first_lane + $width].as_ptr();
                Self(intrinsic!($load(first.cast())))
            }

            #[inline(always)]
            fn store(self, words: &mut LaneWords, first_lane: usize) {
                let first = words.0[first_lane..first_lane + $width].as_mut_ptr();
                intrinsic!($store(first.cast(), self.0))
            }

            #[inline(always)]
            fn left(self, $bits: u32) -> Self {
                let $value = self.0;
                Self(intrinsic!($left))
            }

            #[inline(always)]
            fn right(self, $bits: u32) -> Self {
                let $value = self.0;
                Self(intrinsic!($right))
            }

            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                let $value = self.0;
                intrinsic!($zero_lanes)
            }

            #[inline(always)]
            fn if_zero(self, then: Self) -> Self {
                let $value = self.0;
                let $then = then.0;
                Self(intrinsic!($if_zero))
            }
        }
    };
}

macro_rules! operator {
    ($name:ident, $operator:ident, $method:ident, $instruction:expr) => {
        impl std::ops::$operator for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(intrinsic!($instruction(self.0, other.0)))
            }
        }
    };
}

macro_rules! intrinsic {
    ($call:expr) => {{
        #[allow(unused_unsafe, reason = "some processors' instructions are safe to call")]
        // SAFETY: a type is used only where the processor has its instructions (see `mod.rs`), and the
        // only pointers passed come from slices of the vector's exact width.
        unsafe {
            $call
        }
    }};
}
