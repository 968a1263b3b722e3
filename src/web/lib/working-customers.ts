import { useLocalStorage } from '@mantine/hooks';
import type { CustomerSummary } from '../../contract/customers.ts';
import { useCustomers, useMe } from './session.ts';

const NONE: number[] = [];

export interface WorkingCustomers {
  /** What the user ticked. */
  readonly chosenIds: number[];
  /** For a call's customer filter: empty when all or none are ticked, which both mean all. */
  readonly ids: number[];
  readonly customers: CustomerSummary[];
  readonly choose: (ids: number[]) => void;
}

/** The customers to which the user has narrowed their work. Kept in this browser, across tabs. */
export function useWorkingCustomers(): WorkingCustomers {
  const reachable = useCustomers();
  const [stored, choose] = useLocalStorage({
    key: `working-customers-${useMe().id}`,
    defaultValue: NONE,
    getInitialValueInEffect: false,
  });
  const chosen = reachable.filter(({ id }) => Array.isArray(stored) && stored.includes(id));
  const chosenIds = chosen.map(({ id }) => id);
  const isAll = chosen.length === 0 || chosen.length === reachable.length;
  return {
    chosenIds,
    ids: isAll ? NONE : chosenIds,
    customers: isAll ? reachable : chosen,
    choose,
  };
}
