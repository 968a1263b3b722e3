export { isReversed, isWithinRanges } from './ip-ranges.ts';
export {
  auditUser,
  changeUserStatus,
  deleteUser,
  findUser,
  findUserByLogin,
  insertUser,
  lockUser,
  nameOfUser,
  type NewUser,
  normaliseLogin,
  replaceUserCustomers,
  selectUsers,
  updateUser,
  type User,
  userOf,
} from './queries.ts';
export {
  excessOf,
  grantableBy,
  mayAdminister,
  mayImpersonate,
  maySee,
  type Reach,
} from './reach.ts';
