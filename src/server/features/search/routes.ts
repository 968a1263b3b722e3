import { listProfiles } from '../../../contract/profiles/list.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { pageOfProfiles } from './list-profiles.ts';

export const routes: Route[] = [
  handle(listProfiles, (ctx, { query }) => pageOfProfiles(ctx, query)),
];
