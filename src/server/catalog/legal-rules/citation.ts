/** Terms that the firm has put in a rule's place are never quoted as the law's own. */
export const citationOf = ({
  citation,
  override,
}: {
  citation: string;
  override: object | null;
}): string => (override ? `The firm's override of ${citation}` : citation);
