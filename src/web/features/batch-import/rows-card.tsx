import { Button, SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { DateStyle } from '../../../contract/dates.ts';
import type { CheckedRow } from '../../../contract/profiles/import.ts';
import { Card } from '../../ui/card.tsx';
import { hasErrors } from './batch.ts';
import { PreviewGrid } from './preview-grid.tsx';
import { t } from './text.ts';
import type { Corrections } from './use-corrections.ts';

const VIEWS = ['all', 'errors', 'warnings'] as const;
type View = (typeof VIEWS)[number];

const BELONGS: Record<View, (row: CheckedRow) => boolean> = {
  all: () => true,
  errors: hasErrors,
  warnings: ({ warnings }) => warnings.length > 0,
};

function tallyOf(rows: readonly CheckedRow[]): string {
  const faulty = rows.filter(hasErrors).length;
  const ready = rows.length - faulty;
  if (ready === 0 && faulty > 0) return t('review.noneReady');
  const good = t('review.ready', { count: ready });
  return faulty === 0 ? good : `${good} ${t('review.errors', { count: faulty })}`;
}

export function RowsCard({
  corrections,
  dateStyle,
}: {
  corrections: Corrections;
  dateStyle: DateStyle;
}): ReactNode {
  const { rows, removedCount, correct, remove, restore } = corrections;
  // A row stays in the view once it is mended, so that the grid never moves under the cursor.
  const viewOf = (view: View): { view: View; members: Set<number> } => ({
    view,
    members: new Set(rows.filter(BELONGS[view]).map(({ row }) => row)),
  });
  const [{ view, members }, setView] = useState(() =>
    viewOf(rows.some(hasErrors) ? 'errors' : 'all'),
  );
  const shown = rows.filter((row) => members.has(row.row) || BELONGS[view](row));
  if (shown.some(({ row }) => !members.has(row))) {
    setView({ view, members: new Set(shown.map(({ row }) => row)) });
  }

  return (
    <Card
      isFlush
      title={t('grid.label')}
      description={<output aria-busy={corrections.isChecking}>{tallyOf(rows)}</output>}
      actions={
        <>
          {removedCount > 0 && (
            <Button variant="subtle" size="xs" onClick={restore}>
              {t('review.restore', { count: removedCount })}
            </Button>
          )}
          <SegmentedControl
            aria-label={t('show.label')}
            size="xs"
            styles={{ label: { paddingInline: 10 } }}
            value={view}
            onChange={(next) => setView(viewOf(next))}
            data={VIEWS.map((value) => ({
              value,
              label: t(`show.${value}`, { count: rows.filter(BELONGS[value]).length }),
            }))}
          />
        </>
      }
    >
      <PreviewGrid
        key={view}
        rows={shown}
        dateStyle={dateStyle}
        correct={correct}
        remove={remove}
      />
    </Card>
  );
}
