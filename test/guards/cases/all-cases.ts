import type { Case } from './case.ts';

const files = import.meta.glob<Case[]>('./*.cases.ts', { eager: true, import: 'cases' });

export const allCases = Object.values(files).flat();

export const nameOf = ({ method, path }: Case['endpoint']) => `${method} ${path}`;
