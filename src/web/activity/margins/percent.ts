const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent' });

export const formatShare = (share: number | null): string =>
  share === null || !Number.isFinite(share) ? '–' : PERCENT.format(share);
