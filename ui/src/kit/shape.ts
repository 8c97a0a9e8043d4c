/** Whether a saved value has each of the model's fields, with the same type. */
export function hasShapeOf(saved: unknown, model: object): boolean {
  const fields = new Map(Object.entries(saved ?? {}));
  return Object.entries(model).every(([key, value]) => typeof fields.get(key) === typeof value);
}
