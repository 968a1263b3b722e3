import type { Feature } from '../../platform/feature.ts';
import { routes } from './routes.ts';

export {
  changeUserStatus,
  findUser,
  findUserByLogin,
  insertUser,
  nameOfUser,
  type NewUser,
  normaliseLogin,
  type User,
} from './queries.ts';

export const users: Feature = { routes };
