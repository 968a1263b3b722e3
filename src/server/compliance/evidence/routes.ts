import { createPublicKey, type KeyObject } from 'node:crypto';
import {
  downloadEvidence,
  getEvidenceKey,
} from '../../../contract/compliance/evidence/evidence.ts';
import { readFile } from '../../orders/documents/index.ts';
import type { Environment } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { handleInSteps, type Route } from '../../platform/http/route.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import type { Block } from '../../platform/rendering/document.ts';
import { renderPdf } from '../../platform/rendering/render.ts';
import { requireProfile } from '../../profiles/profiles/index.ts';
import { fingerprintOf, sealBundle, sha256, signingKeyOf } from './bundle.ts';
import { collectEvidence, type Exhibit, MAX_DOCUMENT_BYTES } from './collect.ts';

const BUNDLES: Limit = { name: 'evidence bundles', max: 30, minutes: 60 };

const keyOf = async ({ keys }: Environment): Promise<KeyObject> =>
  signingKeyOf(await keys.secret('evidence'));

async function bytesOf(
  environment: Environment,
  cipher: Cipher,
  { content }: Exhibit,
): Promise<Buffer> {
  if (Buffer.isBuffer(content)) return content;
  if ('storageKey' in content) return readFile(environment, cipher, content.storageKey);
  return (await renderPdf(content, 'exhibit')).bytes;
}

/** The signed index vouches for each such document, so that a copy can be shown to be the one on file. */
async function leftOutBlocks(
  environment: Environment,
  cipher: Cipher,
  leftOut: readonly Exhibit[],
): Promise<Block[]> {
  if (leftOut.length === 0) return [];
  const blocks: Block[] = [
    { kind: 'heading', level: 1, text: 'Documents that are not in this bundle' },
    {
      kind: 'paragraph',
      text: `A bundle holds ${MAX_DOCUMENT_BYTES / 1024 / 1024} MB of documents. Download these from the profile, and check each by its SHA-256.`,
    },
  ];
  for (const one of leftOut) {
    const note = sha256(await bytesOf(environment, cipher, one));
    blocks.push({ kind: 'paragraph', lead: `${one.description}  `, text: one.name, note });
  }
  return blocks;
}

const contentsBlocks = (exhibits: readonly Exhibit[], fingerprint: string): Block[] => [
  { kind: 'heading', level: 1, text: 'Files' },
  {
    kind: 'table',
    columns: [{ title: 'Holds', isWide: true }, { title: 'File' }],
    rows: exhibits.map(({ name, description }) => [description, name]),
  },
  { kind: 'heading', level: 1, text: 'Checking this bundle' },
  {
    kind: 'paragraph',
    text: 'The command "screening-portal verify FILE" checks every byte without a network, and prints the fingerprint of the key that signed it. Confirm that fingerprint with the firm:',
  },
  { kind: 'paragraph', text: fingerprint, isSmall: true },
];

export const routes: Route[] = [
  handleInSteps(getEvidenceKey, async (caller) => ({
    fingerprint: fingerprintOf(createPublicKey(await keyOf(caller))),
  })),

  handleInSteps(downloadEvidence, async (caller, { params }) => {
    await spend(caller, BUNDLES, String(caller.actor.id));
    const { profileNumber, createdAt, cipher, exhibits, index } = await caller.transaction(
      async (ctx) => {
        const profile = await requireProfile(ctx.db, params.id);
        await ctx.audit('evidence.downloaded', { profile });
        return { ...profile, ...(await collectEvidence(ctx, profile)), createdAt: ctx.now };
      },
    );
    const key = await keyOf(caller);
    const held = exhibits.filter(({ isLeftOut }) => !isLeftOut);
    const leftOut = exhibits.filter(({ isLeftOut }) => isLeftOut);
    const blocks = [
      ...index.blocks,
      ...(await leftOutBlocks(caller, cipher, leftOut)),
      ...contentsBlocks(held, fingerprintOf(createPublicKey(key))),
    ];
    const files: Record<string, Buffer> = {
      'index.pdf': (await renderPdf({ ...index, blocks }, 'index')).bytes,
    };
    for (const exhibit of held) files[exhibit.name] = await bytesOf(caller, cipher, exhibit);
    return {
      fileName: `evidence-${profileNumber}.zip`,
      contentType: 'application/zip',
      bytes: sealBundle(key, { firm: index.brand.name, profileNumber, createdAt }, files),
    };
  }),
];
