/** Cuts a client's byte stream into whole Postgres messages, which PGlite must be fed one at a time. */
export class MessageSplitter {
  private pending: Buffer = Buffer.alloc(0);
  /** The first message of a connection has no type byte before its length. */
  private typeBytes = 0;

  *push(bytes: Uint8Array): Generator<Uint8Array> {
    this.pending = Buffer.concat([this.pending, bytes]);
    while (this.pending.length >= this.typeBytes + 4) {
      const length = this.typeBytes + this.pending.readInt32BE(this.typeBytes);
      if (this.pending.length < length) return;
      const message = this.pending.subarray(0, length);
      this.pending = this.pending.subarray(length);
      this.typeBytes = 1;
      yield message;
    }
  }
}
