// Names and numbers steer the product, so each file and test draws the same ones in every run.

import { relative } from 'node:path';
import { beforeEach, expect } from 'vitest';
import { seedWith } from './chance.ts';

seedWith(relative('.', expect.getState().testPath!));
beforeEach(({ task }) => seedWith(task.id));
