/** The API packs long arrays as little-endian bytes in base64. */
function unpack(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

export function unpackFloat32(base64: string): Float32Array {
  return new Float32Array(unpack(base64));
}

export function unpackInt32(base64: string): Int32Array {
  return new Int32Array(unpack(base64));
}
