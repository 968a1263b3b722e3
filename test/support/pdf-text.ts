import { extractText } from 'unpdf';

/** A PDF's text, by an independent reader, with all white space folded to single spaces. */
export async function pdfText(file: { content: string } | Buffer): Promise<string> {
  const bytes = Buffer.isBuffer(file) ? file : Buffer.from(file.content, 'base64');
  const { text } = await extractText(new Uint8Array(bytes), { mergePages: true });
  return text.replaceAll(/\s+/g, ' ');
}
