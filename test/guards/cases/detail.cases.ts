import * as comments from '../../../src/contract/comments.ts';
import * as documents from '../../../src/contract/documents.ts';
import { getProfileConfig, updateProfileConfig } from '../../../src/contract/profiles/config.ts';
import type { Customer } from '../../../src/server/features/customers/index.ts';
import type { Given } from '../../support/given.ts';
import { hidden } from './case.ts';

const ofProfile = async (given: Given, customer: Customer) => ({
  params: { id: (await given.profile(customer)).id },
});

async function ofComment(given: Given, customer: Customer) {
  const body = { profileId: (await given.profile(customer)).id, note: 'Hello' };
  const { id } = await (await given.admin(customer)).call(comments.addComment, { body });
  return { params: { id } };
}

const newUpload = async (given: Given, customer: Customer) => ({
  ...(await ofProfile(given, customer)),
  body: { description: 'Notes' },
  file: new File(['Hello'], 'notes.txt'),
});

async function ofDocument(given: Given, customer: Customer) {
  const admin = await given.admin(customer);
  const { id } = await admin.call(documents.uploadDocument, await newUpload(given, customer));
  return { params: { id } };
}

export const cases = [
  hidden(getProfileConfig, async (_, { id }) => ({ query: { customerId: id } })),
  hidden(updateProfileConfig, async (_, { id }) => ({
    body: { customerId: id, requiredFields: ['ssn' as const], hiddenFields: [] },
  })),

  hidden(comments.listComments, async (given, customer) => ({
    query: { profileId: (await given.profile(customer)).id },
  })),
  hidden(comments.addComment, async (given, customer) => ({
    body: { profileId: (await given.profile(customer)).id, note: 'Hello' },
  })),
  hidden(comments.editComment, async (given, customer) => ({
    ...(await ofComment(given, customer)),
    body: { note: 'Changed' },
  })),
  hidden(comments.deleteComment, ofComment),

  hidden(documents.listDocuments, ofProfile),
  hidden(documents.uploadDocument, newUpload),
  hidden(documents.getDocument, ofDocument),
  hidden(documents.downloadDocument, ofDocument),
  hidden(documents.deleteDocument, ofDocument),
  hidden(documents.describeDocument, async (given, customer) => ({
    ...(await ofDocument(given, customer)),
    body: { description: 'Changed' },
  })),
];
