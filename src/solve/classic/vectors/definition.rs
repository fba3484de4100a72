//! What the vector types have in common.

/// Implements the binary operators from expressions in the two operands.
macro_rules! operators {
    ($vector:ident, $a:ident, $b:ident, $($operator:ident $method:ident $result:expr),+) => {
        $(impl $operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        })+

        impl Not for $vector {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }
    };
}
