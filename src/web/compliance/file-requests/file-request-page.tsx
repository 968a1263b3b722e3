import { Anchor, Button, FileButton, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import * as calls from '../../../contract/compliance/file-requests/file-requests.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import { formatPhone } from '../../../contract/platform/fields.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useInstallation, useMay } from '../../lib/session.ts';
import { Card, Facts } from '../../ui/card.tsx';
import { TextLink } from '../../ui/links.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { DecisionForm, MatchLine } from './decision-form.tsx';
import { FileRequestTags } from './file-requests-page.tsx';
import { t } from './text.ts';

const AS_TYPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

type Props = { request: calls.RequestFile };

function ClaimCard({ request }: Props): ReactNode {
  const { dateStyle } = useInstallation();
  const { name, birthDate, ssn, address, emailAddress, phoneNumber, language, text, profileId } =
    request;
  const mayView = useMay()('Profiles.View');
  const profile = mayView && profileId && (
    <TextLink to="/profiles/$profileId" params={{ profileId }}>
      {t('profile.open')}
    </TextLink>
  );
  return (
    <Card title={t('claim')}>
      <Facts
        facts={[
          [t('name'), name],
          [t('birthDate'), birthDate && formatDate(birthDate, dateStyle)],
          [common('ssn'), ssn],
          [t('address'), address],
          [t('email'), emailAddress],
          [t('phone'), phoneNumber && formatPhone(phoneNumber)],
          [t('language'), t(`language.${language}`)],
          [t('profile'), profile || undefined],
          [
            t('text'),
            text ? (
              <Text key="text" style={AS_TYPED}>
                {text}
              </Text>
            ) : undefined,
          ],
        ]}
      />
    </Card>
  );
}

function PapersCard({ request: { id, papers, isVerified } }: Props): ReactNode {
  const download = useApiMutation(calls.downloadRequestPaper, { onSuccess: saveFile });
  const upload = useApiMutation(calls.addRequestPaper, { success: common('toast.uploaded') });
  return (
    <Card title={t('papers')}>
      <Stack gap="sm" align="flex-start">
        {papers.length === 0 && <Text c="dimmed">{t('papers.none')}</Text>}
        {papers.map(({ id: paperId, fileName }) => (
          <Anchor
            key={paperId}
            component="button"
            ta="left"
            style={AS_TYPED}
            onClick={() => download.mutate({ params: { id, paperId } })}
          >
            {fileName}
          </Anchor>
        ))}
        <Notice messages={upload.error ? messagesOf(upload.error) : []} />
        {isVerified === null && (
          <FileButton
            onChange={(file) => file && upload.mutate({ params: { id }, body: {}, file })}
          >
            {(props) => (
              <Button {...props} size="xs" variant="default" loading={upload.isPending}>
                {t('papers.add')}
              </Button>
            )}
          </FileButton>
        )}
      </Stack>
    </Card>
  );
}

function AnswerCard({ request, answer }: Props & { answer: calls.AnswerState }): ReactNode {
  const { id, answeredAt, address, note, explanation, profiles, records, disputeIds } = request;
  const date = formatDate(answeredAt ?? '', useInstallation().dateStyle);
  const print = useApiMutation(calls.printRequestAnswer, { onSuccess: saveFile });
  const mark = useApiMutation(calls.markAnswerPosted, { success: common('toast.updated') });
  const isToPost = answer === 'ToPost';
  const covered = (
    <Stack gap="xs">
      {profiles.map((match) => (
        <MatchLine key={match.id} match={match} />
      ))}
      {records.map((match) => (
        <MatchLine key={match.id} match={match} isHistorical />
      ))}
    </Stack>
  );
  const disputes = (
    <Group gap="sm">
      {disputeIds.map((disputeId) => (
        <TextLink key={disputeId} to="/operations/disputes/$disputeId" params={{ disputeId }}>
          {t('dispute', { id: disputeId })}
        </TextLink>
      ))}
    </Group>
  );
  return (
    <Card
      title={t('answer')}
      description={
        isToPost && !address
          ? t('answer.noAddress')
          : t(`answer.${answer}`, { date, address: address ?? '' })
      }
    >
      <Stack>
        <Facts
          facts={[
            [t('note'), note],
            [t('explanation'), explanation ?? undefined],
            [t('covers'), profiles.length + records.length > 0 ? covered : undefined],
            [t('disputes'), disputeIds.length > 0 ? disputes : undefined],
          ]}
        />
        <Group gap="xs">
          <Button
            variant={isToPost ? 'filled' : 'default'}
            loading={print.isPending}
            onClick={() => print.mutate({ params: { id } })}
          >
            {t('answer.download')}
          </Button>
          {isToPost && (
            <Button
              variant="default"
              loading={mark.isPending}
              onClick={() => mark.mutate({ params: { id } })}
            >
              {t('answer.posted')}
            </Button>
          )}
        </Group>
      </Stack>
    </Card>
  );
}

export function FileRequestPage({ id }: { id: number }): ReactNode {
  const { dateStyle } = useInstallation();
  const query = useQuery(apiQuery(calls.getFileRequest, { params: { id } }));
  const shown = query.data;
  const title = `${t('number')} ${id}`;
  return (
    <Page
      width="medium"
      title={title}
      description={shown && `${shown.name} · ${t(`kind.${shown.kind}`)}`}
      badges={shown && <FileRequestTags request={shown} />}
      crumbs={[
        { label: common('operations') },
        { label: t('title'), link: linkOptions({ to: '/operations/file-requests' }) },
        { label: title },
      ]}
    >
      <Loaded query={query} skeleton={[220, 420]}>
        {(request) => (
          <Columns
            aside={
              <>
                <Card title={t('clock')}>
                  <Facts
                    facts={[
                      [t('origin'), t(`origin.${request.origin}`)],
                      [t('received'), formatDate(request.receivedOn, dateStyle)],
                      [t('due'), formatDate(request.dueOn, dateStyle)],
                    ]}
                  />
                </Card>
                {!request.profileId && <PapersCard request={request} />}
              </>
            }
          >
            <ClaimCard request={request} />
            {request.answer ? (
              <AnswerCard request={request} answer={request.answer} />
            ) : (
              <DecisionForm request={request} />
            )}
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
