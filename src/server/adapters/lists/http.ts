import * as z from 'zod';
import { PublishedListId } from '../../../contract/catalog/services/catalog.ts';
import {
  MAX_LIST_BYTES,
  OFAC_FILES,
} from '../../../contract/screening/watchlist-data/watchlists.ts';
import { VERSION } from '../../platform/paths.ts';
import type { Settings } from '../../platform/settings.ts';
import type { ListFile, Publication, Publisher } from './publisher.ts';

const TIME_LIMIT_SECONDS = 75;

type Address = readonly [name: string, url: string];

const SamFiles = z.object({
  _embedded: z.object({ customS3ObjectSummaryList: z.array(z.object({ key: z.string() })) }),
});

class Unavailable extends Error {}

async function download(
  name: string,
  url: string,
  signal: AbortSignal,
): Promise<ListFile & { modified: number }> {
  const headers = { 'user-agent': `screening-portal/${VERSION}` };
  const response = await fetch(url, { headers, signal });
  if (response.status !== 200)
    throw new Unavailable(`The publisher answered ${response.status} for ${name}.`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_LIST_BYTES)
      throw new Unavailable(`${name} is larger than ${MAX_LIST_BYTES / 2 ** 20} MB.`);
    chunks.push(chunk);
  }
  const modified = Date.parse(response.headers.get('last-modified') ?? '');
  return { name, bytes: Buffer.concat(chunks), modified };
}

function failureOf(error: unknown): string {
  if (error instanceof Unavailable) return error.message;
  return error instanceof Error && error.name === 'TimeoutError'
    ? `The download took more than ${TIME_LIMIT_SECONDS} seconds.`
    : 'The publisher could not be reached, or broke off the download.';
}

/** SAM's file has a new name each day, and the newest comes first in its list of files. */
async function samAddress(service: string, signal: AbortSignal): Promise<Address> {
  const query = `domain=Exclusions/Public%20V2&privacy=Public&random=${Date.now()}`;
  const { bytes } = await download('its list of files', `${service}/listfiles?${query}`, signal);
  const listed = SamFiles.safeParse(
    await new Response(new Uint8Array(bytes)).json().catch(() => null),
  ).data;
  const { key } =
    listed?.['_embedded'].customS3ObjectSummaryList.find((file) => /\.zip$/i.test(file.key)) ?? {};
  if (!key) throw new Unavailable("The publisher's list of files names no zip.");
  const path = key.split('/').map(encodeURIComponent).join('/');
  return ['exclusions.zip', `${service}/download/${path}`];
}

async function addressesOf(
  list: PublishedListId,
  settings: Settings,
  signal: AbortSignal,
): Promise<Address[]> {
  if (list === 'sam') return [await samAddress(settings.SAM_URL, signal)];
  if (list === 'leie') return [['UPDATED.csv', settings.LEIE_URL]];
  if (list === 'csl') return [['consolidated.csv', settings.CSL_URL]];
  if (list === 'un') return [['consolidated.xml', settings.UN_URL]];
  return OFAC_FILES[list].map((name) => [name, `${settings.OFAC_URL}/${name}`]);
}

export function configuredPublisher(settings: Settings): Publisher | null {
  if (!settings.FETCH_WATCHLISTS) return null;
  return {
    async fetch(list): Promise<Publication> {
      const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
      try {
        const addresses = await addressesOf(list, settings, signal);
        const files = await Promise.all(
          addresses.map(([name, url]) => download(name, url, signal)),
        );
        const modified = Math.max(...files.map((file) => file.modified || 0));
        const publishedOn = modified ? new Date(modified).toISOString().slice(0, 10) : null;
        return { files, publishedOn };
      } catch (error) {
        return { failure: failureOf(error) };
      }
    },
  };
}
