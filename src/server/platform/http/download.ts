import type { FastifyReply } from 'fastify';
import type { Download } from './route.ts';

export interface EncodedFile {
  readonly fileName: string;
  readonly contentType: string;
  readonly content: string;
}

/** File names can hold users' text; this keeps them out of trouble in headers and on any disk. */
export const safeFileName = (name: string): string =>
  name.replaceAll(/[\p{C}<>:"/\\|?*]/gu, '_').replace(/^[.\s]+/, '_');

export const encodeFile = ({ fileName, contentType, bytes }: Download): EncodedFile => ({
  fileName: safeFileName(fileName),
  contentType,
  content: bytes.toString('base64'),
});

/** Always as an attachment in a sandbox, so that a file can never run as a page. */
export function sendBytes(reply: FastifyReply, file: EncodedFile): FastifyReply {
  const plain = file.fileName.replaceAll(/[^ -~]|%/g, '_');
  const encoded = encodeURIComponent(file.fileName).replaceAll(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return reply
    .type(file.contentType)
    .header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`)
    .header('content-security-policy', "default-src 'none'; sandbox")
    .send(Buffer.from(file.content, 'base64'));
}
