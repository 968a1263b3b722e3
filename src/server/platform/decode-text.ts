import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { decodeBuffer, DecodeStream } from 'encoding-sniffer';

const PIECE_BYTES = 256 * 1024;

const encodingOf = (bytes: Uint8Array): { userEncoding: string } => ({
  userEncoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252',
});

/** A file's text: by its byte order mark, or else as UTF-8 or as what Windows calls "ANSI". */
export const decodeText = (bytes: Uint8Array): string =>
  decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encodingOf(bytes));

/** The same text in pieces, for a file that is too large to hold as one string. */
export function decodeInPieces(bytes: Uint8Array): Readable {
  const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) =>
    bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES),
  );
  return Readable.from(pieces).pipe(new DecodeStream(encodingOf(bytes)));
}
