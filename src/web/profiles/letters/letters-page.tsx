import { Button, Code, Group, Text } from '@mantine/core';
import { IconMailCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getEvidenceKey } from '../../../contract/compliance/evidence/evidence.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import * as calls from '../../../contract/profiles/letters/letters.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useInstallation, useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { letterText } from './letter-text.ts';
import { OfficialTextsCard } from './official-texts-card.tsx';
import { TemplateCards } from './template-cards.tsx';
import { t } from './text.ts';

function LetterRow({ letter }: { letter: calls.LetterToPost }): ReactNode {
  const { id, profileId, name, customerName, topic, recipient, createdAt } = letter;
  const print = useApiMutation(calls.printLetter, { onSuccess: saveFile });
  const mark = useApiMutation(calls.markLetterPosted, { success: common('toast.updated') });
  const since = t('waitingSince', { date: formatDate(createdAt, useInstallation().dateStyle) });
  return (
    <CardRow>
      <Group justify="space-between" w="100%">
        <div>
          <ProfileLink fw={500} profileId={profileId}>
            {name}
          </ProfileLink>
          <Text c="dimmed">{recipient || t('noAddress')}</Text>
          <Text size="xs" c="dimmed">
            {[letterText(`topic.${topic}`), customerName, since].join(' · ')}
          </Text>
        </div>
        <Group gap="xs">
          <Button
            size="xs"
            variant="default"
            loading={print.isPending}
            onClick={() => print.mutate({ params: { id } })}
          >
            {letterText('download')}
          </Button>
          <Button
            size="xs"
            variant="default"
            loading={mark.isPending}
            onClick={() => mark.mutate({ params: { id } })}
          >
            {t('posted')}
          </Button>
        </Group>
      </Group>
    </CardRow>
  );
}

function ToPostCard(): ReactNode {
  const theirs = { 'Filter.CustomerIds': useWorkingCustomers().ids };
  const query = useQuery(apiQuery(calls.listLettersToPost, { query: theirs }));
  return (
    <Card isFlush title={t('toPost')} description={t('toPost.help')}>
      <Loaded query={query} skeleton={[120]}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={IconMailCheck} title={t('empty.title')} text={t('empty.text')} />
          ) : (
            items.map((letter) => <LetterRow key={letter.id} letter={letter} />)
          )
        }
      </Loaded>
    </Card>
  );
}

export function LettersPage(): ReactNode {
  const may = useMay();
  const key = useQuery(apiQuery(getEvidenceKey, {})).data;
  const aside = (
    <Card title={t('key')}>
      <Text c="dimmed" mb="sm">
        {t('key.help')}
      </Text>
      <Code display="block" p="sm" style={{ overflowWrap: 'anywhere' }}>
        {key?.fingerprint}
      </Code>
    </Card>
  );
  return (
    <Page
      width="medium"
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
    >
      <Columns aside={aside}>
        {may(calls.listLettersToPost.access) && <ToPostCard />}
        <OfficialTextsCard />
        {may(calls.listLetterTemplates.access) && <TemplateCards />}
      </Columns>
    </Page>
  );
}
