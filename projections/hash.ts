/** 52 bits of two quick hashes of a short text, so that it can be kept in an array of numbers. `salt` is any whole number. */
export function hashOf(text: string, salt = 0): number {
  let low = Math.imul(salt | 0, 0x85ebca6b) ^ 0x811c9dc5;
  let high = (Math.imul((salt + salt / 2 ** 32) | 0, 0xc2b2ae35) + text.length) | 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
