//! Writes numbers as short decimals. A page has tens of thousands of them, and formatting them as floats would take
//! most of the time that it takes to write.

/// Rounds to the nearest integer. `f32::round` is a call to the C library on most x86-64 builds.
#[inline]
pub(super) fn nearest(number: f32) -> i32 {
    (number + 0.5f32.copysign(number)) as i32
}

/// Appends `number` divided by ten to the power `PLACES`, with no zeros at the end of its fraction.
#[inline]
pub(super) fn push_decimal<const PLACES: u32>(out: &mut Vec<u8>, number: i32) {
    if number < 0 {
        out.push(b'-');
    }
    let mut unit = 10u32.pow(PLACES);
    let (whole, mut fraction) = (number.unsigned_abs() / unit, number.unsigned_abs() % unit);
    push_integer(out, whole);
    if fraction > 0 {
        out.push(b'.');
    }
    for _ in 0..PLACES {
        if fraction == 0 {
            break;
        }
        unit /= 10;
        out.push(b'0' + (fraction / unit) as u8);
        fraction %= unit;
    }
}

#[inline]
pub(super) fn push_integer(out: &mut Vec<u8>, number: impl itoa::Integer) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousandths_are_written_as_a_float_would_be() {
        for number in (-12_000..12_000).chain([595_276, 1_000_000]) {
            let mut text = Vec::new();
            super::push_decimal::<3>(&mut text, number);
            assert_eq!(text, (f64::from(number) / 1000.0).to_string().as_bytes());
        }
    }
}
