import { useEffect } from 'react';

/** For each form on an order's page that goes when the order leaves its holder, whether it holds changes. */
const forms = new Set<() => boolean>();

export function useTypedResult(hasUnsavedChanges: () => boolean): void {
  useEffect(() => {
    forms.add(hasUnsavedChanges);
    return () => void forms.delete(hasUnsavedChanges);
  }, [hasUnsavedChanges]);
}

export const hasTypedResult = (): boolean => [...forms].some((isChanged) => isChanged());
