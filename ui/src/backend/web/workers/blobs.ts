interface Held {
  name: string;
  parts: Blob[];
}

/** The user's files by number, for crates/web/src/files.rs. */
export class Blobs {
  private readonly held: Held[] = [];

  hold(name: string, blob: Blob): number {
    return this.held.push({ name, parts: [blob] }) - 1;
  }

  /** All that has been written to a file, which is then let go. */
  take(file: number): Blob {
    return new Blob(this.held[file]?.parts.splice(0));
  }

  name(file: number): string {
    return this.held[file]?.name ?? "";
  }

  size(file: number): number {
    return this.held[file]?.parts[0]?.size ?? 0;
  }

  read(file: number, offset: number, into: Uint8Array): number {
    const piece = this.held[file]?.parts[0]?.slice(offset, offset + into.length);
    const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece ?? new Blob()));
    into.set(bytes);
    return bytes.length;
  }

  append(file: number, bytes: Uint8Array<ArrayBuffer>) {
    this.held[file]?.parts.push(new Blob([bytes]));
  }
}
