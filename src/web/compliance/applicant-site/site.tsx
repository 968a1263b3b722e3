import { IconShieldCheck, IconWorld } from '@tabler/icons-react';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { type Brand, getInstallation } from '../../../contract/accounts/firm/installation.ts';
import {
  LINK_EXPIRED,
  openVisit,
  type Visit,
} from '../../../contract/compliance/applicant-site/visit.ts';
import type { Language } from '../../../contract/compliance/consent/invitations.ts';
import {
  type Opening,
  openStandingLink,
} from '../../../contract/compliance/standing-links/public-calls.ts';
import { answerToken, call, Failure, hasLink, standingToken } from './api.ts';
import { SiteContext, useSite } from './context.ts';
import { Button } from './form.tsx';
import { AnswerScreen } from './answer.tsx';
import { useFreshHistory } from './history.ts';
import { NoLink } from './no-link.tsx';
import { Screen } from './screen.tsx';
import { Stages } from './stages.tsx';
import { StandingLinkScreens } from './standing-link.tsx';

type Loaded = { brand: Brand; isDemo: boolean; visit?: Visit; opening?: Opening };

async function load(): Promise<Loaded> {
  const token = standingToken();
  try {
    if (token) return await call(openStandingLink, { body: { token } });
    const visit = hasLink() ? await call(openVisit, {}) : undefined;
    if (visit) return { ...visit, visit };
  } catch (error) {
    if (!(error instanceof Failure) || error.code !== LINK_EXPIRED) throw error;
  }
  return call(getInstallation, {});
}

function Layout({
  loaded,
  onLanguage,
  children,
}: {
  loaded?: Loaded;
  onLanguage: (language: Language) => void;
  children: ReactNode;
}): ReactNode {
  const { t, language } = useSite();
  const other = language === 'en' ? 'es' : 'en';
  const { name, logo, supportEmail, supportPhone, supportHours } = loaded?.brand ?? {};
  return (
    <>
      <header>
        {loaded?.isDemo && <p className="demo">{t('demo')}</p>}
        <div className="bar">
          <span className="brand">
            {logo ? <img src={logo} alt="" /> : <IconShieldCheck className="mark" aria-hidden />}
            {name}
          </span>
          <button type="button" className="link" lang={other} onClick={() => onLanguage(other)}>
            <IconWorld size={18} aria-hidden />
            {other === 'es' ? 'Español' : 'English'}
          </button>
        </div>
      </header>
      <main>{children}</main>
      {(supportEmail ?? supportPhone) && (
        <footer>
          <p>{t('help')}</p>
          <p className="contacts">
            {supportEmail && <a href={`mailto:${supportEmail}`}>{supportEmail}</a>}
            {supportPhone && <a href={`tel:${supportPhone}`}>{supportPhone}</a>}
          </p>
          <p>{supportHours}</p>
        </footer>
      )}
    </>
  );
}

function Unreachable(): ReactNode {
  const { t, refresh } = useSite();
  return (
    <Screen title={t('error.title')} lead={t('error.offline')}>
      <Button look="button primary" onClick={refresh}>
        {t('retry')}
      </Button>
    </Screen>
  );
}

function languageFor(visit?: Visit): Language {
  const chosen = sessionStorage.getItem('language');
  if (chosen === 'en' || chosen === 'es') return chosen;
  return navigator.language.startsWith('es') ? 'es' : (visit?.language ?? 'en');
}

export function Site(): ReactNode {
  const [loaded, setLoaded] = useState<Loaded>();
  const [hasFailed, setFailed] = useState(false);
  const [chosen, setChosen] = useState<Language>();
  const { brand, visit, opening } = loaded ?? {};
  const language = chosen ?? languageFor(visit);
  const stage = loaded && (visit?.stage ?? 'NoLink');
  useFreshHistory(stage);
  const refresh = useCallback(() => void load().then(setLoaded, () => setFailed(true)), []);
  useEffect(refresh, [refresh]);
  useEffect(() => {
    document.documentElement.lang = language;
    if (brand) document.documentElement.style.setProperty('--brand', brand.color);
  }, [language, brand]);
  const state = useMemo(() => {
    const names = {
      firm: brand?.name ?? '',
      customer: (visit ?? opening)?.customerName ?? '',
      name: visit?.name ?? '',
    };
    return { language, stage: stage ?? '', names, refresh };
  }, [language, stage, brand, visit, opening, refresh]);

  function choose(wanted: Language): void {
    sessionStorage.setItem('language', wanted);
    setChosen(wanted);
  }
  function content(): ReactNode {
    if (visit)
      return (
        <Stages
          key={visit.stage}
          visit={visit}
          onVisit={(next) => setLoaded({ ...next, visit: next })}
        />
      );
    const standing = standingToken();
    if (loaded && standing !== undefined)
      return <StandingLinkScreens token={standing} opening={opening} />;
    const token = answerToken();
    if (loaded) return token ? <AnswerScreen token={token} /> : <NoLink />;
    return hasFailed ? <Unreachable /> : <div className="skeleton" aria-busy />;
  }
  return (
    <SiteContext value={state}>
      <Layout loaded={loaded} onLanguage={choose}>
        {content()}
      </Layout>
    </SiteContext>
  );
}
