/** The driver sends only an Int8Array as bytes. A Buffer would silently go as a list, nine times the size. */
export function asStoredBytes(view: ArrayBufferView): Int8Array {
  return new Int8Array(view.buffer, view.byteOffset, view.byteLength);
}
