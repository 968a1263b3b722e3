export {
  changeServiceAccount,
  closeServiceAccount,
  insertServiceAccount,
  issueServiceKey,
  requireMayManage,
} from './service-accounts.ts';
