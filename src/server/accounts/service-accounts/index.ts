export {
  changeServiceAccount,
  closeServiceAccount,
  insertServiceAccount,
  issueServiceKey,
  requireMayManage,
  type ServiceGrant,
} from './service-accounts.ts';
