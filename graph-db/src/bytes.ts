/** The driver sends only an Int8Array as bytes. A Buffer would silently go as a list, nine times the size. */
export function asStoredBytes(view: ArrayBufferView): Int8Array {
  return new Int8Array(view.buffer, view.byteOffset, view.byteLength);
}

export function asFloats({ buffer, byteOffset, length }: Int8Array): Float32Array {
  return new Float32Array(buffer, byteOffset, length / Float32Array.BYTES_PER_ELEMENT);
}
