import * as z from 'zod';
import { CREDENTIALING_PATH } from '../../accounts/customers/credentialing.ts';
import { DOCUMENT_LIMITS } from '../../orders/documents/documents.ts';
import { endpoint } from '../../platform/endpoint.ts';
import { Id, IdParams } from '../../platform/fields.ts';

const access = 'Operations.Configure';

export const DOCUMENTS_FOR_A_CHECK = 10;

export const attachCredentialDocument = endpoint({
  method: 'POST',
  path: `${CREDENTIALING_PATH}/checks/{checkId}/documents`,
  summary: 'Attach a document to a check. It cannot be deleted',
  access,
  params: IdParams.extend({ checkId: Id }),
  upload: { maxBytes: DOCUMENT_LIMITS.bytes },
  body: z.object({}),
  response: z.object({ id: Id }),
});

export const downloadCredentialDocument = endpoint({
  method: 'GET',
  path: `${CREDENTIALING_PATH}/documents/{documentId}`,
  summary: 'A document of a credentialing file',
  access,
  params: IdParams.extend({ documentId: Id }),
  download: true,
});

export const printCredentialingFile = endpoint({
  method: 'GET',
  path: `${CREDENTIALING_PATH}/print`,
  summary: 'The credentialing file as a PDF, or as a zip with its documents',
  access,
  params: IdParams,
  query: z.object({
    through: Id.optional().meta({
      description: 'The id of an approval or a review, for the file as it then stood',
    }),
    withDocuments: z.boolean().default(false),
  }),
  download: true,
});
