import { Text, Tooltip } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import type { MarginRow } from '../../../contract/activity/margins/margins.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { Card } from '../../ui/card.tsx';
import classes from './margin-chart.module.css';
import { t } from './text.ts';

const PARTS = ['margin', 'cost', 'fees'] as const;
const MOST_BARS = 14;

const lengthOf = (row: MarginRow): number => Math.max(row.revenue, row.cost + row.fees);

/** Each row's revenue as a bar, split into what is kept and what is paid out. The table has the same figures. */
export function MarginChart({ rows }: { rows: readonly MarginRow[] }): ReactNode {
  const shown = rows.filter((row) => lengthOf(row) > 0).slice(0, MOST_BARS);
  if (shown.length === 0) return null;
  const longest = Math.max(...shown.map(lengthOf));
  const legend = PARTS.map((part) => (
    <Text key={part} size="xs" c="dimmed">
      <span className={classes.swatch} data-part={part} />
      {t(part)}
    </Text>
  ));
  return (
    <Card title={t('chart')} actions={legend}>
      <div className={classes.chart} aria-hidden>
        {shown.map((row) => (
          <Fragment key={row.id}>
            <span className={classes.name}>{row.name}</span>
            <Tooltip
              label={PARTS.map((part) => `${t(part)} ${formatMoney(row[part])}`).join(' · ')}
            >
              <div
                className={classes.bar}
                style={{ width: `max(2px, ${(100 * lengthOf(row)) / longest}%)` }}
              >
                {PARTS.filter((part) => row[part] > 0).map((part) => (
                  <div key={part} data-part={part} style={{ flex: row[part] / lengthOf(row) }} />
                ))}
              </div>
            </Tooltip>
            <Text span ta="end" inherit>
              {formatMoney(row.revenue)}
            </Text>
          </Fragment>
        ))}
      </div>
    </Card>
  );
}
