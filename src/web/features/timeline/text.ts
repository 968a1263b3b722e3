import { defineText } from '../../lib/text.ts';

/** A sentence for each audit action. `what` is the event's fields or subjects, or `.none` stands in. */
const ACTIONS = {
  'profile.created': 'Created the profile',
  'profile.viewed': 'Viewed the profile',
  'profile.edited': 'Changed the {{what}}',
  'profile.edited.none': 'Edited the profile',
  'profile.transmitted': 'Certified and transmitted the profile',
  'profile.completed': 'The report was completed',
  'profile.reopened': 'Reopened the profile',
  'profile.reopening-abandoned': 'Abandoned the reopening',
  'profile.archived': 'Archived the profile',
  'profile.unarchived': 'Unarchived the profile',
  'profile.cancelled': 'Cancelled the profile',
  'profile.stored': 'The profile was stored',
  'profile.copied': 'Made a copy of the profile',
  'profile.moved': 'Moved the profile to {{what}}',
  'profile.moved.none': 'Took the profile out of its folder',
  'profile.highlighted': 'Highlighted the profile',
  'profile.unhighlighted': 'Removed the highlight',
  'profile.subscribed': 'Subscribed to notifications',
  'profile.unsubscribed': 'Unsubscribed from notifications',
  'profile.printed': 'Downloaded the report',
  'profile.emailed': 'Emailed the report',
  'profiles.exported': 'Exported a list with this profile',
  'shared-report.opened': 'An emailed report was opened',
  'identifiers.revealed': 'Saw the full {{what}}',
  'ssn.searched': 'Found the profile by its SSN',
  'eligibility.set': 'Set the eligibility to {{what}}',
  'eligibility.set.none': 'Set the eligibility',
  'eligibility.cleared': 'Cleared the eligibility',
  'services.added': 'Added {{what}}',
  'services.added.none': 'Added services',
  'service.removed': 'Removed {{what}}',
  'service.removed.none': 'Removed a service',
  'order.added': 'Added an order for {{what}}',
  'order.added.none': 'Added an order',
  'order.deleted': 'Deleted an order',
  'order.taken': 'Started work on {{what}}',
  'order.put-back': 'Put {{what}} back in the queue',
  'order.viewed': 'Opened the order for {{what}}',
  'order.completed': '{{what}} was completed',
  'result.viewed': 'Read the result of {{what}}',
  'comment.added': 'Added a comment',
  'comment.edited': 'Edited a comment',
  'comment.deleted': 'Deleted a comment',
  'document.uploaded': 'Uploaded a document',
  'document.described': "Changed a document's description",
  'document.downloaded': 'Opened a document',
  'document.deleted': 'Deleted a document',
};

const FIELDS = {
  'field.ssn': 'SSN',
  'field.birthDate': 'date of birth',
  'field.nationalId': 'national ID',
  'field.emailAddress': 'email address',
  'field.federalTaxId': 'federal tax ID',
  'field.cageCode': 'CAGE code',
  'field.dbas': 'trading names',
  'field.primaryName': 'name',
  'field.jobPosition': 'position',
  'field.folderId': 'folder',
  'field.highlighted': 'highlight',
};

const en = {
  title: 'Timeline',
  includeViews: 'Show views',
  firmOnly: 'Firm only',
  more: 'Show earlier events',
  ...ACTIONS,
  ...FIELDS,
};

export const t = defineText('timeline', { en });

export const hasText = (key: string): key is keyof typeof en => Object.hasOwn(en, key);
