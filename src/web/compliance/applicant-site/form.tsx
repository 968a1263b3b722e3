import {
  createContext,
  type ReactNode,
  type SyntheticEvent,
  use,
  useEffect,
  useRef,
  useState,
} from 'react';
import { LINK_EXPIRED } from '../../../contract/compliance/applicant-site/visit.ts';
import { Failure } from './api.ts';
import { useSite } from './context.ts';
import { problemIn } from './server-words.ts';

const OUTDATED = new Set(['InvitationClosed', 'WordingChanged', 'Unfinished', 'LinkClosed']);

const Errors = createContext<Partial<Record<string, string>>>({});

export const useFieldError = (name: string): string | undefined => use(Errors)[name];

interface Action {
  readonly run: (work: () => unknown) => void;
  readonly isBusy: boolean;
  readonly problem: string | null;
  readonly errors: Partial<Record<string, string>>;
}

/** Runs one call at a time, and words its failure in the reader's language. */
export function useAction(): Action {
  const { t, language, refresh } = useSite();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function attempt(work: () => unknown): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      const failed = error instanceof Failure ? error : new Failure({ status: 500 });
      setFailure(failed);
      if (OUTDATED.has(failed.code)) refresh();
    }
    setBusy(false);
  }

  const worded = (message: string): string => problemIn(language, message);
  const errors = Object.entries(failure?.errors ?? {}).map(
    ([path, [message = '']]) => [path, worded(message)] as const,
  );
  function problemOf({ status, code, message }: Failure): string {
    // The screen stays, so that what was typed can still be copied.
    if (code === LINK_EXPIRED) return t('error.link', { address: `${location.host}/apply` });
    if (status === 429) return t('error.tooMany');
    if (status === 0 || status >= 500) return t('error.offline');
    return errors[0]?.[1] ?? worded(message);
  }
  return {
    run: (work) => void (isBusy || attempt(work)),
    isBusy,
    problem: failure ? problemOf(failure) : null,
    errors: Object.fromEntries(errors),
  };
}

export function Problem({ text }: { text: string | null }): ReactNode {
  return (
    text && (
      <p className="problem" role="alert">
        {text}
      </p>
    )
  );
}

interface FormProps {
  readonly submit: string;
  readonly onSubmit: () => unknown;
  readonly isDestructive?: boolean;
  readonly children?: ReactNode;
}

/** A field shows the error whose path is its name. Any other refusal shows above the button. */
export function Form({ submit, onSubmit, isDestructive, children }: FormProps): ReactNode {
  const { run, isBusy, problem, errors } = useAction();
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!isBusy) element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [isBusy]);
  function send(event: SyntheticEvent): void {
    event.preventDefault();
    run(onSubmit);
  }
  return (
    <form ref={element} className="stack" noValidate onSubmit={send}>
      <Errors value={errors}>{children}</Errors>
      <Problem text={problem} />
      <button className={isDestructive ? 'button danger' : 'button primary'} aria-busy={isBusy}>
        {submit}
      </button>
    </form>
  );
}

interface ButtonProps {
  readonly look?: 'button' | 'button primary' | 'link';
  readonly onClick: () => unknown;
  readonly children: ReactNode;
}

/** If `onClick` gives a promise, the button waits for it and shows its failure. */
export function Button({ look = 'button', onClick, children }: ButtonProps): ReactNode {
  const { run, isBusy, problem } = useAction();
  return (
    <>
      <button type="button" className={look} aria-busy={isBusy} onClick={() => run(onClick)}>
        {children}
      </button>
      <Problem text={problem} />
    </>
  );
}
