import { type ReactNode, useEffect, useState } from 'react';
import type { ImportResult } from '../../../contract/profiles/import.ts';
import { type Batch, keepBatch, keptBatch } from './batch.ts';
import { ReviewStep } from './review-step.tsx';
import { SummaryStep } from './summary-step.tsx';
import { UploadStep } from './upload-step.tsx';

export function BatchImportPage(): ReactNode {
  const [batch, setBatch] = useState<Batch | null>(keptBatch);
  const [result, setResult] = useState<ImportResult | null>(null);
  // Rows that are corrected after an import become a batch of their own.
  const [earlier, setEarlier] = useState<ImportResult[]>([]);
  const [customerId, setCustomerId] = useState(batch?.customer.id);
  useEffect(() => keepBatch(null), []);

  function show(next: Batch | null, outcome: ImportResult | null = null): void {
    setBatch(next);
    if (!next) setEarlier([]);
    setResult(outcome);
    scrollTo({ top: 0 });
  }

  if (!batch) {
    return <UploadStep customerId={customerId} onCustomer={setCustomerId} onRead={show} />;
  }
  if (!result) return <ReviewStep batch={batch} onImported={show} onDiscard={() => show(null)} />;
  return (
    <SummaryStep
      batch={batch}
      result={result}
      earlier={earlier}
      onCorrect={() => {
        setEarlier([...earlier, result]);
        show({ ...batch, rows: result.rejectedRows });
      }}
      onAgain={() => show(null)}
    />
  );
}
