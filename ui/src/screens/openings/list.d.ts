declare module "virtual:openings" {
  /** By the first four fields of their FENs. */
  const openings: Partial<Record<string, { eco: string; name: string }>>;
  export default openings;
}
