import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  ContactAttempt,
  listOrderNotes,
  type listWorkNotes,
  type OrderNote,
} from '../../../contract/orders/orders/order-notes.ts';
import { type DateStyle, formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Loaded } from '../../ui/states.tsx';
import { noteText } from './note-text.ts';

function describeContact(
  { method, party, result, nextOn }: ContactAttempt,
  style: DateStyle,
): string {
  const attempt = noteText('contact', {
    method: noteText(`method.${method}`),
    party: noteText(`party.${party}`).toLowerCase(),
    result: noteText(`result.${result}`),
  });
  return nextOn ? `${attempt} ${noteText('nextOn', { when: formatDate(nextOn, style) })}` : attempt;
}

function Note({ note, dateStyle }: { note: OrderNote; dateStyle: DateStyle }): ReactNode {
  const { kind, text, delayReason, expectedOn, contact, author, createdAt } = note;
  const delay =
    delayReason &&
    expectedOn &&
    noteText('delay', {
      reason: noteText(`reason.${delayReason}`),
      when: formatDate(expectedOn, dateStyle),
    });
  return (
    <div>
      <Text fw={500}>{noteText(note.isFromApplicant ? 'fromApplicant' : `kind.${kind}`)}</Text>
      <Text style={{ whiteSpace: 'pre-line' }}>
        {contact ? describeContact(contact, dateStyle) : (delay ?? text)}
      </Text>
      <Text size="xs" c="dimmed">
        {[author, formatDateTime(createdAt, dateStyle)].filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}

export function OrderNotes({
  orderId,
  dateStyle,
  list = listOrderNotes,
}: {
  orderId: number;
  dateStyle: DateStyle;
  list?: typeof listOrderNotes | typeof listWorkNotes;
}): ReactNode {
  const notes = useQuery(apiQuery(list, { params: { id: orderId } }));
  return (
    <Loaded query={notes} skeleton={[60]}>
      {({ items }) => (
        <Stack>
          {items.map((note) => (
            <Note key={note.id} note={note} dateStyle={dateStyle} />
          ))}
          {items.length === 0 && <Text c="dimmed">{noteText('none')}</Text>}
        </Stack>
      )}
    </Loaded>
  );
}
