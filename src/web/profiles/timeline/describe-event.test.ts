import { expect, test } from 'vitest';
import { describeEvent } from './describe-event.ts';

test.for([
  ['profile.created', [], [], 'Created the profile'],
  ['profile.edited', ['ssn', 'phoneNumber'], [], 'Changed the SSN and phone number'],
  ['profile.moved', [], ['{{what}} $t(title) <b>'], 'Moved the profile to {{what}} $t(title) <b>'],
  ['order.added', [], [], 'Added an order'],
  [
    'order.disclosed-to-vendor',
    ['ssn'],
    ['SSN trace'],
    "A supplier read the subject's details for SSN trace",
  ],
  ['consent.paper-form-received', [], [], 'Consent paper form received'],
  ['order.disputed', [], ['SSN trace'], 'Order disputed: SSN trace'],
] as [string, string[], string[], string][])(
  '%s reads well',
  ([action, fields, subjects, text]) => {
    expect(describeEvent({ action, fields, subjects })).toBe(text);
  },
);
