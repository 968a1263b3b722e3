import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';

/** This file lies equally deep in `src` and in `dist`. */
const packageRoot = join(import.meta.dirname, '..', '..', '..');

/** A file that the build puts in `dist`: the portal, fonts, the API browser. */
export const builtPath = (...parts: string[]): string => join(packageRoot, 'dist', ...parts);

export const VERSION: string = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'))).version;
