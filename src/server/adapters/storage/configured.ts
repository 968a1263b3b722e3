import { join } from 'node:path';
import type { Settings } from '../../platform/settings.ts';
import { createFolderStorage } from './folder.ts';
import { createS3Storage } from './s3.ts';
import type { Storage } from './storage.ts';

export function configuredStorage(settings: Settings): Storage {
  const { S3_URL: url, S3_REGION: region } = settings;
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = settings;
  return url && accessKeyId && secretAccessKey
    ? createS3Storage({ url, region, accessKeyId, secretAccessKey })
    : createFolderStorage(join(settings.DATA_DIR, 'files'));
}
