/** Keeps what was built from a record for as long as it and the other things named stay the same ones. */
export function remembering<From extends object, Others extends unknown[], To>(
  build: (record: From, ...others: Others) => To,
) {
  const built = new WeakMap<From, { others: Others; value: To }>();
  return (record: From, ...others: Others): To => {
    const last = built.get(record);
    if (last?.others.length === others.length && last.others.every((other, index) => other === others[index]))
      return last.value;
    const value = build(record, ...others);
    built.set(record, { others, value });
    return value;
  };
}

/** The same for the latest record alone. Where every command makes a new one, a WeakMap costs more than it saves. */
export function rememberingLatest<From extends object, To>(build: (record: From) => To) {
  let latest: { record: From; value: To } | undefined;
  return (record: From): To => {
    if (latest?.record !== record) latest = { record, value: build(record) };
    return latest.value;
  };
}
