// Bytes as base64, for links and for the file of work.

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const pieceSize = 8192; // A call takes only so many arguments.
  let binary = "";
  for (let at = 0; at < bytes.length; at += pieceSize) binary += String.fromCharCode(...bytes.subarray(at, at + pieceSize));
  return btoa(binary);
}

/** @param {string} base64 */
export const fromBase64 = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
