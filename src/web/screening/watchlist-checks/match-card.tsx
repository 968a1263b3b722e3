import { Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { formatDate } from '../../../contract/platform/dates.ts';
import { findState } from '../../../contract/platform/states.ts';
import type { ListReview } from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { getWorkOrderIdentifiers } from '../../../contract/screening/work-queue/work-queue.ts';
import { call } from '../../lib/api.ts';
import { common } from '../../lib/common-text.ts';
import { useInstallation } from '../../lib/session.ts';
import { useIdentifierFacts } from '../../profiles/profiles/identifier-facts.tsx';
import { Tag } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { t } from './text.ts';
import classes from '../work-queue/sides.module.css';

/** Null shows as "Not given"; undefined is a detail that this side cannot have. */
type Row = readonly [label: string, subject: ReactNode, listed: ReactNode];

interface MatchProps {
  readonly subject: ListReview['subject'];
  readonly match: ListReview['matches'][number];
}

const lines = (texts: readonly string[]): string | null => texts.join('\n') || null;

const stateName = (code: string): string => findState(code)?.name ?? code;

const signed = (points: number): string =>
  points === 0 ? '0' : `${points > 0 ? '+' : '−'}${Math.abs(points).toFixed(2)}`;

const shown = (value: ReactNode): ReactNode =>
  value === null ? (
    <Text span c="dimmed">
      {common('notGiven')}
    </Text>
  ) : (
    value
  );

function useRows({ subject, match }: MatchProps): Row[] {
  const { dateStyle } = useInstallation();
  const [birthDate, ssn] = useIdentifierFacts(subject, dateStyle, (field) =>
    call(getWorkOrderIdentifiers, { params: { id: subject.orderId }, query: { fields: [field] } }),
  );
  const listedNames = match.names.map(({ text: name, type }) => ({
    isMatched: name === match.listedName,
    text: type === 'primary' ? name : t(`type.${type}`, { name }),
  }));
  const born = match.birthDates.map((date) =>
    /^\d{4}-\d\d-\d\d$/.test(date) ? formatDate(date, dateStyle) : date,
  );
  const listedSsns = match.remarks.match(/\*{3}-\*\*-\d{4}/g) ?? [];
  const ifGiven = (label: string, ours: ReactNode, theirs: string | null): Row[] =>
    theirs ? [[label, ours, theirs]] : [];
  const day = (date: string | null): string | null => date && formatDate(date, dateStyle);
  const personal: Row[] = [
    [common('birthDate'), birthDate?.[1], lines(born)],
    [common('ssn'), ssn?.[1], lines(listedSsns)],
  ];
  return [
    [
      t('name'),
      <b key="subject">{match.subjectName}</b>,
      <b key="listed">{listedNames.find(({ isMatched }) => isMatched)?.text}</b>,
    ],
    [
      common('otherNames'),
      lines(subject.names.filter((name) => name !== match.subjectName)),
      lines(listedNames.filter(({ isMatched }) => !isMatched).map(({ text }) => text)),
    ],
    ...(subject.isBusiness ? [] : personal),
    ...ifGiven(
      t('state'),
      lines(subject.states.map(stateName)),
      match.state && stateName(match.state),
    ),
    ...ifGiven(t('identifiers'), undefined, lines(match.identifiers)),
    [common('address'), subject.addresses.join('\n\n') || null, lines(match.addresses)],
    ...ifGiven(t('programs'), undefined, match.programs.join(', ')),
    ...ifGiven(t('listedOn'), undefined, day(match.listedOn)),
    ...ifGiven(t('endsOn'), undefined, day(match.endsOn)),
    [t('remarks'), undefined, match.remarks || null],
  ];
}

/** The subject beside one entry, why it scored as it did, and then the reviewer's question. */
export function MatchCard({ children, ...props }: MatchProps & { children: ReactNode }): ReactNode {
  const { entryId, score, reasons, listNames, state } = props.match;
  const title = t('entry', { id: entryId });
  return (
    <Card
      isFlush
      title={title}
      description={listNames.join(' · ')}
      actions={
        <>
          {props.subject.states.includes(state ?? '') && <Tag tone="orange">{t('state.same')}</Tag>}
          <Tag tone="slate">{t('score', { score: score.toFixed(2) })}</Tag>
        </>
      }
    >
      <table className={classes.sides} aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{t('detail')}</th>
            <th scope="col">{t('subject')}</th>
            <th scope="col">{t('onList')}</th>
          </tr>
        </thead>
        <tbody>
          {useRows(props).map(([label, ours, theirs]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{shown(ours)}</td>
              <td>{shown(theirs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <CardRow>
        <Text fw={500}>{t('reasons')}</Text>
        <dl className={classes.reasons}>
          {reasons.map(({ text, points }, place) => (
            // oxlint-disable-next-line react/no-array-index-key -- two reasons can read the same
            <Fragment key={place}>
              <dt>{signed(points)}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
        </dl>
      </CardRow>
      <CardRow>{children}</CardRow>
    </Card>
  );
}
