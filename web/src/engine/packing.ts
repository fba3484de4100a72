// Bytes as text that a <script> can hold: six bytes to seven characters, where base64 would take eight.

const BYTES = 6;
const CHARACTERS = 7;
/** The least whose seventh power passes 256 to the sixth. */
const RADIX = 116;
const HALF = 2 ** 24;
/** HTML would change or act on a zero, a line end and "<", and editors on a tab, an escape or an end of file. */
const AVOIDED = "\0\t\n\v\f\r\x1a\x1b<";
const ALPHABET = Array.from({ length: 128 }, (_, code) => code)
  .filter((code) => !AVOIDED.includes(String.fromCharCode(code)))
  .slice(0, RADIX);

/** The last character tells how many bytes only fill the last group. */
export function packed(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / BYTES);
  const codes = new Uint8Array(groups * CHARACTERS);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let place = 0; place < BYTES; place++) value = value * 256 + (bytes[group * BYTES + place] ?? 0);
    for (let place = CHARACTERS - 1; place >= 0; place--) {
      codes[group * CHARACTERS + place] = ALPHABET[value % RADIX] ?? 0;
      value = Math.floor(value / RADIX);
    }
  }
  return new TextDecoder().decode(codes) + String(groups * BYTES - bytes.length);
}

export function unpacked(text: string): Uint8Array<ArrayBuffer> {
  const digits = new Uint8Array(128);
  ALPHABET.forEach((code, digit) => (digits[code] = digit));
  const groups = Math.floor(text.length / CHARACTERS);
  const bytes = new Uint8Array(groups * BYTES);
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let place = 0; place < CHARACTERS; place++) {
      value = value * RADIX + (digits[text.charCodeAt(group * CHARACTERS + place)] ?? 0);
    }
    // Shifts take 32 bits, so each half is taken apart by itself.
    const high = Math.floor(value / HALF);
    const low = value - high * HALF;
    for (let place = 0; place < BYTES / 2; place++) {
      bytes[group * BYTES + place] = high >> (16 - 8 * place);
      bytes[group * BYTES + BYTES / 2 + place] = low >> (16 - 8 * place);
    }
  }
  return bytes.subarray(0, bytes.length - Number(text.at(-1)));
}
