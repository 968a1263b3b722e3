import { Button, Checkbox, Group, Input, Radio, Stack, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  decideFileRequest,
  type Identifier,
  type Match,
  type RequestFile,
} from '../../../contract/compliance/file-requests/file-requests.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useInstallation } from '../../lib/session.ts';
import { ItemLine } from '../../screening/report/item-line.tsx';
import { Card } from '../../ui/card.tsx';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { TextLink } from '../../ui/links.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { Notice } from '../../ui/states.tsx';
import { Tag } from '../../ui/badges.tsx';
import { t } from './text.ts';

const fieldsOf = (identifiers: readonly Identifier[]): { fields: string } => ({
  fields: identifiers.map((one) => t(`field.${one}`)).join(', '),
});

export function MatchLine({
  match,
  isHistorical,
}: {
  match: Match;
  isHistorical?: boolean;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const { id, name, customerName, reference, day, agreesOn, differsOn, isSame } = match;
  const what = isHistorical
    ? t('match.historical')
    : t('match.profile', { reference: reference ?? '' });
  const when = day ? formatDate(day, dateStyle) : !isHistorical && t('match.notOrdered');
  return (
    <span>
      <Text span display="block" fw={500}>
        {isHistorical ? (
          <TextLink
            underline="always"
            target="_blank"
            to="/admin/historical/$itemId"
            params={{ itemId: id }}
          >
            {name}
          </TextLink>
        ) : (
          <ProfileLink underline="always" target="_blank" profileId={id}>
            {name}
          </ProfileLink>
        )}{' '}
        · {customerName}
      </Text>
      <Text span display="block" c="dimmed">
        {[
          what,
          when,
          t('match.agrees', fieldsOf(agreesOn)),
          differsOn.length > 0 && t('match.differs', fieldsOf(differsOn)),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      {!isSame && <Tag tone="orange">{t('match.doubtful')}</Tag>}
    </span>
  );
}

const certainOf = (matches: readonly Match[]): number[] =>
  matches.filter(({ isSame }) => isSame).map(({ id }) => id);

function toggled<T>(all: readonly T[], one: T): T[] {
  return all.includes(one) ? all.filter((other) => other !== one) : [...all, one];
}

export function DecisionForm({ request }: { request: RequestFile }): ReactNode {
  const { id, kind, canEmail, emailAddress, address } = request;
  const isFile = kind === 'File';
  const profiles = request.profiles.filter(({ items }) => isFile || items.length > 0);
  const records = isFile ? request.records : [];
  const { form, onSubmit, isSaving, problems, hasUnsavedChanges } = useApiForm(decideFileRequest, {
    draft: `file request ${id}`,
    initialValues: {
      outcome: '',
      note: '',
      explanation: '',
      profileIds: isFile ? certainOf(profiles) : [],
      recordIds: certainOf(records),
      itemKeys: [] as string[],
      channel: (canEmail ? 'Email' : address && 'Post') ?? undefined,
    },
    validate: ({ outcome }): FieldErrors => (outcome ? {} : { outcome: [t('outcome.needed')] }),
    toRequest: ({ outcome, channel, itemKeys, ...values }) => ({
      params: { id },
      body: {
        ...values,
        isVerified: outcome === 'verified',
        channel: channel as 'Email' | 'Post' | undefined,
        itemKeys: itemKeys.filter((key) =>
          profiles.some(
            (one) =>
              values.profileIds.includes(one.id) && one.items.some((item) => item.key === key),
          ),
        ),
      },
    }),
    success: common('toast.updated'),
  });
  const { outcome, profileIds, recordIds, itemKeys } = form.values;
  const scope = isFile ? 'File' : 'other';
  return (
    <Card title={t('decide')} description={t('decide.help')}>
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          <Input.Wrapper
            labelElement="div"
            label={t(`matches.${scope}`)}
            description={t(`matches.${scope}.help`)}
          >
            <Stack gap="sm" my="xs">
              {profiles.length + records.length === 0 && (
                <Text>{t(isFile ? 'matches.none' : 'matches.noReport')}</Text>
              )}
              {profiles.map((match) => (
                <Stack key={match.id} gap="sm">
                  <Checkbox
                    label={<MatchLine match={match} />}
                    checked={profileIds.includes(match.id)}
                    onChange={() => form.setFieldValue('profileIds', toggled(profileIds, match.id))}
                  />
                  {match.items
                    .filter(
                      ({ isChangeable }) =>
                        profileIds.includes(match.id) && (kind === 'Dispute' || isChangeable),
                    )
                    .map((item) => (
                      <Checkbox
                        key={item.key}
                        ml="xl"
                        label={<ItemLine item={item} />}
                        checked={itemKeys.includes(item.key)}
                        onChange={() => form.setFieldValue('itemKeys', toggled(itemKeys, item.key))}
                      />
                    ))}
                </Stack>
              ))}
              {records.map((match) => (
                <Checkbox
                  key={match.id}
                  label={<MatchLine match={match} isHistorical />}
                  checked={recordIds.includes(match.id)}
                  onChange={() => form.setFieldValue('recordIds', toggled(recordIds, match.id))}
                />
              ))}
            </Stack>
          </Input.Wrapper>
          <Radio.Group label={t('outcome')} required {...form.getInputProps('outcome')}>
            <Stack gap="sm" my="xs">
              <Radio value="verified" label={t('outcome.verified')} />
              <Radio value="refused" label={t('outcome.refused')} />
            </Stack>
          </Radio.Group>
          <Textarea
            required
            rows={2}
            label={t('note')}
            description={t('note.help')}
            {...form.getInputProps('note')}
          />
          <Textarea
            rows={2}
            required={!isFile && outcome === 'verified' && profileIds.length === 0}
            label={t('explanation')}
            description={t('explanation.help')}
            {...form.getInputProps('explanation')}
          />
          <Radio.Group label={t('channel')} {...form.getInputProps('channel')}>
            <Stack gap="sm" my="xs" style={{ overflowWrap: 'anywhere' }}>
              {canEmail && (
                <Radio value="Email" label={t('channel.Email', { to: emailAddress ?? '' })} />
              )}
              {address && <Radio value="Post" label={t('channel.Post', { to: address })} />}
            </Stack>
          </Radio.Group>
          <Notice messages={problems} />
          <Group justify="flex-end">
            <Button type="submit" loading={isSaving}>
              {t('submit')}
            </Button>
          </Group>
        </Stack>
        <UnsavedChangesWarning when={hasUnsavedChanges} />
      </form>
    </Card>
  );
}
