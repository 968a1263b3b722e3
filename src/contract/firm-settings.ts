import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Id } from './fields.ts';
import { listOf } from './paging.ts';

export const listBrands = endpoint({
  method: 'GET',
  path: '/gateway-api/v1/operations/brands',
  summary: "The firm's brands, the default one first",
  access: 'Operations.Configure',
  response: listOf(z.object({ id: Id, name: z.string(), host: z.string().nullable() })),
});
