import { IconCircleCheck, IconCircleOff, IconFileCheck, IconSearch } from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { sendCode } from '../../../contract/compliance/applicant-site/results.ts';
import { openVisit } from '../../../contract/compliance/applicant-site/visit.ts';
import { call, hasSession } from './api.ts';
import { type Sending, SessionCode, trySending, WithSession } from './code.tsx';
import { useSite, type VisitProps } from './context.ts';
import { DrugTestCards } from './drug-tests.tsx';
import { Button } from './form.tsx';
import { goBack, useStep } from './history.ts';
import { ResultsScreen } from './results.tsx';
import { Card, Screen } from './screen.tsx';
import { STANDING_KINDS, StandingCard, StandingRequest } from './standing-consent.tsx';

const STAGE_WORDS = {
  Signed: IconCircleCheck,
  InProgress: IconSearch,
  Complete: IconFileCheck,
  Stopped: IconCircleOff,
} as const;

const REFRESH_MS = 10_000;

/** A new stage starts the screens afresh, so an answer is dropped once the applicant has moved on. */
function useProgress({ visit: { stage }, onVisit }: VisitProps): void {
  useEffect(() => {
    if (stage === 'Complete') return undefined;
    let isShown = true;
    const timer = setInterval(() => {
      if (document.hidden) return;
      // After a failure, what is on screen stands until the next try.
      void call(openVisit, {}).then(
        (latest) => isShown && onVisit(latest),
        () => undefined,
      );
    }, REFRESH_MS);
    return () => {
      isShown = false;
      clearInterval(timer);
    };
  }, [stage, onVisit]);
}

function Timeline(props: VisitProps): ReactNode {
  useProgress(props);
  const { stage, searches, expectedOn, isLate } = props.visit;
  const { t, date } = useSite();
  const reached = { Signed: 1, InProgress: 1, Complete: 3 }[stage as string] ?? 0;
  const running = stage === 'InProgress' ? t('timeline.count', searches) : t('timeline.waiting');
  const expected =
    expectedOn && t(isLate ? 'timeline.late' : 'timeline.expected', { date: date(expectedOn) });
  const steps = [
    [t('timeline.request'), null],
    [t('timeline.searches'), stage === 'Complete' ? null : running],
    [t('timeline.report'), expected],
  ] as const;
  return (
    <ol className="card timeline">
      {steps.map(([title, text], place) => (
        <li key={title} data-done={place < reached} aria-current={place === reached && 'step'}>
          <strong>{title}</strong>
          {text}
        </li>
      ))}
    </ol>
  );
}

/** Progress for anyone with the link, and the way to the results. */
export function Home({ visit, onVisit }: VisitProps): ReactNode {
  const { t, language } = useSite();
  const view = useStep<Sending | 'Results'>('home');
  const putOff = useStep<boolean>('monitoring');
  const asked = STANDING_KINDS.find((kind) => visit[kind]?.status === 'Asked');
  const request = asked && visit[asked]?.wording?.[language];
  const stage = visit.stage as keyof typeof STAGE_WORDS;
  const needsSpecimen = visit.drugTests.some((test) => test.stage !== 'AtLaboratory');
  async function open(): Promise<void> {
    view.go(
      hasSession() ? 'Results' : await trySending(() => call(sendCode, { body: { language } })),
    );
  }
  if (view.value === 'Results')
    return (
      <WithSession visit={visit}>
        <ResultsScreen visit={visit} onVisit={onVisit} onLeave={view.leave} />
      </WithSession>
    );
  if (view.value)
    return (
      <SessionCode
        visit={visit}
        title={t('code')}
        initial={view.value}
        onBack={goBack}
        onPassed={() => view.replace('Results')}
      />
    );
  if (asked && request && !putOff.value)
    return (
      <StandingRequest
        key={asked}
        kind={asked}
        wording={request}
        onVisit={onVisit}
        onLater={() => putOff.go(true)}
      />
    );
  return (
    <Screen
      icon={STAGE_WORDS[stage]}
      title={t(`home.${stage}`)}
      lead={t(needsSpecimen ? 'drugTest.lead' : `home.${stage}.lead`)}
    >
      <DrugTestCards visit={visit} />
      {stage !== 'Stopped' && <Timeline visit={visit} onVisit={onVisit} />}
      {STANDING_KINDS.map((kind) => (
        <StandingCard
          key={kind}
          kind={kind}
          visit={visit}
          onVisit={onVisit}
          onRead={putOff.leave}
        />
      ))}
      {visit.emailHint && (
        <Card title={t('home.private')}>
          <p className="quiet">
            {!hasSession() && t('home.private.lead')} {visit.canWithdraw && t('home.private.more')}
          </p>
          <Button look={stage === 'Complete' ? 'button primary' : 'button'} onClick={open}>
            {t(hasSession() ? 'home.open' : 'code.send')}
          </Button>
        </Card>
      )}
    </Screen>
  );
}
