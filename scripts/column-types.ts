/**
 * Columns whose values are narrower than their SQL type says, as `file#Type` within src/contract.
 * For an array column, name the type of its members.
 */
export const COLUMN_TYPES: Partial<Record<string, string>> = {
  'customer_settings.date_format': 'dates#DateFormat',
  'customer_settings.hidden_fields': 'profiles/config#ConfigurableField',
  'customer_settings.required_fields': 'profiles/config#ConfigurableField',
  'customer_settings.email_recipient_kinds': 'profiles/email#RecipientKind',
  'customers.permissible_purpose': 'customers#PermissiblePurpose',
  'documents.audience': 'documents#Audience',
  'firm.date_format': 'dates#DateFormat',
  'order_results.outcome': 'orders#Outcome',
  'orders.status': 'orders#OrderStatus',
  'profile_addresses.type': 'profiles/addresses#AddressType',
  'profile_aliases.type': 'profiles/names#AliasType',
  'profiles.archived_from': 'profiles/profile#ProfileStatus',
  'profiles.smn_status': 'profiles/profile#SmnStatus',
  'profiles.gender': 'profiles/profile#Gender',
  'profiles.status': 'profiles/profile#ProfileStatus',
  'report_emails.recipient_kind': 'profiles/email#RecipientKind',
  'services.feature': 'catalogue#ServiceFeature',
  'services.fields': 'catalogue#ServiceField[]',
  'services.requires': 'catalogue#Requirement',
  'services.result_kind': 'records#ResultKind',
  'rule_overrides.terms': 'legal-rules#RuleTerms',
  'services.subject': 'catalogue#ServiceSubject',
  'services.type': 'catalogue#ServiceType',
  'transmissions.permissible_purpose': 'customers#PermissiblePurpose',
  'users.permissions': 'permissions#Permission',
  'users.role': 'permissions#Role',
  'users.status': 'identity#UserStatus',
};
