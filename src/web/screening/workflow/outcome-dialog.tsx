import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Tag } from '../../ui/badges.tsx';
import { Dialog } from '../../ui/dialogs.tsx';
import { TextLink } from '../../ui/links.tsx';
import { ProfileLine, ProfileLines } from '../../ui/profile-lines.tsx';
import type { BulkAction, Outcome } from './dialog-props.ts';
import { t } from './text.ts';

interface OutcomeDialogProps {
  readonly action: BulkAction;
  readonly outcomes: readonly Outcome[];
  readonly onClose: () => void;
}

/** What failed comes first, since that is what the user has still to deal with. */
export function OutcomeDialog({ action, outcomes, onClose }: OutcomeDialogProps): ReactNode {
  const done = outcomes.filter(({ succeeded }) => succeeded).length;
  const ordered = outcomes.toSorted(
    (one, other) => Number(one.succeeded) - Number(other.succeeded),
  );
  return (
    <Dialog
      title={t('outcome.title', { action: t(action), done, total: outcomes.length })}
      onClose={onClose}
    >
      <ProfileLines>
        {ordered.map(({ id, name, succeeded, reasons, copyId }) => (
          <ProfileLine key={id} name={name} openId={succeeded ? undefined : id} notes={reasons}>
            {copyId && (
              <TextLink to="/profiles/$profileId" params={{ profileId: copyId }}>
                {t('outcome.openCopy')}
              </TextLink>
            )}
            <Tag tone={succeeded ? 'green' : 'red'}>
              {t(succeeded ? 'outcome.done' : 'outcome.failed')}
            </Tag>
          </ProfileLine>
        ))}
      </ProfileLines>
      <Group justify="flex-end" mt="md">
        <Button onClick={onClose}>{t('outcome.close')}</Button>
      </Group>
    </Dialog>
  );
}
